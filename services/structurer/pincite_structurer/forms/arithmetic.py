"""Checks the arithmetic of an invoice or a quote."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from pincite.text.spans import Span
from pincite_structurer.forms.entries import NumericEntry
from pincite_structurer.forms.items import LineItem
from pincite_structurer.forms.sums import Sums
from pincite_structurer.forms.totals import explains, partial_sums
from pincite_structurer.rules.line_arithmetic import FEN, line_agrees
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed
from pincite_structurer.rules.vat import tax_sums

# China's tax control system lets a line's tax differ this much from its amount times its rate.
_LINE_TAX_TOLERANCE = Decimal("0.06")


def words_against_figures(sums: Sums) -> Iterator[Result]:
    words, total = sums.words, sums.total
    if words is None or total is None or words.spans == total.spans:
        return
    said, shown = Span(words.start, words.end), Span(total.start, total.end)
    if abs(words.value) == abs(total.value):
        yield passed(said, shown)
    else:
        values = {"words_value": words.value, "figures_value": total.value}
        yield failed("differ", said, shown, words=said, figures=shown, **values)


def line_sums(items: Sequence[LineItem], sums: Sums) -> Iterator[Result]:
    included = sums.rate if _add_up_to_total(items, sums) else None
    yield from filter(None, (_line(item, included) for item in items))
    amounts = [item.amount for item in items if item.amount]
    stated = [figure for figure in (sums.net, sums.total) if figure]
    if not amounts or not stated or len(amounts) < len(items):
        return
    added = sum(amount.value for amount in amounts)
    if stated[0].value < 0 < min(amount.value for amount in amounts):
        added = -added  # a credit may show its sign on the sums alone
    used = _spans(*amounts, stated[0])
    gaps = (x.value - added - tax for x in (*stated, *sums.subtotals) for tax in (0, sums.all_tax))
    if any(explains(gap, sums.extras) for gap in gaps):
        yield passed(*used)
    elif sums.extras:
        yield cannot_tell("reduced", *used)
    else:
        yield failed("total", *used, total=added, stated=stated[0].value).by_absence()


def _line(item: LineItem, included: NumericEntry | None) -> Result | None:
    """Checks a line. `included` is the whole form's tax rate, if the lines hold the tax."""
    quantity, price, amount = item.quantity, item.price, item.amount
    if not (quantity and price and amount):
        return None
    due, used = quantity.value * price.value, _spans(quantity, price, amount)
    # A credit may show its sign on the amount alone.
    count = -quantity.value if amount.value < 0 < due else quantity.value
    rate = item.rate or included
    factors, additions = [1 + rate.value] if rate else [], [item.tax.value] if item.tax else []
    if item.adjustment:
        off = abs(item.adjustment.value)
        factors += [1 - off / 100, *(factor * (1 - off / 100) for factor in factors)]
        additions += [-off, *(addition - off for addition in additions)]
    if line_agrees(count, price, amount, factors, additions):
        return passed(*used)
    if item.is_adjusted:
        return cannot_tell("reduced", *used)
    values = {"quantity": quantity.text, "unit_price": price.text}
    return failed("line", *used, due=due, stated=amount.value, **values)


def tax_against_sums(items: Sequence[LineItem], sums: Sums, is_on_margin: bool) -> Iterator[Result]:
    """Checks the tax of the whole and of each line.

    With `is_on_margin`, tax is due on only a part of the amount (差额征税), so rates are skipped.
    """
    net, tax, total = sums.net, sums.tax, sums.total
    if len(sums.tax_lines) > 1 and not tax:
        tax = replace(sums.tax_lines[-1].amount, value=sums.all_tax)
    if net and total:
        gap = total.value - sums.all_tax - net.value
        extra = gap if explains(gap, sums.extras) else sum(x.value for x in sums.extras)
        net = replace(net, value=net.value + extra)
    yield from tax_sums(net, tax, total, None, FEN)
    if is_on_margin:
        return
    taxed = [item for item in items if item.amount and item.rate and item.tax]
    are_gross = _add_up_to_total(items, sums)
    for item in taxed:
        is_gross = are_gross or _includes_its_tax(item)
        line_net, gross = (None, item.amount) if is_gross else (item.amount, None)
        yield from tax_sums(line_net, item.tax, gross, item.rate, _LINE_TAX_TOLERANCE)
    if taxed:
        return
    tolerance = FEN * (len(items) + 1)
    for line in sums.tax_lines:
        if line.base and line.rate:
            amount = sums.tax if sums.tax and len(sums.tax_lines) == 1 else line.amount
            base = replace(line.base, value=line.base.value.copy_sign(amount.value))
            yield from tax_sums(base, amount, None, line.rate, tolerance)
    is_for_all = not any(line.base for line in sums.tax_lines)
    has_one_rate = len({item.rate.value for item in items if item.rate}) <= 1
    if is_for_all and has_one_rate and not _is_on_a_part(items, sums, tolerance):
        if sums.extras:
            yield from _tax_with_extras(sums, tolerance)
        else:
            yield from tax_sums(net, tax, None, sums.rate, tolerance)


def _tax_with_extras(sums: Sums, tolerance: Decimal) -> Iterator[Result]:
    """Checks the rate where a discount or a charge may be untaxed. Only too much is wrong."""
    net, tax, rate = sums.net, sums.tax, sums.rate
    if not (net and tax and rate):
        return
    starts = {net.value, *(each.value for each in sums.subtotals)}
    bases = [start + extra for start in starts for extra in partial_sums(sums.extras)]
    if any(abs(base * rate.value - tax.value) <= tolerance for base in bases):
        yield passed(*_spans(net, tax, rate))
    elif abs(tax.value) > abs((most := max(bases, key=abs)) * rate.value):
        yield from tax_sums(replace(net, value=most), tax, None, rate, tolerance)
    else:
        yield cannot_tell("untaxed", *_spans(net, tax, rate))


def _add_up_to_total(items: Sequence[LineItem], sums: Sums) -> bool:
    added = sum(item.amount.value for item in items if item.amount)
    return sums.total is not None and sums.total.value == added


def _includes_its_tax(item: LineItem) -> bool:
    quantity, price, amount, tax = item.quantity, item.price, item.amount, item.tax
    if not (quantity and price and amount and tax and tax.value):
        return False
    return abs(quantity.value * price.value + tax.value - amount.value) <= FEN


def _is_on_a_part(items: Sequence[LineItem], sums: Sums, tolerance: Decimal) -> bool:
    """Whether the tax is right for some of the goods, as when food or labour is exempt."""
    if not (sums.net and sums.tax and sums.rate):
        return False
    marked = [item.amount for item in items if item.amount and item.rate]
    amounts = [item.amount for item in items if item.amount]
    parts = partial_sums(marked)[:1] if marked else partial_sums(amounts)
    bases = {*parts, *(each.value for each in sums.subtotals)} - {0, sums.net.value}
    return any(abs(base * sums.rate.value - sums.tax.value) <= tolerance for base in bases)


def _spans(*figures: NumericEntry) -> list[Span]:
    return [Span(figure.start, figure.end) for figure in figures]
