"""Brings a figure to its standard, together with the figures that follow from it."""

import datetime
from collections.abc import Iterable
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Date, Money, Number, Period, Rate, end_of
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.lengths import A_DAY, between
from pincite_structurer.contracts.edits import figures
from pincite_structurer.contracts.edits.model import Change, NoEditError
from pincite_structurer.contracts.facts.model import Deposit, Instalment, PaymentKind
from pincite_structurer.packs.quantities import figure_in, quantity_of

_RESTATEMENT_REACH = 16  # characters
_RANGE_REACH = 80  # characters between a period and the dates that restate it


def to_standard(
    contract: CheckContext, old: Span, standard: str, base: Decimal | None = None
) -> list[Change]:
    """`base` is the amount that a share is of. By default, it is the price."""
    values, new = contract.context.values, figure_in(standard)
    total = contract.facts.price.total
    base = base or (total.value if total else None)
    rate, money = values.rates.at(old.start), values.money.at(old.start)
    if _is_end_of_range(contract, rate or money):
        raise NoEditError
    match new:
        case Rate() if size := rate or money:
            if payment := _sized_by(size, _payments(contract)):
                return _resized(contract, payment, new.value, base)
            if rate:
                alike = (rate, *_restatements(contract, rate))
                return [c for each in alike for c in figures.restated_rate(values, each, new)]
            if money and base:
                return figures.restated_money(values, money, base * new.value)
        case Money() if money and new.currency in ("", money.currency):
            return figures.restated_money(values, money, new.value)
        case Period():
            return _to_length(contract, old, new)
        case Date() if new.value and (date := values.dates.at(old.start)):
            return figures.restated_date(values, date, new.value)
        case Number() if number := values.numbers.first(old.start, old.end):
            return [figures.restated_number(values, number, new.value)]
    raise NoEditError


def _restatements(contract: CheckContext, rate: Rate) -> list[Rate]:
    """The same rate in other words, just before or after: 月息二分（即月利率2%）."""
    near = (max(rate.start - _RESTATEMENT_REACH, 0), rate.end + _RESTATEMENT_REACH)
    values = contract.context.values
    return [
        other
        for other in values.rates.within(*near)
        if other != rate and quantity_of(other) == quantity_of(rate)
        if "即" in values.folded[min(rate.end, other.end) : max(rate.start, other.start)]
    ]


def _is_end_of_range(contract: CheckContext, size: Span | None) -> bool:
    values, link = contract.context.values, contract.context.packs.pattern("checks.edits.range")
    if size is None:
        return False
    sizes = values.rates if isinstance(size, Rate) else values.money
    before, after = sizes.last(0, size.start), sizes.first(size.end, len(values.text))
    pairs = ((one, other) for one, other in ((before, size), (size, after)) if one and other)
    gaps = ((link.match(values.folded, one.end, other.start), other) for one, other in pairs)
    return any(gap and gap.end() == other.start for gap, other in gaps)


def _payments(contract: CheckContext) -> list[Instalment | Deposit]:
    facts = contract.facts
    return [*(each for s in facts.schedules for each in s.instalments), *facts.deposits]


def _sized_by(size: Span, payments: Iterable[Instalment | Deposit]) -> Instalment | Deposit | None:
    return next((each for each in payments if size in (each.share, each.money)), None)


def _resized(
    contract: CheckContext, payment: Instalment | Deposit, share: Decimal, base: Decimal | None
) -> list[Change]:
    """Changes a payment. A later instalment takes up the difference, so that they still add up."""
    changes = _with_share(contract, payment, share, base)
    for schedule in contract.facts.schedules:
        if isinstance(payment, Instalment) and payment in schedule.instalments:
            heir = _heir(payment, schedule.instalments)
            if heir and (heir.share or heir.money) and not heir.cumulative:
                rest = _share_of(heir, base) + _share_of(payment, base) - share
                changes += _with_share(contract, heir, rest, base)
    return changes


def _heir(payment: Instalment, instalments: tuple[Instalment, ...]) -> Instalment | None:
    """The next instalment that is neither paid in advance nor held back, or else the one before."""
    index = instalments.index(payment)
    apart = (PaymentKind.RETENTION, PaymentKind.EARNEST, PaymentKind.ADVANCE)
    others = (*instalments[index + 1 :], *reversed(instalments[:index]))
    heir = next((each for each in others if each.kind not in apart), None)
    # With nobody to take it up, part of the price would never fall due.
    if heir is None and (others or payment.kind is PaymentKind.ADVANCE):
        raise NoEditError
    return heir


def _share_of(payment: Instalment | Deposit, base: Decimal | None) -> Decimal:
    if payment.share:
        return payment.share.value
    if not (payment.money and base):
        raise NoEditError
    return payment.money.value / base


def _with_share(
    contract: CheckContext, payment: Instalment | Deposit, share: Decimal, base: Decimal | None
) -> list[Change]:
    values, changes = contract.context.values, []
    if payment.share:
        changes += figures.restated_share(values, payment.share, share)
    if payment.money:
        whole = payment.money.value / _share_of(payment, base)
        changes += figures.restated_money(values, payment.money, round(whole * share, 2))
    return changes


def _to_length(contract: CheckContext, old: Span, new: Period) -> list[Change]:
    """Changes a period, a range of dates, or both where one restates the other."""
    values, changes = contract.context.values, []
    near = (max(old.start - _RANGE_REACH, 0), old.end + _RANGE_REACH)
    periods = [p for p in values.periods.within(*near) if old.start < p.end and p.start < old.end]
    ranges = [
        (r, length)
        for r in values.date_ranges.within(*near)
        if (length := between(r.first, r.last))
    ]
    if len(periods) == 1:
        months = float(periods[0].months)
        ranges = [(r, length) for r, length in ranges if abs(length.months - months) <= A_DAY]
    else:
        ranges = [(r, length) for r, length in ranges if old.covers(r.last)]
        if periods or not ranges:
            raise NoEditError
        months = ranges[0][1].months
        periods = [
            p for p in values.periods.within(*near) if abs(float(p.months) - months) <= A_DAY
        ]
    for period in periods[:1]:
        changes += figures.restated_period(values, period, new)
    for dates, _ in ranges[:1]:
        first = dates.first.value
        if not (first and (after := end_of(first, new))):
            raise NoEditError
        is_same_day = dates.first.day == dates.last.day
        last = after if is_same_day else after - datetime.timedelta(days=1)
        changes += figures.restated_date(values, dates.last, last)
    return changes
