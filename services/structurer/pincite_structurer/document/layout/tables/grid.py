"""Builds the cells of a table without upright rulings from its lines and its columns."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.rows import TextRow, row_of, runs_in
from pincite_structurer.document.layout.rulings import Ruling, between
from pincite_structurer.document.layout.tables.alignment import XRange, place, under_ruling
from pincite_structurer.document.layout.tables.bands import rows_between_rulings
from pincite_structurer.document.layout.tables.header import headings_of
from pincite_structurer.document.layout.tables.model import CellBox, LayoutCell, LayoutTable
from pincite_structurer.document.layout.tables.row_grouping import (
    LineCells,
    is_data,
    lines_over_row,
    middle_of,
    rows_among,
)

WIDE_RULING = 0.75  # of the table's width
HEADER_LINES = 9  # at the most
NUMBERED_LINES = 3  # lines of a header that may be numbers
RULED_ROWS = 0.5  # the share of rows with a ruling under them, from which rulings say what a row is


class _FilledCell(NamedTuple):
    """A cell with text."""

    rows: range
    columns: range
    phrases: list[TextRow]


def entry_of(phrases: Sequence[TextRow], extents: Sequence[XRange]) -> LineCells:
    entry: dict[int, TextRow] = {}
    for phrase in phrases:
        column = place(extents, phrase).start
        entry[column] = row_of(runs_in([entry[column], phrase])) if column in entry else phrase
    return entry


def is_wide(ruling: Ruling, extents: Sequence[XRange]) -> bool:
    left, right = extents[0].x0, extents[-1].x1
    return ruling.overlap(left, right) >= WIDE_RULING * (right - left)


def header_length(
    entries: Sequence[LineCells], extents: Sequence[XRange], levels: Sequence[Ruling]
) -> int:
    """How many lines stand above the body: to the ruling under the header, or to the first data."""
    top = entries[: HEADER_LINES + 1]
    ruled = [
        index
        for index, columns in enumerate(_ruled_above(top, extents, levels))
        if 0 in columns and len(columns) >= WIDE_RULING * len(extents)
    ]
    named = next((index for index, entry in enumerate(top) if 0 in entry), 0)
    data = next((index for index in range(named, len(top)) if is_data(top[index])), None)
    if data is None:
        return ruled[0] if ruled else named
    data -= lines_over_row(top[: data + 1])
    while data and set(top[data - 1]) == {0}:
        data -= 1  # the name of the first group of rows
    # Numbers may head the columns, as sizes or ranges do, but not as many as stand under them.
    latest = max(data + 1, min(data + NUMBERED_LINES, len(entries) // 3))
    closing = [index for index in ruled if min(named + 1, data) <= index <= latest]
    return closing[0] if closing else data


def table_from(
    lines: Sequence[Sequence[TextRow]], extents: Sequence[XRange], levels: Sequence[Ruling]
) -> LayoutTable:
    entries = [entry_of(phrases, extents) for phrases in lines]
    length = header_length(entries, extents, levels)
    headings = headings_of(lines[:length], extents, levels)
    filled = [
        _FilledCell(range(h.first_row, h.last_row + 1), h.columns, h.phrases) for h in headings
    ]
    depth = max((heading.last_row + 1 for heading in headings), default=0)
    body = _body_rows(entries[length:], extents, levels)
    name = None  # the place in `filled` of the cell that names the latest row
    for number, (row, is_under_name) in enumerate(body, depth):
        starts = sorted({column for entry in row for column in entry})
        if name is not None and is_under_name:
            filled[name] = filled[name]._replace(rows=range(filled[name].rows.start, number + 1))
        else:
            name = len(filled) if starts[0] == 0 else None
        for column, limit in pairwise([*starts, len(extents)]):
            phrases = [entry[column] for entry in row if column in entry]
            reach = min(max(place(extents, phrase).stop for phrase in phrases), limit)
            filled.append(_FilledCell(range(number, number + 1), range(column, reach), phrases))
    return _tiled(filled, extents)


def _body_rows(
    entries: Sequence[LineCells], extents: Sequence[XRange], levels: Sequence[Ruling]
) -> list[tuple[list[LineCells], bool]]:
    """The lines of each row, and whether the cell that names the row above covers it too."""
    ruled = _ruled_above(entries, extents, levels)
    starts = [
        index
        for index, columns in enumerate(ruled)
        if not index or len(columns - {0}) >= WIDE_RULING * (len(extents) - 1)
    ]
    bands = [list(entries[start:end]) for start, end in pairwise([*starts, len(entries)])]
    widths = [extent.x1 - extent.x0 for extent in extents]
    by_text = [rows_among(band, widths) for band in bands]
    if len(bands) < max(RULED_ROWS * sum(map(len, by_text)), 2):
        return [(row, False) for rows in by_text for row in rows]
    names_are_ruled = any(0 in ruled[start] for start in starts)
    body = []
    for start, band in zip(starts, bands, strict=True):
        first, *others = rows_between_rulings(band, widths)
        is_open = names_are_ruled and start > 0 and 0 not in ruled[start]
        is_unnamed = all(entry[0].text[0].islower() for entry in first if 0 in entry)
        body += [(first, is_open and is_unnamed), *((row, False) for row in others)]
    return body


def _ruled_above(
    entries: Sequence[LineCells], extents: Sequence[XRange], levels: Sequence[Ruling]
) -> list[set[int]]:
    """For each line, the columns in which a ruling parts it from the one above."""
    ruled: list[set[int]] = [set()]
    for above, below in pairwise(entries):
        rulings = between(levels, middle_of(above), middle_of(below))
        ruled.append({column for ruling in rulings for column in under_ruling(ruling, extents)})
    return ruled


def _tiled(filled: Sequence[_FilledCell], extents: Sequence[XRange]) -> LayoutTable:
    """The table with an empty cell in each square that no text takes."""
    area = bounds([phrase.rect for _, _, phrases in filled for phrase in phrases])
    page, height = filled[0].phrases[0].page, max(cell.rows.stop for cell in filled)
    xs = [area.x0, *((a.x1 + b.x0) / 2 for a, b in pairwise(extents)), area.x1]
    ys = [area.y0, *[area.y1] * height]
    for rows, _, phrases in filled:
        if rows.start:
            ys[rows.start] = min(ys[rows.start], *(phrase.y0 for phrase in phrases))
    owners: dict[tuple[int, int], list[TextRow]] = {}
    kept: list[_FilledCell] = []
    for rows, columns, phrases in filled:
        squares = [(row, column) for row in rows for column in columns]
        if taken := [owners[square] for square in squares if square in owners]:
            taken[0].extend(phrases)
            continue
        kept.append(_FilledCell(rows, columns, phrases))
        owners.update(dict.fromkeys(squares, phrases))
    kept += [
        _FilledCell(range(row, row + 1), range(column, column + 1), [])
        for row in range(height)
        for column in range(len(extents))
        if (row, column) not in owners
    ]
    widths: dict[range, float] = {}
    for _, columns, phrases in kept:
        widths[columns] = max([widths.get(columns, 0.0), *(p.x1 - p.x0 for p in phrases)])
    cells = []
    for rows, columns, phrases in kept:
        square = Rect(xs[columns.start], ys[rows.start], xs[columns.stop], ys[rows.stop])
        rect = bounds([square, *(p.rect for p in phrases)])
        box = CellBox(page, rect, runs_in(phrases), widths[columns])
        cells.append(LayoutCell(rows.start, columns.start, len(rows), len(columns), [box]))
    return LayoutTable(sorted(cells), xs, [(page, area)])
