"""Finds a playbook's lines of words in a contract."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pincite.statements import Fragment, Sentence
from pincite.statements.model import opposite
from pincite.text.lexicon import Lexicon
from pincite.text.spans import Found, Span
from pincite_structurer.contracts.checks.blanks import unfilled
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.clauses.outline import ClauseRole
from pincite_structurer.packs.playbooks import (
    CONCEPT,
    GAP,
    VALUE_WORDS,
    line_concept,
    literals,
    sequences,
    singles,
)

_CLAUSE_REACH = 1500  # characters on either side, for a document that is one long clause
_NOWHERE = Found[Span]()
_LONGEST_GAP = 16  # characters, which take a label and an adverb or a short object
_PHRASE_END = re.compile(r"[，,。;\n\t]|\. ")


class _Sequence:
    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces = pieces
        self.literals = {line_concept(each) for each in pieces if each != GAP and literals(each)}


@lru_cache(maxsize=4096)
def _parts(line: str) -> tuple[list[str], list[str], list[_Sequence]]:
    """A line's concepts, its words that stand for values, and its sequences."""
    given = singles(line)
    values = [each for each in given if each in VALUE_WORDS]
    return list(filter(CONCEPT.fullmatch, given)), values, list(map(_Sequence, sequences(line)))


def _sequence_count(line: str) -> int:
    return len(_parts(line)[2])


class Words:
    def __init__(self, contract: CheckContext, lexicon: Lexicon) -> None:
        self._contract = contract
        self.text = text = contract.statements
        self._literals = lexicon.tag(text.folded)
        self._said = set(self._literals.concepts)
        self._lead_ins: dict[int, list[Fragment]] = {}
        self._places: dict[tuple[str, str], Found[Span]] = {}

    def places(self, line: str, us: str) -> Found[Span]:
        """Where any of a line's alternatives stands."""
        if (found := self._places.get((line, us))) is None:
            is_sided = "{us}" in line or "{them}" in line
            found = self._find(line, us) if is_sided or not us else self.places(line, "")
            self._places[line, us] = found
        return found

    def _find(self, line: str, us: str) -> Found[Span]:
        concepts, values, rows = _parts(line)
        own = line_concept(line)
        spans: list[Span] = [*self._literals.of(own)] if own in self._said else []
        for concept in concepts:
            spans += self.text.tags.of(concept)
        for name in values:
            spans += self._values(name, us) if line == name else self.places(name, us)
        for row in rows:
            if row.literals <= self._said:
                spans += self._in_a_row(row.pieces, us)
        return Found(spans) if spans else _NOWHERE

    def has(self, scopes: Iterable[Span], line: str, us: str) -> bool:
        places = self.places(line, us)
        return places is not _NOWHERE and any(places.first(s.start, s.end) for s in scopes)

    def has_all(self, scopes: Sequence[Span], lines: Iterable[str], us: str) -> bool:
        return all(self.has(scopes, line, us) for line in lines)

    def has_any(self, scopes: Sequence[Span], lines: Iterable[str], us: str) -> bool:
        return any(self.has(scopes, line, us) for line in lines)

    def sentences(self, lines: Sequence[str], us: str) -> Iterator[tuple[Sentence, Span]]:
        """Each place of the first line with its sentence, if the text has the others at all."""
        # A line without sequences costs least to look for, and most searches end at one.
        if all(self.places(line, us) for line in sorted(lines, key=_sequence_count)):
            for place in self.places(lines[0], us):
                sentence = self.text.sentences.at(place.start)
                if sentence and self.text.outline.role_at(place.start) is not ClauseRole.CONTENTS:
                    yield sentence, place

    def scopes(self, sentence: Sentence, place: Span, within: str) -> list[Span]:
        """The words around a place. A list's item is read with its lead-in."""
        if within == "phrase":
            return [sentence.phrase_at(place)]
        if sentence.index not in self._lead_ins:
            self._lead_ins[sentence.index] = list(filter(None, [sentence.lead_in]))
        lead_in = self._lead_ins[sentence.index]
        if within == "clause":
            return [self.clause(sentence), *lead_in, *self.text.headings(sentence)]
        return [self.paragraph(sentence) if within == "paragraph" else sentence, *lead_in]

    def paragraph(self, span: Span) -> Span:
        folded = self.text.folded
        earliest, latest = max(span.start - _CLAUSE_REACH, 0), span.end + _CLAUSE_REACH
        start = folded.rfind("\n", earliest, span.start) + 1 or earliest
        end = folded.find("\n", span.end - 1, latest)
        return Span(start, latest if end < 0 else end)

    def clause(self, span: Span) -> Span:
        """The article around a span, as far as it is near."""
        path = self.text.outline.path_at(span.start)
        clause = next((each for each in path if each.role is ClauseRole.CLAUSE), None)
        if clause is None:
            return self.paragraph(span)
        start, end = span.start - _CLAUSE_REACH, span.end + _CLAUSE_REACH
        return Span(max(clause.start, start), min(clause.end, end))

    def is_heading(self, sentence: Sentence) -> bool:
        path = self.text.outline.path_at(sentence.start)
        return bool(path and path[-1].title) and sentence.end <= path[-1].text_start

    def _in_a_row(self, pieces: Sequence[str], us: str) -> Found[Span]:
        """Where pieces follow one another, with a space or a `GAP` between them at most."""
        spans = self.places(pieces[0], us)
        for before, piece in pairwise(pieces):
            if piece != GAP and spans:
                pairs = _neighbours(spans, self.places(piece, us))
                joined = (pair for pair in pairs if self._are_joined(*pair, before == GAP))
                spans = Found(Span(left.start, right.end) for left, right in joined)
        return spans

    def _are_joined(self, left: Span, right: Span, has_gap: bool) -> bool:
        between = self.text.folded[left.end : right.start]
        return not (_PHRASE_END.search(between) if has_gap else between.strip(" "))

    def _values(self, name: str, us: str) -> Iterable[Span]:
        values = self.text.values
        if name == "{blank}":
            return (Span(end - 1, end) for end in unfilled(self._contract))
        if name in ("{us}", "{them}"):
            side = us if name == "{us}" else opposite(us)
            return (word for word in self.text.grammar if getattr(word, "side", None) == side)
        kinds = {"{period}": "periods", "{rate}": "rates", "{amount}": "money", "{date}": "dates"}
        found: Iterable[Span] = getattr(values, kinds[name])
        return found


def _neighbours(lefts: Found[Span], rights: Found[Span]) -> Iterator[tuple[Span, Span]]:
    """Each left span with the next right one, if that is near. The shorter list is walked."""
    near: Iterable[Span] = lefts
    if len(rights) < len(lefts):
        reach = 2 * _LONGEST_GAP  # a gap, and the left span itself
        found = (
            left for right in rights for left in lefts.within(right.start - reach, right.start)
        )
        near = dict.fromkeys(found)
    for left in near:
        if right := rights.first(left.end, left.end + _LONGEST_GAP + 1):
            yield left, right
