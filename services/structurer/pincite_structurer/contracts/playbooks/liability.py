"""Works out what each side owes for a breach, and how far its liability is capped."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.statements import Fragment
from pincite.values import Money
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts.model import Breach, Penalty, PenaltyBase
from pincite_structurer.contracts.playbooks.model import Match
from pincite_structurer.packs.quantities import Figure, Quantity, quantity_of


def penalties_of(contract: CheckContext, side: str) -> Iterator[Match]:
    """The agreed sums that a side owes, alone or as whoever is in breach, the main ones first."""
    owed = (each for each in contract.facts.penalties if each.side in (side, "both"))
    ranked = sorted(owed, key=lambda each: (each.side != side, each.breach is Breach.OTHER))
    return (_of_penalty(contract, each) for each in ranked)


def general_penalties_of(contract: CheckContext, side: str) -> Iterator[Match]:
    """The lump sums that a side owes for any breach at all."""
    for each in contract.facts.penalties:
        is_lump = not each.per and (each.money or (each.rate and each.base is PenaltyBase.PRICE))
        if each.side in (side, "both") and each.breach is Breach.ANY and is_lump:
            yield _of_penalty(contract, each)


def running_penalties_of(contract: CheckContext, side: str) -> Iterator[Match]:
    """The rates on the price that a side owes for each day or month, with no ceiling."""
    for each in contract.facts.penalties:
        is_open = each.rate and each.rate.per and not each.cap and each.base is PenaltyBase.PRICE
        if each.side in (side, "both") and is_open:
            yield _of_penalty(contract, each)


def delay_penalties_of(contract: CheckContext, side: str) -> Iterator[Match]:
    """The agreed sums that may be owed when a side is late with its main duty."""
    for each in contract.facts.penalties:
        is_main = each.breach in (Breach.LATE_PAYMENT, Breach.LATE_DELIVERY, Breach.ANY) or each.per
        if each.side in (side, "both", "") and is_main:
            yield _of_penalty(contract, each)


def cap_of(contract: CheckContext, side: str) -> Iterator[Match]:
    """The size of the cap on a side's liability: months of fees, a share of the price, or a sum."""
    term = contract.deal_terms.get("liability_cap")
    if term is None or not term.includes(side):
        return
    for sentence in term.sentences:
        figures: list[Figure] = [*sentence.periods, *sentence.rates, *sentence.money]
        # Of "the greater of" two sizes, either may be the cap.
        if len(figures) == 1 and not sentence.has("commerce.multiple"):
            yield _sized(sentence, figures[0])
            return
        if not figures and sentence.has("commerce.all_fees"):
            yield Match((sentence,), answer="100%", quantity=Quantity("share", Decimal(1)))
            return
    yield Match(term.sentences, is_unclear=True)


def _of_penalty(contract: CheckContext, penalty: Penalty) -> Match:
    sentence = contract.statements.fragment(penalty.start, penalty.end)
    figure = penalty.rate or penalty.money or penalty.months
    return _sized(sentence, figure) if figure else Match((sentence,))


def _sized(sentence: Fragment, figure: Figure) -> Match:
    answer = f"{figure.currency} {figure.value}" if isinstance(figure, Money) else str(figure)
    return Match((sentence,), figure, answer.strip(), quantity_of(figure))
