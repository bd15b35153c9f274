"""Places an HTML table's cells on a grid, as browsers do."""

from collections.abc import Callable

from pincite.v1.content_pb2 import FlowBlock
from pincite_parser.flow_formats.archive import Element, integer
from pincite_parser.flow_formats.tables import GridCell
from pincite_parser.refusals import too_large

_MAX_COL_SPAN = 1_000  # the HTML standard's own bound
# Stepping over cells that span rows costs a tenth of a second for this many.
_MAX_STEPS = 1_000_000


def placed_cells(
    rows: list[list[Element]], read: Callable[[Element], list[FlowBlock]]
) -> list[GridCell]:
    cells: list[GridCell] = []
    reaching: dict[int, GridCell] = {}  # by first column, the latest cell that spans rows
    steps = 0
    for row, elements in enumerate(rows):
        col, rows_left = 0, len(rows) - row
        for element in elements:
            while (above := reaching.get(col)) and above.row + above.row_span > row:
                col += above.col_span
                steps += 1
            if steps > _MAX_STEPS:
                raise too_large("A table has too many cells that span rows")
            # A row span of 0 reaches to the end.
            row_span = min(max(integer(element.get("rowspan"), 1), 0) or rows_left, rows_left)
            col_span = min(max(integer(element.get("colspan"), 1), 1), _MAX_COL_SPAN)
            cells.append(GridCell(row, col, read(element), row_span, col_span))
            if row_span > 1:
                reaching[col] = cells[-1]
            col += col_span
    return cells
