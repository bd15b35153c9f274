"""Terms that playbooks work out from facts and deal terms, by name."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from decimal import Decimal

from pincite.statements.model import opposite
from pincite_structurer.contracts.checks.blanks import is_blank_form
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.playbooks import formalities, liability
from pincite_structurer.contracts.playbooks.model import Match
from pincite_structurer.packs.quantities import Quantity

Measure = Callable[[CheckContext, str], Iterable[Match]]
"""Takes the side that "us" stands for."""


def converted(contract: CheckContext, quantity: Quantity, like: Quantity) -> Quantity | None:
    """A quantity in the kind of another, through the price and the term where need be."""
    if quantity.compares_with(like):
        return quantity
    have, want = _whole(contract, quantity), _whole(contract, like)
    if like.kind == "period" and have and quantity.size >= have:
        return like  # there are no more months of fees than the whole price
    if quantity.kind == like.kind or have is None or want is None:
        return None
    return replace(like, size=quantity.size / have * want)


def _whole(contract: CheckContext, quantity: Quantity) -> Decimal | None:
    """The contract's whole price as a share, as an amount, or as months of fees."""
    total, term = contract.facts.price.total, contract.facts.term
    if quantity.kind == "amount" and total and total.value:
        is_alike = quantity.compares_with(Quantity("amount", total.value, total.currency))
        return total.value if is_alike else None
    if quantity.kind == "period" and term and term.period:
        return term.period.months or None
    return Decimal(1) if quantity.kind == "share" else None


def _theirs(measure: Measure) -> Measure:
    return lambda contract, us: measure(contract, opposite(us))


_SIDED: dict[str, Measure] = {
    "our_penalty": liability.penalties_of,
    "their_penalty": _theirs(liability.penalties_of),
    "our_general_penalty": liability.general_penalties_of,
    "our_running_penalty": liability.running_penalties_of,
    "their_delay_penalty": _theirs(liability.delay_penalties_of),
    "our_cap": liability.cap_of,
    "their_cap": _theirs(liability.cap_of),
    "their_department": _theirs(formalities.department_of),
}
SIDED = tuple(_SIDED)
"""The measures that mean nothing without a side."""
MEASURES: dict[str, Measure] = {
    **_SIDED,
    "blank_form": lambda contract, _: [Match()] if is_blank_form(contract) else [],
    "forum_side": lambda contract, _: formalities.forum_side(contract),
    "unidentified_party": lambda contract, _: formalities.unidentified(contract),
    "repealed_statute": lambda contract, _: formalities.repealed_statutes(contract),
    "unchosen_option": lambda contract, _: formalities.unchosen_options(contract),
}
