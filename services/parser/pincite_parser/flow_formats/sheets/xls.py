"""XLS from Excel 2 to 2003, and WPS's ET. xlrd reads the cells."""

import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial

import olefile
import xlrd

from pincite.errors import PinciteError
from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.embedded import OPEN_IT
from pincite_parser.flow_formats.pictures import FlowPicture
from pincite_parser.flow_formats.sheets.display import EPOCHS, LOCAL_FORMATS, displayed
from pincite_parser.flow_formats.sheets.workbook import (
    HIDING_CODE,
    CellStyle,
    TextRun,
    Workbook,
    Worksheet,
)
from pincite_parser.flow_formats.sheets.xls_records import (
    Shape,
    SheetRecords,
    cells_only,
    read_records,
)
from pincite_parser.flow_formats.unread_parts import SAVE_AS_PDF
from pincite_parser.refusals import corrupt

_OBJECT_STORES = ("MBD", "Ctls")  # one for each object, and one for all ActiveX controls
_WHITE = (255, 255, 255)
_RAISED, _SOLID = 1, 1  # a font's escapement, and a fill's pattern
_POINTS_A_WIDTH_UNIT = 5.25 / 256  # a column's width counts 256ths of a digit
_TWIPS_A_POINT = 20
_USUAL_ROW_HEIGHT = 300  # twips


def read_xls(data: bytes, context: FlowContext) -> Content:
    book = Workbook(context)
    with _faults_refused():
        stream, objects = _streams(data)
        with xlrd.open_workbook(
            logfile=io.StringIO(),
            file_contents=cells_only(stream),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        ) as source:
            reader = _Reader(source, book, context)
            records = read_records(stream)
            for index in range(source.nsheets):
                reader.add(source.sheet_by_index(index), records.get(index, SheetRecords()))
    for _ in range(objects):
        book.extras.unread_parts.add(kind=pb.PART_KIND_EMBEDDED_OBJECT, reason=OPEN_IT)
    return book.content()


@contextmanager
def _faults_refused() -> Iterator[None]:
    """Refuses a workbook as damaged on any error, since xlrd lets errors of every class through."""
    try:
        yield
    except (PinciteError, MemoryError):
        raise
    except Exception as error:
        raise corrupt("its workbook cannot be read") from error


def _streams(data: bytes) -> tuple[bytes, int]:
    """The workbook's records, and the number of objects that are stored beside them."""
    if not data.startswith(olefile.MAGIC):
        return data, 0
    with olefile.OleFileIO(io.BytesIO(data)) as compound:
        stream = compound.openstream("Workbook" if compound.exists("Workbook") else "Book").read()
        names = {path[0] for path in compound.listdir()}
        return stream, sum(1 for name in names if name.startswith(_OBJECT_STORES))


class _Reader:
    def __init__(self, source: xlrd.Book, book: Workbook, context: FlowContext) -> None:
        self._source, self._book, self._context = source, book, context
        self._style = cache(self._cell_style)

    def add(self, source: xlrd.sheet.Sheet, records: SheetRecords) -> None:
        book = self._book
        is_hidden, is_active = source.visibility != 0, bool(getattr(source, "sheet_visible", True))
        sheet = book.add_sheet(source.name, is_hidden=is_hidden, is_active=is_active)
        for row in range(source.nrows):
            for col, cell in enumerate(source.row(row)):
                if cell.value != "":
                    style = self._style(cell.xf_index or 0, records.is_painted)
                    fonts = source.rich_text_runlist_map.get((row, col), ())
                    book.write(sheet, (row, col), self._runs(self._text(cell, style), style, fonts))
        for top, bottom, left, right in source.merged_cells:
            sheet.spans[top, left] = max(bottom - top, 1), max(right - left, 1)
        sheet.has_undecided_formats = records.may_strike
        sheet.hidden_rows = {row for row, info in source.rowinfo_map.items() if info.hidden}
        sheet.hidden_cols = {col for col, info in source.colinfo_map.items() if info.hidden}
        for note in (*records.notes, *(old.text for old in source.cell_note_map.values())):
            book.set_aside(pb.NOISE_KIND_COMMENT, note)
        for kind, text in records.running:
            book.add_running_text(kind, text)
        book.set_aside(pb.NOISE_KIND_CHART, "\n".join(records.chart_words))
        for shape in records.shapes:
            self._add_shape(sheet, source, shape)

    def _add_shape(self, sheet: Worksheet, source: xlrd.sheet.Sheet, shape: Shape) -> None:
        if sheet.is_hidden or shape.is_hidden:
            self._book.set_aside(pb.NOISE_KIND_HIDDEN, shape.text)
        elif shape.is_unread:
            self._book.extras.unread_parts.add(kind=pb.PART_KIND_PICTURE, reason=SAVE_AS_PDF)
        else:
            blocks: list[FlowBlock] = []
            if shape.picture is not None:
                picture = FlowPicture(
                    partial(bytes, shape.picture), _side(source, shape), shape.crop
                )
                blocks.append(self._context.pictures.figure(picture))
            runs = [(shape.tick, CellStyle()), *self._runs(shape.text, CellStyle(), shape.fonts)]
            sheet.drawings.append((shape.start, blocks + self._book.text_box(runs)))

    def _text(self, cell: xlrd.sheet.Cell, style: CellStyle) -> str:
        if isinstance(cell.value, str):
            return cell.value
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return xlrd.error_text_from_code.get(int(cell.value), "#N/A")
        return displayed(cell.value, style.code, EPOCHS[self._source.datemode])

    def _runs(
        self, text: str, style: CellStyle, fonts: Sequence[tuple[int, int]]
    ) -> Iterator[TextRun]:
        """`fonts` has the offset at which each further font starts, and its number."""
        start, look = 0, style
        for offset, font in fonts:
            yield text[start:offset], look
            start, look = max(offset, start), self._with_font(style, font)
        yield text[start:], look

    def _cell_style(self, number: int, is_painted: bool) -> CellStyle:
        source = self._source
        if number >= len(source.xf_list):
            return CellStyle()
        style = source.xf_list[number]
        own = source.format_map.get(style.format_key)
        code = LOCAL_FORMATS.get(style.format_key) or (own and own.format_str) or "General"
        fill = style.background or xlrd.formatting.XFBackground()
        is_white_fill = source.colour_map.get(fill.pattern_colour_index) == _WHITE
        is_unfilled = not fill.fill_pattern or (fill.fill_pattern == _SOLID and is_white_fill)
        font = self._font(style.font_index)
        is_white = source.colour_map.get(font.colour_index) == _WHITE
        is_unseen = code == HIDING_CODE or (is_white and is_unfilled and not is_painted)
        return self._with_font(CellStyle(code, is_unseen=is_unseen), style.font_index)

    def _with_font(self, style: CellStyle, number: int) -> CellStyle:
        font = self._font(number)
        is_struck, is_raised = bool(font.struck_out), font.escapement == _RAISED
        return style._replace(font=font.name, is_struck=is_struck, is_raised=is_raised)

    def _font(self, number: int) -> xlrd.formatting.Font:
        fonts = self._source.font_list
        return fonts[number] if number < len(fonts) else xlrd.formatting.Font()


def _side(sheet: xlrd.sheet.Sheet, shape: Shape) -> float:
    """About the longer side of a shape, in points, from the cells that it covers."""
    (top, left), (bottom, right) = shape.start, shape.end
    width = sum(map(sheet.computed_column_width, range(left, min(right, left + 256))))
    rows = (sheet.rowinfo_map.get(row) for row in range(top, min(bottom, top + 256)))
    height = sum((row and row.height) or _USUAL_ROW_HEIGHT for row in rows) / _TWIPS_A_POINT
    return max(width * _POINTS_A_WIDTH_UNIT, height)
