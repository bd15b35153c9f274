"""A page's text as lines of runs, each run alike in style and in how it shows."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from google.protobuf.internal.containers import RepeatedCompositeFieldContainer

from pincite.v1.content_pb2 import Line
from pincite.v1.document_pb2 import NOISE_KIND_UNSPECIFIED, NoiseKind
from pincite_parser.pdf.characters import with_bullets
from pincite_parser.pdf.geometry import Bounds, around
from pincite_parser.pdf.paints import Color

LEVEL_DEGREES = 2.0
# In ems. Fonts state their own, but some state three times the height of their letters.
ASCENT = 0.86
DESCENT = 0.18


class Style(NamedTuple):
    font: str
    size: float
    angle: float
    """Degrees counterclockwise, and 0 if it is near level."""
    color: Color
    opacity: float
    bold: bool
    stroked: bool
    watermark: bool
    mismatched: bool
    covered: bool = False
    cut_off: bool = False
    """It lies outside its clip, or off the page."""


class PdfRun(NamedTuple):
    """Text of one style, measured along and across its own direction: x and y, if level."""

    text: str
    edges: list[float]
    """The start and the end of each character."""
    baseline: float
    style: Style

    @property
    def bounds(self) -> Bounds:
        _, edges, baseline, style = self
        start, end = edges[0], edges[-1]
        if end < start:
            start, end = end, start
        top, bottom = baseline - ASCENT * style.size, baseline + DESCENT * style.size
        return on_page(Bounds(start, top, end, bottom), style.angle)

    def part(self, start: int, end: int) -> "PdfRun":
        return PdfRun(
            self.text[start:end], self.edges[2 * start : 2 * end], self.baseline, self.style
        )


class PdfLine(NamedTuple):
    runs: Sequence[PdfRun]
    text: str
    bounds: Bounds
    noise: NoiseKind.ValueType = NOISE_KIND_UNSPECIFIED
    backtracks: bool = False
    """It steps back over a character that it has just drawn, and draws the same again."""

    @property
    def angle(self) -> float:
        return self.runs[0].style.angle

    def set_aside(self, kind: NoiseKind.ValueType) -> "PdfLine":
        return self._replace(noise=kind)

    def add_to(self, lines: "RepeatedCompositeFieldContainer[Line]") -> None:
        """Writes the line into the page in place, since a message made first would be copied."""
        runs, angle = self.runs, self.angle
        main = (max(runs, key=lambda run: len(run.text)) if len(runs) > 1 else runs[0]).style
        bold = 0
        for run in runs:
            if not run.style.bold and not (bold and run.text.isspace()):
                break
            bold += len(run.text)
        red, green, blue = main.color
        line = lines.add(
            text=with_bullets(self.text),
            size=main.size,
            bold_length=bold,
            font=main.font,
            color=red << 16 | green << 8 | blue,
            transparency=1 - main.opacity,
            angle=angle,
            noise=self.noise,
        )
        rect = line.rect
        rect.x0, rect.y0, rect.x1, rect.y1 = self.bounds
        for run in () if angle else runs:
            line.edges.extend(run.edges)


def direction_of(angle: float) -> tuple[float, float]:
    return math.cos(math.radians(angle)), -math.sin(math.radians(angle))


def on_page(box: Bounds, angle: float) -> Bounds:
    """The upright bounds of a box that is measured along and across a direction."""
    if not angle:
        return box
    cos, sin = direction_of(angle)
    corners = [(u * cos - v * sin, u * sin + v * cos) for u in box[::2] for v in box[1::2]]
    return around((x, y, x, y) for x, y in corners)


def line_of(runs: Sequence[PdfRun], *, backtracks: bool = False) -> PdfLine | None:
    """The runs as a line with no space at its ends, or None if they hold nothing else."""
    kept = list(runs)
    while kept and not kept[-1].text.strip():
        kept.pop()
    if not kept:
        return None
    while not kept[0].text.strip():
        del kept[0]
    if (first := kept[0].text)[0].isspace():
        kept[0] = kept[0].part(len(first) - len(first.lstrip()), len(first))
    if (last := kept[-1].text)[-1].isspace():
        kept[-1] = kept[-1].part(0, len(last.rstrip()))
    if len(kept) == 1:
        return PdfLine(kept, kept[0].text, kept[0].bounds, NOISE_KIND_UNSPECIFIED, backtracks)
    bounds = around(run.bounds for run in kept if not run.text.isspace())
    return PdfLine(kept, "".join(run.text for run in kept), bounds, backtracks=backtracks)


def main_turn(lines: Sequence[PdfLine]) -> int:
    """The quarter turn, in degrees counterclockwise, at which most of the text stands."""
    if not any(line.angle for line in lines):
        return 0
    weights: Counter[int] = Counter()
    for text, angle in {(line.text, line.angle) for line in lines}:  # a tiled stamp counts once
        if abs(angle - (turn := round(angle / 90) * 90)) <= LEVEL_DEGREES:
            weights[turn % 360] += len(text)
    return max((0, 90, 180, 270), key=weights.__getitem__)
