"""Finds what a page has besides text and rulings: QR codes, shaded cells, pictures, drawings."""

from collections.abc import Sequence

import cv2
import numpy as np

from pincite_ocr.ink import closed, opened, outlines, share
from pincite_ocr.picture import Box, Pixels, paper_of, scaled
from pincite_ocr.spines import Spine

_COARSE = 0.25  # the scale at which areas are sought
_SMALLEST = 3  # ems, each side of a figure or code
_CODE_DENSITY = 85  # of 255: half of a code is ink, and under a third of bold text
_CODE_SIDES = (400, 250, 640)  # pixels, tried in turn, since the decoder is fussy about size
_QUIET = 32  # pixels of blank around it
_MOST_CODES = 12
_FIGURE_FILL = 0.2  # of its bounds. The edge of a photographed sheet fills less
_DARK = 0.65  # of the paper's shade. Shaded cells are lighter
_SLENDER = 12  # length over width, past which a patch is a scanner's shadow
_LEAST_CONTRAST = 50  # of 255, between light text and its ground
_LEAST_GROUND = 0.62  # of a dark area. Heavy black print covers less of the paper under it


def find_codes(grey: Pixels, ink: Pixels, em: float) -> list[tuple[Box, str]]:
    """QR codes with their text. The decoder is slow, so it sees only dense square patches."""
    side = max(1, round(em * _COARSE * 1.5))
    dense = (cv2.blur(scaled(ink, _COARSE), (side, side)) > _CODE_DENSITY).view(np.uint8)
    dense, least = closed(dense, side, side), _SMALLEST * em * _COARSE
    boxes = [box.scaled(1 / _COARSE) for box, _ in outlines(opened(dense, least, least))]
    codes = []
    for box in [box for box in boxes if 0.5 < box.width / box.height < 2][:_MOST_CODES]:
        margin = round(em + max(box.width, box.height) / 5)
        if code := _decoded(grey, box.grown(margin, margin).within(grey)):
            codes.append(code)
    return list({text: (box, text) for box, text in codes}.values())


def _decoded(grey: Pixels, box: Box) -> tuple[Box, str] | None:
    for side in _CODE_SIDES:
        scale = side / max(box.width, box.height)
        patch = np.pad(scaled(grey[box.area], scale), _QUIET, constant_values=grey[box.area].max())
        for detector in (cv2.QRCodeDetectorAruco(), cv2.QRCodeDetector()):
            try:
                text, corners, _ = detector.detectAndDecode(patch)
            except (cv2.error, UnicodeDecodeError):  # odd shapes, and codes that hold no text
                continue
            if text:
                return Box.around((np.asarray(corners[0], float) - _QUIET) / scale + box[:2]), text
    return None


def with_dark_text(grey: Pixels, spines: Sequence[Spine], em: float) -> tuple[Pixels, list[Box]]:
    """The page with light-on-dark areas, such as a table's header, inverted; and those areas."""
    fills: list[Box] = []
    paper = max(paper_of(grey), 200)
    for spine in spines:
        x, y = spine.centre
        half = max(spine.length, spine.em) / 2
        around = Box.around(
            np.array([[x - half, y - 0.4 * spine.em], [x + half, y + 0.4 * spine.em]])
        )
        sample = grey[around.area][::2, ::2]
        if not sample.size or any(fill.holds(x, y) for fill in fills):
            continue
        darkest, ground, lightest = np.percentile(sample, (5, 35, 92))
        if lightest - ground < max(_LEAST_CONTRAST, 4 * (ground - darkest)):
            continue
        limit = ground + (lightest - ground) / 3
        dark = (scaled(grey, _COARSE) < limit).view(np.uint8)
        reach = min(spine.em, 2 * em) * _COARSE
        for box, contour in outlines(opened(closed(dark, reach, reach), reach, reach)):
            if cv2.pointPolygonTest(contour, (x * _COARSE, y * _COARSE), False) < 0:
                continue
            inside = np.zeros_like(grey)
            cv2.fillPoly(inside, [((contour + 0.4) / _COARSE).astype(np.int32)], (255,))
            if share(grey[inside > 0] < (ground + lightest) / 2) >= _LEAST_GROUND:
                fills.append(box.scaled(1 / _COARSE).within(grey))
                grey = _inverted(grey, inside, paper, (ground, lightest))
    return grey, fills


def _inverted(grey: Pixels, inside: Pixels, paper: int, shades: tuple[float, float]) -> Pixels:
    table = np.interp(np.arange(256), shades, (paper, 0)).astype(np.uint8)
    return np.asarray(cv2.copyTo(cv2.LUT(grey, table), inside, grey.copy()))


def find_figures(grey: Pixels, unclaimed: Pixels, em: float) -> list[Box]:
    """Large patches that are dark, or that hold ink which no line or ruling accounts for."""
    reach = em * _COARSE
    coarse = scaled(grey, _COARSE)
    dark = opened((coarse < _DARK * paper_of(coarse)).view(np.uint8), reach, reach)
    inner = Box(0, 0, dark.shape[1], dark.shape[0]).grown(-round(2 * reach), -round(2 * reach))
    patches = (scaled(unclaimed, _COARSE) > 64).view(np.uint8)
    for box, contour in outlines(dark):
        # What reaches the edge of the picture is the desk, or a shadow.
        if all(inner.holds(*corner) for corner in box.corners):
            cv2.drawContours(patches, [contour], 0, (1,), cv2.FILLED)
    patches = closed(patches, 1.5 * reach, 1.5 * reach)
    figures = []
    for box, _ in outlines(patches):
        short, long = sorted((box.width, box.height))
        is_large = short > max(_SMALLEST * reach, long / _SLENDER)
        if is_large and share(patches[box.area]) > _FIGURE_FILL:
            figures.append(box.scaled(1 / _COARSE))
    return figures
