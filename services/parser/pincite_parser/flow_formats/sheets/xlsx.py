"""XLSX, through openpyxl's streaming reader.

Its full reader makes an object for every cell of a merged range, however vast. The streaming one
reports no merged or hidden cells, so those are read from the sheet's XML.
"""

import warnings
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import partial
from pathlib import Path
from typing import Any

import openpyxl
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import to_excel

from pincite.v1.content_pb2 import Content
from pincite_parser.flow_formats.archive import Archive, Element, integer, parse_xml
from pincite_parser.flow_formats.pictures import FlowPicture, Pictures, crop_of, side_of
from pincite_parser.flow_formats.sheets.display import LOCAL_FORMATS, displayed
from pincite_parser.flow_formats.sheets.grid import (
    Worksheet,
    check_cells,
    faults_refused,
    sheets_content,
)
from pincite_parser.refusals import corrupt, too_large
from pincite_parser.symbols import as_shown

_MAX_COLUMNS = 16_384
# The reader pads rows and columns up to the last cell. This many places take it half a second.
_MAX_PLACES = 5_000_000
_TRUE = ("1", "true")


def read_xlsx(path: Path, archive: Archive, pictures: Pictures) -> Content:
    with faults_refused(), path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        sheets = list(_outlines(archive, pictures))
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        for sheet in sheets:
            sheet.texts |= _texts(book[sheet.name], book.epoch)
    return sheets_content(sheets)


def _outlines(archive: Archive, pictures: Pictures) -> Iterator[Worksheet]:
    """Each sheet without its values. This holds every part to the limits before openpyxl runs."""
    main = archive.main_part()
    links = archive.relationships(main)
    for kind, part in links.values():
        if kind in ("sharedStrings", "styles"):
            archive.xml(part)
    cells = 0
    for entry in archive.xml(main).iter("{*}sheet"):
        kind, part = links.get(_link(entry, "id"), ("", ""))
        if not kind:
            raise corrupt("one of its sheets is missing")
        if kind == "worksheet":
            data = archive.read(part)
            cells += data.count(b"</c>")
            check_cells(cells)
            sheet = Worksheet(entry.get("name", ""), entry.get("state", "visible") != "visible")
            _add_layout(sheet, parse_xml(data))
            sheet.comments += _comments(archive, part)
            if not sheet.is_hidden:
                sheet.figures += map(pictures.figure, _pictures(archive, part))
            yield sheet


def _add_layout(sheet: Worksheet, root: Element) -> None:
    for merged in root.iter("{*}mergeCell"):
        first, _, last = merged.get("ref", "").partition(":")
        (top, left), (bottom, right) = map(coordinate_to_tuple, (first, last or first))
        sheet.spans[top - 1, left - 1] = (max(bottom - top, 0) + 1, max(right - left, 0) + 1)
    for row in root.iter("{*}row"):
        if row.get("hidden") in _TRUE:
            sheet.hidden_rows.add(integer(row.get("r")) - 1)
    for cols in root.iter("{*}col"):
        if cols.get("hidden") in _TRUE:
            first_col, last_col = integer(cols.get("min"), 1), integer(cols.get("max"))
            sheet.hidden_cols.update(range(max(first_col - 1, 0), min(last_col, _MAX_COLUMNS)))
    # A script that writes a formula stores no result. The formula stands in for it.
    for formula in root.iter("{*}f"):
        cell = formula.getparent()
        if cell is not None and cell.get("t") != "str" and cell.get("r") and formula.text:
            row_number, col_number = coordinate_to_tuple(cell.get("r", ""))
            sheet.texts[row_number - 1, col_number - 1] = f"={formula.text}"


def _comments(archive: Archive, part: str) -> Iterator[str]:
    for kind, name in archive.relationships(part).values():
        if kind == "comments":
            for comment in archive.xml(name).iter("{*}comment"):
                yield "".join(text.text or "" for text in comment.iter("{*}t")).strip()


def _pictures(archive: Archive, part: str) -> Iterator[FlowPicture]:
    for kind, name in archive.relationships(part).values():
        if kind == "drawing":
            links = archive.relationships(name)
            for anchor in archive.xml(name):
                for blip in anchor.iter("{*}blip"):
                    if link := links.get(_link(blip, "embed")):
                        load = partial(archive.read, link[1])
                        yield FlowPicture(load, side_of(anchor), crop_of(blip))


def _link(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def _texts(worksheet: Any, epoch: datetime) -> dict[tuple[int, int], str]:
    # The size that a sheet declares is often wrong, and the reader would stop at it.
    worksheet.reset_dimensions()
    texts, places = {}, 0
    for row, cells in enumerate(worksheet.iter_rows()):
        places += len(cells) + 1
        if places > _MAX_PLACES:
            raise too_large(f"A sheet's cells are spread over more than {_MAX_PLACES:,} places")
        for col, cell in enumerate(cells):
            if cell.value is not None:
                texts[row, col] = _text(cell, epoch)
    return texts


def _text(cell: Any, epoch: datetime) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, date | time | timedelta):
        value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    if isinstance(value, str):
        return as_shown(value.replace("_x000D_", ""), cell.font.name or "")
    code = LOCAL_FORMATS.get(cell.style_array.numFmtId) or cell.number_format
    return displayed(value, code, epoch)
