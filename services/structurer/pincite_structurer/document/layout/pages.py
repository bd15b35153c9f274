"""Merges what the parser and OCR read on each page."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

from pincite.v1 import content_pb2
from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Page
from pincite_structurer.document.body import PageFrame, Rect, transform
from pincite_structurer.document.layout.contradictions import contradicted
from pincite_structurer.document.layout.rows import TextRow, rows_of
from pincite_structurer.document.layout.rulings import Ruling, rulings_of
from pincite_structurer.document.layout.runs import (
    TextRun,
    around_scripts,
    even_edges,
    split_at_gaps,
    whole_run,
)
from pincite_structurer.document.layout.struck import without_struck

NOT_READ = "The page needs OCR, and OCR did not read it. Retry the job."
SMALLEST_FIGURE = 30.0  # points a side: less is a bullet or an icon
BACKDROP = 0.7  # of the page's area, from which a picture is the paper and not a figure on it
READ_TWICE = 0.6  # the share of an OCR line that lies on trusted text, if it is that text again

NoiseKind: TypeAlias = pb.NoiseKind.ValueType


@dataclass(frozen=True, slots=True)
class NoiseRuns:
    """Runs that are kept out of the body as one item of noise."""

    kind: NoiseKind
    runs: Sequence[TextRun]


@dataclass(frozen=True)
class LayoutPage:
    """One page in its reading frame."""

    info: pb.PageInfo
    frame: PageFrame
    width: float
    height: float
    runs: Sequence[TextRun]
    levels: Sequence[Ruling]
    uprights: Sequence[Ruling]
    fills: Sequence[Rect]
    figures: Sequence[Rect]
    seals: Sequence[pb.Seal]
    codes: Sequence[str]
    noise: Sequence[NoiseRuns]

    @property
    def number(self) -> int:
        return self.info.number

    @cached_property
    def rows(self) -> list[TextRow]:
        """The rows across the whole page, whatever its columns."""
        return rows_of(self.runs)

    def without(self, noise: Sequence[NoiseRuns]) -> "LayoutPage":
        """The page with some of its runs set aside."""
        if not noise:
            return self
        gone = {run for item in noise for run in item.runs}
        kept = [run for run in self.runs if run not in gone]
        return replace(self, runs=kept, noise=[*self.noise, *noise])


def merged_page(parsed: Page, read: Page | None, unread_reason: str) -> LayoutPage:
    """A page from the parser, with what OCR read on it or why OCR could not."""
    if parsed.ocr_need.seals_only:
        return _with_seal_words(parsed, read)
    if read is None:
        page = _layout_page(parsed, parsed.number)
        if unread_reason or parsed.HasField("ocr_need") or parsed.source == pb.PAGE_SOURCE_UNREAD:
            page.info.source = pb.PAGE_SOURCE_UNREAD
            page.info.confidence = 0.0
            page.info.unread_reason = unread_reason or parsed.unread_reason or NOT_READ
        return page
    layer, picture = _layout_page(parsed, parsed.number), _layout_page(read, parsed.number)
    false = [
        NoiseRuns(pb.NOISE_KIND_CONTRADICTED, split_at_gaps(whole_run(line, parsed.number)))
        for line in contradicted(parsed.ocr_need.suspect_lines, read.lines)
    ]
    layer = replace(layer, noise=[*layer.noise, *false])
    if parsed.unread_reason:  # damage that OCR, which saw only what could be drawn, cannot mend
        picture.info.source, picture.info.unread_reason = (
            pb.PAGE_SOURCE_UNREAD,
            parsed.unread_reason,
        )
    if parsed.ocr_need.regions:
        return _with_regions(layer, picture)
    return replace(
        picture,
        noise=[*_moved_noise(layer, picture.frame), *picture.noise],
        seals=picture.seals or layer.seals,
        codes=picture.codes or layer.codes,
    )


def _with_seal_words(parsed: Page, read: Page | None) -> LayoutPage:
    """The parser's page, with OCR's text for its seals. A seal that OCR missed is kept."""
    page = _layout_page(parsed, parsed.number)
    found = _layout_page(read, parsed.number).seals if read else ()
    for seal in page.seals:
        words = (other.text for other in found if _is_same_seal(seal.box, other.box))
        seal.text = seal.text or next(words, "")
    return page


def _is_same_seal(box: pb.Box, other: pb.Box) -> bool:
    middle = (other.x0 + other.x1) / 2, (other.y0 + other.y1) / 2
    return holds(Rect(box.x0, box.y0, box.x1, box.y1), *middle)


def _layout_page(page: Page, number: int) -> LayoutPage:
    shown = page.view if page.HasField("view") else page
    frame = PageFrame(number, shown.width, shown.height, tuple(page.view.matrix))
    runs: list[TextRun] = []
    noise = []
    for line in page.lines:
        pieces = split_at_gaps(whole_run(line, number))
        if not line.noise:
            runs += pieces
        elif pieces:
            noise.append(NoiseRuns(line.noise, pieces))
    levels, uprights = rulings_of(map(_rect, page.rulings))
    struck = without_struck(runs, levels, uprights)
    noise += (NoiseRuns(pb.NOISE_KIND_STRUCK, passage) for passage in struck.passages)
    info = pb.PageInfo(
        number=number,
        width=shown.width,
        height=shown.height,
        source=page.source,
        confidence=_mean_confidence(runs),
        unread_reason=page.unread_reason,
        turn=_turn(page.view.matrix),
    )
    return LayoutPage(
        info,
        frame,
        page.width,
        page.height,
        around_scripts(struck.kept),
        struck.levels,
        uprights,
        [_rect(fill) for fill in page.fills],
        [rect for rect in map(_rect, page.figures) if _is_figure(rect, page)],
        [pb.Seal(text=seal.text, box=frame.box(_rect(seal.rect))) for seal in page.seals],
        [code.text for code in page.codes if code.text],
        noise,
    )


def _turn(matrix: Sequence[float]) -> int:
    """The quarter turns, in degrees clockwise, that undo the slope of a line in the viewer."""
    slope = math.degrees(math.atan2(matrix[3], matrix[0])) if matrix else 0.0
    return round(-slope / 90) % 4 * 90


def _with_regions(layer: LayoutPage, picture: LayoutPage) -> LayoutPage:
    """The text layer, with what OCR read in the parts that it lacks."""
    picture.info.turn = layer.info.turn
    read = [_moved_run(run, picture.frame, layer.frame) for run in picture.runs]
    added = [run for run in read if not _lies_on(run, layer.runs)]
    strokes = [
        *strokes_of(layer),
        *(moved(stroke, picture.frame, layer.frame) for stroke in strokes_of(picture)),
    ]
    levels, uprights = rulings_of(strokes)
    return replace(
        layer,
        info=picture.info,
        runs=[*layer.runs, *added],
        levels=levels,
        uprights=uprights,
        # A picture that turns out to be text is no figure, and may well be a table.
        figures=[f for f in layer.figures if not any(holds(f, run.x, run.y) for run in added)],
        seals=picture.seals or layer.seals,
        codes=list(dict.fromkeys([*layer.codes, *picture.codes])),
        noise=[*layer.noise, *_moved_noise(picture, layer.frame)],
    )


def holds(rect: Rect, x: float, y: float) -> bool:
    return rect.x0 <= x <= rect.x1 and rect.y0 <= y <= rect.y1


def _lies_on(run: TextRun, trusted: Sequence[TextRun]) -> bool:
    covered = sum(
        max(min(run.x1, other.x1) - max(run.x0, other.x0), 0)
        for other in trusted
        if other.y0 < run.y < other.y1 and other.edges
    )
    return covered > READ_TWICE * (run.x1 - run.x0)


def strokes_of(page: LayoutPage) -> Iterable[Rect]:
    yield from (Rect(start, at, end, at) for at, start, end in page.levels)
    yield from (Rect(at, start, at, end) for at, start, end in page.uprights)


def _moved_noise(page: LayoutPage, target: PageFrame) -> list[NoiseRuns]:
    return [
        NoiseRuns(item.kind, [_moved_run(run, page.frame, target) for run in item.runs])
        for item in page.noise
    ]


def _moved_run(run: TextRun, source: PageFrame, target: PageFrame) -> TextRun:
    if source.matrix == target.matrix:
        return run
    x0, y0, x1, y1 = moved(run.rect, source, target)
    edges = even_edges(run.text, x0, x1) if y1 - y0 < 2 * run.size else ()
    return replace(run, x0=x0, y0=y0, x1=x1, y1=y1, edges=edges, angle=0 if edges else run.angle)


def moved(rect: Rect, source: PageFrame, target: PageFrame) -> Rect:
    """Converts a rectangle from one reading frame to another, by way of the viewer's."""
    shown = transform(rect, source.matrix)
    if not target.matrix:
        return shown
    # A projective matrix may be scaled freely, so the adjugate serves as the inverse.
    a, b, c, d, e, f, g, h, i = target.matrix
    top = (e * i - f * h, c * h - b * i, b * f - c * e)
    middle = (f * g - d * i, a * i - c * g, c * d - a * f)
    bottom = (d * h - e * g, b * g - a * h, a * e - b * d)
    return transform(shown, top + middle + bottom)


def _is_figure(rect: Rect, page: Page) -> bool:
    width, height = rect.x1 - rect.x0, rect.y1 - rect.y0
    is_backdrop = width * height >= BACKDROP * page.width * page.height
    return min(width, height) >= SMALLEST_FIGURE and not is_backdrop


def _mean_confidence(runs: Sequence[TextRun]) -> float:
    length = sum(len(run.text) for run in runs)
    return sum(run.confidence * len(run.text) for run in runs) / length if length else 1.0


def _rect(rect: content_pb2.Rect) -> Rect:
    return Rect(rect.x0, rect.y0, rect.x1, rect.y1)
