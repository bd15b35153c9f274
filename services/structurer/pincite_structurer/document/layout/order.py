"""Puts one page's lines, tables, figures and footnotes in reading order."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.blanks import with_blanks
from pincite_structurer.document.layout.columns import Column, columns_of, has_middle_in
from pincite_structurer.document.layout.facing import Stack, bands_of
from pincite_structurer.document.layout.footnotes import footnotes_in
from pincite_structurer.document.layout.measures import (
    Line,
    Margins,
    Measure,
    measure_of,
    wrapped_margins,
)
from pincite_structurer.document.layout.rows import Row, rows_of
from pincite_structurer.document.layout.sheets import Sheet
from pincite_structurer.document.layout.tables.model import Table
from pincite_structurer.document.layout.tables.ruled import ruled_tables
from pincite_structurer.document.layout.tables.turned import turned_tables
from pincite_structurer.document.layout.tables.unruled import unruled_tables
from pincite_structurer.packs import Packs

_EVERYWHERE = Rect(-math.inf, -math.inf, math.inf, math.inf)


class Figure(NamedTuple):
    page: int
    rect: Rect


class Footnote(NamedTuple):
    lines: Sequence[Line]


class Band(NamedTuple):
    """The lines of a stretch of text, or of each of several blocks that stand side by side."""

    stacks: list[list[Line]]


Thing = Band | Table | Figure | Footnote


@dataclass(frozen=True, slots=True)
class PageReader:
    sheet: Sheet
    margins: Margins
    body_size: float
    packs: Packs

    def things(self) -> Iterator[Thing]:
        turned, upright = turned_tables(self.sheet, self.packs)
        tables, runs = ruled_tables(upright, self.packs)
        tables += turned
        rows = rows_of(runs) if tables else self.sheet.rows
        for column in columns_of(Column(rows, tables, _EVERYWHERE), self.sheet.levels):
            yield from self._things_in(column)

    def _things_in(self, column: Column) -> Iterator[Thing]:
        found, rest = unruled_tables(column.rows, column.tables, self.sheet, self.packs)
        tables = [*column.tables, *found]
        rows, notes = footnotes_in(rest, tables, self.sheet, self.body_size)
        measure = measure_of(rows, self._margins_of(column))
        figures = [
            Figure(self.sheet.number, rect)
            for rect in self.sheet.figures
            if has_middle_in(rect, column.area)
        ]
        solids: list[Table | Figure] = [*tables, *figures]
        mixed = sorted([*rows, *solids], key=lambda thing: _place(thing, tables))
        for _, together in groupby(mixed, key=lambda thing: isinstance(thing, Row)):
            group = list(together)
            yield from (thing for thing in group if not isinstance(thing, Row))
            yield from self._bands([thing for thing in group if isinstance(thing, Row)], measure)
        yield from (Footnote([Line(row, measure) for row in note]) for note in notes)

    def _bands(self, rows: Sequence[Row], measure: Measure) -> Iterator[Band]:
        whole = Stack(list(with_blanks(rows, self.sheet.levels)), measure.margins)
        for stacks in bands_of(whole, self.packs):
            measures = [measure_of(*stack) for stack in stacks] if len(stacks) > 1 else [measure]
            pairs = zip(stacks, measures, strict=True)
            yield Band([[Line(row, own) for row in stack.rows] for stack, own in pairs])

    def _margins_of(self, column: Column) -> Margins:
        if (column.area.x0, column.area.x1) == (-math.inf, math.inf):
            return self.margins
        left = min((row.x0 for row in column.rows), default=self.margins.left)
        return wrapped_margins(column.rows) or Margins(
            left, min(column.area.x1, self.margins.right)
        )


def _place(thing: Row | Table | Figure, tables: Sequence[Table]) -> tuple[float, float]:
    """The sort key: from the top down, but tables that stand side by side from left to right."""
    if isinstance(thing, Row):
        return thing.y, thing.x0
    x0, y0, _, y1 = thing.rect
    beside = [t.rect.y0 for t in tables if t.rect.y0 < (y0 + y1) / 2 and y0 < t.rect.y1]
    return min([y0, *beside]), x0
