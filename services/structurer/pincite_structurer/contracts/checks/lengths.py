"""Lengths of time, whether a contract states them or gives two dates."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from pincite.statements import Fragment
from pincite.text.spans import Span
from pincite.values import Date
from pincite_structurer.contracts.checks.context import CheckContext

A_DAY = 0.04
"""In months. Dates, and months of 30 days, may differ from whole months by this much."""

_END_REACH = 80  # characters from a labelled start date to its end date
_LABEL_REACH = 24  # characters


@dataclass(frozen=True, slots=True)
class Length(Span):
    months: float


def lengths_in(words: Fragment) -> list[Length]:
    """Its periods and its ranges of dates, in order."""
    periods = [Length(p.start, p.end, float(p.months)) for p in words.periods]
    date_ranges = words.source.values.date_ranges.within(words.start, words.end)
    ranges = filter(None, (between(each.first, each.last) for each in date_ranges))
    return sorted([*periods, *ranges], key=lambda length: length.start)


def labelled_ranges(contract: CheckContext) -> Iterator[tuple[Date, Date]]:
    """A start and an end that each have a label of their own: 开工日期…，竣工日期…."""
    for first, last in pairwise(contract.prose.values.dates):
        is_near = last.start - first.end <= _END_REACH
        if (
            is_near
            and _is_labelled(contract, first, "start")
            and _is_labelled(contract, last, "end")
        ):
            yield first, last


def _is_labelled(contract: CheckContext, date: Date, side: str) -> bool:
    near = contract.prose.around(date, _LABEL_REACH, _LABEL_REACH)
    return near.before(date).says(f"dates.{side}") or near.after(date).opens_with(f"dates.{side}s")


def term_length(contract: CheckContext) -> Length | None:
    term = contract.facts.term
    if term and term.period:
        return Length(term.period.start, term.period.end, float(term.period.months))
    if term and term.first and term.last:
        return between(term.first, term.last)
    return next((between(*dates) for dates in labelled_ranges(contract)), None)


def between(first: Date, last: Date) -> Length | None:
    """The length of a range, with both its days. Whole months come out whole."""
    if not (first.value and last.value) or last.value < first.value:
        return None
    # 1 March to 1 March is a year as much as 1 March to 28 February is.
    stop = last.value if last.day == first.day else last.value + datetime.timedelta(days=1)
    months = (stop.year - first.year) * 12 + stop.month - first.month + (stop.day - first.day) / 31
    return Length(min(first.start, last.start), max(first.end, last.end), months)
