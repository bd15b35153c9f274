"""Divides a sheet into its tables and the titles and notes around them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby

from pincite.errors import PinciteError
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BlockKind, Noise, NoiseKind
from pincite_parser.flow_formats.tables import GridCell, paragraph, table_blocks
from pincite_parser.refusals import corrupt, too_large

# More filled cells than this make a data set, not a document.
_MAX_CELLS = 200_000
# A title or a line of particulars fills less than this share of the columns that its table does.
_MIN_HEADER_FILL = 0.5
_LABELLED = re.compile(r"[^\d:：\n]{1,24}(?:：|: |:$)")
_FIGURE = re.compile(r"[-(¥￥$€£ ]{0,3}\d[\d,. ]*[%)]?")

Position = tuple[int, int]
Row = list[GridCell]


@dataclass
class Worksheet:
    """One sheet's cells as displayed. Rows and columns count from 0."""

    name: str = ""
    is_hidden: bool = False
    texts: dict[Position, str] = field(default_factory=dict)
    spans: dict[Position, Position] = field(default_factory=dict)
    """For the first cell of each merged range, how many rows and columns it covers."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_cols: set[int] = field(default_factory=set)
    comments: list[str] = field(default_factory=list)
    figures: list[FlowBlock] = field(default_factory=list)


def check_cells(count: int) -> None:
    if count > _MAX_CELLS:
        raise too_large(f"The sheets hold over {_MAX_CELLS:,} cells")


@contextmanager
def faults_refused() -> Iterator[None]:
    """Refuses a workbook as damaged on any error: openpyxl and xlrd have no common class."""
    try:
        yield
    except (PinciteError, MemoryError):
        raise
    except Exception as error:
        raise corrupt("its workbook cannot be read") from error


def sheets_content(sheets: Iterable[Worksheet]) -> Content:
    content = Content()
    shown: list[tuple[str, list[FlowBlock]]] = []
    for sheet in sheets:
        cells, hidden = _visible(sheet)
        content.noise.extend(Noise(kind=NoiseKind.NOISE_KIND_HIDDEN, text=text) for text in hidden)
        for text in sheet.comments:
            content.noise.append(Noise(kind=NoiseKind.NOISE_KIND_COMMENT, text=text))
        blocks = [block for rows in _sections(cells) for block in _blocks(rows)] if cells else []
        if blocks or sheet.figures:
            shown.append((sheet.name, blocks + sheet.figures))
    for name, blocks in shown:
        if len(shown) > 1:
            content.flow.append(FlowBlock(kind=BlockKind.BLOCK_KIND_HEADING, text=name, level=1))
        content.flow.extend(blocks)
    return content


def _visible(sheet: Worksheet) -> tuple[list[GridCell], list[str]]:
    """The cells that are shown, and a line for each row's hidden ones."""
    cells: list[GridCell] = []
    hidden: dict[int, list[str]] = {}
    for (row, col), text in sorted(sheet.texts.items()):
        rows, cols = sheet.spans.get((row, col), (1, 1))
        lines = [
            paragraph(line.strip())
            for line in text.replace("\xa0", " ").splitlines()
            if line.strip()
        ]
        is_folded = (rows == 1 and row in sheet.hidden_rows) or (
            cols == 1 and col in sheet.hidden_cols
        )
        if lines and (sheet.is_hidden or is_folded):
            hidden.setdefault(row, []).append(text.strip())
        elif lines:
            cells.append(GridCell(row, col, lines, rows, cols))
    return cells, [" ".join(texts) for texts in hidden.values()]


def _sections(cells: list[GridCell]) -> list[list[Row]]:
    """Splits a sheet into tables at empty rows that a title or a new header follows."""
    sections: list[list[Row]] = [[]]
    bottom, has_figures = 0, False
    for number, group in groupby(cells, key=lambda cell: cell.row):
        row = list(group)
        is_wordy = not any(_FIGURE.fullmatch(cell.text) for cell in row)
        if number > bottom and has_figures and is_wordy:
            sections.append([])
            has_figures = False
        sections[-1].append(row)
        has_figures = has_figures or (len(row) > 1 and not is_wordy)
        bottom = max(bottom, *(cell.row + cell.row_span for cell in row))
    return sections


def _blocks(rows: list[Row]) -> Iterator[FlowBlock]:
    widest = max(map(len, rows))
    tabular = [index for index, row in enumerate(rows) if _is_tabular(row)]
    headers = (index for index in tabular if _breadth(rows[index]) >= widest * _MIN_HEADER_FILL)
    first = next(headers, None)
    if first is None:
        yield from _prose(rows)
        return
    last = tabular[-1]
    columns = {cell.col for cell in rows[first][1:]}
    # A total, or the rest of a merged range, may stand alone in its row.
    while last + 1 < len(rows) and rows[last + 1][0].col in columns:
        if _LABELLED.match(rows[last + 1][0].text):
            break
        last += 1
    yield from _prose(rows[:first])
    yield from table_blocks([cell for row in rows[first : last + 1] for cell in row])
    yield from _prose(rows[last + 1 :])


def _breadth(row: Row) -> int:
    """The columns that a row fills, counting a header's merged cells in full."""
    is_header = any(cell.row_span > 1 for cell in row) or all(cell.col_span > 1 for cell in row)
    return sum(cell.col_span for cell in row) if is_header else len(row)


def _is_tabular(row: Row) -> bool:
    return len(row) > 1 and not _LABELLED.match(row[0].text)


def _prose(rows: Sequence[Row]) -> Iterator[FlowBlock]:
    for row in rows:
        if len(row) == 1:
            yield from row[0].blocks
        else:
            yield paragraph("\t".join(cell.text.replace("\n", " ") for cell in row))
