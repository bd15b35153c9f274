"""A table as found on the page, before its text is written."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.runs import TextRun

SLIVER = 6.0  # points: no text fits in less


class CellBox(NamedTuple):
    """The part of a cell that lies on one page."""

    page: int
    rect: Rect
    runs: Sequence[TextRun]
    # Of its column's text, where no rulings show how wide the cell is.
    text_width: float = 0.0


class LayoutCell(NamedTuple):
    row: int
    col: int
    row_span: int
    col_span: int
    boxes: Sequence[CellBox]

    @property
    def runs(self) -> list[TextRun]:
        return [run for box in self.boxes for run in box.runs]


@dataclass(frozen=True, slots=True)
class LayoutTable:
    # By row, then by column. Together they cover the grid once.
    cells: Sequence[LayoutCell]
    # Where its columns start and end, on its last page.
    walls: Sequence[float]
    # Its area on each page.
    areas: Sequence[tuple[int, Rect]]
    # Leaders and typed rulings, which are in no cell.
    filler: Sequence[TextRun] = ()
    # If it lies on its side: the matrix that takes its cells, which are level, to the page.
    turn: Sequence[float] = ()

    @property
    def rect(self) -> Rect:
        return self.areas[0][1]

    @property
    def runs(self) -> list[TextRun]:
        return [run for cell in self.cells for run in cell.runs]


def table_of(boxes: Sequence[CellBox], filler: Sequence[TextRun]) -> LayoutTable:
    """The table whose cells are some boxes on one page. Their edges make its grid."""
    xs = _grid_lines([(p.rect.x0, p.rect.x1, bool(p.runs)) for p in boxes])
    ys = _grid_lines([(p.rect.y0, p.rect.y1, bool(p.runs)) for p in boxes])
    cells = []
    for box in boxes:
        x0, y0, x1, y1 = box.rect
        row, col = bisect_left(ys, y0), bisect_left(xs, x0)
        row_span, col_span = bisect_left(ys, y1) - row, bisect_left(xs, x1) - col
        if row_span and col_span:
            cells.append(LayoutCell(row, col, row_span, col_span, [box]))
    area = bounds([box.rect for box in boxes])
    return LayoutTable(sorted(cells), [*xs, area.x1], [(boxes[0].page, area)], filler)


def _grid_lines(extents: Sequence[tuple[float, float, bool]]) -> list[float]:
    """Where rows or columns start, less the slivers between double rulings."""
    starts = {start for start, _, _ in extents}
    used = {start for start, _, has_text in extents if has_text}
    edges = sorted({*starts, max(end for _, end, _ in extents)})
    return [start for start, end in pairwise(edges) if start in used or end - start >= SLIVER]
