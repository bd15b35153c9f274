"""Gives each cell of an item's row its heading, since a form's reader keeps only some columns."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from pincite.text.folding import fold
from pincite.v1.document_pb2 import Cell, Table
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs import Packs

_LONGEST_HEADING = 40  # characters


class HeadedCell(NamedTuple):
    heading: str
    text: str
    """Folded, as the heading is."""
    cell: Cell


@dataclass(frozen=True)
class HeadedRow:
    packs: Packs
    cells: Sequence[HeadedCell] = ()
    header: Sequence[Cell] = ()

    def under(self, column: str) -> list[HeadedCell]:
        """The filled cells under a heading that the pattern `compare.column.*` names."""
        named = self.packs.pattern(f"compare.column.{column}")
        return [x for x in self.cells if x.text.strip("-—/ ") and named.search(x.heading)]

    def text(self, column: str) -> str:
        return " ".join(each.text for each in self.under(column))

    def printed(self, column: str) -> list[str]:
        return [" ".join(each.cell.text.split()) for each in self.under(column)]


class ItemRows:
    def __init__(self, context: ReviewContext) -> None:
        self._packs, self._folded = context.packs, context.values.folded
        self._rows = [row for table in context.body.tables for row in self._rows_of(table)]
        self._starts = [row.cells[0].cell.start for row in self._rows]

    def row_of(self, offset: int) -> HeadedRow:
        """The row that holds an offset. It has no cells if layout found no table there."""
        index = bisect_right(self._starts, offset) - 1
        is_inside = index >= 0 and offset <= self._rows[index].cells[-1].cell.end
        return self._rows[index] if is_inside else HeadedRow(self._packs)

    def text_outside(self, rows: Iterable[HeadedRow]) -> str:
        """The folded text without these rows and their headers: what holds for the whole quote."""
        lines = (line for row in rows for line in (row.header, [x.cell for x in row.cells]))
        parts, at = [], 0
        for start, end in sorted({(line[0].start, line[-1].end) for line in lines if line}):
            parts.append(self._folded[at:start])
            at = end
        return "\n".join([*parts, self._folded[at:]])

    def _rows_of(self, table: Table) -> Iterator[HeadedRow]:
        price = self._packs.pattern("compare.column.price")
        header: list[Cell] = []
        headings: dict[int, str] = {}
        for _, group in groupby(table.cells, key=lambda cell: cell.row):
            cells = list(group)
            texts = [fold(" ".join(cell.text.split())) for cell in cells]
            is_worded = len(cells) > 1 and not any(text[:1].isdigit() for text in texts)
            if is_worded and any(len(x) <= _LONGEST_HEADING and price.search(x) for x in texts):
                header = cells
                headings = {
                    col: text
                    for cell, text in zip(cells, texts, strict=True)
                    for col in range(cell.col, cell.col + max(cell.col_span, 1))
                }
            elif header:
                own = zip(cells, texts, strict=True)
                headed = [HeadedCell(headings.get(c.col, ""), text, c) for c, text in own]
                yield HeadedRow(self._packs, headed, header)
