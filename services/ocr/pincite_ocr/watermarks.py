"""Watermarks: pale words across a page, which make the detector drop the lines under them."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from pincite.v1.content_pb2 import Line, Page
from pincite.v1.document_pb2 import NOISE_KIND_WATERMARK
from pincite_ocr.askew import bounds, read_slanted
from pincite_ocr.frame import zooming
from pincite_ocr.ink import closed, grown, opened, share
from pincite_ocr.lines import box_of, line_in
from pincite_ocr.networks import Detector, Glyph
from pincite_ocr.picture import Pixels, resized, scaled
from pincite_ocr.recognition import LineRecognizer, legibility
from pincite_ocr.spines import Spine, scale_for, spines_at
from pincite_ocr.straightening import LevelPage

_VIEW_PIXELS = 1_000_000
_DETECTED_PIXELS = 300_000
# Shades, as shares of the paper's 255.
_DARK, _PALE = 160, 238
_LEAST_PALE, _LEAST_DARK = 0.0015, 0.0003  # shares of the page
_RULING = 75  # pixels: a longer pale stroke, level or upright, is a ruling or a shaded cell
_SLANT = math.radians(12)  # from level and from upright
_GIANT = 0.045  # of the page's width, for an em: 27 points on A4
_MOST_READ = 4  # tiles all say the same
_FEWEST_CHARACTERS = 2
_CROSSED = 0.01  # the share of a level watermark's bounds that the print under it covers


@dataclass(frozen=True, eq=False)
class Watermarks:
    readings: list[tuple[Spine, list[Glyph], float]]
    """The legible ones, each with the direction of its words."""
    cleaned: Pixels
    """The print without the watermarks."""

    def lines(self, sheet: LevelPage) -> list[Line]:
        lines = []
        for spine, glyphs, angle in self.readings:
            moved = spine.moved(sheet.frame.matrix)
            lines.append(line_in(bounds(moved), glyphs, moved.em, angle - sheet.direction))
            lines[-1].noise = NOISE_KIND_WATERMARK
        return lines

    def run_along(self, direction: float) -> bool:
        """Whether the marks run with the text, and so are faint print on a page that is askew."""
        return all(
            _is_slanted(spine) and abs(math.sin(spine.angle - direction)) < math.sin(_SLANT)
            for spine, _, _ in self.readings
        )


def find_watermarks(
    detector: Detector, recognizer: LineRecognizer, grey: Pixels
) -> Watermarks | None:
    """Slanted or giant words in the pale ink of a page that has dark ink too."""
    scale = min(1.0, math.sqrt(_VIEW_PIXELS / grey.size))
    small = scaled(grey, scale)
    paper = _paper(small)
    shade = _over(small, paper)
    dark = grown((shade < _DARK).view(np.uint8), 5, 5)
    # Thin print has pale edges. A watermark has pale strokes, away from anything dark.
    pale = opened((cv2.blur(shade, (3, 3)) < _PALE).view(np.uint8) & (1 - grown(dark, 5, 5)), 3, 3)
    pale &= 1 - grown(opened(pale, _RULING, 1) | opened(pale, 1, _RULING), 5, 5)
    if share(pale) < _LEAST_PALE or share(dark) < _LEAST_DARK:
        return None
    layer = np.where(dark, closed(shade, 7, 7), shade)
    tone = float(np.percentile(shade[pale > 0], 25))
    layer = np.interp(np.arange(256), (tone - 20, 250), (0, 255)).astype(np.uint8)[layer]
    spines = spines_at(detector, layer, scale_for(layer.shape, _DETECTED_PIXELS))
    marks = [spine for spine in spines if _is_watermark(spine, dark, pale)]
    longest = sorted(marks, key=lambda spine: -spine.length)[:_MOST_READ]
    readings = [(spine, *read_slanted(recognizer, layer, spine)) for spine in longest]
    readings = [each for each in readings if legibility(each[1]) >= _FEWEST_CHARACTERS]
    if not readings:
        return None
    spared = np.zeros_like(small)
    for spine in spines:
        if spine not in marks and spine.is_long and not _is_slanted(spine):
            spared[bounds(spine).area] = share(dark[bounds(spine).area]) < _CROSSED
    tone = min(_tone(shade, pale, spine) for spine in marks)
    white = np.where(spared, paper, paper * (tone / 255)).astype(np.uint8)
    height, width = grey.shape
    cleaned = _over(grey, resized(white, width, height))
    back = zooming(1 / scale)
    return Watermarks([(s.moved(back), glyphs, angle) for s, glyphs, angle in readings], cleaned)


def hides_print(page: Page) -> bool:
    """Whether a watermark came on a dark band of its own, under which nothing can be seen."""
    middles = [
        box_of(line).centre
        for line in page.lines
        if line.noise == NOISE_KIND_WATERMARK and not line.angle
    ]
    return any(f.x0 < x < f.x1 and f.y0 < y < f.y1 for f in page.fills for x, y in middles)


def _over(grey: Pixels, white: Pixels) -> Pixels:
    """Shades as shares of `white`, with anything lighter cut off."""
    return np.asarray(cv2.divide(grey, white, scale=255), np.uint8)


def _paper(grey: Pixels) -> Pixels:
    """How light the bare paper is at each pixel."""
    coarse = closed(scaled(grey, 1 / 8), 15, 15)
    return resized(np.asarray(cv2.blur(coarse, (5, 5))), grey.shape[1], grey.shape[0])


def _is_slanted(spine: Spine) -> bool:
    return spine.is_long and _SLANT < abs(spine.angle) < math.pi / 2 - _SLANT


def _is_watermark(spine: Spine, dark: Pixels, pale: Pixels) -> bool:
    area = bounds(spine).area
    giant = spine.is_long and spine.em > _GIANT * min(dark.shape) and share(dark[area]) > _CROSSED
    return (giant or _is_slanted(spine)) and share(pale[area]) > _CROSSED


def _tone(shade: Pixels, pale: Pixels, spine: Spine) -> float:
    """The shade of a watermark's strokes, at their darkest."""
    area = bounds(spine).area
    return float(np.percentile(shade[area][pale[area] > 0], 10))
