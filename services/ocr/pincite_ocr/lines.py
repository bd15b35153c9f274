"""Converts a strip and its characters to lines of the page model, in the frame's pixels."""

import math
import statistics
import unicodedata
from bisect import bisect
from collections.abc import Sequence
from itertools import compress, pairwise

import numpy as np

from pincite.v1.content_pb2 import Line, Rect
from pincite_ocr.ink import runs
from pincite_ocr.networks import Glyph
from pincite_ocr.picture import Box
from pincite_ocr.recognition import confidence_of, text_of
from pincite_ocr.spelling import GUESSED, as_punctuation, is_han, respelt
from pincite_ocr.spines import typical
from pincite_ocr.strips import LineStrip

DOUBT = 0.9
"""A character read with less confidence is marked as doubtful."""
_LINE_HEIGHT = 1.1  # ems
_LOWEST_LETTER = 0.42  # ems of the body text
_HOLE = 1.9  # times the usual width of a digit
_SAME_SIZE = 0.09  # and more for a short line, whose ink says less
# Ems beyond the usual spacing that make a space: between the middles of Chinese characters, between
# their ink, and beside a digit or letter, where word processors add a quarter unasked.
_HAN_SPACE, _HAN_GAP, _MIXED_SPACE = 0.17, 0.25, 0.5
# The height of ink in ems.
HAN_INK, _ASCENT_INK, _DESCENT_INK = 0.95, 0.72, 0.22
_SIGNS = {"十": "+", "土": "±", "士": "±"}
_TALLEST_SIGN = 0.76  # ems
_BY_HEIGHT = 0.8  # the confidence of a sign that only its height tells: doubtful, but no dirt
_SET_LEFT = frozenset("，。、；：")  # in their em, so a blank that reaches past them is their own
_SET_RIGHT = frozenset("（《〈【“‘")
_STOP_GAP = 1.2  # ems after a stop: more than its own blank, as in a narrow gutter
_DESCENDING = frozenset("gjpqyQ()[]{}@|$")


def _is_wide(character: str) -> bool:
    return unicodedata.east_asian_width(character) in "WF"


def rect_of(box: Box) -> Rect:
    return Rect(x0=box.x0, y0=box.y0, x1=box.x1, y1=box.y1)


def box_of(line: Line) -> Box:
    return Box(*map(round, (line.rect.x0, line.rect.y0, line.rect.x1, line.rect.y1)))


def line_in(box: Box, glyphs: Sequence[Glyph], size: float, angle: float = 0.0) -> Line:
    """A line whose characters have no measured places. `angle` is in radians clockwise."""
    line = _read_as(glyphs, rect_of(box), size)
    line.angle = round(math.remainder(-math.degrees(angle), 360), 1)
    if not line.angle:
        line.edges.extend(np.linspace(box.x0, box.x1, len(line.text) + 1).repeat(2)[1:-1])
    return line


def lines_of(strip: LineStrip, glyphs: Sequence[Glyph], body_em: float) -> list[Line]:
    """One line for each stretch between wide blanks."""
    cuts = [0, *(np.flatnonzero(np.diff(strip.xs) > 1) + 1).tolist(), len(strip.xs)]
    em = _em(strip.height, text_of(glyphs))
    lines = []
    for start, end in pairwise(cuts):
        part = strip.part(start, end)
        own = respelt([g._replace(x=g.x - start) for g in glyphs if start <= g.x < end])
        inked = np.flatnonzero(part.ink.any(axis=1))
        rows = inked[-1] - inked[0] + 1 if inked.size else 0
        if rows < _LOWEST_LETTER * body_em and len(own) == 1:
            width = int(np.count_nonzero(part.ink.any(axis=0)))
            own = as_punctuation(own[0], bool(width > 2 * rows), width / body_em)
            em = max(em, body_em)
        if own and rows:
            own = _with_signs(part, own, em, body_em)
            is_signs = all(glyph.text in _SIGNS.values() for glyph in own)
            lines.append(_line(part, own, max(em, body_em) if is_signs else em))
    return lines


def _with_signs(strip: LineStrip, glyphs: list[Glyph], em: float, body_em: float) -> list[Glyph]:
    """Tells + from 十 and ± from 土 by their height, which the recogniser is not shown."""
    if not any(glyph.text in _SIGNS for glyph in glyphs):
        return glyphs
    has_han = any(is_han(glyph.text) and glyph.text not in _SIGNS for glyph in glyphs)
    spelt = []
    for glyph, (left, right) in zip(glyphs, glyph_edges(strip, glyphs), strict=True):
        rows = np.flatnonzero(strip.ink[:, int(left) : math.ceil(right)].any(axis=1))
        if glyph.text not in _SIGNS or not rows.size:
            spelt.append(glyph)
        elif np.ptp(rows) + 1 < _TALLEST_SIGN * (em if has_han else body_em):
            spelt.append(Glyph(_SIGNS[glyph.text], glyph.x, min(glyph.confidence, _BY_HEIGHT)))
        else:
            is_lone = len(set(text_of(glyphs))) == 1
            spelt.append(glyph._replace(confidence=_BY_HEIGHT) if is_lone else glyph)
    return spelt


def body_size(lines: Sequence[Line]) -> float:
    return typical([line.size for line in lines], [len(line.text) for line in lines])


def with_even_sizes(lines: list[Line]) -> list[Line]:
    """Evens out sizes measured from ink, whose scatter layout would take for changes of style."""
    rest = lines
    while rest:
        size = body_size(rest)
        near = [abs(line.size / size - 1) < _SAME_SIZE + 0.2 / len(line.text) for line in rest]
        for line in compress(rest, near):
            line.size = size
        rest = [line for line, evened in zip(rest, near, strict=True) if not evened]
    return lines


def _em(ink_height: int, text: str) -> float:
    if any(map(is_han, text)):
        return ink_height / HAN_INK
    return ink_height / (_ASCENT_INK + _DESCENT_INK * bool(_DESCENDING & set(text)))


def _line(strip: LineStrip, glyphs: list[Glyph], em: float) -> Line:
    glyphs, edges = _spaced(glyphs, glyph_edges(strip, glyphs), em)
    glyphs = _doubting_holes(glyphs, edges)
    middle = float(strip.ys.mean()) + 0.5
    xs = [edge + strip.xs[0] for pair in edges for edge in pair]
    half = _LINE_HEIGHT * em / 2
    line = _read_as(glyphs, Rect(x0=xs[0], y0=middle - half, x1=xs[-1], y1=middle + half), em)
    line.edges.extend(xs)
    return line


def _doubting_holes(glyphs: list[Glyph], edges: list[tuple[float, float]]) -> list[Glyph]:
    """Lowers confidence beside a too-wide gap: a smudged digit is skipped with full confidence."""
    widths = {i: edges[i][1] - edges[i][0] for i, g in enumerate(glyphs) if g.text.isdecimal()}
    if len(widths) < 3:
        return glyphs
    widest = _HOLE * statistics.median(widths.values())
    return [
        glyph._replace(confidence=min(glyph.confidence, GUESSED))
        if widths.get(i, 0) > widest
        else glyph
        for i, glyph in enumerate(glyphs)
    ]


def _read_as(glyphs: Sequence[Glyph], rect: Rect, size: float) -> Line:
    doubtful = [i for i, g in enumerate(glyphs) if g.confidence < DOUBT and not g.text.isspace()]
    confidence = confidence_of(glyphs)
    return Line(
        text=text_of(glyphs), rect=rect, size=size, confidence=confidence, doubtful=doubtful
    )


def glyph_edges(strip: LineStrip, glyphs: Sequence[Glyph]) -> list[tuple[float, float]]:
    """Splits neighbours at the blank nearest to where their widths say, or else right there."""
    marks = runs(strip.ink.any(axis=0))
    starts, ends = [end for _, end in marks[:-1]], [start for start, _ in marks[1:]]
    edges = [float(marks[0][0])]
    for left, right in pairwise(glyphs):
        widths = 1 + _is_wide(left.text), 1 + _is_wide(right.text)
        guess = left.x + (right.x - left.x) * widths[0] / sum(widths)
        between = range(bisect(ends, left.x), bisect(starts, right.x))
        misses = {i: max(starts[i] - guess, guess - ends[i]) for i in between}
        near = [i for i in between if misses[i] < strip.height / 4]
        if right.text in _SET_LEFT:
            near = [i for i in near if ends[i] < right.x + strip.height / 4]
        start = end = guess
        if near:
            # The wider blank is favoured, since many characters have a narrow one inside.
            _, start, end = min(
                (2 * misses[i] - ends[i] + starts[i], starts[i], ends[i]) for i in near
            )
        if right.text == " ":
            end = start
        elif left.text == " ":
            start = end
        edges += [float(start), float(end)]
    edges.append(float(marks[-1][1]))
    ordered = np.maximum.accumulate(np.minimum(edges, edges[-1])).tolist()
    return list(zip(ordered[::2], ordered[1::2], strict=True))


def _spaced(
    glyphs: list[Glyph], edges: list[tuple[float, float]], em: float
) -> tuple[list[Glyph], list[tuple[float, float]]]:
    """Adds a space wherever Chinese has a blank, and makes other neighbours touch."""
    gaps = [right[0] - left[1] for left, right in pairwise(edges)]
    steps = np.diff(np.mean(edges, axis=1))
    han = np.array([is_han(a.text) and is_han(b.text) for a, b in pairwise(glyphs)], bool)
    pitch = np.median(steps[han]) if han.sum() > 2 else em
    spaced, bounds = glyphs[:1], [edges[0][0]]
    for index, (left, right) in enumerate(pairwise(glyphs)):
        end, gap, pair = edges[index][1], gaps[index], left.text + right.text
        spare = (gap - pitch) / em + 1  # ems of paper beyond the line's letter spacing
        if han[index]:
            apart = steps[index] > pitch + _HAN_SPACE * em and spare > _HAN_GAP
        elif left.text in _SET_LEFT and right.text not in _SET_RIGHT:
            apart = spare > _STOP_GAP and left.text != "："
        else:
            words = (left.text.isalnum() or left.text == ".") and right.text.isalnum()
            apart = words and not pair.isascii() and spare > _MIXED_SPACE
        if apart:
            spaced.append(Glyph(" ", end + gap / 2, 1.0))
            bounds += [end, end + gap]
        elif _is_wide(left.text) and not left.text.isalnum():
            bounds.append(end + gap)  # Chinese punctuation carries its own blank
        else:
            bounds.append(end + gap / 2)
        spaced.append(right)
    return spaced, list(pairwise([*bounds, edges[-1][1]]))
