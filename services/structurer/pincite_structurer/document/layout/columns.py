"""Splits a page into columns in reading order. Unlike a table's gap, a gutter borders prose."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.marks import LEADER, ends_sentence
from pincite_structurer.document.layout.measures import LOOSEST_LEADING
from pincite_structurer.document.layout.rows import TextRow, rows_of, runs_in
from pincite_structurer.document.layout.rulings import Ruling, between
from pincite_structurer.document.layout.runs import TextRun
from pincite_structurer.document.layout.tables.model import LayoutTable

NARROWEST_COLUMN = 6.0  # ems
NARROWEST_PROSE = 10.0  # ems: a newspaper's column
GUTTER = (0.8, 0.3)  # ems before a column's edge between which the page must be white
PHRASE_GAP = 1.5  # ems: more than a justified line stretches its spaces
RAGGED = 0.2  # of a column's width by which a wrapped Latin line may fall short
EDGES_TRIED = 5  # those with the most text, so that time does not depend on the others
PROSE_LINES = 3  # wrapped lines that make a column of running text
LONG_PROSE_LINES = 8  # that make a column of one half of the page, whatever is in the other
SIDEBAR_ROWS = 5  # off the text's baselines, which is too many for chance
SAME_BASELINE = 0.15  # ems
CENTRAL = 0.05  # of the width, around the middle
TALLEST_ROW = 20  # lines
RULING_REACH = 2.0  # ems
FLUSH = 2.2  # ems by which a wrapped Chinese line may fall short
SPACED = 1.25  # times the pitch of wrapped lines, from which white stands above a line
TABLE_CELLS = 3  # side by side: two are as likely a text and its translation
DEEPEST_SPLIT = 8  # columns in columns, or bands of them on one page

_OPENING, _CLOSING = "（《〈【〔「『“", "）》〉】〕」』”，。、；："


@dataclass(frozen=True, slots=True)
class PageColumn:
    """A part of a page that is read from the top down."""

    rows: Sequence[TextRow]
    tables: Sequence[LayoutTable]
    area: Rect

    def within(self, area: Rect) -> "PageColumn":
        """The rows and tables that lie in a part of the column."""
        rows = [row for row in self.rows if area.y0 <= row.y < area.y1]
        if (area.x0, area.x1) != (self.area.x0, self.area.x1):
            rows = rows_of(run for run in runs_in(rows) if area.x0 <= run.x < area.x1)
        tables = [table for table in self.tables if has_middle_in(table.rect, area)]
        return PageColumn(rows, tables, area)


class _Split(NamedTuple):
    gutter: float
    top: float
    bottom: float


def has_middle_in(rect: Rect, area: Rect) -> bool:
    x, y = (rect.x0 + rect.x1) / 2, (rect.y0 + rect.y1) / 2
    return area.x0 <= x < area.x1 and area.y0 <= y < area.y1


def columns_of(whole: PageColumn, levels: Sequence[Ruling], depth: int = 0) -> list[PageColumn]:
    """The parts of a page or a column, in the order they are read."""
    splits = [
        split
        for x, size in (_column_edges(whole) if depth < DEEPEST_SPLIT else ())
        for band in _bands(whole, levels, x, size)
        if (split := _split(whole, band, x - GUTTER[1] * size))
    ]
    if not splits:
        return [whole]
    gutter, top, bottom = max(splits, key=lambda split: split.bottom - split.top)
    x0, y0, x1, y1 = whole.area
    above, below = Rect(x0, y0, x1, top), Rect(x0, bottom, x1, y1)
    left, right = Rect(x0, top, gutter, bottom), Rect(gutter, top, x1, bottom)
    parts = (whole.within(area) for area in (above, left, right, below))
    return [column for part in parts for column in columns_of(part, levels, depth + 1)]


def _column_edges(whole: PageColumn) -> list[tuple[float, float]]:
    """Where several lines start, well in from the left, with the size of their text."""
    if len(whole.rows) < PROSE_LINES:
        return []
    left = min(row.x0 for row in whole.rows)
    size = median(row.size for row in whole.rows)
    starts = sorted(
        (_ink_start(phrase.runs[0]), phrase.x1 - phrase.x0)
        for row in whole.rows
        for phrase in row.phrases(GUTTER[0])
        if phrase.x0 - left >= NARROWEST_COLUMN * size
    )
    edges: list[list[tuple[float, float]]] = []
    for start in starts:
        if not edges or start[0] - edges[-1][0][0] > size:
            edges.append([])
        edges[-1].append(start)
    edges = [edge for edge in edges if sum(width for _, width in edge) >= NARROWEST_PROSE * size]
    edges.sort(key=lambda edge: -sum(width for _, width in edge))
    xs = [edge[0][0] for edge in edges[:EDGES_TRIED]]
    xs += [table.rect.x0 for table in whole.tables if table.rect.x0 - left > NARROWEST_PROSE * size]
    return [(x, size) for x in xs]


def _bands(
    whole: PageColumn, levels: Sequence[Ruling], x: float, size: float
) -> Iterator[list[Rect]]:
    """Each stretch of rows and tables through which a gutter before `x` runs unbroken."""
    start, end = x - GUTTER[0] * size, x - GUTTER[1] * size
    elements = [
        (row.y, any(start < _ink_end(run) and _ink_start(run) < end for run in row.runs), row.rect)
        for row in whole.rows
    ]
    for rect in (table.rect for table in whole.tables):
        elements.append(((rect.y0 + rect.y1) / 2, rect.x0 < end and start < rect.x1, rect))
    crossing = [ruling for ruling in levels if ruling.start < start < ruling.end - size]
    elements += [(ruling.at, True, whole.area) for ruling in crossing]
    for blocked, group in groupby(sorted(elements), key=lambda element: element[1]):
        band = [rect for _, _, rect in group]
        if not blocked and len(band) >= PROSE_LINES and not _is_table_row(band, crossing, size):
            yield band


def _ink_start(run: TextRun) -> float:
    """Where its print starts. The blank half of a Chinese bracket may hang into the gutter."""
    return (run.edges[0] + run.edges[1]) / 2 if run.text[0] in _OPENING and run.edges else run.x0


def _ink_end(run: TextRun) -> float:
    return (run.edges[-2] + run.edges[-1]) / 2 if run.text[-1] in _CLOSING and run.edges else run.x1


def _is_table_row(band: Sequence[Rect], crossing: Sequence[Ruling], size: float) -> bool:
    """Whether a short band lies close between two rulings."""
    top, bottom, reach = band[0].y0, band[-1].y1, RULING_REACH * size
    is_opened = between(crossing, top - reach, top + size)
    is_closed = between(crossing, bottom - size, bottom + reach)
    return len(band) < TALLEST_ROW and bool(is_opened and is_closed)


def _split(whole: PageColumn, band: list[Rect], gutter: float) -> _Split | None:
    """Where to cut a band, if it is two columns."""
    x0, top, x1, bottom = bounds(band)
    left = whole.within(Rect(whole.area.x0, top, gutter, bottom))
    right = whole.within(Rect(gutter, top, whole.area.x1, bottom))
    left_lines = [row.phrases(PHRASE_GAP)[-1] for row in left.rows]
    right_lines = [max(row.phrases(PHRASE_GAP)[:2], key=_width) for row in right.rows]
    left_prose, right_prose = _wrapped(left_lines), _wrapped(right_lines)
    central = abs(gutter - (x0 + x1) / 2) <= CENTRAL * (x1 - x0)
    is_text = min(len(left_prose), len(right_prose)) >= PROSE_LINES
    if (is_text and _is_river(left_prose, right_prose)) or _has_table_rows(whole, band):
        return None
    if not (
        is_text
        or _stands_beside(left, left_prose, right, central)
        or _stands_beside(right, right_prose, left, central)
    ):
        return None
    anchors = [row.rect for row in (*left_prose, *right_prose)]
    anchors += [table.rect for table in (*left.tables, *right.tables)]
    anchors += [row.rect for row in (*left.rows, *right.rows) if row.text[-1] in "。."]
    return _Split(gutter, *_without_strays(band, anchors))


def _is_river(left: Sequence[TextRow], right: Sequence[TextRow]) -> bool:
    """Whether a few justified lines have spaces, no wider than their others, in one place."""
    gutter = min(line.x0 for line in right) - max(line.x1 for line in left)
    gaps = (b.x0 - a.x1 for line in (*left, *right) for a, b in pairwise(line.runs))
    return (
        len(left) < LONG_PROSE_LINES and sum(gap >= gutter - 1 for gap in gaps) >= PROSE_LINES - 1
    )


def _has_table_rows(whole: PageColumn, band: Sequence[Rect]) -> bool:
    """Whether white space crosses a band repeatedly, with several cells starting under it."""
    _, top, _, bottom = bounds(band)
    steps = [(b.y - a.y, b) for a, b in pairwise(whole.rows) if top <= a.y and b.y < bottom]
    wrapped = min((step for step, row in steps if step >= row.size), default=0.0)
    spaced = [row.phrases(GUTTER[0]) for step, row in steps if step >= SPACED * wrapped]
    anew = sum(
        len(cells) >= TABLE_CELLS and all(cell.text[0].isupper() for cell in cells)
        for cells in spaced
    )
    return anew >= max(PROSE_LINES, len(spaced) / 2)


def _stands_beside(
    main: PageColumn, prose: Sequence[TextRow], other: PageColumn, central: bool
) -> bool:
    """Whether what stands beside running text is a thing of its own, and not its rows' labels."""
    if len(prose) < PROSE_LINES or not (other.rows or other.tables):
        return False
    if other.tables:
        return any(t.rect.y0 < row.y < t.rect.y1 for t in other.tables for row in prose)
    if central and len(prose) >= LONG_PROSE_LINES:
        return True
    width = max(row.x1 for row in other.rows) - min(row.x0 for row in other.rows)
    if len(other.rows) < SIDEBAR_ROWS or width < NARROWEST_COLUMN * prose[0].size:
        return False
    beside = [row for row in other.rows if prose[0].y <= row.y <= prose[-1].y]
    in_step = sum(
        any(abs(row.y - line.y) <= SAME_BASELINE * line.size for line in main.rows)
        for row in beside
    )
    return len(beside) >= SIDEBAR_ROWS and 2 * in_step < len(beside)


def _wrapped(lines: Sequence[TextRow]) -> list[TextRow]:
    """The lines that break in mid-sentence at a common right edge."""
    long = [line for line in lines if _width(line) >= NARROWEST_PROSE * line.size]
    if not long:
        return []
    edge = median(sorted(line.x1 for line in long)[-PROSE_LINES:])
    full = {line for line in long if line.x1 >= edge - _raggedness(line)}
    return [
        line
        for line, after in pairwise(lines)
        if line in full
        and after.y - line.y < LOOSEST_LEADING * line.size
        and _runs_on(line.text, after.text)
    ]


def _raggedness(line: TextRow) -> float:
    return FLUSH * line.size if HAN_CHARACTER.search(line.text) else RAGGED * _width(line)


def _runs_on(text: str, after: str) -> bool:
    if ends_sentence(text) or LEADER.search(text):
        return False
    if HAN_CHARACTER.search(text):
        return any(mark in text + after for mark in "，。；,")
    return after[0].islower()


def _without_strays(band: list[Rect], anchors: Sequence[Rect]) -> tuple[float, float]:
    """The top and bottom of a band, less a title or a signature that stands clear of it."""
    band = sorted(band, key=lambda rect: rect.y0)
    line = median(rect.y1 - rect.y0 for rect in band)
    clear = line + max(median(below.y0 - above.y1 for above, below in pairwise(band)), 0)
    first, last = min(rect.y0 for rect in anchors), max(rect.y1 for rect in anchors)
    top, bottom = band[0].y0, band[0].y1
    for rect in band[1:]:
        if rect.y0 - bottom > clear:
            if bottom >= last:
                break
            if rect.y0 <= first:
                top = rect.y0
        bottom = max(bottom, rect.y1)
    return top, bottom


def _width(row: TextRow) -> float:
    return row.x1 - row.x0
