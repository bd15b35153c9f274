"""Links that filter the list that they are on, in the query or in the path."""

import re
from collections.abc import Container

from pincite_collector.parameters import is_token
from pincite_collector.series.shapes import (
    DIGITS,
    MAY_NAME_CONTENT,
    NAMES_CONTENT,
    changed_names,
    gaps,
    is_below,
    section_of,
)
from pincite_collector.urls import Url

MAX_DEPTH = 6
"""Folders in a page's path, from which one more is taken for a filter and not for a section."""
MIN_SLOTS = 3
"""Of filters that are written as numbers, like /list/0-2-0.html."""

_LIST = re.compile(r"[,|+]")


def refines_query(url: Url, page: Url) -> bool:
    if url.path != page.path or not page.parameters:
        return False
    added = set(url.parameters) - set(page.parameters)
    content = NAMES_CONTENT if len(changed_names(url, page)) == 1 else MAY_NAME_CONTENT
    if any(content.fullmatch(name.lower()) for name, _ in added):
        return False
    numbers = [value for _, value in url.parameters if value.isdecimal()]
    if len(numbers) == 1 and gaps(url.key, page.key):  # one number makes no combinations
        return False
    return len(url.parameters) > 1 or any(_LIST.search(v) or is_token(v) for _, v in added)


def renews_token(url: Url, page: Url) -> bool:
    """Detects a visitor's id that changes from page to page, under a name that is on no list."""
    own = dict(page.parameters)
    return any(
        own.get(name, value) != value
        and is_token(value)
        and is_token(own[name])
        and not MAY_NAME_CONTENT.fullmatch(name.lower())
        for name, value in url.parameters
    )


def refines_path(url: Url, page: Url, known: Container[str]) -> bool:
    if url.extension or section_of(url) != section_of(page):
        return False
    folder, _, last = url.path.rpartition("/")
    if _LIST.search(last) and folder == page.path.rpartition("/")[0]:  # like /tags/red+wool
        return True
    too_deep = is_below(url, page) and page.path.count("/") >= MAX_DEPTH
    return too_deep or _combines_filters(url, known)


def changes_a_slot(url: Url, page: Url) -> bool:
    return len(DIGITS.findall(url.path)) >= MIN_SLOTS and len(gaps(url.path, page.path)) == 1


def has_empty_slot(page: Url) -> bool:
    return "0" in DIGITS.findall(page.path)


def _combines_filters(url: Url, known: Container[str]) -> bool:
    """Detects /shop/red/large where there is a /shop/large too. A filter may take two folders."""
    parts = url.key.partition("\n")[0].split("/")  # the host, the section, and what follows
    return any(
        "/".join(parts[:start] + parts[start + width :]) in known
        for width in (1, 2)
        for start in range(2, len(parts) - 2 * width + 1)
    )
