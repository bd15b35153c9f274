"""Cuts each level line out of the page, straightened and fitted to its ink."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from pincite_ocr.ink import find_ink, runs
from pincite_ocr.picture import Box, Floats, Pixels, paper_of, patch_of
from pincite_ocr.spines import Spine

# Lengths in heights of a line's ink, unless they say otherwise.
_LOOK_ABOVE = 0.95  # ems from the spine, in which its ink is sought
_LOOK_BEYOND = 2.5  # ems past its ends: the detector leaves out stops, brackets and bullets
_OVERHANG = 0.35  # ems by which a spine is shorter than its line, at each end
_ATTACHED = 0.9  # ems of paper, across which ink still belongs to a line
_SMALLEST = 0.8  # ems of the body: a thinner spine may run along dots, under a taller digit
_LOWEST = 0.35  # ems: a line of dashes or small letters is not magnified further
_MARGIN = 0.12  # above and below the ink: English that is small in its strip reads badly
_UNDERLINE_TOP = 0.8  # from the top
_DOT = 0.25  # the most ink in a column of a dot
_LEADER_DOTS = 3  # kept at each end of a row of dots
_SPECK = 0.08  # the side of a square of ink that is less than a full stop
_END_MARGIN = 0.25
_WIDE_GAP = 1.6
"""A longer blank parts a line in two. It is not shown to the recogniser, which would pay for it."""
_GAP_SHOWN = 0.8
_EDGE = cv2.BORDER_REPLICATE
_LONGEST = 110  # a longer line is read in parts, since attention's cost grows with its square


@dataclass(frozen=True, eq=False)
class Track:
    """The path of a level line across the page."""

    x0: int
    x1: int
    middle: np.polynomial.Polynomial
    em: float

    @classmethod
    def along(cls, spine: Spine, body_em: float) -> "Track":
        xs, ys = spine.points.T
        ems = np.ptp(xs) / spine.em
        # A photographed sheet is seldom flat, but a short spine says nothing of its slope.
        degree = int(np.searchsorted([5, 14, 24], ems))
        middle = np.polynomial.Polynomial.fit(xs, ys, degree, domain=[xs.min() - 1, xs.max() + 1])
        em = max(spine.em, _SMALLEST * body_em)
        reach = _OVERHANG * em
        return cls(round(xs.min() - reach), round(xs.max() + reach), middle, em)

    @classmethod
    def across(cls, box: Box, em: float) -> "Track":
        return cls(box.x0, box.x1, np.polynomial.Polynomial([(box.y0 + box.y1 - 1) / 2]), em)

    def heights(self, xs: Floats) -> Floats:
        return np.asarray(self.middle(np.clip(xs, self.x0, self.x1)))

    @property
    def box(self) -> Box:
        y = float(self.middle((self.x0 + self.x1) / 2))
        return Box(self.x0, round(y - self.em * 0.6), self.x1, round(y + self.em * 0.6))


@dataclass(frozen=True, eq=False)
class LineStrip:
    pixels: Pixels
    """The line with its margins, and with wide blanks shortened."""
    ink: np.ndarray
    """Whether each pixel between the top and bottom of the line is ink."""
    xs: Floats
    """The page's column for each of its own."""
    ys: Floats
    """The page's row of the line's middle, for each of its columns."""

    @property
    def height(self) -> int:
        """The height of its ink."""
        return len(self.ink)

    @property
    def end_margin(self) -> int:
        return round(_END_MARGIN * self.height)

    def padded(self) -> Pixels:
        """Its pixels with paper at both ends, as a part needs before it is read."""
        ends = ((0, 0), (self.end_margin, self.end_margin))
        return np.pad(self.pixels, ends, constant_values=paper_of(self.pixels))

    def part(self, start: int, end: int) -> "LineStrip":
        span = slice(start, end)
        return LineStrip(self.pixels[:, span], self.ink[:, span], self.xs[span], self.ys[span])


class StripCutter:
    """Cuts lines out of a page, giving each pixel of ink to one line only."""

    def __init__(self, grey: Pixels, ink: Pixels, borders: Pixels | None = None) -> None:
        """`borders` is the mask of the upright rulings that part table cells."""
        self._grey = grey
        self._borders = np.zeros_like(ink) if borders is None else borders
        self.unclaimed = ink.copy()

    def cut(self, tracks: Sequence[Track]) -> list[LineStrip]:
        tracks = sorted(tracks, key=lambda track: track.x0 - track.x1)  # the longest choose first
        boxes = np.array([track.box for track in tracks]).reshape(-1, 4)
        strips = []
        for index, track in enumerate(tracks):
            later = boxes[index + 1 :]
            beside = later[abs(later[:, 1] + later[:, 3] - 2 * track.box.centre[1]) < track.em]
            for room in self._cells(track):
                if strip := self._cut(track, room, beside[:, ::2]):
                    strips += _in_parts(strip)
        return strips

    def _cells(self, track: Track) -> list[tuple[int, int]]:
        """The columns that it may spread over, parted at the borders of table cells."""
        reach = round(_LOOK_BEYOND * track.em)
        left, right = max(0, track.x0 - reach), min(self._grey.shape[1], track.x1 + reach)
        xs = np.arange(left, right)
        ys = track.heights(xs.astype(float)).astype(int).clip(0, len(self._grey) - 1)
        cells = [(left + a, left + b) for a, b in runs(self._borders[ys, xs] == 0)]
        return [(a, b) for a, b in cells if min(b, track.x1) - max(a, track.x0) > track.em / 4]

    def _cut(self, track: Track, room: tuple[int, int], taken: np.ndarray) -> LineStrip | None:
        """Cuts out one line. `taken` holds the ends of the other lines in its row."""
        xs = np.arange(*room)
        ys = track.heights(xs.astype(float))
        reach = max(round(_LOOK_ABOVE * track.em), 2)
        rows = np.rint(ys).astype(int) + np.arange(-reach, reach + 1)[:, None]
        places = rows.clip(0, len(self._grey) - 1) * self._grey.shape[1] + xs
        ink = self.unclaimed.take(places) > 0
        core = slice(max(track.x0 - room[0], 0), track.x1 - room[0])
        top, bottom = _ink_rows(ink[:, core], track.em)
        ink = ink[top:bottom]
        marks = _own_marks(_marks(ink), core, taken - room[0], _ATTACHED * track.em)
        if not marks:
            return None
        own = slice(marks[0][0], marks[-1][1])
        self.unclaimed.put(places[max(top - 1, 0) : bottom + 1, own], 0)
        return self._straightened(ink, xs, ys + (top + bottom - 1) / 2 - reach, marks)

    def _straightened(
        self, ink: np.ndarray, xs: np.ndarray, middle: Floats, marks: list[tuple[int, int]]
    ) -> LineStrip:
        height = len(ink)
        kept, blank = _columns(marks, height)
        inside = kept.clip(0, len(xs) - 1)
        half = height * (0.5 + _MARGIN)
        offsets = np.arange(round(2 * half)) - (round(2 * half) - 1) / 2
        map_y = (middle[inside] + offsets[:, None]).astype(np.float32)
        map_x = np.broadcast_to(xs[inside].astype(np.float32), map_y.shape)
        pixels = np.asarray(
            cv2.remap(self._grey, map_x, map_y, cv2.INTER_LINEAR, None, _EDGE), np.uint8
        )
        pixels[:, blank] = paper_of(pixels)
        marked = np.zeros(len(xs), bool)
        for start, end in marks:
            marked[start:end] = True
        shown = (ink & marked)[:, inside] & (kept == inside)
        return LineStrip(pixels, shown, (xs[0] + kept).astype(float), middle[inside])


def _ink_rows(ink: np.ndarray, em: float) -> tuple[int, int]:
    """The rows of the line through the middle, up to the clear or clearest rows on each side."""
    profile = np.count_nonzero(ink, axis=1)
    # 二 and 元 have clear rows inside, which only a line of several characters fills.
    centre, core = len(profile) // 2, round((0.3 if ink.shape[1] > 2.5 * em else 0.48) * em)
    faint = 0.015 * np.median(profile[centre - core : centre + core + 1])

    def extent(outwards: np.ndarray) -> int:
        beyond = outwards[core:]
        clear = np.flatnonzero(beyond <= faint)
        if clear.size:
            inked = np.flatnonzero(outwards[: core + clear[0]] > faint)
            return int(inked[-1]) + 1 if inked.size else 0
        return core + int(beyond.argmin())

    top, bottom = centre - extent(profile[:centre][::-1]), centre + extent(profile[centre:])
    if bottom - top < _LOWEST * em:
        half = max(round(0.38 * em), 1)
        return min(top, centre - half), max(bottom, centre + half)
    return top, bottom


def _marks(ink: np.ndarray) -> list[tuple[int, int]]:
    """The runs of inked columns, but for specks, underlined blanks and most dots of a leader."""
    height = len(ink)
    counts = np.count_nonzero(ink, axis=0)
    for start, end in runs(counts * ~ink[: round(_UNDERLINE_TOP * height)].any(axis=0)):
        if end - start > height:
            counts[start:end] = 0
    total = np.concatenate([[0], counts.cumsum()])
    marks = [(a, b) for a, b in runs(counts) if total[b] - total[a] > (_SPECK * height) ** 2]
    for start, end in reversed(runs([counts[a:b].max() < _DOT * height for a, b in marks])):
        del marks[start + _LEADER_DOTS : max(end - _LEADER_DOTS, 0)]
    return marks


def _own_marks(
    marks: list[tuple[int, int]], core: slice, taken: np.ndarray, reach: float
) -> list[tuple[int, int]]:
    """The marks in the core, and those that follow on from them and are no other line's."""
    middles = np.array(marks).reshape(-1, 2).mean(axis=1)
    inside = np.flatnonzero([a < core.stop - 1 and b > core.start + 1 for a, b in marks])
    free = ~((taken[:, :1] < middles) & (middles < taken[:, 1:])).any(axis=0)
    inside = inside[free[inside] | (core.start < middles[inside]) & (middles[inside] < core.stop)]
    if not inside.size:
        return []
    first, last = inside[0], inside[-1]
    while first and free[first - 1] and marks[first][0] - marks[first - 1][1] < reach:
        first -= 1
    while last + 1 < len(marks) and free[last + 1] and marks[last + 1][0] - marks[last][1] < reach:
        last += 1
    return marks[first : last + 1]


def _columns(marks: list[tuple[int, int]], height: int) -> tuple[np.ndarray, np.ndarray]:
    """The columns to show, and which of them to show as bare paper, without any underline."""
    gaps = [(a, b) for (_, a), (b, _) in pairwise(marks) if b - a > _WIDE_GAP * height]
    edges = [marks[0][0], *(edge for gap in gaps for edge in gap), marks[-1][1]]
    kept, blank = [], []
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        before = _END_MARGIN if start == edges[0] else _GAP_SHOWN / 2
        after = _END_MARGIN if end == edges[-1] else _GAP_SHOWN / 2
        columns = np.arange(start - round(before * height), end + round(after * height))
        kept.append(columns)
        blank.append((columns < start - 2) | (columns >= end + 2))
    return np.concatenate(kept), np.concatenate(blank)


def _in_parts(strip: LineStrip) -> list[LineStrip]:
    width = len(strip.xs)
    if width <= _LONGEST * strip.height:
        return [strip]
    blanks = runs(~strip.ink[:, width // 3 : 2 * width // 3].any(axis=0))
    start, end = max(blanks, key=lambda blank: blank[1] - blank[0], default=(0, width // 3))
    cut = width // 3 + (start + end) // 2
    halves = strip.part(0, cut), strip.part(cut, width)
    return [part for half in halves if half.ink.any() for part in _in_parts(half)]


def cut_along(grey: Pixels, spine: Spine, angle: float, ems: float = math.inf) -> Pixels | None:
    """Up to `ems` of one line of any direction, turned level from `angle`."""
    width = math.ceil(min(spine.length + 2 * spine.em, ems * spine.em))
    height = math.ceil(2 * _LOOK_ABOVE * spine.em)
    patch = patch_of(grey, spine.centre, angle, width, height)
    track = Track.across(Box(0, 0, width, height), spine.em)
    strips = StripCutter(patch, find_ink(patch, spine.em)).cut([track])
    return np.hstack([strip.pixels for strip in strips]) if strips else None
