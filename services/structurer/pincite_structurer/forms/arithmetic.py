"""Checks the arithmetic of an invoice or a quote."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from pincite.text.spans import Span
from pincite_structurer.forms.entries import NumericEntry
from pincite_structurer.forms.items import LineItem
from pincite_structurer.forms.sums import Sums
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
    yield from filter(None, map(_line, items))
    amounts = [item.amount for item in items if item.amount]
    stated = [figure for figure in (sums.net, sums.total) if figure]
    if not amounts or not stated or len(amounts) < len(items):
        return
    added = sum(amount.value for amount in amounts)
    used = _spans(*amounts, stated[0])
    taxed = added + sum(figure.value for figure in (sums.tax, *sums.extras) if figure)
    if any(abs(due - figure.value) <= FEN for figure in stated for due in (added, taxed)):
        yield passed(*used)
    elif sums.extras:
        yield cannot_tell("reduced", *used)
    else:
        yield failed("total", *used, total=added, stated=stated[0].value).by_absence()


def _line(item: LineItem) -> Result | None:
    quantity, price, amount = item.quantity, item.price, item.amount
    if not (quantity and price and amount):
        return None
    due, used = quantity.value * price.value, _spans(quantity, price, amount)
    if line_agrees(quantity.value, price, amount, [1 + item.rate.value] if item.rate else ()):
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
    extra = sum(figure.value for figure in sums.extras)
    if net and total and extra and net.value + (tax.value if tax else 0) != total.value:
        net = replace(net, value=net.value + extra)
    yield from tax_sums(net, tax, total, None, FEN)
    if is_on_margin:
        return
    taxed = [item for item in items if item.amount and item.rate and item.tax]
    are_gross = total is not None and total.value == sum(i.amount.value for i in items if i.amount)
    for item in taxed:
        line_net, gross = (None, item.amount) if are_gross else (item.amount, None)
        yield from tax_sums(line_net, item.tax, gross, item.rate, _LINE_TAX_TOLERANCE)
    if not taxed and not sums.extras and len({i.rate.value for i in items if i.rate}) <= 1:
        yield from tax_sums(net, tax, None, sums.rate, FEN * (len(items) + 1))


def _spans(*figures: NumericEntry) -> list[Span]:
    return [Span(figure.start, figure.end) for figure in figures]
