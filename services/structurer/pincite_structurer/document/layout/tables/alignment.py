"""Finds the columns of a table from how its text lines up."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import CURRENCY_SIGNS
from pincite_structurer.document.layout.rows import TextRow, row_of
from pincite_structurer.document.layout.rulings import Ruling
from pincite_structurer.document.layout.runs import TextRun
from pincite_structurer.document.layout.tables.values import is_value

TIGHT_GAP = 0.38  # ems: wider than a proportional font's space
SAME_WIDTH = 0.03  # ems
FAR_MORE = 2  # times as many lines
SPREAD = 2.2  # ems between the two characters of a word
TOUCH = 1.0  # points by which two things may overlap and still stand apart


class XRange(NamedTuple):
    """The width that a column's text takes up."""

    x0: float
    x1: float


def columns_of(lines: Sequence[Sequence[TextRow]]) -> list[XRange]:
    """The columns that the lines' phrases stand in. The fullest lines take precedence."""
    extents: list[XRange] = []
    for phrases in sorted(lines, key=len, reverse=True):
        reached = [overlapped(extents, phrase) for phrase in phrases]
        fresh = []
        for phrase, columns in zip(phrases, reached, strict=True):
            if not columns:
                fresh.append(XRange(phrase.x0, phrase.x1))
            elif len(columns) == 1 and reached.count(columns) == 1:
                extent = extents[columns[0]]
                extents[columns[0]] = XRange(min(extent.x0, phrase.x0), max(extent.x1, phrase.x1))
        extents = _disjoint([*extents, *fresh])
    return _without_false_gaps(extents, lines)


def overlapped(extents: Sequence[XRange], phrase: TextRow | TextRun | XRange) -> range:
    """The columns that a phrase reaches into."""
    first = bisect_right(extents, phrase.x0 + TOUCH, key=lambda extent: extent.x1)
    last = bisect_left(extents, phrase.x1 - TOUCH, key=lambda extent: extent.x0)
    return range(first, max(first, last))


def place(extents: Sequence[XRange], phrase: TextRow) -> range:
    """The columns that a phrase reaches into, or else the nearest one."""
    if columns := overlapped(extents, phrase):
        return columns
    nearest = _nearest(extents, phrase)
    return range(nearest, nearest + 1)


def under_ruling(ruling: Ruling, extents: Sequence[XRange]) -> range:
    """The columns whose middles a ruling runs over."""
    first = bisect_left(extents, ruling.start, key=lambda extent: (extent.x0 + extent.x1) / 2)
    return range(
        first, bisect_right(extents, ruling.end, key=lambda extent: (extent.x0 + extent.x1) / 2)
    )


def pulled_apart(phrase: TextRow, extents: Sequence[XRange]) -> list[TextRow]:
    """A phrase that covers several columns, cut where it is really their tightly set cells."""
    if len(overlapped(extents, phrase)) < 2:
        return [phrase]
    words = [word for run in phrase.runs for word in run.words()]
    walls = [
        index
        for index, (before, word) in enumerate(pairwise(words), 1)
        if _nearest(extents, before) != _nearest(extents, word)
    ]
    values = [is_value(word.text) for word in words]
    cuts = {i for i in walls if all(values[i - 1 : i + 1]) or _is_gap(words[i - 1], words[i])}
    starts = {i: extents[_nearest(extents, words[i])].x0 for i in walls if values[i]}
    cuts.update(i for i, x in starts.items() if abs(words[i].x0 - x) < SAME_WIDTH * phrase.size)
    if cuts:  # it is a line of cells, so a number is not likely to go on with words
        cuts.update(index for index in walls if any(values[index - 1 : index + 1]))
    bounds = [0, *sorted(cuts), len(words)]
    return [row_of(words[start:end]) for start, end in pairwise(bounds)] if cuts else [phrase]


def mended(phrases: Sequence[TextRow]) -> list[TextRow]:
    """The phrases, with the parts of one cell that are set apart put together again."""
    whole: list[TextRow] = []
    for phrase in phrases:
        if whole and _is_one_cell(whole[-1], phrase):
            whole[-1] = row_of([*whole[-1].runs, *phrase.runs])
        else:
            whole.append(phrase)
    return whole


def _is_one_cell(before: TextRow, after: TextRow) -> bool:
    """Whether two phrases are one cell, as a "$" and its amount or a spread "数 量" are."""
    if before.text in CURRENCY_SIGNS:
        return is_value(after.text)
    are_characters = all(
        len(one.text) == 1 and HAN_CHARACTER.match(one.text) for one in (before, after)
    )
    return after.text in (")", ")%") or (
        are_characters and after.x0 - before.x1 < SPREAD * after.size
    )


def _nearest(extents: Sequence[XRange], element: TextRow | TextRun) -> int:
    """The column that something overlaps most, or misses least."""
    reached = overlapped(extents, element)
    near = range(max(reached.start - 1, 0), min(reached.stop + 1, len(extents)))
    return max(near, key=lambda i: min(extents[i].x1, element.x1) - max(extents[i].x0, element.x0))


def _is_gap(before: TextRun, word: TextRun) -> bool:
    """Whether more than a space parts two words. A typewriter's is as wide as any letter."""
    gap = word.x0 - before.x1
    letters = ((each.x1 - each.x0) / len(each.text) for each in (before, word))
    is_typed = all(abs(gap - letter) <= SAME_WIDTH * word.size for letter in letters)
    return gap >= TIGHT_GAP * word.size and not is_typed


def _disjoint(extents: Sequence[XRange]) -> list[XRange]:
    merged: list[XRange] = []
    for extent in sorted(extents):
        if merged and extent.x0 < merged[-1].x1 - TOUCH:
            merged[-1] = XRange(merged[-1].x0, max(merged[-1].x1, extent.x1))
        else:
            merged.append(extent)
    return merged


def _without_false_gaps(
    extents: Sequence[XRange], lines: Sequence[Sequence[TextRow]]
) -> list[XRange]:
    """Joins neighbours that most lines run across, or that are close and never both filled."""
    across, apart = [0] * (len(extents) + 1), [0] * (len(extents) + 1)
    for phrases in lines:
        placed = [columns for phrase in phrases if (columns := overlapped(extents, phrase))]
        for columns in placed:
            for column in columns[1:]:
                across[column] += 1
        for before, after in pairwise(placed):
            apart[after.start] += before.stop == after.start
    joined = list(extents[:1])
    for column, extent in enumerate(extents[1:], 1):
        is_close = extent.x0 - joined[-1].x1 < lines[0][0].size
        if across[column] > FAR_MORE * apart[column] or (is_close and not apart[column]):
            joined[-1] = XRange(joined[-1].x0, extent.x1)
        else:
            joined.append(extent)
    return joined
