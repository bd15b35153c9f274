"""Adds the rulings that a part-ruled table omits, by cutting boxes that hold several cells."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import LABEL, MARKER
from pincite_structurer.document.layout.rows import Row, row_of, rows_of
from pincite_structurer.document.layout.runs import Run
from pincite_structurer.document.layout.tables.alignment import columns_of, mended
from pincite_structurer.document.layout.tables.bands import rows_between_rules
from pincite_structurer.document.layout.tables.entries import Entry, middle_of
from pincite_structurer.document.layout.tables.model import Patch
from pincite_structurer.document.layout.tables.values import is_figure, is_value

CELL_GAP = 0.9  # ems between two cells in one box
FEWEST_LINES = 3  # that must show the same gap, or start a name each
DIVIDED_SHARE = 0.6  # of the lines in a ruled column
CLEAR_WALLS = 0.75  # the share of the walls through a box that its text must keep clear of
NAMED_ROWS = 0.8  # the share of the rows beside a box in which it must have a name
OVERHANG = 1.5  # points by which text may pass a wall
SPARE_ROOM = 2.5  # ems beside a wrapped line of Chinese, padding included

_Extent = tuple[float, float]


def with_undrawn_rules(patches: Sequence[Patch], drawn: Sequence[float]) -> list[Patch]:
    unseen = _undrawn_walls(patches, drawn)
    walls = sorted({*drawn, *(x for own in unseen.values() for x in own)})
    patches = [part for patch in patches for part in _split_across(patch, walls, unseen)]
    floors = sorted({y for patch in patches for y in (patch.rect.y0, patch.rect.y1)})
    patches = [part for patch in patches for part in _split_down(patch, floors)]
    bands = defaultdict(list)
    for patch in sorted(patches, key=lambda patch: patch.rect.x0):
        bands[patch.rect.y0, patch.rect.y1].append(patch)
    return [part for band in bands.values() for part in _split_band(band)]


def _undrawn_walls(patches: Sequence[Patch], drawn: Sequence[float]) -> dict[_Extent, list[float]]:
    """For each ruled column, the gaps that run down it with figures on one side."""
    columns: dict[_Extent, list[list[Row]]] = defaultdict(list)
    for patch in patches:
        columns[patch.rect.x0, patch.rect.x1] += _lines(patch)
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
    patch: Patch, walls: Sequence[float], unseen: dict[_Extent, list[float]]
) -> list[Patch]:
    """A box over several columns whose text keeps to them, as one cell for each."""
    x0, _, x1, _ = patch.rect
    drawn = walls[bisect_right(walls, x0) : bisect_left(walls, x1)]
    if not drawn:
        return [patch]
    lines = _lines(patch)
    phrases = [phrase for line in lines for phrase in line]

    def clear_of(xs: Iterable[float]) -> list[float]:
        return [x for x in xs if not any(p.x0 + OVERHANG < x < p.x1 - OVERHANG for p in phrases)]

    own = unseen.get((x0, x1), [])
    cuts = clear_of(own or drawn)
    if not (own or _are_cells(lines, cuts, len(drawn))):
        return [patch]
    groups = _grouped(patch.runs, cuts, across=True)
    return [
        patch._replace(rect=patch.rect._replace(x0=start, x1=end), runs=runs)
        for (start, end), runs in zip(pairwise([x0, *cuts, x1]), groups, strict=True)
    ]


def _are_cells(lines: Sequence[Sequence[Row]], clear: Sequence[float], walls: int) -> bool:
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


def _split_down(patch: Patch, floors: Sequence[float]) -> list[Patch]:
    """A box over several rows that has something of its own in each, as one cell for each."""
    _, y0, _, y1 = patch.rect
    inner = floors[bisect_right(floors, y0) : bisect_left(floors, y1)]
    if not inner or any(_straddles(run, inner) for run in patch.runs):
        return [patch]
    groups = _grouped(patch.runs, inner, across=False)
    openings = [rows_of(group)[0].text for group in groups if group]
    are_values = len(openings) > 1 and all(map(is_value, openings))
    are_names = len(openings) >= max(FEWEST_LINES, NAMED_ROWS * len(groups)) and not (
        any(text[0].islower() or len(text) == 1 for text in openings) or _is_one_paragraph(patch)
    )
    return _cut_down(patch, inner) if are_values or are_names else [patch]


def _split_band(band: Sequence[Patch]) -> Sequence[Patch]:
    """Boxes side by side that hold several rows, as one cell for each."""
    column_of = {run: column for column, patch in enumerate(band) for run in patch.runs}
    entries = [_entry(line, column_of) for line in rows_of(column_of)]
    if len(entries) < 2 or len(band) < 2:
        return band
    widths = [0.0] * len(band)
    for column, phrase in (item for entry in entries for item in entry.items()):
        widths[column] = max(widths[column], phrase.x1 - phrase.x0)
    rows = rows_between_rules(entries, widths)
    cuts = sorted(
        (middle_of(above[-1]) + middle_of(below[0])) / 2 for above, below in pairwise(rows)
    )
    return [part for patch in band for part in _cut_down(patch, cuts)]


def _cut_down(patch: Patch, cuts: Sequence[float]) -> list[Patch]:
    edges = pairwise([patch.rect.y0, *cuts, patch.rect.y1])
    return [
        patch._replace(rect=patch.rect._replace(y0=start, y1=end), runs=runs)
        for (start, end), runs in zip(edges, _grouped(patch.runs, cuts, across=False), strict=True)
    ]


def _entry(line: Row, column_of: dict[Run, int]) -> Entry:
    columns = defaultdict(list)
    for run in line.runs:
        columns[column_of[run]].append(run)
    return {column: row_of(runs) for column, runs in columns.items()}


def _grouped(runs: Iterable[Run], cuts: Sequence[float], *, across: bool) -> list[list[Run]]:
    groups: list[list[Run]] = [[] for _ in range(len(cuts) + 1)]
    for run in runs:
        groups[bisect_left(cuts, run.x if across else run.y)].append(run)
    return groups


def _straddles(run: Run, floors: Sequence[float]) -> bool:
    reach = run.size / 3
    return bisect_left(floors, run.y - reach) < bisect_left(floors, run.y + reach)


def _is_one_paragraph(patch: Patch) -> bool:
    """Whether Chinese text fills the box's width on every line but its last."""
    width = patch.rect.x1 - patch.rect.x0
    rows = rows_of(patch.runs)[:-1]
    return all(
        HAN_CHARACTER.search(row.text) and row.x1 - row.x0 > width - SPARE_ROOM * row.size
        for row in rows
    )


def _lines(patch: Patch) -> list[list[Row]]:
    return [mended(row.phrases(CELL_GAP)) for row in rows_of(patch.runs)]


def _opens_item(phrase: Row) -> bool:
    is_marker = MARKER.fullmatch(phrase.text) and not is_figure(phrase.text)
    return bool(is_marker or LABEL.match(phrase.text))
