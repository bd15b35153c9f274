"""Separates ink from paper under any lighting, and finds the shapes that it makes."""

import cv2
import numpy as np
from numpy.typing import ArrayLike

from pincite_ocr.picture import Box, Pixels

_INK_SHADE = 0.85
"""Ink is darker than this share of its surroundings. A scanner's noise stays above it."""
_LEAST_INK = 0.07  # of a line's bounds, where ordinary print covers twice as much
_FAINTEST = 8  # of 255


def find_ink(grey: Pixels, em: float) -> Pixels:
    """A mask, of 255 for ink and 0 for paper."""
    reach = round(em) * 2 + 1
    limit = cv2.convertScaleAbs(cv2.blur(grey, (reach, reach)), alpha=_INK_SHADE)
    return np.asarray(cv2.compare(grey, limit, cv2.CMP_LT))


def add_faint_ink(ink: Pixels, grey: Pixels, line: Box) -> None:
    """Where the detector saw a line that has next to no ink, takes whatever is darker there."""
    if grey[line.area].size and share(ink[line.area]) < _LEAST_INK:
        smooth = np.asarray(cv2.blur(grey[line.area], (3, 3)))
        darkest, paper = np.percentile(smooth, (2, 60))
        if paper - darkest > _FAINTEST:
            ink[line.area][smooth < (paper + darkest) / 2] = 255


def _kernel(width: float, height: float) -> Pixels:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def grown(mask: Pixels, width: float, height: float) -> Pixels:
    return np.asarray(cv2.dilate(mask, _kernel(width, height)))


def opened(mask: Pixels, width: float, height: float) -> Pixels:
    """Morphological opening: keeps only what a rectangle of this size fits into."""
    return np.asarray(cv2.morphologyEx(mask, cv2.MORPH_OPEN, _kernel(width, height)))


def closed(mask: Pixels, width: float, height: float) -> Pixels:
    """Morphological closing: fills smaller gaps or, in a grey picture, removes such dark marks."""
    return np.asarray(cv2.morphologyEx(mask, cv2.MORPH_CLOSE, _kernel(width, height)))


def outlines(mask: Pixels) -> list[tuple[Box, np.ndarray]]:
    """Each connected patch's bounds and outer contour, those inside others too."""
    contours, family = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    found = []
    for index, contour in enumerate(contours):
        if family[0, index, 3] < 0:
            x, y, width, height = cv2.boundingRect(contour)
            found.append((Box(x, y, x + width, y + height), contour))
    return found


def share(mask: Pixels) -> float:
    return np.count_nonzero(mask) / max(mask.size, 1)


def runs(flags: ArrayLike) -> list[tuple[int, int]]:
    """The start and end of each stretch of true values."""
    padded = np.zeros(np.size(flags) + 2, bool)
    padded[1:-1] = flags
    edges = np.flatnonzero(padded[1:] != padded[:-1]).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
