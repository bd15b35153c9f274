"""A document's body: one text, and the mapping from any stretch of it to the page."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Insertion, Picture, TrackedChange

# A number with its separators, in figures or in the capitals that guard an amount.
_NUMBER = re.compile(
    r"\d+(?:[.,，．:/-]\d+)*|[零壹贰叁肆伍陆柒捌玖拾佰仟萬万亿]{2,}|(?<!\S)[-+±十土Oo]{1,4}(?!\S)"
)


class Rect(NamedTuple):
    """A rectangle in points in a page's reading frame, with the origin at the top left."""

    x0: float
    y0: float
    x1: float
    y1: float


@dataclass(frozen=True, slots=True)
class PageFrame:
    """How a page's reading frame, where text is level, lies on the page that a viewer shows."""

    page: int
    width: float
    height: float
    # As in `View.matrix`. Empty where the two are the same.
    matrix: Sequence[float] = ()

    def box(self, rect: Rect) -> pb.Box:
        x0, y0, x1, y1 = transform(rect, self.matrix)
        return pb.Box(
            page=self.page,
            x0=_fraction(x0, self.width),
            y0=_fraction(y0, self.height),
            x1=_fraction(x1, self.width),
            y1=_fraction(y1, self.height),
        )


@dataclass(slots=True, eq=False)
class Printed:
    """Characters on one baseline, with their place in points in the page's reading frame.

    Nothing changes one. It is not frozen only since it would take five times as long to make.
    """

    text: str
    page: int
    x0: float
    y0: float
    x1: float
    y1: float
    size: float
    # The left and right edge of each code point. Empty unless the text is level.
    edges: Sequence[float]
    confidence: float = 1.0
    # Positions in `text` of characters that OCR is unsure of.
    doubtful: Sequence[int] = ()


@dataclass(slots=True, eq=False, kw_only=True)
class Fragment(Printed):
    """Part of the text that stands together on a printed line, up to a gap or a cell's wall."""

    start: int
    end: int
    # Fragments that one box may cover share this number.
    line: int

    def rect(self, start: int, end: int) -> Rect:
        """The bounds of the part that lies between two offsets."""
        if not self.edges:
            return Rect(self.x0, self.y0, self.x1, self.y1)
        first, last = max(start, self.start) - self.start, min(end, self.end) - self.start
        edges = self.edges[2 * first : 2 * last]
        return Rect(min(edges), self.y0, max(edges), self.y1)


@dataclass(frozen=True, slots=True)
class BodyBlock:
    """A paragraph, heading, list item, table or figure. A line feed follows `end`."""

    kind: pb.BlockKind.ValueType
    start: int
    end: int
    # The depth of a heading or list item, from 1, or 0 where the file does not tell.
    level: int = 0
    # The size of most of its characters in points, or 0 if unknown.
    size: float = 0.0
    # How many code points at its start are bold.
    bold_length: int = 0
    centered: bool = False
    # How far its first line stands in from the margin, in points.
    indent: float = 0.0
    # The page it starts on, or 0 in a flowing format.
    page: int = 0
    # The area it covers, for each page or column.
    areas: Sequence[tuple[int, Rect]] = ()


@dataclass(frozen=True, slots=True)
class NoiseItem:
    """Text kept out of the body. Its fragments' offsets count from the start of its own text."""

    kind: pb.NoiseKind.ValueType
    text: str
    fragments: Sequence[Fragment] = ()


@dataclass(frozen=True)
class Body:
    """What a person reads in a document, in order.

    Blocks end in a line feed. The cells of a table row are divided by tabs, and so are the parts
    of a printed line that stand far apart, such as two labelled values.
    """

    text: str
    format: pb.Format.ValueType
    language: str
    blocks: Sequence[BodyBlock]
    # The nth block of kind TABLE is the nth table.
    tables: Sequence[pb.Table]
    noise: Sequence[NoiseItem]
    seals: Sequence[pb.Seal]
    pages: Sequence[pb.PageInfo]
    # The decoded text of each QR code.
    codes: Sequence[str]
    embedded_data: Mapping[str, str]
    tracked_insertions: Sequence[Insertion]
    # Every fragment, by offset. A flowing format has only those that OCR read in its pictures.
    placed: Sequence[Fragment]
    # By page. Empty for a flowing format.
    frames: Mapping[int, PageFrame]
    unread_parts: Sequence[pb.UnreadPart] = ()
    pictures: Sequence[Picture] = ()

    @cached_property
    def unread(self) -> list[pb.PageInfo | pb.UnreadPart]:
        """The pages and other parts that may hold what `text` lacks."""
        return [*(p for p in self.pages if p.source == pb.PAGE_SOURCE_UNREAD), *self.unread_parts]

    tracked_changes: Sequence[TrackedChange] = ()

    def evidence(self, start: int, end: int) -> pb.Evidence:
        """A quote of `text[start:end]`, with one box for each printed line."""
        boxes = self._boxes(self._fragments_between(start, end), start, end)
        return pb.Evidence(quote=self.text[start:end], start=start, end=end, boxes=boxes)

    def place(self, start: int, end: int) -> list[pb.Box]:
        """The boxes of a stretch, or for an empty one a box of no width beside its neighbour."""
        if start < end:
            return self._boxes(self._fragments_between(start, end), start, end)
        index = bisect_left(self.placed, start, key=attrgetter("start"))
        before = self.placed[index - 1] if index else None
        is_inside = before is not None and start <= before.end
        piece = before if is_inside or index == len(self.placed) else self.placed[index]
        if piece is None:
            return []
        at = min(max(start, piece.start), piece.end)
        first = max(at - 1, piece.start)
        x0, y0, x1, y1 = piece.rect(first, first + 1)
        edge = x1 if at > first else x0
        return boxes_of([(piece.page, Rect(edge, y0, edge, y1))], self.frames)

    def noise_evidence(
        self, item: NoiseItem, start: int = 0, end: int | None = None
    ) -> pb.Evidence:
        """A quote of `item.text[start:end]`. It has boxes but no offsets."""
        end = len(item.text) if end is None else end
        fragments = (f for f in item.fragments if f.start < end and start < f.end)
        return pb.Evidence(quote=item.text[start:end], boxes=self._boxes(fragments, start, end))

    def confidence(self, start: int, end: int) -> float:
        """OCR's confidence in the worst line of a stretch; 1 for text that needed no OCR."""
        return min((f.confidence for f in self._fragments_between(start, end)), default=1.0)

    def is_doubtful(self, start: int, end: int) -> bool:
        """Whether OCR is unsure of any character in a stretch."""
        return bisect_left(self._doubts, start) < bisect_left(self._doubts, end)

    def fragments(self, page: int) -> Sequence[Fragment]:
        """The body's text on one page, in reading order."""
        return self._by_page.get(page, ())

    def to_document(self) -> pb.Document:
        """The public form, less the clause tree and cross-references."""
        return pb.Document(
            text=self.text,
            format=self.format,
            language=self.language,
            pages=self.pages,
            tables=self.tables,
            seals=self.seals,
            blocks=map(self._public_block, self.blocks),
            noise=(
                pb.Noise(kind=item.kind, text=item.text, boxes=self.noise_evidence(item).boxes)
                for item in self.noise
            ),
            doubtful=self._doubtful_numbers(),
            unread_parts=self.unread_parts,
        )

    def _public_block(self, block: BodyBlock) -> pb.Block:
        boxes = boxes_of(block.areas, self.frames)
        return pb.Block(
            kind=block.kind, start=block.start, end=block.end, level=block.level, boxes=boxes
        )

    def _doubtful_numbers(self) -> Iterator[pb.Evidence]:
        if self._doubts:
            spans = (number.span() for number in _NUMBER.finditer(self.text))
            yield from (self.evidence(*span) for span in spans if self.is_doubtful(*span))

    def _fragments_between(self, start: int, end: int) -> Sequence[Fragment]:
        if start >= end:
            return ()
        first = bisect_right(self.placed, start, key=attrgetter("end"))
        last = bisect_left(self.placed, end, key=attrgetter("start"))
        return self.placed[first:last]

    def _boxes(self, fragments: Iterable[Fragment], start: int, end: int) -> list[pb.Box]:
        lines = groupby(fragments, key=attrgetter("page", "line"))
        areas = (
            (page, bounds([fragment.rect(start, end) for fragment in line]))
            for (page, _), line in lines
        )
        return boxes_of(areas, self.frames)

    @cached_property
    def _doubts(self) -> list[int]:
        return sorted(f.start + position for f in self.placed for position in f.doubtful)

    @cached_property
    def _by_page(self) -> dict[int, list[Fragment]]:
        pages: dict[int, list[Fragment]] = {}
        for fragment in self.placed:
            pages.setdefault(fragment.page, []).append(fragment)
        return pages


def boxes_of(areas: Iterable[tuple[int, Rect]], frames: Mapping[int, PageFrame]) -> list[pb.Box]:
    """Areas as a viewer shows them. What was read in a flowing format's picture has no box."""
    return [frames[page].box(rect) for page, rect in areas] if frames else []


def bounds(rects: Sequence[Rect]) -> Rect:
    """The smallest rectangle around some others."""
    if len(rects) == 1:
        return rects[0]
    x0, y0, x1, y1 = zip(*rects, strict=True)
    return Rect(min(x0), min(y0), max(x1), max(y1))


def transform(rect: Rect, matrix: Sequence[float]) -> Rect:
    """The bounds of a rectangle's corners after a 3 by 3 projective matrix, if there is one."""
    if not matrix:
        return rect
    a, b, c, d, e, f, g, h, i = matrix
    xs, ys = [], []
    for x in (rect.x0, rect.x1):
        for y in (rect.y0, rect.y1):
            scale = g * x + h * y + i
            xs.append((a * x + b * y + c) / scale)
            ys.append((d * x + e * y + f) / scale)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def _fraction(points: float, whole: float) -> float:
    fraction = points / whole if whole else 0.0
    return 0.0 if fraction < 0 else 1.0 if fraction > 1 else fraction
