"""Serves the grid, its export, its saved views and runs of a playbook."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from typing import IO, TypeVar

from google.protobuf.empty_pb2 import Empty
from sqlalchemy import Connection

from pincite.errors import PinciteError, Reason
from pincite.messages.wording import Wording
from pincite.reports import ReportFormat
from pincite.runtime.rpc.interceptor import Context
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1 import grid_pb2 as pb
from pincite.v1 import grid_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite.v1.piece_pb2 import Piece
from pincite.v1.playbooks_pb2 import GetPlaybookChoicesRequest
from pincite_gateway.api.context import ApiContext
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.api.view_audit import ViewAuditWindow
from pincite_gateway.grid import columns, playbook_runs, searching, views
from pincite_gateway.grid.counts import counts_of
from pincite_gateway.grid.rows import RowReader
from pincite_gateway.grid.selection import Selection
from pincite_gateway.jobs.housekeeping import MAX_WAKEUPS_A_PASS
from pincite_gateway.jobs.validation import LANGUAGES, MAX_SIDE_LENGTH, check_text, invalid
from pincite_gateway.playbooks import repository as playbooks
from pincite_gateway.search.deal_terms import CALL_SECONDS
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.tables import JobRow

ROUTES = [
    RestRoute("POST", "/v1/grid/query", "QueryGrid"),
    RestRoute("POST", "/v1/grid/counts", "CountGrid"),
    RestRoute("POST", "/v1/grid/columns", "ListGridColumns"),
    RestRoute("POST", "/v1/grid/export", "ExportGrid"),
    RestRoute("POST", "/v1/grid/playbook", "RunPlaybook"),
    RestRoute("GET", "/v1/grid/views", "ListGridViews"),
    RestRoute("POST", "/v1/grid/views", "SaveGridView"),
    RestRoute("DELETE", "/v1/grid/views", "DeleteGridView"),
]

FILE_NAME = "grid.xlsx"
EXPORTS_AT_ONCE = 2
"""Each holds a thread and a connection to the database for as long as it takes."""
_BY_INDEX = "SELECT set_config('random_page_cost', '1.1', true), set_config('jit', 'off', true)"
"""By its default costs, PostgreSQL reads every cell of every job to find one column's."""

Result = TypeVar("Result")


class GridServicer(grid_pb2_grpc.GridServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._database = api.database
        self._catalogue = columns.Catalogue(api.peers)
        self._view_window = ViewAuditWindow()
        self._exporting = asyncio.Semaphore(EXPORTS_AT_ONCE)

    async def QueryGrid(self, request: pb.QueryGridRequest, context: Context) -> pb.GridPage:
        selection = await self._selection(context, request.view, request.language)
        page, shown = await self._read(lambda each: RowReader(each, selection).page(request))
        with ExitStack() as windows:  # a cell shows a document's words, so it is a view of it
            caller, window = selection.caller, self._view_window.of
            if new := [job for job in shown if windows.enter_context(window(caller, job.id))]:
                await asyncio.to_thread(self._note, caller, new, Action.VIEWED)
        return page

    async def CountGrid(self, request: pb.CountGridRequest, context: Context) -> pb.GridCounts:
        selection = await self._selection(context, request.view, request.language)
        if request.column:
            columns.check_name(request.column, selection.known)
        return await self._read(lambda each: counts_of(each, selection, request.column))

    async def ListGridColumns(
        self, request: pb.ListGridColumnsRequest, context: Context
    ) -> pb.ListGridColumnsResponse:
        selection = await self._selection(context, request.view, request.language)
        found = await self._read(
            lambda each: columns.in_use(
                each, selection.documents(each), selection.known, selection.say
            )
        )
        return pb.ListGridColumnsResponse(columns=found)

    async def ExportGrid(
        self, request: pb.ExportGridRequest, context: Context
    ) -> AsyncIterator[Piece]:
        selection = await self._selection(context, request.view, request.language)
        with tempfile.TemporaryFile() as file:
            async with self._exporting:
                await self._read(lambda each: self._export(each, selection, file))
            file.seek(0)
            yield Piece(media_type=ReportFormat.REGISTER.media_type, file_name=FILE_NAME)
            while data := await asyncio.to_thread(file.read, CHUNK_BYTES):
                yield Piece(data=data)

    async def RunPlaybook(
        self, request: pb.RunPlaybookRequest, context: Context
    ) -> pb.RunPlaybookResponse:
        selection = await self._selection(context, request.view)
        check_text("side", request.side, MAX_SIDE_LENGTH)
        await self._check_playbook(selection.caller, request.playbook)
        lanes, documents = await asyncio.to_thread(
            playbook_runs.start, self._database, selection, request
        )
        for lane, count in lanes.items():
            wake = self._api.backends.transport.wake_workers
            await asyncio.to_thread(wake, lane, min(count, MAX_WAKEUPS_A_PASS))
        return pb.RunPlaybookResponse(queued=lanes.total(), skipped=documents - lanes.total())

    async def ListGridViews(
        self, request: pb.ListGridViewsRequest, context: Context
    ) -> pb.ListGridViewsResponse:
        caller = await self._api.admit(context, ROLE_REVIEW)
        saved = await asyncio.to_thread(views.listed, self._database, caller)
        return pb.ListGridViewsResponse(views=saved)

    async def SaveGridView(
        self, request: pb.SaveGridViewRequest, context: Context
    ) -> pb.SavedGridView:
        selection = await self._selection(context, request.view)
        await self._read(selection.rows)  # which refuses what could not be shown
        return await asyncio.to_thread(views.save, self._database, selection.caller, request)

    async def DeleteGridView(self, request: pb.DeleteGridViewRequest, context: Context) -> Empty:
        caller = await self._api.admit(context, ROLE_REVIEW)
        await asyncio.to_thread(views.delete, self._database, caller, request.name)
        return Empty()

    async def _selection(
        self, context: Context, view: pb.GridView, language: str = ""
    ) -> Selection:
        caller, say = await self._api.admit(context, ROLE_REVIEW), Wording(language)
        if language not in ("", *LANGUAGES):
            raise invalid("The language is zh or en.")
        selection = Selection(caller, view, say, await self._catalogue.columns(say))
        selection.check()
        return replace(selection, found=await searching.found_by(self._api.backends, caller, view))

    async def _read(self, work: Callable[[Connection], Result]) -> Result:
        def at_one_moment() -> Result:
            with self._database.snapshot() as connection:
                if not self._database.is_sqlite:
                    connection.exec_driver_sql(_BY_INDEX)
                return work(connection)

        return await asyncio.to_thread(at_one_moment)

    def _export(self, connection: Connection, selection: Selection, file: IO[bytes]) -> None:
        from pincite.reports.grid_workbook import write_grid

        reader = RowReader(connection, selection)

        def audited() -> Iterator[pb.GridRow]:
            for batch in reader.batches():
                self._note(selection.caller, [job for job, _ in batch], Action.DOWNLOADED)
                yield from (row for _, row in batch)

        write_grid(file, reader.columns, audited(), selection.say)

    def _note(self, caller: Caller, shown: Sequence[JobRow], action: Action) -> None:
        events = (
            audit_log.event(caller, job, action, {"what": "grid", "revision": job.revision})
            for job in shown
        )
        audit_log.note(self._database, *events)

    async def _check_playbook(self, caller: Caller, name: str) -> None:
        """Refuses an unknown name, on which every job would fail."""
        stored = await asyncio.to_thread(playbooks.listed, self._database, caller.tenant)
        if name in ("", *(each.name for each in stored)):
            return
        peers, request = self._api.peers, GetPlaybookChoicesRequest()
        choices = await peers.call(peers.authoring.GetPlaybookChoices, request, CALL_SECONDS)
        if name not in (each.name for each in choices.playbooks):
            known = ", ".join(each.name for each in (*stored, *choices.playbooks))
            raise PinciteError(Reason.NOT_FOUND, f"There is no such playbook. There are: {known}.")
