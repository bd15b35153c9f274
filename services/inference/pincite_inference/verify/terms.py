"""Reads a claim or a quote as a row of terms, so that two wordings can be compared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, lru_cache

from pincite.text.lexicon import Lexicon
from pincite.text.spans import Span
from pincite.values import Values
from pincite_inference.verify.figures import read_figures
from pincite_inference.verify.lexicon import QUALIFIERS, named, word_pattern
from pincite_inference.verify.parties import PartyNames


class TermKind(Enum):
    WORD = auto()
    VALUE = auto()
    QUALIFIER = auto()
    PARTY = auto()
    NEGATION = auto()
    GRAMMAR = auto()


@dataclass(frozen=True, slots=True)
class TextTerm:
    kind: TermKind
    key: str
    """The same for every way to write one thing."""
    family: str
    """What it is one of: a kind of value, of qualifier, of negation or of grammar."""
    span: Span
    phrase: int = 0
    """How many pauses come before it."""
    sense: str = ""
    """What it is about, if anything. Chinese has no spaces, so there it is a pair of characters."""


NOT = "not"
"""The key of every negation."""

_ENDING = re.compile(r"(?<=[a-z]{3})(?:ations?|ments?|ing|ie[sd]|e[sd]|[sey])\Z")


def read_terms(text: str, parties: PartyNames) -> list[TextTerm]:
    values = Values(text)
    folded = values.folded
    # Where two readings overlap, the one listed first stands.
    readings = [
        *(TextTerm(TermKind.PARTY, key, "party", span) for span, key in parties.mentions(folded)),
        *_qualifiers(folded),
        *(
            TextTerm(TermKind.VALUE, key, family, span)
            for span, family, key in read_figures(values)
        ),
    ]
    rest, terms = list(folded), []
    for term in readings:
        start, end = term.span.start, term.span.end
        if "\0" not in rest[start:end]:
            rest[start:end] = "\0" * (end - start)
            terms.append(replace(term, sense=term.key if term.kind is TermKind.VALUE else ""))
    terms += _words("".join(rest), parties.lexicon)
    return list(_in_phrases(sorted(terms, key=lambda term: term.span.start)))


def stem(word: str) -> str:
    return _ENDING.sub("", word)


@cache
def _qualifier_pattern() -> re.Pattern[str]:
    return named(QUALIFIERS)


# One for the default lexicon, and a few for the packs that jobs under way began with.
_word_pattern = lru_cache(maxsize=4)(word_pattern)


def _qualifiers(folded: str) -> Iterator[TextTerm]:
    for found in _qualifier_pattern().finditer(folded):
        key = str(found.lastgroup)
        yield TextTerm(TermKind.QUALIFIER, key, key.partition("__")[0], Span(*found.span()))


def _words(folded: str, lexicon: Lexicon) -> Iterator[TextTerm]:
    for found in _word_pattern(lexicon).finditer(folded):
        group, _, synonym = str(found.lastgroup).partition("__")
        span = Span(*found.span())
        if group in ("implied", "judgement", "prefix", "negation"):
            yield TextTerm(TermKind.NEGATION, NOT, group, span)
        if synonym or group in ("word", "plain"):
            key = synonym or stem(found[0])
            yield TextTerm(TermKind.WORD, key, "word", span, sense=key)
        elif group in ("modal", "toward", "approved", "by", "filler", "pause"):
            yield TextTerm(TermKind.GRAMMAR, found[0] if group == "filler" else group, group, span)


def _in_phrases(terms: list[TextTerm]) -> Iterator[TextTerm]:
    def is_character(index: int) -> bool:
        key = terms[index].key if 0 <= index < len(terms) else ""
        return len(key) == 1 and not key.isascii() and terms[index].kind is TermKind.WORD

    phrase = 0
    for index, term in enumerate(terms):
        phrase += term.family == "pause"
        sense = term.sense
        if is_character(index) and is_character(index + 1):
            sense += terms[index + 1].key
        elif is_character(index) and is_character(index - 1):
            sense = ""  # it is in the pair before
        yield replace(term, phrase=phrase, sense=sense)
