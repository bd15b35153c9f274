"""Which term of a quote a term of the claim restates."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from pincite_inference.verify.terms import TermKind, TextTerm

LONGEST_RUN = 12  # terms on one side; beyond this a match is no more certain
_ANY_OF_FAMILY = (TermKind.VALUE, TermKind.PARTY, TermKind.QUALIFIER)


class TermList:
    """The terms of one text. Negations are kept apart, so that they do not hide a match."""

    def __init__(self, text: str, terms: Sequence[TextTerm]) -> None:
        self.text = text
        self.terms: list[TextTerm] = []
        self.negations: list[tuple[int, TextTerm]] = []
        """Each with the index of the term after it."""
        for term in terms:
            if term.kind is TermKind.NEGATION:
                self.negations.append((len(self.terms), term))
            else:
                self.terms.append(term)

    @cached_property
    def shapes(self) -> list[str]:
        """The terms, with those that a false claim would swap replaced by placeholders."""
        return [term.family if term.kind in _ANY_OF_FAMILY else term.key for term in self.terms]

    @cached_property
    def senses(self) -> dict[int, set[str]]:
        """What each phrase is about."""
        senses = defaultdict(set)
        for term in self.terms:
            if term.sense and term.kind is TermKind.WORD:
                senses[term.phrase].add(term.sense)
        return senses

    @cached_property
    def gist(self) -> set[str]:
        """All that the text is about: its words, values, parties and qualifiers, and any denial."""
        things = {term.key for term in self.terms if term.kind in _ANY_OF_FAMILY}
        return things.union(*self.senses.values(), (term.key for _, term in self.negations))

    def meaning(self, sense: str) -> list[int]:
        return [index for index, term in enumerate(self.terms) if term.sense == sense]

    def key_at(self, index: int) -> str | None:
        return self.terms[index].key if 0 <= index < len(self.terms) else None

    def words(self, index: int) -> str:
        return self.terms[index].span.of(self.text)


class TermAlignment:
    def __init__(self, claim: TermList, quote: TermList) -> None:
        self.claim = claim
        self.quote = quote

    def run(self, said: int, quoted: int) -> int:
        """How many terms around the two places are the same."""
        ours, theirs = self.claim.shapes, self.quote.shapes
        total = 0
        for step in (-1, 1):
            for distance in range(1, LONGEST_RUN + 1):
                i, j = said + step * distance, quoted + step * distance
                if not (0 <= i < len(ours) and 0 <= j < len(theirs) and ours[i] == theirs[j]):
                    break
                total += 1
        return total

    def shared(self, said: int, quoted: int) -> set[str]:
        """The words that the phrases of the two places share, in any order."""
        ours = self.claim.senses[self.claim.terms[said].phrase]
        return ours & self.quote.senses[self.quote.terms[quoted].phrase]

    def affinity(self, said: int, quoted: int) -> int:
        return self.run(said, quoted) + len(self.shared(said, quoted))

    def sources(self, said: int) -> list[int]:
        """Where the quote has the same word in the likeliest surroundings."""
        places = self.quote.meaning(self.claim.terms[said].sense)
        affinities = [self.affinity(said, place) for place in places]
        best = max(affinities, default=0)
        return [place for place, each in zip(places, affinities, strict=True) if each == best]
