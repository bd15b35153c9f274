"""A contract's statements, read with its parties' own labels and its clause tree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from pincite.statements import Fragment, Sentence, StatementReader
from pincite.text.folding import fold
from pincite.text.lexicon import Tags
from pincite.text.spans import Found, Span
from pincite_structurer.document.context import ReviewContext

_LONGEST_LABEL = 60  # characters; a longer name is not repeated in the terms


class NamedParty(Protocol):
    @property
    def side(self) -> str: ...
    @property
    def labels(self) -> tuple[str, ...]: ...


@dataclass(frozen=True, slots=True)
class _Citation(Span):
    clause: Span


class ContractStatements(StatementReader):
    def __init__(self, context: ReviewContext, sides: Mapping[str, str]) -> None:
        super().__init__(context.values, context.packs.lexicon, sides, context.shared.get(Tags))
        context.shared[Tags] = self.tags
        self.outline = context.outline

    def headings(self, span: Span) -> list[Fragment]:
        """The titles of the clauses around a span, outermost first."""
        path = self.outline.path_at(span.start)
        return [self.fragment(clause.start, clause.text_start) for clause in path if clause.title]

    def is_under(self, span: Span, *concepts: str) -> bool:
        return any(heading.has(*concepts) for heading in self.headings(span))

    def citations(self, fragment: Fragment) -> list[Fragment]:
        cited = self._references.within(fragment.start, fragment.end)
        return [self.fragment(each.start, each.end) for each in cited]

    def referents(self, fragment: Fragment) -> list[Fragment]:
        """The definitions that some words use, and the other clauses that they cite."""
        cited = self._references.within(fragment.start, fragment.end)
        clauses = (each.clause for each in cited if not each.clause.covers(fragment))
        return [*super().referents(fragment), *(self.fragment(c.start, c.end) for c in clauses)]

    @cached_property
    def _references(self) -> Found[_Citation]:
        return Found(
            _Citation(each.start, each.end, Span(each.target.start, each.target.end))
            for each in self.outline.references
            if each.target and not each.to_annex
        )

    def lead_in(self, sentence: Sentence) -> Fragment | None:
        """The last sentence of the parent clause if it ends in a colon, or else by the text."""
        for parent in self.outline.path_at(sentence.start)[-2:-1]:
            last = self.sentences.last(parent.start, parent.own_end)
            if last and last.text.endswith(":"):
                return last
        return super().lead_in(sentence)


def statements_of(context: ReviewContext, parties: Sequence[NamedParty]) -> ContractStatements:
    """The document's one reader for these parties, which facts, terms and checks all share."""
    sides = {
        fold(label): party.side
        # Of two that share a label, the one with a side has it.
        for party in sorted(parties, key=lambda each: bool(each.side))
        for label in party.labels
        if len(label) <= _LONGEST_LABEL
    }
    key = (ContractStatements, *sides.items())
    if key not in context.shared:
        context.shared[key] = ContractStatements(context, sides)
    reader: ContractStatements = context.shared[key]
    return reader
