"""Which series a link is a step in. It is one when it only varies the page that it is on.

A series is named by its kind, a space, and what all of its pages share.
"""

from collections.abc import Container
from enum import StrEnum

from pincite_collector.pages.links import PageLink
from pincite_collector.series import calendars, chains, facets, pagers
from pincite_collector.series.shapes import masked, section_of
from pincite_collector.urls import Url

MAX_REPEATS = 2
"""Of one folder's name in a path. More is a relative link that resolves under itself."""


class Series(StrEnum):
    PAGINATION = "pagination"
    PARTS = "parts"
    """Pagination in the path, which is also how a long text is split."""
    CALENDAR = "calendar"
    FACETS = "facets"
    CHAIN = "chain"


PAGED = frozenset({Series.PAGINATION, Series.PARTS})


def kind_of(series: str) -> str:
    return series.partition(" ")[0]


def series_of(link: PageLink, page: Url, own: str, known: Container[str]) -> str:
    """A link's series, or empty. `own` is the page's series, and `known` has the keys met."""
    url = link.url
    if (url.host, url.port) != (page.host, page.port):
        return ""
    if kind_of(own) == Series.CHAIN and own == f"{Series.CHAIN} {chains.chain_of(url, page)}":
        return own  # even where its numbers pass for years
    if calendars.changes_date(link, page):
        return f"{Series.CALENDAR} {masked(url.key)} {calendars.direction(url, page)}"
    turns_page = pagers.turns_page(link, page)
    if kind_of(own) == Series.FACETS and (turns_page or facets.changes_a_slot(url, page)):
        return own
    if turns_page:
        kind = Series.PAGINATION if url.path == page.path else Series.PARTS
        return f"{kind} {pagers.list_of(url, page)}"
    if calendars.is_day(link):
        return f"{Series.CALENDAR} {masked(url.key)} days"
    return _unmarked_series(url, page, known)


def is_bottomless(url: Url, series: str) -> bool:
    """Whether a series has gone beyond where any site has content, however new its pages look."""
    folders = [name for name in url.path.split("/") if name and not name.isdigit()]
    if max(map(folders.count, folders), default=0) > MAX_REPEATS:
        return True
    return kind_of(series) == Series.CALENDAR and calendars.is_out_of_range(url)


def _unmarked_series(url: Url, page: Url, known: Container[str]) -> str:
    if facets.refines_query(url, page) or facets.renews_token(url, page):
        return f"{Series.FACETS} {url.host}{url.path}"
    if facets.refines_path(url, page, known):
        # Folders with bare numbers may as well be a tree of sections.
        kind = Series.CHAIN if url.path.rpartition("/")[2].isdigit() else Series.FACETS
        return f"{kind} {url.host}{masked(section_of(url))}"
    if facets.changes_a_slot(url, page) and facets.has_empty_slot(page):
        return f"{Series.FACETS} {url.host}{masked(section_of(url))}"
    chain = chains.chain_of(url, page)
    return chain and f"{Series.CHAIN} {chain}"
