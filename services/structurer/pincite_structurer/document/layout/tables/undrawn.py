"""Adds the rulings that a part-ruled table omits, by cutting boxes that hold several cells."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import LABEL, MARKER
from pincite_structurer.document.layout.rows import TextRow, row_of, rows_of
from pincite_structurer.document.layout.runs import TextRun
from pincite_structurer.document.layout.tables.alignment import columns_of, mended
from pincite_structurer.document.layout.tables.bands import rows_between_rulings
from pincite_structurer.document.layout.tables.model import CellBox
from pincite_structurer.document.layout.tables.row_grouping import LineCells, middle_of
from pincite_structurer.document.layout.tables.values import is_figure, is_value

CELL_GAP = 0.9  # ems between two cells in one box
FEWEST_LINES = 3  # that must show the same gap, or start a name each
DIVIDED_SHARE = 0.6  # of the lines in a ruled column
CLEAR_WALLS = 0.75  # the share of the walls through a box that its text must keep clear of
NAMED_ROWS = 0.8  # the share of the rows beside a box in which it must have a name
OVERHANG = 1.5  # points by which text may pass a wall
SPARE_ROOM = 2.5  # ems beside a wrapped line of Chinese, padding included

_Extent = tuple[float, float]


def with_undrawn_rulings(boxes: Sequence[CellBox], drawn: Sequence[float]) -> list[CellBox]:
    unseen = _undrawn_walls(boxes, drawn)
    walls = sorted({*drawn, *(x for own in unseen.values() for x in own)})
    boxes = [part for box in boxes for part in _split_across(box, walls, unseen)]
    floors = sorted({y for box in boxes for y in (box.rect.y0, box.rect.y1)})
    boxes = [part for box in boxes for part in _split_down(box, floors)]
    bands = defaultdict(list)
    for box in sorted(boxes, key=lambda box: box.rect.x0):
        bands[box.rect.y0, box.rect.y1].append(box)
    return [part for band in bands.values() for part in _split_band(band)]


def _undrawn_walls(boxes: Sequence[CellBox], drawn: Sequence[float]) -> dict[_Extent, list[float]]:
    """For each ruled column, the gaps that run down it with figures on one side."""
    columns: dict[_Extent, list[list[TextRow]]] = defaultdict(list)
    for box in boxes:
        columns[box.rect.x0, box.rect.x1] += _lines(box)
    walls = {}
    for extent, lines in columns.items():
        divided = [line for line in lines if len(line) > 1 and not _opens_item(line[0])]
        figures = sum(is_figure(phrase.text) for line in divided for phrase in line[1:])
        if len(divided) >= max(DIVIDED_SHARE * len(lines), 2) and figures >= max(
            FEWEST_LINES, len(divided) / 2
        ):
            walls[extent] = [_wall(a.x1, b.x0, drawn) for a, b in pairwise(columns_of(divided))]
    return walls


def _wall(start: float, end: float, drawn: Sequence[float]) -> float:
    """The wall for a gap: the one that other rows have drawn there, or its middle."""
    return next((x for x in drawn if start <= x <= end), (start + end) / 2)


def _split_across(
    box: CellBox, walls: Sequence[float], unseen: dict[_Extent, list[float]]
) -> list[CellBox]:
    """A box over several columns whose text keeps to them, as one cell for each."""
    x0, _, x1, _ = box.rect
    drawn = walls[bisect_right(walls, x0) : bisect_left(walls, x1)]
    if not drawn:
        return [box]
    lines = _lines(box)
    phrases = [phrase for line in lines for phrase in line]

    def clear_of(xs: Iterable[float]) -> list[float]:
        return [x for x in xs if not any(p.x0 + OVERHANG < x < p.x1 - OVERHANG for p in phrases)]

    own = unseen.get((x0, x1), [])
    cuts = clear_of(own or drawn)
    if not (own or _are_cells(lines, cuts, len(drawn))):
        return [box]
    groups = _grouped(box.runs, cuts, across=True)
    return [
        box._replace(rect=box.rect._replace(x0=start, x1=end), runs=runs)
        for (start, end), runs in zip(pairwise([x0, *cuts, x1]), groups, strict=True)
    ]


def _are_cells(lines: Sequence[Sequence[TextRow]], clear: Sequence[float], walls: int) -> bool:
    """Whether phrases stand apart as cells do, not as labelled values or a spread word does."""
    phrases = [phrase for line in lines for phrase in line]
    if any(LABEL.match(phrase.text) for phrase in phrases):
        return False
    is_spread_word = all(
        len(phrase.text) == 1 and HAN_CHARACTER.match(phrase.text) for phrase in phrases
    )
    is_divided = any(line[0].x1 < x + OVERHANG < line[-1].x1 for line in lines for x in clear)
    # Headings over pairs of columns each cross a wall, and have one between them.
    is_regular = len(clear) >= CLEAR_WALLS * walls or len(clear) == len(phrases) - 1
    return is_divided and is_regular and not is_spread_word


def _split_down(box: CellBox, floors: Sequence[float]) -> list[CellBox]:
    """A box over several rows that has something of its own in each, as one cell for each."""
    _, y0, _, y1 = box.rect
    inner = floors[bisect_right(floors, y0) : bisect_left(floors, y1)]
    if not inner or any(_straddles(run, inner) for run in box.runs):
        return [box]
    groups = _grouped(box.runs, inner, across=False)
    openings = [rows_of(group)[0].text for group in groups if group]
    are_values = len(openings) > 1 and all(map(is_value, openings))
    are_names = len(openings) >= max(FEWEST_LINES, NAMED_ROWS * len(groups)) and not (
        any(text[0].islower() or len(text) == 1 for text in openings) or _is_one_paragraph(box)
    )
    return _cut_down(box, inner) if are_values or are_names else [box]


def _split_band(band: Sequence[CellBox]) -> Sequence[CellBox]:
    """Boxes side by side that hold several rows, as one cell for each."""
    column_of = {run: column for column, box in enumerate(band) for run in box.runs}
    entries = [_entry(line, column_of) for line in rows_of(column_of)]
    if len(entries) < 2 or len(band) < 2:
        return band
    widths = [0.0] * len(band)
    for column, phrase in (item for entry in entries for item in entry.items()):
        widths[column] = max(widths[column], phrase.x1 - phrase.x0)
    rows = rows_between_rulings(entries, widths)
    cuts = sorted(
        (middle_of(above[-1]) + middle_of(below[0])) / 2 for above, below in pairwise(rows)
    )
    return [part for box in band for part in _cut_down(box, cuts)]


def _cut_down(box: CellBox, cuts: Sequence[float]) -> list[CellBox]:
    edges = pairwise([box.rect.y0, *cuts, box.rect.y1])
    return [
        box._replace(rect=box.rect._replace(y0=start, y1=end), runs=runs)
        for (start, end), runs in zip(edges, _grouped(box.runs, cuts, across=False), strict=True)
    ]


def _entry(line: TextRow, column_of: dict[TextRun, int]) -> LineCells:
    columns = defaultdict(list)
    for run in line.runs:
        columns[column_of[run]].append(run)
    return {column: row_of(runs) for column, runs in columns.items()}


def _grouped(
    runs: Iterable[TextRun], cuts: Sequence[float], *, across: bool
) -> list[list[TextRun]]:
    groups: list[list[TextRun]] = [[] for _ in range(len(cuts) + 1)]
    for run in runs:
        groups[bisect_left(cuts, run.x if across else run.y)].append(run)
    return groups


def _straddles(run: TextRun, floors: Sequence[float]) -> bool:
    reach = run.size / 3
    return bisect_left(floors, run.y - reach) < bisect_left(floors, run.y + reach)


def _is_one_paragraph(box: CellBox) -> bool:
    """Whether Chinese text fills the box's width on every line but its last."""
    width = box.rect.x1 - box.rect.x0
    rows = rows_of(box.runs)[:-1]
    return all(
        HAN_CHARACTER.search(row.text) and row.x1 - row.x0 > width - SPARE_ROOM * row.size
        for row in rows
    )


def _lines(box: CellBox) -> list[list[TextRow]]:
    return [mended(row.phrases(CELL_GAP)) for row in rows_of(box.runs)]


def _opens_item(phrase: TextRow) -> bool:
    is_marker = MARKER.fullmatch(phrase.text) and not is_figure(phrase.text)
    return bool(is_marker or LABEL.match(phrase.text))
