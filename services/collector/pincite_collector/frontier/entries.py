"""All that a crawl knows of one page or document."""

from dataclasses import dataclass

from pincite.analysis.crawls import GATES, Outcome
from pincite.v1.crawls_pb2 import CrawlDocument
from pincite_collector.frontier.targets import Target


@dataclass(slots=True, eq=False)
class CrawlEntry:
    key: str
    url: str
    target: str = Target.PAGE
    found_on: str = ""
    title: str = ""
    score: int = 0
    news: bool = False
    core: bool = False
    series: str = ""
    """The name of the series that it is a step in."""
    spellings: tuple[str, ...] = ()
    """Other URLs with its key, in the order to try them. `/p` may be missing where `/p/` is not."""
    spelling: int = 0
    counted: bool = False
    """Against the budget of pages."""
    outcome: str = Outcome.WAITING
    """A page that was read is SAVED."""
    reason: str = ""
    detail: str = ""
    final_url: str = ""
    file_name: str = ""
    size_bytes: int = 0
    sha256: str = ""

    @property
    def address(self) -> str:
        """The spelling of its URL that is now being tried."""
        return self.spellings[self.spelling - 1] if self.spelling else self.url

    @property
    def is_capped_news(self) -> bool:
        return self.news and not self.core and self.target == Target.PAGE

    @property
    def is_listed(self) -> bool:
        return self.target == Target.DOCUMENT or self.reason in GATES

    def as_document(self) -> CrawlDocument:
        return CrawlDocument(
            url=self.url,
            found_on=self.found_on,
            title=self.title,
            outcome=self.outcome,
            reason=self.reason,
            detail=self.detail,
            final_url=self.final_url,
            file_name=self.file_name,
            size_bytes=self.size_bytes,
            sha256=self.sha256,
        )
