"""Pages that differ in a bare number or token, and the probe that tells whether they end.

Nothing on such a page tells a long book from a counter. But only a counter has a page 20,000 steps
on that leads further still.
"""

import re
from collections.abc import Iterable

from pincite_collector.series.shapes import DIGITS, gaps, is_below
from pincite_collector.urls import Url

STRIDES = frozenset({1, 7, 10, 20, 25, 30, 50, 100})
"""What counters count by: days, weeks, and the rows of a list."""
FAR_STEPS, FAR_FOLDERS = 20_000, 8
"""A chain that goes this far is as good as endless."""

_TOKEN = re.compile(r"/(?=[a-z-]*\d)(?:[\da-z]{12,}|[\da-f-]{36})(?=(?:\.\w+)?$)", re.IGNORECASE)


def chain_of(url: Url, page: Url) -> str:
    """What all pages of the chain share, if the link is a step in one."""
    apart = gaps(url.key, page.key)
    if len(apart) == 1 and apart[0] in STRIDES:
        return DIGITS.sub("#", url.key)
    return _folder_of_token(url, page)


def far_beyond(url: Url, page: Url) -> str:
    """A URL much further down the chain that leads from the page to this one."""
    if is_below(url, page):
        return url.origin + url.target.partition("?")[0].rstrip("/") + "/1" * FAR_FOLDERS
    numbers = iter(DIGITS.findall(page.target))

    def moved_on(number: re.Match[str]) -> str:
        stays = number[0] == next(numbers, None)
        return number[0] if stays else str(int(number[0]) + FAR_STEPS)

    return url.origin + DIGITS.sub(moved_on, url.target)


def goes_on(far: Url, links: Iterable[Url]) -> bool:
    """Whether the far page leads to others out there, and not only back to the real ones."""
    return any(
        0 < sum(gaps(url.key, far.key)) < FAR_STEPS / 10
        or is_below(url, far)
        or _folder_of_token(url, far)
        for url in links
        if url.key != far.key
    )


def _folder_of_token(url: Url, page: Url) -> str:
    folder, tokens = _TOKEN.subn("/", url.path)
    return url.host + folder if tokens and folder == _TOKEN.sub("/", page.path) else ""
