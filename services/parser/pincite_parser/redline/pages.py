"""Marks proposals on a PDF's pages: a strike-out, a caret with the new words, and comments."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from pathlib import Path

import pymupdf
from pymupdf import mupdf

from pincite.errors import PinciteError, Reason
from pincite.messages.wording import Wording
from pincite.reports import palette
from pincite.reports.proposals import added_edits, comment_of, proposals_of
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis, Edit
from pincite.v1.document_pb2 import Box, Portion
from pincite_parser.rendering.annotated import (
    NOTE_PLACE,
    AnnotationStyle,
    add_annotation,
    with_annotations,
)

_CARET_SHARE = 0.6
"""Of a line's height, so that the caret hides no character."""


def marked_pdf(path: Path, password: str, analysis: Analysis, author: str, limits: Limits) -> bytes:
    portion = analysis.document.portion
    if portion.windows:
        message = (
            "This document shares a page with another, which a redline would show to the other "
            "side. Save it as a file of its own, and review that."
        )
        raise PinciteError(Reason.REDLINE_FAILED, message)
    data = with_annotations(path, password, limits, partial(_mark, analysis, author))
    return _own_pages(data, password, portion) if portion.number else data


def _own_pages(data: bytes, password: str, portion: Portion) -> bytes:
    """Leaves out the file's other documents, which may be other parties' business."""
    with pymupdf.open(stream=data) as document:
        if document.needs_pass:
            document.authenticate(password)
        document.set_toc([])
        for name in document.embfile_names():
            document.embfile_del(name)
        document.select(range(portion.first_page - 1, portion.last_page))
        return bytes(document.tobytes(garbage=2, clean=True, encryption=pymupdf.PDF_ENCRYPT_KEEP))


def _mark(analysis: Analysis, author: str, document: pymupdf.Document) -> None:
    text, say = analysis.document.text, Wording(analysis.document.language)
    style = AnnotationStyle(author, palette.HIGHLIGHTS["medium"])
    taken: list[Edit] = []
    unplaced, said = [], set()
    for proposal in proposals_of(analysis):
        has_places = proposal.edits and all(edit.boxes for edit in proposal.edits)
        edits = added_edits(proposal, taken, text) if has_places else None
        for edit in edits or ():
            _mark_edit(document, edit, AnnotationStyle(author, palette.TONES["high"]))
            taken.append(edit)
        comment = comment_of(proposal, text, say, is_marked=edits is not None)
        quoted = proposal.quote.boxes if proposal.quote else ()
        boxes = next(_by_page(quoted or [b for e in proposal.edits for b in e.boxes]), [])
        key = (comment, *(box.SerializeToString() for box in boxes))
        if not comment or key in said:
            continue
        said.add(key)
        if not boxes:
            unplaced.append(comment)
            continue
        page = document[boxes[0].page - 1]
        if boxes[0].x0 < boxes[0].x1 and boxes[0].y0 < boxes[0].y1:
            add_annotation(page, mupdf.PDF_ANNOT_HIGHLIGHT, style, comment, boxes)
        else:
            add_annotation(page, mupdf.PDF_ANNOT_TEXT, style, comment, rect=_margin(boxes[0], page))
    if unplaced:
        first = document[max(analysis.document.portion.first_page - 1, 0)]
        add_annotation(first, mupdf.PDF_ANNOT_TEXT, style, "\n\n".join(unplaced))


def _mark_edit(document: pymupdf.Document, edit: Edit, style: AnnotationStyle) -> None:
    page, struck = document[edit.boxes[-1].page - 1], None
    for boxes in _by_page(edit.boxes) if edit.start < edit.end else ():
        own = page if boxes[0].page == edit.boxes[-1].page else document[boxes[0].page - 1]
        struck = add_annotation(own, mupdf.PDF_ANNOT_STRIKE_OUT, style, "", boxes)
    if words := edit.text.strip():
        rect = _caret(edit.boxes[-1], page)
        caret = add_annotation(page, mupdf.PDF_ANNOT_CARET, style, words, rect=rect)
        if struck is not None:
            _group(document, struck, caret)


def _group(document: pymupdf.Document, struck: int, caret: int) -> None:
    """Joins the two as Acrobat does, so that a viewer lists them as one replacement."""
    for key, value in (("IRT", f"{caret} 0 R"), ("RT", "/Group"), ("IT", "/StrikeOutTextEdit")):
        document.xref_set_key(struck, key, value)
    document.xref_set_key(caret, "IT", "/Replace")


def _caret(box: Box, page: pymupdf.Page) -> tuple[float, ...]:
    """Its place: under the end of a line's box."""
    x, y = box.x1 * page.rect.x1, box.y1 * page.rect.y1
    sides = (box.x1 - box.x0) * page.rect.x1, (box.y1 - box.y0) * page.rect.y1
    half = _CARET_SHARE * (sides[1] or sides[0]) / 2
    return x - half, y - half, x + half, y + half


def _margin(box: Box, page: pymupdf.Page) -> tuple[float, ...]:
    top = box.y0 * page.rect.y1
    return NOTE_PLACE[0], top, NOTE_PLACE[2], top + NOTE_PLACE[3] - NOTE_PLACE[1]


def _by_page(boxes: Sequence[Box]) -> Iterator[list[Box]]:
    return (list(own) for _, own in groupby(boxes, key=lambda box: box.page))
