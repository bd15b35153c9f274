"""Serves jobs, API keys and status."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from google.protobuf.empty_pb2 import Empty

from pincite.analysis.digests import digest_of
from pincite.analysis.jobs import ENDED
from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1 import gateway_pb2 as pb
from pincite.v1 import gateway_pb2_grpc
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW, ROLE_SUBMIT
from pincite.v1.inference_pb2 import AnswerRequest
from pincite.v1.job_pb2 import Job, JobTrace
from pincite.v1.structurer_pb2 import GetPromptsRequest
from pincite.v1.summary_pb2 import Claim
from pincite_gateway.api import analysis_parts, streams
from pincite_gateway.api.access import require_operator, tenant_for
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.api.status import status_of
from pincite_gateway.integrity.analyses import read_revision
from pincite_gateway.jobs import attention, listing, passwords, revisions
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.pipeline import Pipeline
from pincite_gateway.jobs.resources import job_of, key_of, step_of
from pincite_gateway.jobs.validation import MAX_PASSWORD_LENGTH, MAX_SIDE_LENGTH, check_text
from pincite_gateway.reviews.loading import reviewed_analysis, reviewed_key
from pincite_gateway.reviews.recorder import name_of
from pincite_gateway.storage import keys, tables
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.backends import job_folder
from pincite_gateway.storage.tables import JobRow

WATCH_POLL_SECONDS = 2.0
"""How late a watcher learns of a change whose announcement was lost."""

ROUTES = [
    RestRoute("GET", "/v1/jobs", "ListJobs"),
    RestRoute("GET", "/v1/jobs/{id}", "GetJob"),
    RestRoute("DELETE", "/v1/jobs/{id}", "DeleteJob"),
    RestRoute("GET", "/v1/jobs/{id}/watch", "WatchJob"),
    RestRoute("POST", "/v1/jobs/{id}/cancel", "CancelJob"),
    RestRoute("POST", "/v1/jobs/{id}/retry", "RetryJob"),
    RestRoute("POST", "/v1/jobs/{id}/mark", "MarkJob"),
    RestRoute("GET", "/v1/jobs/{id}/analysis", "ReadAnalysis", joins=Analysis),
    RestRoute("GET", "/v1/jobs/{id}/analysis/parts", "GetAnalysis"),
    RestRoute("GET", "/v1/jobs/{id}/trace", "GetJobTrace"),
    RestRoute("POST", "/v1/jobs/{id}/ask", "Ask"),
    RestRoute("POST", "/v1/keys", "CreateKey"),
    RestRoute("GET", "/v1/keys", "ListKeys"),
    RestRoute("DELETE", "/v1/keys/{id}", "DeleteKey"),
    RestRoute("GET", "/v1/status", "GetStatus"),
]


class GatewayServicer(gateway_pb2_grpc.GatewayServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._backends = api.backends
        self._database = api.database
        self._access = api.access
        self._intake = api.intake
        self._changes = api.changes
        self._peers = api.peers

    async def SubmitJob(
        self, request_iterator: AsyncIterator[pb.SubmitJobRequest], context: Context
    ) -> Job:
        caller = await self._access.admit(context, ROLE_SUBMIT)
        pieces = streams.upload(self._api, request_iterator, context)
        return job_of(await self._intake.take(caller, pieces))

    async def GetJob(self, request: pb.GetJobRequest, context: Context) -> Job:
        return job_of(await self._job(request.id, context))

    async def ListJobs(self, request: pb.ListJobsRequest, context: Context) -> pb.ListJobsResponse:
        caller = await self._access.admit(context, ROLE_SUBMIT)
        rows, token = await asyncio.to_thread(listing.page, self._database, caller, request)
        return pb.ListJobsResponse(jobs=map(job_of, rows), next_page_token=token)

    async def WatchJob(self, request: pb.WatchJobRequest, context: Context) -> AsyncIterator[Job]:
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

    async def CancelJob(self, request: pb.CancelJobRequest, context: Context) -> Job:
        caller = await self._access.admit(context, ROLE_SUBMIT)
        job = await asyncio.to_thread(jobs.cancel, self._database, caller, request.id)
        await asyncio.to_thread(self._backends.transport.announce, job.id)
        return job_of(job)

    async def RetryJob(self, request: pb.RetryJobRequest, context: Context) -> Job:
        caller, job = await self._api.job(request.id, context)
        check_text("password", request.password, MAX_PASSWORD_LENGTH)
        password = passwords.seal(request.password, self._backends.settings.secret_key)
        check_text("side", request.side, MAX_SIDE_LENGTH)
        side = request.side.strip() if request.HasField("side") else None
        if job.ended_at is not None and (job.revision or request.password):
            await Pipeline(self._backends, job).check_password(request.password)
        job = await asyncio.to_thread(
            jobs.retry, self._database, caller, request.id, password, side
        )
        self._intake.wake_triage()
        return job_of(job)

    async def MarkJob(self, request: pb.MarkJobRequest, context: Context) -> Job:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        # Counted afresh, since the digest of an earlier version lacks what is open.
        digest = digest_of(await reviewed_analysis(self._backends, job))
        digest.marked_by = name_of(caller) if request.reviewed else ""
        which = (self._database, caller, job, request.revision)
        return job_of(await asyncio.to_thread(attention.mark, *which, digest))

    async def DeleteJob(self, request: pb.DeleteJobRequest, context: Context) -> Empty:
        caller, job = await self._api.job(request.id, context, ROLE_ADMIN)
        which, store = tables.jobs.c.id == job.id, self._backends.store
        gone = await asyncio.to_thread(jobs.delete, self._database, which, caller)
        with suppress(PinciteError):  # housekeeping tries until the objects are gone
            for job_id in gone:
                await self._backends.using_store(store.delete_folder, job_folder(job_id))
        return Empty()

    async def ReadAnalysis(
        self, request: pb.ReadAnalysisRequest, context: Context
    ) -> AsyncIterator[pb.ReadAnalysisResponse]:
        caller, job = await self._api.job(request.id, context)
        found = await asyncio.to_thread(revisions.find, self._database, job, request.revision)
        stored = await self._backends.using_store(read_revision, self._backends, job, found)
        seen = {"what": "analysis", "revision": found.number}
        await self._api.note(caller, job, Action.VIEWED, seen)
        # Protobuf parses messages that follow one another as one.
        for data in (stored, found.revision.addendum):
            for start in range(0, len(data), CHUNK_BYTES):
                piece = data[start : start + CHUNK_BYTES]
                yield pb.ReadAnalysisResponse(data=piece, revision=found.number)

    async def GetAnalysis(self, request: pb.GetAnalysisRequest, context: Context) -> Analysis:
        await self._api.admit(context)
        mask = analysis_parts.mask_of(request.parts)
        which = pb.ReadAnalysisRequest(id=request.id, revision=request.revision)
        data = b"".join([piece.data async for piece in self.ReadAnalysis(which, context)])
        return await asyncio.to_thread(analysis_parts.parts_of, data, mask)

    async def GetJobTrace(self, request: pb.GetJobTraceRequest, context: Context) -> JobTrace:
        job = await self._job(request.id, context)
        rows = await asyncio.to_thread(jobs.trace, self._database, job.id)
        return JobTrace(steps=map(step_of, rows))

    async def Ask(self, request: pb.AskRequest, context: Context) -> AsyncIterator[Claim]:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        revision = (await asyncio.to_thread(revisions.find, self._database, job)).revision
        if not revision.key:
            raise PinciteError(Reason.WRONG_STATE, "The file was not read, so it cannot be asked.")
        peers, seconds = self._peers, self._backends.settings.summary_seconds
        which = GetPromptsRequest(type=revision.type, language=revision.language)
        prompts = await peers.call(peers.structurer.GetPrompts, which, seconds)
        facts, said = {"revision": job.revision}, {"question": request.question}
        await self._api.note(caller, job, Action.ASKED, facts, details=said)
        async with reviewed_key(self._backends, job) as key:
            asked = AnswerRequest(analysis_key=key, prompts=prompts, question=request.question)
            async with peers.calling(peers.inference.Answer, asked, seconds) as answer:
                async for claim in answer:
                    yield claim

    async def CreateKey(self, request: pb.CreateKeyRequest, context: Context) -> pb.Key:
        wanted, secret = request.key, keys.new_secret()
        caller = await self._access.admit(context, ROLE_ADMIN)
        tenant = tenant_for(caller, wanted)
        check_text("name", wanted.name, 255)
        row = await asyncio.to_thread(
            keys.add, self._database, caller.key_id, secret, tenant, wanted.role, wanted.name
        )
        return key_of(row, secret)

    async def ListKeys(self, request: pb.ListKeysRequest, context: Context) -> pb.ListKeysResponse:
        caller = await self._access.admit(context, ROLE_ADMIN)
        which = (request.page_size, request.page_token)
        rows, token = await asyncio.to_thread(keys.page, self._database, caller, *which)
        return pb.ListKeysResponse(keys=map(key_of, rows), next_page_token=token)

    async def DeleteKey(self, request: pb.DeleteKeyRequest, context: Context) -> Empty:
        caller = await self._access.admit(context, ROLE_ADMIN)
        await asyncio.to_thread(keys.revoke, self._database, caller, request.id)
        self._access.forget()
        return Empty()

    async def GetStatus(self, request: pb.GetStatusRequest, context: Context) -> pb.Status:
        # The length of a queue would tell one tenant of another's work.
        require_operator(await self._access.admit(context, ROLE_ADMIN), "see the status")
        return await status_of(self._api)

    async def _job(self, job_id: str, context: Context) -> JobRow:
        return (await self._api.job(job_id, context))[1]
