"""Names a table's cell by its row and column."""

from bisect import bisect_right

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Cell
from pincite_structurer.compare.version import Version

_LONGEST_LABEL = 30  # characters. A longer cell is content.


def column_heading(version: Version, span: Span) -> str:
    """The heading over a stretch's column. Empty unless it is in one cell, under a header."""
    line = version.line_at(span.start)
    if not line or not line.table:
        return ""
    cells = line.table.cells
    cell = cells[bisect_right(cells, span.start, key=lambda cell: cell.start) - 1]
    if span.end > cell.end or not cell.row:
        return ""
    header = cells[: bisect_right(cells, 0, key=lambda cell: cell.row)]
    return next((_label(top) for top in header if top.col <= cell.col < top.col + top.col_span), "")


def cell_name(version: Version, span: Span) -> str:
    """A cell's row and column, such as "Cable › Quantity"."""
    heading, line = column_heading(version, span), version.line_at(span.start)
    if not heading or not line:
        return ""
    earlier = (part.of(version.text) for part in line.parts if part.end < span.start)
    row = next((text for text in earlier if any(map(str.isalpha, text))), "")
    return f"{row} › {heading}" if 0 < len(row) <= _LONGEST_LABEL else heading


def _label(cell: Cell) -> str:
    return "".join(cell.text.splitlines()) if len(cell.text) <= _LONGEST_LABEL else ""
