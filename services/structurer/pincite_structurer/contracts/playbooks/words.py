"""Finds a playbook's lines of words in a contract."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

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
    sequences,
    singles,
)

_CLAUSE_REACH = 1500  # characters on either side, for a document that is one long clause
_LONGEST_GAP = 16  # characters, which take a label and an adverb or a short object
_PHRASE_END = re.compile(r"[，,。;\n\t]|\. ")


@lru_cache(maxsize=4096)
def _parts(line: str) -> tuple[list[str], list[str], list[list[str]]]:
    """A line's concepts, its words that stand for values, and its sequences."""
    given = singles(line)
    values = [each for each in given if each in VALUE_WORDS]
    return list(filter(CONCEPT.fullmatch, given)), values, sequences(line)


class Words:
    def __init__(self, contract: CheckContext, literals: Lexicon) -> None:
        self._contract = contract
        self.text = text = contract.statements
        self._literals = literals.tag(text.folded)
        self._lead_ins: dict[int, list[Fragment]] = {}
        self._places: dict[tuple[str, str], Found[Span]] = {}

    def places(self, line: str, us: str) -> Found[Span]:
        """Where any of a line's alternatives stands."""
        if (line, "") in self._places:
            return self._places[line, ""]
        key = (line, us if "{us}" in line or "{them}" in line else "")
        if key not in self._places:
            concepts, values, rows = _parts(line)
            spans: list[Span] = [*self._literals.of(line_concept(line))]
            spans += (word for concept in concepts for word in self.text.tags.of(concept))
            spans += (value for name in values for value in self._values(name, us))
            spans += (span for row in rows for span in self._in_a_row(row, us))
            self._places[key] = Found(spans)
        return self._places[key]

    def has(self, scopes: Iterable[Span], line: str, us: str) -> bool:
        places = self.places(line, us)
        return len(places) > 0 and any(places.first(scope.start, scope.end) for scope in scopes)

    def has_all(self, scopes: Sequence[Span], lines: Iterable[str], us: str) -> bool:
        return all(self.has(scopes, line, us) for line in lines)

    def has_any(self, scopes: Sequence[Span], lines: Iterable[str], us: str) -> bool:
        return any(self.has(scopes, line, us) for line in lines)

    def sentences(self, lines: Sequence[str], us: str) -> Iterator[tuple[Sentence, Span]]:
        """Each place of the first line with its sentence, if the text has the others at all."""
        if all(self.places(line, us) for line in lines):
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

    def _in_a_row(self, pieces: Sequence[str], us: str) -> list[Span]:
        """Where pieces follow one another, with a space or a `GAP` between them at most."""
        if not all(self.places(piece, us) for piece in pieces if piece != GAP):
            return []
        spans, has_gap = list(self.places(pieces[0], us)), False
        for piece in pieces[1:]:
            if piece != GAP:
                joined = (self._joined(span, self.places(piece, us), has_gap) for span in spans)
                spans = list(filter(None, joined))
            has_gap = piece == GAP
        return spans

    def _joined(self, span: Span, following: Found[Span], has_gap: bool) -> Span | None:
        folded = self.text.folded
        after = following.first(span.end, len(folded))
        if after is None or after.start - span.end > _LONGEST_GAP:
            return None
        between = folded[span.end : after.start]
        is_apart = _PHRASE_END.search(between) if has_gap else between.strip(" ")
        return None if is_apart else Span(span.start, after.end)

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
