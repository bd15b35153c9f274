"""Validates a request for key dates, and answers it."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

from sqlalchemy import Connection, true

from pincite.errors import PinciteError, Reason
from pincite.runtime import page_tokens
from pincite.v1.dates_pb2 import (
    DateFilter,
    DownloadCalendarRequest,
    KeyDate,
    KeyDates,
    ListDatesRequest,
)
from pincite_gateway.dates import repository
from pincite_gateway.dates.calendars import YEARS
from pincite_gateway.dates.limits import KINDS
from pincite_gateway.dates.repository import WAITING, Position, Wanted
from pincite_gateway.dates.views import key_date_of
from pincite_gateway.parties.repository import identified, naming
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import jobs

PAGE_SIZE, LARGEST_PAGE = 50, 200
MOST_JOBS = 500
MOST_EVENTS = 20_000
_LAST_TIME_ZONE = timedelta(hours=-12)


def page_of(database: Database, caller: Caller, request: ListDatesRequest) -> KeyDates:
    size = page_tokens.page_size(request.page_size, PAGE_SIZE, LARGEST_PAGE)
    scope, token = request.filter.SerializeToString(deterministic=True), request.page_token
    after = page_tokens.decode(token, _position, scope) if token else None
    _check_language(request.language)
    with database.snapshot() as connection:
        wanted = _wanted(connection, caller, request.filter, after)
        found, has_more = repository.find(connection, caller, wanted, size)
    page = KeyDates(dates=[key_date_of(main, due, request.language) for _, main, due in found])
    if has_more and found:
        page.next_page_token = page_tokens.encode(" ".join(map(str, found[-1][0])), scope)
    return page


def events_of(
    database: Database, caller: Caller, request: DownloadCalendarRequest
) -> Iterator[tuple[KeyDate, str]]:
    """Yields every date that has a day, with its language."""
    _check_language(request.language)
    if request.filter.waiting:
        raise _invalid("A date that waits on an event has no place in a calendar.")
    filter = DateFilter(until=date(YEARS[-1], 12, 31).isoformat())
    filter.MergeFrom(request.filter)
    with database.snapshot() as connection:
        wanted = _wanted(connection, caller, filter, None)
        found, has_more = repository.find(connection, caller, wanted, MOST_EVENTS)
    if has_more:
        message = f"A calendar holds at most {MOST_EVENTS:,} dates. Ask for a shorter time."
        raise PinciteError(Reason.LIMIT_EXCEEDED, message)
    for _, main, due in found:
        yield key_date_of(main, due, request.language), request.language or main.stored.language


def _wanted(
    connection: Connection, caller: Caller, filter: DateFilter, after: Position | None
) -> Wanted:
    if set(filter.kinds) - set(KINDS):
        raise _invalid(f"The kinds are: {', '.join(KINDS)}.")
    if len(filter.job_ids) > MOST_JOBS:
        raise _invalid(f"Name at most {MOST_JOBS} jobs, or else a collection.")
    since, until = _day("since", filter.since), _day("until", filter.until)
    if filter.waiting and (since or until):
        raise _invalid("A date that waits on an event has no day to compare.")
    chosen = jobs.c.collection == filter.collection if filter.collection else true()
    if filter.job_ids:
        chosen &= jobs.c.id.in_(repository.main_contracts(connection, filter.job_ids))
    if filter.party_id:
        chosen &= naming(identified(connection, caller, filter.party_id))
    # A deadline must not roll forward while it is still that day for somebody.
    today = _day("today", filter.today) or (datetime.now(UTC) + _LAST_TIME_ZONE).date()
    first = Position(WAITING if filter.waiting else (since or date.min).toordinal(), "", "")
    last_day = until.toordinal() if until else WAITING - bool(since)
    return Wanted(chosen, today, list(filter.kinds) or KINDS, after or first, last_day)


def _day(name: str, text: str) -> date | None:
    try:
        if not text or (day := date.fromisoformat(text)).year in YEARS:
            return day if text else None
    except ValueError:
        pass
    raise _invalid(f"Write `{name}` as 2026-03-17, in a year from {YEARS[0]} to {YEARS[-1]}.")


def _check_language(language: str) -> None:
    if language not in ("", "zh", "en"):
        raise _invalid("The language is zh or en.")


def _position(text: str) -> Position:
    day, job_id, id = text.split()
    return Position(
        min(page_tokens.count(day), WAITING), bytes.fromhex(job_id).hex(), bytes.fromhex(id).hex()
    )


def _invalid(message: str) -> PinciteError:
    return PinciteError(Reason.INVALID_REQUEST, message)
