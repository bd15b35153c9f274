"""Serves the audit log, replays and the current packs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing

from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import audit_pb2 as pb
from pincite.v1 import audit_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW
from pincite.v1.packs_pb2 import GetPacksRequest, PackSet
from pincite_gateway.api.access import require_operator
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.audit import reading
from pincite_gateway.audit.replay import JobReplay
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.validation import MAX_PASSWORD_LENGTH, check_text
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.queues import JobQueue

MAX_NAME_LENGTH = 64
"""Of an id, an action or a tenant."""
PACKS_SECONDS = 10.0

ROUTES = [
    RestRoute("GET", "/v1/audit/entries", "ListAuditEntries"),
    RestRoute("GET", "/v1/audit/export", "ExportAuditLog"),
    RestRoute("GET", "/v1/audit/heads", "GetAuditHeads"),
    RestRoute("POST", "/v1/audit/verify", "VerifyAuditLog"),
    RestRoute("POST", "/v1/jobs/{id}/replay", "ReplayJob"),
    RestRoute("GET", "/v1/packs", "GetPacks"),
]


class AuditServicer(audit_pb2_grpc.AuditServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._database = api.database

    async def ListAuditEntries(
        self, request: pb.ListAuditEntriesRequest, context: Context
    ) -> pb.ListAuditEntriesResponse:
        caller = await self._api.admit(context, ROLE_REVIEW if request.job_id else ROLE_ADMIN)
        for name in ("job_id", "action", "actor"):
            check_text(name, getattr(request, name), MAX_NAME_LENGTH)
        if caller.role < ROLE_ADMIN:
            await self._api.job(request.job_id, context)
        return await asyncio.to_thread(reading.page, self._database, caller.tenant, request)

    async def ExportAuditLog(
        self, request: pb.ExportAuditLogRequest, context: Context
    ) -> AsyncIterator[pb.AuditEntry]:
        caller = await self._api.admit(context, ROLE_ADMIN)
        exported = AuditEvent(caller.tenant, caller.key_id, Action.LOG_EXPORTED)
        await asyncio.to_thread(audit_log.note, self._database, exported)
        batches = reading.batches(self._database, caller.tenant)
        while batch := await asyncio.to_thread(next, batches, None):
            for entry in batch:
                yield entry

    async def GetAuditHeads(
        self, request: pb.GetAuditHeadsRequest, context: Context
    ) -> pb.AuditHeads:
        tenant = _reach_of(await self._api.admit(context, ROLE_ADMIN))
        heads = await asyncio.to_thread(reading.heads_of, self._database, tenant)
        return pb.AuditHeads(heads=heads)

    async def VerifyAuditLog(
        self, request: pb.VerifyAuditLogRequest, context: Context
    ) -> pb.AuditVerdict:
        tenant = _reach_of(await self._api.admit(context, ROLE_ADMIN))
        for head in request.heads:
            check_text("tenant", head.tenant, MAX_NAME_LENGTH)
        return await asyncio.to_thread(reading.verify, self._database, tenant, request.heads)

    async def ReplayJob(
        self, request: pb.ReplayJobRequest, context: Context
    ) -> AsyncIterator[pb.ReplayJobResponse]:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        check_text("password", request.password, MAX_PASSWORD_LENGTH)
        number = request.revision or job.revision
        if not number:
            message = f"The job is {job.state}, and has no analysis to replay."
            raise PinciteError(Reason.WRONG_STATE, message)
        if not (revision := await asyncio.to_thread(jobs.revision, self._database, job.id, number)):
            raise PinciteError(Reason.NOT_FOUND, f"The job has no revision {number}.")
        current_lane.set(JobQueue.BULK)  # in the services, today's work goes first
        job_replay = JobReplay(self._api.backends, job, revision)
        async with aclosing(job_replay.run(request.password)) as steps:
            async for progress in steps:
                yield pb.ReplayJobResponse(progress=progress)
        replay = job_replay.result
        facts = {
            "revision": number,
            "packs": replay.packs_sha256,
            "result": "identical" if replay.identical else "different",
            "remarks": " ".join(each.reason for each in (*replay.faults, *replay.caveats)),
        }
        await self._api.note(caller, job, Action.REPLAYED, facts)
        yield pb.ReplayJobResponse(replay=replay)

    async def GetPacks(self, request: GetPacksRequest, context: Context) -> PackSet:
        require_operator(await self._api.admit(context, ROLE_ADMIN), "see the packs")
        peers = self._api.peers
        return await peers.call(peers.structurer.GetPacks, request, PACKS_SECONDS)


def _reach_of(caller: Caller) -> str | None:
    """Returns the tenant whose chain the caller may verify: None, meaning all, for the operator."""
    return None if caller.is_operator else caller.tenant
