"""Checks VAT in any document: its sums against each other, and its rate against the law."""

import datetime
from collections.abc import Iterator
from decimal import Decimal
from typing import Protocol

from pincite.text.spans import Span
from pincite.values import format_share
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.packs.rows import listed, row_on
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


class Valued(Protocol):
    """A number and its place."""

    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...
    @property
    def value(self) -> Decimal: ...


def tax_sums(
    net: Valued | None,
    tax: Valued | None,
    gross: Valued | None,
    rate: Valued | None,
    tolerance: Decimal,
) -> Iterator[Result]:
    """Checks net plus tax against gross, then the rate against whichever two are given."""
    used = [Span(each.start, each.end) for each in (net, tax, gross, rate) if each]
    if net and tax and gross:
        due = net.value + tax.value
        if abs(due - gross.value) > tolerance:
            yield failed("sum", *used, net=net.value, tax=tax.value, due=due, gross=gross.value)
            return
        yield passed(*used)
    if not rate:
        return
    if net and (tax or gross):
        stated = tax.value if tax else gross.value - net.value if gross else Decimal(0)
        base = net.value
    elif gross and tax:
        stated, base = tax.value, gross.value / (1 + rate.value)
    else:
        return
    due = base * rate.value
    if abs(due - stated) > tolerance:
        yield failed("rate", *used, net=base, rate=format_share(rate.value), due=due, tax=stated)
    else:
        yield passed(*used)


def vat_rate(context: ReviewContext, rate: Valued, day: datetime.date | None) -> Result:
    """Checks a rate against those in force on a day, or against the latest if there is none."""
    rows = context.packs.tables["checks.vat_rates"]
    row = row_on(rows, day) if day else rows[-1]
    place, shown = Span(rate.start, rate.end), format_share(rate.value)
    if row is None:
        return cannot_tell("earlier", place, rate=shown)
    usual = listed(row, "usual")
    if shown in usual:
        return passed(place)
    if shown in listed(row, "concessionary"):
        return cannot_tell("concessionary", place, rate=shown)
    return failed("unusual", place, rate=shown, usual=usual)
