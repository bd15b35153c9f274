"""Classifies a paragraph by its looks: a heading, an item of a list or running text."""

from collections.abc import Sequence

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.layout.marks import BULLET, LABEL, LEADER, ends_sentence
from pincite_structurer.document.layout.measures import ColumnLine

HEADING_SIZE = 1.15  # times the body's size
HEADING_LINES = 3
LONGEST_HEADING = 45.0  # ems


def kind_of(paragraph: Sequence[ColumnLine], body_size: float) -> pb.BlockKind.ValueType:
    first, last = paragraph[0].row, paragraph[-1].row
    if BULLET.match(first.text):
        return pb.BLOCK_KIND_LIST_ITEM
    if len(paragraph) > HEADING_LINES or ends_sentence(last.text) or LEADER.search(last.text):
        return pb.BLOCK_KIND_PARAGRAPH
    length = sum(line.row.x1 - line.row.x0 for line in paragraph) / first.size
    is_large = first.size >= HEADING_SIZE * body_size
    is_bold = all(line.row.is_bold for line in paragraph)
    stands_out = is_large or is_bold or (paragraph[0].is_centered and first.text.isupper())
    is_value = "\t" in first.text or (LABEL.match(first.text) and not paragraph[0].is_centered)
    has_words = any(map(str.isalpha, first.text))
    if stands_out and has_words and not is_value and length <= LONGEST_HEADING * (1 + is_large):
        return pb.BLOCK_KIND_HEADING
    return pb.BLOCK_KIND_PARAGRAPH
