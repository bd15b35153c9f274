"""Groups the runs that share a baseline into rows, and joins their text."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from operator import attrgetter

from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.marks import CURRENCY_SIGNS, MARKER, WIDE
from pincite_structurer.document.layout.runs import TextRun, is_script

SAME_ROW = 0.5  # ems between two middles: half of the tightest line spacing
STACKED = 0.3  # ems between two middles, beyond which overlapping runs are on different lines
SPACE_GAP = 0.15  # ems: more than kerning, less than the narrowest space
WIDE_SPACE_GAP = 0.4  # ems: Word sets digits a quarter em away from Chinese with no space typed
TIE_BREAK = 0.001  # points: keeps rows of one height in order wherever they are sorted
TAB_GAP = 3.0  # ems: more than a justified line ever stretches a space


@dataclass(slots=True, eq=False)
class TextRow:
    """Runs on one baseline, from left to right. Like a run, it is never mutated."""

    runs: Sequence[TextRun]
    # What stands before each run in `text`: nothing, a space or a tab.
    glue: Sequence[str]
    text: str
    x0: float
    y0: float
    x1: float
    y1: float
    # The middle and the size of the longest run.
    y: float
    size: float

    @property
    def page(self) -> int:
        return self.runs[0].page

    @property
    def rect(self) -> Rect:
        return Rect(self.x0, self.y0, self.x1, self.y1)

    @property
    def bold_length(self) -> int:
        length = 0
        for glue, run in zip(self.glue, self.runs, strict=True):
            if run.bold_length:
                length += len(glue) + run.bold_length
            if run.bold_length < len(run.text):
                break
        return length

    @property
    def is_bold(self) -> bool:
        return self.bold_length >= len(self.text)

    def phrases(self, gap: float) -> list["TextRow"]:
        """The parts of the row that stand at least `gap` ems apart."""
        if len(self.runs) == 1:
            return [self]
        groups = [[self.runs[0]]]
        for before, run in pairwise(self.runs):
            if run.x0 - before.x1 >= gap * min(before.size, run.size):
                groups.append([])
            groups[-1].append(run)
        return [self] if len(groups) == 1 else [row_of(group) for group in groups]


def row_of(runs: Sequence[TextRun]) -> TextRow:
    """The row of some runs that are known to share a baseline."""
    if len(runs) == 1:
        run = runs[0]
        return TextRow(runs, ("",), run.text, run.x0, run.y0, run.x1, run.y1, run.y, run.size)
    runs = sorted(runs, key=attrgetter("x0"))
    first = longest = runs[0]
    glue, pieces = [""], [first.text]
    y0, x1, y1 = first.y0, first.x1, first.y1
    for before, run in pairwise(runs):
        glue.append(_glue(before, run, before is first))
        pieces += glue[-1], run.text
        y0, x1, y1 = min(y0, run.y0), max(x1, run.x1), max(y1, run.y1)
        if len(run.text) > len(longest.text):
            longest = run
    return TextRow(runs, glue, "".join(pieces), first.x0, y0, x1, y1, longest.y, longest.size)


def rows_of(runs: Iterable[TextRun]) -> list[TextRow]:
    """Runs grouped by baseline, from the top down. Text that is not level stands alone."""
    groups: list[list[TextRun]] = []
    alone = []
    anchor = None
    for run in sorted(runs, key=attrgetter("y")):
        if not run.edges:
            alone.append(run)
        elif anchor is not None and _shares_row(run, anchor, groups[-1]):
            groups[-1].append(run)
            if run.size > anchor.size * (1 + STACKED) or len(run.text) > len(anchor.text):
                anchor = run
        else:
            groups.append([run])
            anchor = run
    rows = [row_of(group) for group in groups]
    return sorted([*rows, *_turned_rows(alone)], key=attrgetter("y")) if alone else rows


def runs_in(rows: Iterable[TextRow]) -> list[TextRun]:
    return [run for row in rows for run in row.runs]


def _turned_rows(runs: Sequence[TextRun]) -> Iterator[TextRow]:
    """Orders vertical lines: rightwards if they run up, and leftwards if they run down."""
    groups: list[list[TextRun]] = []
    for run in sorted(runs, key=attrgetter("y0")):
        if not groups or run.y0 >= groups[-1][0].y1:
            groups.append([])
        groups[-1].append(run)
    for group in groups:
        group.sort(key=lambda run: run.x if run.angle % 360 < 180 else -run.x)
        y = min(run.y for run in group)
        yield from (
            replace(row_of([run]), y=y + rank * TIE_BREAK) for rank, run in enumerate(group)
        )


def _shares_row(run: TextRun, anchor: TextRun, group: Sequence[TextRun]) -> bool:
    if not (drop := run.y - anchor.y):
        return True
    if drop > SAME_ROW * max(run.size, anchor.size) and not is_script(anchor, run):
        return False
    if drop <= STACKED * min(run.size, anchor.size):
        return True
    return not any(
        min(run.x1, other.x1) - max(run.x0, other.x0) > min(run.size, other.size) / 2
        for other in group
    )


def _glue(before: TextRun, after: TextRun, opens_row: bool) -> str:
    gap = (after.x0 - before.x1) / min(before.size, after.size)
    if opens_row and gap >= SPACE_GAP and MARKER.fullmatch(before.text):
        return " "
    if gap < WIDE_SPACE_GAP:
        is_wide = WIDE.match(before.text[-1]) or WIDE.match(after.text)
        return "" if is_wide or gap < SPACE_GAP else " "
    if gap < TAB_GAP:
        return " "
    # "甲      方：" is one word, spread to the width of its neighbours.
    if len(before.text) == 1 and WIDE.match(before.text) and WIDE.match(after.text):
        return " " if len(after.text) == 1 or after.text[1] in "：:" else "\t"
    is_value = before.text[-1] in "：:" and not any(colon in after.text for colon in "：:")
    return " " if is_value or before.text in CURRENCY_SIGNS else "\t"
