"""Renders pages as a viewer shows them, the frame that every box of an analysis refers to."""

import math
from io import BytesIO
from pathlib import Path
from typing import Any, Protocol

import pymupdf
from PIL import Image

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1 import downloads_pb2
from pincite.v1.document_pb2 import FORMAT_IMAGE, FORMAT_OFD, FORMAT_PDF
from pincite_parser import refusals
from pincite_parser.files import format_of
from pincite_parser.images import ImageFile
from pincite_parser.pdf import damage
from pincite_parser.pdf.canvas import canvas_of
from pincite_parser.pdf.document import PdfFile, open_pdf

MAX_PIXELS = 24_000_000
"""A4 at the greatest width that a caller may ask for."""
MAX_SIDE = 16_000
"""Pixels. WebP holds no more than 16,383."""
_ENCODINGS: dict[int, dict[str, Any]] = {
    # At full colour resolution, or red seals and small coloured print would blur.
    downloads_pb2.PICTURE_FORMAT_JPEG: {"format": "JPEG", "quality": 80, "subsampling": 0},
    downloads_pb2.PICTURE_FORMAT_PNG: {"format": "PNG", "compress_level": 2},
    downloads_pb2.PICTURE_FORMAT_WEBP: {"format": "WEBP", "quality": 80, "method": 1},
}


class Pages(Protocol):
    count: int

    def size(self, number: int) -> tuple[float, float]:
        """A page's width and height in points."""

    def draw(self, number: int, scale: float) -> Image.Image:
        """Draws a page at `scale` pixels a point, give or take a pixel."""

    def close(self) -> None: ...


def open_pages(path: Path, password: str, limits: Limits) -> Pages:
    format = format_of(path, limits)
    if format == FORMAT_PDF:
        return _PdfPages(open_document(path, password, limits))
    if format == FORMAT_IMAGE:
        return _ImagePages(ImageFile(path.open("rb"), limits))
    if format == FORMAT_OFD:
        from pincite_parser.rendering.ofd import OfdPages

        return OfdPages(path, limits)
    message = (
        "Only a PDF, an OFD or a picture has fixed pages to show or annotate. "
        "Use a report, or save the file as PDF and submit that."
    )
    raise PinciteError(Reason.FORMAT_UNSUPPORTED, message)


def open_document(path: Path, password: str, limits: Limits) -> pymupdf.Document:
    """Opens a PDF with its pages numbered as the reader numbers them."""
    file = open_pdf(path, password, limits)
    if isinstance(file, PdfFile):
        return file.document
    file.close()
    raise refusals.damaged("The PDF is damaged, and its pages cannot be drawn")


def picture_file(pages: Pages, number: int, width: int, encoding: int) -> bytes:
    if not 1 <= number <= pages.count:
        raise PinciteError(Reason.NOT_FOUND, f"The file's pages run from 1 to {pages.count}.")
    return encoded(picture_of(pages, number, width), encoding)


def picture_of(pages: Pages, number: int, width: float) -> Image.Image:
    """Draws a page `width` pixels wide, unless that would make it too large."""
    across, down = pages.size(number)
    scale = min(width / across, MAX_SIDE / down, math.sqrt(MAX_PIXELS / (across * down)))
    size = max(round(across * scale), 1), max(round(down * scale), 1)
    return pages.draw(number, scale).resize(size)


def encoded(picture: Image.Image, encoding: int) -> bytes:
    file = BytesIO()
    picture.save(file, **_ENCODINGS[encoding])
    return file.getvalue()


class _PdfPages:
    def __init__(self, document: pymupdf.Document) -> None:
        self._document = document
        self.count: int = document.page_count

    def size(self, number: int) -> tuple[float, float]:
        shown = self._document[number - 1].rect
        return shown.width, shown.height

    def draw(self, number: int, scale: float) -> Image.Image:
        try:
            canvas = canvas_of(self._document[number - 1])
            return canvas.draw(canvas.bounds, scale)
        except damage.FAULTS:
            raise refusals.damaged(f"Page {number} is damaged") from None
        finally:
            pymupdf.TOOLS.store_shrink(100)  # or the decoded scans of a long file would pile up

    def close(self) -> None:
        self._document.close()


class _ImagePages:
    def __init__(self, file: ImageFile) -> None:
        self._file = file
        self.count = file.page_count

    def size(self, number: int) -> tuple[float, float]:
        return self._file.paper_size(number)

    def draw(self, number: int, scale: float) -> Image.Image:
        return self._file.picture(number, round(math.prod(self.size(number)) * scale**2))[1]

    def close(self) -> None:
        self._file.close()
