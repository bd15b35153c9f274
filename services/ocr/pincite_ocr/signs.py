"""Reads a lone +, - or 0 in a column by its shape, where the recogniser gave nothing."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from pincite.v1.content_pb2 import Line
from pincite_ocr.ink import closed, outlines, share
from pincite_ocr.lines import box_of, line_in
from pincite_ocr.networks import Glyph
from pincite_ocr.picture import Box, Pixels
from pincite_ocr.spelling import GUESSED, dash_of

# Lengths in ems of the body text.
_APART = 0.8  # of paper on each side
_OFF_MIDDLE = 0.3  # from the middle of its row: a stop or an underline is lower
_DASH_WIDTHS, _DASH_HEIGHT = (0.2, 1.2), 0.25
_PLUS_HEIGHTS, _ZERO_HEIGHTS = (0.4, 0.9), (0.5, 1.0)
_LONGEST_CELL = 10  # a longer line is prose, and makes no column
# Shares of a mark's bounds.
_DASH_ASPECT = 1.5
_ZERO_ASPECTS = (0.45, 0.85)  # a punched hole or a bullet is round
_ZERO_HOLE = 0.45  # of its height
_CORNER_INK = 0.15  # of a cross


def lone_signs(ink: Pixels, lines: Sequence[Line], em: float) -> Iterator[Line]:
    """The signs that stand where a row of text meets a column, and that no line has."""
    boxes = [box_of(line) for line in lines]
    for box, _ in outlines(closed(ink, _APART * em, 1)):
        sign = _sign(ink[box.area], em) if max(box.width, box.height) < 2 * em else ""
        if not sign or any(other.grown(round(em / 2), 0).holds(*box.centre) for other in boxes):
            continue
        x, y = box.centre
        row = [b for b in boxes if b.x1 < x and abs(b.centre[1] - y) < _OFF_MIDDLE * em]
        if row and any(b.x0 - em / 2 < x < b.x1 and b.width < _LONGEST_CELL * em for b in boxes):
            place = Box(box.x0, row[-1].y0, box.x1, row[-1].y1)
            yield line_in(place, [Glyph(sign, 0, GUESSED)], em)


def _sign(mark: Pixels, em: float) -> str:
    height, width = mark.shape
    if height <= _DASH_HEIGHT * em:
        is_dash = _DASH_WIDTHS[0] < width / em < _DASH_WIDTHS[1] and width >= _DASH_ASPECT * height
        return dash_of(width / em) if is_dash else ""
    if _PLUS_HEIGHTS[0] < height / em < _PLUS_HEIGHTS[1] and _is_cross(mark):
        return "+"
    is_oval = _ZERO_ASPECTS[0] < width / height < _ZERO_ASPECTS[1]
    return (
        "0"
        if is_oval and _ZERO_HEIGHTS[0] < height / em < _ZERO_HEIGHTS[1] and _is_ring(mark)
        else ""
    )


def _is_cross(mark: Pixels) -> bool:
    height, width = mark.shape
    down, across = max(height // 4, 1), max(width // 4, 1)
    corners = np.concatenate([mark[:down], mark[-down:]])
    corners = np.hstack([corners[:, :across], corners[:, -across:]])
    return (
        bool(mark[height // 2].all() and mark[:, width // 2].all()) and share(corners) < _CORNER_INK
    )


def _is_ring(mark: Pixels) -> bool:
    contours, family = cv2.findContours(mark.copy(), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    holes = [each for each, links in zip(contours, family[0], strict=True) if links[3] >= 0]
    return len(holes) == 1 and cv2.boundingRect(holes[0])[3] > _ZERO_HOLE * len(mark)
