"""Calendar dates and ranges of them. A date that cannot exist is kept, and marked so."""

import datetime
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pincite.text.spans import Found, Span, match_before
from pincite.values.numerals import CHINESE_DIGITS, ORDINAL, parse_chinese, parse_ordinal

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
# A raised "th" often comes out of a PDF as "t h".
_DAY = rf"(?P<day>[0-9]{{1,2}}|{ORDINAL})(?: ?(?:s ?t|n ?d|r ?d|t ?h))?"
_GAP = r"[\s_]{0,6}(?:-{3,40}\s{1,3})?"  # a typed underline may fall between two lines
_BEFORE_YEAR = rf"\.?{_GAP},?{_GAP}(?:of |in the year (?:of )?|-)?\Z"
_MONTH_FIRST = re.compile(rf"(?<![a-z]){_MONTH}\.?{_GAP}(?:the )?{_DAY}(?![0-9]){_BEFORE_YEAR}")
_DAY_FIRST = re.compile(
    rf"(?<![a-z0-9]){_DAY}(?: \([0-9]{{1,2}}[a-z]{{2}}\))?{_GAP}(?:day{_GAP})?(?:of{_GAP}|-)?"
    rf"{_MONTH}{_BEFORE_YEAR}"
)
_YEAR_LAST = re.compile(
    r"(?<![0-9./-])(?P<first>[0-9]{1,2})(?P<mark>[./-])(?P<second>[0-9]{1,2})(?P=mark)\Z"
)
_YEAR_FIRST = re.compile(
    r"(?P<mark>[./-]) ?(?P<month>[0-9]{1,2})(?P=mark) ?(?P<day>[0-9]{1,2})"
    r"(?![0-9]|[./-][0-9]{1,3}(?![0-9]))"
)
_YEAR = re.compile(r"[12](?<![0-9][12])(?:(?<=1)9|(?<=2)[01])[0-9]{2}(?![0-9])")
_ENGLISH_REACH = 72  # characters in "twenty-seventh (27th) day of September in the year "

_FILL = r"[ _【】\[\]]{0,8}"
_SMALL = rf"[0-9o](?: ?[0-9])?|[{CHINESE_DIGITS}十拾廿卅]{{1,4}}"
_MONTH_AND_DAY = rf"{_FILL}(?P<month>{_SMALL}|元){_FILL}月{_FILL}(?P<day>{_SMALL}){_FILL}[日号曰]"
_AFTER_YEAR = re.compile(f"年{_MONTH_AND_DAY}")
# OCR and typists both put a letter O in 二〇二六.
_CHINESE_YEAR = re.compile(rf"(?P<year>[12一二壹贰](?: ?[{CHINESE_DIGITS}0-9oοо◯]){{3}}){_FILL}\Z")
_UNTIL = (
    r"[ _】)]{0,4}(?:[0-9零]{1,2}[时点](?:[0-9]{1,2}分)?)?(?:\([^()]{1,14}\))?"
    r" ?(?:起|开始|始|生效)?[ ，,]{0,2}"
    r"(?:至|到|止于|截止到?|截至|有效期至|[—~-]{1,2}|(?:up )?to|until|through|till"
    r"|and (?:shall |will )?(?:end|expir|terminat|continu)(?:e|es|s|ing)?"
    r" (?:on|until|through))[ _【]{0,6}"
)
_RANGE_LINK = re.compile(_UNTIL)
_SAME_YEAR_END = re.compile(f"{_UNTIL}(?:[同当]年)?{_MONTH_AND_DAY}")
# A reference such as HT-2026-03-17 is no date, but 2026-03-01-2026-05-31 is two.
_ATTACHED = re.compile(r"(?:[a-z]|[0-9](?<![./-][0-9])(?<![./-][0-9]{2}))[/-]?\Z")
# After a label or alone in a cell, since 10/20/70 in a sentence is as likely a set of shares.
_SHORT_YEAR = re.compile(
    r"(?:(?:dated?|effective|as of|on):? |\n|\t|/s/[a-z. ]{3,40})(?P<date>(?P<first>[0-9]{1,2})"
    r"(?P<mark>[/-])(?P<second>[0-9]{1,2})(?P=mark)(?P<year>[0-9]{2}))(?![0-9/%-]|\.[0-9])"
)
# Only after a label, since an order's number looks the same.
_COMPACT = re.compile(
    r"(?:日期|时间|date):? ?(?P<date>(20[0-9]{2})(0[1-9]|1[0-2])([0-3][0-9]))(?![0-9a-z-])"
)
_HAS_SHORT_YEAR = re.compile(r"[/-][0-9]{1,2}[/-][0-9]")
_LAST_CENTURY_FROM = 69  # two-digit years, as POSIX reads them


@dataclass(frozen=True, slots=True)
class Date(Span):
    year: int
    month: int
    day: int
    # Nothing in the document says whether 01/02/2026 is in January or February.
    ambiguous: bool = False

    @property
    def value(self) -> datetime.date | None:
        """The date, or None if it is impossible or ambiguous."""
        if self.ambiguous or self.impossible:
            return None
        return datetime.date(self.year, self.month, self.day)

    @property
    def impossible(self) -> bool:
        try:
            datetime.date(self.year, self.month, self.day)
        except ValueError:
            return True
        return False

    def __str__(self) -> str:
        """The normal form, "2026-03-17", or both readings of an ambiguous date."""
        written = f"{self.year:04}-{self.month:02}-{self.day:02}"
        swapped = f"{self.year:04}-{self.day:02}-{self.month:02}"
        return f"{written} or {swapped}" if self.ambiguous else written


@dataclass(frozen=True, slots=True)
class DateRange(Span):
    first: Date
    last: Date


def read_dates(folded: str) -> list[Date]:
    dates = list(_chinese_dates(folded))
    month_first: list[Date] = []
    for year in _YEAR.finditer(folded):
        if date := _year_first(folded, year) or _english_date(folded, year):
            dates.append(date)
        elif match := match_before(_YEAR_LAST, folded, year.start(), reach=6):
            month_first += _month_first(match, match.start(), year.end(), int(year[0]))
    for match in _SHORT_YEAR.finditer(folded) if _HAS_SHORT_YEAR.search(folded) else ():
        century = 1900 if int(match["year"]) >= _LAST_CENTURY_FROM else 2000
        month_first += _month_first(match, *match.span("date"), century + int(match["year"]))
    for match in _COMPACT.finditer(folded):
        year_number, month, day = map(int, match.groups()[1:])
        dates.append(Date(*match.span("date"), year_number, month, day))
    return dates + _in_document_order(month_first)


def _month_first(match: re.Match[str], start: int, end: int, year: int) -> list[Date]:
    month, day = int(match["first"]), int(match["second"])
    return [Date(start, end, year, month, day)] if month and day and max(month, day) <= 31 else []


def _in_document_order(dates: list[Date]) -> list[Date]:
    """Resolves day and month from the document's unambiguous dates: 25/03/2026 decides for all."""
    orders = {date.month > 12 for date in dates if (date.month > 12) != (date.day > 12)}
    settled = []
    for date in dates:
        if date.month > 12 or (date.day <= 12 and orders == {True}):
            date = replace(date, month=date.day, day=date.month)
        elif date.day <= 12 and date.day != date.month and orders != {False}:
            date = replace(date, ambiguous=True)
        settled.append(date)
    return settled


def _year_first(folded: str, year: re.Match[str]) -> Date | None:
    match = _YEAR_FIRST.match(folded, year.end())
    if not match or match_before(_ATTACHED, folded, year.start(), reach=2):
        return None
    month, day = int(match["month"]), int(match["day"])
    if not (1 <= month <= 13 and 1 <= day <= 32):
        return None
    return Date(year.start(), match.end(), int(year[0]), month, day)


def _english_date(folded: str, year: re.Match[str]) -> Date | None:
    start = max(year.start() - _ENGLISH_REACH, 0)
    for pattern in (_MONTH_FIRST, _DAY_FIRST):
        if match := pattern.search(folded, start, year.start()):
            day = parse_ordinal(match["day"])
            month = _MONTHS.index(match["month"][:3]) + 1
            return Date(match.start(), year.end(), int(year[0]), month, day)
    return None


def _chinese_dates(folded: str) -> Iterator[Date]:
    for match in _AFTER_YEAR.finditer(folded):
        written = match_before(_CHINESE_YEAR, folded, match.start(), reach=16)
        if not written:
            continue
        year = int("".join(str(_small(digit)) for digit in written["year"].replace(" ", "")))
        yield Date(written.start(), match.end(), year, _small(match["month"]), _small(match["day"]))
        if end := _SAME_YEAR_END.match(folded, match.end()):
            yield Date(
                end.start("month"), end.end(), year, _small(end["month"]), _small(end["day"])
            )


def _small(text: str) -> int:
    text = re.sub("[oοо◯]", "0", text.replace(" ", "").replace("元", "1"))
    return int(text) if text.isascii() else int(parse_chinese(text) or 0)


def read_ranges(folded: str, dates: Found[Date]) -> Iterator[DateRange]:
    position = 0
    for first, last in pairwise(dates):
        between = folded[first.end : last.start].removesuffix("同年").removesuffix("当年")
        if first.start >= position and _RANGE_LINK.fullmatch(between):
            position = last.end
            yield DateRange(first.start, last.end, first, last)
