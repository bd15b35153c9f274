"""Instalments against the price, and each share against its amount."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Amount, Money, Rate, format_share
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.rounding import rounding_of
from pincite_structurer.contracts.facts.model import DepositKind, Instalment, Schedule, TaxBasis
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_RULE = "instalments_sum"
_PART_OF_PRICE = (DepositKind.RETENTION, DepositKind.EARNEST)
_LARGEST_SLIP = Decimal("1.6")  # of the price; more is alternatives, or several schedules
_SMALLEST_SLIP = Decimal("0.6")  # of the price; so little means that a payment was not read
_SHARE_OF = re.compile(r"\)? +of(?: +[^ ,;]+){1,5}")
_NEAR = 60  # characters
_MOST_PRICES = 8  # writings of the price that a schedule is tried against


def instalments_sum(contract: CheckContext) -> Iterator[Result]:
    for schedule in contract.facts.schedules:
        price = _price_of(contract, schedule)
        faults = list(_shares_against_amounts(contract, schedule, price)) if price else []
        yield from faults
        result = _sum(contract, schedule, price)
        # An amount that is at odds with its share upsets the sum of amounts too.
        if not (faults and result.message == "amounts"):
            yield result


def _price_of(contract: CheckContext, schedule: Schedule) -> Amount | None:
    """Of the writings of the price, which may disagree, the one that the schedule fits best."""
    price = contract.facts.price
    sums = [money for money in (price.total, price.net, *price.statements) if money]
    forms = price.writings(*sums[:_MOST_PRICES])
    if (net := price.net or price.total) and price.tax and price.tax_basis is TaxBasis.EXCLUDED:
        forms.append(Amount(net.start, net.end, net.value + price.tax.value, net.currency))
    paid = sum(each.money.value for each in schedule.instalments if each.money)

    def fit(form: Amount) -> int:
        both = ((i.share, i.money) for i in schedule.instalments if i.share and i.money)
        fitting = sum(_is_share_of(contract, share, money, form) for share, money in both)
        return fitting + (form.value == paid)

    return max((form for form in forms if form.value), key=fit, default=None)


def _is_share_of(contract: CheckContext, share: Rate, money: Money, price: Amount) -> bool:
    # 33.33% stands for a third, but 30% is exact.
    is_rounded = share.value != round(share.value, 3)
    slack = price.value * Decimal("0.0001") if is_rounded else 0
    tolerance = contract.limit(_RULE, "tolerance") + slack + rounding_of(contract, money)
    forms = (form for form in (money.figures, money.words) if form)
    return any(abs(share.value * price.value - form.value) <= tolerance for form in forms)


def _shares_against_amounts(
    contract: CheckContext, schedule: Schedule, price: Amount
) -> Iterator[Result]:
    paid = Decimal(0)
    for instalment in schedule.instalments:
        share, money = instalment.share, instalment.money
        if share and money and not _is_share_of(contract, share, money, price):
            due = share.value * price.value
            # After 支付至80%, the amount may be only what is left to reach it.
            if not (instalment.cumulative and due - paid == money.value):
                values = {"share": share, "price": price.value, "due": due, "stated": money.value}
                sentence = contract.prose.around(instalment)
                yield failed("share", sentence, share, money, price, **values)
        own = share.value * price.value if share else money.value if money else Decimal(0)
        paid = own if instalment.cumulative else paid + own


def _sum(contract: CheckContext, schedule: Schedule, price: Amount | None) -> Result:
    stated = [each for each in schedule.instalments if each.share or each.money]
    by_share = all(each.share for each in stated)
    used: list[Span | None] = [contract.prose.around(each) for each in schedule.instalments]
    used += [each.share or each.money for each in stated]
    if stated and by_share:
        whole, tolerance = Decimal(1), contract.limit(_RULE, "share_tolerance")
    elif stated and price:
        rounding = rounding_of(contract, *(each.money for each in stated))
        whole, tolerance = price.value, contract.limit(_RULE, "tolerance") + rounding
        used.append(price)
    else:
        return cannot_tell("no_price", *used)
    total = _total(stated, whole, by_share)
    short, has_rest = whole - total, len(stated) < len(schedule.instalments)
    is_made_up = short > 0 and (has_rest or _is_elsewhere(contract, schedule, short, whole))
    if abs(short) <= tolerance or is_made_up:
        return passed(*used)
    is_far_short = total <= whole * _SMALLEST_SLIP
    is_partly_read = len(stated) == 1 or is_far_short or _is_near(contract, schedule, short, whole)
    if short > 0 and is_partly_read:
        return cannot_tell("alone", *used)
    # In English, 100% beside its parts is the whole that they divide, as of a letter of credit.
    has_whole = contract.prose.is_english and any(i.share and i.share.value == 1 for i in stated)
    if (
        total > whole * _LARGEST_SLIP
        or has_whole
        or any(_is_of_another_sum(contract, i) for i in stated)
    ):
        return cannot_tell("mixed", *used)
    if by_share:
        result = failed("shares", *used, total=format_share(total))
    else:
        result = failed("amounts", *used, total=total, price=whole)
    return result.by_absence() if short > 0 else result


def _is_of_another_sum(contract: CheckContext, instalment: Instalment) -> bool:
    """Whether English words say what a share is of, and it is no price: "70% of the pages"."""
    base = instalment.share and _SHARE_OF.match(contract.prose.folded, instalment.share.end)
    return bool(base and not contract.statements.fragment(*base.span()).has("dealing.price"))


def _total(instalments: Sequence[Instalment], whole: Decimal, by_share: bool) -> Decimal:
    total = Decimal(0)
    for each in instalments:
        if each.share and (by_share or each.cumulative or not each.money):
            part = each.share.value * whole
        else:
            part = each.money.value if each.money else Decimal(0)
        total = part if each.cumulative else total + part
    return total


def _is_elsewhere(
    contract: CheckContext, schedule: Schedule, short: Decimal, whole: Decimal
) -> bool:
    """Whether what a schedule lacks stands beside it, or is a retention or earnest money."""
    first, last = (
        contract.prose.paragraph_at(Span(at, at)) for at in (schedule.start, schedule.end)
    )
    beside = contract.prose.stretch(first.start, last.end)
    sizes: set[Rate | Money | None] = {*beside.rates, *beside.money}
    held_back, of_other_sums = _other_sizes(contract)
    sizes = {size for size in sizes if size not in of_other_sums} | held_back
    counted = {size.value for i in schedule.instalments for size in (i.share, i.money) if size}
    others = (size for size in sizes if size and size.value not in counted)
    return _makes_up(others, short, whole)


def _is_near(contract: CheckContext, schedule: Schedule, short: Decimal, whole: Decimal) -> bool:
    """Whether what a schedule lacks stands just before or after it, as an unread instalment may."""
    near = contract.prose.around(schedule, _NEAR, _NEAR)
    sizes: list[Rate | Money] = [*near.rates, *near.money]
    _, of_other_sums = _other_sizes(contract)
    others = (size for size in sizes if not schedule.covers(size) and size not in of_other_sums)
    return _makes_up(others, short, whole)


def _makes_up(sizes: Iterable[Rate | Money], short: Decimal, whole: Decimal) -> bool:
    """Whether one of the shares or sums is just what a schedule lacks."""
    return any(size.value * (whole if isinstance(size, Rate) else 1) == short for size in sizes)


@memoized
def _other_sizes(
    contract: CheckContext,
) -> tuple[set[Rate | Money | None], set[Rate | Money | None]]:
    """The sizes of deposits that are part of the price, and those of the rest and of penalties."""
    facts, part = contract.facts, set[Rate | Money | None]()
    apart = {size for penalty in facts.penalties for size in (penalty.rate, penalty.money)}
    for deposit in facts.deposits:
        own = {deposit.share, deposit.money}
        if deposit.kind in _PART_OF_PRICE:
            part |= own
        else:
            part, apart = part - own, apart | own
    return part, apart
