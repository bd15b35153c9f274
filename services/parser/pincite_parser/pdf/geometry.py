"""Upright rectangles in points, and ways to find those that meet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from pincite.v1.content_pb2 import Rect

GRID_CELLS = 24
"""Cells along each side of a page's index: about one for every two lines of text."""
FEW_BOXES = 24
"""To look at so many costs less than to find the cells of a line of text."""


class Bounds(NamedTuple):
    x0: float
    y0: float
    x1: float
    y1: float

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def area(self) -> float:
        return max(self.width, 0) * max(self.height, 0)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    @property
    def is_void(self) -> bool:
        """Whether it has no points at all, unlike a line, which has points but no area."""
        return self.x1 < self.x0 or self.y1 < self.y0

    def grown(self, margin: float) -> "Bounds":
        return Bounds(self.x0 - margin, self.y0 - margin, self.x1 + margin, self.y1 + margin)

    def scaled(self, factor: float) -> "Bounds":
        return Bounds(self.x0 * factor, self.y0 * factor, self.x1 * factor, self.y1 * factor)

    def clipped(self, other: "Bounds") -> "Bounds":
        x0, y0, x1, y1 = self
        left, top, right, bottom = other
        return Bounds(  # `min` and `max` would take twice as long
            left if left > x0 else x0,
            top if top > y0 else y0,
            right if right < x1 else x1,
            bottom if bottom < y1 else y1,
        )

    def meets(self, other: "Bounds") -> bool:
        across = self.x0 <= other.x1 and other.x0 <= self.x1
        return across and self.y0 <= other.y1 and other.y0 <= self.y1

    def holds(self, other: "Bounds") -> bool:
        across = self.x0 <= other.x0 and other.x1 <= self.x1
        return across and self.y0 <= other.y0 and other.y1 <= self.y1

    def holds_point(self, x: float, y: float) -> bool:
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def to_rect(self) -> Rect:
        return Rect(x0=self.x0, y0=self.y0, x1=self.x1, y1=self.y1)


def around(boxes: Iterable[Sequence[float]]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


class BoundsIndex:
    """An index of rectangles on a page, so that a search looks only at those nearby."""

    def __init__(self, page: Bounds, boxes: Sequence[Bounds]) -> None:
        self._page = page
        self._boxes = boxes
        self._is_indexed = len(boxes) > FEW_BOXES
        self._cells: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for index, box in enumerate(boxes if self._is_indexed else ()):
            for cell in self._cells_of(box):
                self._cells[cell].append(index)

    def meeting(self, box: Bounds) -> list[int]:
        """The positions of the rectangles that meet `box` on the page, in order."""
        if not self._boxes or not self._page.meets(box):
            return []
        if not self._is_indexed:
            return [index for index, other in enumerate(self._boxes) if other.meets(box)]
        nearby = {index for cell in self._cells_of(box) for index in self._cells.get(cell, ())}
        return sorted(index for index in nearby if self._boxes[index].meets(box))

    def _cells_of(self, box: Bounds) -> Iterator[tuple[int, int]]:
        x0, y0, x1, y1 = box.clipped(self._page)
        across, down = GRID_CELLS / self._page.width, GRID_CELLS / self._page.height
        return product(
            range(int(x0 * across), int(x1 * across) + 1),
            range(int(y0 * down), int(y1 * down) + 1),
        )


def clusters(boxes: Iterable[Bounds], gap: float) -> list[list[Bounds]]:
    """Groups of rectangles, where no two groups come within `gap` of each other."""
    groups = [(box, [box]) for box in boxes]
    while True:
        joined = _sweep(groups, gap)
        if len(joined) == len(groups):
            return [members for _, members in joined]
        groups = joined


def _sweep(
    groups: list[tuple[Bounds, list[Bounds]]], gap: float
) -> list[tuple[Bounds, list[Bounds]]]:
    """Merges groups in one pass down the page. A group that grew may need another pass."""
    passed: list[tuple[Bounds, list[Bounds]]] = []
    active: list[tuple[Bounds, list[Bounds]]] = []
    for hull, members in sorted(groups, key=lambda group: group[0].y0):
        reach, apart = hull.grown(gap), []
        for other_hull, others in active:
            if other_hull.y1 < reach.y0:
                passed.append((other_hull, others))
            elif other_hull.meets(reach):
                hull = around((hull, other_hull))
                members, fewer = (
                    (others, members) if len(others) > len(members) else (members, others)
                )
                members.extend(fewer)
            else:
                apart.append((other_hull, others))
        active = [*apart, (hull, members)]
    return passed + active
