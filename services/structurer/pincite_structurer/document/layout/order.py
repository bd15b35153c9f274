"""Puts one page's lines, tables, figures and footnotes in reading order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.blanks import with_blanks
from pincite_structurer.document.layout.columns import PageColumn, columns_of, has_middle_in
from pincite_structurer.document.layout.facing import RowStack, bands_of
from pincite_structurer.document.layout.footnotes import footnotes_in
from pincite_structurer.document.layout.measures import (
    ColumnLine,
    Measure,
    TextMargins,
    measure_of,
    wrapped_margins,
)
from pincite_structurer.document.layout.pages import LayoutPage
from pincite_structurer.document.layout.rows import TextRow, rows_of
from pincite_structurer.document.layout.tables.model import LayoutTable
from pincite_structurer.document.layout.tables.ruled import ruled_tables
from pincite_structurer.document.layout.tables.turned import turned_tables
from pincite_structurer.document.layout.tables.unruled import unruled_tables
from pincite_structurer.packs import Packs

_EVERYWHERE = Rect(-math.inf, -math.inf, math.inf, math.inf)


class PageFigure(NamedTuple):
    page: int
    rect: Rect


class Footnote(NamedTuple):
    lines: Sequence[ColumnLine]


class Band(NamedTuple):
    """The lines of a stretch of text, or of each of several blocks that stand side by side."""

    stacks: list[list[ColumnLine]]


PageElement = Band | LayoutTable | PageFigure | Footnote


@dataclass(frozen=True, slots=True)
class PageReader:
    page: LayoutPage
    margins: TextMargins
    body_size: float
    packs: Packs

    def elements(self) -> Iterator[PageElement]:
        turned, upright = turned_tables(self.page, self.packs)
        tables, runs = ruled_tables(upright, self.packs)
        tables += turned
        rows = rows_of(runs) if tables else self.page.rows
        for column in columns_of(PageColumn(rows, tables, _EVERYWHERE), self.page.levels):
            yield from self._elements_in(column)

    def _elements_in(self, column: PageColumn) -> Iterator[PageElement]:
        found, rest = unruled_tables(column.rows, column.tables, self.page, self.packs)
        tables = [*column.tables, *found]
        rows, notes = footnotes_in(rest, tables, self.page, self.body_size)
        measure = measure_of(rows, self._margins_of(column))
        figures = [
            PageFigure(self.page.number, rect)
            for rect in self.page.figures
            if has_middle_in(rect, column.area)
        ]
        solids: list[LayoutTable | PageFigure] = [*tables, *figures]
        mixed = sorted([*rows, *solids], key=lambda element: _place(element, tables))
        for _, together in groupby(mixed, key=lambda element: isinstance(element, TextRow)):
            group = list(together)
            yield from (element for element in group if not isinstance(element, TextRow))
            yield from self._bands(
                [element for element in group if isinstance(element, TextRow)], measure
            )
        yield from (Footnote([ColumnLine(row, measure) for row in note]) for note in notes)

    def _bands(self, rows: Sequence[TextRow], measure: Measure) -> Iterator[Band]:
        whole = RowStack(list(with_blanks(rows, self.page.levels)), measure.margins)
        for stacks in bands_of(whole, self.packs):
            measures = [measure_of(*stack) for stack in stacks] if len(stacks) > 1 else [measure]
            pairs = zip(stacks, measures, strict=True)
            yield Band([[ColumnLine(row, own) for row in stack.rows] for stack, own in pairs])

    def _margins_of(self, column: PageColumn) -> TextMargins:
        if (column.area.x0, column.area.x1) == (-math.inf, math.inf):
            return self.margins
        left = min((row.x0 for row in column.rows), default=self.margins.left)
        return wrapped_margins(column.rows) or TextMargins(
            left, min(column.area.x1, self.margins.right)
        )


def _place(
    element: TextRow | LayoutTable | PageFigure, tables: Sequence[LayoutTable]
) -> tuple[float, float]:
    """The sort key: from the top down, but tables that stand side by side from left to right."""
    if isinstance(element, TextRow):
        return element.y, element.x0
    x0, y0, _, y1 = element.rect
    beside = [t.rect.y0 for t in tables if t.rect.y0 < (y0 + y1) / 2 and y0 < t.rect.y1]
    return min([y0, *beside]), x0
