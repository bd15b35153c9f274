"""Separates blocks that stand side by side, as two parties' details and signatures do."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.text.scripts import HAN, HAN_CHARACTER
from pincite_structurer.document.layout.marks import LABEL, ends_sentence
from pincite_structurer.document.layout.measures import TextMargins
from pincite_structurer.document.layout.rows import TextRow, row_of, runs_in
from pincite_structurer.packs import Packs

DIVIDE_GAP = 1.5  # ems between two blocks, at the least
DIVIDE_ZONE = (0.25, 0.8)  # of the width, in which a second block may start
DRIFT = 4.0  # ems by which a block's lines, placed with spaces, may start before its first
ROOM_TO_SIGN = 7.0  # ems of white inside a block
CLOSE_PITCH = 1.3  # times the block's own pitch, within which a one-sided line still belongs
NARROWEST_WRAP = 15.0  # ems that a block's longest line must have to show where the block wraps

# A line that only names a party or a signer, such as "乙方（盖章）".
_NAME = re.compile(rf"(?:[{HAN}]\s?){{2,6}}(?:[（(][^（()）]{{1,10}}[）)]\s?){{0,2}}_*")


class RowStack(NamedTuple):
    """Rows that are read from the top down, and the room that they have."""

    rows: Sequence[TextRow]
    margins: TextMargins


def bands_of(whole: RowStack, packs: Packs) -> Iterator[list[RowStack]]:
    """The rows from the top down, in bands of one stack or of several side by side."""
    rows, done, index = whole.rows, 0, 0
    while index < len(rows):
        divide = _divide(rows[index], whole.margins, packs)
        if divide is None:
            index += 1
            continue
        first = _reach(rows, index, range(index - 1, done - 1, -1), divide)
        last = _reach(rows, index, range(index + 1, len(rows)), divide)
        last = _with_trailing(rows, first, last, divide)
        if done < first:
            yield [whole._replace(rows=rows[done:first])]
        sides = [_sides(row, divide) for row in rows[first : last + 1]]
        left = _stack([side for side, _ in sides], whole.margins._replace(right=divide))
        right = _stack([side for _, side in sides], whole.margins._replace(left=divide))
        yield [left, *(stack for band in bands_of(right, packs) for stack in band)]
        done = index = last + 1
    if done < len(rows):
        yield [whole._replace(rows=rows[done:])]


def _stack(lines: Sequence[Sequence[TextRow]], room: TextMargins) -> RowStack:
    """Builds one block. In a borderless table, its right margin is where its longest line ends."""
    rows = [row_of(runs_in(phrases)) for phrases in lines if phrases]
    longest = max(rows, key=lambda row: row.x1)
    wraps = (
        HAN_CHARACTER.search(longest.text)
        and longest.x1 - room.left >= NARROWEST_WRAP * longest.size
    )
    return RowStack(rows, room._replace(right=longest.x1) if wraps else room)


def _divide(row: TextRow, margins: TextMargins, packs: Packs) -> float | None:
    """Where a second party's block starts on this row, if one does."""
    first, *others = row.phrases(DIVIDE_GAP)
    own = _opening(first, packs) if others else ""
    cues = packs.pattern("layout.party_cues")
    for phrase in others if own else ():
        place = (phrase.x0 - margins.left) / max(margins.width, 1)
        other = _opening(phrase, packs)
        are_parties = other == own or (cues.search(own) and cues.search(other))
        if are_parties and DIVIDE_ZONE[0] <= place <= DIVIDE_ZONE[1]:
            return phrase.x0
    return None


def _opening(phrase: TextRow, packs: Packs) -> str:
    """The label or the party's name that a phrase starts with, or nothing."""
    text = phrase.text
    if label := LABEL.match(text):
        return "".join(label[0].split())
    return text if _NAME.fullmatch(text) and packs.pattern("layout.party_cues").search(text) else ""


def _sides(row: TextRow, divide: float) -> tuple[list[TextRow], list[TextRow]]:
    """The phrases on each side of the divide."""
    phrases = row.phrases(DIVIDE_GAP)
    on_left = sum(p.x0 < divide - DRIFT * row.size or p.x1 < divide for p in phrases)
    on_left = max(on_left, len(phrases) > 1 and phrases[0].x0 < divide)
    return phrases[:on_left], phrases[on_left:]


def _reach(rows: Sequence[TextRow], start: int, onward: range, divide: float) -> int:
    """The farthest row with text on the right that the divide runs to."""
    farthest = previous = start
    for index in onward:
        row = rows[index]
        left, right = _sides(row, divide)
        is_crossed = any(phrase.x1 > divide + row.size for phrase in left)
        is_prose = "。" in row.text or (ends_sentence(row.text) and onward.step < 0 and not right)
        if is_crossed or is_prose or abs(row.y - rows[previous].y) > ROOM_TO_SIGN * row.size:
            break
        farthest, previous = index if right else farthest, index
    return farthest


def _with_trailing(rows: Sequence[TextRow], first: int, last: int, divide: float) -> int:
    """The last row of a left block that is longer than the right one."""
    if first == last:
        return last
    pitch = (rows[last].y - rows[first].y) / (last - first)
    for row in rows[last + 1 : 2 * last - first + 2]:
        is_close = row.y - rows[last].y <= CLOSE_PITCH * pitch
        is_wrap = row.y - rows[last].y < pitch and row.x1 - row.x0 < DRIFT * row.size
        if not (is_close and row.x1 < divide and (is_wrap or LABEL.match(row.text))):
            break
        last += 1
    return last
