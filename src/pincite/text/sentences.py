"""Cutting a text into lines, sentences and phrases, and joining the pieces again."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import Protocol

from pincite.text.spans import Span

# A full stop ends a sentence only before a capital or a bracket, and not after an abbreviation.
_SENTENCE_END = re.compile(
    r"[。！？；\n][”’）]*"
    r"|[.!?](?<!\b(?:No|Co|Mr|Ms|Dr|St)\.)(?<!\b(?:Inc|Ltd)\.)(?<!\bCorp\.)(?<!\b[A-Z]\.)"
    r"[\"”’)]*(?= +[A-Z(“\"])"
)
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
    return _split_after(_SENTENCE_END, text, span)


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
