"""Detects pagination links."""

import re

from pincite_collector.pages.links import PageLink
from pincite_collector.series.shapes import DIGITS, YEAR, changed_names, masked
from pincite_collector.urls import Url

REACH = 10
"""How far ahead a pager's numbers go. A link to a page further on is an ordinary one."""

_OFFSETS = {"offset", "start", "pn"}
PARAMETER = re.compile(r"(?:cur(?:rent)?_?)?page_?(?:d|no|num|number|index)?|pg|pn|offset|start")
_PATH = re.compile(r"(?:page|index|list)[/_-]?[\d_-]*\d(?:\.\w+)?$", re.IGNORECASE)
_NUMBER = re.compile(r"(?:page |第)?(\d+)页?", re.IGNORECASE)
_ONWARD = re.compile(
    r"\W*(?:next|older|more|load more|prev(?:ious)?|newer)(?: page| posts| entries)?\W*"
    r"|\W*(?:[上下后]一?[页頁]|加载更多)\W*|[<>«»‹›→←]+",
    re.IGNORECASE,
)


def turns_page(link: PageLink, page: Url) -> bool:
    url = link.url
    changed = changed_names(url, page)
    if url.path == page.path and changed and all(map(PARAMETER.fullmatch, changed)):
        own = dict(page.parameters)
        moved = (pair for pair in url.parameters if pair[0].lower() in changed)
        return all(_in_reach(name, value, own.get(name, "1")) for name, value in moved)
    if link.rel in ("next", "prev") or _ONWARD.fullmatch(link.text):
        return bool(masked(url.path) == masked(page.path) or _PATH.search(url.path))
    number = _NUMBER.fullmatch(link.text)
    if not number or YEAR.fullmatch(link.text):
        return False
    if url.path == page.path:
        return changed == {"p"}
    if number[0] != number[1] and url.path.count("/") < 3:  # /page/7 may be any site's page 7
        return False
    here = DIGITS.findall(page.path)[-1] if _PATH.search(page.path) else "1"
    return bool(_PATH.search(url.path)) and _in_reach("", number[1], here)


def list_of(url: Url, page: Url) -> str:
    """What all pages of the list share."""
    rest = [f"{name}={value}" for name, value in url.parameters if (name, value) in page.parameters]
    path = url.path if url.path == page.path else re.sub(r"\d+(?=\D*$)", "#", url.path)
    return " ".join([url.host + path, *rest])


def _in_reach(name: str, there: str, here: str) -> bool:
    if not (there.isdecimal() and here.isdecimal()):
        return False
    return name.lower() in _OFFSETS or int(there) <= int(here) + REACH
