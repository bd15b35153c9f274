"""Builds what the review screen reads: the review without the text, and the text in ranges."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, MutableSequence, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis, Provision, Record
from pincite.v1.document_pb2 import Block, Cell, Document, Table
from pincite.v1.review_pb2 import Review, TextRange
from pincite_gateway.jobs.validation import invalid
from pincite_gateway.reviews.analysis import ReviewedAnalysis

USUAL_RANGE, LONGEST_RANGE = 20_000, 50_000  # code points
# In an abridged review: more than a screen shows before its reader asks for the rest.
MOST_RECORDS, MOST_PROVISIONS, MOST_QUOTES = 100, 20, 20

Kinded = TypeVar("Kinded", Record, Provision)

_START = attrgetter("start")

BULK = ("text", "blocks", "tables", "references")
"""The parts of a document that take longest to print as JSON."""
UNCHANGING = tuple(field.name for field in Document.DESCRIPTOR.fields if field.name != "doubtful")


def review_of(reviewed: ReviewedAnalysis, without: Sequence[str], *, abridged: bool) -> Review:
    document = reviewed.analysis.document
    review = Review(revision=reviewed.revision, text_length=len(document.text))
    review.decision_count = reviewed.decision_count
    review.analysis.CopyFrom(reviewed.analysis)
    review.unmatched.CopyFrom(reviewed.unmatched)
    for name in without if reviewed.analysis.HasField("document") else ():
        review.analysis.document.ClearField(name)  # type: ignore[arg-type]
    review.abridged = abridged and _abridge(review.analysis)
    return review


def _abridge(analysis: Analysis) -> bool:
    """Shortens the long lists of an analysis. Returns whether a reader would miss anything."""
    if analysis.summary.left_out:
        del analysis.summary.left_out[:]
    cut = _thin(analysis.provisions, MOST_PROVISIONS, lambda each: each.HasField("decision"))
    cut += _thin(
        analysis.records, MOST_RECORDS, lambda row: any(f.HasField("decision") for f in row.fields)
    )
    quoting: list[Any] = [*analysis.fields, *analysis.findings, *analysis.withdrawn]
    for item in (*quoting, *analysis.validation.checks, *analysis.terminology.links):
        cut += len(item.evidence) > MOST_QUOTES
        del item.evidence[MOST_QUOTES:]
    return bool(cut)


def _thin(items: MutableSequence[Kinded], most: int, is_decided: Callable[[Kinded], bool]) -> int:
    """Keeps the first `most` of each kind and all decided items. Returns how many were dropped."""
    seen, kept = Counter[str](), []
    for item in items:
        seen[item.kind] += 1
        if seen[item.kind] <= most or is_decided(item):
            kept.append(item)
    del items[:]
    items.extend(kept)
    return seen.total() - len(kept)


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
    """Returns the block around an offset or, in a very long one, a row, a line or part of one."""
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
