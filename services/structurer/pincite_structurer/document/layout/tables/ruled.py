"""Finds tables drawn with rulings both ways."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.pages import LayoutPage, holds
from pincite_structurer.document.layout.rows import rows_of
from pincite_structurer.document.layout.runs import TextRun
from pincite_structurer.document.layout.tables.charts import Charts
from pincite_structurer.document.layout.tables.lattice import Lattice, lattices_of
from pincite_structurer.document.layout.tables.leaders import without_leaders
from pincite_structurer.document.layout.tables.model import CellBox, LayoutTable, table_of
from pincite_structurer.document.layout.tables.undrawn import with_undrawn_rulings
from pincite_structurer.document.layout.tables.values import is_figure
from pincite_structurer.packs import Packs

WALL_GAP = 0.15  # ems between two characters that a wall passes between
WHOLE = 0.85  # of a table's width or height, that two of its rulings must span
FILLED = 0.4  # the share of cells with text, below which a grid needs a full header to be a table
FULL = 0.7
DRAWN_OVER = 0.3  # the share of a grid under drawings, from which it may well be one of them
HEADER_ROWS = 3
NEXT_LINE = 2.0  # ems under a header, within which its body starts
FRAMED_ROWS = 12  # lines in one box that holds nearly all the text: a page's frame
FRAMED_SHARE = 0.8


def ruled_tables(page: LayoutPage, packs: Packs) -> tuple[list[LayoutTable], Sequence[TextRun]]:
    """A page's ruled tables, and the runs that are left."""
    tables, runs = [], page.runs
    # Smallest first, so that a table in a frame is found whatever becomes of the frame.
    lattices = sorted(lattices_of(page.levels, page.uprights), key=lambda one: _area(one.rect))
    charts = Charts(page)
    for lattice in filter(_is_whole, lattices):
        rect = lattice.rect
        inside, filler = without_leaders([run for run in runs if holds(rect, run.x, run.y)])
        if len(inside) < 2 or charts.own(rect, inside):
            continue
        boxes = with_undrawn_rulings(_filled(lattice, inside, page.number), lattice.xs)
        boxes, around = _without_caption_and_notes(boxes, packs)
        if _is_table(boxes, _drawn_share(rect, page)) and not _is_only_header(boxes, page):
            tables.append(table_of(boxes, filler))
            runs = [*(run for run in runs if not holds(rect, run.x, run.y)), *around]
    return tables, runs


def _is_whole(lattice: Lattice) -> bool:
    """Whether the rulings make one grid, unlike the boxes and arrows of a diagram."""
    x0, y0, x1, y1 = lattice.rect
    across = sum(ruling.length >= WHOLE * (x1 - x0) for ruling in lattice.levels)
    down = sum(ruling.length >= WHOLE * (y1 - y0) for ruling in lattice.uprights)
    return across >= 2 or (across >= 1 and down >= 1) or down >= 3


def _filled(lattice: Lattice, runs: Sequence[TextRun], page: int) -> list[CellBox]:
    xs, ys, boxes = lattice.xs, lattice.ys, lattice.boxes()
    owners = [[0] * (len(xs) - 1) for _ in ys[1:]]
    for number, box in enumerate(boxes):
        first, last = bisect_left(xs, box.x0), bisect_left(xs, box.x1)
        for row in range(bisect_left(ys, box.y0), bisect_left(ys, box.y1)):
            owners[row][first:last] = [number] * (last - first)
    contents: list[list[TextRun]] = [[] for _ in boxes]
    for run in runs:
        owner = owners[_slot(ys, run.y)]
        crossed = range(_slot(xs, run.x0) + 1, _slot(xs, run.x1) + 1)
        walls = [xs[col] for col in crossed if owner[col - 1] != owner[col]]
        for piece in _cut_at(run, walls):
            contents[owner[_slot(xs, piece.x)]].append(piece)
    return [CellBox(page, box, content) for box, content in zip(boxes, contents, strict=True)]


def _slot(lines: Sequence[float], at: float) -> int:
    return min(max(bisect_right(lines, at) - 1, 0), len(lines) - 2)


def _cut_at(run: TextRun, walls: Sequence[float]) -> list[TextRun]:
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


def _without_caption_and_notes(
    boxes: list[CellBox], packs: Packs
) -> tuple[list[CellBox], list[TextRun]]:
    """Separates a caption and notes that stand inside a table's frame from its cells."""
    left, right = min(p.rect.x0 for p in boxes), max(p.rect.x1 for p in boxes)
    ordered = sorted(boxes, key=lambda box: box.rect.y0)
    around: list[TextRun] = []
    for end, name in ((0, "layout.caption"), (-1, "layout.table_note")):
        while ordered and (ordered[end].rect.x0, ordered[end].rect.x1) == (left, right):
            rows = rows_of(ordered[end].runs)
            if rows and not any(packs.pattern(name).match(row.text) for row in rows):
                break
            around += ordered.pop(end).runs
    return ordered, around


def _is_table(boxes: Sequence[CellBox], drawn_share: float) -> bool:
    """Whether the boxes are cells, and not a chart's grid or the frame of a page."""
    filled = [box for box in boxes if box.runs]
    if len({box.rect.x0 for box in filled}) < 2 or len({p.rect.y0 for p in boxes}) < 2:
        return False
    fullest = max(filled, key=_length)
    is_frame = _length(fullest) >= FRAMED_SHARE * sum(map(_length, filled))
    if is_frame and len(rows_of(fullest.runs)) >= FRAMED_ROWS:
        return False
    if drawn_share >= DRAWN_OVER:
        return len(filled) >= FULL * len(boxes)
    if len(filled) >= FILLED * len(boxes):
        return True
    top, left = min(p.rect.y0 for p in boxes), min(p.rect.x0 for p in boxes)
    heads = ([p for p in boxes if p.rect.y0 == top], [p for p in boxes if p.rect.x0 == left])
    return any(
        len(head) > 1 and sum(bool(box.runs) for box in head) >= FULL * len(head) for head in heads
    )


def _is_only_header(boxes: Sequence[CellBox], page: LayoutPage) -> bool:
    """Whether the rulings box a header, and leave the figures under it to stand free."""
    if len({box.rect.y0 for box in boxes}) > HEADER_ROWS:
        return False
    x0, _, x1, bottom = bounds([box.rect for box in boxes])
    under = (row for row in page.rows if 0 < row.y - bottom < NEXT_LINE * row.size)
    return any(sum(x0 < r.x < x1 and is_figure(r.text) for r in row.runs) > 1 for row in under)


def _drawn_share(rect: Rect, page: LayoutPage) -> float:
    covered = sum(
        max(min(rect.x1, x1) - max(rect.x0, x0), 0) * max(min(rect.y1, y1) - max(rect.y0, y0), 0)
        for x0, y0, x1, y1 in page.figures
    )
    return covered / _area(rect)


def _length(box: CellBox) -> int:
    return sum(len(run.text) for run in box.runs)


def _area(rect: Rect) -> float:
    return (rect.x1 - rect.x0) * (rect.y1 - rect.y0)
