"""Finds the packs' terms in a text, in a time that does not grow with their number."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from unicodedata import normalize

from ahocorasick_rs import AhoCorasick

from pincite.text.folding import fold
from pincite.text.spans import Found, Span
from pincite_structurer.packs import Packs
from pincite_structurer.packs.glossaries import UNIT, GlossaryTerm

LONGEST_CASED = 4
"""Characters. A spelling this short with a capital in it must have its case: AS is not "as"."""

# Typesetting leaves spaces inside Chinese words. A line break or a tab ends a term.
_SPARE_SPACES = re.compile(r"(?<=[^\x00-\x7f]) +| +(?=[^\x00-\x7f])|(?<= ) +")
_AFTER_NUMBER = re.compile(r"[\d万/·] ?\Z")


@dataclass(frozen=True, slots=True)
class TermMention(Span):
    spelling: str
    """As the first of `terms` has it."""
    terms: tuple[GlossaryTerm, ...]
    """Every entry that is spelt so."""


class Lexicon:
    def __init__(self, terms: Iterable[GlossaryTerm]) -> None:
        by_key: dict[str, list[tuple[str, GlossaryTerm]]] = {}
        for term in terms:
            for spelling in term.spellings:
                key = _SPARE_SPACES.sub("", fold(spelling))
                # One character alone would be found inside every other word.
                if len(key) > 1 or term.category == UNIT:
                    by_key.setdefault(key, []).append((spelling, term))
        self._spellings = list(by_key.values())
        self._automaton = AhoCorasick(by_key, store_patterns=False)

    def find(self, text: str, dictionaries: Collection[str]) -> Found[TermMention]:
        """Mentions from left to right, of two that overlap the longer or else the earlier."""
        return Found(self._mentions(text, dictionaries, any_case=False))

    def find_typed(self, query: str, dictionaries: Collection[str]) -> Found[TermMention]:
        """Finds mentions as `find` does, but in any case."""
        return Found(self._mentions(query, dictionaries, any_case=True))

    def _mentions(
        self, text: str, dictionaries: Collection[str], any_case: bool
    ) -> Iterator[TermMention]:
        folded = fold(text)
        squeezed = _Squeezed(folded)
        matches = self._automaton.find_matches_as_indexes(squeezed.text, overlapping=True)
        reached = 0
        for index, first, last in sorted(matches, key=lambda match: (match[1], -match[2])):
            if first < reached:
                continue
            start, end = squeezed.origin(first), squeezed.origin(last - 1) + 1
            word_end = _word_end(folded, start, end)
            if word_end is None:
                continue
            fitting = [
                (spelling, term)
                for spelling, term in self._spellings[index]
                if term.dictionary in dictionaries
                and _fits(spelling, term, text, Span(start, end), any_case)
            ]
            if fitting:
                reached = last
                terms = tuple(dict.fromkeys(term for _, term in fitting))
                yield TermMention(start, word_end, fitting[0][0], terms)


@lru_cache(maxsize=2)  # the packs in force, and those of a replay or of a job begun earlier
def lexicon_of(packs: Packs) -> Lexicon:
    return Lexicon(term for glossary in packs.glossaries for term in glossary.terms)


class _Squeezed:
    """A text less its spare spaces, with a mapping back to its offsets."""

    def __init__(self, text: str) -> None:
        self.text = _SPARE_SPACES.sub("", text)
        self._cuts, self._removed = [0], [0]
        for spaces in _SPARE_SPACES.finditer(text):
            self._cuts.append(spaces.start() - self._removed[-1])
            self._removed.append(self._removed[-1] + len(spaces[0]))

    def origin(self, offset: int) -> int:
        return offset + self._removed[bisect_right(self._cuts, offset) - 1]


def _word_end(folded: str, start: int, end: int) -> int | None:
    """Where a match ends, past a plural's s. None for a piece of a longer Latin word."""
    if _is_latin(folded[start]) and _is_latin(folded[start - 1 : start]):
        return None
    if folded[end - 1].isdecimal() and folded[end : end + 1].isdecimal():
        return None
    if not _is_latin(folded[end - 1]):
        return end
    end += end - start > LONGEST_CASED and folded[end : end + 1] == "s"
    return None if _is_latin(folded[end : end + 1]) else end


def _is_latin(char: str) -> bool:
    return "a" <= char <= "z"


def _fits(spelling: str, term: GlossaryTerm, text: str, place: Span, any_case: bool) -> bool:
    if term.category == UNIT:
        if not _AFTER_NUMBER.search(text, max(place.start - 2, 0), place.start):
            return False
    elif any_case or len(spelling) > LONGEST_CASED or spelling == spelling.lower():
        return True
    return _unspaced(place.of(text)) == _unspaced(spelling)


def _unspaced(words: str) -> str:
    return normalize("NFKC", words).replace(" ", "")
