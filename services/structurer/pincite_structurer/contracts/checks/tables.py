"""Checks a contract's price tables: each line, each total, and the total against the price."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import accumulate
from math import prod

from pincite.values import Money, Period, Unit
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.rounding import rounding_of
from pincite_structurer.document.price_tables import (
    PriceTable,
    RoundedNumber,
    TableRow,
    read_price_table,
)
from pincite_structurer.document.prose import Prose, Stretch
from pincite_structurer.rules.line_arithmetic import line_agrees, rounding_of_digits
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_OTHER_UNITS = (1000, 2000, 10_000)  # a tonne in kilograms or in 斤, and 万
_USUAL_VAT = tuple(Decimal(percent) / 100 for percent in (1, 3, 6, 9, 13))
_USUAL_MONTHS = tuple(map(Decimal, (3, 6, 12)))  # a monthly price, and a longer period's amount
_NEGLIGIBLE = Decimal("0.0001")  # of a total, which the rounding of whole-yuan lines may explain
_MOST_SUBITEMS = 60  # rows under one heading

Amounts = list[RoundedNumber]
"""Those of one row, which may have a net and a gross column."""


def price_table_sum(contract: CheckContext) -> Iterator[Result]:
    prose = contract.prose
    if not contract.context.is_a("contract"):
        return  # an invoice's lines are read by their geometry, with the form
    priced: list[Amounts] = []
    for table in filter(None, (read_price_table(prose, t) for t in prose.body.tables)):
        items = [r for r in table.rows if not prose.around(table.label(r)).says("tables.summary")]
        yield from filter(None, (_line(table, row, prose.around(row)) for row in items))
        results, totals = _totals(table, prose)
        yield from results
        if totals and not prose.around(table.header).says("tables.not_prices"):
            priced.append(totals)
    yield from _against_price(contract, priced)
    yield from _lines_in_prose(contract)


def _line(table: PriceTable, row: TableRow, words: Stretch) -> Result | None:
    counts = table.numbers(row, "quantity") + table.numbers(row, "multiplier")
    prices, amounts = table.numbers(row, "unit_price"), table.numbers(row, "amount")
    if not (counts and prices and amounts):
        return None
    used = (words, *counts, *prices, *amounts)
    product = prod((count.value for count in counts), start=Decimal(1))
    factors, additions = _adjustments(table, row, words)
    if any(
        line_agrees(quantity, price, amount, factors, additions)
        for quantity in {product, *(count.value for count in counts)}
        for price in prices
        for amount in amounts
    ):
        return passed(*used)
    if words.says("tables.reduced") or not amounts[0].value:
        return cannot_tell("reduced", *used)
    due, stated = abs(product * prices[0].value), abs(amounts[0].value)
    if due and max(due / stated, stated / due) in _OTHER_UNITS:
        return cannot_tell("units", *used)
    values = {"due": product * prices[0].value, "stated": amounts[0].value}
    return failed(
        "line", *used, quantity=f"{product.normalize():f}", unit_price=prices[0].value, **values
    )


def _adjustments(
    table: PriceTable, row: TableRow, words: Stretch
) -> tuple[list[Decimal], list[Decimal]]:
    """The factors and the additions that a row's rates, discounts and taxes may stand for."""
    factors: list[Decimal] = []
    additions: list[Decimal] = []
    for rate in words.rates:
        factors += (rate.value, 1 - rate.value, 1 + rate.value, 1 / (1 + rate.value))
    for discount in table.numbers(row, "discount"):  # an amount, 0.95, 9.5折 or 95折
        additions.append(-abs(discount.value))
        factors += (discount.value / divisor for divisor in (1, 10, 100))
    if not words.rates and words.prose.around(table.header).says("tables.before_tax"):
        factors += (1 + rate for rate in _USUAL_VAT)
    if any(part.says("tables.recurring") for part in (words, words.prose.around(table.header))):
        factors += _USUAL_MONTHS
    for tax in table.numbers(row, "tax"):
        additions += (tax.value, -tax.value)
    return factors, additions


def _totals(table: PriceTable, prose: Prose) -> tuple[list[Result], Amounts]:
    """Checks each total against the lines above it, and lists the totals that the table states."""
    results: list[Result] = []
    totals: Amounts = []
    lines: list[Amounts] = []
    since_subtotal, is_complete = 0, True
    for row in table.rows:
        label, amounts = prose.around(table.label(row)), table.numbers(row, "amount")
        if not label.says("tables.total"):
            if amounts and label.says("tables.deduction"):
                amounts = [replace(amount, value=-abs(amount.value)) for amount in amounts]
            if amounts and not label.says("tables.part_of_total"):
                lines.append(amounts)
            is_complete &= bool(amounts) or not table.numbers(row, "unit_price")
            continue
        stated, is_subtotal = table.totals(row), label.says("tables.subtotal")
        section = lines[since_subtotal:]
        summed = section if is_subtotal else lines
        # A later total may add tax or take off a discount that has no row of its own.
        if stated and summed and is_complete and not totals:
            results.append(_total(prose.around(row), stated, summed, section))
        since_subtotal = len(lines)
        totals += [] if is_subtotal else stated
    return results, totals


def _total(row: Stretch, stated: Amounts, lines: list[Amounts], section: list[Amounts]) -> Result:
    """Checks a total against its lines, or against the `section` of them since a subtotal."""
    used = (row, *stated, *(amount for line in lines for amount in line))
    for group in (section, lines, _without_headings(lines)):
        for column in (0, -1):
            total = sum((line[column].value for line in group), Decimal(0))
            slack = sum(line[column].rounding for line in group if line[column].value % 1)
            whole = sum(line[column].rounding for line in group)
            slack = max(slack, min(whole, abs(total) * _NEGLIGIBLE))
            if any(abs(total - each.value) <= each.rounding + slack for each in stated):
                return passed(*used)
    if row.says("tables.reduced"):
        return cannot_tell("reduced", row)
    total = sum((line[-1].value for line in lines), Decimal(0))
    return failed("total", *used, total=total, stated=stated[-1].value)


def _without_headings(lines: list[Amounts]) -> list[Amounts]:
    """Drops each line that is the sum of the two or more lines below it."""
    values = [line[-1].value for line in lines]
    kept: list[Amounts] = []
    section_end = 0
    for index, line in enumerate(lines):
        sums = list(accumulate(values[index + 1 : index + _MOST_SUBITEMS]))[1:]
        if index >= section_end and values[index] in sums:
            section_end = index + sums.index(values[index]) + 3
        else:
            kept.append(line)
    return kept


def _against_price(contract: CheckContext, priced: list[Amounts]) -> Iterator[Result]:
    """Checks the totals of the price tables against the price that the prose states."""
    price = contract.facts.price
    in_prose = [
        money
        for money in (price.total, *price.statements)
        if money and "\t" not in contract.prose.paragraph_at(money).text
    ]
    if not priced or not in_prose:
        return
    clause, last = in_prose[0], priced[0][-1]
    wanted = {form.value for form in price.writings(*in_prose, price.net)}
    offered = {t.value for totals in priced for t in totals} | {sum(t[-1].value for t in priced)}
    if price.tax_rate:
        offered |= {round(value * (1 + price.tax_rate.value), 2) for value in offered}
    sentence = contract.prose.sentence_of(clause)
    named = (money for money in sentence.money if not contract.context.is_corrected(money))
    is_named = not offered.isdisjoint(money.value for money in named)
    # The clause may name the rest of the price, or a number of the years that the table prices.
    paragraph = contract.prose.paragraph_at(clause)
    offered |= {last.value + money.value for money in paragraph.money if money not in in_prose}
    offered |= {last.value * n for period in paragraph.periods for n in _times_in(period)}
    if is_named or wanted & offered:
        yield passed(last, clause)
    elif len(priced) > 1 or paragraph.says("tables.reduced"):
        yield cannot_tell("reduced", last, sentence)
    else:
        yield failed("clause", last, sentence, clause, total=last.value, price=clause.value)


def _times_in(period: Period) -> tuple[Decimal, ...]:
    return (period.count, period.months) if period.unit in (Unit.MONTH, Unit.YEAR) else ()


def _lines_in_prose(contract: CheckContext) -> Iterator[Result]:
    """Checks a line that is written as a sentence: 单价500元，数量20台，合计10,000元."""
    for sentence in contract.prose.sentences("tables.cues"):
        money, counts = sentence.money, sentence.find_all("tables.counted")
        if len(money) != 2 or len(counts) != 1 or "\t" in sentence.text:
            continue
        price, amount = money
        quantity = contract.prose.values.numbers.first(counts[0].start, counts[0].end)
        is_line = sentence.phrase_at(price).says("tables.column.unit_price")
        is_line |= sentence.before(price).text.rstrip("为: ").endswith(f"每{counts[0].text[-1]}")
        if not (quantity and is_line and sentence.after(price).before(amount).says("tables.sum")):
            continue
        due, used = quantity.value * price.value, (sentence, quantity, price, amount)
        if line_agrees(quantity.value, _rounded(contract, price), _rounded(contract, amount)):
            yield passed(*used)
        elif not (sentence.says("tables.reduced") or sentence.says("tables.recurring")):
            values = {"unit_price": price.value, "due": due, "stated": amount.value}
            yield failed("line", *used, quantity=quantity, **values)


def _rounded(contract: CheckContext, money: Money) -> RoundedNumber:
    shown = money.value if money.value % 1 else Decimal(int(money.value))
    rounding = rounding_of(contract, money) or rounding_of_digits(shown)
    return RoundedNumber(money.start, money.end, money.value, rounding)
