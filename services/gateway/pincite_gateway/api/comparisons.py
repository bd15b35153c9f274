"""Serves comparisons of documents. The structurer makes them, and they are not stored."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from pincite.errors import PinciteError, Reason
from pincite.reports import ReportFormat
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import comparison_pb2 as pb
from pincite.v1 import comparison_pb2_grpc
from pincite.v1.amendments_pb2 import Amendment
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.piece_pb2 import Piece
from pincite.v1.versions_pb2 import CompareRequest
from pincite_gateway.api.context import ApiContext, pieces
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.jobs import revisions
from pincite_gateway.jobs.validation import LANGUAGES, invalid
from pincite_gateway.reviews import repository as decisions
from pincite_gateway.reviews.analysis import ReviewedAnalysis
from pincite_gateway.reviews.loading import load_inputs
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow

ROUTES = [
    RestRoute("GET", "/v1/comparison", "CompareJobs", joins=pb.Comparison),
    RestRoute("GET", "/v1/comparison/download", "DownloadComparison"),
]

MOST_DOCUMENTS = 20
"""More suppliers than a table can show."""
FILE_NAME = "comparison.html"


class ComparisonServicer(comparison_pb2_grpc.ComparisonServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api

    async def CompareJobs(
        self, request: pb.CompareJobsRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, jobs = await self._jobs(request.ids, context)
        comparison = await self._compare(jobs, request, rows=request.rows)
        await self._note(caller, jobs, audit_log.Action.COMPARED)
        for piece in pieces(comparison.SerializeToString()):
            yield piece

    async def DownloadComparison(
        self, request: pb.DownloadComparisonRequest, context: Context
    ) -> AsyncIterator[Piece]:
        from pincite.reports.comparison_page import to_html

        caller, jobs = await self._jobs(request.ids, context)
        comparison = await self._compare(jobs, request, rows=True)
        made = [await self._api.analysis(job) for job in jobs]
        page = await asyncio.to_thread(to_html, comparison, made)
        await self._note(caller, jobs, audit_log.Action.DOWNLOADED)
        for piece in pieces(page.encode(), ReportFormat.HTML.media_type, FILE_NAME):
            yield piece

    async def _jobs(self, ids: Sequence[str], context: Context) -> tuple[Caller, list[JobRow]]:
        caller = await self._api.admit(context)
        if not 2 <= len(ids) <= MOST_DOCUMENTS:
            raise invalid(f"Name two versions, or from 2 to {MOST_DOCUMENTS} quotes.")
        return caller, [(await self._api.job(job_id, context))[1] for job_id in ids]

    async def _compare(
        self,
        jobs: Sequence[JobRow],
        asked: pb.CompareJobsRequest | pb.DownloadComparisonRequest,
        *,
        rows: bool,
    ) -> pb.Comparison:
        if asked.language not in ("", *LANGUAGES):
            raise invalid("The language is zh or en.")
        keys = [await asyncio.to_thread(self._analysis_key, job) for job in jobs]
        request = CompareRequest(
            analysis_keys=keys,
            quotes=asked.quotes,
            rows=rows,
            language=asked.language,
            settled=asked.settled,
        )
        for job in jobs:
            request.amended.add(amendments=await self._amendments(job))
        current_lane.set(JobQueue.PRIORITY)  # a person is waiting, but the work may be long
        seconds = self._api.backends.settings.structure_seconds
        async with self._api.peers.calling(
            self._api.peers.structurer.Compare, request, seconds
        ) as call:
            parts = [piece.data async for piece in call]
        comparison = pb.Comparison.FromString(b"".join(parts))
        for document, job in zip(comparison.documents, jobs, strict=True):
            document.job_id, document.file_name = job.id, job.file_name
        return comparison

    async def _amendments(self, job: JobRow) -> list[Amendment]:
        if not await asyncio.to_thread(decisions.job_with_decisions, self._api.database, job.id):
            return []
        inputs = await load_inputs(self._api.backends, job)
        reviewed = await asyncio.to_thread(
            ReviewedAnalysis, inputs.as_made(), inputs.found.number, inputs.decisions
        )
        return [each for each in reviewed.amendments if not each.deal_term]

    def _analysis_key(self, job: JobRow) -> str:
        revision = revisions.find(self._api.database, job).revision
        if not revision.key:
            why = Analysis.FromString(revision.addendum).error.message
            message = f"{job.file_name} was not read, so it cannot be compared. {why}"
            raise PinciteError(Reason.WRONG_STATE, message)
        return revision.key

    async def _note(self, caller: Caller, jobs: Sequence[JobRow], action: audit_log.Action) -> None:
        facts = {"what": "comparison", "jobs": " ".join(job.id for job in jobs)}
        events = [
            audit_log.event(caller, job, action, facts | {"revision": job.revision}) for job in jobs
        ]
        await asyncio.to_thread(audit_log.note, self._api.database, *events)
