"""Tells a later signer's seal from a change, by comparing the signed revision with the last one.

Signing programs rewrite more of a file than pyHanko's rules allow, and many put the seal on the
page as a picture. So where those rules object, what the pages show decides.
"""

from collections.abc import Collection
from pathlib import Path

import pymupdf
from PIL import Image, ImageChops

from pincite_parser.pdf import damage, marks
from pincite_parser.pdf.canvas import canvas_of
from pincite_parser.pdf.fonts import FontCache
from pincite_parser.pdf.graphics import sort_out
from pincite_parser.pdf.recorder import record
from pincite_parser.pdf.signature_fields import signature_fields

PAGE_PIXELS = 500_000
"""About 72 dpi on A4. Any difference counts, so a changed digit shows."""
SEAL_MARGIN = 4.0
"""Points around a seal's ring, for its blurred edge."""
MAX_DARKENING = 110
"""Of 255 in the red channel. A seal's ink takes less from white paper, and black print more."""
MAX_LIGHTENING = 60
"""Of 255 in the green channel. More means that print was painted out."""


def adds_only_seals(path: Path, signed_length: int, password: str) -> bool:
    """Whether the file has gained a signature since, and otherwise shows what it showed then."""
    with path.open("rb") as file:
        signed_bytes = file.read(signed_length)
    try:
        with pymupdf.open(stream=signed_bytes) as signed, pymupdf.open(path) as last:
            for document in (signed, last):
                if document.needs_pass:
                    document.authenticate(password)
            earlier = {field.name for field in signature_fields(signed)}
            if not earlier < {field.name for field in signature_fields(last)}:
                return False
            if signed.page_count != last.page_count or _attached(signed) != _attached(last):
                return False
            return all(_is_alike(*pages, earlier) for pages in zip(signed, last, strict=True))
    except damage.FAULTS:
        return False


def _attached(document: pymupdf.Document) -> list[bytes]:
    return [document.embfile_get(index) for index in range(document.embfile_count())]


def _is_alike(signed: pymupdf.Page, last: pymupdf.Page, earlier: Collection[str]) -> bool:
    signed, last = (_without_later_signatures(page, earlier) for page in (signed, last))
    if signed.rect != last.rect or _words(signed) != _words(last):
        return False
    scale = (PAGE_PIXELS / signed.rect.get_area()) ** 0.5
    before, after = _picture(signed, scale), _picture(last, scale)
    if before == after:
        return True
    canvas = canvas_of(last)
    graphics = sort_out(record(canvas, FontCache()).paints, canvas.bounds)
    for seal in marks.find_seals(graphics, canvas):
        x0, y0, x1, y1 = map(round, seal.grown(SEAL_MARGIN).scaled(scale))
        paper = before.crop((x0, y0, x1, y1))
        if _is_only_inked_red(paper, after.crop((x0, y0, x1, y1))):
            after.paste(paper, (x0, y0))
    return before == after


def _without_later_signatures(page: pymupdf.Page, earlier: Collection[str]) -> pymupdf.Page:
    """Hides the other signatures' widgets, in memory only."""
    document, number = page.parent, page.number
    for widget in page.widgets([pymupdf.PDF_WIDGET_TYPE_SIGNATURE]):
        if widget.field_name not in earlier:
            document.xref_set_key(widget.xref, "F", str(pymupdf.PDF_ANNOT_IS_HIDDEN))
    reloaded: pymupdf.Page = document[number]
    return reloaded


def _words(page: pymupdf.Page) -> list[object]:
    """The page's text, unseen words too, with its form values and the notes on it."""
    values = [
        widget.field_value
        for widget in page.widgets()
        if widget.field_type != pymupdf.PDF_WIDGET_TYPE_SIGNATURE
    ]
    notes = [
        (annotation.type[1], annotation.info["content"])
        for annotation in page.annots()
        if annotation.type[1] != "Stamp"
    ]
    return [page.get_text(), values, notes]


def _picture(page: pymupdf.Page, scale: float) -> Image.Image:
    pixmap = page.get_pixmap(matrix=pymupdf.Matrix(scale, scale))
    return Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples)


def _is_only_inked_red(before: Image.Image, after: Image.Image) -> bool:
    darkened = ImageChops.subtract(before.getchannel("R"), after.getchannel("R"))
    lightened = ImageChops.subtract(after.getchannel("G"), before.getchannel("G"))
    return not any(darkened.histogram()[MAX_DARKENING:] + lightened.histogram()[MAX_LIGHTENING:])
