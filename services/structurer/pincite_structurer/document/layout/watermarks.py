"""Finds watermarks, text laid over or under the page, by angle, style and repetition."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.layout.pages import LayoutPage, NoiseRuns
from pincite_structurer.document.layout.runs import TextRun
from pincite_structurer.packs import Packs

SLANT_DEGREES = 10.0  # from level and from upright; handwriting and skew stay within it
OVERSIZE = 2.0  # times the body's size
TRACE_SIZE = 2.5  # times the body's size
UNREADABLE_SIZE = 2.0  # points: a maker's mark or a tracking code, not meant for the eye
TILES = 3  # copies on one page
TEXT_LINES = 3  # on each side of a mark that stands in the middle of the text
PLACE = 20.0  # points within which a mark is in the same place on another page
LONG_MARK = 0.25  # of the page's width: the box of a shorter slanted line says little

_MarkKey = tuple[str, int, int]


def without_watermarks(
    pages: Sequence[LayoutPage], body_size: float, packs: Packs
) -> list[LayoutPage]:
    suspects = [[run for run in page.runs if _stands_out(run, body_size)] for page in pages]
    pages_with = Counter(place for runs in suspects for place in set(map(_place, runs)))
    cleaned = []
    for page, runs in zip(pages, suspects, strict=True):
        finder = _WatermarkFinder(
            page, Counter(run.text for run in runs), pages_with, body_size, packs
        )
        marks = [run for run in runs if finder.is_watermark(run)]
        marks += _other_tiles(runs, marks)
        cleaned.append(page.without([NoiseRuns(pb.NOISE_KIND_WATERMARK, [run]) for run in marks]))
    return cleaned


@dataclass(frozen=True)
class _WatermarkFinder:
    page: LayoutPage
    copies: Counter[str]
    pages_with: Counter[_MarkKey]
    body_size: float
    packs: Packs

    def is_watermark(self, run: TextRun) -> bool:
        """Whether a run is a watermark. One sign is not enough, as titles too are large."""
        if _is_unreadable(run, self.body_size):
            return True
        if self.packs.pattern("layout.stamp").fullmatch(run.text) or self._is_trace(run):
            return True
        is_tiled = self.copies[run.text] >= TILES and any(map(str.isalpha, run.text))
        repeats = is_tiled or self.pages_with[_place(run)] > 1
        is_large = run.size >= OVERSIZE * self.body_size
        if _is_slanted(run):
            return run.faint or is_large or repeats or self._overprints(run)
        if run.faint:
            return (is_large and repeats) or self._overprints(run)
        return repeats and self._overprints(run)

    def _is_trace(self, run: TextRun) -> bool:
        """Whether it says who printed the page and when, across the middle of the text."""
        is_huge = run.size >= TRACE_SIZE * self.body_size and run.x1 - run.x0 > self.page.width / 2
        if not (is_huge and self.packs.pattern("layout.trace").search(run.text)):
            return False
        return TEXT_LINES <= self._lines_above(run.y0) < len(self._solid) - TEXT_LINES

    def _overprints(self, run: TextRun) -> bool:
        """Whether it lies across ordinary text."""
        if run.angle and run.x1 - run.x0 < LONG_MARK * self.page.width:
            return False
        return any(
            other is not run and min(run.x1, other.x1) - max(run.x0, other.x0) > other.size
            for other in self._solid[self._lines_above(run.y0) : self._lines_above(run.y1)]
        )

    def _lines_above(self, y: float) -> int:
        return bisect_left(self._solid, y, key=attrgetter("y"))

    @cached_property
    def _solid(self) -> list[TextRun]:
        """The page's ordinary text, from the top down."""
        return sorted((r for r in self.page.runs if r.edges and not r.faint), key=attrgetter("y"))


def _stands_out(run: TextRun, body_size: float) -> bool:
    is_large = run.size >= OVERSIZE * body_size
    return run.faint or is_large or _is_slanted(run) or _is_unreadable(run, body_size)


def _other_tiles(runs: Sequence[TextRun], marks: Sequence[TextRun]) -> list[TextRun]:
    """The copies of a mark that miss the text, or that the page's edge cuts short."""
    found, texts = set(marks), "\n".join({mark.text for mark in marks})
    return [r for r in runs if r not in found and (r.faint or _is_slanted(r)) and r.text in texts]


def _is_unreadable(run: TextRun, body_size: float) -> bool:
    return run.size < min(UNREADABLE_SIZE, body_size / OVERSIZE)


def _is_slanted(run: TextRun) -> bool:
    return SLANT_DEGREES <= run.angle % 90 <= 90 - SLANT_DEGREES


def _place(run: TextRun) -> _MarkKey:
    return run.text, round(run.x / PLACE), round(run.y / PLACE)
