"""What a reviewer's screen reads: the review without the text, and the text in ranges."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from pincite.v1.document_pb2 import BLOCK_KIND_TABLE, Block, Document, Table
from pincite.v1.review_pb2 import Review, TextRange
from pincite_gateway.api.requests import invalid
from pincite_gateway.decisions.sheet import Sheet

USUAL_RANGE, LONGEST_RANGE = 20_000, 50_000  # code points

BULK = ("text", "blocks", "tables", "references")
"""The parts of a document that take longest to print as JSON."""
UNCHANGING = tuple(field.name for field in Document.DESCRIPTOR.fields if field.name != "doubtful")


def review_of(sheet: Sheet, without: Sequence[str]) -> Review:
    document = sheet.analysis.document
    review = Review(revision=sheet.revision, text_length=len(document.text))
    review.analysis.CopyFrom(sheet.analysis)
    review.unmatched.CopyFrom(sheet.unmatched)
    for name in without if sheet.analysis.HasField("document") else ():
        review.analysis.document.ClearField(name)  # type: ignore[arg-type]
    return review


def text_range(document: Document, offset: int, size: int) -> TextRange:
    text = document.text
    if not 0 <= offset <= len(text) or size < 0:
        raise invalid(f"The start is from 0 to {len(text)}, and the size is not negative.")
    size = min(size or USUAL_RANGE, LONGEST_RANGE)
    start = _edge(document, text, offset, is_start=True)
    end = _edge(document, text, min(offset + size, len(text)), is_start=False)
    found = TextRange(text=text[start:end], start=start, end=end, text_length=len(text))
    first = bisect_left(document.blocks, start, key=lambda block: block.end)
    last = bisect_left(document.blocks, end + (end == len(text)), key=lambda block: block.start)
    blocks = document.blocks[first:last]
    skipped = sum(block.kind == BLOCK_KIND_TABLE for block in document.blocks[:first])
    count = sum(block.kind == BLOCK_KIND_TABLE for block in blocks)
    found.blocks.extend(blocks)
    for table in document.tables[skipped : skipped + count]:
        cells = (cell for cell in table.cells if start <= cell.start and cell.end <= end)
        whole = start <= table.start and table.end <= end
        found.tables.add(start=table.start, end=table.end, cells=table.cells if whole else cells)
    parts: list[Block | Table] = [*found.blocks, *found.tables]
    for part in parts:
        part.start, part.end = max(part.start, start), min(part.end, end)
    return found


def _edge(document: Document, text: str, offset: int, *, is_start: bool) -> int:
    """The edge of the block around an offset or, in a very long one, of its row or line."""
    index = bisect_right(document.blocks, offset, key=lambda block: block.start) - 1
    block = document.blocks[index] if index >= 0 else Block()
    if not block.start < offset <= block.end:
        return offset
    if block.end - block.start <= LONGEST_RANGE:
        return block.start if is_start else min(block.end + 1, len(text))
    tables = (t for t in document.tables if t.start <= offset <= t.end)
    edges = _row_starts(table) if (table := next(tables, None)) else _line_starts(text, offset)
    edges = sorted({block.start, *edges, min(block.end + 1, len(text))})
    edge = edges[bisect_right(edges, offset) - 1 if is_start else bisect_left(edges, offset)]
    return edge if abs(edge - offset) <= LONGEST_RANGE else offset


def _row_starts(table: Table) -> list[int]:
    return list({cell.row: cell.start for cell in reversed(table.cells)}.values())


def _line_starts(text: str, offset: int) -> list[int]:
    breaks = (text.rfind("\n", 0, offset), text.find("\n", offset - 1))
    return [at + 1 for at in breaks if at >= 0]
