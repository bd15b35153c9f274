"""Lines that are not level: slanted, sideways, upside down, or Chinese set in a column."""

import math
from collections.abc import Sequence

import numpy as np

from pincite.v1.content_pb2 import Line
from pincite_ocr.ink import find_ink, runs
from pincite_ocr.lines import line_in
from pincite_ocr.networks import Glyph
from pincite_ocr.picture import Box, Pixels, paper_of
from pincite_ocr.recognition import LineRecognizer, confidence_of, legibility
from pincite_ocr.spelling import respelt
from pincite_ocr.spines import Spine
from pincite_ocr.strips import LineStrip, cut_along

_LEVEL = math.radians(12)
_UPRIGHT = math.radians(80)
_FEWEST_SLANTED = 3  # characters
_FEWEST_TURNED = 4  # characters
_TALLEST_CHARACTER = 1.25  # widths of its column


def is_askew(spine: Spine, em: float) -> bool:
    return spine.is_long and spine.length > 1.3 * em and abs(spine.angle) > _LEVEL


def bounds(spine: Spine) -> Box:
    cos, sin = abs(math.cos(spine.angle)), abs(math.sin(spine.angle))
    length, height = spine.length + 0.7 * spine.em, 1.2 * spine.em
    half = np.array([length * cos + height * sin, length * sin + height * cos]) / 2
    return Box.around(np.array([spine.centre - half, spine.centre + half]))


def read_askew(recognizer: LineRecognizer, grey: Pixels, spine: Spine) -> list[Line]:
    """Reads a line that is not level, in whichever direction it reads best."""
    glyphs, angle = read_slanted(recognizer, grey, spine)
    if abs(spine.angle) > _UPRIGHT:
        column = _read_column(recognizer, grey, bounds(spine))
        if column and legibility([g for own, _ in column for g in own]) >= legibility(glyphs):
            return [line_in(box, own, max(box.width, box.height)) for own, box in column]
    # A short slanted spine is mostly two level words that touch, and is left to be read as such.
    is_text = legibility(glyphs) >= (_FEWEST_SLANTED if abs(spine.angle) < _UPRIGHT else 1)
    return [line_in(bounds(spine), glyphs, spine.em, angle)] if is_text else []


def read_upside_down(
    recognizer: LineRecognizer, strip: LineStrip, upright: Sequence[Glyph], em: float
) -> Line | None:
    """The line turned over, if it read badly upright and reads surely so."""
    if len(strip.xs) < _FEWEST_TURNED * strip.height or 2 * legibility(upright) > len(upright):
        return None
    glyphs = respelt(recognizer.read(strip.pixels[::-1, ::-1].copy()))
    if legibility(glyphs) < max(_FEWEST_TURNED, 2 * legibility(upright), len(glyphs) / 2):
        return None
    half = strip.height / 2
    corners = [[strip.xs[0], strip.ys.min() - half], [strip.xs[-1], strip.ys.max() + half]]
    return line_in(Box.around(np.array(corners)), glyphs, em, math.pi)


def read_slanted(
    recognizer: LineRecognizer, grey: Pixels, spine: Spine
) -> tuple[list[Glyph], float]:
    """Its characters, and the direction that they run in, in radians clockwise."""
    pixels = cut_along(grey, spine, spine.angle)
    if pixels is None:
        return [], spine.angle
    readings = [
        (respelt(recognizer.read(pixels)), spine.angle),
        (respelt(recognizer.read(pixels[::-1, ::-1].copy())), spine.angle + math.pi),
    ]
    return max(readings, key=lambda each: (legibility(each[0]), confidence_of(each[0])))


def _read_column(
    recognizer: LineRecognizer, grey: Pixels, box: Box
) -> list[tuple[list[Glyph], Box]]:
    """Reads a column of upright characters. They are laid side by side, for their context."""
    box = box.within(grey)
    patch = grey[box.area]
    if not patch.size:
        return []
    cells: list[tuple[int, int]] = []
    for top, bottom in runs(find_ink(patch, box.width).any(axis=1)):
        if cells and bottom - cells[-1][0] < box.width * _TALLEST_CHARACTER / 1.2:
            top = cells.pop()[0]  # another stroke of the same character
        cells.append((top, bottom))
    if not cells or max(bottom - top for top, bottom in cells) > _TALLEST_CHARACTER * box.width:
        return []
    height = round(_TALLEST_CHARACTER * box.width) + 2
    row = np.full((height, box.width * len(cells)), paper_of(patch), np.uint8)
    for index, (top, bottom) in enumerate(cells):
        y, x = (height - bottom + top) // 2, index * box.width
        row[y : y + bottom - top, x : x + box.width] = patch[top:bottom]
    glyphs = [glyph for glyph in recognizer.read(row) if not glyph.text.isspace()]
    return [
        (own, box._replace(y0=box.y0 + top, y1=box.y0 + bottom))
        for index, (top, bottom) in enumerate(cells)
        if (own := [glyph for glyph in glyphs if glyph.x // box.width == index])
    ]
