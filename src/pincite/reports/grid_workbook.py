"""Writes the grid as a workbook, a row at a time, with each value's quote and place beside it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from decimal import Decimal, InvalidOperation
from itertools import chain
from typing import IO

from pincite.analysis.masking import printable
from pincite.messages.wording import Wording
from pincite.reports.grid import name_of, standing, state_in_words
from pincite.reports.xlsx_writer import CellValue, WorkbookCell, WorkbookWriter
from pincite.v1 import cells_pb2
from pincite.v1.cells_pb2 import CellItem, GridCell
from pincite.v1.decision_pb2 import RULING_REJECTED
from pincite.v1.grid_pb2 import GridColumn, GridRow
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED, JobState

FILE_WIDTH, VALUE_WIDTH, QUOTE_WIDTH, PLACE_WIDTH = 34, 22, 50, 22  # letters
_TONES = {cells_pb2.CELL_STATE_DOUBTFUL: "alarm", cells_pb2.CELL_STATE_NOT_UNDERSTOOD: "alarm"}
_KEY = {
    "grid.key_alarm": "alarm",
    "grid.key_reviewed": "changed",
    "grid.key_muted": "muted",
    "grid.key_quotes": "plain",
    "notice": "plain",
}
_EMPTY = WorkbookCell()


def write_grid(
    file: IO[bytes], columns: Sequence[GridColumn], rows: Iterable[GridRow], say: Wording
) -> None:
    titles, widths, folded = [say("file")], [FILE_WIDTH], []
    for column in columns:
        titles.append(column.label)
        widths.append(VALUE_WIDTH)
        if _is_quoted(column):
            folded += [len(titles), len(titles) + 1]
            titles += (say("labelled", label=column.label, text=say(n)) for n in ("quote", "place"))
            widths += [QUOTE_WIDTH, PLACE_WIDTH]
    header = [WorkbookCell(title, "heading") for title in (*titles, say("state"), say("job"))]
    body = (list(_cells(row, columns, say)) for row in rows)
    with WorkbookWriter(file) as writer:
        widths += [VALUE_WIDTH, FILE_WIDTH]
        writer.add_long_sheet(say("grid.title"), chain([header], body), widths, 1, folded)
        writer.add_sheet("Pincite", [[WorkbookCell(say(n), tone)] for n, tone in _KEY.items()])


def _is_quoted(column: GridColumn) -> bool:
    return not column.name.startswith("document.")


def _cells(row: GridRow, columns: Sequence[GridColumn], say: Wording) -> Iterator[WorkbookCell]:
    yield WorkbookCell(name_of(row, say))
    for column, cell in zip(columns, row.cells, strict=True):
        values = standing(cell)
        yield _value(cell, values, column, say)
        if _is_quoted(column):
            cited = values or [item for item in cell.items if item.ruling != RULING_REJECTED]
            quotes = "\n".join(dict.fromkeys(item.quote for item in cited if item.quote))
            places = "\n".join(dict.fromkeys(_place(item) for item in cited if item.quote))
            yield from (WorkbookCell(quotes), WorkbookCell(places)) if quotes else (_EMPTY, _EMPTY)
    tone = "plain" if row.state == JOB_STATE_SUCCEEDED else "alarm"
    yield from (WorkbookCell(say(JobState.Name(row.state)), tone), WorkbookCell(row.job_id))


def _value(
    cell: GridCell, values: list[CellItem], column: GridColumn, say: Wording
) -> WorkbookCell:
    tone = _TONES.get(cell.state) or (
        "changed" if cell.reviewed else "plain" if values else "muted"
    )
    if not values:
        return WorkbookCell(state_in_words(cell.state, column.name, say), tone)
    if len(values) == 1 and (typed := _typed(values[0], column.value_kind)) is not None:
        return WorkbookCell(typed, tone, values[0].currency)
    texts = (say("labelled", label=v.text, text=v.message) if v.message else v.text for v in values)
    return WorkbookCell("\n".join(dict.fromkeys(texts)), tone)


def _typed(item: CellItem, kind: str) -> CellValue | None:
    with suppress(ValueError, InvalidOperation):
        if kind == "date":
            return date.fromisoformat(item.text)
        if kind == "number":
            return int(item.text)
        if kind == "amount" and (amount := Decimal(item.text.replace(",", ""))).is_finite():
            return amount
    return None


def _place(item: CellItem) -> str:
    return " · ".join(filter(None, (printable(item.source_file_name), item.place)))
