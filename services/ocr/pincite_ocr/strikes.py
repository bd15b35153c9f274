"""Finds the strokes through a few words, which are too short to have been taken for rulings."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from pincite.v1.content_pb2 import Line
from pincite_ocr.ink import runs
from pincite_ocr.lines import box_of
from pincite_ocr.picture import Box, Pixels
from pincite_ocr.spelling import is_han

# Lengths in ems of the line.
_BAND = 0.2  # above and below its middle
_SHORTEST = 0.9  # two digits
_THICKEST = 0.17
_CLEAR = 0.08  # on each side of a stroke, beyond which ink is a character's
_GAP_REACH = 0.2  # from where two characters are thought to meet
_DARKNESS = 0.4  # of the print's own; where blur joins two characters, it is paler
_BRIDGED = 0.6  # of the gaps between the characters, in which the stroke is the only ink
_FEWEST = 1.0  # the weight of the characters, which might otherwise touch by their own bars
_DIGIT, _HAN, _LETTER = 0.5, 0.34, 0.25
_BARS = "一二三十4etfEFH"  # these count for less, since their own bars join in blurred print


def find_strikes(grey: Pixels, lines: Sequence[Line]) -> Iterator[Box]:
    """A ruling through the middle of each struck stretch, from its first character to its last."""
    for line in (line for line in lines if line.edges and len(line.text) > 1):
        box = box_of(line).within(grey)
        if min(box.width, box.height) < _SHORTEST * line.size / 2:
            continue
        darkest, paper = np.percentile(grey[box.area][:, ::2], (3, 80))
        ink = grey[box.area] < paper - _DARKNESS * (paper - darkest)
        middle, band = box.height // 2, round(_BAND * line.size)
        # Two rows at a time, since a thin stroke wanders between them.
        rows = ink[max(middle - band, 0) : middle + band + 1]
        rows = np.pad(rows[1:] | rows[:-1], ((0, 0), (0, 1)))
        is_thin = np.count_nonzero(ink, axis=0) <= _THICKEST * line.size + 1
        edges = np.reshape(line.edges, (-1, 2)) - box.x0
        taken = np.zeros(box.width + 1, bool)
        long = [(a, b) for a, b in runs(rows.ravel()) if b - a >= _SHORTEST * line.size]
        for first, last in sorted(long, key=lambda run: run[0] - run[1]):
            start = first % rows.shape[1]
            end = start + last - first
            crossed = np.flatnonzero((start < edges.mean(axis=1)) & (edges.mean(axis=1) < end))
            row = max(middle - band, 0) + first // rows.shape[1]
            if (
                not taken[start:end].any()
                and _is_struck(line, crossed.tolist(), edges, is_thin)
                and _passes_through(ink, row, edges[crossed], line.size)
            ):
                taken[start:end] = True
                left, right = (
                    round(box.x0 + x) for x in (edges[crossed[0], 0], edges[crossed[-1], 1])
                )
                yield Box(left, box.y0 + middle, right, box.y0 + middle + 1)


def _is_struck(line: Line, crossed: Sequence[int], edges: np.ndarray, is_thin: np.ndarray) -> bool:
    if sum(_weight(line.text[index]) for index in crossed) < _FEWEST:
        return False
    opening = line.text[max(crossed[0] - 1, 0) : crossed[0] + 1]
    if crossed[0] and opening.isascii() and (opening.isalpha() or opening.isdecimal()):
        return False  # a strike does not begin inside a word
    reach = round(_GAP_REACH * line.size)
    gaps = [round((edges[left, 1] + edges[right, 0]) / 2) for left, right in pairwise(crossed)]
    bridged = sum(bool(is_thin[max(gap - reach, 0) : gap + reach + 1].any()) for gap in gaps)
    return bridged >= _BRIDGED * len(gaps)


def _passes_through(ink: np.ndarray, row: int, edges: np.ndarray, em: float) -> bool:
    """Whether the characters have ink on both sides of a row. Serifs join along their feet."""
    clear = round(_CLEAR * em)
    sides = ink[: max(row - clear, 0)], ink[row + 2 + clear :]
    both = [all(side[:, max(int(a), 0) : int(b) + 1].any() for side in sides) for a, b in edges]
    return sum(both) >= _BRIDGED * len(both)


def _weight(character: str) -> float:
    if not character.isalnum():
        return 0.0
    weight = _DIGIT if character.isdecimal() else _HAN if is_han(character) else _LETTER
    return weight / 2 if character in _BARS else weight
