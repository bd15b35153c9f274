"""One of the documents to compare, as lines: its paragraphs, and the rows of its tables."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.document.body import Fragment, NoiseItem
from pincite_structurer.document.clauses.markers import ARABIC, Marker, NumberReading, marker_at
from pincite_structurer.document.context import ReviewContext

# A line of blanks and marks alone has nothing to be told by, so it goes with the one before.
_LINE = re.compile(r"\S(?:[^\n]*\S)?(?:\s*\n[^\S\n]*(?:_|[^\w\s])(?:_|[^\w\n])*(?=\n|\Z)(?<!\s))*")
# A typist parts columns with a tab or with several spaces.
_PART = re.compile(r"\S+(?:[ \u3000\u00a0]{1,2}\S+)*")
_NOT_WORDED = re.compile(r"[\W_]+")
_PAST_SPACE = 2  # characters from a place to the nearest printed one
_SERIAL = re.compile(r"[1-9][0-9]{0,2}")
_COUNTING_SHARE = 0.6  # of the steps down a column. OCR loses some, and sections start anew.
_LONGEST_HEADING = 25  # letters and digits
_STOPS = "。.；;：:!?！？"
_BY_OCR = (pb.PAGE_SOURCE_OCR, pb.PAGE_SOURCE_DEGRADED_OCR)


@dataclass(frozen=True, slots=True)
class VersionLine(Span):
    parts: tuple[Span, ...]
    """A row's cells, or the parts of a paragraph that stand far apart."""
    key: str
    """Its letters and digits after its number, which is what tells it from other lines."""
    number: Marker | None = None
    table: pb.Table | None = None
    runs_on: bool = False
    """It is printed, and stops in the middle of a sentence: layout may have cut it short."""


def key_of(text: str) -> str:
    return _NOT_WORDED.sub("", fold(text))


class Version:
    def __init__(self, context: ReviewContext) -> None:
        self.context = context = context.whole  # a change to words out of force is still a change
        self.body = context.body
        self.text = context.body.text
        self.folded = context.values.folded
        self.unread_pages = [p for p in self.body.pages if p.source == pb.PAGE_SOURCE_UNREAD]
        self.is_printed = bool(self.body.placed)
        """Its text was gathered from places on pages, so layout may have added or lost some."""

    @cached_property
    def lines(self) -> list[VersionLine]:
        lines: list[VersionLine] = []
        start = 0
        for table in self.body.tables:
            lines += [*self.paragraphs(Span(start, table.start)), *self._rows(table)]
            start = table.end
        return [*lines, *self.paragraphs(Span(start, len(self.text)))]

    @cached_property
    def is_scanned(self) -> bool:
        return bool(self._scanned_pages)

    @cached_property
    def is_paper(self) -> bool:
        """Whether OCR read most of it, so that it shows only what could be seen on paper."""
        read = (piece for piece in self.body.placed if piece.page in self._scanned_pages)
        return 2 * sum(len(piece.text) for piece in read) > len(self.text)

    def is_scanned_item(self, item: NoiseItem | None) -> bool:
        """Whether OCR read some text outside the body."""
        return bool(item and any(piece.page in self._scanned_pages for piece in item.fragments))

    def paragraphs(self, span: Span) -> Iterator[VersionLine]:
        for found in _LINE.finditer(self.text, span.start, span.end):
            start, end = found.span()
            parts = tuple(Span(*part.span()) for part in _PART.finditer(self.text, start, end))
            number = self._number(start, end)
            key = self._key(number.end if number else start, end)
            runs_on = self.is_printed and len(key) > _LONGEST_HEADING and found[0][-1] not in _STOPS
            yield VersionLine(start, end, parts, key, number, runs_on=runs_on)

    def key(self, span: Span) -> str:
        return self._key(span.start, span.end)

    def line_at(self, offset: int) -> VersionLine | None:
        """The line that holds an offset, or ends at it."""
        index = bisect_right(self.lines, offset, key=lambda line: line.start) - 1
        return self.lines[index] if index >= 0 and offset <= self.lines[index].end else None

    def fragments(self, span: Span, reach: int = 0) -> Sequence[Fragment]:
        """The printed pieces that hold a stretch, or come within `reach` characters of it."""
        placed = self.body.placed
        first = bisect_right(placed, span.start - reach, key=lambda piece: piece.end)
        return placed[first : bisect_left(placed, span.end + reach, key=lambda piece: piece.start)]

    def whole_lines(self, span: Span) -> Sequence[Span]:
        """The printed lines or the paragraph of a stretch. None, if it starts or ends in one."""
        spans: Sequence[Span] = []
        if pieces := self.fragments(span):
            lines = [list(line) for _, line in groupby(pieces, key=lambda piece: piece.line)]
            spans = [Span(line[0].start, line[-1].end) for line in lines]
        elif line := self.line_at(span.start):
            spans = [line]
        is_whole = spans and self.key(Span(spans[0].start, spans[-1].end)) == self.key(span)
        return spans if is_whole else []

    def is_scanned_at(self, span: Span) -> bool:
        """Whether OCR read a stretch, or the characters on either side of an empty one."""
        near = self.fragments(span, _PAST_SPACE) if self.is_scanned else ()
        return any(piece.page in self._scanned_pages for piece in near)

    def is_unsure(self, span: Span) -> bool:
        """Whether OCR doubts a character of a stretch, or one beside an empty stretch."""
        reach = int(span.start == span.end)
        return self.body.is_doubtful(span.start - reach, span.end + reach)

    def is_under_seal(self, span: Span) -> bool:
        """Whether a seal lies on a scanned stretch, or on a character beside an empty one."""
        if not self.body.seals or not self.is_scanned_at(span):
            return False
        reach = _PAST_SPACE if span.start == span.end else 0
        boxes = self.body.evidence(max(span.start - reach, 0), span.end + reach).boxes
        return any(_overlap(box, seal.box) for box in boxes for seal in self.body.seals)

    @cached_property
    def _scanned_pages(self) -> set[int]:
        if not self.body.frames:  # a flowing format places only what OCR read in its pictures
            return {piece.page for piece in self.body.placed}
        in_part = {
            p.page
            for page in self.unread_pages
            for p in self.body.fragments(page.number)
            if p.confidence < 1
        }
        return in_part | {page.number for page in self.body.pages if page.source in _BY_OCR}

    def _rows(self, table: pb.Table) -> Iterator[VersionLine]:
        rows = [list(cells) for _, cells in groupby(table.cells, key=lambda cell: cell.row)]
        serials = _serial_numbers(self.text, [cells[0] for cells in rows])
        for cells in rows:
            start, end, number = cells[0].start, cells[-1].end, serials.get(cells[0].start)
            if self.text[start:end].strip():
                parts = tuple(Span(cell.start, cell.end) for cell in cells)
                key = self._key(number.end if number else start, end)
                yield VersionLine(start, end, parts, key, number, table)

    def _number(self, start: int, end: int) -> Marker | None:
        marker = marker_at(self.text, start, end)
        if marker and marker.doubtful:
            clause = self.context.outline.clause_at(marker.start)
            return marker if clause and clause.number and clause.start >= start else None
        return marker

    def _key(self, start: int, end: int) -> str:
        return _NOT_WORDED.sub("", self.folded[start:end])


def _serial_numbers(text: str, column: Sequence[pb.Cell]) -> dict[int, Marker]:
    """Finds rows' serial numbers, by start. They count up by one, which quantities do not."""
    found = list(filter(None, (_SERIAL.fullmatch(text, cell.start, cell.end) for cell in column)))
    steps = [int(second[0]) - int(first[0]) for first, second in pairwise(found)]
    if not steps or steps.count(1) < _COUNTING_SHARE * len(steps):
        return {}
    return {
        each.start(): Marker(
            each[0], *each.span(), (NumberReading(ARABIC, (int(each[0]),)),), "", False
        )
        for each in found
    }


def _overlap(box: pb.Box, other: pb.Box) -> bool:
    is_level = box.page == other.page and box.y0 < other.y1 and other.y0 < box.y1
    return is_level and box.x0 < other.x1 and other.x0 < box.x1
