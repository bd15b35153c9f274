"""Links that move through a calendar."""

import re
from datetime import date

from pincite_collector.pages.links import PageLink
from pincite_collector.series import pagers
from pincite_collector.series.shapes import (
    DIGITS,
    MAY_NAME_CONTENT,
    MONTH_NAME,
    YEAR,
    changed_names,
    gaps,
    masked,
)
from pincite_collector.urls import Url

FIRST_YEAR, YEARS_AHEAD = 1990, 2
DAY_SECONDS = 86_400

_DATED = re.compile(
    r"(?<!\d)(?:19|20)\d\d[/_-](?:0?[1-9]|1[0-2])(?:[/_-]\d\d?)?(?:\.\w+)?$"
    r"|\b(?:cal(?:endar)?|agenda|rili)\b|\n(?:year|month|week|day|date|ym|y)=\d"
    r"|=(?:19|20)\d\d-\d\d",
    re.IGNORECASE,
)
_STEP = re.compile(
    r"\b(?:next|prev(?:ious)?|last) (?:day|week|month|year)|[上下]一?个?[月周年天]", re.IGNORECASE
)
_MONTH = re.compile(rf"\d\d?月|{MONTH_NAME.pattern}", re.IGNORECASE)
_DAY = re.compile(r"([0-3]?\d)日?")
_UNIX_TIME = re.compile(r"(?<!\d)1\d{9}(?:000)?(?!\d)")


def changes_date(link: PageLink, page: Url) -> bool:
    url = link.url
    if _STEP.search(link.text):
        return True
    if YEAR.fullmatch(link.text) and gaps(url.key, page.key) == [1]:
        return True
    if _UNIX_TIME.search(url.key) and (apart := gaps(url.key, page.key)):
        return sum(apart) % DAY_SECONDS == 0
    if _DATED.search(_place(page)):
        dated = _DATED.search(_place(url)) or YEAR.fullmatch(url.path.rpartition("/")[2])
    else:
        dated = _MONTH.fullmatch(link.text) and YEAR.search(_place(page))
    return bool(dated) and _differ_only_in_date(url, page)


def is_day(link: PageLink) -> bool:
    """Detects a cell in a month's grid: its text is a day, and its URL has the whole date."""
    day = _DAY.fullmatch(link.text)
    if not (day and (year := YEAR.search(_place(link.url)))):
        return False
    if len(year[0]) == len("YYYYMMDD"):
        return int(year[0][-2:]) == int(day[1])
    numbers = _numbers(link.url)
    return len(numbers) > 2 and int(day[1]) in numbers


def direction(url: Url, page: Url) -> str:
    return "later" if _numbers(url) > _numbers(page) else "earlier"


def is_out_of_range(url: Url) -> bool:
    year = YEAR.search(_place(url))
    return year is not None and not FIRST_YEAR <= int(year[1]) <= date.today().year + YEARS_AHEAD


def undated(url: Url, page: Url) -> str:
    """Its key, less the date if it only repeats the page's: each day has an "Add an event"."""
    return masked(url.key) if set(_numbers(url)) <= set(_numbers(page)) else url.key


def _differ_only_in_date(url: Url, page: Url) -> bool:
    changed = changed_names(url, page)
    if any(MAY_NAME_CONTENT.fullmatch(n) or pagers.PARAMETER.fullmatch(n) for n in changed):
        return False
    return masked(url.path).rstrip("#/_-") == masked(page.path).rstrip("#/_-")


def _place(url: Url) -> str:
    """Its key without the host."""
    return url.path + "".join(url.key.partition("\n")[1:])


def _numbers(url: Url) -> list[int]:
    """The URL's numbers with years first, since sorted parameters put `month` before `year`."""
    numbers = DIGITS.findall(_place(url))
    return [int(number) for number in sorted(numbers, key=lambda n: not YEAR.fullmatch(n))]
