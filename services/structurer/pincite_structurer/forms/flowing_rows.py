"""Gives the lines and cells of a flowing format the geometry of printed rows."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Body
from pincite_structurer.forms.strips import GAP, CellLetters, Letter, RowLetters, TextStrip, joined

_LINE_HEIGHT, _LINE_PITCH, _LETTER_WIDTH, _COLUMN_WIDTH = 10.0, 14.0, 5.0, 400.0  # points
# Rows at each end of a list of figures that are read in full, since its sums may look like them.
_LIST_ENDS = 12
_LINE = re.compile(r"[^\n]+")
_TABBED = re.compile(r"[^\t]+")
_SPACED = re.compile(r"\S+(?: \S+)*")
_FIGURE_CELL = re.compile(r"(?<![^\t])[-(¥￥$€£ ]{0,3}[0-9][0-9,.]*(?![^\t])")

_Cells = list[TextStrip]


def flowing_rows(body: Body) -> Iterator[TextStrip]:
    tables, y = iter(body.tables), 0.0
    for block in body.blocks:
        if block.kind == pb.BLOCK_KIND_TABLE:
            rows = list(_table_rows(next(tables), y))
            yield from _joined_rows(rows)
            # An empty line, so that what follows a table is not taken for a wrapped cell of it.
            y += (len(rows) + 1) * _LINE_PITCH
            continue
        for line in _LINE.finditer(body.text, block.start, block.end):
            if parts := list(_line_parts(body.text, *line.span())):
                y += _LINE_PITCH
                yield joined([TextStrip(part, 0, y, _LINE_HEIGHT) for part in parts], GAP)


def _line_parts(text: str, start: int, end: int) -> Iterator[list[Letter]]:
    """Gives a line's characters positions: a column for each tab, and fixed widths within it."""
    x = 0.0
    for column, tabbed in enumerate(_TABBED.finditer(text, start, end)):
        x, position = max(x, column * _COLUMN_WIDTH), tabbed.start()
        for part in _SPACED.finditer(text, *tabbed.span()):
            x += sum(map(_width, text[position : part.start()]))
            letters = []
            for offset in range(*part.span()):
                letters.append(Letter(text[offset], offset, x, x + _width(text[offset])))
                x = letters[-1].x1
            position = part.end()
            yield letters


def _width(character: str) -> float:
    return _LETTER_WIDTH * (2 if unicodedata.east_asian_width(character) in "WF" else 1)


def _table_rows(table: pb.Table, top: float) -> Iterator[_Cells]:
    """Gives a table's cells positions, with each line of a cell on a row of its own."""
    for _, cells in groupby(table.cells, key=attrgetter("row")):
        rows: list[_Cells] = []
        for cell in cells:
            start, x, index = cell.start, cell.col * _COLUMN_WIDTH, 0
            for line in cell.text.split("\n"):
                if line:
                    if index == len(rows):
                        rows.append([])
                    letters = CellLetters(line, start, x, _COLUMN_WIDTH / 2 / len(line))
                    y = top + (index + 1) * _LINE_PITCH
                    rows[index].append(TextStrip(letters, 0, y, _LINE_HEIGHT, line))
                    index += 1
                start += len(line) + 1
        top += len(rows) * _LINE_PITCH
        yield from rows


def _joined_rows(rows: Sequence[_Cells]) -> Iterator[TextStrip]:
    """Joins each row's cells. A row amid a long list of figures keeps them."""
    texts = [GAP.join([cell.text for cell in cells]) for cells in rows]
    counts = [len(_FIGURE_CELL.findall(text)) for text in texts]
    usual = max(set(counts), key=counts.count, default=0)
    for index, (cells, text) in enumerate(zip(rows, texts, strict=True)):
        is_listed = counts[index] >= usual > 1 and _LIST_ENDS <= index < len(rows) - _LIST_ENDS
        kept = cells if is_listed else ()
        yield TextStrip(RowLetters(cells), 0, cells[0].y, _LINE_HEIGHT, text, kept)
