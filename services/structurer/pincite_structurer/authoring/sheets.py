"""Reads a workbook's cells as the text that a person sees in them."""

import re
import warnings
from datetime import date
from decimal import Decimal
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.cell import range_boundaries

from pincite.errors import PinciteError, Reason

MAX_UNPACKED_BYTES = 20_000_000
MAX_CELLS = 400_000
"""Of all sheets, and of all ranges: openpyxl makes an object of each cell in either."""
UNREADABLE = "\0"
"""Stands for an error value, or for a formula whose result was not saved."""
_RANGE = re.compile(rb"""(?:mergeCell|hyperlink)\s[^<>]{0,999}?\bref\s*=\s*["']([^"'<]*)""")
_CURRENCIES = {"¥": "yuan", "￥": "yuan", "元": "yuan", "€": "EUR", "£": "GBP"}
_SHOWN_DIGITS = 15


def sheets_of(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each sheet. A merged cell's text stands in each row that it spans."""
    try:
        _check_package(data)
        with warnings.catch_warnings(action="ignore"):  # of features that it drops
            values, formulas = (load_workbook(BytesIO(data), data_only=d) for d in (True, False))
    except PinciteError:
        raise
    except Exception:  # openpyxl lets out whatever a damaged part makes it raise
        raise PinciteError(Reason.INVALID_REQUEST, "The file is no XLSX workbook.") from None
    _check_limit(sum(s.max_row * s.max_column for s in values.worksheets), MAX_CELLS)
    return {sheet.title: _rows(sheet, formulas[sheet.title]) for sheet in values.worksheets}


def _check_package(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as package:
        _check_limit(sum(part.file_size for part in package.infolist()), MAX_UNPACKED_BYTES)
        ranges = (r for part in package.infolist() for r in _RANGE.findall(package.read(part)))
        corners: list[Any] = [range_boundaries(each.decode()) for each in ranges]
    _check_limit(sum((c[2] - c[0] + 1) * (c[3] - c[1] + 1) for c in corners), MAX_CELLS)


def _check_limit(size: int, limit: int) -> None:
    if size > limit:
        message = "The workbook is too large for a playbook. Delete its unused rows and sheets."
        raise PinciteError(Reason.LIMIT_EXCEEDED, message)


def _rows(sheet: Any, formulas: Any) -> list[list[str]]:
    rows = [[_text(cell, formulas) for cell in row] for row in sheet.iter_rows()]
    for merged in sheet.merged_cells.ranges:
        first, column = merged.min_row - 1, merged.min_col - 1
        for row in filter(any, rows[first + 1 : merged.max_row]):
            row[column] = rows[first][column]
    return rows


def _text(cell: Any, formulas: Any) -> str:
    value = cell.value
    if value is None:
        is_unsaved = cell.data_type == "n" and formulas[cell.coordinate].data_type == "f"
        return UNREADABLE if is_unsaved else ""
    if cell.data_type == "e":
        return UNREADABLE
    if isinstance(value, date):
        return value.isoformat()[:10]
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _figure(Decimal(f"{value:.{_SHOWN_DIGITS}g}"), cell.number_format)
    return str(value).replace("_x000D_", "").replace("\r", "").strip()


def _figure(number: Decimal, format: str) -> str:
    """A number with the unit that its format shows: a typed 30% is stored as 0.3."""
    format = format.partition(";")[0]
    words = "".join(re.findall(r'"([^"]*)"', format)).strip()
    if "%" in format and "%" not in words:
        return f"{(number * 100).normalize():f}%{words and ' '}{words}"
    if words.isalpha():
        return f"{number:f} {words}"
    unit = next((code for sign, code in _CURRENCIES.items() if sign in format), "")
    return f"${number:f}" if "$" in format.replace("[$", "") else f"{number:f} {unit}".strip()
