"""Everything that a check may look at."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, replace
from decimal import Decimal
from functools import cached_property, wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

from pincite.statements import PartyWord
from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.v1.signature_pb2 import Signature
from pincite_structurer.contracts.amendments import amended_deal_terms
from pincite_structurer.contracts.checks.answers import DEAL_TERMS, FIELDS, Answers, NotedFacts
from pincite_structurer.contracts.deal_terms import DealTerms, read_deal_terms
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.statements import ContractStatements, statements_of
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.passage import Passage
from pincite_structurer.document.prose import Prose, Stretch

_PREAMBLE = 600  # characters, in which a document says what it is
_OPENING = 60  # characters that stand in for a title that was not found
_CUES_FOR_A_KIND = 3  # different words that show a kind of contract when the title does not
_KINDS_BY_TITLE = ("sale", "service", "lease", "loan", "employment", "construction")
_TELLING_TITLES = (*_KINDS_BY_TITLE, "collateral", "partnership")
_CLAUSE_REACH = 1200  # characters on either side, for a document that is one long clause


P = ParamSpec("P")
T = TypeVar("T")


def memoized(
    question: Callable[Concatenate["CheckContext", P], T],
) -> Callable[Concatenate["CheckContext", P], T]:
    """Caches a function's result for each contract, since checks ask again for each sentence."""

    @wraps(question)
    def answer(contract: "CheckContext", /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (question, args, *kwargs.items())
        return contract.answers.recall(key, lambda: question(contract, *args, **kwargs))

    return answer


@dataclass(frozen=True)
class CheckContext:
    """A contract with its facts and provisions."""

    context: ReviewContext
    given_facts: ContractFacts
    provisions: Sequence[Passage] = ()
    signatures: Sequence[Signature] = ()
    answers: Answers = field(default_factory=Answers, init=False)

    @cached_property
    def facts(self) -> ContractFacts:
        """Read them here, and cache only with `memoized`, so that a correction reaches you."""
        return cast(ContractFacts, NotedFacts(self.given_facts, self.answers))

    def corrected(self, context: ReviewContext, facts: ContractFacts) -> "CheckContext":
        """The contract with reviewers' changes, which keeps the answers that those leave alone."""
        new, old = replace(self, context=context, given_facts=facts), self.context
        is_reread = context.rereadings != old.rereadings or _doubts(context) != _doubts(old)
        if is_reread or facts.parties != self.given_facts.parties:
            return new  # every statement may now read otherwise
        names = (each.name for each in fields(facts))
        changed = {n for n in names if getattr(facts, n) != getattr(self.given_facts, n)} | {FIELDS}
        if list(context.corrected_cells) != list(old.corrected_cells):
            changed.add("price")  # each check that reads a table's figures sets them against it
        new.answers.take_over(self.answers, {*changed, DEAL_TERMS})
        terms, were = new.deal_terms, self.deal_terms
        if terms == were and terms.unclear == were.unclear:
            new.answers.take_over(self.answers, changed)
        return new

    @cached_property
    def prose(self) -> Prose:
        return Prose(self.context, "checks")

    @cached_property
    def statements(self) -> ContractStatements:
        return statements_of(self.context, self.given_facts.parties)

    @property
    @memoized
    def terms_as_read(self) -> DealTerms:
        return read_deal_terms(self.context, self.facts)

    @property
    def deal_terms(self) -> DealTerms:
        """With reviewers' rulings. A figure that the text lacks has an empty span."""
        return self.answers.recall(
            DEAL_TERMS,
            lambda: amended_deal_terms(self.terms_as_read, self.context, self.statements),
            as_input=DEAL_TERMS,
        )

    @property
    @memoized
    def under_chinese_law(self) -> bool:
        """By the law that it chooses, or else by its language."""
        if law := self.facts.governing_law:
            return self.is_word("law.mainland", law.value)
        return self.context.body.language == "zh"

    @property
    @memoized
    def made_on(self) -> datetime.date | None:
        """The day that decides which rates and statutes apply."""
        facts = self.facts
        dates = (facts.signing_date, facts.effective_date, facts.term and facts.term.first)
        return next((date.value for date in dates if date and date.value), None)

    @property
    @memoized
    def title(self) -> Stretch:
        title = self.facts.title
        if title and title.noise_index is None:
            return self.prose.around(title)
        return self.prose.stretch(0, _OPENING)

    def title_has(self, kind: str) -> bool:
        """Whether the title names a kind of contract, by the lexicon's table `title`."""
        return self.statements.fragment(self.title.start, self.title.end).has(f"title.{kind}")

    @property
    def is_attachment(self) -> bool:
        """Whether it opens by calling itself a schedule, an exhibit or the like."""
        return self.statements.fragment(0, min(_PREAMBLE, len(self.context.text))).has(
            "dealing.attachment"
        )

    @memoized
    def is_kind(self, kind: str) -> bool:
        """Whether it is a lease, a loan and so on, by its title or else by its words."""
        if self.title_has(kind):
            return True
        if kind not in _KINDS_BY_TITLE or any(map(self.title_has, _TELLING_TITLES)):
            return False  # a sale with installation speaks of works too
        cues = self.context.packs.words(f"checks.kind.{kind}.cues")
        return sum(cue in self.prose.folded for cue in cues) >= _CUES_FOR_A_KIND

    def is_word(self, name: str, text: str) -> bool:
        """Whether a value from outside the text, such as a party's name, fits a pattern."""
        return self.context.packs.pattern(f"checks.{name}").search(fold(text)) is not None

    def limit(self, rule: str, name: str) -> Decimal:
        """A rule's threshold."""
        return Decimal(str(self.context.packs.rules[rule].params[name]))

    def context_value(self, name: str) -> str:
        """A value from the caller's `--context`, for what the document does not say."""
        return self.context.options.context.get(name, "").strip().lower()

    def clause_at(self, span: Span, depth: int = -1) -> Stretch:
        """The innermost clause around a span, or with depth 0 the outermost."""
        path = self.context.outline.path_at(span.start)
        if not path:
            return self.prose.paragraph_at(span)
        reach = self.prose.around(span, _CLAUSE_REACH, _CLAUSE_REACH)
        clause = path[depth]
        return self.prose.stretch(max(clause.start, reach.start), min(clause.end, reach.end))

    def is_under(self, span: Span, name: str) -> bool:
        """Whether the title of a clause around a span fits a pattern."""
        path = self.context.outline.path_at(span.start)
        return any(self.is_word(name, clause.title) for clause in path)

    def party(self, label: str) -> Party | None:
        """The party with a side, role or name, or with the only name that holds the label."""
        if party := self.facts.party(label):
            return party
        holders = [p for p in self.facts.parties if label[1:] and fold(label) in fold(p.name)]
        return holders[0] if len(holders) == 1 else None

    def is_same_party(self, one: str, other: str) -> bool:
        party = self.party(one)
        if party is not None:
            return party is self.party(other)
        sides = [self.statements.side_of(fold(label)) or fold(label) for label in (one, other)]
        return sides[0] == sides[1]

    def is_known(self, label: str) -> bool:
        """Whether a label is that of a side, or of a party that the contract introduces."""
        return label in ("a", "b") or self.party(label) is not None

    def identity_of(self, word: PartyWord) -> str:
        """A party as results name it: by its side, or else by its name or its label."""
        if word.side in ("a", "b", "both"):
            return word.side
        label = word.of(self.statements.folded)
        party = self.party(label)
        return party.name if party and party.name else label

    def shown(self, word: PartyWord) -> Span | str:
        """A party as a message names it. A word such as 对方 gives way to the party's label."""
        is_own = self.statements.side_of(word.of(self.statements.folded)) in ("", word.side)
        party = None if is_own and word.concept != "party.other" else self.party(word.side)
        return party.labels[0] if party and party.labels else word


def _doubts(context: ReviewContext) -> list[tuple[int, ...]]:
    return [(each.start, *each.doubtful) for each in context.body.placed if each.doubtful]
