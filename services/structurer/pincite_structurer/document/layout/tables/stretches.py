"""Finds stretches of rows that might be a table, by the gaps in them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from pincite_structurer.document.layout.marks import MARKER, WIDE
from pincite_structurer.document.layout.rows import TextRow, row_of
from pincite_structurer.document.layout.runs import RUN_GAP, TextRun
from pincite_structurer.document.layout.tables.alignment import TIGHT_GAP, mended
from pincite_structurer.document.layout.tables.leaders import without_leaders
from pincite_structurer.document.layout.tables.values import is_figure, is_value
from pincite_structurer.packs import Packs

WORD_GAP = 1.0  # ems between words of different cells
CHINESE_GAP = 1.3  # ems: more than the full-width space inside a two-character word
JUSTIFIED_GAP = 2.2  # ems that a narrow justified line may put before a word in lower case
TYPED_GAP = 1.7  # ems: three spaces of a typewriter, where two are common in prose
JUSTIFIED_TYPED_GAP = 3.3  # ems: a typewriter justifies with up to five spaces
EVEN = 0.04  # ems between the widest and the narrowest letter of a typewriter
LETTERS_MEASURED = 12
WIDEST_WHITE = 2.6  # ems between two lines of one table
TITLE_WHITE = 1.1  # ems above a line that spans columns, from which it is the next table's title
HEADER_LINES = 2
LONE_LINES = 4  # lines in a row that have only a first column
KNOWN_LINES = 5  # lines that tell the columns so far
PROSE_SHARE = 0.62  # of the table's width, from which one phrase that starts at its left is prose

_TYPED_RULING = re.compile(r"[-_=─━—]{3}[-_=─━—\s]{2,}")


class TableLine(NamedTuple):
    """A row as it would stand in a table."""

    row: TextRow
    phrases: Sequence[TextRow]
    # Leaders and typed rulings.
    filler: Sequence[TextRun] = ()

    @property
    def is_divided(self) -> bool:
        """Whether it has several cells. A clause's number and its text are one."""
        if len(self.phrases) == 2 and MARKER.fullmatch(self.phrases[0].text):
            return is_value(self.phrases[1].text)
        return len(self.phrases) > 1

    @property
    def is_typed_ruling(self) -> bool:
        return not self.phrases


def text_line(row: TextRow) -> TableLine:
    if _TYPED_RULING.fullmatch(row.text):
        return TableLine(row, (), row.runs)
    if not row.runs[0].edges or _is_typed_prose(row):
        return TableLine(row, [row])
    runs, filler = without_leaders(row.runs)
    runs = [part for run in runs for part in _cut_between_figures(run)]
    groups = [[run] for run in runs[:1]]
    for before, run in pairwise(runs):
        if run.x0 - before.x1 >= _cell_gap(before, run) * min(before.size, run.size):
            groups.append([])
        groups[-1].append(run)
    if len(groups) == 1 and not filler:
        return TableLine(row, [row])
    return TableLine(row, mended([row_of(group) for group in groups]), filler)


def stretches_of(
    lines: Sequence[TableLine], barriers: Sequence[float], packs: Packs
) -> Iterator[range]:
    """Runs of lines that start and end with a divided one. None passes the height of a barrier."""
    stretch = range(0)
    for index, line in enumerate(lines):
        if stretch and (
            _is_apart(lines[index - 1], line, len(stretch), barriers)
            or is_caption(line, packs)
            or _is_outside(lines, stretch, index)
        ):
            yield stretch
            stretch = range(0)
        if line.is_divided and not is_caption(line, packs):
            stretch = range(stretch.start if stretch else index, index + 1)
    if stretch:
        yield stretch


def is_caption(line: TableLine, packs: Packs) -> bool:
    """Whether a line is a table's caption or starts its notes."""
    names = ("layout.caption", "layout.table_note")
    return len(line.phrases) <= 2 and any(packs.pattern(n).match(line.row.text) for n in names)


def _is_apart(above: TableLine, below: TableLine, length: int, barriers: Sequence[float]) -> bool:
    """Whether a gap or barrier parts two lines. More is allowed under an aligned header."""
    is_in_line = len(above.phrases) == len(below.phrases) > 2 and all(
        a.x0 < b.x1 and b.x0 < a.x1 for a, b in zip(above.phrases, below.phrases, strict=True)
    )
    widest = WIDEST_WHITE * (2 if is_in_line and length <= HEADER_LINES else 1)
    is_barred = any(above.row.y < y < below.row.y for y in barriers)
    return is_barred or _white(above.row, below.row) > widest


def _is_outside(lines: Sequence[TableLine], stretch: range, index: int) -> bool:
    """Whether an undivided line is prose or a title, and no wrapped cell or name of a group."""
    line = lines[index]
    if line.is_divided or line.is_typed_ruling:
        return False
    row, known = line.row, [lines[i] for i in stretch[-KNOWN_LINES:] if lines[i].is_divided]
    left, right = min(k.row.x0 for k in known), max(k.row.x1 for k in known)
    seconds = [other.phrases[1].x0 for other in known]
    is_wide = row.x1 - row.x0 > PROSE_SHARE * (right - left)
    spanned = sum(p.x0 < row.x1 and row.x0 < p.x1 for p in known[-1].phrases)
    is_long = row.x1 - row.x0 > PROSE_SHARE * (right - left) / 2
    if spanned > 1 and is_long and _white(lines[index - 1].row, row) > TITLE_WHITE:
        return True
    if row.x0 > (left + min(seconds)) / 2:
        return False
    return (is_wide and row.x1 > max(seconds) + row.size) or index - stretch[-1] > LONE_LINES


def _white(above: TextRow, below: TextRow) -> float:
    return (below.y - above.y) / below.size - 1


def _is_typed_prose(row: TextRow) -> bool:
    """Whether a typewriter's line of words has only the gaps that justify it."""
    if len(row.runs) < 2 or not _is_typed(max(row.runs, key=lambda run: len(run.text))):
        return False
    words = row.runs[1:] if MARKER.fullmatch(row.runs[0].text) else row.runs
    widest = max((run.x0 - before.x1 for before, run in pairwise(words)), default=0.0)
    letters = sum(map(str.isalpha, row.text))
    return widest < JUSTIFIED_TYPED_GAP * row.size and letters > 0.6 * len(row.text)


def _is_typed(run: TextRun) -> bool:
    """Whether Latin letters are all of one width."""
    edges = run.edges[: 2 * LETTERS_MEASURED]
    widths = list(map(sub, edges[1::2], edges[::2]))
    is_even = len(widths) > 2 and max(widths) - min(widths) < EVEN * run.size
    return is_even and run.text.isascii() and run.confidence == 1 and not is_figure(run.text)


def _cell_gap(before: TextRun, run: TextRun) -> float:
    """The ems from which the gap between two runs is one between cells."""
    if is_figure(run.text):
        return TIGHT_GAP if is_figure(before.text) else RUN_GAP
    if wide := bool(WIDE.match(run.text)) + bool(WIDE.match(before.text[-1])):
        is_spread = len(before.text) == 1 or len(run.text) == 1
        return CHINESE_GAP if wide == 2 and is_spread else RUN_GAP
    if run.text[0].islower() and before.text[-1].isalpha() and not is_value(run.text):
        return JUSTIFIED_GAP
    return TYPED_GAP if _is_typed(run) and _is_typed(before) else WORD_GAP


def _cut_between_figures(run: TextRun) -> list[TextRun]:
    """A run of nothing but numbers, as its numbers. A narrow gap joins them again, as in 10 000."""
    is_figures = (
        run.text[-1].isdigit() and " " in run.text and all(map(is_figure, run.text.split()))
    )
    return run.words() if is_figures else [run]
