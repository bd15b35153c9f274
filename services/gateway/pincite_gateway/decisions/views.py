"""What a reviewer's screen reads: the review without the text, and the text in ranges."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter

from pincite.v1.document_pb2 import Block, Cell, Document, Table
from pincite.v1.review_pb2 import Review, TextRange
from pincite.values import Span
from pincite_gateway.api.requests import invalid
from pincite_gateway.decisions.sheet import Sheet

USUAL_RANGE, LONGEST_RANGE = 20_000, 50_000  # code points

_START = attrgetter("start")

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
    if offset == len(text):
        return TextRange(start=offset, end=offset, text_length=offset)
    last = min(offset + min(size or USUAL_RANGE, LONGEST_RANGE), len(text)) - 1
    start, end = _unit(document, text, offset).start, _unit(document, text, last).end
    found = TextRange(text=text[start:end], start=start, end=end, text_length=len(text))
    first = bisect_left(document.blocks, start, key=attrgetter("end"))
    after = bisect_left(document.blocks, end + (end == len(text)), key=_START)
    found.blocks.extend(document.blocks[first:after])
    for table in document.tables[bisect_left(document.tables, start, key=attrgetter("end")) :]:
        if table.start >= end:
            break
        low, high = (bisect_left(table.cells, edge, key=_START) for edge in (start, end))
        found.tables.add(start=table.start, end=table.end, cells=table.cells[low:high])
    parts: list[Block | Table] = [*found.blocks, *found.tables]
    for part in parts:
        part.start, part.end = max(part.start, start), min(part.end, end)
    return found


def _unit(document: Document, text: str, offset: int) -> Span:
    """The block around an offset or, in a very long one, the row, the line, or a piece of that."""
    unit = _between(document.blocks, offset, Span(0, len(text)))
    if unit.end - unit.start > LONGEST_RANGE:
        tables = (table for table in document.tables if table.start <= offset <= table.end)
        if table := next(tables, None):
            unit = _row(table.cells, offset, unit)
        else:
            unit = Span(text.rfind("\n", 0, offset) + 1, text.find("\n", offset) + 1 or len(text))
    start = offset - (offset - unit.start) % LONGEST_RANGE
    return Span(start, min(unit.end, start + LONGEST_RANGE))


def _between(blocks: Sequence[Block], offset: int, whole: Span) -> Span:
    index = bisect_right(blocks, offset, key=_START)
    start = blocks[index - 1].start if index else whole.start
    return Span(start, blocks[index].start if index < len(blocks) else whole.end)


def _row(cells: Sequence[Cell], offset: int, table: Span) -> Span:
    row = cells[max(bisect_right(cells, offset, key=_START) - 1, 0)].row
    first, after = (bisect_left(cells, each, key=attrgetter("row")) for each in (row, row + 1))
    start = cells[first].start if first else table.start
    return Span(start, cells[after].start if after < len(cells) else table.end)
