"""Finds the columns of a table from how its text lines up."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import CURRENCY_SIGNS
from pincite_structurer.document.layout.rows import Row, row_of
from pincite_structurer.document.layout.rules import Rule
from pincite_structurer.document.layout.runs import Run
from pincite_structurer.document.layout.tables.values import is_value

TIGHT_GAP = 0.38  # ems: wider than a proportional font's space
SAME_WIDTH = 0.03  # ems
FAR_MORE = 2  # times as many lines
SPREAD = 2.2  # ems between the two characters of a word
TOUCH = 1.0  # points by which two things may overlap and still stand apart


class Span(NamedTuple):
    """The width that a column's text takes up."""

    x0: float
    x1: float


def columns_of(lines: Sequence[Sequence[Row]]) -> list[Span]:
    """The columns that the lines' phrases stand in. The fullest lines take precedence."""
    spans: list[Span] = []
    for phrases in sorted(lines, key=len, reverse=True):
        reached = [overlapped(spans, phrase) for phrase in phrases]
        fresh = []
        for phrase, columns in zip(phrases, reached, strict=True):
            if not columns:
                fresh.append(Span(phrase.x0, phrase.x1))
            elif len(columns) == 1 and reached.count(columns) == 1:
                span = spans[columns[0]]
                spans[columns[0]] = Span(min(span.x0, phrase.x0), max(span.x1, phrase.x1))
        spans = _disjoint([*spans, *fresh])
    return _without_false_gaps(spans, lines)


def overlapped(spans: Sequence[Span], phrase: Row | Run | Span) -> range:
    """The columns that a phrase reaches into."""
    first = bisect_right(spans, phrase.x0 + TOUCH, key=lambda span: span.x1)
    last = bisect_left(spans, phrase.x1 - TOUCH, key=lambda span: span.x0)
    return range(first, max(first, last))


def place(spans: Sequence[Span], phrase: Row) -> range:
    """The columns that a phrase reaches into, or else the nearest one."""
    if columns := overlapped(spans, phrase):
        return columns
    nearest = _nearest(spans, phrase)
    return range(nearest, nearest + 1)


def under_rule(rule: Rule, spans: Sequence[Span]) -> range:
    """The columns whose middles a rule runs over."""
    first = bisect_left(spans, rule.start, key=lambda span: (span.x0 + span.x1) / 2)
    return range(first, bisect_right(spans, rule.end, key=lambda span: (span.x0 + span.x1) / 2))


def pulled_apart(phrase: Row, spans: Sequence[Span]) -> list[Row]:
    """A phrase that covers several columns, cut where it is really their tightly set cells."""
    if len(overlapped(spans, phrase)) < 2:
        return [phrase]
    words = [word for run in phrase.runs for word in run.words()]
    walls = [
        index
        for index, (before, word) in enumerate(pairwise(words), 1)
        if _nearest(spans, before) != _nearest(spans, word)
    ]
    values = [is_value(word.text) for word in words]
    cuts = {i for i in walls if all(values[i - 1 : i + 1]) or _is_gap(words[i - 1], words[i])}
    if cuts:  # it is a line of cells, so a number is not likely to go on with words
        cuts.update(index for index in walls if any(values[index - 1 : index + 1]))
    bounds = [0, *sorted(cuts), len(words)]
    return [row_of(words[start:end]) for start, end in pairwise(bounds)] if cuts else [phrase]


def mended(phrases: Sequence[Row]) -> list[Row]:
    """The phrases, with the parts of one cell that are set apart put together again."""
    whole: list[Row] = []
    for phrase in phrases:
        if whole and _is_one_cell(whole[-1], phrase):
            whole[-1] = row_of([*whole[-1].runs, *phrase.runs])
        else:
            whole.append(phrase)
    return whole


def _is_one_cell(before: Row, after: Row) -> bool:
    """Whether two phrases are one cell, as a "$" and its amount or a spread "数 量" are."""
    if before.text in CURRENCY_SIGNS:
        return is_value(after.text)
    are_characters = all(
        len(one.text) == 1 and HAN_CHARACTER.match(one.text) for one in (before, after)
    )
    return after.text in (")", ")%") or (
        are_characters and after.x0 - before.x1 < SPREAD * after.size
    )


def _nearest(spans: Sequence[Span], thing: Row | Run) -> int:
    """The column that something overlaps most, or misses least."""
    reached = overlapped(spans, thing)
    near = range(max(reached.start - 1, 0), min(reached.stop + 1, len(spans)))
    return max(near, key=lambda i: min(spans[i].x1, thing.x1) - max(spans[i].x0, thing.x0))


def _is_gap(before: Run, word: Run) -> bool:
    """Whether more than a space parts two words. A typewriter's is as wide as any letter."""
    gap, letter = word.x0 - before.x1, (word.x1 - word.x0) / len(word.text)
    return gap >= TIGHT_GAP * word.size and abs(gap - letter) > SAME_WIDTH * word.size


def _disjoint(spans: Sequence[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.x0 < merged[-1].x1 - TOUCH:
            merged[-1] = Span(merged[-1].x0, max(merged[-1].x1, span.x1))
        else:
            merged.append(span)
    return merged


def _without_false_gaps(spans: Sequence[Span], lines: Sequence[Sequence[Row]]) -> list[Span]:
    """Joins neighbours that most lines run across, or that are close and never both filled."""
    across, apart = [0] * (len(spans) + 1), [0] * (len(spans) + 1)
    for phrases in lines:
        placed = [columns for phrase in phrases if (columns := overlapped(spans, phrase))]
        for columns in placed:
            for column in columns[1:]:
                across[column] += 1
        for before, after in pairwise(placed):
            apart[after.start] += before.stop == after.start
    joined = list(spans[:1])
    for column, span in enumerate(spans[1:], 1):
        is_close = span.x0 - joined[-1].x1 < lines[0][0].size
        if across[column] > FAR_MORE * apart[column] or (is_close and not apart[column]):
            joined[-1] = Span(joined[-1].x0, span.x1)
        else:
            joined.append(span)
    return joined
