"""Runs one call to a collector: sends the journal, then stores and acknowledges each result."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

import grpc

from pincite.analysis.crawls import filing_of, request_id_of
from pincite.errors import PinciteError
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1.collector_pb2 import CollectRequest, CollectResponse, CrawlOrder, PrivateReach
from pincite.v1.crawls_pb2 import CrawlDocument, CrawlOptions
from pincite.v1.gateway_pb2 import ROLE_REVIEW, Submission, SubmitJobRequest
from pincite_gateway.crawls import results
from pincite_gateway.crawls.leases import CrawlLease
from pincite_gateway.jobs.intake import Intake
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables.crawls import journal

SPARE_SECONDS = 600.0
"""Beyond the crawl's budget of time, for it to start and to wind up."""


class CollectorStream:
    def __init__(
        self, backends: Backends, intake: Intake, lease: CrawlLease, reach: "PrivateReach.ValueType"
    ) -> None:
        self._database, self._peers, self._intake = backends.database, backends.peers, intake
        self._lease, self._crawl = lease, lease.crawl
        self._order = CrawlOrder(
            url=self._crawl.url,
            options=CrawlOptions.FromString(self._crawl.options),
            private_reach=reach,
            max_file_bytes=backends.settings.max_file_bytes,
        )

    async def run(self) -> None:
        seconds = self._order.options.max_seconds + SPARE_SECONDS
        async with self._peers.calling(self._peers.collector.Collect, None, seconds) as call:
            steps = results.lines(self._database, journal, self._crawl.id)
            while batch := await asyncio.to_thread(next, steps, None):
                for step in batch:
                    await _send(call, CollectRequest(step=step))
            await _send(call, CollectRequest(order=self._order))
            with TemporaryFile() as file:
                while isinstance(response := await call.read(), CollectResponse):  # until EOF
                    if response.HasField("data"):
                        await asyncio.to_thread(file.write, response.data)
                    else:
                        await self._keep(response, file)
                        await _send(call, CollectRequest(kept=True))

    async def _keep(self, response: CollectResponse, file: IO[bytes]) -> None:
        if response.HasField("file"):
            response.file.job_id = await self._submit(response.file, file)
            await asyncio.to_thread(self._lease.keep_document, response.file)
            file.seek(0)
            file.truncate()
        elif response.HasField("step"):
            await asyncio.to_thread(self._lease.keep_step, response.step)
        else:
            await asyncio.to_thread(self._lease.keep_line, response.log_line)

    async def _submit(self, document: CrawlDocument, file: IO[bytes]) -> str:
        """Submits a fetched file as a job. The crawl waits while the queue or the disk is full."""
        crawl = self._crawl
        submission = Submission(
            file_name=document.file_name,
            size_bytes=document.size_bytes,
            request_id=request_id_of(document, crawl.id),
            filing=filing_of(document, crawl.collection, crawl.id),
            bulk=True,
        )
        # In that role, a repeat finds the job even if another key has taken the crawl over.
        owner = Caller(crawl.key_id, crawl.tenant, ROLE_REVIEW)
        while True:
            try:
                return (await self._intake.take(owner, _pieces(submission, file))).id
            except PinciteError as error:
                if error.retry_after is None:
                    raise
                await asyncio.sleep(error.retry_after)


async def _send(
    call: "grpc.aio.StreamStreamCall[CollectRequest, CollectResponse]", request: CollectRequest
) -> None:
    with suppress(asyncio.InvalidStateError):  # the call has ended, and reading will say why
        await call.write(request)


async def _pieces(submission: Submission, file: IO[bytes]) -> AsyncIterator[SubmitJobRequest]:
    yield SubmitJobRequest(submission=submission)
    file.seek(0)
    while data := await asyncio.to_thread(file.read, CHUNK_BYTES):
        yield SubmitJobRequest(data=data)
