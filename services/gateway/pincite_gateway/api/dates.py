"""Serves key dates and parties, and takes the days of events."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from datetime import UTC, datetime
from functools import partial

from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import dates_pb2 as pb
from pincite.v1 import dates_pb2_grpc, parties_pb2, parties_pb2_grpc
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite.v1.piece_pb2 import Piece
from pincite_gateway.api.context import ApiContext, pieces
from pincite_gateway.api.routes import RestRoute
from pincite_gateway.dates import ical, requests
from pincite_gateway.parties import views
from pincite_gateway.reviews.events import dated_event
from pincite_gateway.reviews.recorder import DecisionRecorder, name_of
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs

DATE_ROUTES = [
    RestRoute("GET", "/v1/dates", "ListDates"),
    RestRoute("GET", "/v1/dates/calendar", "DownloadCalendar"),
    RestRoute("POST", "/v1/jobs/{id}/events", "SupplyEvent"),
]
PARTY_ROUTES = [
    RestRoute("GET", "/v1/parties", "ListParties"),
    RestRoute("GET", "/v1/parties/{id}", "GetParty"),
]
_AT_ONCE = 500  # audit entries in one transaction


class DateServicer(dates_pb2_grpc.DateServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api
        self._recorder = DecisionRecorder(api.backends)

    async def ListDates(self, request: pb.ListDatesRequest, context: Context) -> pb.KeyDates:
        return await asyncio.to_thread(self._page, await self._api.admit(context), request)

    async def DownloadCalendar(
        self, request: pb.DownloadCalendarRequest, context: Context
    ) -> AsyncIterator[Piece]:
        data = await asyncio.to_thread(self._calendar, await self._api.admit(context), request)
        for piece in pieces(data, ical.MEDIA_TYPE, ical.FILE_NAME):
            yield piece

    async def SupplyEvent(self, request: pb.SupplyEventRequest, context: Context) -> pb.KeyDates:
        caller, job = await self._api.job(request.id, context, ROLE_REVIEW)
        draft = partial(dated_event, name_of(caller), request)
        await self._recorder.record(caller, job.id, draft, chooses=True)
        own = pb.DateFilter(job_ids=[job.id])
        listing = pb.ListDatesRequest(filter=own, page_size=requests.LARGEST_PAGE)
        return await asyncio.to_thread(self._page, caller, listing)

    def _page(self, caller: Caller, request: pb.ListDatesRequest) -> pb.KeyDates:
        page = requests.page_of(self._api.database, caller, request)
        _note(self._api.database, caller, _quoted(page.dates), Action.VIEWED, "dates")
        return page

    def _calendar(self, caller: Caller, request: pb.DownloadCalendarRequest) -> bytes:
        events = list(requests.events_of(self._api.database, caller, request))
        data = ical.to_ical(events, datetime.now(UTC))
        shown = _quoted(each for each, _ in events)
        _note(self._api.database, caller, shown, Action.DOWNLOADED, "calendar")
        return data


class PartyServicer(parties_pb2_grpc.PartyServiceServicer):
    def __init__(self, api: ApiContext) -> None:
        self._api = api

    async def ListParties(
        self, request: parties_pb2.ListPartiesRequest, context: Context
    ) -> parties_pb2.Parties:
        caller = await self._api.admit(context)
        return await asyncio.to_thread(views.parties_of, self._api.database, caller, request)

    async def GetParty(
        self, request: parties_pb2.GetPartyRequest, context: Context
    ) -> parties_pb2.PartyPage:
        caller, database = await self._api.admit(context), self._api.database
        page = await asyncio.to_thread(views.page_of, database, caller, request)
        shown = {id for each in page.contracts for id in (each.job_id, each.amount_job_id)}
        await asyncio.to_thread(_note, database, caller, shown, Action.VIEWED, "party")
        return page


def _quoted(dates: Iterable[pb.KeyDate]) -> set[str]:
    return {id for each in dates for id in (each.job_id, *(quote.job_id for quote in each.quotes))}


def _note(database: Database, caller: Caller, job_ids: set[str], action: Action, what: str) -> None:
    ids = sorted(job_ids)
    for start in range(0, len(ids), _AT_ONCE):
        some = jobs.select().where(jobs.c.id.in_(ids[start : start + _AT_ONCE]))
        if rows := database.rows(some, JobRow):
            audit_log.note(
                database, *(audit_log.event(caller, job, action, {"what": what}) for job in rows)
            )
