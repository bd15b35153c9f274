"""Counts periods on a calendar: months to the corresponding day, and working days."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from functools import cache

from pincite.values import Period, Unit, end_of

A_DAY = timedelta(days=1)
YEARS = range(1900, 2400)
"""A day outside these comes of a misreading, and is not given."""
MOST_WORKING_DAYS = 1500
_SATURDAY = 5
_NEW_YEAR_FROM = (12, 29)
"""The notice of the next year's holidays has moved days as early as this."""


@dataclass(frozen=True)
class Counted:
    day: date
    is_estimate: bool = False


@dataclass(frozen=True)
class _Year:
    holidays: frozenset[date]
    worked_weekends: frozenset[date]


@cache
def _chinese_year(year: int) -> _Year:
    import holidays  # slow to load, and most jobs count no working day

    known = holidays.country_holidays("CN", years=(year - 1, year, year + 1))
    worked = frozenset(day for day in known.weekend_workdays if day.year == year)
    return _Year(frozenset(known), worked)


def is_published(day: date) -> bool:
    """Whether the library has the State Council's notice for a day. Each names weekends to work."""
    years = (day.year, day.year + ((day.month, day.day) >= _NEW_YEAR_FROM))
    return all(_chinese_year(year).worked_weekends for year in years)


def is_working_day(day: date, *, in_china: bool) -> bool:
    if not in_china:
        return day.weekday() < _SATURDAY
    year = _chinese_year(day.year)
    return day not in year.holidays if day.weekday() < _SATURDAY else day in year.worked_weekends


def counted(
    start: date, length: Period, *, in_china: bool, first_day: bool = False
) -> Counted | None:
    """The last day of a period, which runs backwards if it is negative.

    With `first_day`, `start` is its first day and not the day before. None for hours, or for a
    part of a day or a month.
    """
    if start.year not in YEARS or not length.count or abs(length.days) > 366 * len(YEARS):
        return None
    if length.unit is Unit.WORKING_DAY:
        return _in_working_days(start - A_DAY * first_day, length, in_china)
    last = end_of(start, length)
    if last is None or last.year not in YEARS or length.days % 1:
        return None
    is_short_month = length.unit in (Unit.MONTH, Unit.YEAR) and last.day < start.day
    return Counted(last - A_DAY if first_day and not is_short_month else last)


def times(length: Period, count: int) -> Period:
    return replace(length, count=length.count * count)


def _in_working_days(day: date, length: Period, in_china: bool) -> Counted | None:
    if length.count % 1 or abs(length.count) > MOST_WORKING_DAYS:
        return None
    left, step, is_known = abs(int(length.count)), A_DAY if length.count > 0 else -A_DAY, in_china
    while left:
        day += step
        left -= is_working_day(day, in_china=in_china)
        is_known = is_known and is_published(day)
    return Counted(day, not is_known)
