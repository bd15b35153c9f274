"""XLSX, Transitional or Strict, read from its XML.

openpyxl refuses a workbook for any attribute that it does not know. calamine gives bare values,
without the number formats, fonts and hidden rows that decide what a person sees.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache

from pincite.v1.content_pb2 import Content
from pincite.v1.document_pb2 import NoiseKind
from pincite_parser.flow_formats.archive import (
    Archive,
    Element,
    integer,
    is_true,
    link_id,
    local_name,
)
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.sheets.addresses import position_of
from pincite_parser.flow_formats.sheets.display import EPOCHS, displayed_text
from pincite_parser.flow_formats.sheets.workbook import (
    MAX_COLUMNS,
    MAX_ROWS,
    CellStyle,
    Position,
    TextRun,
    Workbook,
    Worksheet,
)
from pincite_parser.flow_formats.sheets.xlsx_conditions import StoredValue, apply_conditions
from pincite_parser.flow_formats.sheets.xlsx_drawings import add_drawings
from pincite_parser.flow_formats.sheets.xlsx_styles import (
    cell_styles,
    concealing_formats,
    text_runs,
    unescaped,
)
from pincite_parser.refusals import corrupt

_PLAIN = CellStyle()
# What colours cells without changing their own styles.
_PAINTERS = ("{*}tablePart", "{*}conditionalFormatting", "{*}picture", "{*}drawing")


def read_xlsx(archive: Archive, context: FlowContext) -> Content:
    main = archive.main_part()
    root, links = archive.xml(main), archive.relationships(main)
    parts = dict(links.values())
    styles = archive.xml(parts["styles"]) if "styles" in parts else None
    looks = {each: cell_styles(styles, is_painted=each) for each in (False, True)}
    concealing = concealing_formats(styles)
    strings = (
        archive.xml(parts["sharedStrings"]).findall("{*}si") if "sharedStrings" in parts else []
    )
    epoch = EPOCHS[any(is_true(each.get("date1904")) for each in root.iter("{*}workbookPr"))]
    active = next((integer(view.get("activeTab")) for view in root.iter("{*}workbookView")), 0)
    book = Workbook(context)
    for index, entry in enumerate(root.iterfind("{*}sheets/{*}sheet")):
        if not link_id(entry):
            continue  # a module of macros that an old workbook left
        if link_id(entry) not in links:
            raise corrupt("one of its sheets is missing")
        part = links[link_id(entry)][1]
        if archive.is_accounted_for(part):
            continue
        source, is_hidden = archive.xml(part), entry.get("state", "visible") != "visible"
        sheet = book.add_sheet(
            entry.get("name", ""), is_hidden=is_hidden, is_active=index == active
        )
        is_painted = next(source.iter(*_PAINTERS), None) is not None or (
            "pivotTable" in dict(archive.relationships(part).values())
        )
        cells = _Cells(source, looks[is_painted], strings, epoch)
        cells.write(book, sheet)
        apply_conditions(sheet, source, concealing, cache(cells.values))
        _add_layout(book, sheet, source)
        add_drawings(book, sheet, archive, part, source, context)
    return book.content()


class _Cells:
    def __init__(
        self, source: Element, styles: list[CellStyle], strings: list[Element], epoch: datetime
    ) -> None:
        self._source, self._strings, self._epoch = source, strings, epoch
        self._styles = {str(number): style for number, style in enumerate(styles)}
        self._hidden_rows: set[int] = set()
        self._lacks_results = False

    def write(self, book: Workbook, sheet: Worksheet) -> None:
        for position, cell in self._filled():
            if runs := self._runs(cell):
                book.write(sheet, position, runs)
        sheet.hidden_rows, sheet.lacks_results = self._hidden_rows, self._lacks_results

    def values(self) -> dict[Position, StoredValue]:
        """What the cells hold, whatever their formats show."""
        values: dict[Position, StoredValue] = {}
        for position, cell in self._filled():
            kind, stored = cell.get("t", "n"), cell.findtext("{*}v", "")
            values[position] = "".join(text for text, _ in self._runs(cell) or ())
            if kind == "b":
                values[position] = is_true(stored)
            elif kind == "n":
                with suppress(ValueError):
                    values[position] = float(stored)
        return values

    def _filled(self) -> Iterator[tuple[Position, Element]]:
        row = -1
        for line in self._source.iterfind("{*}sheetData/{*}row"):
            row, col = min(integer(line.get("r"), row + 2), MAX_ROWS) - 1, -1
            if is_true(line.get("hidden")) or line.get("ht") == "0":
                self._hidden_rows.add(row)
            for cell in line:
                position = position_of(cell.get("r", "")) or (row, col + 1)
                col = position[1]
                if len(cell):
                    yield position, cell

    def _runs(self, cell: Element) -> Iterable[TextRun] | None:
        style, kind = self._styles.get(cell.get("s", "0"), _PLAIN), cell.get("t", "n")
        parts = {local_name(part): part for part in cell}
        value = parts["v"].text if "v" in parts else None
        if "is" in parts:
            return text_runs(parts["is"], style)
        if not value:
            is_pending = "f" in parts and kind != "str"
            self._lacks_results |= is_pending
            return [(f"={parts['f'].text or '…'}", style)] if is_pending else None
        if kind == "s":
            if not 0 <= (index := integer(value, -1)) < len(self._strings):
                raise corrupt("the text of one of its cells is missing")
            return text_runs(self._strings[index], style)
        if kind == "b":
            return [("TRUE" if is_true(value) else "FALSE", style)]
        if kind in ("n", "d"):
            return [(displayed_text(value, style.code, self._epoch), style)]
        return [(unescaped(value), style)]


def _add_layout(book: Workbook, sheet: Worksheet, source: Element) -> None:
    for merged in source.iterfind("{*}mergeCells/{*}mergeCell"):
        first, _, last = merged.get("ref", "").partition(":")
        if (start := position_of(first)) and (end := position_of(last)):
            sheet.spans[start] = (max(end[0] - start[0], 0) + 1, max(end[1] - start[1], 0) + 1)
    for cols in source.findall("{*}cols/{*}col")[:MAX_COLUMNS]:
        if is_true(cols.get("hidden")) or cols.get("width") == "0":
            first_col, last_col = integer(cols.get("min"), 1), integer(cols.get("max"))
            sheet.hidden_cols.update(range(max(first_col - 1, 0), min(last_col, MAX_COLUMNS)))
    for running in source.iterfind("{*}headerFooter/*"):
        is_header = local_name(running).endswith("Header")
        kind = NoiseKind.NOISE_KIND_HEADER if is_header else NoiseKind.NOISE_KIND_FOOTER
        book.add_running_text(kind, unescaped(running.text or ""))
