"""The stretches of a document that a chunk never cuts: sentences, list items and table rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from pincite.text.sentences import fitting_pieces, sentences, trimmed
from pincite.text.spans import Span
from pincite.v1 import document_pb2
from pincite.v1.document_pb2 import Block, Document, Table

# In bytes of UTF-8, which weigh the two languages alike: 400 Chinese characters or 200 English
# words, well within what an embedding model reads.
FULL_BYTES = 1200
# In characters. A longer row or item is a page laid out as one, and a longer sentence is text with
# no punctuation. They are cut after all, or a chunk could outgrow a gRPC message.
LONGEST_UNIT = 10_000
LONGEST_HEADER = 600  # characters; a longer first row is content
MOST_HEADER_ROWS = 4

_ITEM_MARKER = re.compile(
    r"[(（](?:[0-9]{1,2}|[a-zA-Z]|[ivx]{2,4}|[一二三四五六七八九十]{1,3})[)）]"
    r"|(?:[0-9]{1,2}|[a-z])[)）]|[•·●▪■◆①-⑳]|[-*] "
)


@dataclass(frozen=True, slots=True)
class ChunkUnit(Span):
    is_heading: bool = False
    header: Span | None = None
    """For a row of a table's body, the table's header rows."""


def is_within_size(text: str, span: Span) -> bool:
    return span.end - span.start <= FULL_BYTES and len(span.of(text).encode()) <= FULL_BYTES


def units_of(document: Document) -> Iterator[ChunkUnit]:
    """The whole body, in order. A paragraph or table that a chunk can hold is one unit."""
    text, tables = document.text, iter(document.tables)
    for block in _with_broken_sentences_joined(text, document.blocks):
        span = trimmed(text, block.start, block.end)
        table = next(tables) if block.kind == document_pb2.BLOCK_KIND_TABLE else None
        if span.start == span.end:
            continue
        if is_within_size(text, span):
            yield ChunkUnit(span.start, span.end, block.kind == document_pb2.BLOCK_KIND_HEADING)
            continue
        if table:
            parts = _rows(text, table)
        elif block.kind == document_pb2.BLOCK_KIND_LIST_ITEM or _ITEM_MARKER.match(
            text, span.start
        ):
            parts = [ChunkUnit(span.start, span.end)]
        else:
            parts = [ChunkUnit(each.start, each.end) for each in _whole_sentences(text, span)]
        for part in parts:
            yield from _bounded(text, part)


def _with_broken_sentences_joined(text: str, blocks: Iterable[Block]) -> list[Block]:
    """Rejoins sentences in a file that has a hard break, and so a paragraph, for each line."""
    joined: list[Block] = []
    for block in blocks:
        if joined and _runs_on(text, joined[-1], block):
            joined[-1] = Block(kind=joined[-1].kind, start=joined[-1].start, end=block.end)
        else:
            joined.append(block)
    return joined


def _runs_on(text: str, before: Block, block: Block) -> bool:
    prose = (document_pb2.BLOCK_KIND_PARAGRAPH, document_pb2.BLOCK_KIND_LIST_ITEM)
    if before.kind not in prose or block.kind != document_pb2.BLOCK_KIND_PARAGRAPH:
        return False
    last = text[max(before.start, before.end - 2) : before.end].rstrip()[-1:]
    goes_on = last in ("，", "、") or (
        (last.isalnum() or last == ",") and text[block.start : block.start + 1].islower()
    )
    return goes_on and not _ITEM_MARKER.match(text, block.start)


def _whole_sentences(text: str, span: Span) -> list[Span]:
    """Splits into sentences, but not at a semicolon, a bare line break or a stop in brackets."""
    whole: list[Span] = []
    is_open, depth = False, 0
    for part in sentences(text, span):
        words = part.of(text)
        if is_open and part.end - whole[-1].start <= LONGEST_UNIT:
            whole[-1] = Span(whole[-1].start, part.end)
        else:
            whole.append(part)
            depth = 0
        depth += sum(map(words.count, "(（“")) - sum(map(words.count, ")）”"))
        is_open = depth > 0 or not words.rstrip('"”’)）').endswith(tuple("。！？.!?"))
    return whole


def _rows(text: str, table: Table) -> list[ChunkUnit]:
    """Splits a table into rows. The header goes with the first, so no chunk ends between them."""
    rows = [
        (number, _covering(text, list(cells)))
        for number, cells in groupby(table.cells, lambda cell: cell.row)
    ]
    depth = _header_depth(table)
    head = [span for number, span in rows if number < depth and span.start < span.end]
    body = [span for number, span in rows if number >= depth and span.start < span.end]
    if not (head and body) or head[-1].end - head[0].start > LONGEST_HEADER:
        return [ChunkUnit(span.start, span.end) for span in (*head, *body)]
    header = Span(head[0].start, head[-1].end)
    later = (ChunkUnit(span.start, span.end, header=header) for span in body[1:])
    return [ChunkUnit(header.start, body[0].end), *later]


def _covering(text: str, cells: list[document_pb2.Cell]) -> Span:
    return trimmed(text, min(cell.start for cell in cells), max(cell.end for cell in cells))


def _header_depth(table: Table) -> int:
    """The first row, the rows that its cells reach into, and the one under a title."""
    first_row = [cell for cell in table.cells if cell.row == 0 and cell.text]
    has_title = len(first_row) == 1 and first_row[0].col_span > 1
    depth = 2 if has_title else 1
    for cell in table.cells:
        if cell.row < depth:
            depth = max(depth, cell.row + cell.row_span)
    return min(depth, MOST_HEADER_ROWS)


def _bounded(text: str, unit: ChunkUnit) -> Iterator[ChunkUnit]:
    def is_bounded(span: Span) -> bool:
        return span.end - span.start <= LONGEST_UNIT

    for sentence in [unit] if is_bounded(unit) else sentences(text, unit):
        for piece in fitting_pieces(text, sentence, is_bounded):
            yield replace(unit, start=piece.start, end=piece.end)
