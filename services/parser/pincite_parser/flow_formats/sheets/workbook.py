"""Gathers a workbook's cells within the limits, and parts what is shown from what is not."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pincite.text.counters import RAISED
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import PART_KIND_FORMULAS, BlockKind, NoiseKind
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.sheets.grid import sheet_blocks
from pincite_parser.flow_formats.tables import GridCell, paragraph
from pincite_parser.refusals import too_large
from pincite_parser.symbols import as_shown

MAX_COLUMNS = 16_384
MAX_ROWS = 1_048_576
HIDING_CODE = ";;;"
"""The number format that shows nothing."""
# More filled cells than this make a data set, not a document.
_MAX_CELLS = 200_000
# Whoever shows a table draws its empty places too.
_MAX_PLACES = 5_000_000
# In a header or footer: a font, a colour, a size, or a letter for a section, a style or a field.
_PRINT_CODE = re.compile(r'&(?:"[^"]*"|K[\dA-Fa-f+-]{6}|\d+|[A-Za-z])')
_RESAVE = "The file stores no results for them. Open it in Excel or WPS, and save it again."
_MAY_STRIKE = (
    "A conditional format may strike out or hide cells that were read as they stand. "
    "Save the file as PDF."
)

Position = tuple[int, int]


class CellStyle(NamedTuple):
    """How a cell, or a run of its text, is shown."""

    code: str = "General"
    font: str = ""
    is_struck: bool = False
    is_raised: bool = False
    is_unseen: bool = False
    """It is white on white, or its format shows nothing."""


TextRun = tuple[str, CellStyle]


@dataclass
class Worksheet:
    """One sheet's cells as displayed. Rows and columns count from 0."""

    name: str = ""
    is_hidden: bool = False
    texts: dict[Position, str] = field(default_factory=dict)
    struck: dict[Position, str] = field(default_factory=dict)
    unseen: dict[Position, str] = field(default_factory=dict)
    spans: dict[Position, Position] = field(default_factory=dict)
    """For the first cell of each merged range, how many rows and columns it covers."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_cols: set[int] = field(default_factory=set)
    lacks_results: bool = False
    """A script that writes a formula stores no result, so the formula stands in for it."""
    has_undecided_formats: bool = False
    """A conditional format may strike out or hide some of its cells."""
    drawings: list[tuple[Position, list[FlowBlock]]] = field(default_factory=list)
    """What floats over the cells, each with the cell at its top left."""


class Workbook:
    def __init__(self, context: FlowContext) -> None:
        self.extras = Content()
        """Its noise and its unread parts."""
        self._context = context
        self._sheets: list[Worksheet] = []
        self._cells = 0

    def add_sheet(self, name: str, *, is_hidden: bool, is_active: bool = True) -> Worksheet:
        is_behind = self._context.is_object and not is_active
        self._sheets.append(Worksheet(name, is_hidden or is_behind))
        return self._sheets[-1]

    def write(self, sheet: Worksheet, position: Position, runs: Iterable[TextRun]) -> None:
        self._cells += 1
        check_cells(self._cells)
        for text, style in runs:
            self._context.count(len(text) or 1)
            texts = sheet.texts
            if (style.is_struck or style.is_unseen) and text.strip():
                texts = sheet.unseen if style.is_unseen else sheet.struck
            texts[position] = texts.get(position, "") + _shown(text, style)

    def text_box(self, runs: Iterable[TextRun]) -> list[FlowBlock]:
        shown = ""
        for text, style in runs:
            if style.is_struck and text.strip():
                self.set_aside(NoiseKind.NOISE_KIND_STRUCK, text)
            else:
                shown += _shown(text, style)
        self._context.count(len(shown))
        return list(map(paragraph, _lines(shown)))

    def set_aside(self, kind: NoiseKind.ValueType, text: str) -> None:
        if text.strip():
            self.extras.noise.add(kind=kind, text=text.strip())

    def add_running_text(self, kind: NoiseKind.ValueType, coded: str) -> None:
        """Sets a printed header or footer aside, without its codes."""
        self.set_aside(kind, " ".join(_PRINT_CODE.sub(" ", coded).replace("&&", "&").split()))

    def content(self) -> Content:
        # An object that shows no cells is a chart, and its sheets hold the values that it draws.
        has_cells = any(sheet.texts for sheet in self._sheets if not sheet.is_hidden)
        is_chart = self._context.is_object and not has_cells
        unseen = NoiseKind.NOISE_KIND_CHART if is_chart else NoiseKind.NOISE_KIND_HIDDEN
        shown = [(s.name, blocks) for s in self._sheets if (blocks := self._blocks(s, unseen))]
        for name, blocks in shown:
            if len(shown) > 1:
                self.extras.flow.add(kind=BlockKind.BLOCK_KIND_HEADING, text=name, level=1)
            self.extras.flow.extend(blocks)
        return self.extras

    def _blocks(self, sheet: Worksheet, unseen: NoiseKind.ValueType) -> list[FlowBlock]:
        cells, hidden = _visible(sheet)
        if len({cell.row for cell in cells}) * len({cell.col for cell in cells}) > _MAX_PLACES:
            raise too_large(f"A sheet's cells are spread over more than {_MAX_PLACES:,} places")
        for line in _by_row(hidden | sheet.unseen):
            self.set_aside(unseen, line)
        for line in _by_row(sheet.struck):
            self.set_aside(NoiseKind.NOISE_KIND_STRUCK, line)
        if sheet.lacks_results and not sheet.is_hidden:
            self.extras.unread_parts.add(kind=PART_KIND_FORMULAS, name=sheet.name, reason=_RESAVE)
        if sheet.has_undecided_formats and not sheet.is_hidden:
            self.extras.unread_parts.add(
                kind=PART_KIND_FORMULAS, name=sheet.name, reason=_MAY_STRIKE
            )
        above: list[FlowBlock] = []
        below: list[FlowBlock] = []
        for (row, _), blocks in sorted(sheet.drawings, key=lambda drawing: drawing[0]):
            (above if cells and row < cells[0].row else below).extend(blocks)
        return [*above, *sheet_blocks(cells), *below]


def check_cells(count: int) -> None:
    if count > _MAX_CELLS:
        raise too_large(f"The sheets hold over {_MAX_CELLS:,} cells")


def _shown(text: str, style: CellStyle) -> str:
    text = as_shown(text, style.font)
    return text.translate(RAISED) if style.is_raised else text


def _lines(text: str) -> list[str]:
    return [line for line in map(str.strip, text.replace("\xa0", " ").splitlines()) if line]


def _visible(sheet: Worksheet) -> tuple[list[GridCell], dict[Position, str]]:
    """The cells that are shown, and the texts of the others."""
    cells: list[GridCell] = []
    hidden: dict[Position, str] = {}
    for position, text in sorted(sheet.texts.items()):
        (row, col), (rows, cols) = position, sheet.spans.get(position, (1, 1))
        is_folded = (rows == 1 and row in sheet.hidden_rows) or (
            cols == 1 and col in sheet.hidden_cols
        )
        if sheet.is_hidden or is_folded:
            hidden[position] = text
        elif text.isprintable():
            cells += [GridCell(row, col, (), rows, cols, line)] if (line := text.strip()) else ()
        elif lines := _lines(text):
            cells.append(GridCell(row, col, list(map(paragraph, lines)), rows, cols))
    return cells, hidden


def _by_row(texts: dict[Position, str]) -> Iterator[str]:
    for _, row in groupby(sorted(texts.items()), key=lambda cell: cell[0][0]):
        yield " ".join(filter(None, (text.strip() for _, text in row)))
