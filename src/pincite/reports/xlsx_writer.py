"""Writes workbooks in which text is only ever text, and amounts and dates are numbers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from io import BytesIO
from itertools import zip_longest
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill
from openpyxl.utils import get_column_letter

from pincite.reports import palette
from pincite.reports.model import width_of

CellValue = str | int | Decimal | date

COLUMN_WIDTHS = (6, 50)
"""Letters, at least and at most."""
SPARE_WIDTH = 4
"""Letters, for a filter's button or a currency's code."""
# Excel's limits
MAX_CELL_LENGTH = 32_767
MAX_NAME_LENGTH = 31
EXACT_DIGITS = 15
FIRST_DATE = date(1900, 3, 1)
_NOT_IN_NAMES = re.compile(r"[\\/*?:\[\]'\s]")
_NUMBER_FORMATS = {str: "@", int: "0", Decimal: "#,##0.00", date: "yyyy-mm-dd"}
_COLOURS = {"plain": palette.INK, "alarm": palette.TONES["high"], "changed": palette.REVIEWER}


@dataclass(frozen=True)
class WorkbookCell:
    value: CellValue = ""
    tone: str = "plain"
    """Or "heading", "alarm" or "changed"."""
    currency: str = ""


class WorkbookWriter:
    def __init__(self) -> None:
        self._book = Workbook(write_only=True)
        self._book.properties.creator = "Pincite"
        top = Alignment(wrap_text=True, vertical="top")
        for tone, colour in _COLOURS.items():
            font = Font("Calibri", 10, color=colour, bold=tone != "plain")
            for kind, code in _NUMBER_FORMATS.items():
                name = f"{tone} {kind.__name__}"
                self._book.add_named_style(NamedStyle(name, font, None, None, top, code))
        font, fill = Font("Calibri", 10, True, color="FFFFFF"), PatternFill("solid", palette.ACCENT)
        self._book.add_named_style(NamedStyle("heading str", font, fill, None, top))

    def add_sheet(
        self, title: str, rows: Sequence[Sequence[WorkbookCell]], *, frozen: int = 0
    ) -> None:
        """Adds a sheet. A top row of headings gets filters, and is frozen with `frozen` columns."""
        sheet: Any = self._book.create_sheet(_NOT_IN_NAMES.sub(" ", title)[:MAX_NAME_LENGTH])
        for number, column in enumerate(zip_longest(*rows, fillvalue=WorkbookCell()), 1):
            sheet.column_dimensions[get_column_letter(number)].width = _width(column)
        if rows[0][0].tone == "heading":
            sheet.freeze_panes = f"{get_column_letter(frozen + 1)}2"
            sheet.auto_filter.ref = f"A1:{get_column_letter(len(rows[0]))}{len(rows)}"
        for row in rows:
            sheet.append([None if cell.value == "" else _written(sheet, cell) for cell in row])

    def to_bytes(self) -> bytes:
        file = BytesIO()
        self._book.save(file)
        return file.getvalue()


def _width(column: Sequence[WorkbookCell]) -> int:
    shown = {f"{c.value:,}" if isinstance(c.value, Decimal) else str(c.value) for c in column}
    widest = max(width_of(line) for text in shown for line in text.split("\n"))
    return min(max(widest + SPARE_WIDTH, COLUMN_WIDTHS[0]), COLUMN_WIDTHS[1])


def _written(sheet: Any, cell: WorkbookCell) -> Any:
    value = cell.value
    is_too_long = isinstance(value, Decimal) and len(value.as_tuple().digits) > EXACT_DIGITS
    if is_too_long or (isinstance(value, date) and value < FIRST_DATE):
        value = f"{value} {cell.currency}".strip()
    written = WriteOnlyCell(sheet)
    written.value = value[:MAX_CELL_LENGTH] if isinstance(value, str) else value
    written.style = f"{cell.tone} {type(value).__name__}"
    if isinstance(value, str):
        written.data_type = "s"  # or a document's "=..." would become a formula
    elif cell.currency.isalpha():
        written.number_format += f' "{cell.currency}"'
    return written
