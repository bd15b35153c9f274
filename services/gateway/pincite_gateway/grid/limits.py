"""Reads the values and limits that people type into a column's filter."""

import operator
from contextlib import suppress

from pincite.analysis.bounds import COMPARISONS, Limit, amount_limits, date_limits, rate_limits
from pincite.text.folding import fold
from pincite.v1.grid_pb2 import GridColumn
from pincite.v1.search_pb2 import Bounds
from pincite.values.typed import read_typed
from pincite_gateway.abstracts.cells import RANKS
from pincite_gateway.abstracts.keys import measure_of
from pincite_gateway.jobs.validation import check_text, invalid

LONGEST_TEXT = 200
_MEASURED = ("amount", "number", "date", "percent", "period")


def normal_value(typed: str, column: GridColumn) -> str:
    """Returns a value as cells have it."""
    check_text("A filter's value", typed, LONGEST_TEXT)
    wanted = fold(typed).strip()
    for answer in column.answers:
        if wanted in (answer.value, fold(answer.label)):
            return answer.value
    if column.answers and column.name != "document.type":  # packs add types
        values = ", ".join(answer.value for answer in column.answers)
        raise invalid(f"{column.name} is one of: {values}.")
    if column.value_kind in _MEASURED:
        with suppress(ValueError):  # a date may lack its day, and a term may be in words
            return read_typed(typed, column.value_kind).text
    return typed.strip()


def limits_of(bounds: Bounds, column: GridColumn) -> list[Limit]:
    """Returns limits on the column's `number`."""
    kind, name = column.value_kind, column.name
    if kind in ("amount", "number"):
        return amount_limits(bounds, name)
    if kind == "percent":
        return rate_limits(bounds, name)
    if kind == "date":
        return [_on_days(limit) for limit in date_limits(bounds, name)]
    limits = []
    for side, typed in bounds.ListFields():
        if kind and kind not in (*RANKS, "period"):
            raise invalid(f"{name} has no order, so it takes no limits.")
        if measure := measure_of(normal_value(typed, column), kind):
            limits.append(Limit(COMPARISONS[side.name], measure.number))
        elif kind:
            raise invalid(f"{name} needs a length of time, such as 60 days, not {typed!r}.")
        else:  # no document has the column, so none meets this
            limits.append(Limit(operator.eq, 0))
    return limits


def _on_days(limit: Limit) -> Limit:
    """A date with no day is kept as day 0, which must count as in its month."""
    number = int(str(limit.value).replace("-", ""))
    if limit.holds in (operator.ge, operator.lt) and number % 100 == 1:
        number -= 101 if number % 10_000 == 101 else 1
    return Limit(limit.holds, number)
