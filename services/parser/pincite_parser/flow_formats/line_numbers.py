"""Tells the numbers that count a page's lines, as on pleading paper, from the text beside them."""

import re
from collections.abc import Sequence
from itertools import pairwise

_NUMBERED = re.compile(r"\s*(\d{1,4})(?:\s+|$)")
_MIN_LINES = 8
# Of the lines that have anything on them. A title or a page's foot may have no number.
_MIN_NUMBERED_SHARE = 0.8


def is_line_count(numbers: Sequence[str]) -> bool:
    """Whether the texts are bare numbers that count up by one, starting again at 1 at will."""
    if len(numbers) < _MIN_LINES or not all(map(_NUMBERED.fullmatch, numbers)):
        return False
    steps = list(pairwise(map(int, numbers)))
    restarts = sum(1 for _, following in steps if following == 1)
    counts = all(following in (number + 1, 1) for number, following in steps)
    return counts and restarts * _MIN_LINES <= len(numbers)


def split_line_numbers(lines: Sequence[str]) -> tuple[list[str], list[str]] | None:
    """The numbers, and the lines without them. None unless nearly all lines are counted."""
    found = list(map(_NUMBERED.match, lines))
    numbers = [each[1] for each in found if each]
    if len(numbers) < _MIN_NUMBERED_SHARE * sum(map(bool, lines)) or not is_line_count(numbers):
        return None
    return numbers, [
        line[each.end() :] if each else line for line, each in zip(lines, found, strict=True)
    ]
