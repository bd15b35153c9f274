"""Finds the black bars that hide words in a line, or lines in a text."""

from collections.abc import Sequence

from pincite.v1.content_pb2 import Page
from pincite_ocr.ink import opened, outlines, share
from pincite_ocr.lines import box_of
from pincite_ocr.picture import Box, Pixels, paper_of

_BLACK = 0.3  # of the paper's shade
_SOLID = 0.9  # of its bounds: a photograph is not black throughout
# Lengths in ems of the body text.
_SHORTEST = 2.0  # longer than a square bullet or a key in a legend
_LINE_HEIGHTS = (0.7, 2.0)
_BESIDE = 1.5  # from the words around it


def has_redaction(grey: Pixels, page: Page, em: float) -> bool:
    black = (grey < _BLACK * paper_of(grey)).view("uint8")
    lines = [box_of(line) for line in page.lines if len(line.text) > 1]
    for bar, _ in outlines(opened(black, _SHORTEST * em, _LINE_HEIGHTS[0] * em)):
        x, y = bar.centre
        is_cell = any(fill.x0 < x < fill.x1 and fill.y0 < y < fill.y1 for fill in page.fills)
        if not is_cell and share(black[bar.area]) > _SOLID and _is_among(bar, lines, em):
            return True
    return False


def _is_among(bar: Box, lines: Sequence[Box], em: float) -> bool:
    """Whether words stand beside a low bar, or both above and below a tall one."""
    reach = _BESIDE * em
    near = [line for line in lines if line.x0 - reach < bar.x1 and bar.x0 < line.x1 + reach]
    if bar.height < _LINE_HEIGHTS[1] * em:
        return any(line.y0 < bar.centre[1] < line.y1 for line in near)
    is_under = any(abs(bar.y0 - line.y1) < reach for line in near)
    return is_under and any(abs(line.y0 - bar.y1) < reach for line in near)
