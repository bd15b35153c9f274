"""Finds the black bars that hide words in a line."""

from pincite.v1.content_pb2 import Page
from pincite_ocr.ink import opened, outlines, share
from pincite_ocr.lines import box_of
from pincite_ocr.picture import Pixels, paper_of

_BLACK = 0.3  # of the paper's shade
_SOLID = 0.9  # of its bounds: a dark cell has light words in it
# Lengths in ems of the body text.
_SHORTEST = 2.0  # longer than a square bullet or a key in a legend
_HEIGHTS = (0.7, 2.0)
_BESIDE = 1.5  # from the words of its line


def has_redaction(grey: Pixels, page: Page, em: float) -> bool:
    black = (grey < _BLACK * paper_of(grey)).view("uint8")
    boxes = [
        box_of(line).grown(round(_BESIDE * em), 0) for line in page.lines if len(line.text) > 1
    ]
    return any(
        box.x0 < bar.x1 and bar.x0 < box.x1 and box.y0 < bar.centre[1] < box.y1
        for bar, _ in outlines(opened(black, _SHORTEST * em, _HEIGHTS[0] * em))
        if bar.height < _HEIGHTS[1] * em and share(black[bar.area]) > _SOLID
        if not any(
            fill.x0 < bar.centre[0] < fill.x1 and fill.y0 < bar.centre[1] < fill.y1
            for fill in page.fills
        )
        for box in boxes
    )
