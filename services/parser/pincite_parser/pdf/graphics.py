"""Sorts what a page draws into rulings, fills and figures."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pincite_parser.pdf.geometry import Bounds, BoundsIndex, around, clusters
from pincite_parser.pdf.paints import RULING_THICKNESS, Paint, PaintKind

DASH_GAP = 2.5
"""Points between the dashes of one ruling."""
MIN_RULING = 3.5
"""Points. What is shorter is a dot, or the joint of two borders."""
FIGURE_GAP = 6.0
"""Points between the strokes of one drawing."""
MIN_FIGURE = 16.0
"""Points. What is smaller both ways is a bullet or a tick box."""
MODULE = (0.7, 5.0)
"""The side of a QR code's smallest square, in points."""
MIN_MODULES = 40
PAGE_SHARE = 0.85
"""What covers this much of a page is its background."""
BAR_PIXELS = 2
MAX_BORDER_PIXELS = 200
"""A longer row of pixels is a strip of a scan."""
TOUCHING = 0.4
"""Points."""
REDNESS = 40
"""Of 255, by which the red of a seal's ink exceeds its green."""
_NEAR_WHITE = 250


@dataclass(frozen=True, slots=True)
class Graphics:
    rulings: list[Bounds]
    fills: list[Bounds]
    pictures: list[Bounds]
    """Pictures that touch are one, since printers cut them into strips."""
    drawings: list[Bounds]
    outlines: list[Bounds]
    """Filled shapes and tiny pictures, which may be letters."""
    seal_candidates: list[Bounds]
    """Each picture and red curve by itself, since seals overlap each other."""
    mosaics: list[Bounds]
    """Crowds of tiny squares, which may be QR codes."""


def sort_out(paints: Sequence[Paint], page: Bounds) -> Graphics:
    thin: list[Bounds] = []
    white_thin: list[Bounds] = []
    shapes: list[Bounds] = []
    white_shapes: list[Bounds] = []
    fills, pictures, curves, modules = [], [], [], []
    for paint in paints:
        bounds = paint.bounds
        short, long = sorted((bounds.width, bounds.height))
        is_white = paint.color is not None and min(paint.color) >= _NEAR_WHITE
        if paint.watermark:
            continue
        if paint.kind == PaintKind.BAR and MODULE[0] < short < MODULE[1] and long < 8 * short:
            modules.append(bounds)
        if paint.kind == PaintKind.PICTURE and not _is_bar(paint):
            pictures.append(bounds)
        elif short <= RULING_THICKNESS and paint.kind not in (PaintKind.SHAPE, PaintKind.CURVE):
            (white_thin if is_white else thin).append(bounds)
        elif paint.kind in (PaintKind.BAR, PaintKind.SHADING, PaintKind.PICTURE):
            if not is_white and bounds.area < PAGE_SHARE * page.area:
                fills.append(bounds)
        elif paint.kind == PaintKind.CURVE:
            curves.append(bounds)
        else:
            (white_shapes if is_white else shapes).append(bounds)
    shading = BoundsIndex(page, fills if white_thin else ())
    thin += [box for box in white_thin if shading.meeting(box.grown(1))]  # they show only there
    return Graphics(
        rulings=_joined(thin),
        fills=list(dict.fromkeys(fills)),
        pictures=_figures(pictures, TOUCHING, page),
        drawings=_figures(curves + shapes, FIGURE_GAP, page),
        outlines=shapes + white_shapes + [box for box in pictures if _is_small(box)],
        seal_candidates=pictures + [paint.bounds for paint in paints if _is_red_curve(paint)],
        mosaics=[
            around(group)
            for group in clusters(modules if len(modules) >= MIN_MODULES else (), FIGURE_GAP)
            if len(group) >= MIN_MODULES
        ],
    )


def outside(boxes: Iterable[Bounds], areas: Sequence[Bounds], page: Bounds) -> list[Bounds]:
    grown = [area.grown(1) for area in areas]
    grid = BoundsIndex(page, grown)
    return [box for box in boxes if not any(grown[at].holds(box) for at in grid.meeting(box))]


def _is_small(box: Bounds) -> bool:
    return max(box.width, box.height) < MIN_FIGURE


def _is_bar(picture: Paint) -> bool:
    """Detects a border or a shaded cell that is drawn by stretching a few pixels."""
    few, many = sorted(picture.pixels)
    is_thin = min(picture.bounds.width, picture.bounds.height) <= RULING_THICKNESS / 2
    return 0 < few <= BAR_PIXELS and many <= (MAX_BORDER_PIXELS if is_thin else BAR_PIXELS)


def _is_red_curve(paint: Paint) -> bool:
    red, green, _ = paint.color or (0, 0, 0)
    return paint.kind in (PaintKind.SHAPE, PaintKind.CURVE) and red - green >= REDNESS


def _figures(boxes: Sequence[Bounds], gap: float, page: Bounds) -> list[Bounds]:
    # A background would swallow everything that stands on it.
    backgrounds = [box for box in boxes if box.area >= PAGE_SHARE * page.area]
    groups = clusters((box for box in boxes if box.area < PAGE_SHARE * page.area), gap)
    hulls = [hull for hull in map(around, groups) if not _is_small(hull)]
    return backgrounds[:1] + hulls


def _joined(thin: Sequence[Bounds]) -> list[Bounds]:
    """Rulings from their pieces. A dot can be a piece of a level ruling and of an upright one."""
    level = _join_level(box for box in thin if box.height <= max(box.width, RULING_THICKNESS / 2))
    upright = _join_level(
        _mirrored(box) for box in thin if box.width <= max(box.height, RULING_THICKNESS / 2)
    )
    return level + [_mirrored(box) for box in upright]


def _join_level(pieces: Iterable[Bounds]) -> list[Bounds]:
    rows: defaultdict[int, list[Bounds]] = defaultdict(list)
    for piece in pieces:
        rows[round(piece.y0 + piece.y1)].append(piece)
    joined: list[Bounds] = []
    for row in rows.values():
        current, *rest = sorted(row)
        for piece in rest:
            # Long pieces with a gap between them underline different columns.
            gap = DASH_GAP if piece.width < 2 * MIN_RULING else TOUCHING
            if piece.x0 <= current.x1 + gap:
                current = current._replace(x1=max(current.x1, piece.x1))
            else:
                joined.append(current)
                current = piece
        joined.append(current)
    return [ruling for ruling in joined if ruling.width >= MIN_RULING]


def _mirrored(box: Bounds) -> Bounds:
    return Bounds(box.y0, box.x0, box.y1, box.x1)
