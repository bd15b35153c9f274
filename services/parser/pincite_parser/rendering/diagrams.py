"""Finds a page's vector figures, each with its labels. Lengths are points."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from pincite_parser.pdf.geometry import Bounds, BoundsIndex, around, clusters
from pincite_parser.pdf.graphics import PAGE_SHARE
from pincite_parser.pdf.page import ExaminedPage
from pincite_parser.pdf.paints import Paint, PaintKind
from pincite_parser.rendering import signs
from pincite_parser.rendering.signs import ShapeCluster, long_side, short_side

MARK_GAP = 9.0
"""Between the marks of one chart or table. The underlines of a form are further apart."""
FLOW_GAP = 26.0
"""Between the parts of a flowchart, whose arrows often stop short, or a chart and its legend."""
LABEL_GAP = 12.0
"""Between a figure and its labels."""
LABEL_RINGS = 3
"""A chart has its ticks' numbers, then its axis's title, then perhaps its legend."""
LABEL_SHARE = 0.6
"""Of a figure's length. A wider line beside it belongs to the body."""
CAPTION_GAP = 36.0
MIN_LENGTH = 72.0
"""What is shorter both ways is an icon."""
WHITE = 250
_CAPTION = re.compile(
    r"(?:附?图|figure|fig\.?|chart|diagram)\s*[A-Z]?[-.]?\s*[\d一二三四五六七八九十]", re.IGNORECASE
)
_ARROWS = re.compile(r"[←-⇿➔-➾⬅-⬇][\s←-⇿➔-➾⬅-⬇]*")


@dataclass(frozen=True)
class VectorFigure:
    bounds: Bounds
    """In the reading frame, with its labels and without its caption."""
    caption: str


def figures_of(reading: ExaminedPage) -> list[VectorFigure]:
    """Finds a page's figures, in order from the top."""
    sheet = _PageIndex(reading)
    found, loose = [], []
    patches = [sheet.patch(around(group)) for group in clusters(sheet.marks, MARK_GAP)]
    for patch in filter(sheet.is_inside, patches):
        is_chart = signs.is_chart(patch)
        if is_chart and not signs.arrowheads(patch):
            found.append(patch.hull)
        elif is_chart or not signs.is_table(patch) or _is_flowchart(patch, sheet):
            loose.append(patch.hull)
    legends: list[Bounds] = []
    for parts in clusters(loose, FLOW_GAP):
        whole = sheet.patch(around(parts))
        if _is_flowchart(whole, sheet) or sheet.is_named(whole):
            found.append(whole.hull)
            continue
        for part in parts:  # a chart's points may have passed for arrowheads
            (found if signs.is_chart(sheet.patch(part)) else legends).append(part)
    labelled = (sheet.labelled(box, legends) for box in found if long_side(box) >= MIN_LENGTH)
    boxes = [around(group) for group in clusters(labelled, 0)]
    boxes.sort(key=lambda box: (round(box.y0 / CAPTION_GAP), box.x0))
    return [VectorFigure(box, sheet.caption_of(box)) for box in boxes]


class _PageIndex:
    """A spatial index of what a page holds."""

    def __init__(self, reading: ExaminedPage) -> None:
        self._page = page = reading.canvas.bounds
        lines = {line.bounds: line.text.strip() for line in reading.lines if not line.noise}
        self._captions = {box: text for box, text in lines.items() if _CAPTION.match(text)}
        # Some authors type a flowchart's arrows between its boxes.
        self.typed_arrows = {box for box, text in lines.items() if _ARROWS.fullmatch(text)}
        self._texts = [box for box in lines if box not in self.typed_arrows]
        self._paints = [paint for paint in reading.paints if _is_mark(paint, reading)]
        self._rulings, self._pictures = reading.graphics.rulings, reading.graphics.pictures
        painted = [paint.bounds for paint in self._paints]
        self._grids = (
            BoundsIndex(page, painted),
            BoundsIndex(page, self._rulings),
            BoundsIndex(page, self._texts),
        )
        self.marks = {*painted, *self.typed_arrows}

    def patch(self, hull: Bounds) -> ShapeCluster:
        paints, rulings, texts = (grid.meeting(hull) for grid in self._grids)
        return ShapeCluster(
            hull,
            [self._paints[at] for at in paints],
            [self._rulings[at] for at in rulings],
            [self._texts[at] for at in texts],
        )

    def is_inside(self, patch: ShapeCluster) -> bool:
        """Whether a box stays clear of the paper's edge. What runs to the edge is a banner."""
        return self._page.grown(-MARK_GAP).holds(patch.hull)

    def is_named(self, patch: ShapeCluster) -> bool:
        """Whether a caption calls it a figure, and it is more than a frame."""
        hull = patch.hull
        pictured = sum(picture.clipped(hull).area for picture in self._pictures)
        is_frame = signs.is_prose(patch) or 2 * pictured > hull.area
        return short_side(hull) > FLOW_GAP and not is_frame and bool(self.caption_of(hull))

    def caption_of(self, hull: Bounds) -> str:
        def distance(caption: Bounds) -> float:
            return max(caption.y0 - hull.y1, hull.y0 - caption.y1)

        in_line = (box for box in self._captions if box.x0 < hull.x1 and hull.x0 < box.x1)
        near = [box for box in in_line if distance(box) <= CAPTION_GAP]
        return self._captions[min(near, key=distance)] if near else ""

    def labelled(self, hull: Bounds, legends: Iterable[Bounds]) -> Bounds:
        longest = LABEL_SHARE * long_side(hull)
        own = {box for box in self._texts if hull.holds_point(*box.centre)}
        body = [box for box in self._texts if box.width > longest and box not in own]
        # The last line of a paragraph may be as short as a label.
        below = BoundsIndex(
            self._page, [Bounds(b.x0, b.y1, b.x1, b.y1 + b.height / 2) for b in body]
        )
        reach = hull.grown(FLOW_GAP)
        keys = [box for box in legends if long_side(box) <= longest and reach.meets(box)]
        beside = [
            box
            for box in self._texts
            if box.width <= longest and box not in self._captions and not below.meeting(box)
        ]
        hull = around([hull, *own, *keys])
        for _ in range(LABEL_RINGS):
            reach = hull.grown(LABEL_GAP)
            hull = around([hull, *(box for box in beside if reach.meets(box))])
        return hull


def _is_mark(paint: Paint, reading: ExaminedPage) -> bool:
    """Whether a paint can be part of a figure. A page's border would join all into one."""
    page, box = reading.canvas.bounds, paint.bounds
    is_white = paint.color is not None and min(paint.color) >= WHITE
    is_border = box.width > PAGE_SHARE * page.width or box.height > PAGE_SHARE * page.height
    taken = [*reading.seals, *(square for square, _ in reading.codes)]
    return not (
        paint.kind == PaintKind.PICTURE
        or paint.watermark
        or is_white
        or is_border
        or any(area.grown(1).holds(box) for area in taken)
    )


def _is_flowchart(whole: ShapeCluster, sheet: _PageIndex) -> bool:
    if not whole.texts:
        return False
    if signs.arrowheads(whole) >= 2 or signs.is_tree(whole):
        return True
    # A block arrow, or a typed one, is a wordless shape between two boxes of words.
    shapes = {paint.bounds for paint in whole.paints if paint.kind in signs.CURVED}
    links = {box for box in shapes | sheet.typed_arrows if whole.hull.holds(box)}
    links = {box for box in links if not sheet.patch(box).texts}
    frames = {paint.bounds for paint in whole.paints} - links
    hulls = map(around, clusters(frames, signs.JOINT))
    boxes = [box for box in hulls if short_side(box) > MARK_GAP and sheet.patch(box).texts]
    grid = BoundsIndex(whole.hull.grown(1), boxes)
    return any(_stands_between(link, grid) for link in links)


def _stands_between(link: Bounds, boxes: BoundsIndex) -> bool:
    x, y = link.centre
    above, below = Bounds(x, link.y0 - FLOW_GAP, x, y), Bounds(x, y, x, link.y1 + FLOW_GAP)
    before, after = Bounds(link.x0 - FLOW_GAP, y, x, y), Bounds(x, y, link.x1 + FLOW_GAP, y)
    is_outside = not boxes.meeting(Bounds(x, y, x, y))
    return is_outside and any(all(map(boxes.meeting, p)) for p in ((above, below), (before, after)))
