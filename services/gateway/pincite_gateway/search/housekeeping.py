"""Background loops that reconcile the search index with the database."""

import asyncio

from pincite.errors import OUTAGES, PinciteError
from pincite.runtime.priority import current_lane
from pincite.v1.knowledge_pb2 import GetIndexRequest, RemoveJobsRequest
from pincite_gateway.jobs.housekeeping import repeat
from pincite_gateway.jobs.index_state import IndexState
from pincite_gateway.reviews.loading import clear_deleted, reviewed_key
from pincite_gateway.search import repository
from pincite_gateway.search.indexing import (
    CALL_SECONDS,
    IndexResult,
    embedding_model,
    index,
    postponed_columns,
)
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import IndexTombstoneRow, JobRow

STALE_SECONDS = 60.0
"""How soon a lost index, or a new embedding model, is noticed."""


class IndexHousekeeping:
    def __init__(self, backends: Backends) -> None:
        self._backends = backends
        self._database = backends.database
        self._peers = backends.peers

    async def run(self) -> None:
        current_lane.set(JobQueue.BULK)
        if self._backends.settings.indexing:
            await asyncio.gather(
                repeat(self.remove_deleted), repeat(self.catch_up), repeat(self.find_stale)
            )

    async def remove_deleted(self) -> None:
        while due := await asyncio.to_thread(repository.tombstones_due, self._database):
            for tenant in {row.tenant for row in due}:
                await self._remove_tenants_deleted(
                    tenant, [row for row in due if row.tenant == tenant]
                )

    async def _remove_tenants_deleted(self, tenant: str, due: list[IndexTombstoneRow]) -> None:
        try:
            await self._remove(tenant, [row.job_id for row in due])
        except PinciteError as error:
            if error.reason in OUTAGES:
                raise
            # Or other tenants' would wait behind these.
            await asyncio.to_thread(repository.postpone_tombstones, self._database, due)
        else:
            await asyncio.to_thread(repository.delete_tombstones, self._database, due)

    async def catch_up(self) -> None:
        self._peers.check_not_down("knowledge")
        while job := await asyncio.to_thread(repository.claim_due, self._database):
            try:
                columns = await self._index(job)
            except PinciteError as error:
                columns = postponed_columns(job, error)
            if not await asyncio.to_thread(repository.settle, self._database, job, columns):
                await clear_deleted(self._backends, job.id)
            self._peers.check_not_down("knowledge")

    async def _index(self, job: JobRow) -> dict[str, object]:
        if not job.revision:  # it was cancelled while a worker was indexing it
            await self._remove(job.tenant, [job.id])
            return {"index_state": IndexState.WANTED, "index_at": None}
        async with reviewed_key(self._backends, job, job.revision) as key:
            return (await index(self._peers, job, job.revision, key)).columns(job)

    async def find_stale(self) -> None:
        for tenant in await asyncio.to_thread(repository.tenants, self._database):
            which = GetIndexRequest(tenant=tenant)
            found = await self._peers.call(self._peers.knowledge.GetIndex, which, CALL_SECONDS)
            current = IndexResult(found.id, await embedding_model(self._peers))
            await asyncio.to_thread(repository.queue_stale, self._database, tenant, current.stamp)
        await asyncio.sleep(STALE_SECONDS)

    async def _remove(self, tenant: str, ids: list[str]) -> None:
        request = RemoveJobsRequest(tenant=tenant, job_ids=ids)
        await self._peers.call(self._peers.knowledge.RemoveJobs, request, CALL_SECONDS)
