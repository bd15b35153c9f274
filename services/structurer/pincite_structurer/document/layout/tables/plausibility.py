"""Decides whether text in columns is a table, and not a list, form, contents page or chart."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from pincite_structurer.document.body import Rect
from pincite_structurer.document.layout.marks import BULLET, LABEL, MARKER
from pincite_structurer.document.layout.pages import holds
from pincite_structurer.document.layout.rows import TextRow
from pincite_structurer.document.layout.tables.alignment import XRange, overlapped
from pincite_structurer.document.layout.tables.grid import entry_of
from pincite_structurer.document.layout.tables.values import is_figure, is_value

FEWEST_ROWS = 3
IN_LINE = 0.75  # the share of phrases that keep to one column
WORDS_IN_LINE = 0.9  # the same where there are no figures to go by
FILLED = 0.4  # the share of cells with text
FULL = 0.9
MOSTLY = 0.6
FORM_LINES = 0.4  # the share of lines with labels and blanks, from which it is a form
EDGE = 0.4  # ems within which the cells of a column share an edge or a middle
OCR_EDGE = 0.9  # the same for boxes that OCR found
CONTENTS_COLUMNS = 4  # a number, perhaps in two parts, a title and a page
LONGEST_PAGE_NUMBER = 3  # digits
WOBBLE = 0.15  # ems between the highest and the lowest number of a row, in a text layer
UNIT_LENGTH = 5  # characters in what follows a blank, such as "元整）。"

_AFTER_BLANK = re.compile(r"[，。；）\]%].")
_BLANK_DATE = re.compile(r"(?:^| )年 (?:\S{1,2} )?月(?: |$)|(?:^| )月 (?:\S{1,2} )?日")


def is_table(
    lines: Sequence[Sequence[TextRow]],
    extents: Sequence[XRange],
    figures: Sequence[Rect],
    *,
    is_framed: bool,
) -> bool:
    """Whether lines of several phrases are a table. It `is_framed` by rulings or a caption."""
    phrases = [phrase for line in lines for phrase in line]
    entries = [entry_of(line, extents) for line in lines]
    columns = [[entry[c] for entry in entries if c in entry] for c in range(len(extents))]
    filled = sum(map(len, entries)) / (len(entries) * len(extents))
    in_line = _share(len(overlapped(extents, phrase)) <= 1 for phrase in phrases)
    on_figure = _share(any(holds(f, p.runs[0].x, p.y) for f in figures) for p in phrases)
    if (
        len(lines) < FEWEST_ROWS - (is_framed and len(extents) > 2)
        or in_line < IN_LINE
        or filled < (FULL if on_figure > 1 - MOSTLY or _surround(lines, figures) else FILLED)
        or _are_plotted(lines)
        or sum(map(_is_aligned, columns)) < max(MOSTLY * len(columns), 2)
        or _share(map(_is_form_line, lines)) >= FORM_LINES
        or _is_contents(columns)
    ):
        return False
    if any(map(_holds_figures, columns[1:])):
        return len(columns) > 2 or not _mostly(
            columns[0], lambda text: bool(BULLET.fullmatch(text))
        )
    # Justified prose has gaps too, but the words after them go on in lower case.
    opening = sum(_share(p.text[0].islower() for p in line) <= 1 - MOSTLY for line in lines)
    if _is_form_line(lines[0]) or (opening < FEWEST_ROWS and not is_framed):
        return False
    worded = [c for c in columns if len(c) > 1 and not _mostly(c, _is_marker)]
    return in_line >= (IN_LINE if is_framed else WORDS_IN_LINE) and len(worded) > 2 - is_framed


def _surround(lines: Sequence[Sequence[TextRow]], figures: Sequence[Rect]) -> bool:
    """Whether a drawing stands between the phrases of several lines, as a pie among its labels."""
    left, right = min(line[0].x1 for line in lines), max(line[-1].x0 for line in lines)
    return any(
        left < (x0 + x1) / 2 < right
        and sum(y0 < line[0].y < y1 for line in lines) >= max(FEWEST_ROWS - 1, len(lines) / 2)
        for x0, y0, x1, y1 in figures
    )


def _are_plotted(lines: Sequence[Sequence[TextRow]]) -> bool:
    """Whether the lines are numbers that share no baseline, as the labels along a curve are."""

    def wobbles(line: Sequence[TextRow]) -> bool:
        heights = [phrase.y for phrase in line]
        is_exact = all(is_figure(p.text) and p.runs[0].confidence == 1 for p in line)
        return is_exact and max(heights) - min(heights) > WOBBLE * line[0].size

    return _share(map(wobbles, lines)) >= 1 - MOSTLY


def _holds_figures(column: Sequence[TextRow]) -> bool:
    return len(column) > 1 and _mostly(column, is_value) and any(is_figure(p.text) for p in column)


def _is_aligned(column: Sequence[TextRow]) -> bool:
    """Whether most cells of a column share their left edge, their right edge or their middle."""
    if len(column) < 2:
        return False
    slack = column[0].size * (OCR_EDGE if column[0].runs[0].confidence < 1 else EDGE)
    sides = zip(*((p.x0, p.x1, (p.x0 + p.x1) / 2) for p in column), strict=True)
    together = max(
        bisect_right(edges, edge + slack) - index
        for edges in map(sorted, sides)
        for index, edge in enumerate(edges)
    )
    return together >= max(len(column) / 2, 2) or _mostly(column, is_value)


def _is_form_line(line: Sequence[TextRow]) -> bool:
    """Whether its gaps are blanks in a sentence, or stand between labelled values."""
    last = line[-1].text
    ends_with_unit = last[-1] in "。；，" and len(last) <= UNIT_LENGTH
    resumes = any(_AFTER_BLANK.match(phrase.text) for phrase in line[1:])
    if ends_with_unit or resumes or _BLANK_DATE.search(" ".join(phrase.text for phrase in line)):
        return True
    labels = sum(bool(LABEL.match(phrase.text)) or phrase.text[-1] in ":：" for phrase in line)
    return labels > 0 and sum(is_figure(phrase.text) for phrase in line) < 2


def _is_contents(columns: Sequence[Sequence[TextRow]]) -> bool:
    """Whether it lists titles with rising page numbers."""
    texts = [phrase.text for phrase in columns[-1]]
    pages = [int(text) for text in texts if text.isdecimal() and len(text) <= LONGEST_PAGE_NUMBER]
    if len(columns) > CONTENTS_COLUMNS or len(pages) < max(MOSTLY * len(texts), FEWEST_ROWS):
        return False
    has_titles = len(columns[-2]) > 0 and not _mostly(columns[-2], is_value)
    is_numbered = (
        len(columns) == 2 or _mostly(columns[0], _is_marker) or _mostly(columns[0], is_figure)
    )
    moves_on = pages[0] < pages[-1] or all(MARKER.match(phrase.text) for phrase in columns[0])
    is_rising = _share(a <= b for a, b in pairwise(pages)) >= FULL and moves_on
    return is_rising and has_titles and is_numbered


def _is_marker(text: str) -> bool:
    return MARKER.fullmatch(text) is not None


def _mostly(column: Sequence[TextRow], test: Callable[[str], bool]) -> bool:
    return _share(test(phrase.text) for phrase in column) >= MOSTLY


def _share(answers: Iterable[bool]) -> float:
    counted = list(answers)
    return sum(counted) / len(counted) if counted else 0.0
