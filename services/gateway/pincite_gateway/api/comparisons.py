"""Comparisons of documents. The structurer makes them, and nothing of them is kept."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from pincite.errors import PinciteError, Reason
from pincite.reports import ReportFormat
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import comparison_pb2 as api
from pincite.v1 import comparison_pb2_grpc
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.piece_pb2 import Piece
from pincite.v1.versions_pb2 import CompareRequest
from pincite_gateway.api import analyses
from pincite_gateway.api.gate import Gate, pieces
from pincite_gateway.api.requests import LANGUAGES, invalid
from pincite_gateway.audit import log as audit
from pincite_gateway.lanes import Queue
from pincite_gateway.record.keys import Caller
from pincite_gateway.record.tables import AnyRow
from pincite_gateway.web.routes import Route

ROUTES = [
    Route("GET", "/v1/comparison", "CompareJobs", joins=api.Comparison),
    Route("GET", "/v1/comparison/download", "DownloadComparison"),
]

MOST_DOCUMENTS = 20
"""More suppliers than a table can show."""
FILE_NAME = "comparison.html"


class Comparisons(comparison_pb2_grpc.ComparisonServiceServicer):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    async def CompareJobs(
        self, request: api.CompareJobsRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, jobs = await self._jobs(request.ids, context)
        comparison = await self._compare(jobs, request.quotes, request.rows, request.language)
        await self._note(caller, jobs, audit.Action.COMPARED)
        for piece in pieces(comparison.SerializeToString()):
            yield piece

    async def DownloadComparison(
        self, request: api.DownloadComparisonRequest, context: Context
    ) -> AsyncIterator[Piece]:
        from pincite.reports.comparison_page import to_html

        caller, jobs = await self._jobs(request.ids, context)
        comparison = await self._compare(jobs, request.quotes, True, request.language)
        made = [await self._gate.analysis(job) for job in jobs]
        page = await asyncio.to_thread(to_html, comparison, made)
        await self._note(caller, jobs, audit.Action.DOWNLOADED)
        for piece in pieces(page.encode(), ReportFormat.HTML.media_type, FILE_NAME):
            yield piece

    async def _jobs(self, ids: Sequence[str], context: Context) -> tuple[Caller, list[AnyRow]]:
        caller = await self._gate.admit(context)
        if not 2 <= len(ids) <= MOST_DOCUMENTS:
            raise invalid(f"Name two versions, or from 2 to {MOST_DOCUMENTS} quotes.")
        return caller, [(await self._gate.job(job_id, context))[1] for job_id in ids]

    async def _compare(
        self, jobs: Sequence[AnyRow], quotes: bool, rows: bool, language: str
    ) -> api.Comparison:
        if language not in ("", *LANGUAGES):
            raise invalid("The language is zh or en.")
        keys = [await asyncio.to_thread(self._analysis_key, job) for job in jobs]
        request = CompareRequest(analysis_keys=keys, quotes=quotes, rows=rows, language=language)
        current_lane.set(Queue.PRIORITY)  # a person is waiting, but the work may be long
        seconds = self._gate.backends.settings.structure_seconds
        async with self._gate.peers.calling("structurer", "Compare", request, seconds) as call:
            parts = [piece.data async for piece in call]
        comparison = api.Comparison.FromString(b"".join(parts))
        for document, job in zip(comparison.documents, jobs, strict=True):
            document.job_id, document.file_name = job.id, job.file_name
        return comparison

    def _analysis_key(self, job: AnyRow) -> str:
        revision = analyses.find(self._gate.database, job).revision
        if not revision.key:
            why = Analysis.FromString(revision.addendum).error.message
            message = f"{job.file_name} was not read, so it cannot be compared. {why}"
            raise PinciteError(Reason.WRONG_STATE, message)
        return revision.key

    async def _note(self, caller: Caller, jobs: Sequence[AnyRow], action: audit.Action) -> None:
        facts = {"what": "comparison", "jobs": " ".join(job.id for job in jobs)}
        events = [
            audit.event(caller, job, action, facts | {"revision": job.revision}) for job in jobs
        ]
        await asyncio.to_thread(audit.note, self._gate.database, *events)
