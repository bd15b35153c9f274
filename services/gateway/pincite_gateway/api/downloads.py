"""Serves a job's page images, original file and reports, and registers of jobs."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from grpc import aio

from pincite.analysis.masking import printable
from pincite.errors import PinciteError, Reason
from pincite.reports import ReportFormat, render
from pincite.reports.proposals import DEFAULT_AUTHOR, PAGED_FORMATS
from pincite.runtime.logs import current_job
from pincite.runtime.priority import current_lane
from pincite.runtime.rpc.interceptor import Context
from pincite.runtime.rpc.transport import CHUNK_BYTES, chunks
from pincite.v1 import downloads_pb2 as pb
from pincite.v1 import downloads_pb2_grpc, parser_pb2
from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api import registers
from pincite_gateway.api.context import ApiContext, pieces
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.api.view_audit import ViewAuditWindow
from pincite_gateway.jobs.validation import MAX_PASSWORD_LENGTH, check_text, invalid
from pincite_gateway.reviews.loading import linked_analysis, reviewed_analysis
from pincite_gateway.reviews.verified_edits import verify_edits
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.backends import file_key
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.peers import Method
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow

ROUTES = [
    RestRoute("GET", "/v1/jobs/{id}/pages/{page}", "DownloadPage"),
    RestRoute("POST", "/v1/jobs/{id}/pages/{page}", "DownloadPage"),
    RestRoute("GET", "/v1/jobs/{id}/original", "DownloadOriginal"),
    RestRoute("GET", "/v1/jobs/{id}/report", "DownloadReport"),
    RestRoute("POST", "/v1/jobs/{id}/report", "DownloadReport"),
    RestRoute("GET", "/v1/register", "DownloadRegister"),
    RestRoute("POST", "/v1/register", "DownloadRegister"),
]

DEFAULT_WIDTH = 1200
WIDTHS = range(16, 4001)
"""Pixels."""
RENDERING_THREADS = 2
"""More would only take turns, and hold threads that the database's calls need."""
MAX_AUTHOR_LENGTH = 100
"""Characters: room for a firm's name and a lawyer's."""
_PICTURE_TYPES = {
    pb.PICTURE_FORMAT_JPEG: "image/jpeg",
    pb.PICTURE_FORMAT_PNG: "image/png",
    pb.PICTURE_FORMAT_WEBP: "image/webp",
}
_FORMATS = {f.to_proto(): f for f in ReportFormat if f != ReportFormat.REGISTER}

Result = TypeVar("Result")
Request = TypeVar("Request")
_Pieces: TypeAlias = "aio.UnaryStreamCall[Any, Piece] | aio.StreamStreamCall[Any, Piece]"


class DownloadServicer(downloads_pb2_grpc.DownloadServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._view_window = ViewAuditWindow()
        self._rendering = asyncio.Semaphore(RENDERING_THREADS)

    async def DownloadPage(
        self, request: pb.DownloadPageRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._api.job(request.id, context)
        width, format = request.width or DEFAULT_WIDTH, request.format or pb.PICTURE_FORMAT_JPEG
        if width not in WIDTHS:
            raise invalid(f"The width is from {WIDTHS[0]} to {WIDTHS[-1]:,} pixels.")
        if format not in _PICTURE_TYPES:
            raise invalid("A picture is JPEG, PNG or WebP.")
        source = _source(job, request.password)
        view = parser_pb2.ViewPageRequest(
            source=source, page=request.page, width=width, format=format
        )
        current_lane.set(JobQueue.FAST)  # a person is waiting
        picture = await self._from_parser(job, self._api.peers.parser.ViewPage, view)
        with self._view_window.of(caller, job.id) as is_new:
            if is_new:
                await self._api.note(caller, job, audit_log.Action.VIEWED, {"what": "pages"})
        for piece in pieces(picture, _PICTURE_TYPES[format]):
            yield piece

    async def DownloadOriginal(
        self, request: pb.DownloadOriginalRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._api.job(request.id, context)
        backends = self._api.backends
        with tempfile.TemporaryDirectory(prefix="pincite-download-") as folder:
            spare = Path(folder, "copy")
            path = await backends.using_store(backends.store.as_file, file_key(job), spare)
            with path.open("rb") as file:
                await self._api.note(caller, job, audit_log.Action.DOWNLOADED, {"what": "original"})
                # With its own type, a submitted web page might run in a reviewer's browser.
                yield Piece(media_type="application/octet-stream", file_name=job.file_name)
                while data := await backends.using_store(file.read, CHUNK_BYTES):
                    yield Piece(data=data)

    async def DownloadReport(
        self, request: pb.DownloadReportRequest, context: Context
    ) -> AsyncIterator[Piece]:
        caller, job = await self._api.job(request.id, context)
        if not (format := _FORMATS.get(request.format or pb.REPORT_FORMAT_PDF)):
            raise invalid("There is no such format.")
        source, media_type = _source(job, request.password), format.media_type
        facts = {"what": "report", "format": format, "revision": request.revision or job.revision}
        if request.template and not format.is_opinion:
            raise invalid("Only an opinion takes a template.")
        if format.is_opinion:
            facts["author"] = author = _author(request.author)
            data = await self._opinion(job, format, request, author)
        elif format == ReportFormat.REDLINE:
            facts["author"] = author = _author(request.author) or DEFAULT_AUTHOR
            data, media_type = await self._redline(job, request.revision, source, author)
        else:
            data = await self._report(caller, job, format, request.revision, source)
        await self._api.note(caller, job, audit_log.Action.DOWNLOADED, facts)
        for piece in pieces(data, media_type, job.file_name + format.suffix_of(media_type)):
            yield piece

    async def DownloadRegister(
        self, request: pb.DownloadRegisterRequest, context: Context
    ) -> AsyncIterator[Piece]:
        from pincite.reports.register import FILE_NAME, to_register

        api = self._api
        caller = await api.admit(context)
        jobs = await asyncio.to_thread(registers.jobs_of, api.database, caller, request)
        entries = await registers.entries_of(api, jobs, request.language)
        data = await self._rendered(to_register, entries, request.language)
        events = [
            audit_log.event(
                caller,
                job,
                audit_log.Action.DOWNLOADED,
                {"what": "register", "revision": job.revision},
            )
            for job in jobs
        ]
        await asyncio.to_thread(audit_log.note, api.database, *events)
        for piece in pieces(data, ReportFormat.REGISTER.media_type, FILE_NAME):
            yield piece

    async def _report(
        self,
        caller: Caller,
        job: JobRow,
        format: ReportFormat,
        revision: int,
        source: parser_pb2.Source,
    ) -> bytes:
        if format == ReportFormat.SVG:
            figures = parser_pb2.ExportFiguresRequest(source=source)
            return await self._from_parser(job, self._api.peers.parser.ExportFigures, figures)
        analysis = await self._analysis(job, revision, caller)
        if format == ReportFormat.PDF:
            typeset = (parser_pb2.TypesetRequest(data=data) for data in _chunks(analysis))
            return await self._from_parser(job, self._api.peers.parser.Typeset, typeset)
        if format != ReportFormat.ANNOTATED:
            return await self._rendered(render, analysis, format)
        _check_read(analysis)
        rest = [parser_pb2.AnnotateRequest(data=data) for data in _chunks(analysis)]
        annotate = iter([parser_pb2.AnnotateRequest(source=source), *rest])
        return await self._from_parser(job, self._api.peers.parser.Annotate, annotate)

    async def _redline(
        self, job: JobRow, revision: int, source: parser_pb2.Source, author: str
    ) -> tuple[bytes, str]:
        """The file marked up for the other side, and its media type."""
        analysis = await self._analysis(job, revision)
        _check_read(analysis)
        _check_side(analysis, job, "redline")
        await verify_edits(self._api.backends, job, revision, analysis)
        rest = [parser_pb2.MarkUpRequest(data=data) for data in _chunks(analysis)]
        requests = iter([parser_pb2.MarkUpRequest(source=source, author=author), *rest])
        data = await self._from_parser(job, self._api.peers.parser.MarkUp, requests)
        is_paged = analysis.document.format in PAGED_FORMATS
        return data, (ReportFormat.PDF if is_paged else ReportFormat.REDLINE).media_type

    async def _opinion(
        self, job: JobRow, format: ReportFormat, request: pb.DownloadReportRequest, author: str
    ) -> bytes:
        from pincite.reports.opinion.contents import check_has_opinion
        from pincite.reports.opinion.word import to_opinion_docx
        from pincite_gateway.api.opinions import template_for

        analysis = await self._analysis(job, request.revision)
        check_has_opinion(analysis)
        _check_side(analysis, job, "opinion")
        await verify_edits(self._api.backends, job, request.revision, analysis)
        folder = self._api.backends.settings.opinion_templates
        template = await self._rendered(template_for, request.template, folder, job.tenant)
        if format == ReportFormat.OPINION:
            return await self._rendered(to_opinion_docx, analysis, author, template)
        if template:
            docx = await self._rendered(to_opinion_docx, analysis, author, template)
            printing = (parser_pb2.PrintRequest(data=data) for data in chunks(docx))
            return await self._from_parser(job, self._api.peers.parser.Print, printing)
        rest = [parser_pb2.TypesetRequest(data=data) for data in _chunks(analysis)]
        requests = iter([parser_pb2.TypesetRequest(opinion=True, author=author), *rest])
        return await self._from_parser(job, self._api.peers.parser.Typeset, requests)

    async def _analysis(self, job: JobRow, revision: int, caller: Caller | None = None) -> Analysis:
        """Loads the current revision with its decisions, or an earlier one as it was made.

        Only with a `caller` does it name or quote other documents.
        """
        if revision not in (0, job.revision):
            return await self._api.analysis(job, revision)
        if caller:
            return await linked_analysis(self._api.backends, caller, job)
        return await reviewed_analysis(self._api.backends, job)

    async def _rendered(self, work: Callable[..., Result], *arguments: object) -> Result:
        async with self._rendering:
            return await asyncio.to_thread(work, *arguments)

    async def _from_parser(
        self, job: JobRow, method: "Method[Request, _Pieces]", request: Request
    ) -> bytes:
        current_job.set(job.id)
        seconds = self._api.backends.settings.parse_seconds
        async with self._api.peers.calling(method, request, seconds) as call:
            parts = [piece.data async for piece in call]
        return b"".join(parts)


def _source(job: JobRow, password: str) -> parser_pb2.Source:
    check_text("password", password, MAX_PASSWORD_LENGTH)
    return parser_pb2.Source(key=file_key(job), password=password)


def _author(name: str) -> str:
    check_text("author", name, MAX_AUTHOR_LENGTH)
    return printable(name.strip())


def _check_read(analysis: Analysis) -> None:
    if analysis.HasField("error"):
        message = f"The file was not read, so it has no findings. {analysis.error.message}"
        raise PinciteError(Reason.WRONG_STATE, message)


def _check_side(analysis: Analysis, job: JobRow, what: str) -> None:
    """Refuses work for a side that was not found, which would hold the other side's points too."""
    if not analysis.side and ReviewOptions.FromString(job.options).side.strip():
        message = (
            f"No party matches the side that was named, so there is no {what} for it. "
            "Name the side as the contract does, or as a or b."
        )
        raise PinciteError(Reason.WRONG_STATE, message)


def _chunks(analysis: Analysis) -> list[bytes]:
    return list(chunks(analysis.SerializeToString()))
