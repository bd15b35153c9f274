"""Cuts text into the sentences that provisions are judged by."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

SHORTEST = 50
"""Characters. A shorter English piece is a number or a heading, and joins what follows."""
LONGEST = 1000
"""Characters. A longer piece is a list or a table, and is cut at its items."""

_FULL_STOP = re.compile(
    r"""\.(?<!\b[A-Za-z]\.)(?<!\b(?:No|Co|Mr|Ms|Dr|St)\.)(?<!\b(?:Inc|INC|Ltd|LTD|Sec|Art)\.)
    (?<!\bCorp\.)["”’)\]]*(\s+)(?![a-z\s])""",
    re.VERBOSE,
)
_ITEM_END = re.compile(r"[;:\n](\s*)")


def english_sentences(text: str) -> list[Span]:
    spans: list[Span] = []
    start = 0
    for stop in _FULL_STOP.finditer(text):
        if stop.start() - start >= SHORTEST:
            spans += _pieces(text, start, stop.start(1))
            start = stop.end()
    end = len(text.rstrip())
    return [*spans, *_pieces(text, start, end)] if start < end else spans


def _pieces(text: str, start: int, end: int) -> Iterator[Span]:
    while end - start > LONGEST:
        cut = _ITEM_END.search(text, start + LONGEST // 3, start + LONGEST)
        yield start, cut.start(1) if cut else start + LONGEST
        start = cut.end() if cut else start + LONGEST
    yield start, end
