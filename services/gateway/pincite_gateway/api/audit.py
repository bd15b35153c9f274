"""The audit log, replays and the packs in force."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing

from pincite.errors import PinciteError, Reason
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import audit_pb2 as api
from pincite.v1 import audit_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW
from pincite.v1.packs_pb2 import GetPacksRequest, PackSet
from pincite_gateway.api.access import require_operator
from pincite_gateway.api.gate import Gate
from pincite_gateway.api.requests import MAX_PASSWORD_LENGTH, check_text
from pincite_gateway.audit import log as audit
from pincite_gateway.audit import reading
from pincite_gateway.audit.log import Action, Event
from pincite_gateway.audit.replay import Rerun
from pincite_gateway.lanes import Queue
from pincite_gateway.record import jobs
from pincite_gateway.record.keys import Caller
from pincite_gateway.web.routes import Route

MAX_NAME_LENGTH = 64
"""Of an id, an action or a tenant."""
PACKS_SECONDS = 10.0

ROUTES = [
    Route("GET", "/v1/audit/entries", "ListAuditEntries"),
    Route("GET", "/v1/audit/export", "ExportAuditLog"),
    Route("GET", "/v1/audit/heads", "GetAuditHeads"),
    Route("POST", "/v1/audit/verify", "VerifyAuditLog"),
    Route("POST", "/v1/jobs/{id}/replay", "ReplayJob"),
    Route("GET", "/v1/packs", "GetPacks"),
]


class Audit(audit_pb2_grpc.AuditServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._database = gate.database

    async def ListAuditEntries(
        self, request: api.ListAuditEntriesRequest, context: Context
    ) -> api.ListAuditEntriesResponse:
        caller = await self._gate.admit(context, ROLE_REVIEW if request.job_id else ROLE_ADMIN)
        for name in ("job_id", "action", "actor"):
            check_text(name, getattr(request, name), MAX_NAME_LENGTH)
        if caller.role < ROLE_ADMIN:
            await self._gate.job(request.job_id, context)
        return await asyncio.to_thread(reading.page, self._database, caller.tenant, request)

    async def ExportAuditLog(
        self, request: api.ExportAuditLogRequest, context: Context
    ) -> AsyncIterator[api.AuditEntry]:
        caller = await self._gate.admit(context, ROLE_ADMIN)
        exported = Event(caller.tenant, caller.key_id, Action.LOG_EXPORTED)
        await asyncio.to_thread(audit.note, self._database, exported)
        batches = reading.batches(self._database, caller.tenant)
        while batch := await asyncio.to_thread(next, batches, None):
            for entry in batch:
                yield entry

    async def GetAuditHeads(
        self, request: api.GetAuditHeadsRequest, context: Context
    ) -> api.AuditHeads:
        tenant = _reach_of(await self._gate.admit(context, ROLE_ADMIN))
        heads = await asyncio.to_thread(reading.heads_of, self._database, tenant)
        return api.AuditHeads(heads=heads)

    async def VerifyAuditLog(
        self, request: api.VerifyAuditLogRequest, context: Context
    ) -> api.AuditVerdict:
        tenant = _reach_of(await self._gate.admit(context, ROLE_ADMIN))
        for head in request.heads:
            check_text("tenant", head.tenant, MAX_NAME_LENGTH)
        return await asyncio.to_thread(reading.verify, self._database, tenant, request.heads)

    async def ReplayJob(
        self, request: api.ReplayJobRequest, context: Context
    ) -> AsyncIterator[api.ReplayJobResponse]:
        caller, job = await self._gate.job(request.id, context, ROLE_REVIEW)
        check_text("password", request.password, MAX_PASSWORD_LENGTH)
        number = request.revision or job.revision
        if not number:
            message = f"The job is {job.state}, and has no analysis to replay."
            raise PinciteError(Reason.WRONG_STATE, message)
        if not (revision := await asyncio.to_thread(jobs.revision, self._database, job.id, number)):
            raise PinciteError(Reason.NOT_FOUND, f"The job has no revision {number}.")
        current_lane.set(Queue.BULK)  # in the services, today's work goes first
        rerun = Rerun(self._gate.backends, self._gate.peers, job, revision)
        async with aclosing(rerun.run(request.password)) as steps:
            async for progress in steps:
                yield api.ReplayJobResponse(progress=progress)
        replay = rerun.result
        facts = {
            "revision": number,
            "packs": replay.packs_sha256,
            "result": "identical" if replay.identical else "different",
            "remarks": " ".join(each.reason for each in (*replay.faults, *replay.caveats)),
        }
        await self._gate.note(caller, job, Action.REPLAYED, facts)
        yield api.ReplayJobResponse(replay=replay)

    async def GetPacks(self, request: GetPacksRequest, context: Context) -> PackSet:
        require_operator(await self._gate.admit(context, ROLE_ADMIN), "see the packs")
        packs: PackSet = await self._gate.peers.call(
            "structurer", "GetPacks", request, PACKS_SECONDS
        )
        return packs


def _reach_of(caller: Caller) -> str | None:
    """The operator answers for every chain, though it reads the entries of none but its own."""
    return None if caller.is_operator else caller.tenant
