"""Splits a document into lines, each with the number or bullet that opens it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite.v1 import document_pb2 as pb
from pincite_structurer.clinical.source import ClinicalSource
from pincite_structurer.document.clauses.markers import marker_at, ordinal_of
from pincite_structurer.document.clauses.outline import ClauseRole
from pincite_structurer.document.layout.marks import BULLET

LONGEST_TITLE = 60
"""Characters. A longer line is prose, with or without a full stop."""
STEP = "step"
"""The series of 第一步 and Step 1."""


class ListMark(NamedTuple):
    series: str
    """Marks of one list share it."""
    ordinal: int
    """From 1. It is 0 for a bullet."""

    @property
    def opens(self) -> bool:
        return self.ordinal <= 1

    def follows(self, other: "ListMark") -> bool:
        """Whether it comes next in a list. One number may be missing, if two items ran together."""
        step = self.ordinal - other.ordinal
        return self.series == other.series and (step in (1, 2) or not self.ordinal)


@dataclass(frozen=True, slots=True)
class ClinicalLine(Span):
    words: Span
    """Less its mark."""
    marks: tuple[ListMark, ...]
    """Two for "(i)", which is the ninth letter or the first numeral."""
    is_heading: bool = False
    is_row: bool = False
    """It is a whole row of a table."""
    panel: int = 0
    """Cells that stand beside or under one label share this number. It is 0 elsewhere."""

    def is_title(self, source: ClinicalSource) -> bool:
        is_short = self.words.end - self.words.start <= LONGEST_TITLE
        return is_short and not source.has("prose", self.words)


def read_lines(source: ClinicalSource) -> list[ClinicalLine]:
    tabulated = Found(Span(table.start, table.end) for table in source.tables)
    prose = (
        _line(source, span, is_heading=block.kind == pb.BLOCK_KIND_HEADING)
        for block in source.body.blocks
        if block.kind not in (pb.BLOCK_KIND_TABLE, pb.BLOCK_KIND_FOOTNOTE)
        for span in _split(source, block.start, block.end)
        if not tabulated.at(span.start)
    )
    # A table's lines keep their own order, which may be column by column.
    pieces = [(line.start, [line]) for line in prose]
    pieces += [(table.start, list(_table_lines(source, table.cells))) for table in source.tables]
    lines = (line for _, piece in sorted(pieces, key=lambda each: each[0]) for line in piece)
    return [line for line in lines if source.outline.role_at(line.start) != ClauseRole.CONTENTS]


def _split(source: ClinicalSource, start: int, end: int) -> Iterator[Span]:
    """Splits at line feeds, and where another list's label begins in mid-paragraph."""
    breaks = (match.start() for match in source.find_all("line_start", start, end))
    for first, last in pairwise([start, *breaks, end]):
        piece = source.text[first:last]
        if piece.strip():
            yield Span(last - len(piece.lstrip()), first + len(piece.rstrip()))


def _line(
    source: ClinicalSource,
    span: Span,
    is_heading: bool = False,
    is_row: bool = False,
    panel: int = 0,
) -> ClinicalLine:
    marks, start = marks_at(source, span)
    words = Span(source.bare(start, span.end).start, span.end)
    return ClinicalLine(span.start, span.end, words, marks, is_heading, is_row, panel)


def marks_at(source: ClinicalSource, span: Span) -> tuple[tuple[ListMark, ...], int]:
    """How the mark that opens a stretch may be read, and where it ends."""
    if step := source.match("step_mark", span.start, span.end):
        return (ListMark(STEP, ordinal_of(step["han"] or step["latin"])),), step.end()
    if bullet := source.match("tick_box", span.start, span.end) or BULLET.match(
        source.text, span.start, span.end
    ):
        return (ListMark("•", 0),), bullet.end()
    marker = marker_at(source.text, span.start, span.end)
    if not marker or source.match("quantity", span.start, span.end):
        return (), span.start
    if tight := source.match("tight_mark", span.start, span.end):
        return (ListMark("1.:()", int(tight[1])),), tight.end()
    marks = tuple(ListMark(f"{series}:{ords[:-1]}", ords[-1]) for series, ords in marker.readings)
    return marks, marker.end


def _table_lines(source: ClinicalSource, cells: Sequence[pb.Cell]) -> Iterator[ClinicalLine]:
    filled = [cell for cell in cells if cell.text.strip()]
    rows = [list(row) for _, row in groupby(filled, key=lambda cell: cell.row)]
    if rows and sum(_is_label(source, cell) for cell in rows[0]) > 1:
        for cell in sorted(filled, key=lambda cell: (cell.col, cell.row)):
            yield from _cell_lines(source, cell, panel=rows[0][0].start + cell.col + 1)
        return
    panel, last_row = 0, -1
    for row in rows:
        first = row[0]
        if first.row > last_row and len(row) > 1 and _is_label(source, first):
            panel, last_row = first.start + 1, first.row + first.row_span - 1
        if first.row <= last_row or len(row) == 1:
            for cell in row:
                yield from _cell_lines(source, cell, panel if first.row <= last_row else 0)
        else:
            yield _line(source, Span(first.start, row[-1].end), is_row=True)


def _cell_lines(source: ClinicalSource, cell: pb.Cell, panel: int) -> Iterator[ClinicalLine]:
    return (_line(source, span, panel=panel) for span in _split(source, cell.start, cell.end))


def _is_label(source: ClinicalSource, cell: pb.Cell) -> bool:
    return bool(source.is_all("cell_label", source.bare(cell.start, cell.end)))
