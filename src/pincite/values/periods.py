"""Lengths of time."""

import calendar
import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from pincite.text.spans import Found, Span, match_before
from pincite.values.dates import Date
from pincite.values.numerals import Number


class Unit(StrEnum):
    HOUR = "hour"
    DAY = "day"
    WORKING_DAY = "working day"
    WEEK = "week"
    MONTH = "month"
    YEAR = "year"


_DAYS = {
    Unit.HOUR: Decimal(1) / 24,
    Unit.DAY: Decimal(1),
    Unit.WORKING_DAY: Decimal(7) / 5,
    Unit.WEEK: Decimal(7),
    Unit.MONTH: Decimal(30),
    Unit.YEAR: Decimal(365),
}
_HALF = Decimal("0.5")
_KIND = r"(?:(?:full|consecutive|successive|calendar|clear|contract|additional|further) ){0,2}"
_UNIT = re.compile(
    r"[ _】\]-]{0,8}(?P<and_half>个半)?(?:"
    r"(?P<WORKING_DAY>个? ?(?:银行|法定)?(?:工作[日天]|营业日|交易日)"
    r"|(?:business|working|banking|trading) days?\b)"
    rf"|(?P<HOUR>个?(?:工作)?小时|(?:business |working )?hours?\b)"
    rf"|(?P<DAY>个? ?(?:日历|自然|公历)[日天]|天|日(?![元圆期常])|{_KIND}days?\b)"
    rf"|(?P<YEAR>周年|个?(?:合同|租赁|自然)年度?|整?年(?![度级版底初末终]|[ _]{{1,12}}月)"
    rf"|{_KIND}years?\b)"
    rf"|(?P<WEEK>个?(?:星期|周(?![岁期转边]))|{_KIND}weeks?\b)"
    rf"|(?P<MONTH>(?:个|(?<=半)) ?(?:自然|日历)?月|月(?=[内以])|{_KIND}months?\b)"
    r"|(?P<QUARTER>个季度))(?P<half>(?<=年)半)?"
)
_HALF_ALONE = re.compile(r"半(?<![上下个年]半)(?:(?P<year>年)(?!度)|个?月)|half a year")
# 第三年, 每月5日 and 同一天 name a time and not a length.
_NAMES_A_TIME = re.compile(
    r"(?:[第同任某/]|[每当次本下上首]个?月的? ?|[0-9一二三四五六七八九十] ?月 ?)\Z"
)
_YEARS_AND_MONTHS = re.compile(r"[零又]?|,? (?:and )?")
# The payment term "net 30".
_NET = re.compile(r"(?<![a-z])net[ -]?\Z")
_NET_DAYS = frozenset((7, 10, 14, 15, 20, 21, 28, 30, 45, 60, 75, 90, 120))
_NOT_DAYS = re.compile(r" ?(?:%|per ?cent|k?g\b|lbs?\b|oz\b|ml\b|ton|acre|square)")
_LONGEST_YEARS = 200  # a greater number of 年 is a calendar year


@dataclass(frozen=True, slots=True)
class Period(Span):
    count: Decimal
    unit: Unit

    @property
    def days(self) -> Decimal:
        """The rough length in calendar days: a month is 30, and five working days are 7."""
        return self.count * _DAYS[self.unit]

    @property
    def months(self) -> Decimal:
        """The length in months: exact for months and years, and rough for the rest."""
        return self.count * 12 if self.unit is Unit.YEAR else self.days / _DAYS[Unit.MONTH]

    def __str__(self) -> str:
        """The normal form, "3 years"."""
        return f"{self.count.normalize():f} {self.unit}{'' if self.count == 1 else 's'}"


def end_of(first: datetime.date, length: Period) -> datetime.date | None:
    """The corresponding day at the end of a period. None if a calendar cannot tell."""
    if length.unit in (Unit.DAY, Unit.WEEK):
        days = first.toordinal() + int(length.days)
        return datetime.date.fromordinal(days) if days <= datetime.date.max.toordinal() else None
    if length.unit in (Unit.MONTH, Unit.YEAR) and length.months % 1 == 0:
        year, month = divmod(first.year * 12 + first.month - 1 + int(length.months), 12)
        if year <= datetime.MAXYEAR:
            day = min(first.day, calendar.monthrange(year, month + 1)[1])
            return datetime.date(year, month + 1, day)
    return None


def read_periods(folded: str, numbers: Iterable[Number], dates: Found[Date]) -> list[Period]:
    periods: list[Period] = []
    for number in numbers:
        period = _period(folded, number)
        if period is None or dates.at(number.start):
            continue
        if periods and _continues(folded, periods[-1], period):
            years = periods.pop()
            period = Period(years.start, period.end, years.months + period.count, Unit.MONTH)
        periods.append(period)
    return [*periods, *_halves(folded)]


def _period(folded: str, number: Number) -> Period | None:
    match = _UNIT.match(folded, number.end)
    if (
        not match
        and number.value in _NET_DAYS
        and match_before(_NET, folded, number.start, reach=6)
    ):
        is_bare = not _NOT_DAYS.match(folded, number.end)
        return Period(number.start, number.end, number.value, Unit.DAY) if is_bare else None
    if not match or match_before(_NAMES_A_TIME, folded, number.start, reach=5):
        return None
    count = number.value + (_HALF if match["half"] or match["and_half"] else 0)
    if match["QUARTER"]:
        return Period(number.start, match.end(), count * 3, Unit.MONTH)
    unit = next(unit for unit in Unit if match[unit.name])
    if unit is Unit.YEAR and count > _LONGEST_YEARS:
        return None
    return Period(number.start, match.end(), count, unit)


def _continues(folded: str, first: Period, second: Period) -> bool:
    """Whether a period continues the one before it, as in 一年零六个月."""
    units_fit = first.unit is Unit.YEAR and second.unit is Unit.MONTH and second.count < 12
    return units_fit and bool(_YEARS_AND_MONTHS.fullmatch(folded, first.end, second.start))


def _halves(folded: str) -> Iterator[Period]:
    for match in _HALF_ALONE.finditer(folded):
        if match["year"] or match[0].isascii():
            yield Period(*match.span(), Decimal(6), Unit.MONTH)
        else:
            yield Period(*match.span(), Decimal(15), Unit.DAY)
