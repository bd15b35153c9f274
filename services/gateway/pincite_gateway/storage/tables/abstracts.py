"""Each job's analysis as reviewed, in a form that queries across jobs can use."""

from pincite_gateway.storage.tables.base import TypedRow, column, table_of


class AbstractRow(TypedRow):
    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    language: str
    blank: int  # the CellState of a fact or finding that has no cell
    content: bytes  # Abstract


abstracts = table_of("abstracts", AbstractRow)


class CellKeyRow(TypedRow):
    """What a standing value of a cell is sorted, filtered and counted by.

    A cell with no such value has one row, with an empty value.
    """

    job_id: str = column(belongs_to="jobs.id", primary_key=True)
    name: str = column(primary_key=True)  # the column's
    place: int = column(primary_key=True)  # among the cell's values, from 0
    state: int  # CellState
    reviewed: bool
    value: str
    number: float | None  # a sum, a share, months, a date as 20260317, or a rank
    unit: str  # a sum's currency, or a rate's period
    sort_key: bytes | None


cell_keys = table_of("cell_keys", CellKeyRow)
