"""The gateway's gRPC methods."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from google.protobuf.empty_pb2 import Empty

from pincite.analysis.jobs import ENDED
from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1 import gateway_pb2 as api
from pincite.v1 import gateway_pb2_grpc
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW, ROLE_SUBMIT
from pincite.v1.inference_pb2 import AnswerRequest
from pincite.v1.job_pb2 import Job, JobTrace
from pincite.v1.structurer_pb2 import GetPromptsRequest
from pincite.v1.summary_pb2 import Claim
from pincite_gateway import passwords
from pincite_gateway.api import analyses
from pincite_gateway.api.access import require_operator, tenant_for
from pincite_gateway.api.gate import Gate
from pincite_gateway.api.requests import MAX_PASSWORD_LENGTH, check_text
from pincite_gateway.api.status import status_of
from pincite_gateway.audit.log import Action
from pincite_gateway.backends import job_folder
from pincite_gateway.decisions.reviewed import reviewed_key
from pincite_gateway.record import jobs, keys, listing, tables
from pincite_gateway.record.tables import AnyRow
from pincite_gateway.resources import job_of, key_of, step_of
from pincite_gateway.web.routes import Route

WATCH_POLL_SECONDS = 2.0
"""How late a watcher learns of a change whose announcement was lost."""

ROUTES = [
    Route("GET", "/v1/jobs", "ListJobs"),
    Route("GET", "/v1/jobs/{id}", "GetJob"),
    Route("DELETE", "/v1/jobs/{id}", "DeleteJob"),
    Route("GET", "/v1/jobs/{id}/watch", "WatchJob"),
    Route("POST", "/v1/jobs/{id}/cancel", "CancelJob"),
    Route("POST", "/v1/jobs/{id}/retry", "RetryJob"),
    Route("GET", "/v1/jobs/{id}/analysis", "ReadAnalysis", joins=Analysis),
    Route("GET", "/v1/jobs/{id}/trace", "GetJobTrace"),
    Route("POST", "/v1/jobs/{id}/ask", "Ask"),
    Route("POST", "/v1/keys", "CreateKey"),
    Route("GET", "/v1/keys", "ListKeys"),
    Route("DELETE", "/v1/keys/{id}", "DeleteKey"),
    Route("GET", "/v1/status", "GetStatus"),
]


class Gateway(gateway_pb2_grpc.GatewayServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate
        self._backends = gate.backends
        self._database = gate.database
        self._access = gate.access
        self._intake = gate.intake
        self._changes = gate.changes
        self._peers = gate.peers

    async def SubmitJob(
        self, request_iterator: AsyncIterator[api.SubmitJobRequest], context: Context
    ) -> Job:
        caller = await self._access.admit(context, ROLE_SUBMIT)
        return job_of(await self._intake.take(caller, aiter(request_iterator)))

    async def GetJob(self, request: api.GetJobRequest, context: Context) -> Job:
        return job_of(await self._job(request.id, context))

    async def ListJobs(
        self, request: api.ListJobsRequest, context: Context
    ) -> api.ListJobsResponse:
        caller = await self._access.admit(context, ROLE_SUBMIT)
        rows, token = await asyncio.to_thread(listing.page, self._database, caller, request)
        return api.ListJobsResponse(jobs=map(job_of, rows), next_page_token=token)

    async def WatchJob(self, request: api.WatchJobRequest, context: Context) -> AsyncIterator[Job]:
        sent = None
        with self._changes.of(request.id) as changed:
            while True:
                changed.clear()
                if (job := job_of(await self._job(request.id, context))) != sent:
                    yield (sent := job)
                if job.state in ENDED:
                    return
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), WATCH_POLL_SECONDS)

    async def CancelJob(self, request: api.CancelJobRequest, context: Context) -> Job:
        caller = await self._access.admit(context, ROLE_SUBMIT)
        job = await asyncio.to_thread(jobs.cancel, self._database, caller, request.id)
        await asyncio.to_thread(self._backends.transport.announce, job.id)
        return job_of(job)

    async def RetryJob(self, request: api.RetryJobRequest, context: Context) -> Job:
        caller = await self._access.admit(context, ROLE_SUBMIT)
        check_text("password", request.password, MAX_PASSWORD_LENGTH)
        password = passwords.seal(request.password, self._backends.settings.secret_key)
        job = await asyncio.to_thread(jobs.retry, self._database, caller, request.id, password)
        self._intake.wake_triage()
        return job_of(job)

    async def DeleteJob(self, request: api.DeleteJobRequest, context: Context) -> Empty:
        caller, job = await self._gate.job(request.id, context, ROLE_ADMIN)
        await asyncio.to_thread(jobs.delete, self._database, tables.jobs.c.id == job.id, caller)
        with suppress(PinciteError):  # housekeeping tries until the objects are gone
            await self._backends.using_store(self._backends.store.delete_folder, job_folder(job.id))
        return Empty()

    async def ReadAnalysis(
        self, request: api.ReadAnalysisRequest, context: Context
    ) -> AsyncIterator[api.ReadAnalysisResponse]:
        caller, job = await self._gate.job(request.id, context)
        found = await asyncio.to_thread(analyses.find, self._database, job, request.revision)
        key = found.revision.key
        stored = await self._backends.using_store(self._backends.store.get, key) if key else b""
        seen = {"what": "analysis", "revision": found.number}
        await self._gate.note(caller, job, Action.VIEWED, seen)
        # Protobuf parses messages that follow one another as one.
        for data in (stored, found.revision.addendum):
            for start in range(0, len(data), CHUNK_BYTES):
                piece = data[start : start + CHUNK_BYTES]
                yield api.ReadAnalysisResponse(data=piece, revision=found.number)

    async def GetJobTrace(self, request: api.GetJobTraceRequest, context: Context) -> JobTrace:
        job = await self._job(request.id, context)
        rows = await asyncio.to_thread(jobs.trace, self._database, job.id)
        return JobTrace(steps=map(step_of, rows))

    async def Ask(self, request: api.AskRequest, context: Context) -> AsyncIterator[Claim]:
        caller, job = await self._gate.job(request.id, context, ROLE_REVIEW)
        revision = (await asyncio.to_thread(analyses.find, self._database, job)).revision
        if not revision.key:
            raise PinciteError(Reason.WRONG_STATE, "The file was not read, so it cannot be asked.")
        peers, seconds = self._peers, self._backends.settings.summary_seconds
        which = GetPromptsRequest(type=revision.type, language=revision.language)
        prompts = await peers.call("structurer", "GetPrompts", which, seconds)
        facts, said = {"revision": job.revision}, {"question": request.question}
        await self._gate.note(caller, job, Action.ASKED, facts, details=said)
        async with reviewed_key(self._backends, peers, job) as key:
            asked = AnswerRequest(analysis_key=key, prompts=prompts, question=request.question)
            async with peers.calling("inference", "Answer", asked, seconds) as answer:
                async for claim in answer:
                    yield claim

    async def CreateKey(self, request: api.CreateKeyRequest, context: Context) -> api.Key:
        wanted, secret = request.key, keys.new_secret()
        caller = await self._access.admit(context, ROLE_ADMIN)
        tenant = tenant_for(caller, wanted)
        check_text("name", wanted.name, 255)
        row = await asyncio.to_thread(
            keys.add, self._database, caller.key_id, secret, tenant, wanted.role, wanted.name
        )
        return key_of(row, secret)

    async def ListKeys(
        self, request: api.ListKeysRequest, context: Context
    ) -> api.ListKeysResponse:
        caller = await self._access.admit(context, ROLE_ADMIN)
        which = (request.page_size, request.page_token)
        rows, token = await asyncio.to_thread(keys.page, self._database, caller, *which)
        return api.ListKeysResponse(keys=map(key_of, rows), next_page_token=token)

    async def DeleteKey(self, request: api.DeleteKeyRequest, context: Context) -> Empty:
        caller = await self._access.admit(context, ROLE_ADMIN)
        await asyncio.to_thread(keys.revoke, self._database, caller, request.id)
        self._access.forget()
        return Empty()

    async def GetStatus(self, request: api.GetStatusRequest, context: Context) -> api.Status:
        # The length of a queue would tell one tenant of another's work.
        require_operator(await self._access.admit(context, ROLE_ADMIN), "see the status")
        return await status_of(self._gate)

    async def _job(self, job_id: str, context: Context) -> AnyRow:
        return (await self._gate.job(job_id, context))[1]
