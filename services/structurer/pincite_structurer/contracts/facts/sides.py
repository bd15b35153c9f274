"""Gives the parties their sides: `a` is 甲方 or else orders, buys or lets, and `b` supplies."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pincite.statements import Statement
from pincite.statements.model import opposite
from pincite.text.folding import fold
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.statements import ContractStatements, statements_of
from pincite_structurer.document.context import ReviewContext

_MOST_SENTENCES = 25  # read for each action, since the deal is set out early
_SHORT_CONTRACT = 8000  # characters; in a longer one, a weak sign may be about something else
_PLAIN = 1.5  # what one payment of a price, with none the other way, adds up to


class _Sign(NamedTuple):
    action: str
    thing: str
    """The concept that it must be done to, or "" for anything."""
    side: str
    """That of the party that does it."""
    weight: float
    """About the log-odds that it points the right way, in contracts that also name roles."""


_SIGNS = (
    _Sign("action.pay", "deal.price", "a", 3),
    _Sign("action.invoice", "", "b", 3),
    _Sign("action.buy", "deal.supply", "a", 1.5),
    _Sign("action.engage", "", "a", 1),
    _Sign("action.sell", "deal.supply", "b", 1),
    _Sign("action.grant", "deal.licence", "b", 1),
    _Sign("action.provide", "deal.supply", "b", 0.5),
)


def with_sides(context: ReviewContext, parties: Sequence[Party]) -> tuple[Party, ...]:
    """Assigns sides by the labels 甲方 and 乙方, then by role, then by who pays and supplies."""
    first, second = _by_role(context, parties)
    if len(parties) == 2:
        if first is second is None:
            first = _by_conduct(context, parties)
        known = first or second
        # A guarantor or a 丙方 may be all that was found of the others.
        if known and not any(_is_third(context, party) for party in parties if party is not known):
            first = first or next(party for party in parties if party is not second)
            second = second or next(party for party in parties if party is not first)
    sides = {id(first): "a", id(second): "b"}
    return tuple(replace(party, side=sides.get(id(party), "")) for party in parties)


def plain_role(role: str) -> str:
    """Normalizes a role: 乙方1 is 乙方, and 乙方2 is not."""
    return fold(role).rstrip("1一")


def _by_role(context: ReviewContext, parties: Sequence[Party]) -> tuple[Party | None, Party | None]:
    is_letter = context.packs.pattern("facts.party.letter").match
    free = [party for party in parties if not any(is_letter(fold(r)) for r in party.roles)]
    second = _holder(context, parties, "letter_b") or _holder(context, free, "role_b")
    free = [party for party in free if party is not second]
    first = _holder(context, parties, "letter_a") or _holder(context, free, "role_a")
    return (None, None) if first is second else (first, second)


def _holder(context: ReviewContext, parties: Sequence[Party], name: str) -> Party | None:
    """The party with the earliest of a list's roles, so that 借款人 outranks 保证人."""
    holders = {plain_role(role): party for party in reversed(parties) for role in party.roles}
    roles = context.packs.words(f"facts.party.{name}")
    return next((holders[role] for role in roles if role in holders), None)


def _is_third(context: ReviewContext, party: Party) -> bool:
    return not set(map(plain_role, party.roles)).isdisjoint(
        context.packs.words("facts.party.third")
    )


def _by_conduct(context: ReviewContext, parties: Sequence[Party]) -> Party | None:
    """Which of two parties buys, if what they undertake to do says so plainly."""
    if context.body.language != "en":
        return None
    in_order = [replace(party, side=side) for party, side in zip(parties, "ab", strict=True)]
    reader = statements_of(context, in_order)
    counts = [(sign, Counter(_buyers(reader, sign))) for sign in _SIGNS]
    lead = sum(sign.weight * (n["a"] - n["b"]) / (n.total() + 1) for sign, n in counts)
    is_unopposed = len({side for _, n in counts for side in n}) == 1
    if abs(lead) >= _PLAIN or (lead and is_unopposed and len(context.text) < _SHORT_CONTRACT):
        return parties[0] if lead > 0 else parties[1]
    return None


def _buyers(reader: ContractStatements, sign: _Sign) -> Iterator[str]:
    """For each statement of a sign, the buyer's side as the reader has it."""
    action, thing = sign.action, sign.thing
    sentences = (s for s in reader.sentences_with(action) if not thing or s.has(thing))
    for sentence in islice(sentences, _MOST_SENTENCES):
        for statement in filter(_is_undertaken, sentence.main(action)):
            if not thing or statement.phrase.has(thing):
                # A distributor is appointed, and yet it buys.
                resells = action == "action.engage" and statement.object.has("deal.reseller")
                buys = sign.side == "a" and not resells
                yield statement.side if buys else opposite(statement.side)


def _is_undertaken(statement: Statement) -> bool:
    is_named = statement.actor is not None and statement.actor.concept == "party.own"
    return is_named and statement.modality.is_duty
