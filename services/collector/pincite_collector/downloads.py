"""Names a finished download, and saves it unless its content has been saved before."""

import asyncio

from pincite.analysis.crawls import Outcome
from pincite_collector.fetching.bodies import Download, HttpAnswer
from pincite_collector.fetching.policies import PAGE
from pincite_collector.files import formats, names
from pincite_collector.files.extensions import DOCUMENT_EXTENSIONS
from pincite_collector.files.formats import FileKind
from pincite_collector.frontier.entries import CrawlEntry
from pincite_collector.frontier.frontier import Frontier
from pincite_collector.frontier.ledger import Ledger
from pincite_collector.pages.page import read_page
from pincite_collector.problems import Problem, Why
from pincite_collector.sink import CrawlSink
from pincite_collector.urls import Url, on_site


class DownloadSaver:
    def __init__(self, start: Url, frontier: Frontier, ledger: Ledger, sink: CrawlSink) -> None:
        self._start, self._frontier, self._sink = start, frontier, sink
        self._names = {e.sha256: e.file_name for e in ledger.entries.values() if e.file_name}
        self._saving = asyncio.Lock()

    async def take(
        self, entry: CrawlEntry, final: Url, answer: HttpAnswer, draft: Download
    ) -> None:
        try:
            self._frontier.become_document(entry)
            name = _name_of(entry, final, answer, draft)
            if answer.kind == FileKind.TEXT and on_site(final, self._start):
                with draft.path.open("rb") as file:
                    text = read_page(final, file.read(PAGE.max_bytes), FileKind.TEXT)
                self._frontier.take_in(entry, text)
            async with self._saving:
                await self._save(entry, final, draft, name)
        finally:
            draft.path.unlink(missing_ok=True)
        self._frontier.arrive(entry, final)

    async def _save(self, entry: CrawlEntry, final: Url, draft: Download, name: str) -> None:
        facts = {"final_url": final.text, "size_bytes": draft.size, "sha256": draft.sha256}
        if twin := self._names.get(draft.sha256):
            self._frontier.settle(
                entry, Outcome.SKIPPED, reason=Why.DUPLICATE, detail=twin, **facts
            )
            return
        document = entry.as_document()
        document.file_name, document.size_bytes, document.sha256 = name, draft.size, draft.sha256
        name = self._names[draft.sha256] = await self._sink.save(draft.path, document)
        self._frontier.settle(entry, Outcome.SAVED, file_name=name, **facts)


def _name_of(entry: CrawlEntry, final: Url, answer: HttpAnswer, draft: Download) -> str:
    """Names a download. Raises `Problem` for an error message sent under a file's name."""
    offered = names.offered_name(answer.header("Content-Disposition"), final.text, entry.address)
    fitting = formats.extensions_of(draft.path, answer.kind)
    if answer.kind == FileKind.TEXT and b"/csv" in answer.header("Content-Type"):
        offered = (
            offered if names.extension_of(offered) in DOCUMENT_EXTENSIONS else f"{offered}.csv"
        )
    is_text = answer.kind in (FileKind.TEXT, FileKind.OFFICE_MARKUP)
    if is_text and not (answer.body.strip() and names.extension_of(offered) in fitting):
        raise Problem(Why.NOT_A_DOCUMENT, f"{offered[:100]} is empty, or only a message")
    return names.with_extension(offered, fitting)
