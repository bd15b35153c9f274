"""Presents a picture in a flow-format file as a page."""

from contextlib import closing
from io import BytesIO

from PIL import Image

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import OcrNeed, Page
from pincite.v1.document_pb2 import PAGE_SOURCE_TEXT_LAYER, PAGE_SOURCE_UNREAD
from pincite.v1.parser_pb2 import PageImage
from pincite_parser import lettering, refusals
from pincite_parser.flow_formats.pictures import (
    MIN_SIDE,
    MIN_WORDED_SIDE,
    POINTS_A_PIXEL,
    FlowPicture,
)
from pincite_parser.images import ImageFile
from pincite_parser.raster import MAX_OCR_PIXELS, netpbm

PAGE_SIDE = 500
"""Points. A picture this long may be a whole page with a few words, as a signature page is."""
LONGEST_SIDE = 842
"""Points. A longer picture is looked at as if it were printed on A4."""
GLANCE_PIXELS = 1_300_000
"""A4 at the scale that `lettering` needs."""
_RIM = 3  # pixels
LINKED = "It is a picture that the file only links to. Save the file as PDF where it shows."
UNREADABLE = "It is a drawing or a damaged picture, and may hold words. Save the file as PDF."


def page_of(picture: FlowPicture, number: int, limits: Limits, *, is_scan: bool) -> Page:
    """Builds a picture's page. It goes to OCR only if it is a known scan or looks like text."""
    if picture.load is None:
        return Page(number=number, source=PAGE_SOURCE_UNREAD, unread_reason=LINKED)
    try:
        frame, glance, pixels = _shown(picture, limits, GLANCE_PIXELS)
    except PinciteError as error:
        if error.reason != Reason.DOCUMENT_CORRUPT:
            raise
        return Page(number=number, source=PAGE_SOURCE_UNREAD, unread_reason=UNREADABLE)
    is_read = is_scan or _has_words(glance, picture.side or pixels * POINTS_A_PIXEL)
    return Page(
        number=number,
        width=frame.width,
        height=frame.height,
        source=PAGE_SOURCE_UNREAD if is_read else PAGE_SOURCE_TEXT_LAYER,
        ocr_need=OcrNeed() if is_read else None,
    )


def render(picture: FlowPicture, number: int, limits: Limits) -> tuple[PageImage, bytes]:
    frame, shown, _ = _shown(picture, limits, MAX_OCR_PIXELS)
    frame.page = number
    return frame, netpbm(shown)


def _shown(picture: FlowPicture, limits: Limits, pixels: int) -> tuple[PageImage, Image.Image, int]:
    """The part that is not cropped away: its size on paper, itself, and its length as stored."""
    if picture.load is None:
        raise refusals.corrupt("one of its pictures is missing")
    with closing(ImageFile(BytesIO(picture.load()), limits)) as file:
        frame, whole = file.picture(1, pixels)
        stored = max(file.size)
    left, top, right, bottom = picture.crop
    frame.width *= 1 - left - right
    frame.height *= 1 - top - bottom
    x0, y0 = int(left * whole.width), int(top * whole.height)
    x1, y1 = whole.width - int(right * whole.width), whole.height - int(bottom * whole.height)
    return frame, whole.crop((x0, y0, x1, y1)), stored


def is_snippet(picture: FlowPicture, limits: Limits) -> bool:
    """Whether a small picture is a cutting of text."""
    return _has_words(_shown(picture, limits, GLANCE_PIXELS)[1], picture.side)


def _is_ink_on_paper(glance: Image.Image) -> bool:
    """A logo or a seal has words too, but in colour. A screen's letters have only coloured rims."""
    blurred = glance.convert("RGB").reduce(_RIM)
    return lettering.is_on_paper(glance) and lettering.is_colourless(blurred)


def _has_words(glance: Image.Image, side: float) -> bool:
    if side < MIN_WORDED_SIDE or (side < MIN_SIDE and not _is_ink_on_paper(glance)):
        return False
    scale = min(side, LONGEST_SIDE) * lettering.SCALE / max(glance.size)
    size = max(round(glance.width * scale), 1), max(round(glance.height * scale), 1)
    is_page = side >= PAGE_SIDE and min(size) >= MIN_SIDE * lettering.SCALE
    return lettering.looks_like_text(glance.convert("L").resize(size), sparse=is_page)
