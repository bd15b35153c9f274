"""The OCR stage: pages go from the parser to the OCR service, several at once."""

import asyncio
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pincite.errors import PinciteError
from pincite.runtime.priority import current_lane
from pincite.v1.document_pb2 import PAGE_SOURCE_DEGRADED_OCR
from pincite.v1.parser_pb2 import Source
from pincite_gateway.jobs import housekeeping_queries
from pincite_gateway.jobs.leases import Checkpoint, JobLease, TraceStep
from pincite_gateway.jobs.pipeline import Pipeline
from pincite_gateway.jobs.plan import Fallback, JobStage
from pincite_gateway.storage.backends import Backends
from pincite_gateway.worker.checkpoints import Checkpoints
from pincite_gateway.worker.retries import RetriesExhausted, StageRetrier

DEGRADED = b"degraded"
"""The detail of a page's checkpoint, if it was read that way."""
GIVE_UP_AFTER_PAGES = 2
"""One page that fails every try may be that page's fault. This many in a row is the service's."""


def page_name(page: int) -> str:
    return f"page-{page}"


class OcrStage:
    def __init__(
        self,
        lease: JobLease,
        backends: Backends,
        pipeline: Pipeline,
        checkpoints: Checkpoints,
        retrier: StageRetrier,
    ) -> None:
        self._lease = lease
        self._backends = backends
        self._pipeline = pipeline
        self._checkpoints = checkpoints
        self._retrier = retrier
        self._parser = self._engine = ""
        self._done = 0
        self._spent_in_a_row = 0
        self._service_error: PinciteError | None = None
        self._unread: dict[int, str] = {}

    async def read(self, source: Source, pages: Sequence[int], parser: str) -> dict[int, str]:
        """Reads each page into a checkpoint. Returns the reason for each page left unread.

        `parser` is the fingerprint of the code that chose the pages and draws them.
        """
        self._parser = parser
        try:
            self._engine = await self._retrier.run(JobStage.OCR, self._ask_engine)
        except PinciteError as error:
            self._service_error = error
        left = [
            page for page in pages if not self._checkpoints.holds(self._draft(page, degraded=False))
        ]
        self._done = len(pages) - len(left)
        self._lease.report(stage=JobStage.OCR, pages_done=self._done, pages_total=len(pages))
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
        return {
            p: why for p, why in self._unread.items() if page_name(p) not in self._checkpoints.own
        }

    async def _ask_engine(self, step: TraceStep) -> str:
        step.fallback = ""
        step.versions["ocr"] = await self._pipeline.ocr_engine()
        return step.versions["ocr"]

    async def _read_from(self, queue: Iterator[int], source: Source) -> None:
        for page in queue:
            if error := self._service_error or await self._read_page(source, page):
                self._unread[page] = error.message
                self._retrier.give_up(JobStage.OCR, error, page)

    async def _read_page(self, source: Source, page: int) -> PinciteError | None:
        try:
            reading = await self._retrier.run(
                JobStage.OCR, lambda step: self._try_page(source, step), page
            )
        except PinciteError as error:
            self._spent_in_a_row += isinstance(error, RetriesExhausted)
            if self._spent_in_a_row >= GIVE_UP_AFTER_PAGES:
                self._service_error = error
            return error
        self._spent_in_a_row = 0
        self._done += 1
        self._checkpoints.keep(reading, pages_done=self._done)
        self._backends.transport.announce(self._lease.job.id)
        return None

    async def _try_page(self, source: Source, step: TraceStep) -> Checkpoint:
        last_resort, step.fallback = bool(step.fallback), ""
        step.versions["ocr"] = self._engine
        if borrowed := await self._checkpoints.borrow(self._draft(step.page, degraded=False)):
            step.result = "REUSED"
            return borrowed
        degraded = self._backends.settings.degrade and (last_resort or self._under_load())
        if degraded and self._checkpoints.holds(self._draft(step.page, degraded=True)):
            step.result, reading = "REUSED", self._checkpoints.own[page_name(step.page)]
        else:
            response = await self._pipeline.recognize(source, step.page, degraded)
            page = response.page
            # An HTTP provider has no degraded mode, so the page says how it was read.
            reading = self._draft(
                step.page,
                degraded=page.source == PAGE_SOURCE_DEGRADED_OCR,
                engine=response.fingerprint,
            )
            await asyncio.to_thread(self._backends.store.put, reading.key, page.SerializeToString())
        if reading.detail == DEGRADED:
            step.fallback = Fallback.DEGRADED_OCR
        return reading

    def _under_load(self) -> bool:
        # An encrypted file cannot be read again later, so it gets full quality now.
        if self._lease.rereading or self._lease.job.password:
            return False
        return current_lane.get() in housekeeping_queries.degraded_queues(self._backends.database)

    def _draft(self, page: int, *, degraded: bool, engine: str | None = None) -> Checkpoint:
        """`engine` is the one that read the page, if any has: replicas differ in an upgrade."""
        engine = self._engine if engine is None else engine
        quality = DEGRADED if degraded else b""
        draft = self._checkpoints.draft(page_name(page), self._parser, engine, quality.decode())
        return replace(draft, detail=quality)
