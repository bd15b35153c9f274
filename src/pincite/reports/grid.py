"""Puts the grid's cells into words."""

from pincite.analysis.masking import printable
from pincite.messages.wording import Wording
from pincite.v1.cells_pb2 import (
    CELL_STATE_ANSWERED,
    CELL_STATE_DOUBTFUL,
    CELL_STATE_SILENT,
    CellItem,
    CellState,
    GridCell,
)
from pincite.v1.decision_pb2 import RULING_REJECTED
from pincite.v1.grid_pb2 import GridRow


def name_of(row: GridRow, say: Wording) -> str:
    if row.copy_of:
        return printable(say("noted", text=row.file_name, note=say("grid.copy", file=row.copy_of)))
    return printable(row.file_name)


def standing(cell: GridCell) -> list[CellItem]:
    """Returns the items that give a cell its values."""
    if cell.state not in (CELL_STATE_ANSWERED, CELL_STATE_DOUBTFUL):
        return []
    return [item for item in cell.items if item.value and item.ruling != RULING_REJECTED]


def state_in_words(state: "CellState.ValueType", column: str, say: Wording) -> str:
    if state == CELL_STATE_SILENT and not column.startswith("term."):
        return say("grid.not_found")
    return say(CellState.Name(state))
