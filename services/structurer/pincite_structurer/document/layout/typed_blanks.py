"""Puts a value that is printed over a blank of underscores, dots or dashes in the blank's place."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from pincite.v1.document_pb2 import NOISE_KIND_FILLER
from pincite_structurer.document.layout.marks import WIDE
from pincite_structurer.document.layout.pages import LayoutPage, NoiseRuns
from pincite_structurer.document.layout.runs import TextRun

# Ems from the middle of the blank's line. The lines above and below are a whole em away or more.
OVER = (-0.8, 0.5)
ON_BLANK = 0.5  # of a value's width, since a long value overruns its blank
APART = 0.15  # ems between two parts of a value that stand for a space

_BLANK = re.compile(r"[_＿](?: ?[_＿])+|[.…]{4,}|…{2,}|\.(?: \.){3,}|-{4,}|[—－]{3,}")


def with_typed_values(page: LayoutPage) -> LayoutPage:
    """The page with its blanks filled. Their underscores and dots become noise."""
    runs, noise = page.runs, list(page.noise)
    hosts = [run for run in runs if run.edges and _BLANK.search(run.text)]
    if not hosts:
        return page
    values = [run for run in runs if run.edges and not run.faint and not _BLANK.search(run.text)]
    values.sort(key=attrgetter("y"))
    middles = [run.y for run in values]
    filled: dict[TextRun, TextRun] = {}
    taken: set[TextRun] = set()
    for host in hosts:
        first, last = (bisect_left(middles, host.y + ems * host.size) for ems in OVER)
        near = sorted(values[first:last], key=attrgetter("x0"))
        for blank in reversed(list(_BLANK.finditer(host.text))):
            left, right = host.edges[2 * blank.start()], host.edges[2 * blank.end() - 1]
            if typed := [run for run in near if run not in taken and _lies_on(run, left, right)]:
                taken.update(typed)
                noise.append(NoiseRuns(NOISE_KIND_FILLER, [host.part(*blank.span())]))
                filled[host] = _filled(filled.get(host, host), *blank.span(), typed)
    kept = [filled.get(run, run) for run in runs if run not in taken]
    return replace(page, runs=kept, noise=noise)


def _lies_on(value: TextRun, left: float, right: float) -> bool:
    return min(value.x1, right) - max(value.x0, left) > ON_BLANK * (value.x1 - value.x0)


def _filled(host: TextRun, start: int, end: int, typed: Sequence[TextRun]) -> TextRun:
    host = host.spliced(start, end)
    for index, value in enumerate(typed):
        if index:
            is_spaced = value.x0 - typed[index - 1].x1 >= APART * value.size
        else:
            before = host.text[start - 1 : start]
            is_spaced = before == ":" or _are_words(before, value.text[0])
        if is_spaced:
            host, start = host.spaced(start), start + 1
        host, start = host.spliced(start, start, value), start + len(value.text)
    is_spaced = _are_words(host.text[start - 1], host.text[start : start + 1])
    return host.spaced(start) if is_spaced else host


def _are_words(before: str, after: str) -> bool:
    return before.isalnum() and after.isalnum() and not WIDE.search(before + after)
