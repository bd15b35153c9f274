"""Reads a PDF that MuPDF cannot open, with pdfplumber. It finds pages that no page tree lists."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pdfplumber
from pdfminer.pdfdocument import PDFPasswordIncorrect

from pincite.errors import PinciteError
from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content, Line, Page, Rect
from pincite.v1.document_pb2 import (
    FORMAT_PDF,
    NOISE_KIND_HIDDEN,
    NOISE_KIND_UNSPECIFIED,
    PAGE_SOURCE_TEXT_LAYER,
    PAGE_SOURCE_UNREAD,
)
from pincite.v1.parser_pb2 import PageImage
from pincite_parser import refusals
from pincite_parser.pdf.characters import UNKNOWN, plain
from pincite_parser.pdf.visibility import MIN_SIZE

UNREAD = (
    "The PDF is damaged, and the pictures or fonts of this page cannot be read. "
    "Print it to a new PDF, or ask its sender for the file again."
)
_WHITES = ((1,), (1, 1, 1), (0, 0, 0, 0))

logging.getLogger("pdfminer").setLevel(logging.CRITICAL)  # its warnings quote the document


class PlumberFile:
    def __init__(self, path: Path, password: str, limits: Limits) -> None:
        self._password = password
        with self._damage_refused():
            self._pdf = pdfplumber.open(path, password=password)
            self.page_count = len(self._pdf.pages)
        if not self.page_count:
            self.close()
            raise refusals.damaged("The PDF is damaged, and no page of it can be found")
        refusals.check_pages(self.page_count, limits)

    def head(self) -> Content:
        return Content(format=FORMAT_PDF)

    def page(self, number: int) -> Page:
        source = self._pdf.pages[number - 1]
        with self._damage_refused():
            words = source.extract_words(
                keep_blank_chars=True,
                return_chars=True,
                extra_attrs=["fontname", "non_stroking_color"],
                split_at_punctuation=False,
            )
            shaded = [_rect(rect) for rect in source.rects if rect["fill"]]
            lines = [_line(word, shaded) for word in words if word["text"].strip()]
            page = Page(
                number=number,
                width=source.width,
                height=source.height,
                source=PAGE_SOURCE_TEXT_LAYER,
                lines=lines,
                rulings=map(_rect, source.edges),
                figures=map(_rect, source.images),
            )
            # There is no picture of this page for OCR to read, or to check its text against.
            is_scan = any(image["height"] > source.height / 2 for image in source.images)
            if is_scan or any(UNKNOWN in line.text for line in lines):
                page.source, page.unread_reason = PAGE_SOURCE_UNREAD, UNREAD
            source.close()
        return page

    def render(self, number: int) -> tuple[PageImage, bytes]:
        raise refusals.damaged(f"The PDF is damaged, and page {number} cannot be drawn")

    def close(self) -> None:
        self._pdf.close()

    @contextmanager
    def _damage_refused(self) -> Iterator[None]:
        try:
            yield
        except (PinciteError, MemoryError):
            raise
        except Exception as error:  # pdfminer meets damage with errors of every kind
            if any(isinstance(cause, PDFPasswordIncorrect) for cause in error.args):
                raise refusals.password_needed(self._password) from None
            raise refusals.damaged("The PDF is damaged, and cannot be opened") from None


def _rect(thing: dict[str, Any]) -> Rect:
    return Rect(x0=thing["x0"], y0=thing["top"], x1=thing["x1"], y1=thing["bottom"])


def _line(word: dict[str, Any], shaded: list[Rect]) -> Line:
    text, edges = "", []
    for character in word["chars"]:
        # pdfminer spells a glyph that has no character as "(cid:12)".
        letters = UNKNOWN if character["text"].startswith("(cid:") else character["text"]
        text += letters
        edges += [character["x0"], character["x1"]] * len(letters)
    rect, size, font = _rect(word), word["chars"][0]["size"], str(word["fontname"])
    is_white = tuple(word["non_stroking_color"] or ()) in _WHITES and not any(
        fill.x0 <= rect.x0 <= fill.x1 and fill.y0 <= rect.y1 - size / 2 <= fill.y1
        for fill in shaded
    )
    return Line(
        text=plain(text, font),
        rect=rect,
        edges=edges if word["upright"] else (),
        size=size,
        font=font,
        bold_length=len(text) if "bold" in font.lower() else 0,
        angle=0 if word["upright"] else 90,
        noise=NOISE_KIND_HIDDEN if is_white or size < MIN_SIZE else NOISE_KIND_UNSPECIFIED,
    )
