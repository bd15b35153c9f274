"""Runs a playbook's search on a contract: for a term, a field, a provision, an action or words."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pincite.statements import Fragment, Modality, Sentence, Statement
from pincite.text.lexicon import Lexicon
from pincite.text.spans import Span
from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.contracts.checks.answers import FIELDS
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.facts import contract_records
from pincite_structurer.contracts.facts.price_rows import price_rows
from pincite_structurer.contracts.playbooks.kinds import title_of
from pincite_structurer.contracts.playbooks.measures import MEASURES
from pincite_structurer.contracts.playbooks.model import Match
from pincite_structurer.contracts.playbooks.subjects import is_negated, ruling_at, subject_side
from pincite_structurer.contracts.playbooks.words import Words
from pincite_structurer.packs.playbook_schema import Search
from pincite_structurer.packs.quantities import Figure, quantity_in, quantity_of

MOST_MATCHES = 12  # of one search; more change no outcome that a reader would notice
_SURE = 0.75  # the confidence of a deal term below which too many answers are wrong to act on
_REACH = 160  # characters from the first line of a fault to the others, about 25 English words
_MOODS = {Modality.DOES: "must", Modality.DOES_NOT: "need_not"}


@memoized
def _words(contract: CheckContext, literals: Lexicon) -> Words:
    return Words(contract, literals)


@memoized
def _records(contract: CheckContext) -> list[pb.Record]:
    contract.answers.note("price")  # which a corrected cell counts as
    facts, context = contract.facts, contract.context
    return [*contract_records(facts, context), *price_rows(facts, context)]


class Searcher:
    def __init__(
        self, contract: CheckContext, literals: Lexicon, fields: Sequence[pb.Field]
    ) -> None:
        self.contract = contract
        self.words = _words(contract, literals)
        self._acting: dict[tuple[str, ...], list[Sentence]] = {}
        self._fields = fields

    def matches(self, search: Search, us: str, *, affirmed: bool = False) -> list[Match]:
        """What the search finds. With `affirmed`, negated words count only if it asks for them."""
        return list(islice(self.found(search, us, affirmed=affirmed), MOST_MATCHES))

    def found(self, search: Search, us: str, *, affirmed: bool = False) -> Iterable[Match]:
        """As `matches`, but one at a time, for a caller that needs only the first."""
        found: Iterable[Match]
        if search.provision and search.says:
            found = self._sentences(search, us, is_fault=affirmed)
        elif search.term or search.field or search.provision:
            found = filter(None, (self._narrowed(search, m, us) for m in self._read(search, us)))
        elif search.within == "title":
            title = title_of(self.contract)
            is_said = self.words.has_all([title], search.says, us)
            is_said = is_said and not self.words.has_any([title], search.without, us)
            found = [Match((title,))] if is_said else []
        elif search.action:
            found = self._statements(search, us)
        else:
            found = self._sentences(search, us, is_fault=affirmed)
        return found

    def term(self, name: str, us: str) -> list[Match]:
        if name in MEASURES:
            return list(MEASURES[name](self.contract, us))
        terms = self.contract.deal_terms
        if term := terms.get(name):
            if term.confidence < _SURE:
                return [Match(term.sentences, is_unclear=True)]
            if isinstance(term.value, str):
                return [Match(term.sentences, answer=term.value)]
            return [Match(term.sentences, term.span, str(term.value), quantity_of(term.value))]
        return [Match(terms.unclear[name], is_unclear=True)] if name in terms.unclear else []

    def field(self, name: str) -> list[Match]:
        """The values of a fact or, with a name such as "penalty.sum", of the cells of records."""
        self.contract.answers.note(FIELDS)
        kind, _, name = name.rpartition(".")
        rows = (
            (each.fields for each in _records(self.contract) if each.kind == kind)
            if kind
            else [self._fields]
        )
        return [self._of_field(f) for row in rows for f in row if f.name == name and f.value]

    def _read(self, search: Search, us: str) -> Iterable[Match]:
        if search.term:
            return self.term(search.term, us)
        if search.field:
            return self.field(search.field)
        fragment = self.words.text.fragment
        passages = (p for p in self.contract.provisions if p.kind == search.provision)
        return (Match((fragment(each.start, each.end),)) for each in passages)

    def _of_field(self, field: pb.Field) -> Match:
        currency = field.attributes.get("currency", "")
        quantity = quantity_in(field.value)
        if quantity and field.value_kind == "amount":
            quantity = replace(quantity, kind="amount", currency=currency)
        quote = next((each for each in field.evidence if each.end), None)
        sentence = self.words.text.sentences.at(quote.start) if quote else None
        span = Span(quote.start, quote.end) if quote else None
        return Match((sentence,) if sentence else (*field.evidence,), span, field.value, quantity)

    def _narrowed(self, search: Search, match: Match, us: str) -> Match | None:
        """A term, field or provision with only the sentences that have the search's words."""
        sentences = [each for each in match.sentences if isinstance(each, Fragment)]
        if self._is_put_aside(search, sentences[:1], us):
            return None
        if not search.says:
            return match
        saying = tuple(each for each in sentences if self.words.has_all([each], search.says, us))
        if not saying:
            return None
        place = self.words.places(search.says[0], us).first(saying[0].start, saying[0].end)
        return replace(match, sentences=saying, span=match.span or place)

    def _is_put_aside(self, search: Search, scopes: Sequence[Span], us: str) -> bool:
        if self.words.has_any(scopes, search.without, us):
            return True
        clauses = [self.words.clause(scope) for scope in scopes if search.without_nearby]
        return self.words.has_any(clauses, search.without_nearby, us)

    def _sentences(self, search: Search, us: str, *, is_fault: bool) -> Iterator[Match]:
        negated = search.negated or ("no" if is_fault and not search.modality else "any")
        last = None
        for sentence, place in self.words.sentences(search.says, us):
            if sentence is last or not self._is_in(search.provision, place):
                continue
            if not self._fits(search, sentence, place, us):
                continue
            if is_fault and not self._is_close(search, sentence, place, us):
                continue
            if negated != "any" and is_negated(sentence, place) != (negated == "yes"):
                continue
            if search.modality and _mood(ruling_at(sentence, place)) not in search.modality:
                continue
            if not search.by or _who(subject_side(sentence, place), us) in search.by:
                last = sentence
                yield from self._with_figure(search, sentence, place)

    def _is_in(self, kind: str | None, place: Span) -> bool:
        passages = (each for each in self.contract.provisions if each.kind == kind)
        return not kind or any(each.start <= place.start < each.end for each in passages)

    def _statements(self, search: Search, us: str) -> Iterator[Match]:
        actions = [f"action.{action}" for action in search.action]
        if not all(self.words.places(line, us) for line in search.says):
            return
        for sentence in self._sentences_with(tuple(actions)):
            # The words are looked at first, since parsing costs more.
            if not self._may_fit(search, sentence, us):
                continue
            for statement in sentence.main(*actions):
                is_meant = self._is_meant(search, statement, us)
                if is_meant and self._fits(search, sentence, statement.action, us):
                    yield from self._with_figure(search, sentence, statement.action)
                    break

    def _sentences_with(self, actions: tuple[str, ...]) -> list[Sentence]:
        if actions not in self._acting:
            self._acting[actions] = self.words.text.sentences_with(*actions)
        return self._acting[actions]

    def _may_fit(self, search: Search, sentence: Sentence, us: str) -> bool:
        within = "sentence" if search.within == "phrase" else search.within
        return self.words.has_all(self.words.scopes(sentence, sentence, within), search.says, us)

    def _is_meant(self, search: Search, statement: Statement, us: str) -> bool:
        mood = _mood(statement)
        return (
            (mood in search.modality if search.modality else not statement.modality.is_denied)
            and (not search.by or _who(statement.side, us) in search.by)
            and self.words.has_all(statement.conditions, search.on_condition, us)
        )

    def _fits(self, search: Search, sentence: Sentence, place: Span, us: str) -> bool:
        words = self.words
        if search.within == "phrase" and not words.has_all([sentence], search.says, us):
            return False  # which spares dividing it into phrases
        if not words.has_all(words.scopes(sentence, place, search.within), search.says, us):
            return False
        whole = words.scopes(sentence, place, "sentence")
        is_title = words.is_heading(sentence) or self._is_title(sentence)
        return not is_title and not self._is_put_aside(search, whole, us)

    def _is_title(self, sentence: Sentence) -> bool:
        """Whether it is the contract's title, which only `within: title` searches."""
        title = self.contract.facts.title
        if title is None:
            return False
        # An edition or a number may stand beside it.
        return title.covers(sentence) or (sentence.covers(title) and not sentence.parties)

    def _is_close(self, search: Search, sentence: Sentence, place: Span, us: str) -> bool:
        """Whether the lines are near enough to be one point. A long sentence makes several."""
        if search.within != "sentence":
            return True
        near = Span(
            max(sentence.start, place.start - _REACH), min(sentence.end, place.end + _REACH)
        )
        lead_in = self.words.scopes(sentence, place, "sentence")[1:]
        return self.words.has_all([near, *lead_in], search.says, us)

    def _with_figure(self, search: Search, sentence: Sentence, place: Span) -> Iterator[Match]:
        """The match. Under a bound, it has the nearest figure of the bound's kind, or is none."""
        bound = quantity_in(search.min or search.max)
        if bound is None:
            yield Match((sentence,), place)
            return
        scope = sentence.phrase_at(place) if search.within == "phrase" else sentence
        figures: list[Figure] = [*scope.periods, *scope.rates, *scope.money, *scope.dates]
        for figure in sorted(figures, key=lambda each: abs(each.start - place.start)):
            if (quantity := quantity_of(figure)) and quantity.kind == bound.kind:
                yield Match((sentence,), figure, figure.of(sentence.source.values.text), quantity)
                return


def _mood(statement: Statement | None) -> str:
    return _MOODS.get(statement.modality, statement.modality.value) if statement else ""


def _who(side: str, us: str) -> str:
    if side in ("a", "b"):
        return "us" if side == us or us == "both" else "them"
    return side or "unknown"
