"""Decides whether the lines between two level rulings are one row of wrapped cells, or several."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pincite_structurer.document.layout.marks import LABEL
from pincite_structurer.document.layout.tables.row_grouping import (
    LOOSER,
    LineCells,
    is_data,
    pitch,
    rows_among,
)
from pincite_structurer.document.layout.tables.values import is_figure, is_value

LISTED_LINES = 5  # more than a header has
ANSWER_LENGTH = 12  # characters
HEADED_FIGURES = 3  # figures under words, from which the words are a header with no ruling under it
BLANK_LINE = 1.45  # times the pitch of wrapped lines
SPACED_ROWS = 3  # rows with less white between them than that, from which it is no chance


def rows_between_rulings(
    entries: Sequence[LineCells], widths: Sequence[float]
) -> list[list[LineCells]]:
    """The lines grouped into rows. `widths` is the room that text has in each column."""
    if len(entries) > 1 and _heads(entries[0], entries[1]):
        return [[entries[0]], *rows_between_rulings(entries[1:], widths)]
    if _is_list(entries):
        return rows_among(entries, widths)
    spaced = _parted_by_white(entries, LOOSER)
    return spaced if len(spaced) >= SPACED_ROWS else _parted_by_white(entries, BLANK_LINE)


def _heads(first: LineCells, second: LineCells) -> bool:
    under = [phrase.text for column, phrase in second.items() if column in first]
    figures = sum(is_figure(text) and text[0] not in "(（" for text in under)
    has_values = any(is_value(phrase.text) for phrase in first.values())
    return figures >= HEADED_FIGURES and is_data(second) and not has_values


def _is_list(entries: Sequence[LineCells]) -> bool:
    """Whether line after line has values of its own."""
    data = [entry for entry in entries if is_data(entry)]
    if len(data) != 2:
        answered = sum(map(_is_answered, entries))
        return len(data) > 2 or answered >= max(LISTED_LINES, len(entries) / 2)
    # "12.5" over "(3.1)" is one cell, unless each line has a name.
    shared = sorted(data[0].keys() & data[1].keys())
    if len(shared) < 2:
        return False
    first, second = (entry[shared[0]].text for entry in data)
    is_named = shared[0] == 0 or not (is_value(first) or is_value(second))
    return is_named and (first[0].islower() or not second[0].islower())


def _is_answered(entry: LineCells) -> bool:
    """Whether a line is a name and several short answers, such as "Yes"."""
    answers = [phrase.text for column, phrase in entry.items() if column]
    is_named = 0 in entry and not entry[0].text[0].islower() and not LABEL.match(entry[0].text)
    return is_named and len(answers) > 1 and all(len(text) <= ANSWER_LENGTH for text in answers)


def _parted_by_white(entries: Sequence[LineCells], looseness: float) -> list[list[LineCells]]:
    """Splits lines into rows where a gap crosses every cell and a new name begins."""
    steps = [pitch(above, below) for above, below in pairwise(entries)]
    blank = looseness * min((step for step in steps if step >= 1), default=math.inf)
    rows = [[entries[0]]]
    has_name = 0 in entries[0]
    for step, entry in zip(steps, entries[1:], strict=True):
        is_named = 0 in entry and len(entry[0].text) > 1
        begins = not any(phrase.text[0].islower() for phrase in entry.values())
        if step >= blank and len(entry) > 1 and has_name and is_named and begins:
            rows.append([])
        rows[-1].append(entry)
        has_name |= 0 in entry
    return rows
