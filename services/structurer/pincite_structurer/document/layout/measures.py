"""Measures a column: where its lines start and wrap, and how far apart they stand."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_high
from typing import NamedTuple

from pincite_structurer.document.layout.marks import ends_sentence
from pincite_structurer.document.layout.pages import LayoutPage
from pincite_structurer.document.layout.rows import TextRow

FLUSH = 1.2  # ems within which two edges agree, hanging punctuation included
SHORTEST_WRAP = 10.0  # ems: a newspaper's column
NEARLY_FULL = 0.75  # of the width
NEAR_THE_WIDEST = 0.85  # of the longest line, within which the margin is looked for
FEWEST_WRAPS = 2  # lines that break at one edge, to make it a margin
FAR_MORE = 1.5  # times as many lines, to prefer a narrower margin to a wider one
WIDEST_MARGIN = 0.2  # of the page's width
USUAL_LEADING = 1.5  # ems from line to line where a column has no wrapped line to tell by
LOOSEST_LEADING = 3.4  # ems: double spacing on a Chinese line grid
LOOSEST_GRID = 4.2  # ems: the same where a tall font takes two lines of the grid
OFF_CENTRE = (1.0, 2.5)  # ems between the white on each side: of a long line, of a short one


class TextMargins(NamedTuple):
    left: float
    right: float

    @property
    def width(self) -> float:
        return self.right - self.left


@dataclass(frozen=True, slots=True, eq=False)
class Measure:
    """What the lines of one column share. `leading` is the pitch of wrapped lines, in ems."""

    margins: TextMargins
    leading: float


class ColumnLine(NamedTuple):
    """A row in its column."""

    row: TextRow
    measure: Measure

    @property
    def indent(self) -> float:
        return self.row.x0 - self.measure.margins.left

    @property
    def room(self) -> float:
        return self.measure.margins.right - self.row.x1

    @property
    def reach(self) -> float:
        """How much of the column's width lies behind the line's end."""
        return 1 - self.room / max(self.measure.margins.width, 1)

    @property
    def is_centered(self) -> bool:
        size, white = self.row.size, min(self.indent, self.room)
        is_short = white > SHORTEST_WRAP / 2 * size
        if not is_short and ends_sentence(self.row.text):
            return False
        slack = OFF_CENTRE[is_short]
        return white > FLUSH * size and abs(self.indent - self.room) < slack * size


def page_margins(pages: Sequence[LayoutPage]) -> list[TextMargins]:
    """Each page's margins. One with no wrapped text, such as a cover, takes those of the others."""
    own = [wrapped_margins(page.rows) for page in pages]
    by_width = defaultdict(list)
    for page, margins in zip(pages, own, strict=True):
        if margins:
            by_width[round(page.width)].append(margins)
    usual = {
        width: TextMargins(*map(median_high, zip(*all_margins, strict=True)))
        for width, all_margins in by_width.items()
    }
    return [
        _settled(page, margins, usual.get(round(page.width)))
        for page, margins in zip(pages, own, strict=True)
    ]


def wrapped_margins(rows: Iterable[TextRow]) -> TextMargins | None:
    """The margins that lines broken in mid-sentence show, if there are enough of them."""
    level = [row for row in rows if row.runs[0].edges]
    broken = [
        row
        for row in level
        if row.x1 - row.x0 >= SHORTEST_WRAP * row.size and not ends_sentence(row.text)
    ]
    if not broken:
        return None
    left, flush = min(row.x0 for row in level), FLUSH * broken[0].size
    ends = sorted(row.x1 for row in broken)
    support, right = 0, ends[-1]
    for index in range(len(ends) - 1, -1, -1):
        if ends[index] - left < NEAR_THE_WIDEST * (ends[-1] - left):
            break
        together = index + 1 - bisect_left(ends, ends[index] - flush)
        if together > FAR_MORE * support:
            support, right = together, ends[index]
    widest = max(row.x1 for row in level)
    is_shown = support >= FEWEST_WRAPS and right - left >= NEARLY_FULL * (widest - left)
    return TextMargins(left, right) if is_shown else None


def measure_of(rows: Sequence[TextRow], margins: TextMargins) -> Measure:
    full = margins.left + NEARLY_FULL * margins.width
    pitches = [
        (below.y - row.y) / row.size
        for row, below in pairwise(rows)
        if row.x1 >= full and not ends_sentence(row.text)
    ]
    usual = [pitch for pitch in pitches if pitch <= LOOSEST_GRID]
    return Measure(margins, median_high(usual) if usual else USUAL_LEADING)


def _settled(page: LayoutPage, own: TextMargins | None, usual: TextMargins | None) -> TextMargins:
    level = [row for row in page.rows if row.runs[0].edges]
    if own and usual and abs(own.right - usual.right) <= FLUSH * level[0].size:
        return TextMargins(min(own.left, usual.left), own.right)  # every line here may be indented
    if own:
        return own
    left = min((row.x0 for row in level), default=0.0)
    if usual:
        return TextMargins(min(left, usual.left), usual.right)
    left = min(left, WIDEST_MARGIN * page.width)
    return TextMargins(left, page.width - left)
