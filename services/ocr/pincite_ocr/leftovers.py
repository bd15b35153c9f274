"""Ink that the detector missed, which may be text, and marks that it saw, which may be dirt."""

from collections.abc import Sequence

import numpy as np

from pincite.v1.content_pb2 import Line
from pincite_ocr.ink import closed, outlines, share
from pincite_ocr.lines import DOUBT, box_of, line_in
from pincite_ocr.networks import Glyph
from pincite_ocr.picture import Box, Pixels
from pincite_ocr.recognition import LineRecognizer, legibility
from pincite_ocr.spelling import dash_of
from pincite_ocr.strips import LineStrip, Track

_SHOW_THROUGH = 0.3  # of the contrast of the page's own print
_FEW = 2  # characters, which dirt may be read as
_SCRIBBLE = 0.7  # the confidence below which a character or two is a speck, a hole or a staple
_DOUBTS = 0.2  # the most that may be doubtful of text that the detector did not see
_LEFTOVER_HEIGHTS = (0.5, 1.7)  # ems
_MOST_LEFTOVERS = 200  # a dirty page has thousands
_SOLID = 0.7  # no character inks this much of a square's bounds


def find_leftovers(unclaimed: Pixels, em: float) -> tuple[list[Line], list[Track]]:
    """Dashes and text that no line took."""
    dashes, tracks = [], []
    for box, _ in outlines(closed(unclaimed, 0.8 * em, 0.25 * em)):
        solid = share(unclaimed[box.area]) > _SOLID
        if solid and 2.5 * box.height < box.width and 0.3 * em < box.width < 2.2 * em:
            dashes.append(
                line_in(box.grown(0, round(em / 2)), [Glyph(dash_of(box.width / em), 0, 1.0)], em)
            )
        elif solid and box.width > box.height / 2:
            continue  # a punched hole, or a blot
        elif _LEFTOVER_HEIGHTS[0] < box.height / em < _LEFTOVER_HEIGHTS[1]:
            tracks.append(Track.across(box, box.height))
    return dashes, sorted(tracks, key=lambda track: track.x0 - track.x1)[:_MOST_LEFTOVERS]


def without_show_through(
    recognizer: LineRecognizer, strips: Sequence[LineStrip]
) -> list[LineStrip]:
    """Drops show-through from the back of the sheet: very faint, and more legible mirrored."""
    contrasts = [float(np.ptp(np.percentile(strip.pixels[:, ::3], (3, 70)))) for strip in strips]
    least = _SHOW_THROUGH * np.percentile(contrasts or [0], 90)
    pairs = zip(strips, contrasts, strict=True)
    return [
        strip
        for strip, contrast in pairs
        if contrast > least or not _shows_through(recognizer, strip)
    ]


def _shows_through(recognizer: LineRecognizer, strip: LineStrip) -> bool:
    glyphs, mirrored = recognizer.read(strip.pixels), recognizer.read(strip.pixels[:, ::-1].copy())
    return legibility(glyphs) < max(legibility(mirrored), len(glyphs) / 3)


def without_dirt(
    detected: Sequence[Line], leftovers: Sequence[Line], rulings: Sequence[Box], em: float
) -> list[Line]:
    """Drops lone marks outside the printed part of the page, which are most likely dirt."""
    boxes = [*rulings, *(box_of(line) for line in detected if len(line.text) > _FEW)]
    printed = Box.around(np.array(boxes or [Box(0, 0, 0, 0)], float).reshape(-1, 2))
    printed = printed.grown(0, round(2.5 * em))
    lines = [line for line in detected if not _is_dirt(line, printed, detected)]
    lines += [line for line in leftovers if _is_text(line, lines, printed)]
    _name_numerals(lines)
    for line in lines:
        if line.text in ("O", "o"):  # a zero or a blood group, which no shape tells apart
            line.doubtful[:] = [0]
    return lines


def _is_dirt(line: Line, printed: Box, lines: Sequence[Line]) -> bool:
    x, y = box_of(line).centre
    if len(line.text) > _FEW or line.confidence >= (_SCRIBBLE if printed.holds(x, y) else DOUBT):
        return False
    # A doubtful word where a row of sure text meets a column of it is a table's cell.
    sure = [other.rect for other in lines if other.confidence >= DOUBT]
    is_word = len(line.text) == _FEW and line.text.isalnum()
    in_row, in_column = any(r.y0 < y < r.y1 for r in sure), any(r.x0 < x < r.x1 for r in sure)
    return not (is_word and in_row and in_column)


def _is_text(leftover: Line, lines: Sequence[Line], printed: Box) -> bool:
    x, y = box_of(leftover).centre
    in_a_row = printed.holds(x, y) and any(line.rect.y0 < y < line.rect.y1 for line in lines)
    letters = sum(map(str.isalnum, leftover.text))
    if in_a_row and (not letters or leftover.text.isdecimal()):  # a dash or a count, in a table
        return leftover.confidence > _SCRIBBLE
    is_page_number = leftover.text.isdecimal() and printed.x0 < x < printed.x1
    is_plausible = len(leftover.text) > _FEW or printed.holds(x, y) or is_page_number
    doubts = sum(leftover.text[index].isalnum() for index in leftover.doubtful)
    return is_plausible and letters > 0 and doubts <= _DOUBTS * letters


def _name_numerals(lines: Sequence[Line]) -> None:
    """Reads the lone dash nearest above a lone 二 as 一, and the cross below a lone 九 as 十."""
    for numeral, signs, meant, down in (("二", ("—", "-"), "一", -1), ("九", ("+",), "十", 1)):
        marks = [line for line in lines if line.text in signs]
        for box in (box_of(line) for line in lines if line.text == numeral):
            column = [mark for mark in marks if box.x0 < box_of(mark).centre[0] < box.x1]
            if beyond := [mark for mark in column if down * (mark.rect.y1 - box.y1) > 0]:
                min(beyond, key=lambda mark: down * mark.rect.y1).text = meant
