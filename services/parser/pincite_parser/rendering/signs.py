"""The features that tell a chart or a flowchart from a table, a form or decoration.

Lengths are points.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pincite_parser.pdf.geometry import Bounds, BoundsIndex, around
from pincite_parser.pdf.paints import Paint, PaintKind
from pincite_parser.pdf.paths import GLYPH_SIZE

MIN_PLOT_SIDE = 60.0
"""Curves in a lower space are a logo or a signature."""
SMALL_SHAPE = (2.5, 16.0)
"""The sides of an arrowhead, or of a point in a chart."""
MIN_POINTS = 10
TICK_LENGTH = (1.5, 8.0)
MIN_TICKS = 4
FULL_SPAN = 0.95
"""Of a table's width or height, which its rulings reach."""
PROSE_SHARE = 0.4
"""Of an area. Where text covers more, the marks only frame or shade it."""
JOINT = 2.0
"""Lines that come this close meet."""
CURVED = (PaintKind.SHAPE, PaintKind.CURVE)


@dataclass(frozen=True)
class ShapeCluster:
    """Marks that lie close together, with the text among them."""

    hull: Bounds
    paints: Sequence[Paint]
    rulings: Sequence[Bounds]
    texts: Sequence[Bounds]


def is_prose(patch: ShapeCluster) -> bool:
    covered = sum(text.clipped(patch.hull).area for text in patch.texts)
    return covered > PROSE_SHARE * patch.hull.area


def is_table(patch: ShapeCluster) -> bool:
    level, upright = _spanning(patch)
    return level >= 3 or (level == 2 and upright >= 3)


def is_chart(patch: ShapeCluster) -> bool:
    if short_side(patch.hull) <= GLYPH_SIZE or is_prose(patch):
        return False
    return _has_curves(patch) or _has_bars(patch) or _has_points(patch) or _has_axis(patch)


def arrowheads(patch: ShapeCluster) -> int:
    """Small shapes at the ends of lines. A table's ticks and bullets stand clear of its rulings."""
    if not (heads := _small_shapes(patch)):
        return 0
    lines = [p.bounds for p in patch.paints if p.kind != PaintKind.SHAPE and p.bounds not in heads]
    corners = [Bounds(x, y, x, y) for box in lines for x in box[::2] for y in box[1::2]]
    ends = BoundsIndex(patch.hull.grown(JOINT), corners)
    # The dots and rounded corners of a frame have a line on two sides.
    touched = ({corners[at] for at in ends.meeting(head.grown(1))} for head in heads)
    return sum(bool(points) and long_side(around(points)) <= JOINT for points in touched)


def is_tree(patch: ShapeCluster) -> bool:
    """Detects boxes joined by plain lines, as in the chart of an organisation."""
    level = [ruling for ruling in patch.rulings if ruling.width > GLYPH_SIZE]
    upright = [ruling for ruling in patch.rulings if ruling.height > ruling.width]
    if min(len(level), len(upright)) < 6 or any(_spanning(patch)):
        return False
    # A form's boxes have only corners. A connector meets a line away from its ends.
    margin = 2 * JOINT
    middles = [Bounds(r.x0 + 2 * margin, r.y0, r.x1 - 2 * margin, r.y1) for r in level]
    grid = BoundsIndex(patch.hull.grown(margin), middles)
    return sum(bool(grid.meeting(ruling.grown(JOINT))) for ruling in upright) >= 2


def long_side(box: Bounds) -> float:
    return max(box.width, box.height)


def short_side(box: Bounds) -> float:
    return min(box.width, box.height)


def _spanning(patch: ShapeCluster) -> tuple[int, int]:
    """How many rulings run its whole width, and how many its whole height."""
    hull = patch.hull
    level = sum(r.width > max(FULL_SPAN * hull.width, r.height) for r in patch.rulings)
    return level, sum(r.height > max(FULL_SPAN * hull.height, r.width) for r in patch.rulings)


def _small_shapes(patch: ShapeCluster) -> set[Bounds]:
    least, most = SMALL_SHAPE
    curved = (paint.bounds for paint in patch.paints if paint.kind in CURVED)
    return {box for box in curved if short_side(box) > least and long_side(box) < most}


def _has_curves(patch: ShapeCluster) -> bool:
    """Whether curves fill much of it, unlike the slash in the corner of a table."""
    hull = patch.hull
    curves = {
        paint.bounds
        for paint in patch.paints
        if paint.kind in CURVED
        and (long_side if paint.kind == PaintKind.CURVE else short_side)(paint.bounds) > GLYPH_SIZE
    }
    if not curves or short_side(hull) < MIN_PLOT_SIDE or around(curves).area < hull.area / 8:
        return False
    # One shape that is all of it is a panel behind some text.
    return any(not curve.grown(JOINT).holds(hull) for curve in curves)


def _has_bars(patch: ShapeCluster) -> bool:
    """Detects bars of one thickness and several lengths on one line. Shaded cells hold text."""
    texts = BoundsIndex(patch.hull, patch.texts)
    lengths: defaultdict[tuple[bool, int, int], set[int]] = defaultdict(set)
    for box in (paint.bounds for paint in patch.paints if paint.kind == PaintKind.BAR):
        x, y = box.centre
        if short_side(box) > SMALL_SHAPE[0] and not texts.meeting(Bounds(box.x0 + 1, y, x, y)):
            lengths[True, round(box.y1), round(box.width)].add(round(box.height))
            lengths[False, round(box.x0), round(box.height)].add(round(box.width))
    return any(len(different) >= 3 for different in lengths.values())


def _has_points(patch: ShapeCluster) -> bool:
    """Detects scattered like shapes. A table's ticks stand in columns, drawn letters in rows."""
    alike: defaultdict[tuple[int, int], list[Bounds]] = defaultdict(list)
    for box in _small_shapes(patch):
        alike[round(box.width), round(box.height)].append(box)
    points = max(alike.values(), key=len, default=[])
    columns, rows = {round(box.x0) for box in points}, {round(box.y0) for box in points}
    are_most = 2 * len(points) > sum(map(len, alike.values()))
    return are_most and min(len(columns), len(rows)) >= MIN_POINTS


def _has_axis(patch: ShapeCluster) -> bool:
    """Detects ticks along its left edge, as opposed to the first dashes of dashed rulings."""
    ticks = {
        round(box.y0)
        for box in (paint.bounds for paint in patch.paints)
        if box.x0 < patch.hull.x0 + JOINT
        and box.height < TICK_LENGTH[0] < box.width < TICK_LENGTH[1]
    }
    return len(ticks) >= MIN_TICKS and not is_table(patch)
