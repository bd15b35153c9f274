"""Writes workbooks in which text is only ever text, and amounts and dates are numbers."""

import re
from collections.abc import Container, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from io import BytesIO
from itertools import chain, count, zip_longest
from tempfile import TemporaryDirectory
from typing import IO, Any, Self

from xlsxwriter import Workbook

from pincite.errors import PinciteError, Reason
from pincite.reports import palette
from pincite.reports.model import width_of

CellValue = str | int | Decimal | date

COLUMN_WIDTHS = (6, 50)
"""Letters, at least and at most."""
SPARE_WIDTH = 4
"""Letters, for a filter's button or a currency's code."""
LINE_POINTS = 15
# Excel's limits
MAX_ROW_POINTS = 409
MAX_CELL_LENGTH = 32_767
MAX_NAME_LENGTH = 31
MAX_ROWS = 1_048_576
EXACT_DIGITS = 15
FIRST_DATE = date(1900, 3, 1)
_NOT_IN_NAMES = re.compile(r"[\\/*?:\[\]'\s]")
_NUMBER_FORMATS = {str: "@", int: "0", Decimal: "#,##0.00", date: "yyyy-mm-dd"}
_LOOKS: dict[str, dict[str, object]] = {
    "plain": {"font_color": f"#{palette.INK}"},
    "muted": {"font_color": f"#{palette.MUTED}", "italic": True},
    "alarm": {"font_color": f"#{palette.TONES['high']}", "bold": True},
    "changed": {"font_color": f"#{palette.REVIEWER}", "bold": True},
    "heading": {"font_color": "#FFFFFF", "bold": True, "bg_color": f"#{palette.ACCENT}"},
}


@dataclass(frozen=True)
class WorkbookCell:
    value: CellValue = ""
    tone: str = "plain"
    """Or "heading", "muted", "alarm" or "changed"."""
    currency: str = ""


class WorkbookWriter:
    """Given a file, it keeps no rows in memory, and fills the file when its `with` block ends."""

    def __init__(self, file: IO[bytes] | None = None) -> None:
        self._buffer, self._scratch = BytesIO(), ExitStack()
        options: dict[str, object] = {"in_memory": True}
        if file:
            folder = self._scratch.enter_context(TemporaryDirectory(prefix="pincite-workbook-"))
            options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        self._book = Workbook(file or self._buffer, options)
        self._book.set_properties({"author": "Pincite"})
        self._styles: dict[tuple[str, str], Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._scratch:
            self._book.close()

    def add_sheet(
        self, title: str, rows: Sequence[Sequence[WorkbookCell]], *, frozen: int = 0
    ) -> None:
        """Adds a sheet. A top row of headings gets filters, and is frozen with `frozen` columns."""
        widths = [_width(column) for column in zip_longest(*rows, fillvalue=WorkbookCell())]
        self.add_long_sheet(title, rows, widths, frozen)

    def add_long_sheet(
        self,
        title: str,
        rows: Iterable[Sequence[WorkbookCell]],
        widths: Sequence[int],
        frozen: int,
        foldable: Container[int] = (),
    ) -> None:
        """Like `add_sheet`, reading the rows once. The reader can fold the `foldable` columns."""
        sheet = self._book.add_worksheet(self._free_name(title))
        for across, width in enumerate(widths):
            sheet.set_column(across, across, width, None, {"level": int(across in foldable)})
        headings = down = 0
        for down, row in enumerate(rows):
            if down == MAX_ROWS:
                message = f"A sheet holds at most {MAX_ROWS:,} rows. Export a part at a time."
                raise PinciteError(Reason.LIMIT_EXCEEDED, message)
            if not down and row[0].tone == "heading":
                headings = len(row)
            if (lines := _lines(row, widths)) > 1:  # or LibreOffice shows only the first
                sheet.set_row(down, min(lines * LINE_POINTS, MAX_ROW_POINTS))
            for across, cell in enumerate(row):
                if cell.value != "":
                    self._write(sheet, down, across, cell)
        if headings:
            sheet.freeze_panes(1, frozen)
            sheet.autofilter(0, 0, down, headings - 1)

    def to_bytes(self) -> bytes:
        self._book.close()
        return self._buffer.getvalue()

    def _free_name(self, title: str) -> str:
        wanted = _NOT_IN_NAMES.sub(" ", title) or "Sheet"
        taken = {sheet.name.lower() for sheet in self._book.worksheets()}
        endings = chain([""], map(str, count(1)))
        names = (wanted[: MAX_NAME_LENGTH - len(ending)] + ending for ending in endings)
        return next(name for name in names if name.lower() not in taken)

    def _write(self, sheet: Any, down: int, across: int, cell: WorkbookCell) -> None:
        value = cell.value
        if not isinstance(value, str) and _is_beyond_excel(value):
            value = f"{value} {cell.currency}".strip()
        code = _NUMBER_FORMATS[type(value)]
        if not isinstance(value, str):
            code += f' "{cell.currency}"' * cell.currency.isalpha()
            write = sheet.write_datetime if isinstance(value, date) else sheet.write_number
            write(down, across, value, self._style(cell.tone, code))
        elif value.startswith("<r>"):  # the library would take it for the XML of rich text
            parts = ("<", "r", value[2:MAX_CELL_LENGTH])
            sheet.write_rich_string(down, across, *parts, self._style(cell.tone, code))
        else:
            sheet.write_string(down, across, value[:MAX_CELL_LENGTH], self._style(cell.tone, code))

    def _style(self, tone: str, code: str) -> Any:
        if (tone, code) not in self._styles:
            look = {"font_size": 10, "text_wrap": True, "valign": "top", "num_format": code}
            if code != _NUMBER_FORMATS[str]:
                look |= {"align": "right", "indent": 1}  # clear of the next cell's text
            self._styles[tone, code] = self._book.add_format(look | _LOOKS[tone])
        return self._styles[tone, code]


def _lines(row: Sequence[WorkbookCell], widths: Sequence[int]) -> int:
    """Estimates how many lines the row's longest text wraps to."""
    counts = (
        sum(_wrapped(line, width) for line in cell.value.split("\n"))
        for cell, width in zip(row, widths, strict=False)
        if isinstance(cell.value, str)
    )
    return max(counts, default=1)


def _wrapped(line: str, width: int) -> int:
    letters = (len(line) + len(line.encode(errors="replace"))) // 2  # `width_of`, but quick
    return letters // max(width - 2, 1) + 1


def _width(column: Sequence[WorkbookCell]) -> int:
    shown = {f"{c.value:,}" if isinstance(c.value, Decimal) else str(c.value) for c in column}
    widest = max(width_of(line) for text in shown for line in text.split("\n"))
    return min(max(widest + SPARE_WIDTH, COLUMN_WIDTHS[0]), COLUMN_WIDTHS[1])


def _is_beyond_excel(value: int | Decimal | date) -> bool:
    if isinstance(value, date):
        return value < FIRST_DATE
    return isinstance(value, Decimal) and len(value.as_tuple().digits) > EXACT_DIGITS
