"""XLS and WPS's ET, through xlrd."""

import io
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

import xlrd

from pincite.v1.content_pb2 import Content
from pincite_parser.flow_formats.sheets.display import LOCAL_FORMATS, displayed
from pincite_parser.flow_formats.sheets.grid import (
    Worksheet,
    check_cells,
    faults_refused,
    sheets_content,
)
from pincite_parser.symbols import as_shown

_EPOCHS = (datetime(1899, 12, 30), datetime(1904, 1, 1))


def read_xls(path: Path) -> Content:
    with (
        faults_refused(),
        xlrd.open_workbook(
            str(path), io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
        ) as book,
    ):
        sheets = list(_sheets(book))
    return sheets_content(sheets)


def _sheets(book: xlrd.Book) -> Iterator[Worksheet]:
    cells = 0
    for index in range(book.nsheets):
        source = book.sheet_by_index(index)
        cells += sum(map(source.row_len, range(source.nrows)))
        check_cells(cells)
        yield Worksheet(
            name=source.name,
            is_hidden=source.visibility != 0,
            texts={
                (row, col): text
                for row in range(source.nrows)
                for col, cell in enumerate(source.row(row))
                if (text := _text(book, cell))
            },
            spans={
                (top, left): (max(bottom - top, 1), max(right - left, 1))
                for top, bottom, left, right in source.merged_cells
            },
            hidden_rows={row for row, info in source.rowinfo_map.items() if info.hidden},
            hidden_cols={col for col, info in source.colinfo_map.items() if info.hidden},
            comments=[note.text for note in source.cell_note_map.values()],
        )


def _text(book: xlrd.Book, cell: xlrd.sheet.Cell) -> str:
    style = book.xf_list[cell.xf_index or 0]
    if isinstance(cell.value, str):
        return as_shown(cell.value, book.font_list[style.font_index].name)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[int(cell.value)]
    key = style.format_key
    code = LOCAL_FORMATS.get(key) or book.format_map[key].format_str or ""
    return displayed(cell.value, code, _EPOCHS[book.datemode])
