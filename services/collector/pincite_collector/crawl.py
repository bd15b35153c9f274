"""A run of a crawl: pages first, then documents, until the links or a budget run out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pincite.analysis.crawls import Ending, Outcome, completed, start_of
from pincite.v1.collector_pb2 import CrawlOrder
from pincite.v1.crawls_pb2 import CrawlDocument, CrawlSummary
from pincite_collector.budgets import Budgets
from pincite_collector.fetching.addresses import AddressGuard
from pincite_collector.fetching.context import FetchContext
from pincite_collector.fetching.engine import Fetcher, running_engine
from pincite_collector.fetching.pace import Pace
from pincite_collector.frontier.entries import CrawlEntry
from pincite_collector.frontier.frontier import Frontier
from pincite_collector.frontier.ledger import Ledger
from pincite_collector.frontier.targets import Target
from pincite_collector.pages.browser import Browser
from pincite_collector.problems import Problem, Stopped, Why
from pincite_collector.settings import CollectorSettings
from pincite_collector.sink import CrawlSink
from pincite_collector.urls import parse, resolve
from pincite_collector.visits import Visitor

PAGES_AT_ONCE = 8
PACED_PAGES_AT_ONCE = 2
"""With a delay they only wait in line, ahead of better links that turn up meanwhile."""
DOCUMENTS_AT_ONCE = 3
GRACE_SECONDS = 3.0
"""How long the requests on the wire may go on once the crawl must stop."""

_MESSAGES = {
    Ending.COMPLETE: "No link was left to follow.",
    Ending.LEADS: "Only links off the topic were left, and such links had stopped bringing leads.",
    Ending.PAGES: "The budget of pages ended the crawl.",
    Ending.BYTES: "The budget of bytes ended the crawl.",
    Ending.TIME: "The budget of time ended the crawl.",
    Ending.INTERRUPTED: "The crawl was interrupted.",
}


class Crawl:
    def __init__(self, order: CrawlOrder, sink: CrawlSink, settings: CollectorSettings) -> None:
        options = completed(order.options)
        self._start = parse(start_of(order.url).geturl())
        self._sink = sink
        self._pages_at_once = PACED_PAGES_AT_ONCE if options.delay_seconds else PAGES_AT_ONCE
        self._ledger = Ledger(sink.journal())
        self._budgets = Budgets(options, self._ledger.spent)
        self._frontier = Frontier(self._start, options, self._ledger, self._budgets)
        self._context = FetchContext(
            settings,
            order.max_file_bytes,
            sink,
            AddressGuard(self._start, order.private_reach),
            Pace(options.delay_seconds, self._ledger.holds),
            self._budgets,
            self._ledger.cookies,
        )
        self._stopped: Ending | None = None
        self._stopping = asyncio.Event()

    def stop(self, why: Ending = Ending.INTERRUPTED) -> None:
        self._stopped = self._stopped or why
        self._context.pace.stop()
        self._stopping.set()

    async def run(self) -> CrawlSummary:
        async with (
            running_engine(self._context) as fetcher,
            Browser(self._start, fetcher, self._context) as browser,
        ):
            work = asyncio.create_task(self._work(fetcher, browser))
            work.add_done_callback(lambda _: self._stopping.set())
            try:
                await asyncio.wait_for(self._stopping.wait(), self._budgets.seconds_left)
            except TimeoutError:
                self.stop(Ending.TIME)
            with suppress(TimeoutError):
                await asyncio.wait_for(work, GRACE_SECONDS)
        return await self._ledger.write(self._sink, self._conclude())

    def documents(self) -> list[CrawlDocument]:
        """Every document found, and every page behind a gate."""
        return [entry.as_document() for entry in self._ledger.entries.values() if entry.is_listed]

    async def _work(self, fetcher: Fetcher, browser: Browser) -> None:
        frontier = self._frontier
        visitor = Visitor(
            self._start, fetcher, browser, frontier, self._ledger, self._budgets, self._sink
        )
        if self._ledger.entries[self._start.key].target == Target.PAGE:
            with suppress(Stopped):
                for named in await fetcher.sitemaps(self._start) or ["/sitemap.xml"]:
                    if url := resolve(self._start.text, named):
                        frontier.add_sitemap(url)
        # A link that promised a file may give a page, whose links start another round.
        while not self._stopped and (self._next_page() or self._next_document()):
            await self._drain(visitor, self._next_page, self._pages_at_once)
            await self._drain(visitor, self._next_document, DOCUMENTS_AT_ONCE)

    def _next_page(self) -> CrawlEntry | None:
        barred = self._budgets.barring_pages(documents_wait=bool(self._frontier.documents))
        return None if barred else self._frontier.next_page()

    def _next_document(self) -> CrawlEntry | None:
        return None if self._budgets.bytes_ran_out else self._frontier.documents.best()

    async def _drain(
        self, visitor: Visitor, choose: Callable[[], CrawlEntry | None], slots: int
    ) -> None:
        async def visit(entry: CrawlEntry) -> None:
            await visitor.visit(entry)
            self._budgets.read_clock()
            await self._ledger.write(self._sink)

        running: set[asyncio.Task[None]] = set()
        try:
            while True:
                while len(running) < slots and not self._stopped and (entry := choose()):
                    self._frontier.take(entry)
                    running.add(asyncio.create_task(visit(entry)))
                if not running:
                    return
                done, running = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    task.result()
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    def _conclude(self) -> CrawlSummary:
        """Records why each waiting entry was not fetched, unless the crawl is only interrupted."""
        self._budgets.read_clock()
        ending = self._ending()
        if ending != Ending.INTERRUPTED:
            left = Problem(Why.BELOW_THRESHOLD if ending == Ending.LEADS else Why.BUDGET, ending)
            for entry in [e for e in self._ledger.entries.values() if e.outcome == Outcome.WAITING]:
                self._frontier.count(entry, False)
                self._frontier.give_up(entry, left)
        first = self._ledger.entries[self._start.key]
        had_any = any(
            entry.outcome == Outcome.SAVED and entry.target != Target.SITEMAP
            for entry in self._ledger.entries.values()
        )
        if ending == Ending.COMPLETE and not had_any:
            ending, message = Ending.START, f"{first.url} was not read: {first.detail}."
        else:
            message = _MESSAGES[ending]
        threshold = self._frontier.threshold.to_follow()
        return CrawlSummary(ended_by=ending, message=message, threshold=threshold)

    def _ending(self) -> Ending:
        if self._stopped:
            return self._stopped
        if self._budgets.bytes_ran_out:
            return Ending.BYTES
        if self._frontier.next_page():
            return Ending.PAGES
        return Ending.LEADS if self._frontier.pages else Ending.COMPLETE
