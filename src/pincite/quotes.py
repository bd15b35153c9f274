"""Quotes of a finished document."""

from pincite.v1.document_pb2 import BLOCK_KIND_TABLE, Block, Box, Cell, Document, Evidence, Table
from pincite.values import Span


def evidence_of(document: Document, span: Span) -> Evidence:
    """A document keeps no box for each line, so these are of the paragraphs and cells."""

    def is_quoted(part: Block | Table | Cell) -> bool:
        return part.start < span.end and span.start < part.end

    boxes: list[Box] = []
    for block in filter(is_quoted, document.blocks):
        boxes += block.boxes if block.kind != BLOCK_KIND_TABLE else ()
    for table in filter(is_quoted, document.tables):
        boxes += (box for cell in filter(is_quoted, table.cells) for box in cell.boxes)
    return Evidence(quote=span.of(document.text), start=span.start, end=span.end, boxes=boxes)
