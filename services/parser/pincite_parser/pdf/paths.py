"""Takes a path apart into the bars and strokes that a table can be made of, and other shapes."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from pymupdf import mupdf

from pincite_parser.pdf.geometry import Bounds, around
from pincite_parser.pdf.paints import RULING_THICKNESS, Color, Paint, PaintKind

GLYPH_SIZE = 24.0
"""Points. A smaller shape that is no rectangle has no part in a table, so it is left whole."""
MIN_BORDER = 9.0
"""Points. A thin shape this long is a border with mitred ends."""
STRAIGHT_SHARE = 0.8
"""Of its outline. A box with rounded corners is still a box."""
LEVEL_TOLERANCE = 1.0
"""Points by which the ends of a level or upright stroke may differ."""


@dataclass(frozen=True, slots=True)
class _Subpath:
    strokes: list[Bounds]
    """Its level and upright segments."""
    bounds: Bounds
    is_square_cut: bool
    """It has no curve and no slanted segment."""
    slope: int


class _Walker(mupdf.FzPathWalker2):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.use_virtual_moveto()
        self.use_virtual_lineto()
        self.use_virtual_curveto()
        self.use_virtual_closepath()
        self.subpaths: list[list[tuple[float, float, bool]]] = []

    def moveto(self, _: Any, x: float, y: float) -> None:
        self.subpaths.append([(x, y, False)])

    def lineto(self, _: Any, x: float, y: float) -> None:
        self.subpaths[-1].append((x, y, False))

    def curveto(self, _: Any, *points: float) -> None:
        self.subpaths[-1].append((points[-2], points[-1], True))

    def closepath(self, _: Any) -> None:
        self.subpaths[-1].append(self.subpaths[-1][0])


_walker = _Walker()
_rect = mupdf.fz_rect()


def bounds_from(rect: Any) -> Bounds:
    return Bounds(rect.x0, rect.y0, rect.x1, rect.y1)


def as_rectangle(path: Any, ctm: Any) -> Bounds | None:
    return bounds_from(_rect) if mupdf.ll_fz_path_is_rect_with_bounds(path, ctm, _rect) else None


def filled(path: Any, ctm: Any, color: Color) -> list[Paint]:
    if rectangle := as_rectangle(path, ctm):
        return [Paint(PaintKind.BAR, rectangle, color, opaque=True)]
    bounds = bounds_from(mupdf.ll_fz_bound_path(path, None, ctm))
    short, long = sorted((bounds.width, bounds.height))
    if short <= RULING_THICKNESS and long >= MIN_BORDER:
        return [Paint(PaintKind.BAR, bounds, color)]
    parts = _subpaths(path, ctm) if long > GLYPH_SIZE else []
    if not parts or not all(part.is_square_cut for part in parts):
        return [Paint(PaintKind.SHAPE, bounds, color)]
    is_frame = len(parts) > 1 and any(part.bounds.holds(bounds.grown(-0.1)) for part in parts)
    if is_frame:  # or a grid, filled between its outline and its holes
        return [Paint(PaintKind.STROKE, stroke, color) for part in parts for stroke in part.strokes]
    # A rectangle that returns to its start, and is then closed, has a fifth stroke.
    return [
        Paint(PaintKind.BAR if len(it.strokes) <= 5 else PaintKind.SHAPE, it.bounds, color)
        for it in parts
    ]


def stroked(path: Any, pen: Any, ctm: Any, color: Color) -> list[Paint]:
    if (line := as_rectangle(path, ctm)) and not line.area:
        x0, y0, x1, y1 = line
        thickness = pen.linewidth * mupdf.ll_fz_matrix_expansion(ctm)
        if thickness <= RULING_THICKNESS:
            return [Paint(PaintKind.STROKE, line, color)]
        dx, dy = (0, thickness / 2) if line.width else (thickness / 2, 0)
        return [
            Paint(PaintKind.BAR, Bounds(x0 - dx, y0 - dy, x1 + dx, y1 + dy), color, opaque=True)
        ]
    paints = []
    for part in _subpaths(path, ctm):
        straight = sum(stroke.width + stroke.height for stroke in part.strokes)
        outline = 2 * (part.bounds.width + part.bounds.height)
        if part.is_square_cut or straight > STRAIGHT_SHARE * outline:
            paints += [Paint(PaintKind.STROKE, stroke, color) for stroke in part.strokes]
        else:
            paints.append(Paint(PaintKind.CURVE, part.bounds, color, slope=part.slope))
    return paints


def _subpaths(path: Any, ctm: Any) -> list[_Subpath]:
    _walker.subpaths = []
    mupdf.ll_fz_walk_path(path, _walker.m_internal, _walker.m_internal)
    a, b, c, d, e, f = ctm.a, ctm.b, ctm.c, ctm.d, ctm.e, ctm.f
    return [
        _subpath([(a * x + c * y + e, b * x + d * y + f, curved) for x, y, curved in points])
        for points in _walker.subpaths
        if len(points) > 1
    ]


def _subpath(points: list[tuple[float, float, bool]]) -> _Subpath:
    strokes = [
        Bounds(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        for (x0, y0, _), (x1, y1, curved) in pairwise(points)
        if not curved and min(abs(x1 - x0), abs(y1 - y0)) <= LEVEL_TOLERANCE
    ]
    bounds = around((x, y, x, y) for x, y, _ in points)
    (x0, y0, _), (x1, y1, curved) = points[0], points[-1]
    slope = 0 if curved or len(points) > 2 else 1 if (x1 - x0) * (y1 - y0) > 0 else -1
    return _Subpath(strokes, bounds, len(strokes) == len(points) - 1, slope)
