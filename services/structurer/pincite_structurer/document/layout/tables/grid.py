"""Builds the cells of a table without upright rulings from its lines and its columns."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.rows import Row, row_of, runs_in
from pincite_structurer.document.layout.rules import Rule, between
from pincite_structurer.document.layout.tables.alignment import Span, place, under_rule
from pincite_structurer.document.layout.tables.bands import rows_between_rules
from pincite_structurer.document.layout.tables.entries import Entry, is_data, middle_of, rows_among
from pincite_structurer.document.layout.tables.header import headings_of
from pincite_structurer.document.layout.tables.model import Cell, Patch, Table

WIDE_RULE = 0.75  # of the table's width
HEADER_LINES = 9  # at the most
NUMBERED_LINES = 3  # lines of a header that may be numbers
RULED_ROWS = 0.5  # the share of rows with a rule under them, from which rules say what a row is


class _Filled(NamedTuple):
    """A cell with text."""

    rows: range
    columns: range
    phrases: list[Row]


def entry_of(phrases: Sequence[Row], spans: Sequence[Span]) -> Entry:
    entry: dict[int, Row] = {}
    for phrase in phrases:
        column = place(spans, phrase).start
        entry[column] = row_of(runs_in([entry[column], phrase])) if column in entry else phrase
    return entry


def is_wide(rule: Rule, spans: Sequence[Span]) -> bool:
    return rule.overlap(spans[0].x0, spans[-1].x1) >= WIDE_RULE * (spans[-1].x1 - spans[0].x0)


def header_length(entries: Sequence[Entry], spans: Sequence[Span], levels: Sequence[Rule]) -> int:
    """How many lines stand above the body: to the rule under the header, or to the first data."""
    top = entries[: HEADER_LINES + 1]
    ruled = [
        index
        for index, columns in enumerate(_ruled_above(top, spans, levels))
        if 0 in columns and len(columns) >= WIDE_RULE * len(spans)
    ]
    named = next((index for index, entry in enumerate(top) if 0 in entry), 0)
    data = next((index for index in range(named, len(top)) if is_data(top[index])), None)
    if data is None:
        return ruled[0] if ruled else named
    while data and set(top[data - 1]) == {0}:
        data -= 1  # the name of the first group of rows
    # Numbers may head the columns, as sizes or ranges do, but not as many as stand under them.
    latest = max(data + 1, min(data + NUMBERED_LINES, len(entries) // 3))
    closing = [index for index in ruled if min(named + 1, data) <= index <= latest]
    return closing[0] if closing else data


def table_from(
    lines: Sequence[Sequence[Row]], spans: Sequence[Span], levels: Sequence[Rule]
) -> Table:
    entries = [entry_of(phrases, spans) for phrases in lines]
    length = header_length(entries, spans, levels)
    headings = headings_of(lines[:length], spans, levels)
    filled = [_Filled(range(h.first_row, h.last_row + 1), h.columns, h.phrases) for h in headings]
    depth = max((heading.last_row + 1 for heading in headings), default=0)
    body = _body_rows(entries[length:], spans, levels)
    name = None  # the place in `filled` of the cell that names the latest row
    for number, (row, is_under_name) in enumerate(body, depth):
        starts = sorted({column for entry in row for column in entry})
        if name is not None and is_under_name:
            filled[name] = filled[name]._replace(rows=range(filled[name].rows.start, number + 1))
        else:
            name = len(filled) if starts[0] == 0 else None
        for column, limit in pairwise([*starts, len(spans)]):
            phrases = [entry[column] for entry in row if column in entry]
            reach = min(max(place(spans, phrase).stop for phrase in phrases), limit)
            filled.append(_Filled(range(number, number + 1), range(column, reach), phrases))
    return _tiled(filled, spans)


def _body_rows(
    entries: Sequence[Entry], spans: Sequence[Span], levels: Sequence[Rule]
) -> list[tuple[list[Entry], bool]]:
    """The lines of each row, and whether the cell that names the row above covers it too."""
    ruled = _ruled_above(entries, spans, levels)
    starts = [
        index
        for index, columns in enumerate(ruled)
        if not index or len(columns - {0}) >= WIDE_RULE * (len(spans) - 1)
    ]
    bands = [list(entries[start:end]) for start, end in pairwise([*starts, len(entries)])]
    widths = [span.x1 - span.x0 for span in spans]
    by_text = [rows_among(band, widths) for band in bands]
    if len(bands) < max(RULED_ROWS * sum(map(len, by_text)), 2):
        return [(row, False) for rows in by_text for row in rows]
    names_are_ruled = any(0 in ruled[start] for start in starts)
    body = []
    for start, band in zip(starts, bands, strict=True):
        first, *others = rows_between_rules(band, widths)
        is_open = names_are_ruled and start > 0 and 0 not in ruled[start]
        is_unnamed = all(entry[0].text[0].islower() for entry in first if 0 in entry)
        body += [(first, is_open and is_unnamed), *((row, False) for row in others)]
    return body


def _ruled_above(
    entries: Sequence[Entry], spans: Sequence[Span], levels: Sequence[Rule]
) -> list[set[int]]:
    """For each line, the columns in which a rule parts it from the one above."""
    ruled: list[set[int]] = [set()]
    for above, below in pairwise(entries):
        rules = between(levels, middle_of(above), middle_of(below))
        ruled.append({column for rule in rules for column in under_rule(rule, spans)})
    return ruled


def _tiled(filled: Sequence[_Filled], spans: Sequence[Span]) -> Table:
    """The table with an empty cell in each square that no text takes."""
    area = bounds([phrase.rect for _, _, phrases in filled for phrase in phrases])
    page, height = filled[0].phrases[0].page, max(cell.rows.stop for cell in filled)
    xs = [area.x0, *((a.x1 + b.x0) / 2 for a, b in pairwise(spans)), area.x1]
    ys = [area.y0, *[area.y1] * height]
    for rows, _, phrases in filled:
        if rows.start:
            ys[rows.start] = min(ys[rows.start], *(phrase.y0 for phrase in phrases))
    owners: dict[tuple[int, int], list[Row]] = {}
    kept: list[_Filled] = []
    for rows, columns, phrases in filled:
        squares = [(row, column) for row in rows for column in columns]
        if taken := [owners[square] for square in squares if square in owners]:
            taken[0].extend(phrases)
            continue
        kept.append(_Filled(rows, columns, phrases))
        owners.update(dict.fromkeys(squares, phrases))
    kept += [
        _Filled(range(row, row + 1), range(column, column + 1), [])
        for row in range(height)
        for column in range(len(spans))
        if (row, column) not in owners
    ]
    cells = []
    for rows, columns, phrases in kept:
        square = Rect(xs[columns.start], ys[rows.start], xs[columns.stop], ys[rows.stop])
        patch = Patch(page, bounds([square, *(p.rect for p in phrases)]), runs_in(phrases))
        cells.append(Cell(rows.start, columns.start, len(rows), len(columns), [patch]))
    return Table(sorted(cells), xs, [(page, area)])
