"""Single characters that are drawn as an outline or a picture inside a line of real text.

Programs do this for a rare character that their font lacks, and forgers for a digit.
"""

from collections.abc import Iterator, Sequence

from pincite_parser import lettering
from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.geometry import Bounds, BoundsIndex
from pincite_parser.pdf.paints import Paint, PaintKind
from pincite_parser.pdf.text import PdfLine

HEIGHT = (0.6, 1.3)
"""Ems. A bullet is lower, and so is a chart's marker."""
MAX_WIDTH = 2.4
"""Ems: two Han characters, or four digits."""
MAX_SIDE = 40.0
"""Points, for the largest type that is looked at."""
SPACE = 0.5
"""Ems to the word before."""
TOUCHING = 0.2
"""Ems to the word after, at a line's start, where a tick box keeps its distance."""


def drawn_glyphs(
    paints: Sequence[Paint], lines: Sequence[PdfLine], canvas: Canvas
) -> Iterator[tuple[Bounds, list[PdfLine]]]:
    """Each such character, with the lines that it belongs to."""
    shapes = [
        paint
        for paint in paints
        if paint.kind in (PaintKind.SHAPE, PaintKind.PICTURE)
        and max(paint.bounds.width, paint.bounds.height) < MAX_SIDE
        and not paint.watermark
    ]
    level = [line for line in lines if not line.angle] if shapes else []
    grid = BoundsIndex(canvas.bounds, [line.bounds for line in level])
    for shape in shapes:
        near = [level[index] for index in grid.meeting(shape.bounds.grown(shape.bounds.height))]
        hosts = [line for line in near if _is_set_like(shape, line)]
        gaps = [gap for line in hosts for gap in _gaps(shape.bounds, line)]
        is_overlaid = any(max(gap) < -TOUCHING for gap in gaps)
        if is_overlaid or not any(_adjoins(*gap) for gap in gaps):
            continue
        # A picture in colour is an icon.
        if shape.color or lettering.is_colourless(canvas.glance(shape.bounds, lettering.SCALE)):
            yield shape.bounds, hosts


def _is_set_like(shape: Paint, line: PdfLine) -> bool:
    style, box = line.runs[0].style, shape.bounds
    return (
        shape.color in (None, style.color)
        and HEIGHT[0] * style.size <= box.height <= HEIGHT[1] * style.size
        and box.width <= MAX_WIDTH * style.size
        and abs(box.centre[1] - line.bounds.centre[1]) < TOUCHING * style.size
    )


def _gaps(box: Bounds, line: PdfLine) -> Iterator[tuple[float, float]]:
    """For each character, the ems from it to the box and from the box to it."""
    for run in line.runs:
        for character, start, end in zip(run.text, run.edges[::2], run.edges[1::2], strict=True):
            if not character.isspace():
                yield (box.x0 - end) / run.style.size, (start - box.x1) / run.style.size


def _adjoins(before: float, after: float) -> bool:
    return -TOUCHING <= before <= SPACE or -TOUCHING <= after <= TOUCHING
