"""Tells which of two English parties buys from what the terms say, where no role is declared."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from pincite.statements import PartyWord, Statement
from pincite.statements.model import opposite
from pincite.text.folding import fold
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.statements import ContractStatements, statements_of
from pincite_structurer.document.context import ReviewContext

_OFTEN = 8  # mentions that make a label one of the contract's main ones
_SURE = 0.75  # the log odds from which the model is right about 19 times in 20
_SIGN_WEIGHT = 0.5  # beside the model, which has seen much of what the signs show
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


class Buyer(NamedTuple):
    party: Party
    is_sure: bool


def main_parties(context: ReviewContext, parties: Sequence[Party]) -> Sequence[Party]:
    """Of more than two, the two that the terms are about, if the others are seldom named."""
    if len(parties) <= 2:
        return parties
    short_names = {fold(name) for party in parties for name in party.short_names}
    # A short name alone, as above a signature, is no further party.
    uses = [
        0 if not party.short_names and fold(party.name) in short_names else count
        for party, count in zip(parties, _uses(context, parties), strict=True)
    ]
    first, second, third, *_ = sorted(range(len(parties)), key=lambda index: -uses[index])
    is_plain = uses[second] >= max(_OFTEN, 2 * uses[third])
    return [parties[index] for index in sorted((first, second))] if is_plain else parties


def facing_a_role(context: ReviewContext, parties: Sequence[Party]) -> tuple[Party, str] | None:
    """The one party that the terms name, and its side, if they call the other by a bare role."""
    words = (w for w in statements_of(context, parties).grammar if isinstance(w, PartyWord))
    roles = Counter(word.side for word in words if word.side in ("a", "b"))
    for side, count in roles.most_common(1):
        uses = _uses(context, parties) if count >= max(_OFTEN, 4 * roles[opposite(side)]) else []
        named = [party for party, n in zip(parties, uses, strict=False) if 3 * n >= count]
        if len(named) == 1:
            return named[0], opposite(side)
    return None


def buyer_of(context: ReviewContext, parties: Sequence[Party]) -> Buyer | None:
    """Which of two parties buys. Nothing if the terms hardly name them, and show nothing."""
    in_order = [replace(party, side=side) for party, side in zip(parties, "ab", strict=True)]
    reader = statements_of(context, in_order)
    counts = [(sign, Counter(_buyers(reader, sign))) for sign in _SIGNS]
    lead = sum(sign.weight * (n["a"] - n["b"]) / (n.total() + 1) for sign, n in counts)
    is_unopposed = len({side for _, n in counts for side in n}) == 1
    if lead and is_unopposed and len(context.text) < _SHORT_CONTRACT:
        return Buyer(parties[lead < 0], is_sure=True)
    first, second = mentions_of(reader)
    if min(len(first), len(second)) < _OFTEN:
        return Buyer(parties[lead < 0], is_sure=True) if abs(lead) >= _PLAIN else None
    from pincite_structurer.contracts.facts.buyers import first_buys  # spares the rest NumPy

    odds = first_buys(reader.folded, first, second) + _SIGN_WEIGHT * lead
    return Buyer(parties[odds < 0], abs(odds) >= _SURE)


def mentions_of(reader: ContractStatements) -> list[list[PartyWord]]:
    """Where the contract's own labels for `a` stand, and those for `b`."""
    own = [w for w in reader.grammar if isinstance(w, PartyWord) and w.concept == "party.own"]
    return [[word for word in own if word.side == side] for side in "ab"]


def _uses(context: ReviewContext, parties: Sequence[Party]) -> list[int]:
    reader = statements_of(context, parties)
    used = Counter(w.of(reader.folded) for w in reader.grammar if w.concept == "party.own")
    return [sum(used[label] for label in set(map(fold, party.labels))) for party in parties]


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
