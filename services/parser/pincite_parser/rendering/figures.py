"""A PDF's vector figures and flowcharts, as a ZIP of SVG files."""

import zipfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pymupdf

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.document_pb2 import FORMAT_PDF
from pincite_parser.files import format_of
from pincite_parser.pdf.fonts import FontCache
from pincite_parser.pdf.letterheads import Letterheads
from pincite_parser.pdf.page import examine
from pincite_parser.rendering.diagrams import figures_of
from pincite_parser.rendering.pages import open_document
from pincite_parser.rendering.svg import svg_of

MARGIN = 3.0
"""Points around a figure, for the thickness of its outer lines."""


def figures_zip(path: Path, password: str, limits: Limits) -> bytes:
    if format_of(path, limits) != FORMAT_PDF:
        message = "Only a PDF's figures can be exported. Save the file as PDF, and submit that."
        raise PinciteError(Reason.FORMAT_UNSUPPORTED, message)
    file = BytesIO()
    with open_document(path, password, limits) as document, zipfile.ZipFile(file, "w") as archive:
        for name, svg in _figures(document, limits):
            archive.writestr(zipfile.ZipInfo(name), svg, zipfile.ZIP_DEFLATED)
        if not archive.namelist():
            message = "The PDF has no vector figure. Tables and pictures are not exported as SVG."
            raise PinciteError(Reason.NOT_FOUND, message)
    return file.getvalue()


def _figures(document: pymupdf.Document, limits: Limits) -> Iterator[tuple[str, bytes]]:
    fonts, letterheads = FontCache(), Letterheads(document)
    digits = len(str(document.page_count))
    for page in document.pages():
        if not page.get_cdrawings():  # far quicker than examining a scan
            continue
        reading = examine(page, fonts, letterheads, limits)
        for count, figure in enumerate(figures_of(reading), 1):
            name = f"page-{page.number + 1:0{digits}}-figure-{count}.svg"
            yield name, svg_of(reading.canvas, figure.bounds.grown(MARGIN), figure.caption)
