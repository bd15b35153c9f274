"""Finds the words that a slanted stroke or an X crosses out."""

from collections.abc import Iterator, Sequence

from pincite_parser.pdf.geometry import Bounds, BoundsIndex
from pincite_parser.pdf.paints import Paint
from pincite_parser.pdf.text import PdfLine

MAX_SLANTED = 40
"""Strokes on a page. More are a drawing, a chart or hatching."""
MEETING = 2.0
"""Points between a diagonal's end and the border of the cell that it divides."""
# All in ems.
SHORTEST = 1.0
TALLEST = 2.0
"""A taller stroke passes over several lines, and crosses them out only as half of an X."""
OFF_MIDDLE = 0.35
OVERSHOOT = 1.0


def cross_outs(
    paints: Sequence[Paint], lines: Sequence[PdfLine], rulings: Sequence[Bounds], page: Bounds
) -> Iterator[Bounds]:
    """A level stroke through each line that is crossed out, for layout to take as a strike."""
    slanted = [paint for paint in paints if paint.slope and not paint.watermark]
    if not 0 < len(slanted) <= MAX_SLANTED:
        return
    level = [line for line in lines if not line.noise and not line.angle]
    borders = BoundsIndex(page, rulings)
    for paint in slanted:
        box = paint.bounds
        corners = [(box.x0, box.y0), (box.x1, box.y1)]
        if all(borders.meeting(Bounds(x, y, x, y).grown(MEETING)) for x, y in corners):
            continue
        others = (other.bounds for other in slanted if other.slope == -paint.slope)
        is_x = any(_is_alike(box, other) for other in others)
        for line in level:
            if _crosses(box, line, is_x):
                y = line.bounds.centre[1]
                yield Bounds(max(box.x0, line.bounds.x0), y, min(box.x1, line.bounds.x1), y)


def _is_alike(box: Bounds, other: Bounds) -> bool:
    slack = min(box.width, box.height) / 3
    return box.grown(slack).holds(other) and other.grown(slack).holds(box)


def _crosses(box: Bounds, line: PdfLine, is_x: bool) -> bool:
    em, words = line.runs[0].style.size, line.bounds
    if min(box.x1, words.x1) - max(box.x0, words.x0) < SHORTEST * em:
        return False
    if box.height > TALLEST * em:
        return is_x and box.y0 < words.centre[1] < box.y1
    is_within = words.x0 - OVERSHOOT * em < box.x0 and box.x1 < words.x1 + OVERSHOOT * em
    # An X in a box is about square, and is a tick.
    is_long = box.width > max(box.height, (SHORTEST + OFF_MIDDLE) * em)
    return is_within and is_long and abs(box.centre[1] - words.centre[1]) <= OFF_MIDDLE * em
