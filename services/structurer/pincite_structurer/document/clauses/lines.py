"""Lists the places where a clause may begin: paragraphs, and table cells that hold prose."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Body, BodyBlock

SHORT_LINE = 90
"""Characters. A longer line is prose, and no heading, entry or label."""
FRAME_SHARE = 0.5
"""A table with this share of the text is the frame that a contract is set in, and not its data."""

_HAN_ITEM = re.compile("[一二三四五六七八九十]{1,3}、")
_FIGURE = re.compile(r"-?\d[\d,.]*%?")


class ClauseLine(NamedTuple):
    start: int
    end: int
    text: str
    block: BodyBlock
    is_data: bool = False
    """It is a whole table of data, whose numbered rows are no clauses."""

    @property
    def bold_end(self) -> int:
        return self.block.start + self.block.bold_length

    @property
    def stands_out(self) -> bool:
        block = self.block
        return block.kind == pb.BLOCK_KIND_HEADING or block.centered or self.bold_end >= self.end


def lines_of(body: Body) -> list[ClauseLine]:
    lines: list[ClauseLine] = []
    tables = iter(body.tables)
    for block in body.blocks:
        if block.kind == pb.BLOCK_KIND_TABLE:
            lines += _table_lines(body.text, block, next(tables))
        elif block.kind != pb.BLOCK_KIND_FOOTNOTE:
            lines += _split(body.text, block.start, block.end, block)
    return lines


def between(lines: Sequence[ClauseLine], start: int, end: int) -> Sequence[ClauseLine]:
    """The lines that start in a stretch."""
    first, last = (bisect_left(lines, at, key=lambda line: line.start) for at in (start, end))
    return lines[first:last]


def _split(text: str, start: int, end: int, block: BodyBlock) -> Iterator[ClauseLine]:
    for piece in text[start:end].split("\n"):
        if piece.strip():
            yield ClauseLine(start, start + len(piece), piece, block)
        start += len(piece) + 1


def _table_lines(text: str, block: BodyBlock, table: pb.Table) -> Iterator[ClauseLine]:
    cells = table.cells
    columns = max((cell.col + cell.col_span for cell in cells), default=0)
    fills_text = block.end - block.start > FRAME_SHARE * len(text)
    is_frame = fills_text and columns <= 3
    term_rows = _term_rows(cells) if fills_text else set()
    position = block.start
    for cell in cells:
        is_text = is_frame or cell.row in term_rows or _is_prose(cell, columns)
        if cell.end > cell.start >= position and is_text:
            if text[position : cell.start].strip():
                yield ClauseLine(
                    position, cell.start, text[position : cell.start], block, is_data=True
                )
            yield from _split(text, cell.start, cell.end, block)
            position = cell.end
    if text[position : block.end].strip():
        yield ClauseLine(position, block.end, text[position : block.end], block, is_data=True)


def _term_rows(cells: Sequence[pb.Cell]) -> set[int]:
    """The rows that open with 一、, 二、…, unless figures show them to be lines of an account."""
    rows = {cell.row for cell in cells if not cell.col and _HAN_ITEM.match(cell.text)}
    has_figures = any(cell.row in rows and _FIGURE.fullmatch(cell.text) for cell in cells)
    return set() if has_figures else rows


def _is_prose(cell: pb.Cell, columns: int) -> bool:
    words = cell.text
    spans_table = cell.col_span == columns and any(mark in words for mark in "。：:")
    return spans_table or (not cell.col and words.startswith("第") and "条" in words[:6])
