"""Series of pages that may never end: pagination, calendars, facets and chains.

A link is a step in one when it only varies the page that it is on. A series is followed until so
many of its pages in a row have brought nothing new. Its name is its kind, a space, and what all of
its pages share.
"""

import re
from collections.abc import Container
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
    """Pages that differ in a bare number or token, with no other sign of what they are."""


PATIENCE = {Series.PAGINATION: 5, Series.CALENDAR: 14, Series.FACETS: 20, Series.CHAIN: 30}
"""Pages in a row. A calendar's reaches the same month of another year."""
FAR_STEPS, FAR_FOLDERS = 20_000, 8
"""A chain that goes this far is as good as endless."""
PAGER_REACH = 10
"""How far ahead a pager's numbers go. A link to a page further on is an ordinary one."""
FACET_DEPTH = 6
"""Folders in a page's path, from which one more is taken for a filter and not for a section."""
MIN_SLOTS = 3
"""Of filters that are written as numbers, like /list/0-2-0.html."""
DAY_SECONDS = 86_400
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
_DAY = re.compile(r"([0-3]?\d)日?")
_UNIX_TIME = re.compile(r"(?<!\d)(1\d{9})(?:000)?(?!\d)")
_TOKEN_NAME = re.compile(r"/(?=[a-z-]*\d)(?:[\da-z]{12,}|[\da-f-]{36})(?=(?:\.\w+)?$)", re.I)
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


def kind_of(series: str) -> str:
    return series.partition(" ")[0]


def series_of(link: Link, page: Url, own: str, known: Container[str]) -> str:
    """The series that a link is a step in, if any. `own` is its page's, and `known` has keys."""
    url = link.url
    if (url.host, url.port) != (page.host, page.port):
        return ""
    if _is_calendar(link, page):
        later = _numbers(url) > _numbers(page)
        return f"{Series.CALENDAR} {_masked(url.key)} {'later' if later else 'earlier'}"
    turns_page = _is_pagination(link, page)
    if kind_of(own) == Series.FACETS and (turns_page or _changes_a_slot(url, page)):
        return own
    if turns_page:
        rest = [f"{n}={v}" for n, v in url.parameters if (n, v) in page.parameters]
        path = url.path if url.path == page.path else _without_last_number(url.path)
        return " ".join([Series.PAGINATION, url.host + path, *rest])
    if _is_day(link):
        return f"{Series.CALENDAR} {_masked(url.key)} days"
    if (url.path == page.path and _is_refinement(url, page)) or _renews_token(url, page):
        return f"{Series.FACETS} {url.host}{url.path}"
    return _series_by_path(url, page, known)


def far_beyond(url: Url, page: Url) -> str:
    """A URL much further down the chain that leads from the page to this one."""
    if _is_below(url, page):
        return url.origin + url.target.partition("?")[0].rstrip("/") + "/1" * FAR_FOLDERS
    numbers = iter(_DIGITS.findall(page.target))

    def moved_on(number: re.Match[str]) -> str:
        stays = number[0] == next(numbers, None)
        return number[0] if stays else str(int(number[0]) + FAR_STEPS)

    return url.origin + _DIGITS.sub(moved_on, url.target)


def is_bottomless(url: Url, series: str) -> bool:
    """Beyond where any site has content, however new its pages look."""
    folders = [name for name in url.path.split("/") if name and not name.isdigit()]
    if len(folders) - len(set(folders)) >= MAX_REPEATS and (
        max(map(folders.count, folders)) > MAX_REPEATS
    ):
        return True
    if kind_of(series) == Series.CALENDAR and (year := _YEAR.search(url.target)):
        return not FIRST_YEAR <= int(year[1]) <= date.today().year + YEARS_AHEAD
    return False


def _series_by_path(url: Url, page: Url, known: Container[str]) -> str:
    section = url.host + _masked(_section(url))
    too_deep = _is_below(url, page) and page.path.count("/") >= FACET_DEPTH
    inside = _section(url) == _section(page) and not url.extension
    if inside and (too_deep or _combines_filters(url, known)):
        # Folders with bare numbers may as well be a tree of sections.
        kind = Series.CHAIN if url.path.rpartition("/")[2].isdigit() else Series.FACETS
        return f"{kind} {section}"
    if "0" in _DIGITS.findall(page.path) and _changes_a_slot(url, page):  # 0 stands for "any"
        return f"{Series.FACETS} {section}"
    if _is_neighbour(url, page):
        return f"{Series.CHAIN} {_masked(url.key)}"
    folder, tokens = _TOKEN_NAME.subn("/", url.path)
    if tokens and folder == _TOKEN_NAME.sub("/", page.path):
        return f"{Series.CHAIN} {url.host}{folder}"
    return ""


def _is_calendar(link: Link, page: Url) -> bool:
    names_year = _YEAR.fullmatch(link.text) and _is_neighbour(link.url, page)
    if names_year or _CALENDAR_STEP.search(link.text) or _is_days_apart(link.url, page):
        return True
    here, there = _place(page), _place(link.url)
    turns_page = any(_PAGE_PARAMETER.fullmatch(name) for name in _changed(link.url, page))
    dated = _DATED.search(there) and _DATED.search(here)
    return bool(dated) and not turns_page and _is_all_date(link.url, page)


def _is_days_apart(url: Url, page: Url) -> bool:
    there = _UNIX_TIME.search(url.key)
    here = there and _masked(url.key) == _masked(page.key) and _UNIX_TIME.search(page.key)
    gap = int(there[1]) - int(here[1]) if there and here else 0
    return gap != 0 and gap % DAY_SECONDS == 0


def _is_day(link: Link) -> bool:
    """A cell in a month's grid: its text is a day, and its URL has the whole date."""
    day = _DAY.fullmatch(link.text)
    if not (day and (year := _YEAR.search(link.url.target))):
        return False
    numbers = _numbers(link.url)
    if len(year[0]) == len("YYYYMMDD"):
        return int(year[0][-2:]) == int(day[1])
    return len(numbers) > 2 and int(day[1]) in numbers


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


def _combines_filters(url: Url, known: Container[str]) -> bool:
    """Like /shop/red/large, if there is a /shop/large too. A filter may take two folders."""
    parts = url.key.partition("\n")[0].split("/")  # the host, the section, and what follows
    return any(
        "/".join(parts[:start] + parts[start + width :]) in known
        for width in (1, 2)
        for start in range(2, len(parts) - 2 * width + 1)
    )


def _changes_a_slot(url: Url, page: Url) -> bool:
    there, here = _DIGITS.findall(url.path), _DIGITS.findall(page.path)
    if len(there) < MIN_SLOTS or _DIGITS.sub("#", url.path) != _DIGITS.sub("#", page.path):
        return False
    return sum(one != other for one, other in zip(there, here, strict=False)) == 1


def _section(url: Url) -> str:
    return "/".join(url.path.split("/")[:2])


def _is_below(url: Url, page: Url) -> bool:
    return url.path.startswith(f"{page.path}/")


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
