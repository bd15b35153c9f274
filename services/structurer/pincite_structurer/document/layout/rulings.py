"""Joins a page's horizontal and vertical strokes into rulings."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from pincite_structurer.document.body import Rect

SAME_STROKE = 1.5  # points between the axes of two pieces of one ruling
STROKE_BREAK = 3.0  # points missing from a ruling, as where it crosses another or is dashed
SHORTEST_RULING = 4.0  # points: anything less is a corner or a dot


class Ruling(NamedTuple):
    """A stroke along one axis: `at` is y and the ends are x if it is level, else the reverse."""

    at: float
    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start

    def overlap(self, start: float, end: float) -> float:
        return min(self.end, end) - max(self.start, start)


def rulings_of(strokes: Iterable[Rect]) -> tuple[list[Ruling], list[Ruling]]:
    """The level rulings from the top down, and the upright ones from left to right."""
    levels, uprights = [], []
    for x0, y0, x1, y1 in strokes:
        if x1 - x0 >= y1 - y0:
            levels.append(Ruling((y0 + y1) / 2, x0, x1))
        if x1 - x0 <= y1 - y0:
            uprights.append(Ruling((x0 + x1) / 2, y0, y1))
    return joined(levels), joined(uprights)


def joined(pieces: Iterable[Ruling], tolerance: float = SAME_STROKE) -> list[Ruling]:
    """Pieces that lie on one axis and touch, as whole rulings, in order of `at`."""
    axes: list[list[Ruling]] = []
    for piece in sorted(pieces):
        if not axes or piece.at - axes[-1][0].at > tolerance:
            axes.append([])
        axes[-1].append(piece)
    rulings = []
    for axis in axes:
        at = max(axis, key=attrgetter("length")).at
        axis.sort(key=attrgetter("start"))
        _, start, end = axis[0]
        for piece in axis:
            if piece.start - end > STROKE_BREAK:
                rulings.append(Ruling(at, start, end))
                start = piece.start
            end = max(end, piece.end)
        rulings.append(Ruling(at, start, end))
    return [ruling for ruling in rulings if ruling.length >= SHORTEST_RULING]


def between(rulings: Sequence[Ruling], low: float, high: float) -> Sequence[Ruling]:
    """Those of some ordered rulings whose `at` lies in a range."""
    at = attrgetter("at")
    return rulings[bisect_left(rulings, low, key=at) : bisect_right(rulings, high, key=at)]
