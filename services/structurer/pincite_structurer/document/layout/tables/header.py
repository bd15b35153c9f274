"""Reads an unruled table's header: stacked lines, and headings over several columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pincite_structurer.document.layout.rows import TextRow
from pincite_structurer.document.layout.rulings import Ruling, between
from pincite_structurer.document.layout.tables.alignment import (
    XRange,
    overlapped,
    place,
    under_ruling,
)

STACK_PITCH = 1.75  # ems between two lines of one heading
OFF_CENTRE = 1.5  # ems by which a heading may miss the middle of its columns


@dataclass(slots=True)
class HeaderCell:
    columns: range
    first_row: int
    phrases: list[TextRow] = field(default_factory=list)
    last_row: int = 0


def headings_of(
    lines: Sequence[Sequence[TextRow]], extents: Sequence[XRange], levels: Sequence[Ruling]
) -> list[HeaderCell]:
    """The header's cells. A heading with none under it reaches down to the header's last row."""
    headings: list[HeaderCell] = []
    lowest: dict[int, HeaderCell] = {}
    for number, phrases in enumerate(lines):
        below = lines[number + 1][0].y if number + 1 < len(lines) else None
        for phrase, columns in zip(phrases, _reaches(phrases, extents, levels, below), strict=True):
            above = [lowest[column] for column in columns if column in lowest]
            is_under_one = bool(above) and all(heading is above[0] for heading in above)
            if is_under_one and _stacks(above[0], phrase, columns, phrases, levels):
                heading = above[0]
                both = [*heading.columns, *columns]
                heading.columns = range(min(both), max(both) + 1)
            else:
                row = max((heading.first_row + 1 for heading in above), default=0)
                heading = HeaderCell(columns, row)
                headings.append(heading)
            heading.phrases.append(phrase)
            lowest.update(dict.fromkeys(heading.columns, heading))
    depth = max((heading.first_row for heading in headings), default=0)
    for heading in headings:
        is_leaf = all(lowest[column] is heading for column in heading.columns)
        heading.last_row = depth if is_leaf else heading.first_row
    return headings


def _reaches(
    phrases: Sequence[TextRow],
    extents: Sequence[XRange],
    levels: Sequence[Ruling],
    below: float | None,
) -> list[range]:
    """The columns under each phrase of a line: those it is underlined or centred over."""
    own = [place(extents, phrase) for phrase in phrases]
    reaches: list[range] = []
    for index, (phrase, columns) in enumerate(zip(phrases, own, strict=True)):
        first = reaches[-1].stop if reaches else min(columns.start, 1)
        last = own[index + 1].start if index + 1 < len(own) else len(extents)
        room = range(min(first, columns.stop - 1), max(last, columns.start + 1))
        columns = range(max(columns.start, room.start), min(columns.stop, room.stop)) or columns
        if below is not None:
            underlined = _underlined(phrase, extents, between(levels, phrase.y, below), room)
            keeps_to_one = len(overlapped(extents, phrase)) == 1
            columns = underlined or (
                columns if keeps_to_one else _centred(phrase, extents, columns, room)
            )
        reaches.append(columns)
    return reaches


def _underlined(
    phrase: TextRow, extents: Sequence[XRange], rulings: Sequence[Ruling], room: range
) -> range:
    for ruling in rulings:
        if ruling.start < (phrase.x0 + phrase.x1) / 2 < ruling.end:
            under = under_ruling(ruling, extents)
            if under and under[0] in room and under[-1] in room:
                return under
            return _centred(phrase, extents, place(extents, phrase), room)
    return range(0)


def _centred(phrase: TextRow, extents: Sequence[XRange], own: range, room: range) -> range:
    """The most columns that a phrase stands in the middle of."""
    middle = (phrase.x0 + phrase.x1) / 2
    fits = [
        range(first, last + 1)
        for first in range(room.start, own.start + 1)
        for last in range(own.stop - 1, room.stop)
        if abs((extents[first].x0 + extents[last].x1) / 2 - middle) <= OFF_CENTRE * phrase.size
    ]
    return max(fits, key=len, default=own)


def _stacks(
    heading: HeaderCell,
    phrase: TextRow,
    columns: range,
    line: Sequence[TextRow],
    levels: Sequence[Ruling],
) -> bool:
    """Whether a phrase is the next line of a heading, and not one of several under it."""
    last = heading.phrases[-1]
    if phrase.y - last.y > STACK_PITCH * phrase.size:
        return False
    if any(
        ruling.overlap(phrase.x0, phrase.x1) > 0 for ruling in between(levels, last.y, phrase.y)
    ):
        return False
    if heading.columns == columns:
        return True
    centred = abs(last.x0 + last.x1 - phrase.x0 - phrase.x1) / 2 < phrase.size / 2
    shared = any(
        other is not phrase and other.x0 < last.x1 and last.x0 < other.x1 for other in line
    )
    return centred and not shared and (len(columns) > 1 or len(line) == 1)
