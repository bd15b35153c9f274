"""Stores each contract's date sheet, and finds key dates across contracts.

A date that stands alone is found by SQL. One that renewals, amendments or a newer calendar may have
moved is worked out again as it is asked for, since it depends on the day and on who may see what.
"""

import hashlib
import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, tuple_

from pincite.v1.analysis_pb2 import Analysis, Field
from pincite.v1.links_pb2 import RELATION_COPY, RELATION_RENEWAL
from pincite_gateway.dates.limits import key_dates as dates_of
from pincite_gateway.dates.sheets import Fact, Sheet, sheet_of
from pincite_gateway.dates.views import id_of
from pincite_gateway.dates.workings import Due
from pincite_gateway.links.families import AMENDING, MOST_LEVELS
from pincite_gateway.links.scope import has_tied, is_tied
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.dates import date_sheets, key_dates
from pincite_gateway.storage.tables.links import links

WAITING = date.max.toordinal()
MOST_REMEMBERED = 50_000
"""Contracts whose days are kept once they are worked out. No word of theirs is."""
_AT_ONCE = 500  # jobs in one query


class Position(NamedTuple):
    """A date's place in a listing."""

    day: int
    job_id: str
    id: str


class Member(NamedTuple):
    job_id: str
    digest: str
    relation: int = 0


Family = tuple[Member, ...]
"""A contract, and then its amendments in order."""

_remembered: dict[tuple[Family, date], list[tuple[Position, str]]] = {}


@dataclass(frozen=True)
class Wanted:
    jobs: ColumnElement[bool]
    today: date
    kinds: Sequence[str]
    after: Position
    last_day: int


def after_storing(connection: Connection, job: JobRow, analysis: Analysis) -> None:
    for table in (date_sheets, key_dates):
        connection.execute(table.delete().where(table.c.job_id == job.id))
    if analysis.type != "contract" and not (analysis.sides or analysis.deal_terms):
        return
    sheet = Sheet(job.id, sheet_of(analysis, job.sha256.encode() + (job.portion or b"")))
    found, content = (
        dates_of(sheet, (), date.min),
        sheet.stored.SerializeToString(deterministic=True),
    )
    lapses = (date.min if due.working.is_estimate else due.holds_until for due in found)
    owner = {"job_id": job.id, "tenant": job.tenant}
    row = {
        "content": content,
        "digest": hashlib.sha256(content).hexdigest()[:16],
        "holds_until": min(lapses, default=date.max).toordinal(),
    }
    connection.execute(date_sheets.insert(), owner | row)
    if rows := [{"id": at.id, "day": at.day, "kind": kind} for at, kind in _placed(sheet, found)]:
        connection.execute(key_dates.insert(), [owner | row for row in rows])


def find(
    connection: Connection, caller: Caller, wanted: Wanted, most: int
) -> tuple[list[tuple[Position, Sheet, Due]], bool]:
    """Returns the first dates in order, and whether more follow."""
    own = visible_to(caller) & wanted.jobs & ~is_tied(caller, (RELATION_COPY, *AMENDING))
    own &= (date_sheets.c.job_id == jobs.c.id) & (date_sheets.c.tenant == caller.tenant)
    may_move = (date_sheets.c.holds_until < wanted.today.toordinal()) | has_tied(AMENDING)
    place = (key_dates.c.day, key_dates.c.job_id, key_dates.c.id)
    fixed = (
        select(*place)
        .where(key_dates.c.tenant == caller.tenant, key_dates.c.job_id == jobs.c.id, own, ~may_move)
        .where(tuple_(*place) > tuple(wanted.after), key_dates.c.day <= wanted.last_day)
        .where(key_dates.c.kind.in_(wanted.kinds))
    )
    places = [Position(*row) for row in connection.execute(fixed.order_by(*place).limit(most + 1))]
    moving = connection.execute(select(jobs.c.id, date_sheets.c.digest).where(own, may_move)).all()
    families = _families(connection, caller, [Member(*row) for row in moving]) if moving else {}
    places += (
        at
        for at, kind in _worked_out(connection, families.values(), wanted.today)
        if at > wanted.after and at.day <= wanted.last_day and kind in wanted.kinds
    )
    first = heapq.nsmallest(most, places)
    shown = {families.get(at.job_id, (Member(at.job_id, ""),)) for at in first}
    dues = {
        (main.job_id, id_of(main, due)): (main, due)
        for _, (main, *amendments) in _loaded(connection, list(shown))
        for due in dates_of(main, amendments, wanted.today)
    }
    found = [(at, *dues[at.job_id, at.id]) for at in first if (at.job_id, at.id) in dues]
    return found, len(places) > most


def main_contracts(connection: Connection, job_ids: Iterable[str]) -> set[str]:
    """Returns these jobs, with the contracts that they amend or copy."""
    found = set(job_ids)
    for _ in range(MOST_LEVELS):
        tied = links.c.job_id.in_(found) & links.c.relation.in_((RELATION_COPY, *AMENDING))
        found |= set(filter(None, connection.scalars(select(links.c.main_id).where(tied))))
    return found


def _placed(main: Sheet, found: Iterable[Due]) -> list[tuple[Position, str]]:
    return [
        (
            Position((due.working.day or date.max).toordinal(), main.job_id, id_of(main, due)),
            due.kind,
        )
        for due in found
    ]


def _families(connection: Connection, caller: Caller, mains: Sequence[Member]) -> dict[str, Family]:
    amending = (
        select(links.c.main_id, jobs.c.id, date_sheets.c.digest, links.c.relation)
        .where(links.c.job_id == jobs.c.id, date_sheets.c.job_id == jobs.c.id)
        .where(visible_to(caller), links.c.relation.in_(AMENDING))
        .order_by(links.c.ordinal)
    )
    below: dict[str, list[Member]] = {}
    for main_id, *member in connection.execute(amending):
        below.setdefault(main_id, []).append(Member(*member))

    def family(member: Member, levels: int) -> Iterator[Member]:
        yield member
        for each in below.get(member.job_id, ()) if levels else ():
            yield from family(each, levels - 1)

    return {main.job_id: tuple(family(main, MOST_LEVELS)) for main in mains}


def _worked_out(
    connection: Connection, families: Iterable[Family], today: date
) -> Iterator[tuple[Position, str]]:
    new = []
    for family in families:
        if (known := _remembered.get((family, today))) is None:
            new.append(family)
        yield from known or ()
    for family, (main, *amendments) in _loaded(connection, new):
        if len(_remembered) >= MOST_REMEMBERED:
            _remembered.clear()
        _remembered[family, today] = known = _placed(main, dates_of(main, amendments, today))
        yield from known


def _loaded(
    connection: Connection, families: Sequence[Family]
) -> Iterator[tuple[Family, list[Sheet]]]:
    for start in range(0, len(families), _AT_ONCE):
        some = families[start : start + _AT_ONCE]
        ids = [member.job_id for family in some for member in family]
        query = select(date_sheets.c.job_id, date_sheets.c.content).where(
            date_sheets.c.job_id.in_(ids)
        )
        stored = {row.job_id: row.content for row in connection.execute(query)}
        for family in some:
            yield family, [_sheet(member, stored[member.job_id]) for member in family]


def _sheet(member: Member, content: bytes) -> Sheet:
    sheet = Sheet(member.job_id, Analysis.FromString(content))
    if member.relation == RELATION_RENEWAL:
        sheet.facts["renews"] = Fact(sheet, Field(value="yes"))
    return sheet
