"""Cutting a text into lines, sentences and phrases, and joining the pieces again."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Protocol

from pincite.text.spans import Span

_ABBREVIATIONS = ("co|no|mr|ms|dr|st|vs", "inc|ltd|pte|pty|mrs|art|sec|etc|max", "corp")
# A full stop ends nothing before a small letter, or after an initial, an abbreviation or the
# number that opens a list item.
FULL_STOP = re.compile(
    r"\.(?=[\"”’')\]]*\s+[^a-z\s])(?<![ \n][0-9]\.)(?<!^[0-9]\.)"
    r"(?!(?<=[^\d.,]0\.) \d)(?i:(?<!\b[a-z]\.)"
    + "".join(rf"(?<!\b(?:{words})\.)" for words in _ABBREVIATIONS)
    + r")[\"”’')\]]*"
)
SENTENCE_END = re.compile(rf"[。;；!！?？\n][”’）]*|{FULL_STOP.pattern}(?= )")
"""The mark that ends a sentence, with the quotes and brackets that close after it."""
_PHRASE_END = re.compile(r"[，；：]|[,;:] ")
_LINE_END = re.compile("\n")


class Placed(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


def overlap(first: Placed, second: Placed) -> bool:
    return first.start < second.end and second.start < first.end


def trimmed(text: str, start: int, end: int) -> Span:
    """The span without the white space at its ends."""
    words = text[start:end].lstrip()
    return Span(end - len(words), end - len(words) + len(words.rstrip()))


def _split_after(pattern: re.Pattern[str], text: str, span: Span) -> list[Span]:
    ends = (found.end() for found in pattern.finditer(text, span.start, span.end))
    parts = (trimmed(text, *cuts) for cuts in pairwise([span.start, *ends, span.end]))
    return [part for part in parts if part.start < part.end]


def sentences(text: str, span: Span) -> list[Span]:
    return _split_after(SENTENCE_END, text, span)


class SentenceIndex:
    """Finds the sentence around any offset of a text."""

    def __init__(self, text: str) -> None:
        self._ends = [-1, *(match.start() for match in SENTENCE_END.finditer(text)), len(text)]

    def around(self, first: int, last: int) -> Span:
        """From the sentence that holds one offset to that of another, without the closing mark."""
        ends, final = self._ends, len(self._ends) - 1
        before, after = bisect_left(ends, first, 1, final), bisect_left(ends, last, 1, final)
        return Span(ends[before - 1] + 1, ends[after])

    def whole(self, first: int, last: int) -> Span:
        """As `around`, with the closing mark."""
        span = self.around(first, last)
        return Span(span.start, min(span.end + 1, self._ends[-1]))


def phrases(text: str, span: Span) -> list[Span]:
    return _split_after(_PHRASE_END, text, span)


def lines(text: str, span: Span) -> list[Span]:
    return _split_after(_LINE_END, text, span)


def fitting_pieces(text: str, span: Span, fits: Callable[[Span], bool]) -> Iterator[Span]:
    """The span, halved until each part fits. A cut falls between phrases if some are near."""
    quarter = (span.end - span.start) // 4
    if not quarter or fits(span):
        yield span
        return
    middle = span.start + 2 * quarter
    cuts = [phrase.start for phrase in phrases(text, Span(middle - quarter, middle + quarter))[1:]]
    cut = min(cuts, key=lambda place: abs(place - middle), default=middle)
    yield from fitting_pieces(text, Span(span.start, cut), fits)
    yield from fitting_pieces(text, Span(cut, span.end), fits)


def merged(text: str, spans: Iterable[Span]) -> list[Span]:
    """The spans in order, joined where they overlap or only white space divides them."""
    runs: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if runs and not text[runs[-1].end : span.start].strip():
            runs[-1] = Span(runs[-1].start, max(runs[-1].end, span.end))
        else:
            runs.append(span)
    return runs
