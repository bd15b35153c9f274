"""Series of pages that may never end: pagination, calendars, facets and chains.

A link is a step in one when it only varies the page that it is on. A series is followed until so
many of its pages in a row have brought nothing new.
"""

import re
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

from pincite_collector.pages.links import Link
from pincite_collector.parameters import is_token
from pincite_collector.urls import Url


class Series(StrEnum):
    PAGINATION = "pagination"
    CALENDAR = "calendar"
    FACETS = "facets"
    CHAIN = "chain"
    """Pages that count up or down by one, with no other sign of what they are."""


PATIENCE = {Series.PAGINATION: 5, Series.CALENDAR: 14, Series.FACETS: 20, Series.CHAIN: 500}
"""Pages in a row. A calendar's reaches the same month of another year; a chain may be content."""
PAGER_REACH = 10
"""How far ahead a pager's numbers go. A link to a page further on is an ordinary one."""
FACET_DEPTH, NUMBERED_FACET_DEPTH = 2, 4
"""Folders in a page's path, from which one more is taken for a filter and not for a section."""
YEARS_AHEAD = 2
FIRST_YEAR = 1990
MAX_REPEATS = 2
"""Of one folder's name in a path. More is a relative link that resolves under itself."""

_DIGITS = re.compile(r"\d+")
_YEAR = re.compile(r"(?<!\d)(1[89]\d\d|2[01]\d\d)(?:[01]\d(?:[0-3]\d)?)?(?!\d)")
_MONTHS = r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_MONTH_NAME = re.compile(rf"\b(?:{_MONTHS})(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\b", re.I)
_DATED = re.compile(
    r"(?<!\d)(?:19|20)\d\d[/_-](?:0?[1-9]|1[0-2])(?:[/_-]\d\d?)?(?:\.\w+)?$"
    r"|\b(?:cal(?:endar)?|agenda|rili)\b|\n(?:year|month|week|day|date|ym|y)=\d"
    r"|=(?:19|20)\d\d-\d\d",
    re.IGNORECASE,
)
_CALENDAR_STEP = re.compile(
    r"\b(?:next|prev(?:ious)?|last) (?:day|week|month|year)|[上下]一?个?[月周年天]", re.I
)
_PAGE_PARAMETER = re.compile(
    r"(?:cur(?:rent)?_?)?page_?(?:d|no|num|number|index)?|pg|pn|offset|start"
)
_PAGE_PATH = re.compile(r"(?:page|index|list)[/_-]?[\d_-]*\d(?:\.\w+)?$", re.IGNORECASE)
_PAGE_NUMBER = re.compile(r"(?:page |第)?(\d+)页?", re.IGNORECASE)
_ONWARD = re.compile(
    r"\W*(?:next|older|more|load more|prev(?:ious)?|newer)(?: page| posts| entries)?\W*"
    r"|\W*(?:[上下后]一?[页頁]|加载更多)\W*|[<>«»‹›→←]+",
    re.IGNORECASE,
)
_NAMES_CONTENT = re.compile(
    r"(?:\w|uu|gu|article|news|doc|item|post|info|file|content|event)?_?id"
    r"|lang(?:uage)?|locale|hl|slug|title|name|article|doc|no"
)
"""A parameter that picks another thing to read, and not a view of the same things."""


@dataclass(frozen=True, slots=True)
class Step:
    series: Series
    name: str
    """The same for all pages of the series."""


def step_of(link: Link, page: Url) -> Step | None:
    url = link.url
    if (url.host, url.port) != (page.host, page.port):
        return None
    if _is_calendar(link, page):
        later = _numbers(url) > _numbers(page)
        return Step(Series.CALENDAR, f"{_masked(url.key)} {'later' if later else 'earlier'}")
    if _is_pagination(link, page):
        rest = [f"{n}={v}" for n, v in url.parameters if (n, v) in page.parameters]
        path = url.path if url.path == page.path else _without_last_number(url.path)
        return Step(Series.PAGINATION, " ".join([url.host + path, *rest]))
    if (url.path == page.path and _is_refinement(url, page)) or _renews_token(url, page):
        return Step(Series.FACETS, url.host + url.path)
    if _is_path_refinement(url, page):
        return Step(Series.FACETS, "/".join([url.host, *url.path.split("/")[1:2]]))
    if _is_neighbour(url, page):
        return Step(Series.CHAIN, _masked(url.key))
    return None


def is_bottomless(url: Url, step: Step | None) -> bool:
    """Beyond where any site has content, however new its pages look."""
    folders = [name for name in url.path.split("/") if name and not name.isdigit()]
    if len(folders) - len(set(folders)) >= MAX_REPEATS and (
        max(map(folders.count, folders)) > MAX_REPEATS
    ):
        return True
    if step and step.series == Series.CALENDAR and (year := _YEAR.search(url.target)):
        return not FIRST_YEAR <= int(year[1]) <= date.today().year + YEARS_AHEAD
    return False


def _is_calendar(link: Link, page: Url) -> bool:
    names_year = _YEAR.fullmatch(link.text) and _is_neighbour(link.url, page)
    if names_year or _CALENDAR_STEP.search(link.text):
        return True
    here, there = _place(page), _place(link.url)
    turns_page = any(_PAGE_PARAMETER.fullmatch(name) for name in _changed(link.url, page))
    dated = _DATED.search(there) and _DATED.search(here)
    return bool(dated) and not turns_page and _is_all_date(link.url, page)


def _is_all_date(url: Url, page: Url) -> bool:
    """Whether the two differ in nothing but numbers and months."""
    same_words = _masked(url.path).rstrip("#/_-") == _masked(page.path).rstrip("#/_-")
    return same_words and not any(map(_NAMES_CONTENT.fullmatch, _changed(url, page)))


def _is_pagination(link: Link, page: Url) -> bool:
    url = link.url
    changed = _changed(url, page)
    if url.path == page.path and changed and all(map(_PAGE_PARAMETER.fullmatch, changed)):
        return all(value.isdigit() for name, value in url.parameters if name.lower() in changed)
    if link.rel in ("next", "prev") or _ONWARD.fullmatch(link.text):
        numbered = _masked(url.path) == _masked(page.path) or _PAGE_PATH.search(url.path)
        return bool(numbered)
    number = _PAGE_NUMBER.fullmatch(link.text)
    if not number or _YEAR.fullmatch(link.text):
        return False
    if url.path == page.path:
        return changed == {"p"}
    if number[0] != number[1] and url.path.count("/") < 3:  # /page/7 may be any site's page 7
        return False
    here = _DIGITS.findall(page.path)[-1] if _PAGE_PATH.search(page.path) else "1"
    return bool(_PAGE_PATH.search(url.path)) and int(number[1]) <= int(here) + PAGER_REACH


def _is_refinement(url: Url, page: Url) -> bool:
    added = set(url.parameters) - set(page.parameters)
    if not page.parameters or any(_NAMES_CONTENT.fullmatch(name.lower()) for name, _ in added):
        return False
    listed = any("," in value or "|" in value or is_token(value) for _, value in added)
    return listed or len(url.parameters) > 1


def _is_path_refinement(url: Url, page: Url) -> bool:
    """Like /shop/red/large/cotton, from /shop/red/large."""
    below = url.path.removeprefix(f"{page.path}/")
    if below == url.path or "." in below or below.isdigit():
        return False
    return page.path.count("/") >= (NUMBERED_FACET_DEPTH if _DIGITS.search(below) else FACET_DEPTH)


def _renews_token(url: Url, page: Url) -> bool:
    """A visitor's id under a name that is on no list, and that changes from page to page."""
    own = dict(page.parameters)
    return any(
        own.get(name, value) != value
        and is_token(value)
        and is_token(own[name])
        and not _NAMES_CONTENT.fullmatch(name.lower())
        for name, value in url.parameters
    )


def _is_neighbour(url: Url, page: Url) -> bool:
    if _DIGITS.sub("#", url.key) != _DIGITS.sub("#", page.key):
        return False
    pairs = zip(_DIGITS.findall(url.key), _DIGITS.findall(page.key), strict=False)
    return sum(abs(int(one) - int(other)) for one, other in pairs) == 1


def _changed(url: Url, page: Url) -> set[str]:
    return {name.lower() for name, _ in set(url.parameters) ^ set(page.parameters)}


def _place(url: Url) -> str:
    return url.key[len(url.key.partition("/")[0]) :] if url.path else url.key


def _masked(text: str) -> str:
    return _MONTH_NAME.sub("#", _DIGITS.sub("#", text))


def _without_last_number(path: str) -> str:
    return re.sub(r"\d+(?=\D*$)", "#", path)


def _numbers(url: Url) -> list[int]:
    """With years first, since parameters are sorted by name and `month` comes before `year`."""
    numbers = _DIGITS.findall(_place(url))
    return [int(number) for number in sorted(numbers, key=lambda n: not _YEAR.fullmatch(n))]
