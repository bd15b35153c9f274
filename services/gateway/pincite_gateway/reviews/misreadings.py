"""Decides which words a reviewer may say that OCR misread."""

from pincite.text.sentences import overlap
from pincite.v1.acts_pb2 import Act
from pincite.v1.document_pb2 import PAGE_SOURCE_DEGRADED_OCR, PAGE_SOURCE_OCR, Document, Evidence
from pincite_gateway.jobs.validation import invalid
from pincite_gateway.reviews.histories import is_in_the_same_place
from pincite_gateway.reviews.items import ReviewItem

_BY_OCR = (PAGE_SOURCE_OCR, PAGE_SOURCE_DEGRADED_OCR)


def is_read_by_ocr(words: Evidence | None, document: Document) -> bool:
    """A picture in a flowing format has no page, so there only a doubted number shows it."""
    if words is None:
        return False
    is_on_a_scan = any(document.pages[box.page - 1].source in _BY_OCR for box in words.boxes)
    return is_on_a_scan or any(overlap(words, each) for each in document.doubtful)


def mark_as_misread(decision: Act, item: ReviewItem | None, document: Document) -> None:
    """Marks a correction, or with no `item` a supplied fact, if OCR read its words."""
    if item and item.sort != "field":
        raise invalid("Only a fact can be marked as misread.")
    quotes = [decision.passage] if decision.passage.quote else item.message.evidence if item else []
    if not is_read_by_ocr(next(iter(quotes), None), document):
        raise invalid("Only words that OCR read can be marked as misread.")
    decision.misread = True


def is_misread(ruled: Act, item: ReviewItem, passage: Evidence | None, document: Document) -> bool:
    """Whether a ruling's misreading holds here. A later revision may read other words."""
    if not ruled.misread or ruled.passage.quote:
        return ruled.misread and is_read_by_ocr(passage, document)
    is_there = any(is_in_the_same_place(ReviewItem.of(each), item) for each in ruled.targets)
    return is_there and is_read_by_ocr(next(iter(item.message.evidence), None), document)
