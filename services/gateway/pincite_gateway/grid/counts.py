"""Counts a view's documents, and those that have each value of a column."""

import math

from sqlalchemy import ColumnElement, Connection, func, select

from pincite.analysis.jobs import State
from pincite.reports.grid import state_in_words
from pincite.v1.grid_pb2 import GridCounts
from pincite_gateway.abstracts.keys import Measure, measure_of
from pincite_gateway.grid.selection import Selection
from pincite_gateway.storage.tables import jobs

MOST_VALUES = 200


def counts_of(connection: Connection, selection: Selection, name: str) -> GridCounts:
    wanted, count = selection.rows(connection), func.count()
    is_waiting = jobs.c.ended_at.is_(None) | jobs.c.abstract_at.is_not(None)
    totals = select(count, count.filter(is_waiting), count.filter(jobs.c.state == State.FAILED))
    counts = GridCounts()
    counts.documents, counts.waiting, counts.failed = connection.execute(totals.where(wanted)).one()
    if name:
        _add_values(counts, connection, selection, wanted, name)
    return counts


def _size(measure: Measure | None) -> float:
    return measure.size if measure else math.inf


def _add_values(
    counts: GridCounts,
    connection: Connection,
    selection: Selection,
    wanted: ColumnElement[bool],
    name: str,
) -> None:
    column, count, say = selection.column(connection, name), func.count(), selection.say
    keys, own = selection.keys_of(name)
    by_value = select(keys.c.value, count).select_from(jobs.join(keys, own))
    by_value = by_value.where(wanted, keys.c.value != "").group_by(keys.c.value)
    by_value = by_value.order_by(count.desc(), keys.c.value).limit(MOST_VALUES + 1)
    found = connection.execute(by_value).all()
    answers = {answer.value: answer.label for answer in column.answers}
    sizes = {row.value: measure_of(row.value, column.value_kind) for row in found[:MOST_VALUES]}
    for value, documents in sorted(found[:MOST_VALUES], key=lambda row: _size(sizes[row.value])):
        text = answers.get(value) or say.value(value)
        counts.values.add(value=value, text=text, documents=documents)
    counts.has_more = len(found) > MOST_VALUES
    state = func.coalesce(keys.c.state, selection.blank_state(column)).label("state")
    empty = select(state).select_from(jobs.outerjoin(keys, own))
    states = empty.where(wanted, func.coalesce(keys.c.value, "") == "").subquery()
    by_state = select(states.c.state, count).group_by(states.c.state).order_by(states.c.state)
    for number, documents in connection.execute(by_state):
        text = state_in_words(number, name, say)
        counts.values.add(state=number, text=text, documents=documents)
