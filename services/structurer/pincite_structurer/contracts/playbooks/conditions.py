"""Decides whether a value is within its bounds, and whether a position applies to a contract."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from pincite.statements.model import opposite
from pincite.text.folding import fold
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.playbooks.kinds import kinds_of
from pincite_structurer.contracts.playbooks.measures import MEASURES, converted
from pincite_structurer.contracts.playbooks.model import Match
from pincite_structurer.contracts.playbooks.search import Searcher
from pincite_structurer.packs.playbook_schema import Condition, Playbook, Search
from pincite_structurer.packs.playbooks import Playbooks, has_subject, items
from pincite_structurer.packs.quantities import quantity_in

Answer = bool | None
"""None where the contract speaks to the point and was not understood."""


def excess(contract: CheckContext, match: Match, bound: str) -> Decimal | None:
    """By how much a match's figure exceeds a bound, or None if they cannot be compared."""
    wanted = quantity_in(bound)
    quantity = match.quantity and wanted and converted(contract, match.quantity, wanted)
    return quantity.size - wanted.size if quantity and wanted else None


def is_among(match: Match, answers: Iterable[str], us: str) -> bool:
    sides = {"us": us, "them": opposite(us)}
    return any(fold(sides.get(each, each)) == fold(match.answer) for each in answers)


def is_within(contract: CheckContext, search: Search, match: Match, us: str) -> Answer:
    if match.is_unclear:
        return None
    if search.one_of and not is_among(match, search.one_of, us):
        return False
    for bound, sign in ((search.min, -1), (search.max, 1)):
        over = excess(contract, match, bound) if bound else Decimal(0)
        if over is None:
            return None
        if over * sign > 0:
            return False
    return not is_among(match, search.none_of, us)


def is_for_kind(contract: CheckContext, scoped: Condition | Playbook) -> bool:
    kinds = set(kinds_of(contract))
    is_named = not scoped.kinds or not kinds.isdisjoint(scoped.kinds)
    return is_named and kinds.isdisjoint(scoped.except_kinds)


def is_for_law(contract: CheckContext, law: str) -> bool:
    return law == "any" or (law == "chinese") == contract.under_chinese_law


class Conditions:
    """Answers `when` and `unless` for one contract, each question once."""

    def __init__(self, searcher: Searcher, playbooks: Playbooks, used: Sequence[str]) -> None:
        self._searcher = searcher
        self._contract = searcher.contract
        self._named, self._used = playbooks.conditions(used), used

    def apply(self, condition: Condition, us: str) -> Answer:
        """Whether its kinds, price, `when` and `unless` are met."""
        return _all(self._gates(condition, us))

    def shown_by(self, condition: Condition, us: str) -> list[Match]:
        """The words that make the first line of `when` hold, if it names a search."""
        for item in items(condition.when[0]) if condition.when else ():
            if self._holds(item, us):
                named = self._named.get(item)
                if named and not has_subject(named):
                    return self.shown_by(named, us)
                return self._within(named, us) if named else self._read(item, us) or []
        return []

    def _gates(self, condition: Condition, us: str) -> Iterator[Answer]:
        yield is_for_kind(self._contract, condition)
        yield from (self._line(line, us) for line in condition.when)
        yield from (_not(self._line(line, us)) for line in condition.unless)
        if condition.price_over:
            prices = self._searcher.field("total_amount")
            over = excess(self._contract, prices[0], condition.price_over) if prices else None
            yield None if over is None else over > 0

    def _line(self, line: str, us: str) -> Answer:
        names = [item for item in items(line) if self._is_name(item)]
        words = self._searcher.words
        if any(place.of(words.text.folded) not in names for place in words.places(line, us)):
            return True
        return _not(_all(_not(self._holds(name, us)) for name in names))

    def _is_name(self, item: str) -> bool:
        packs = self._contract.context.packs
        return any(
            item in names for names in (self._named, MEASURES, packs.pack.deal_terms, packs.fields)
        )

    def _holds(self, name: str, us: str) -> Answer:
        key = (Conditions, name, us, *self._used)
        return self._contract.answers.recall(key, lambda: self._answer(name, us))

    def _answer(self, name: str, us: str) -> Answer:
        if (condition := self._named.get(name)) is None:
            return _not(_all(None if m.is_unclear else False for m in self._read(name, us)))
        applies = self.apply(condition, us)
        if applies is False or not has_subject(condition):
            return applies
        matches = self._searcher.found(condition, us)
        is_found = _not(_all(_not(is_within(self._contract, condition, m, us)) for m in matches))
        return _all([applies, is_found])

    def _within(self, condition: Condition, us: str) -> list[Match]:
        matches = self._searcher.matches(condition, us)
        return [match for match in matches if is_within(self._contract, condition, match, us)]

    def _read(self, name: str, us: str) -> list[Match]:
        return self._searcher.term(name, us) or self._searcher.field(name)


def _not(answer: Answer) -> Answer:
    return None if answer is None else not answer


def _all(answers: Iterable[Answer]) -> Answer:
    """False as soon as one is, or else None if one is."""
    is_unsure = False
    for answer in answers:
        if answer is False:
            return False
        is_unsure |= answer is None
    return None if is_unsure else True
