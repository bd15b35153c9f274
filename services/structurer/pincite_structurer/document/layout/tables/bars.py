"""Finds a chart's bars: equally thick, standing on one line, and each of its own length."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from pincite_structurer.document.body import Rect, bounds
from pincite_structurer.document.layout.pages import holds
from pincite_structurer.document.layout.runs import TextRun, bounds_of

FEWEST_BARS = 3
OWN_LENGTHS = 0.5  # the share of bars that differ in length: shaded cells share their edges
WIDEST_GAP = 4.0  # thicknesses between two bars of one chart
TOUCHING = 1.0  # points
HIGHLIGHT = 0.8  # the share of a bar's length that its text fills, if it only marks that text
MOST_FILLS = 2_000  # on one page: more is a heat map or a picture, and would cost seconds


def plots_of(fills: Sequence[Rect], runs: Sequence[TextRun]) -> list[Rect]:
    """The area of each set of bars, lying or standing, with the parts stacked on them."""
    if len(fills) > MOST_FILLS:
        return []
    lying = (bars for bars in _lying_bars(fills) if not _are_highlights(bars, runs))
    # Standing bars are found by turning the page, so that they lie.
    turned = [Rect(-y1, x0, -y0, x1) for x0, y0, x1, y1 in fills]
    standing = (_with_stacked(bars, turned) for bars in _lying_bars(turned))
    return [
        *(_with_stacked(bars, fills) for bars in lying),
        *(Rect(y0, -x1, y1, -x0) for x0, y0, x1, y1 in standing),
    ]


def _lying_bars(fills: Sequence[Rect]) -> Iterator[list[Rect]]:
    on_line: dict[int, list[Rect]] = defaultdict(list)
    for fill in sorted(fills, key=_thickness):
        on_line[round(fill.x0)].append(fill)
    for together in on_line.values():
        for alike in _parted(together, lambda a, b: _thickness(b) - _thickness(a) > TOUCHING):
            ordered = sorted(alike, key=lambda bar: bar.y0)
            for bars in _parted(ordered, lambda a, b: b.y0 - a.y1 > WIDEST_GAP * _thickness(a)):
                lengths = len({round(bar.x1) for bar in bars})
                are_apart = all(b.y0 > a.y1 - TOUCHING for a, b in pairwise(bars))
                if are_apart and lengths >= max(FEWEST_BARS, OWN_LENGTHS * len(bars)):
                    yield bars


def _parted(rects: Sequence[Rect], differ: Callable[[Rect, Rect], bool]) -> list[list[Rect]]:
    groups = [[rects[0]]]
    for before, rect in pairwise(rects):
        if differ(before, rect):
            groups.append([])
        groups[-1].append(rect)
    return groups


def _with_stacked(bars: Sequence[Rect], fills: Sequence[Rect]) -> Rect:
    ends = {round(bar.y0): bar for bar in bars}
    for fill in sorted(fills):
        end = ends.get(round(fill.y0))
        if end and abs(fill.x0 - end.x1) < TOUCHING and abs(fill.y1 - end.y1) < TOUCHING:
            ends[round(fill.y0)] = fill
    return bounds([*bars, *ends.values()])


def _are_highlights(bars: Sequence[Rect], runs: Sequence[TextRun]) -> bool:
    def is_highlight(bar: Rect) -> bool:
        inside = [run for run in runs if holds(bar, run.x, run.y)]
        written = bounds_of(inside) if inside else bar._replace(x1=bar.x0)
        return written.x1 - written.x0 >= HIGHLIGHT * (bar.x1 - bar.x0)

    return 2 * sum(map(is_highlight, bars)) >= len(bars)


def _thickness(bar: Rect) -> float:
    return bar.y1 - bar.y0
