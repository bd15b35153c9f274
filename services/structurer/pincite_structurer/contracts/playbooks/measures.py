"""Terms that playbooks work out from facts and deal terms, by name."""

from collections.abc import Callable, Iterable

from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.playbooks.model import Match
from pincite_structurer.packs.quantities import Quantity

Measure = Callable[[CheckContext, str], Iterable[Match]]
"""Takes the side that "us" stands for."""


def converted(contract: CheckContext, quantity: Quantity, like: Quantity) -> Quantity | None:
    """A quantity in the kind of another. An amount is a share of the price, and the reverse."""
    if quantity.compares_with(like):
        return quantity
    total = contract.facts.price.total
    if total is None or not total.value or {quantity.kind, like.kind} != {"amount", "share"}:
        return None
    price = Quantity("amount", total.value, total.currency)
    if quantity.kind == "amount":
        is_known = quantity.compares_with(price)
        return Quantity("share", quantity.size / price.size) if is_known else None
    amount = Quantity("amount", quantity.size * price.size, price.currency)
    return amount if amount.compares_with(like) else None


MEASURES: dict[str, Measure] = {}
SIDED: tuple[str, ...] = ()
"""The measures that mean nothing without a side."""
