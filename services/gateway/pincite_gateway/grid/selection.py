"""Turns a view into SQL: which jobs it has, and in which order."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    FromClause,
    LargeBinary,
    and_,
    case,
    exists,
    func,
    literal,
    or_,
    select,
    true,
)

from pincite.errors import PinciteError, Reason
from pincite.messages.wording import Wording
from pincite.v1.cells_pb2 import CELL_STATE_NOT_ASKED, CELL_STATE_UNREAD
from pincite.v1.grid_pb2 import GridColumn, GridCondition, GridView
from pincite_gateway.grid import amended, columns
from pincite_gateway.grid.limits import LONGEST_TEXT, limits_of, normal_value
from pincite_gateway.jobs.validation import FILING_LENGTHS, check_text, invalid
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.abstracts import abstracts, cell_keys

MAX_COLUMNS, MAX_CONDITIONS, MAX_VALUES, MAX_JOBS = 100, 20, 250, 1000
FILE = "file"


@dataclass(frozen=True)
class Selection:
    caller: Caller
    view: GridView
    say: Wording
    known: columns.Columns
    found: Sequence[str] | None = None
    """The jobs that the view's search found, if it has one."""

    @property
    def names(self) -> Sequence[str]:
        return list(dict.fromkeys(self.view.columns)) or columns.DEFAULT_COLUMNS

    def check(self) -> None:
        view = self.view
        for name in ("collection", "batch"):
            check_text(name, getattr(view, name), FILING_LENGTHS[name])
        too_many = len(view.columns) > MAX_COLUMNS or len(view.conditions) > MAX_CONDITIONS
        if too_many or any(len(c.values) + len(c.states) > MAX_VALUES for c in view.conditions):
            limits = f"{MAX_COLUMNS} columns and {MAX_CONDITIONS} conditions of {MAX_VALUES} values"
            raise invalid(f"A view has at most {limits}.")
        if len(view.job_ids) > MAX_JOBS or not all(map(str.isalnum, view.job_ids)):
            raise invalid(f"A view names at most {MAX_JOBS:,} jobs, each by its id.")
        sorted_by = [view.sort] if view.sort not in ("", FILE) else []
        for name in (*view.columns, *(each.column for each in view.conditions), *sorted_by):
            columns.check_name(name, self.known)

    def filed(self, table: FromClause = jobs) -> ColumnElement[bool]:
        """Selects the caller's jobs in the view's collection and batch."""
        wanted = visible_to(self.caller, table)
        for name in ("collection", "batch"):
            if value := getattr(self.view, name):
                wanted &= table.c[name] == value
        return wanted

    def documents(self, connection: Connection) -> ColumnElement[bool]:
        """Selects the view's jobs, whatever their cells."""
        wanted, is_named = self.filed(), self.view.collection or self.view.batch
        if is_named and not connection.scalar(select(jobs.c.id).where(wanted).limit(1)):
            raise PinciteError(Reason.NOT_FOUND, "No job is filed under that name.")
        if self.view.job_ids:
            wanted &= jobs.c.id.in_(list(self.view.job_ids))
        if self.view.as_amended:
            wanted &= ~amended.is_secondary(self.filed)
        return wanted if self.found is None else wanted & jobs.c.id.in_(self.found)

    def rows(self, connection: Connection) -> ColumnElement[bool]:
        """Selects the view's jobs that meet its conditions."""
        met = (self._meets(c, self.column(connection, c.column)) for c in self.view.conditions)
        return and_(self.documents(connection), *met)

    def column(self, connection: Connection, name: str) -> GridColumn:
        return columns.described(connection, self.filed(), name, self.known, self.say)

    def keys_of(self, name: str) -> tuple[FromClause, ColumnElement[bool]]:
        """Returns an alias of `cell_keys`, and the condition that joins a job's cell in it."""
        keys = cell_keys.alias()
        if not (setting := self.view.as_amended and amended.setting_column(name)):
            return keys, (keys.c.job_id == jobs.c.id) & (keys.c.name == name)
        source = amended.setting_job(self.caller, setting)
        column = name if setting == name else case((source.is_(None), name), else_=setting)
        return keys, (keys.c.job_id == func.coalesce(source, jobs.c.id)) & (keys.c.name == column)

    def blank_state(self, column: GridColumn) -> ColumnElement[int]:
        """The state of a job's cell where its abstract has none."""
        state = abstracts.c.blank if takes_blank(column) else literal(CELL_STATE_NOT_ASKED)
        own = select(state).where(abstracts.c.job_id == jobs.c.id).correlate(jobs)
        return func.coalesce(own.scalar_subquery(), CELL_STATE_UNREAD)

    def order(self) -> tuple[list[ColumnElement[Any]], bool]:
        """Returns the keys to order by, and whether they descend."""
        view = self.view
        ties: list[ColumnElement[Any]] = [jobs.c.created_at, jobs.c.id]
        if not view.sort:
            return ties, True
        if view.sort == FILE:
            return [jobs.c.file_name, *ties], view.descending
        keys, own = self.keys_of(view.sort)
        last = literal(b"" if view.descending else b"\xff", LargeBinary)
        # Unlike a join, a subquery is always answered by the primary key.
        key = select(keys.c.sort_key).where(own, keys.c.place == 0).correlate(jobs)
        return [func.coalesce(key.scalar_subquery(), last), *ties], view.descending

    def _meets(self, condition: GridCondition, column: GridColumn) -> ColumnElement[bool]:
        keys, own = self.keys_of(column.name)
        choices: list[ColumnElement[bool]] = []
        if condition.values:
            choices.append(keys.c.value.in_([normal_value(v, column) for v in condition.values]))
        if condition.states:
            choices.append(keys.c.state.in_(list(condition.states)))
        parts = [or_(*choices)] if choices else []
        if condition.HasField("reviewed"):
            parts.append(keys.c.reviewed == condition.reviewed)
        limits = limits_of(condition.bounds, column)
        for limit in limits:
            parts.append(limit.holds(keys.c.number, limit.value))
            parts.append(keys.c.unit == str(limit.unit) if limit.unit else true())
        if words := condition.contains.strip():
            check_text("A filter's words", words, LONGEST_TEXT)
            parts.append(keys.c.value.icontains(words, autoescape=True))
        cell = exists().select_from(keys).where(own).correlate(jobs)
        stored = cell.where(*parts)
        if limits or words or condition.reviewed or (condition.values and not condition.states):
            return stored
        states = list(condition.states)
        is_blank = self.blank_state(column).in_(states) if states else true()
        return or_(stored, ~cell & is_blank)


def takes_blank(column: GridColumn) -> bool:
    """Whether a document with no such cell was searched for it all the same."""
    return columns.group_of(column.name) in ("fact", "finding") and bool(column.value_kind)
