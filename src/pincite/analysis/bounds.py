"""Reads a filter's limits, which people write as they would in a document."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pincite.analysis.deal_terms import TermCondition
from pincite.errors import PinciteError, Reason
from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.search_pb2 import Bounds
from pincite.values import Rate, Values

LONGEST_LIMIT = 100  # characters
COMPARISONS = {
    "over": operator.gt,
    "at_least": operator.ge,
    "under": operator.lt,
    "at_most": operator.le,
}
_SIGNS = {
    "=": operator.eq,
    ">": operator.gt,
    ">=": operator.ge,
    "<": operator.lt,
    "<=": operator.le,
}
_PERIOD = re.compile(
    r"[每按/]? ?[日天周月年](?:息|利率|化)?"
    r"|(?:per|a|each) [a-z]+|daily|weekly|monthly|annually|p\.a\."
)
_YEAR_OR_MONTH = re.compile(r"(?P<year>[12][0-9]{3})(?:年|[-/.年](?P<month>0?[1-9]|1[0-2])月?)?")


@dataclass(frozen=True)
class Limit:
    holds: Callable[[Any, Any], Any]
    """Compares a column with `value`."""
    value: float | str
    unit: str = ""
    """The currency or period that the column's value must have, if the limit names one."""


def amount_limits(bounds: Bounds, name: str) -> list[Limit]:
    limits = []
    for side, text in _given(bounds):
        size = text.removeprefix("-").strip()
        values, sign = Values(size), 1 if size == text else -1
        if values.money and _is_whole(money := values.money[0], size):
            limits.append(Limit(COMPARISONS[side], sign * float(money.value), money.currency))
        elif values.numbers and _is_whole(number := values.numbers[0], size):
            limits.append(Limit(COMPARISONS[side], sign * float(number.value)))
        else:
            raise _unreadable(name, text, "an amount, such as 1500000, 150万元 or $5,000")
    return limits


def rate_limits(bounds: Bounds, name: str) -> list[Limit]:
    limits = []
    for side, text in _given(bounds):
        rates = Values(text).rates
        if not (rates and _is_bare(rates[0], text)):
            raise _unreadable(name, text, "a rate with its sign, such as 10% or 万分之五")
        limits.append(Limit(COMPARISONS[side], float(rates[0].value), rates[0].per or ""))
    return limits


def date_limits(bounds: Bounds, name: str) -> list[Limit]:
    """Parses date limits. A year or month counts whole: "over 2025" starts in 2026."""
    limits = []
    for side, text in _given(bounds):
        dates = Values(text).dates
        if period := _YEAR_OR_MONTH.fullmatch(fold(text)):
            months = [f"{int(period['month']):02}"] if period["month"] else ["01", "12"]
            first, last = f"{period['year']}-{months[0]}-01", f"{period['year']}-{months[-1]}-31"
        elif dates and dates[0].value and _is_whole(dates[0], text):
            first = last = dates[0].value.isoformat()
        else:
            raise _unreadable(name, text, "a date, such as 2026-03-17, 2026-03 or 2026")
        limits.append(Limit(COMPARISONS[side], last if side in ("over", "at_most") else first))
    return limits


def deal_term_limits(condition: TermCondition) -> dict[str, list[Limit]]:
    """Reads a period or rate in its normal form, as a limit on the column that holds it."""
    values, holds = Values(condition.value), _SIGNS.get(condition.sign, operator.eq)
    if values.rates:
        return {"rate": [Limit(holds, float(values.rates[0].value), values.rates[0].per or "")]}
    if values.periods:
        return {"amount": [Limit(holds, float(values.periods[0].months))]}
    if holds is not operator.eq:
        raise _unreadable(condition.name, condition.value, "a period or a rate")
    return {}


def _given(bounds: Bounds) -> list[tuple[str, str]]:
    given = [(field.name, text.strip()) for field, text in bounds.ListFields()]
    if any(len(text) > LONGEST_LIMIT for _, text in given):
        message = f"A filter's limit may have at most {LONGEST_LIMIT} characters."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    return given


def _is_bare(rate: Rate, text: str) -> bool:
    """Whether a value stands alone or with its period. Words like 不超过 would change its sense."""
    rest = fold(text[: rate.start] + text[rate.end :]).strip()
    return not rest or bool(rate.per and _PERIOD.fullmatch(rest))


def _is_whole(value: Span, text: str) -> bool:
    return (value.start, value.end) == (0, len(text))


def _unreadable(name: str, text: str, wanted: str) -> PinciteError:
    return PinciteError(
        Reason.INVALID_REQUEST, f"The filter's {name} needs {wanted}, not {text!r}."
    )
