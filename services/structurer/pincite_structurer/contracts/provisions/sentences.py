"""Joins short sentences and cuts long ones, to make the units that the classifier judges."""

import re
from collections.abc import Iterator
from itertools import count

from pincite.text.sentences import FULL_STOP

Span = tuple[int, int]

SHORTEST = 50
"""Characters. A shorter English piece is a number or a heading, and joins what follows."""
LONGEST = 1000
"""Characters. A longer piece is a list or a table, and is cut at its items."""

_ITEM_END = re.compile(r"[;:\n](\s*)")


def english_sentences(text: str) -> list[Span]:
    spans: list[Span] = []
    start = 0
    for stop in FULL_STOP.finditer(text):
        if stop.start() - start >= SHORTEST:
            spans += _pieces(text, start, stop.end())
            start = next(at for at in count(stop.end()) if not text[at].isspace())
    end = len(text.rstrip())
    return [*spans, *_pieces(text, start, end)] if start < end else spans


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > LONGEST:
        cut = _ITEM_END.search(text, start + LONGEST // 3, start + LONGEST)
        yield start, cut.start(1) if cut else start + LONGEST
        start = cut.end() if cut else start + LONGEST
    yield start, end
