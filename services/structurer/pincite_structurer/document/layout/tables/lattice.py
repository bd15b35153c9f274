"""Finds the boxes that a page's crossing rulings enclose."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.rulings import Ruling, between, joined

REACH = 3.5  # points by which a ruling may stop short of another, or double it
OPEN_SIDE = 8.0  # points that rulings stick out by to make a column or row with no outer ruling
MOST_CROSSINGS = 50_000  # on one page: more is graph paper or hatching, and costs seconds
DRAWN = 0.5  # the share of a box's side that a ruling must cover to close it


@dataclass(frozen=True, slots=True)
class Lattice:
    """Rulings that cross, and the lines of the grid that they lie on."""

    levels: Sequence[Ruling]
    uprights: Sequence[Ruling]
    xs: Sequence[float]
    ys: Sequence[float]

    @property
    def rect(self) -> Rect:
        return Rect(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    def boxes(self) -> list[Rect]:
        """The grid's squares, merged wherever no ruling parts them."""
        walls = [_drawn(self.uprights, x, self.ys) for x in self.xs]
        floors = [_drawn(self.levels, y, self.xs) for y in self.ys]
        width, height = len(self.xs) - 1, len(self.ys) - 1
        free_from = [0] * width
        boxes = []
        for row in range(height):
            for col in range(width):
                if free_from[col] > row:
                    continue
                right = col + 1
                while right < width and not walls[right][row] and free_from[right] <= row:
                    right += 1
                bottom = row + 1
                while bottom < height and not (
                    any(floors[bottom][col:right])
                    or any(walls[inner][bottom] for inner in range(col + 1, right))
                    or any(_opens(walls, side, row, bottom) for side in (col, right))
                ):
                    bottom += 1
                free_from[col:right] = [bottom] * (right - col)
                boxes.append(Rect(self.xs[col], self.ys[row], self.xs[right], self.ys[bottom]))
        return boxes


def lattices_of(levels: Sequence[Ruling], uprights: Sequence[Ruling]) -> Iterator[Lattice]:
    """Each group of rulings that hang together and divide something both ways."""
    crossing: dict[Ruling, list[Ruling]] = {upright: [] for upright in uprights}
    crossed: dict[Ruling, list[Ruling]] = {}
    crossings = 0
    for upright in uprights:
        for level in between(levels, upright.start - REACH, upright.end + REACH):
            if level.start - REACH <= upright.at <= level.end + REACH:
                crossing[upright].append(level)
                crossed.setdefault(level, []).append(upright)
        crossings += len(crossing[upright])
        if crossings > MOST_CROSSINGS:
            return
    for first in uprights:
        own_levels, own_uprights, waiting = [], [], [first]
        while waiting:
            upright = waiting.pop()
            if upright in crossing:
                own_uprights.append(upright)
                for level in crossing.pop(upright):
                    if level in crossed:
                        own_levels.append(level)
                        waiting += crossed.pop(level)
        if own_levels:
            across, down = joined(own_levels, REACH), joined(own_uprights, REACH)
            lattice = Lattice(across, down, _lines(down, across), _lines(across, down))
            columns, rows = len(lattice.xs) - 1, len(lattice.ys) - 1
            if columns > 1 and 0 < columns * rows <= MOST_CROSSINGS:
                yield lattice


def _lines(rulings: Sequence[Ruling], others: Sequence[Ruling]) -> list[float]:
    """Where the rulings lie, and where the others end if they stick out."""
    lines: list[float] = []
    for ruling in rulings:
        if not lines or ruling.at - lines[-1] > REACH:
            lines.append(ruling.at)
    start, end = min(other.start for other in others), max(other.end for other in others)
    before = [start] if start < lines[0] - OPEN_SIDE else []
    after = [end] if end > lines[-1] + OPEN_SIDE else []
    return [*before, *lines, *after]


def _drawn(rulings: Sequence[Ruling], at: float, stops: Sequence[float]) -> list[bool]:
    """For each stretch between the stops on one line of the grid, whether a ruling covers it."""
    drawn = [False] * (len(stops) - 1)
    for ruling in between(rulings, at, at + REACH):
        first = max(bisect_left(stops, ruling.start) - 1, 0)
        last = bisect_left(stops, ruling.end) + 1
        for index, (start, end) in enumerate(pairwise(stops[first:last]), first):
            drawn[index] |= ruling.overlap(start, end) >= DRAWN * (end - start)
    return drawn


def _opens(walls: Sequence[Sequence[bool]], side: int, row: int, lower: int) -> bool:
    """Whether an inner wall that bounds a box is missing further down."""
    return 0 < side < len(walls) - 1 and walls[side][row] and not walls[side][lower]
