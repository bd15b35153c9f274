"""Groups printed lines into the rows of a table, where no ruling separates them."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pincite.text.scripts import HAN_CHARACTER
from pincite_structurer.document.layout.marks import has_open_bracket
from pincite_structurer.document.layout.rows import TextRow
from pincite_structurer.document.layout.tables.values import is_measurement, is_value

INTERLEAVED = 0.8  # ems between two lines, below which one is centred on the other's wrapped text
LOOSER = 1.25  # times the tightest pitch, from which white stands between rows
NO_LOOSER = 1.1  # times the pitch of rows, which a full line's next one may have
INDENT = 0.3  # ems
NARROWEST_WRAP = 3.9  # ems: a narrower column holds single words
RECENT_LINES = 3  # of a row, in which a value is looked for
LINES_AHEAD = 5  # in which the values of a row are looked for, after its first line

# The phrases of one printed line, by their first column.
LineCells = Mapping[int, TextRow]

_DANGLING = re.compile(r"(?:[,/&，、-]|\b(?:and|or|of|the|in|for|to|with|by|a|an|on|at|from|per))$")


class _Spacing(NamedTuple):
    """The pitches of a table's lines, in ems."""

    tightest: float
    # Between lines that are surely of different rows.
    of_rows: float

    @property
    def is_padded(self) -> bool:
        return self.of_rows >= LOOSER * self.tightest


def rows_among(entries: Sequence[LineCells], widths: Sequence[float]) -> list[list[LineCells]]:
    """The lines grouped into rows. `widths` is the room that text has in each column."""
    spacing = _spacing(entries)
    rows: list[list[LineCells]] = []
    for index, entry in enumerate(entries):
        if index and _belongs(rows[-1], entries[index : index + LINES_AHEAD], widths, spacing):
            rows[-1].append(entry)
        else:
            rows.append([entry])
    return rows


def is_data(entry: LineCells) -> bool:
    """Whether a line has a name and a measurement, or several measurements."""
    values = sum(is_measurement(phrase.text) for column, phrase in entry.items() if column)
    return values >= (1 if 0 in entry else 2)


def lines_over_row(entries: Sequence[LineCells]) -> int:
    """How many lines over the last are the start of one of its cells, with white above them."""
    for start in range(len(entries) - 2, 0, -1):
        if len(entries[start]) > 1 or 0 in entries[start]:
            break
        inner = max(pitch(above, below) for above, below in pairwise(entries[start:]))
        if pitch(entries[start - 1], entries[start]) >= LOOSER * max(inner, 1.0):
            return len(entries) - 1 - start
    return 0


def middle_of(entry: LineCells) -> float:
    return max(entry.values(), key=lambda phrase: phrase.size).y


def pitch(above: LineCells, below: LineCells) -> float:
    """Ems from line to line, within a column if possible, since fonts sit at different heights."""
    size = max(phrase.size for phrase in below.values())
    steps = [phrase.y - above[column].y for column, phrase in below.items() if column in above]
    return min(steps, default=middle_of(below) - middle_of(above)) / size


def _spacing(entries: Sequence[LineCells]) -> _Spacing:
    steps = [(pitch(above, below), above, below) for above, below in pairwise(entries)]
    tightest = min((step for step, _, _ in steps if step >= INTERLEAVED), default=0.0)
    fullest = max(map(len, entries), default=0)
    after_values = [step for step, above, below in steps if _clashes([above], below)]
    before_full = [step for step, _, below in steps if len(below) == fullest > 1]
    known = sorted(after_values or before_full)
    return _Spacing(tightest, known[len(known) // 4] if known else 0.0)


def _belongs(
    row: Sequence[LineCells],
    coming: Sequence[LineCells],
    widths: Sequence[float],
    spacing: _Spacing,
) -> bool:
    """Whether the first of the coming lines is part of the row."""
    entry = coming[0]
    step = pitch(row[-1], entry)
    if _clashes(row, entry):
        return False
    if step < INTERLEAVED:
        return True
    named = next((index for index, line in enumerate(coming) if 0 in line), 0)
    if named and lines_over_row([row[-1], *coming[: named + 1]]) == named:
        return False
    above = {column: phrase for line in row for column, phrase in line.items()}
    pairs = [(above[c], phrase, widths[c]) for c, phrase in entry.items() if c in above]
    is_wrapped = 0 not in entry and all(_wraps(*pair) for pair in pairs)
    if step >= LOOSER * max(spacing.tightest, 1.0):
        return is_wrapped and len(pairs) == len(entry) and step <= NO_LOOSER * spacing.of_rows
    if spacing.is_padded:
        return True
    if 0 not in entry:
        return is_wrapped or any(_reads_on(before, after) for before, after, _ in pairs)
    if len(coming) > 1 and pitch(entry, coming[1]) < INTERLEAVED:
        return False
    if 0 in above:
        return _name_goes_on(row, coming, above, widths[0])
    return all(_reads_on(before, after) for before, after, _ in pairs)


def _name_goes_on(
    row: Sequence[LineCells], coming: Sequence[LineCells], above: LineCells, width: float
) -> bool:
    """Whether the text in the first column is the rest of the row's name."""
    entry = coming[0]
    before, name = above[0], entry[0]
    if before.text[-1] in ":：" or before.is_bold != name.is_bold or is_value(name.text):
        return False
    opening = next(line[0] for line in row if 0 in line)
    if _reads_on(before, name) and not opening.text[0].islower():
        return True
    if shared := [column for column in entry if column and column in above]:
        opens_low = any(row[0][column].text[0].islower() for column in shared if column in row[0])
        return not opens_low and all(_reads_on(above[c], entry[c]) for c in shared)
    step = (name.x0 - opening.x0) / name.size
    after = coming[1].get(0) if len(coming) > 1 else None
    if step < -INDENT or not _wraps(before, name, width):
        return False
    if len(entry) > 1:  # the values stand on the name's last line, unless a group begins here
        return after is None or step <= INDENT or after.x0 < name.x0 - INDENT * name.size
    heads_group = after is not None and after.x0 > name.x0 + INDENT * name.size
    is_short_tail = bool(HAN_CHARACTER.search(name.text)) and len(name.text) < len(before.text) / 2
    return not heads_group and (step > INDENT or is_short_tail)


def _clashes(row: Sequence[LineCells], entry: LineCells) -> bool:
    """Whether a line has a value in a column where the row already has one."""
    return any(
        column in line and is_value(phrase.text) and is_value(line[column].text)
        for column, phrase in entry.items()
        for line in row[-RECENT_LINES:]
    )


def _reads_on(before: TextRow, after: TextRow) -> bool:
    """Whether the words themselves say that they are one text."""
    if is_value(before.text):
        return False
    opens_low = (after.text[0].islower() or after.text[0] in "(（") and not is_value(after.text)
    return opens_low or has_open_bracket(before.text) or bool(_DANGLING.search(before.text))


def _wraps(before: TextRow, after: TextRow, width: float) -> bool:
    """Whether the next line's first word would not have fitted on this one."""
    if width < NARROWEST_WRAP * before.size or is_value(before.text):
        return False
    word = after.runs[0].words()[0]
    needed = 2 * after.size if HAN_CHARACTER.match(after.text) else word.x1 - word.x0 + after.size
    is_phrase = " " in before.text or HAN_CHARACTER.search(before.text) is not None
    return is_phrase and before.x1 - before.x0 + needed > width
