"""A copy of the original as a PDF, with the review's findings as annotations."""

import shutil
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import pymupdf

from pincite.reports import palette
from pincite.reports.notes import Note, notes_of
from pincite.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.document_pb2 import FORMAT_PDF, Box
from pincite.v1.downloads_pb2 import PICTURE_FORMAT_JPEG
from pincite_parser.files import format_of
from pincite_parser.showing.pages import Pages, encoded, open_document, open_pages, picture_of

AUTHOR = "Pincite"
PICTURE_DPI = 200
"""Small print stays legible, at about half a megabyte a page."""
NOTE_PLACE = pymupdf.Rect(8, 8, 28, 28)
"""Points from the top left corner, as a viewer shows the page."""


def annotated_pdf(path: Path, password: str, analysis: Analysis, limits: Limits) -> bytes:
    notes = notes_of(analysis)
    if format_of(path, limits) != FORMAT_PDF:
        with closing(open_pages(path, password, limits)) as pages, _converted(pages) as document:
            _annotate(document, notes)
            return bytes(document.tobytes(deflate=True))
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(shutil.copyfile(path, Path(folder, "copy.pdf")))
        with open_document(copy, password, limits) as document:
            _annotate(document, notes)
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


def _annotate(document: pymupdf.Document, notes: Sequence[Note]) -> None:
    by_page: defaultdict[int, list[Note]] = defaultdict(list)
    for note in notes:
        by_page[note.boxes[0].page if note.boxes else 1].append(note)
    for number, own in by_page.items():
        page = document[number - 1]
        for note in own:
            _add(page, note)


def _add(page: pymupdf.Page, note: Note) -> None:
    # PyMuPDF places annotations on the page as it is before its rotation.
    if note.boxes:
        annotation = page.add_highlight_annot([_quad(box, page) for box in note.boxes])
    else:
        annotation = page.add_text_annot((NOTE_PLACE * page.derotation_matrix).top_left, "")
    colour = bytes.fromhex(palette.HIGHLIGHTS[note.tone])
    annotation.set_colors(stroke=[channel / 255 for channel in colour])
    annotation.set_info(title=AUTHOR, subject=note.subject, content=note.text)
    annotation.update()


def _quad(box: Box, page: pymupdf.Page) -> pymupdf.Quad:
    width, height = page.rect.width, page.rect.height
    shown = pymupdf.Rect(box.x0 * width, box.y0 * height, box.x1 * width, box.y1 * height)
    return pymupdf.Quad(shown.quad * page.derotation_matrix)
