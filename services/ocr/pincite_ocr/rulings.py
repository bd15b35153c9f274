"""Finds the level and upright rulings of tables and forms."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from pincite_ocr.ink import closed, grown, opened, outlines, share
from pincite_ocr.picture import Box, Pixels

# Lengths in ems of the body text.
_SHORTEST_LEVEL = 2.2  # longer than a Chinese dash
_SHORTEST_UPRIGHT = 1.25  # taller than a character, lower than a table's row
_SURELY_A_RULE = 6.0  # no strokes of text run together for so long
_LARGE_PRINT = 1.8
_THICKEST = 0.4
_BREAK = 0.3  # a worn ruling has gaps up to this long
_REACH = 0.5  # rulings this near are taken to meet
_CLEAR_SHARE = 0.25
"""At most this much ink lies beside a short ruling. The strokes of blurred text have more."""


@dataclass(frozen=True, eq=False)
class Rulings:
    level: list[Box]
    upright: list[Box]
    mask: Pixels
    """Their pixels, with a margin for blur."""
    borders: Pixels
    """The pixels of the upright ones."""


def find_rulings(ink: Pixels, em: float, text: Sequence[Box]) -> Rulings:
    """Finds rulings. `text` bounds the lines, since a large character's stroke can pass for one."""
    mask = np.zeros_like(ink)
    large = [box for box in text if box.height > _LARGE_PRINT * em]
    level = []
    for box, contour in _strokes(ink, _SHORTEST_LEVEL * em, em):
        in_text = any(line.holds(*box.centre) and box.width < 2.2 * line.height for line in large)
        if not in_text and (box.width > _SURELY_A_RULE * em or _stands_clear(ink, box, em)):
            level.append(box)
            cv2.drawContours(mask, [contour], 0, (255,), cv2.FILLED)
    near_level = grown(mask, 2 * _REACH * em, 2 * _REACH * em)
    upright, borders = [], np.zeros_like(ink)
    for turned, contour in _strokes(np.asarray(cv2.transpose(ink)), _SHORTEST_UPRIGHT * em, em):
        box = Box(turned.y0, turned.x0, turned.y1, turned.x1)
        ends = near_level[[box.y0, box.y1 - 1], box.x0 : box.x1].any(axis=1)
        in_text = any(line.holds(*box.centre) and box.height < 1.2 * line.height for line in large)
        if not in_text and (ends.all() or box.height > _SURELY_A_RULE * em / (1 + ends.any())):
            upright.append(box)
            cv2.drawContours(borders, [contour[:, :, ::-1]], 0, (255,), cv2.FILLED)
    level = [_thinned(box, _thickness(mask[box.area], axis=0)) for box in level]
    upright = [_thinned(box, _thickness(borders[box.area], axis=1)) for box in upright]
    reach = round(_REACH * em)
    height, width = ink.shape
    return Rulings(
        _joined(level, upright, reach, Box(0, 0, width, height)),
        _flipped(_joined(_flipped(upright), _flipped(level), reach, Box(0, 0, height, width))),
        grown(mask | borders, 3, 3),
        borders,
    )


def _strokes(ink: Pixels, length: float, em: float) -> list[tuple[Box, np.ndarray]]:
    """Thin level strokes. They are thickened first, since a thin ruling wanders between rows."""
    pieces = opened(np.asarray(cv2.dilate(ink, np.ones((2, 1), np.uint8))), length, 1)
    return [
        (box, contour)
        for box, contour in outlines(closed(pieces, _BREAK * em, 1))
        if cv2.contourArea(contour) < _THICKEST * em * box.width and box.height < box.width / 4
    ]


def _stands_clear(ink: Pixels, box: Box, em: float) -> bool:
    step = max(2, round(em / 12))
    above = Box(box.x0, box.y0 - step, box.x1, box.y0 - step + 1)
    below = Box(box.x0, box.y1 + step - 1, box.x1, box.y1 + step)
    return max(share(ink[above.area]), share(ink[below.area])) <= _CLEAR_SHARE


def _thickness(mask: Pixels, axis: int) -> int:
    return max(1, int(np.median(np.count_nonzero(mask, axis=axis))) - 1)


def _flipped(boxes: Sequence[Box]) -> list[Box]:
    return [Box(box.y0, box.x0, box.y1, box.x1) for box in boxes]


def _thinned(box: Box, thickness: int) -> Box:
    """Replaces a ruling that still slopes a little by a straight one through its middle."""
    if box.height > box.width:
        left = (box.x0 + box.x1 - thickness) // 2
        return Box(left, box.y0, left + thickness, box.y1)
    top = (box.y0 + box.y1 - thickness) // 2
    return Box(box.x0, top, box.x1, top + thickness)


def _joined(level: Sequence[Box], upright: Sequence[Box], reach: int, page: Box) -> list[Box]:
    """Extends level rulings to the upright ones they nearly meet, less the scan's own edges."""
    x0, y0, x1, y1 = np.array(upright).reshape(-1, 4).T
    inner = page.grown(-2 * reach, -2 * reach)
    joined = []
    for ruling in level:
        met = (y0 - reach <= ruling.y0) & (ruling.y0 <= y1 + reach)
        met &= (ruling.x0 - reach <= x0) & (x0 <= ruling.x1 + reach)
        if inner.y0 < ruling.y0 < inner.y1 or (met & (inner.x0 < x0) & (x0 < inner.x1)).any():
            left, right = x0[met].min(initial=ruling.x0), x1[met].max(initial=ruling.x1)
            joined.append(ruling._replace(x0=int(left), x1=int(right)))
    return joined
