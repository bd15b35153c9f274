"""Reads the picture of a page into the page model."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Page
from pincite.v1.document_pb2 import (
    PAGE_SOURCE_DEGRADED_OCR,
    PAGE_SOURCE_OCR,
    PAGE_SOURCE_UNREAD,
)
from pincite.v1.parser_pb2 import PageImage
from pincite_ocr.colours import paint
from pincite_ocr.contents import read_contents
from pincite_ocr.frame import shifting
from pincite_ocr.lines import rect_of
from pincite_ocr.models import ModelFolder
from pincite_ocr.networks import Detector, Recognizer
from pincite_ocr.picture import Box, Pixels, box_in, decode, paper_of
from pincite_ocr.placing import place_regions, place_whole
from pincite_ocr.recognition import LineRecognizer
from pincite_ocr.redactions import has_redaction
from pincite_ocr.seal_words import read_seals, set_aside_words
from pincite_ocr.seals import without_seals
from pincite_ocr.spines import project, scale_for
from pincite_ocr.straightening import LevelPage, straighten
from pincite_ocr.watermarks import Watermarks, find_watermarks, hides_print

_PIXELS, _DEGRADED_PIXELS = 600_000, 260_000
"""The size at which the detector first sees a page. Lines are cut from the full picture."""
_HIDDEN = (
    "A watermark on a dark band hides part of the page. The rest was read. "
    "Get a copy without the band."
)
_REDACTED = "A black bar hides words on the page. The rest was read. Get a copy without the bar."
_REGION_MARGIN = 24  # pixels of paper, since the detector misses text that touches an edge


class Reader:
    """Reads pages with the models of one folder. Threads may share it."""

    def __init__(self, models: Path) -> None:
        folder = ModelFolder(models)
        folder.require()
        self._detector = Detector(folder)
        self._recognizer = Recognizer(folder)

    def read(self, image: PageImage, data: bytes, degraded: bool = False) -> Page:
        """Reads a page from `data`, a binary PPM or PGM file."""
        return self.read_pixels(image, decode(data, Limits().max_image_pixels), degraded)

    def read_pixels(
        self,
        image: PageImage,
        picture: Pixels,
        degraded: bool = False,
        checkpoint: Callable[[], None] = lambda: None,
    ) -> Page:
        """Reads a decoded page. `checkpoint` runs before each line, and raises to cancel."""
        height, width = picture.shape[:2]
        usual, coarse = (scale_for(picture.shape, size) for size in (_PIXELS, _DEGRADED_PIXELS))
        # A pixel's number is its middle, and a page's coordinates start at its corner.
        to_points = np.diag([image.width / width, image.height / height, 1]) @ shifting(0.5, 0.5)
        if image.regions:
            picture, origin = _only(picture, [box_in(picture, box) for box in image.regions])
            to_points = to_points @ shifting(*origin)
        recognizer = LineRecognizer(self._recognizer, checkpoint)
        seals = read_seals(self._detector, recognizer, picture, max(width, height))
        grey = without_seals(picture, seals)
        sheet, watermarks = self._sheet(recognizer, grey, coarse if degraded else usual)
        if degraded and sheet.misses_print():
            sheet, watermarks = self._sheet(recognizer, grey, usual)
        page = read_contents(recognizer, sheet, degraded)
        is_redacted = has_redaction(sheet.grey, page, sheet.em)
        if watermarks:
            page.lines.extend(watermarks.lines(sheet))
        for seal, words in seals.items():
            box = Box.around(project(sheet.frame.matrix, seal.outline()))
            if words or not watermarks:  # or else it is likely a round letter of the watermark
                page.seals.add(rect=rect_of(box), text=words)
            if seal.channel is None:
                set_aside_words(page.lines, box.grown(box.width // 12, box.height // 12))
        to_picture = np.linalg.inv(sheet.frame.matrix)
        paint(page.lines, picture, to_picture)
        place = place_regions if image.regions else place_whole
        place(page, image, sheet.frame, to_points @ to_picture @ shifting(-0.5, -0.5))
        page.number = image.page
        page.source = PAGE_SOURCE_DEGRADED_OCR if degraded else PAGE_SOURCE_OCR
        # A degraded page must keep its label, so that it is read again.
        if not (degraded or image.regions) and hides_print(page):
            page.source, page.unread_reason = PAGE_SOURCE_UNREAD, _HIDDEN
        elif is_redacted and not degraded:
            page.source, page.unread_reason = PAGE_SOURCE_UNREAD, _REDACTED
        return page

    def _sheet(
        self, recognizer: LineRecognizer, grey: Pixels, scale: float
    ) -> tuple[LevelPage, Watermarks | None]:
        if watermarks := find_watermarks(self._detector, recognizer, grey):
            sheet = straighten(self._detector, recognizer, watermarks.cleaned, scale)
            if sheet.spines and not watermarks.run_along(sheet.direction):
                return sheet, watermarks
        return straighten(self._detector, recognizer, grey, scale), None


def _only(picture: Pixels, regions: Sequence[Box]) -> tuple[Pixels, tuple[int, int]]:
    """The regions on bare paper, and where that paper's corner lies in the picture."""
    whole = Box.around(np.array(regions, float).reshape(-1, 2))
    whole = whole.grown(_REGION_MARGIN, _REGION_MARGIN).within(picture)
    paper = np.full_like(picture[whole.area], paper_of(picture[whole.area]))
    for region in regions:
        paper[region.moved(-whole.x0, -whole.y0).area] = picture[region.area]
    return paper, (whole.x0, whole.y0)
