"""Splits printed lines at their gaps into runs, which all of layout works on."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import compress, count, islice, pairwise
from operator import attrgetter, sub

from pincite.text.counters import NOTE_MARK, RAISED
from pincite.v1.content_pb2 import Line
from pincite_structurer.document.body import Printed, Rect, bounds

RUN_GAP = 0.7  # ems: wider than a space in any font, typewriter fonts (0.6) included
LEVEL_DEGREES = 4.0  # what a scan's leftover skew may come to
TALLEST_LINE = 1.45  # ems: some fonts claim far more room than their letters take
SCRIPT_RISE = 0.7  # ems between the middles of a superscript and its line
SCRIPT_SIZE = 0.8  # of the line's size
SCRIPT_LENGTH = 5  # characters
NOTE_RISE = 0.1  # ems from the line's middle up to a note mark's; small print on the line is lower
NOTE_GAP = 0.2  # ems between a note mark and the word that it follows
SMALLEST_SIZE = 0.5  # points: keeps ratios finite for text of no size
FAINT_TRANSPARENCY = 0.2
FAINT_LIGHTNESS = (0.62, 0.97)  # lighter than grey small print, darker than white on a dark fill

_WORD = re.compile(r"\S+")
_ALL_BUT_SPACE = bytes(code != ord(" ") for code in range(256))
_SINGLY_SPACED = re.compile(r"\S+(?: \S+)*")


@dataclass(slots=True, eq=False)
class TextRun(Printed):
    """Characters on one baseline with no more than a space between them."""

    bold_length: int = 0
    angle: float = 0.0
    faint: bool = False
    y: float = field(init=False)

    def __post_init__(self) -> None:
        self.y = (self.y0 + self.y1) / 2

    @property
    def rect(self) -> Rect:
        return Rect(self.x0, self.y0, self.x1, self.y1)

    @property
    def x(self) -> float:
        return (self.x0 + self.x1) / 2

    def part(self, start: int, end: int) -> "TextRun":
        edges = array("f", self.edges[2 * start : 2 * end])
        return TextRun(
            self.text[start:end],
            self.page,
            edges[0],
            self.y0,
            max(edges[-1], edges[0]),
            self.y1,
            self.size,
            edges,
            self.confidence,
            [position - start for position in self.doubtful if start <= position < end],
            min(max(self.bold_length - start, 0), end - start),
            faint=self.faint,
        )

    def cut(self, positions: Iterable[int]) -> list["TextRun"]:
        """The pieces between some positions in the text, less the spaces at their ends."""
        pieces = []
        for start, end in pairwise([0, *positions, len(self.text)]):
            piece = self.text[start:end]
            if stripped := piece.strip():
                first = start + len(piece) - len(piece.lstrip())
                pieces.append(self.part(first, first + len(stripped)))
        return pieces

    def spliced(self, start: int, end: int, other: "TextRun | None" = None) -> "TextRun":
        """The run in the same room, with a stretch of it taken out or replaced by another run."""
        text, edges, doubts = (other.text, other.edges, other.doubtful) if other else ("", (), ())
        shift = len(text) - (end - start)
        bold = self.bold_length
        return replace(
            self,
            text=self.text[:start] + text + self.text[end:],
            edges=array("f", [*self.edges[: 2 * start], *edges, *self.edges[2 * end :]]),
            doubtful=[
                *(at for at in self.doubtful if at < start),
                *(start + at for at in doubts),
                *(at + shift for at in self.doubtful if at >= end),
            ],
            bold_length=bold + shift if bold >= end and bold > start else min(bold, start),
        )

    def spaced(self, at: int) -> "TextRun":
        """The run with a space of no width after its first `at` characters."""
        edge = self.edges[2 * at - 1]
        return self.spliced(at, at, replace(self, text=" ", edges=(edge, edge), doubtful=()))

    def words(self) -> list["TextRun"]:
        if not self.edges or " " not in self.text:
            return [self]
        return [self.part(*word.span()) for word in _WORD.finditer(self.text)]


def whole_run(line: Line, page: int) -> TextRun:
    """A reader's line as it stands, spaces and gaps included."""
    text, rect = line.text, line.rect
    top, bottom = rect.y0, rect.y1
    size = max(line.size or bottom - top, SMALLEST_SIZE)
    edges: Sequence[float] = ()
    level = abs(line.angle) <= LEVEL_DEGREES
    if len(line.edges) == 2 * len(text) and level:
        edges = line.edges
        excess = max(bottom - top - TALLEST_LINE * size, 0) / 2
        top, bottom = top + excess, bottom - excess
    else:
        text = " ".join(text.split())
        if level and bottom - top < 2 * size:
            edges = even_edges(text, rect.x0, rect.x1)
    return TextRun(
        text,
        page,
        rect.x0,
        top,
        rect.x1,
        bottom,
        size,
        edges,
        line.confidence if line.HasField("confidence") else 1.0,
        line.doubtful[:],
        min(line.bold_length, len(text)),
        0.0 if level else line.angle,
        line.transparency >= FAINT_TRANSPARENCY or _is_light(line.color),
    )


def split_at_gaps(whole: TextRun) -> list[TextRun]:
    """The runs of a line. Any white space but one plain space divides them, as a gap does."""
    if not whole.edges:
        return [whole] if whole.text else []
    text, parts = whole.text, [whole]
    # The plain space is the only white space that is printable.
    if "  " in f" {text} " or not text.isprintable():
        spans = [match.span() for match in _SINGLY_SPACED.finditer(text)]
        parts = parts if spans == [(0, len(text))] else [whole.part(*extent) for extent in spans]
    runs = []
    for run in parts:
        gaps = _gap_positions(run)
        runs += run.cut(gaps) if gaps else [run]
    return runs


def around_scripts(runs: Sequence[TextRun]) -> list[TextRun]:
    """The runs, cut where a superscript or a subscript was drawn apart into a space of theirs.

    A raised number that is drawn apart, right after a word, is written in raised digits.
    """
    ordered = sorted(runs, key=attrgetter("y"))
    middles = [run.y for run in ordered]
    cuts: dict[TextRun, list[int]] = {}
    raised: dict[TextRun, TextRun] = {}
    for script in (run for run in runs if len(run.text) <= SCRIPT_LENGTH):
        first, last = (bisect_left(middles, script.y + ems * script.size) for ems in (-1, 1))
        for host in ordered[first:last]:
            if host.x0 < script.x0 < host.x1 + host.size and is_script(script, host):
                if script.x1 < host.x1:
                    cuts.setdefault(host, []).append(bisect_left(host.edges[::2], script.x))
                if _is_note_mark(script, host):
                    raised[script] = replace(script, text=script.text.translate(RAISED))
    pieces = (run.cut(sorted(cuts[run])) if run in cuts else [raised.get(run, run)] for run in runs)
    return [part for parts in pieces for part in parts]


def _is_note_mark(script: TextRun, host: TextRun) -> bool:
    if host.y - script.y < NOTE_RISE * host.size or not NOTE_MARK.fullmatch(script.text):
        return False
    reach = NOTE_GAP * host.size
    return any(
        abs(script.x0 - end) <= reach and character not in " _"
        for character, end in zip(host.text, host.edges[1::2], strict=True)
    )


def is_script(run: TextRun, host: TextRun) -> bool:
    """Whether a run is small and short enough to be another's superscript or subscript."""
    is_small = run.size < SCRIPT_SIZE * host.size and len(run.text) <= SCRIPT_LENGTH
    return is_small and bool(host.edges) and abs(run.y - host.y) <= SCRIPT_RISE * host.size


def even_edges(text: str, left: float, right: float) -> Sequence[float]:
    """Estimates characters' edges where a reader gave none. Chinese ones count twice as wide."""
    widths = [1 if character.isascii() else 2 for character in text]
    unit = (right - left) / max(sum(widths), 1)
    edges = array("f")
    for width in widths:
        edges.extend((left, left + width * unit))
        left += width * unit
    return edges


def bounds_of(runs: Iterable[TextRun]) -> Rect:
    return bounds([run.rect for run in runs])


def usual_size(runs: Iterable[TextRun]) -> float:
    """The size of most characters."""
    counts: dict[float, int] = {}
    for run in runs:
        size = round(run.size * 2) / 2
        counts[size] = counts.get(size, 0) + len(run.text)
    return max(counts, key=counts.__getitem__, default=SMALLEST_SIZE)


def _gap_positions(run: TextRun) -> list[int]:
    """The characters that start far from the last one that is no space."""
    limit = RUN_GAP * run.size
    inked = run.text.encode("ascii", "replace").translate(_ALL_BUT_SPACE)
    lefts, rights = compress(run.edges[::2], inked), compress(run.edges[1::2], inked)
    gaps = list(map(sub, islice(lefts, 1, None), rights))
    if not gaps or max(gaps) < limit:
        return []
    positions = islice(compress(count(), inked), 1, None)
    return [position for position, gap in zip(positions, gaps, strict=True) if gap >= limit]


@lru_cache(maxsize=256)
def _is_light(color: int) -> bool:
    lightness = (0.299 * (color >> 16) + 0.587 * (color >> 8 & 255) + 0.114 * (color & 255)) / 255
    return FAINT_LIGHTNESS[0] < lightness < FAINT_LIGHTNESS[1]
