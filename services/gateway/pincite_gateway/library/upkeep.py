"""The gateway's rounds that keep the search index true to the record."""

import asyncio

from pincite.errors import OUTAGES, PinciteError
from pincite.runtime.priority import current_lane
from pincite.v1.knowledge_pb2 import GetIndexRequest, RemoveJobsRequest
from pincite_gateway.backends import Backends
from pincite_gateway.decisions.reviewed import clear_deleted, reviewed_key
from pincite_gateway.housekeeping import repeat
from pincite_gateway.lanes import Queue
from pincite_gateway.library import record
from pincite_gateway.library.indexing import (
    CALL_SECONDS,
    Indexed,
    embedding_model,
    index,
    postponed,
)
from pincite_gateway.library.states import Indexing
from pincite_gateway.peers import Peers
from pincite_gateway.record.tables import AnyRow

STALE_SECONDS = 60.0
"""How soon a lost index, or a new embedding model, is noticed."""


class Upkeep:
    def __init__(self, backends: Backends, peers: Peers) -> None:
        self._backends = backends
        self._database = backends.database
        self._peers = peers

    async def run(self) -> None:
        current_lane.set(Queue.BULK)
        if self._backends.settings.indexing:
            await asyncio.gather(
                repeat(self.withdraw), repeat(self.catch_up), repeat(self.find_stale)
            )

    async def withdraw(self) -> None:
        while due := await asyncio.to_thread(record.withdrawals_due, self._database):
            for tenant in {row.tenant for row in due}:
                await self._withdraw(tenant, [row for row in due if row.tenant == tenant])

    async def _withdraw(self, tenant: str, due: list[AnyRow]) -> None:
        try:
            await self._remove(tenant, [row.job_id for row in due])
        except PinciteError as error:
            if error.reason in OUTAGES:
                raise
            # Or other tenants' would wait behind these.
            await asyncio.to_thread(record.put_off_withdrawals, self._database, due)
        else:
            await asyncio.to_thread(record.forget_withdrawals, self._database, due)

    async def catch_up(self) -> None:
        self._peers.check_not_down("knowledge")
        while job := await asyncio.to_thread(record.claim_due, self._database):
            try:
                columns = await self._index(job)
            except PinciteError as error:
                columns = postponed(job, error)
            if not await asyncio.to_thread(record.settle, self._database, job, columns):
                await clear_deleted(self._backends, job.id)
            self._peers.check_not_down("knowledge")

    async def _index(self, job: AnyRow) -> dict[str, object]:
        if not job.revision:  # it was cancelled while a worker was indexing it
            await self._remove(job.tenant, [job.id])
            return {"index_state": Indexing.WANTED, "index_at": None}
        async with reviewed_key(self._backends, self._peers, job, job.revision) as key:
            return (await index(self._peers, job, job.revision, key)).columns(job)

    async def find_stale(self) -> None:
        for tenant in await asyncio.to_thread(record.tenants, self._database):
            which = GetIndexRequest(tenant=tenant)
            found = await self._peers.call("knowledge", "GetIndex", which, CALL_SECONDS)
            current = Indexed(found.id, await embedding_model(self._peers))
            await asyncio.to_thread(record.queue_stale, self._database, tenant, current.stamp)
        await asyncio.sleep(STALE_SECONDS)

    async def _remove(self, tenant: str, ids: list[str]) -> None:
        request = RemoveJobsRequest(tenant=tenant, job_ids=ids)
        await self._peers.call("knowledge", "RemoveJobs", request, CALL_SECONDS)
