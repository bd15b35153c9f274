"""Tests a quantity times a unit price against an amount, in contracts, invoices and quotes."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Protocol

FEN = Decimal("0.01")


class Rounded(Protocol):
    """A number, and the most that rounding to the digits shown can have changed it."""

    @property
    def value(self) -> Decimal: ...
    @property
    def rounding(self) -> Decimal: ...


def rounding_of_digits(value: Decimal) -> Decimal:
    """Half of a number's last digit: 0.05 for 12.5."""
    return Decimal(5).scaleb(int(value.as_tuple().exponent) - 1)


def line_agrees(
    quantity: Decimal,
    price: Rounded,
    amount: Rounded,
    factors: Iterable[Decimal] = (),
    additions: Iterable[Decimal] = (),
) -> bool:
    """Whether the product is the amount, as it is or after one discount or tax.

    A discount or a tax is given as one of the `factors` or one of the `additions`.
    """
    product = quantity * price.value
    if abs(product - amount.value) <= FEN:
        return True
    dues = (product, *(product * f for f in factors), *(product + a for a in additions))
    return min(abs(due - amount.value) for due in dues) <= _tolerance(quantity, price, amount)


def _tolerance(quantity: Decimal, price: Rounded, amount: Rounded) -> Decimal:
    # An amount may be rounded to its last digit, or have what is less than a yuan cut off.
    own = max(amount.rounding, min(2 * amount.rounding, 1 - FEN), FEN)
    # A price in whole yuan is exact. One that shows parts of a yuan may have been rounded.
    is_exact = not price.value % 1 and price.rounding > FEN
    return own if is_exact else own + abs(quantity) * price.rounding
