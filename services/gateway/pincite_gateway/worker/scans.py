"""The OCR stage: pages go from the parser to the OCR service, several at once."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pincite.errors import PinciteError
from pincite.runtime.priority import current_lane
from pincite.v1.content_pb2 import Page
from pincite.v1.document_pb2 import PAGE_SOURCE_DEGRADED_OCR
from pincite.v1.ocr_pb2 import Engine, GetEngineRequest, RecognizeRequest, RecognizeResponse
from pincite.v1.parser_pb2 import RenderPageRequest, Source
from pincite_gateway.backends import Backends
from pincite_gateway.peers import Peers
from pincite_gateway.plan import Fallback, Stage
from pincite_gateway.record import upkeep
from pincite_gateway.record.leases import Checkpoint, Lease, Step
from pincite_gateway.worker.shelf import Shelf
from pincite_gateway.worker.tries import Tries, TriesSpent

DEGRADED = b"degraded"
"""The detail of a page's checkpoint, if it was read that way."""
HOPELESS_AFTER_PAGES = 2
"""One page that fails every try may be that page's fault. This many in a row is the service's."""


def page_name(page: int) -> str:
    return f"page-{page}"


async def recognize(
    peers: Peers, source: Source, page: int, degraded: bool, seconds: float
) -> Page:
    request = RenderPageRequest(source=source, page=page)
    async with peers.calling("parser", "RenderPage", request, seconds) as call:
        parts = [
            RecognizeRequest(image=part.image, degraded=degraded)
            if part.HasField("image")
            else RecognizeRequest(data=part.data)
            async for part in call
        ]
    response: RecognizeResponse = await peers.call("ocr", "Recognize", parts, seconds)
    return response.page


class ScanReading:
    def __init__(
        self, lease: Lease, backends: Backends, peers: Peers, shelf: Shelf, tries: Tries
    ) -> None:
        self._lease = lease
        self._backends = backends
        self._peers = peers
        self._shelf = shelf
        self._tries = tries
        self._engine = ""
        self._done = 0
        self._spent_in_a_row = 0
        self._hopeless: PinciteError | None = None
        self._unread: dict[int, str] = {}

    async def read(self, source: Source, pages: Sequence[int]) -> dict[int, str]:
        """Puts each page on the shelf. Returns why each that is not there could not be read."""
        try:
            self._engine = await self._tries.run(Stage.OCR, self._ask_engine)
        except PinciteError as error:
            self._hopeless = error
        left = [page for page in pages if not self._shelf.holds(self._draft(page, degraded=False))]
        self._done = len(pages) - len(left)
        self._lease.report(stage=Stage.OCR, pages_done=self._done, pages_total=len(pages))
        queue = iter(left)
        readers = [
            asyncio.create_task(self._read_from(queue, source))
            for _ in range(self._backends.settings.ocr_parallel_pages)
        ]
        try:
            await asyncio.gather(*readers)
        finally:
            for reader in readers:
                reader.cancel()
            await asyncio.wait(readers)
        # An earlier reading, even a degraded one, is better than none.
        return {p: why for p, why in self._unread.items() if page_name(p) not in self._shelf.own}

    async def _ask_engine(self, step: Step) -> str:
        step.fallback = ""
        peers, seconds = self._peers, self._backends.settings.ocr_page_seconds
        engine: Engine = await peers.call("ocr", "GetEngine", GetEngineRequest(), seconds)
        step.versions["ocr"] = engine.fingerprint
        return engine.fingerprint

    async def _read_from(self, queue: Iterator[int], source: Source) -> None:
        for page in queue:
            if error := self._hopeless or await self._read_page(source, page):
                self._unread[page] = error.message
                self._tries.give_up(Stage.OCR, error, page)

    async def _read_page(self, source: Source, page: int) -> PinciteError | None:
        try:
            reading = await self._tries.run(
                Stage.OCR, lambda step: self._try_page(source, step), page
            )
        except PinciteError as error:
            self._spent_in_a_row += isinstance(error, TriesSpent)
            if self._spent_in_a_row >= HOPELESS_AFTER_PAGES:
                self._hopeless = error
            return error
        self._spent_in_a_row = 0
        self._done += 1
        self._shelf.keep(reading, pages_done=self._done)
        self._backends.transport.announce(self._lease.job.id)
        return None

    async def _try_page(self, source: Source, step: Step) -> Checkpoint:
        last_resort, step.fallback = bool(step.fallback), ""
        step.versions["ocr"] = self._engine
        if borrowed := await self._shelf.borrow(self._draft(step.page, degraded=False)):
            step.result = "REUSED"
            return borrowed
        degraded = self._backends.settings.degrade and (last_resort or self._under_load())
        if degraded and self._shelf.holds(self._draft(step.page, degraded=True)):
            step.result, reading = "REUSED", self._shelf.own[page_name(step.page)]
        else:
            seconds = self._backends.settings.ocr_page_seconds
            page = await recognize(self._peers, source, step.page, degraded, seconds)
            # An HTTP provider has no degraded mode, so the page says how it was read.
            reading = self._draft(step.page, degraded=page.source == PAGE_SOURCE_DEGRADED_OCR)
            await asyncio.to_thread(self._backends.store.put, reading.key, page.SerializeToString())
        if reading.detail == DEGRADED:
            step.fallback = Fallback.DEGRADED_OCR
        return reading

    def _under_load(self) -> bool:
        # An encrypted file cannot be read again later, so it gets full quality now.
        if self._lease.rereading or self._lease.job.password:
            return False
        return current_lane.get() in upkeep.degraded_queues(self._backends.database)

    def _draft(self, page: int, *, degraded: bool) -> Checkpoint:
        quality = DEGRADED if degraded else b""
        draft = self._shelf.draft(page_name(page), self._engine, quality.decode())
        return replace(draft, detail=quality)
