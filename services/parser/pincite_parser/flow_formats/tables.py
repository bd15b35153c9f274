"""Tells a table of data from one that only frames the body, and makes blocks of either."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from pincite.v1.content_pb2 import FlowBlock
from pincite.v1.document_pb2 import BlockKind

# A cell with this many paragraphs and characters holds a stretch of body, not a value.
_PROSE_PARAGRAPHS = 3
_PROSE_LENGTH = 150
# A frame has a column for the text, and at most one each for a number and a heading.
_MAX_FRAME_COLUMNS = 3
# This many rows that open with an article's number make a table a list of clauses.
_MIN_ARTICLE_ROWS = 3
_MAX_LABEL_LENGTH = 30  # characters, of a number or heading set beside its text
_ARTICLE = re.compile(
    r"第[\d一二三四五六七八九十百千零〇]{1,7}[条章]|(?:article|section|clause) \w", re.I
)
_NUMBER = re.compile(
    r"[一二三四五六七八九十]{1,3}、|\d{1,2}(?:\.\d{1,2}){1,3}(?![\d%])|\d{1,2}[.、]\D"
)
_SENTENCE_ENDS = ("。", "；", ".", ";")


@dataclass(slots=True)
class GridCell:
    """Nothing changes one. It is not frozen only since a sheet makes so many."""

    row: int
    col: int
    blocks: Sequence[FlowBlock]
    row_span: int = 1
    col_span: int = 1
    text: str = ""
    """Of its blocks. A cell of one plain line may give this in their place."""

    def __post_init__(self) -> None:
        if self.blocks:
            self.text = "\n".join(filter(None, map(plain_text, self.blocks))).replace("\t", " ")

    def as_blocks(self) -> Sequence[FlowBlock]:
        return self.blocks if self.blocks or not self.text else [paragraph(self.text)]


Row = list[GridCell]


def paragraph(text: str) -> FlowBlock:
    return FlowBlock(kind=BlockKind.BLOCK_KIND_PARAGRAPH, text=text)


def plain_text(block: FlowBlock) -> str:
    """A block's words. A table gives a line for each row."""
    if block.kind != BlockKind.BLOCK_KIND_TABLE:
        return block.text
    rows = groupby(block.cells, key=lambda cell: cell.row)
    return "\n".join(" ".join(cell.text for cell in row if cell.text) for _, row in rows).strip()


def table_blocks(cells: Sequence[GridCell]) -> list[FlowBlock]:
    """The blocks of a grid, given by row and then by column.

    Rows that hold the body give their own paragraphs, so that clauses are found in them. Each run
    of other rows is a table.
    """
    rows = [list(row) for _, row in groupby(cells, key=lambda cell: cell.row)]
    blocks: list[FlowBlock] = []
    for is_body, run in groupby(zip(_body_rows(rows), rows, strict=True), key=lambda pair: pair[0]):
        run_rows = [row for _, row in run]
        if is_body:
            blocks.extend(block for row in run_rows for block in _unframe(row))
        else:
            blocks.extend(_table(run_rows))
    return blocks


def _body_rows(rows: list[Row]) -> list[bool]:
    filled = [[cell for cell in row if cell.text] for row in rows]
    if len({cell.col for row in filled for cell in row}) <= 1 and _is_one_column(rows):
        return [True] * len(rows)
    is_body = [_holds_body(row) for row in filled]
    articles = sum(1 for row in filled if row and _ARTICLE.match(row[0].text))
    if articles >= _MIN_ARTICLE_ROWS and max(map(len, filled)) <= _MAX_FRAME_COLUMNS:
        return [True] * len(rows)
    lengths = [sum(len(cell.text) for cell in row) for row in filled]
    body_length = sum(length for length, body in zip(lengths, is_body, strict=True) if body)
    if 2 * body_length <= sum(lengths):
        return [False] * len(rows)
    return [body or len(row) == 1 for body, row in zip(is_body, rows, strict=True)]


def _is_one_column(rows: list[Row]) -> bool:
    """Whether a grid is one row or one cell wide. A blank form of labels is still a table."""
    return len(rows) == 1 or all(len(row) == 1 for row in rows)


def _holds_body(row: Row) -> bool:
    if not 0 < len(row) <= _MAX_FRAME_COLUMNS:
        return False
    if any(map(_is_prose, row)):
        return True
    opening, is_sentence = row[0].text, row[-1].text.endswith(_SENTENCE_ENDS)
    is_numbered = bool(_ARTICLE.match(opening) or _NUMBER.match(opening))
    if len(row) == 1:
        return is_numbered or is_sentence
    return is_numbered and is_sentence and len(row) == 2


def _is_prose(cell: GridCell) -> bool:
    if len(cell.blocks) < _PROSE_PARAGRAPHS:
        return False
    has_heading = any(block.kind == BlockKind.BLOCK_KIND_HEADING for block in cell.blocks)
    return has_heading or len(cell.text) >= _PROSE_LENGTH


def _unframe(row: Row) -> Iterator[FlowBlock]:
    """Flattens a layout table. A number that has a cell to itself joins the text beside it."""
    blocks = [block for cell in row for block in cell.as_blocks()]
    if len(blocks) > 1 and len(row) > 1 and blocks[1].text and _is_bare_number(blocks[0].text):
        joined = FlowBlock()
        joined.CopyFrom(blocks[1])
        joined.text = f"{blocks[0].text} {blocks[1].text}"
        joined.bold_length += len(blocks[0].text) + 1 if joined.bold_length else 0
        blocks[:2] = [joined]
    return iter(blocks)


def _is_bare_number(text: str) -> bool:
    if len(text) > _MAX_LABEL_LENGTH:
        return False
    rest = _ARTICLE.sub("", text, count=1)
    return bool(text) and not rest.strip("0123456789IVX一二三四五六七八九十.、()（） ")


def _table(rows: list[Row]) -> list[FlowBlock]:
    """Builds a table block, dropping empty rows and grid lines that no cell starts at."""
    spanned = {cell.row for row in rows for cell in row if cell.text}
    cells = [cell for row in rows for cell in row if cell.row in spanned]
    figures = [
        block
        for row in rows
        for cell in row
        for block in cell.blocks
        if block.kind == BlockKind.BLOCK_KIND_FIGURE
    ]
    if not cells:
        return figures
    row_starts = sorted(spanned)
    col_starts = sorted({cell.col for cell in cells})
    table = FlowBlock(kind=BlockKind.BLOCK_KIND_TABLE)
    add, place_row, place_col = table.cells.add, _placer(row_starts), _placer(col_starts)
    for cell in cells:
        row, row_span = place_row(cell.row, cell.row_span)
        col, col_span = place_col(cell.col, cell.col_span)
        add(row=row, col=col, row_span=row_span, col_span=col_span, text=cell.text)
    return [table, *figures]


def _placer(starts: list[int]) -> Callable[[int, int], tuple[int, int]]:
    """Gives a cell's place and span among the rows or columns that are kept."""

    @cache
    def place(start: int, span: int) -> tuple[int, int]:
        first = bisect_left(starts, start)
        return first, bisect_left(starts, start + span) - first

    return place
