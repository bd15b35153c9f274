"""Tells an invoice's own net amount, tax and total from the other sums that it prints."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite_structurer.forms.entries import NumericEntry
from pincite_structurer.rules.line_arithmetic import FEN

# Figures whose every choice is tried. Each one more doubles the work, and the chance matches.
_MAX_CHOSEN_FROM = 10


@dataclass(frozen=True)
class TaxLine:
    label: str
    amount: NumericEntry
    rate: NumericEntry | None
    base: NumericEntry | None
    """What it says that it is charged on."""
    is_included: bool


@dataclass(frozen=True)
class StatedTotal:
    amount: NumericEntry
    meaning: str
    follows_account: bool
    """An earlier balance or a payment stands above it."""


def partial_sums(figures: Sequence[NumericEntry]) -> list[Decimal]:
    """What some of the figures can add up to, with all of them first and none of them second."""
    values = [figure.value for figure in figures]
    sums = [Decimal(0)]
    for value in values if len(values) <= _MAX_CHOSEN_FROM else ():
        sums += [each + value for each in sums]
    return [sum(values, Decimal(0)), *sums]


def explains(gap: Decimal, figures: Sequence[NumericEntry]) -> bool:
    """Whether some of the figures, or none, make up a gap."""
    return any(abs(gap - each) <= FEN for each in partial_sums(figures))


def charged_taxes(lines: Sequence[TaxLine], gaps: Sequence[Decimal]) -> list[TaxLine]:
    """The tax lines that count, since a sum of them or a summary may repeat them.

    `gaps` are the differences between totals and net amounts.
    """
    charged = [line for line in lines if line.amount.value] or list(lines[-1:])
    distinct = list({(line.label, line.amount.value): line for line in charged}.values())
    if tax_of(charged) in gaps:
        return charged
    for line in reversed(distinct):
        others = [other for other in distinct if other is not line]
        # CGST and SGST are equal, and neither is the sum of the other.
        is_half = len(others) == 1 and line.rate and others[0].rate
        if line.amount.value in gaps or (line.amount.value == tax_of(others) and not is_half):
            return [line]
    return distinct


def tax_of(lines: Sequence[TaxLine]) -> Decimal:
    return sum((line.amount.value for line in lines), Decimal(0))


def own_net(
    nets: Sequence[NumericEntry], before_tax: Decimal | None, extras: Sequence[NumericEntry]
) -> NumericEntry | None:
    """Of a subtotal, what a discount leaves and the part that is taxed, the one that adds up."""
    if before_tax is not None:
        exact = (net for net in reversed(nets) if abs(net.value - before_tax) <= FEN)
        near = (net for net in nets if explains(before_tax - net.value, extras))
        if found := next(exact, None) or next(near, None):
            return found
    return nets[-1] if nets else None


def own_total(
    stated: Sequence[StatedTotal],
    dues: Sequence[Decimal],
    extras: Sequence[NumericEntry],
    account: Sequence[NumericEntry],
) -> NumericEntry | None:
    """The total of this document, or None if all that it prints is the balance of an account.

    `dues` are its net amounts with tax, and `account` its earlier balances and payments.
    """

    def ranked(*meanings: str) -> list[StatedTotal]:
        return [x for meaning in meanings for x in reversed(stated) if x.meaning == meaning]

    named = ranked("own_total", "total", "due")
    if own := ranked("own_total"):
        return own[0].amount
    # Without an account, a "Total" that misses the sum is a fault to report, so it stays.
    for each in named + ranked("any_total") if account or not ranked("total") else ():
        if any(explains(each.amount.value - due, extras) for due in dues):
            return each.amount
    if not account:
        return named[0].amount if named else None
    if plain := [x for x in ranked("total") if not x.follows_account]:
        values = [x.amount.value for x in stated]
        owed = [x for x in plain if any(_is_balance(x.amount.value, v, account) for v in values)]
        return next((x for x in plain if x not in owed), plain[0]).amount
    if not dues:
        for each in named:
            if any(_is_balance(x.amount.value, each.amount.value, account) for x in named):
                return each.amount
    return None


def _is_balance(balance: Decimal, total: Decimal, account: Sequence[NumericEntry]) -> bool:
    return balance != total and explains(balance - total, account)
