"""Builds the evidence for a span of an analysed document."""

from bisect import bisect_left, bisect_right

from pincite.text.spans import Span
from pincite.v1.document_pb2 import BLOCK_KIND_TABLE, Block, Cell, Document, Evidence


class Quoter:
    """Quotes spans with the boxes of paragraphs and cells, since a document has none for lines."""

    def __init__(self, document: Document) -> None:
        self._text = document.text
        parts: list[Block | Cell] = [b for b in document.blocks if b.kind != BLOCK_KIND_TABLE]
        parts += (cell for table in document.tables for cell in table.cells)
        self._parts = sorted((p for p in parts if p.start < p.end), key=lambda part: part.start)
        self._starts = [part.start for part in self._parts]
        self._ends = [part.end for part in self._parts]

    def evidence(self, span: Span) -> Evidence:
        first, last = bisect_right(self._ends, span.start), bisect_left(self._starts, span.end)
        boxes = (box for part in self._parts[first:last] for box in part.boxes)
        return Evidence(quote=span.of(self._text), start=span.start, end=span.end, boxes=boxes)
