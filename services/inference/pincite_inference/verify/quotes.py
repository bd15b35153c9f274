"""Finds a model's quote in what it was shown, and the whole sentences that the quote is part of."""

from collections.abc import Sequence

from pincite.text.folding import fold
from pincite.text.sentences import merged, overlap, sentences
from pincite.text.spans import Span

SHORTEST_QUOTE = 4  # characters; fewer could be found anywhere
SENTENCE_REACH = 600  # characters that a quote is widened by, at most, on each side
_IGNORED = frozenset(" \t\n\r_…")
_OUTER_MARKS = "\"'「」。.,，;:"


def squeezed(text: str) -> str:
    """The text without what a model may change and still quote it: spaces, case and width."""
    return "".join(character for character in _folded(text) if character not in _IGNORED)


def _folded(text: str) -> str:
    return fold(text).replace("，", ",")


def find_quote(text: str, shown: Sequence[Span], quote: str) -> list[Span]:
    """Every place where the quote stands whole."""
    wanted = squeezed(quote).strip(_OUTER_MARKS)
    places: list[Span] = []
    if len(wanted) < SHORTEST_QUOTE:
        return places
    for run in merged(text, shown):
        folded = _folded(run.of(text))
        kept = [index for index, character in enumerate(folded) if character not in _IGNORED]
        letters = "".join(folded[index] for index in kept)
        start = letters.find(wanted)
        while start >= 0:
            end = start + len(wanted)
            places.append(Span(run.start + kept[start], run.start + kept[end - 1] + 1))
            start = letters.find(wanted, end)
    return places


def whole_sentences(text: str, quote: Span) -> Span:
    """Widens a quote to whole sentences. A cut may hide a digit, or the negation in 不含税."""
    around = Span(max(quote.start - SENTENCE_REACH, 0), min(quote.end + SENTENCE_REACH, len(text)))
    touched = [s for s in sentences(text, around) if overlap(s, quote)]
    return Span(touched[0].start, touched[-1].end)
