"""Detects charts by their scales and bars, since their grids and labels look like tables."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.pages import LayoutPage, holds
from pincite_structurer.document.layout.rows import TextRow
from pincite_structurer.document.layout.runs import TextRun, bounds_of
from pincite_structurer.document.layout.tables.bars import plots_of
from pincite_structurer.document.layout.tables.values import is_figure

FEWEST_TICKS = 4  # or three, from zero up and far apart
FAR_PITCH = 4.0  # ems between such ticks
LABEL_REACH = 2.5  # ems from the bars to the middle of a label
LABELS = 0.75  # the share of the numbers in an area that stand at bars, if it is a chart
TICK_PITCH = 1.5  # ems between ticks, from which they are no rows of a table
UNEVEN = 0.12  # the share by which the distances between ticks may differ
ALIGNED = 1.0  # ems between the right edges of an upright scale's numbers
REACH = 40.0  # points between an upright scale and what it measures; half that under a chart
ALONGSIDE = 0.6  # the share of a table's side that lies along a scale, if it is that chart

_TICK = re.compile(r"[$€£¥]?([-−]?\d[\d, ]{0,12}(?:\.\d{1,4})?)\s?(?:[%kKmM万亿]|bn)?")


@dataclass(frozen=True)
class Charts:
    """The signs of charts on one page, looked for only if something there resembles a table."""

    page: LayoutPage

    def own(self, rect: Rect, runs: Sequence[TextRun]) -> bool:
        """Whether the text in an area is the labels of a chart."""
        if any(_has_scale(rect, scale) for scale in self._scales):
            return True
        figures = [run for run in runs if is_figure(run.text)] or runs
        labels = sum(any(_labels(run, plot) for plot in self._plots) for run in figures)
        return labels >= LABELS * len(figures)

    @cached_property
    def _scales(self) -> list[Rect]:
        return _scales_of(self.page.rows)

    @cached_property
    def _plots(self) -> list[Rect]:
        return plots_of(self.page.fills, self.page.runs)


def _labels(run: TextRun, plot: Rect) -> bool:
    reach = LABEL_REACH * run.size
    return holds(
        Rect(plot.x0 - reach, plot.y0 - reach, plot.x1 + reach, plot.y1 + reach), run.x, run.y
    )


def _scales_of(rows: Sequence[TextRow]) -> list[Rect]:
    """Where numbers stand at equal distances and rise by equal steps, upwards or to the right."""
    scales = []
    ticks = []
    for row in rows:
        numbers = [(run, value) for run in row.runs if (value := _value(run)) is not None]
        ticks += numbers
        for series in _series([(run, run.x, value) for run, value in numbers]):
            if series[0][1] == 0 and len(series) >= FEWEST_TICKS:
                scales.append(bounds_of(run for run, _ in series))
    columns: list[list[tuple[TextRun, float]]] = []
    for run, value in sorted(ticks, key=lambda tick: tick[0].x1):
        if not columns or run.x1 - columns[-1][0][0].x1 > ALIGNED * run.size:
            columns.append([])
        columns[-1].append((run, value))
    for column in columns:
        upwards = sorted(((run, -run.y, value) for run, value in column), key=lambda t: t[1])
        powers = [(run, y, math.log10(value)) for run, y, value in upwards if value > 0]
        found = [*filter(_is_scale, _series(upwards)), *filter(_is_logarithmic, _series(powers))]
        scales += [bounds_of(run for run, _ in series) for series in found]
    return scales


def _has_scale(rect: Rect, scale: Rect) -> bool:
    """Whether a scale runs along an area's left or its bottom, inside or just outside it."""
    if scale.y1 - scale.y0 > scale.x1 - scale.x0:
        shared = _shared(rect.y0, rect.y1, scale.y0, scale.y1)
        is_beside = scale.x0 - REACH <= rect.x0 <= scale.x1 + REACH
    else:
        shared = _shared(rect.x0, rect.x1, scale.x0, scale.x1)
        is_beside = abs(rect.y1 - scale.y0) <= REACH / 2
    return is_beside and shared >= ALONGSIDE


def _shared(start: float, end: float, other_start: float, other_end: float) -> float:
    """The share of the shorter of two stretches that lies in the other."""
    shorter = max(min(end - start, other_end - other_start), 1)
    return (min(end, other_end) - max(start, other_start)) / shorter


def _series(ticks: Sequence[tuple[TextRun, float, float]]) -> Iterator[list[tuple[TextRun, float]]]:
    """The longest stretches of runs whose places and values both advance evenly."""
    steps = [(b[1] - a[1], b[2] - a[2]) for a, b in pairwise(ticks)]
    start = 0
    for end in range(1, len(steps) + 1):
        if end < len(steps) and all(
            abs(step - first) <= UNEVEN * abs(first)
            for step, first in zip(steps[end], steps[start], strict=True)
        ):
            continue
        if end - start + 1 >= FEWEST_TICKS - 1 and steps[start][1] > 0:
            yield [(run, value) for run, _, value in ticks[start : end + 1]]
        start = end


def _is_scale(series: Sequence[tuple[TextRun, float]]) -> bool:
    """Whether a series is a chart's scale. Years and ranks step by one, and never reach zero."""
    (first, low), (second, next_low) = series[:2]
    if len(series) < FEWEST_TICKS:
        return low == 0 and first.y - second.y >= FAR_PITCH * first.size
    step = next_low - low
    is_round = step != 1 and abs(low / step - round(low / step)) < UNEVEN / 10
    has_zero = any(value == 0 for _, value in series)
    return has_zero or (is_round and first.y - second.y >= TICK_PITCH * first.size)


def _is_logarithmic(powers: Sequence[tuple[TextRun, float]]) -> bool:
    (first, _), (second, _) = powers[:2]
    is_spread = first.y - second.y >= TICK_PITCH * first.size
    return len(powers) >= FEWEST_TICKS and is_spread and all(p.is_integer() for _, p in powers)


def _value(run: TextRun) -> float | None:
    tick = _TICK.fullmatch(run.text)
    return float(re.sub("[, ]", "", tick[1]).replace("−", "-")) if tick else None
