"""The state that the fetching components of one crawl share."""

from dataclasses import dataclass

from scrapy.crawler import Crawler

from pincite_collector.budgets import Budgets
from pincite_collector.fetching.addresses import AddressGuard
from pincite_collector.fetching.pace import Pace
from pincite_collector.settings import CollectorSettings
from pincite_collector.sink import CrawlSink


@dataclass(frozen=True)
class FetchContext:
    settings: CollectorSettings
    max_file_bytes: int
    sink: CrawlSink
    guard: AddressGuard
    pace: Pace
    budgets: Budgets
    cookies: dict[str, str]
    """Each Set-Cookie header by its origin and name, so that a later run can send them too."""


def context_of(crawler: Crawler) -> FetchContext:
    context: FetchContext = vars(crawler.spider)["context"]
    return context
