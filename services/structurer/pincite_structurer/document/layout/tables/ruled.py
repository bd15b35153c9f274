"""Finds tables drawn with rulings both ways."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.rows import rows_of
from pincite_structurer.document.layout.runs import Run
from pincite_structurer.document.layout.sheets import Sheet, holds
from pincite_structurer.document.layout.tables.charts import Charts
from pincite_structurer.document.layout.tables.filler import without_leaders
from pincite_structurer.document.layout.tables.lattice import Lattice, lattices_of
from pincite_structurer.document.layout.tables.model import Patch, Table, table_of
from pincite_structurer.document.layout.tables.undrawn import with_undrawn_rules
from pincite_structurer.document.layout.tables.values import is_figure
from pincite_structurer.packs import Packs

WALL_GAP = 0.15  # ems between two characters that a wall passes between
WHOLE = 0.85  # of a table's width or height, that two of its rules must span
FILLED = 0.4  # the share of cells with text, below which a grid needs a full header to be a table
FULL = 0.7
DRAWN_OVER = 0.3  # the share of a grid under drawings, from which it may well be one of them
HEADER_ROWS = 3
NEXT_LINE = 2.0  # ems under a header, within which its body starts
FRAMED_ROWS = 12  # lines in one box that holds nearly all the text: a page's frame
FRAMED_SHARE = 0.8


def ruled_tables(sheet: Sheet, packs: Packs) -> tuple[list[Table], Sequence[Run]]:
    """A page's ruled tables, and the runs that are left."""
    tables, runs = [], sheet.runs
    # Smallest first, so that a table in a frame is found whatever becomes of the frame.
    lattices = sorted(lattices_of(sheet.levels, sheet.uprights), key=lambda one: _area(one.rect))
    charts = Charts(sheet)
    for lattice in filter(_is_whole, lattices):
        rect = lattice.rect
        inside, filler = without_leaders([run for run in runs if holds(rect, run.x, run.y)])
        if len(inside) < 2 or charts.own(rect, inside):
            continue
        patches = with_undrawn_rules(_filled(lattice, inside, sheet.number), lattice.xs)
        patches, around = _without_caption_and_notes(patches, packs)
        if _is_table(patches, _drawn_share(rect, sheet)) and not _is_only_header(patches, sheet):
            tables.append(table_of(patches, filler))
            runs = [*(run for run in runs if not holds(rect, run.x, run.y)), *around]
    return tables, runs


def _is_whole(lattice: Lattice) -> bool:
    """Whether the rules make one grid, unlike the boxes and arrows of a diagram."""
    x0, y0, x1, y1 = lattice.rect
    across = sum(rule.length >= WHOLE * (x1 - x0) for rule in lattice.levels)
    down = sum(rule.length >= WHOLE * (y1 - y0) for rule in lattice.uprights)
    return across >= 2 or (across >= 1 and down >= 1) or down >= 3


def _filled(lattice: Lattice, runs: Sequence[Run], page: int) -> list[Patch]:
    xs, ys, boxes = lattice.xs, lattice.ys, lattice.boxes()
    owners = [[0] * (len(xs) - 1) for _ in ys[1:]]
    for number, box in enumerate(boxes):
        first, last = bisect_left(xs, box.x0), bisect_left(xs, box.x1)
        for row in range(bisect_left(ys, box.y0), bisect_left(ys, box.y1)):
            owners[row][first:last] = [number] * (last - first)
    contents: list[list[Run]] = [[] for _ in boxes]
    for run in runs:
        owner = owners[_slot(ys, run.y)]
        crossed = range(_slot(xs, run.x0) + 1, _slot(xs, run.x1) + 1)
        walls = [xs[col] for col in crossed if owner[col - 1] != owner[col]]
        for piece in _cut_at(run, walls):
            contents[owner[_slot(xs, piece.x)]].append(piece)
    return [Patch(page, box, content) for box, content in zip(boxes, contents, strict=True)]


def _slot(lines: Sequence[float], at: float) -> int:
    return min(max(bisect_right(lines, at) - 1, 0), len(lines) - 2)


def _cut_at(run: Run, walls: Sequence[float]) -> list[Run]:
    """A run that was read across walls, as its cells' parts. A word that overflows stays whole."""
    if not walls or not run.edges:
        return [run]
    lefts, rights = run.edges[::2], run.edges[1::2]
    middles = [(left + right) / 2 for left, right in zip(lefts, rights, strict=True)]
    cuts = []
    for at in sorted({bisect_left(middles, wall) for wall in walls} - {0, len(middles)}):
        is_parted = (
            " " in run.text[at - 1 : at + 1] or lefts[at] - rights[at - 1] >= WALL_GAP * run.size
        )
        if is_parted or (run.confidence < 1 and 1 < at < len(middles) - 1):
            cuts.append(at)
    return run.cut(cuts) if cuts else [run]


def _without_caption_and_notes(patches: list[Patch], packs: Packs) -> tuple[list[Patch], list[Run]]:
    """Separates a caption and notes that stand inside a table's frame from its cells."""
    left, right = min(p.rect.x0 for p in patches), max(p.rect.x1 for p in patches)
    ordered = sorted(patches, key=lambda patch: patch.rect.y0)
    around: list[Run] = []
    for end, name in ((0, "layout.caption"), (-1, "layout.table_note")):
        while ordered and (ordered[end].rect.x0, ordered[end].rect.x1) == (left, right):
            rows = rows_of(ordered[end].runs)
            if rows and not any(packs.pattern(name).match(row.text) for row in rows):
                break
            around += ordered.pop(end).runs
    return ordered, around


def _is_table(patches: Sequence[Patch], drawn_share: float) -> bool:
    """Whether the boxes are cells, and not a chart's grid or the frame of a page."""
    filled = [patch for patch in patches if patch.runs]
    if len({patch.rect.x0 for patch in filled}) < 2 or len({p.rect.y0 for p in patches}) < 2:
        return False
    fullest = max(filled, key=_length)
    is_frame = _length(fullest) >= FRAMED_SHARE * sum(map(_length, filled))
    if is_frame and len(rows_of(fullest.runs)) >= FRAMED_ROWS:
        return False
    if drawn_share >= DRAWN_OVER:
        return len(filled) >= FULL * len(patches)
    if len(filled) >= FILLED * len(patches):
        return True
    top, left = min(p.rect.y0 for p in patches), min(p.rect.x0 for p in patches)
    heads = ([p for p in patches if p.rect.y0 == top], [p for p in patches if p.rect.x0 == left])
    return any(
        len(head) > 1 and sum(bool(patch.runs) for patch in head) >= FULL * len(head)
        for head in heads
    )


def _is_only_header(patches: Sequence[Patch], sheet: Sheet) -> bool:
    """Whether the rules box a header, and leave the figures under it to stand free."""
    if len({patch.rect.y0 for patch in patches}) > HEADER_ROWS:
        return False
    x0, _, x1, bottom = bounds([patch.rect for patch in patches])
    under = (row for row in sheet.rows if 0 < row.y - bottom < NEXT_LINE * row.size)
    return any(sum(x0 < r.x < x1 and is_figure(r.text) for r in row.runs) > 1 for row in under)


def _drawn_share(rect: Rect, sheet: Sheet) -> float:
    covered = sum(
        max(min(rect.x1, x1) - max(rect.x0, x0), 0) * max(min(rect.y1, y1) - max(rect.y0, y0), 0)
        for x0, y0, x1, y1 in sheet.figures
    )
    return covered / _area(rect)


def _length(patch: Patch) -> int:
    return sum(len(run.text) for run in patch.runs)


def _area(rect: Rect) -> float:
    return (rect.x1 - rect.x0) * (rect.y1 - rect.y0)
