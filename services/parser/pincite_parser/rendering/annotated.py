"""A copy of the original as a PDF, with the review's findings as annotations."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import pymupdf
from pymupdf import mupdf

from pincite.reports import palette
from pincite.reports.notes import Note, notes_of
from pincite.reports.proposals import DEFAULT_AUTHOR
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import FORMAT_PDF, Box
from pincite.v1.downloads_pb2 import PICTURE_FORMAT_JPEG
from pincite_parser.files import format_of
from pincite_parser.pdf.damage import mend_page_tree
from pincite_parser.rendering.pages import Pages, encoded, open_document, open_pages, picture_of

PICTURE_DPI = 200
"""Small print stays legible, at about half a megabyte a page."""
NOTE_PLACE = (8, 8, 28, 28)
"""Points from the top left corner, as a viewer shows the page."""


class AnnotationStyle(NamedTuple):
    author: str
    colour: str
    """As RRGGBB."""


def annotated_pdf(path: Path, password: str, analysis: Analysis, limits: Limits) -> bytes:
    return with_annotations(path, password, limits, partial(_add_notes, notes_of(analysis)))


def with_annotations(
    path: Path, password: str, limits: Limits, annotate: Callable[[pymupdf.Document], None]
) -> bytes:
    """A file as a PDF, with what `annotate` adds to it."""
    if format_of(path, limits) != FORMAT_PDF:
        with closing(open_pages(path, password, limits)) as pages, _converted(pages) as document:
            annotate(document)
            return bytes(document.tobytes(deflate=True))
    # The reader refuses what it must, but changes what it opens. So the copy is opened plainly.
    open_document(path, password, limits).close()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "copy.pdf")))
        with pymupdf.open(copy) as document:
            if document.needs_pass:
                document.authenticate(password)
            mend_page_tree(document, limits)
            annotate(document)
            # A locked file stays locked.
            if not document.can_save_incrementally():
                return bytes(document.tobytes(encryption=pymupdf.PDF_ENCRYPT_KEEP))
            # Appended to the original's own bytes, so that its signatures stay intact.
            document.saveIncr()
        return copy.read_bytes()


def _converted(pages: Pages) -> pymupdf.Document:
    document = pymupdf.open()
    for number in range(1, pages.count + 1):
        width, height = pages.size(number)
        picture = encoded(picture_of(pages, number, width * PICTURE_DPI / 72), PICTURE_FORMAT_JPEG)
        page = document.new_page(width=width, height=height)
        page.insert_image(page.rect, stream=picture, keep_proportion=False)
    return document


def _add_notes(notes: Sequence[Note], document: pymupdf.Document) -> None:
    by_page: defaultdict[int, list[Note]] = defaultdict(list)
    for note in notes:
        by_page[note.boxes[0].page if note.boxes else 1].append(note)
    for number, own in by_page.items():
        page = document[number - 1]
        for note in own:
            kind = mupdf.PDF_ANNOT_HIGHLIGHT if note.boxes else mupdf.PDF_ANNOT_TEXT
            style = AnnotationStyle(DEFAULT_AUTHOR, palette.HIGHLIGHTS[note.tone])
            add_annotation(page, kind, style, note.text, note.boxes)


def add_annotation(
    page: pymupdf.Page,
    kind: int,
    style: AnnotationStyle,
    text: str,
    boxes: Sequence[Box] = (),
    rect: Sequence[float] = NOTE_PLACE,
) -> int:
    """Adds an annotation over `boxes`, or else at `rect`, and returns its object's number.

    It uses MuPDF's own calls, since PyMuPDF's misplace it on some turned pages.
    """
    annotation = mupdf.pdf_create_annot(mupdf.pdf_page_from_fz_page(page.this), kind)
    for box in boxes:
        mupdf.pdf_add_annot_quad_point(annotation, _quad(box, page.rect))
    if not boxes:
        mupdf.pdf_set_annot_rect(annotation, mupdf.FzRect(*rect))
    colour = bytes.fromhex(style.colour)
    mupdf.pdf_set_annot_color(annotation, [channel / 255 for channel in colour])
    mupdf.pdf_set_annot_author(annotation, style.author)
    mupdf.pdf_set_annot_contents(annotation, text)
    mupdf.pdf_update_annot(annotation)
    return int(mupdf.pdf_to_num(mupdf.pdf_annot_obj(annotation)))


def _quad(box: Box, page: pymupdf.Rect) -> Any:
    x0, x1, y0, y1 = box.x0 * page.x1, box.x1 * page.x1, box.y0 * page.y1, box.y1 * page.y1
    if y1 - y0 > x1 - x0:  # a line on its side, whose round ends would otherwise bulge far out
        return mupdf.fz_make_quad(x1, y0, x1, y1, x0, y0, x0, y1)
    return mupdf.fz_make_quad(x0, y0, x1, y0, x0, y1, x1, y1)
