"""Price tables: each line, the total, and the total against the price clause."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Table
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_HEADER_ROWS = 4  # a title and the parties may stand above the column heads
_LONGEST_HEAD = 30  # characters
_CAPTION = 40  # characters before a table, where "单位：万元" stands
_WAN = 10_000
# The first that fits names a column, so 单价 is tried before the 价 of an amount.
_COLUMNS = ("discount", "unit_price", "tax", "amount", "multiplier", "quantity")

Row = Mapping[int, Stretch]
Columns = Mapping[str, Sequence[int]]


@dataclass(frozen=True, slots=True)
class Figure(Span):
    value: Decimal
    step: Decimal
    """The most that rounding to the digits shown can have changed it."""


@dataclass(frozen=True)
class PriceTable:
    head: Row
    columns: Columns
    rows: Sequence[Row]
    in_wan: bool

    def figures(self, row: Row, column: str) -> list[Figure]:
        cells = ((row.get(index), self.head[index]) for index in self.columns.get(column, ()))
        is_money = column in ("unit_price", "amount", "tax")
        found = (_figure(cell, self.scale(head) if is_money else 1) for cell, head in cells if cell)
        return [figure for figure in found if figure]

    def scale(self, head: Stretch) -> int:
        return _WAN if "万" in head.text or (self.in_wan and "元" not in head.text) else 1


def price_table_sum(contract: CheckContext) -> Iterator[Result]:
    if not contract.context.is_a("contract"):
        return  # an invoice's lines are read by their geometry, with the form
    totals: list[tuple[PriceTable, list[Figure]]] = []
    for table in filter(None, (_price_table(contract, t) for t in contract.context.body.tables)):
        items = [row for row in table.rows if not _label(row).says("tables.summary")]
        yield from filter(None, (_line(table, row) for row in items))
        results, stated = _totals(table)
        yield from results
        totals += [(table, stated)] if stated else []
    yield from _against_price(contract, totals)
    yield from _lines_in_prose(contract)


def _price_table(contract: CheckContext, table: Table) -> PriceTable | None:
    rows = [
        {cell.col: contract.prose.stretch(cell.start, cell.end) for cell in cells}
        for _, cells in groupby(table.cells, key=lambda cell: cell.row)
    ]
    for index, head in enumerate(rows[:_HEADER_ROWS]):
        columns: dict[str, list[int]] = {}
        for col, cell in head.items():
            names = (n for n in _COLUMNS if cell.says(f"tables.column.{n}"))
            if len(cell.text) <= _LONGEST_HEAD and (name := next(names, None)):
                columns.setdefault(name, []).append(col)
        if "amount" in columns and len(head) > 1:
            caption = contract.prose.stretch(
                table.start - _CAPTION, min(c.start for c in head.values())
            )
            return PriceTable(head, columns, rows[index + 1 :], caption.says("tables.wan"))
    return None


def _figure(cell: Stretch, scale: int) -> Figure | None:
    """A cell's one number. A range, a rate or several numbers are none."""
    numbers = [n for n in cell.numbers if not n.in_words]
    if len(numbers) != 1 or cell.rates:
        return None
    number = numbers[0]
    written = number.of(cell.prose.folded)
    unit = _WAN if "万" in written else 1 if "元" in cell.text else scale
    value = number.value if "万" in written else number.value * unit
    decimals = sum(map(str.isdigit, written.partition(".")[2]))
    sign = -1 if cell.before(number).says("tables.minus") else 1
    return Figure(number.start, number.end, sign * value, Decimal(unit) / 10**decimals / 2)


def _label(row: Row) -> Stretch:
    """The row's first words, which tell an item from a total or a discount."""
    cells = list(row.values())
    return next((cell for cell in cells if any(map(str.isalpha, cell.text))), cells[0])


def _whole(row: Row) -> Stretch:
    cells = list(row.values())
    return cells[0].prose.stretch(min(c.start for c in cells), max(c.end for c in cells))


def _line(table: PriceTable, row: Row) -> Result | None:
    counts = table.figures(row, "quantity") + table.figures(row, "multiplier")
    prices, amounts = table.figures(row, "unit_price"), table.figures(row, "amount")
    if not (counts and prices and amounts):
        return None
    used = (_whole(row), *counts, *prices, *amounts)
    product = Decimal(1)
    for count in counts:
        product *= count.value
    for quantity in {product, *(count.value for count in counts)}:
        for price in prices:
            # Whole unit prices are exact, while those with decimals may have been rounded.
            slack = price.step * quantity if price.value % 1 else 0
            for due in _adjusted(table, row, quantity * price.value):
                if any(abs(due - each.value) <= each.step + slack for each in amounts):
                    return passed(*used)
    if _whole(row).says("tables.reduced") or not amounts[0].value:
        return cannot_tell("reduced", *used)
    values = {"due": product * prices[0].value, "stated": amounts[0].value}
    return failed(
        "line", *used, quantity=f"{product.normalize():f}", unit_price=prices[0].value, **values
    )


def _adjusted(table: PriceTable, row: Row, plain: Decimal) -> Iterator[Decimal]:
    """A line's amount, and what the row's discount or tax would make of it."""
    yield plain
    for rate in _whole(row).rates:
        yield from (plain * rate.value, plain * (1 - rate.value), plain * (1 + rate.value))
        yield plain / (1 + rate.value)
    for discount in table.figures(row, "discount"):  # an amount, 0.95, 9.5折 or 95折
        yield plain - abs(discount.value)
        yield from (plain * discount.value / divisor for divisor in (1, 10, 100))
    for tax in table.figures(row, "tax"):
        yield from (plain + tax.value, plain - tax.value)


def _totals(table: PriceTable) -> tuple[list[Result], list[Figure]]:
    """Each total against the lines above it, and every total that the table states."""
    results: list[Result] = []
    totals: list[Figure] = []
    lines: list[list[Figure]] = []
    since_subtotal, is_complete = 0, True
    for row in table.rows:
        label, amounts = _label(row), table.figures(row, "amount")
        if not label.says("tables.total"):
            if amounts and label.says("tables.deduction"):
                amounts = [Figure(a.start, a.end, -abs(a.value), a.step) for a in amounts]
            if amounts and not label.says("tables.part_of_total"):
                lines.append(amounts)
            is_complete &= bool(amounts) or not table.figures(row, "unit_price")
            continue
        stated = amounts or _amounts_anywhere(table, row)
        is_new = since_subtotal < len(lines) or not label.says("tables.subtotal")
        # A later total may add tax or take off a discount that has no row of its own.
        if stated and lines and is_new and is_complete and not totals:
            result = _total(row, stated, lines, since_subtotal)
            is_reduced = result.message and _whole(row).says("tables.reduced")
            results.append(cannot_tell("reduced", _whole(row)) if is_reduced else result)
        since_subtotal = len(lines)
        totals += [] if label.says("tables.subtotal") else stated
    return results, totals


def _amounts_anywhere(table: PriceTable, row: Row) -> list[Figure]:
    """A total in a merged cell, which may have its label and its words with it."""
    if money := _whole(row).money:
        return [Figure(m.start, m.end, m.value, Decimal("0.005")) for m in money]
    scale = table.scale(table.head[table.columns["amount"][0]])
    counted = {*table.columns.get("quantity", ()), *table.columns.get("multiplier", ())}
    is_merged = len(row) < len(table.head)
    cells = (cell for col, cell in row.items() if is_merged or col not in counted)
    return [figure for cell in cells if (figure := _figure(cell, scale))][-1:]


def _total(row: Row, stated: list[Figure], lines: list[list[Figure]], section: int) -> Result:
    is_subtotal = _label(row).says("tables.subtotal")
    own = lines[section:]
    summed = own if is_subtotal else lines
    used = (_whole(row), *stated, *(amount for line in summed for amount in line))
    for group in (own, summed):
        for column in (0, -1):
            total = sum(line[column].value for line in group)
            slack = sum(line[column].step for line in group if line[column].value % 1)
            if any(abs(total - each.value) <= each.step + slack for each in stated):
                return passed(*used)
    total = sum((line[-1].value for line in summed), Decimal(0))
    return failed("total", *used, total=total, stated=stated[-1].value)


def _against_price(
    contract: CheckContext, tables: list[tuple[PriceTable, list[Figure]]]
) -> Iterator[Result]:
    price = contract.facts.price
    priced = [
        totals for table, totals in tables if not _whole(table.head).says("tables.not_prices")
    ]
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
    beside = {money.value for money in sentence.money}
    if (wanted | beside) & offered:
        yield passed(last, clause)
    elif len(priced) > 1 or contract.prose.paragraph_at(clause).says("tables.reduced"):
        yield cannot_tell("reduced", last, sentence)
    else:
        yield failed("clause", last, sentence, clause, total=last.value, price=clause.value)


def _lines_in_prose(contract: CheckContext) -> Iterator[Result]:
    """单价500元，数量20台，合计10,000元: one line of a table, written out."""
    for sentence in contract.prose.sentences("tables.cues"):
        money, counts = sentence.money, sentence.find_all("tables.counted")
        if len(money) != 2 or len(counts) != 1 or "\t" in sentence.text:
            continue
        price, amount = money
        quantity = contract.prose.values.numbers.first(counts[0].start, counts[0].end)
        is_line = sentence.phrase_at(price).says("tables.column.unit_price")
        if not (quantity and is_line and sentence.after(price).before(amount).says("tables.sum")):
            continue
        due, used = quantity.value * price.value, (sentence, quantity, price, amount)
        if abs(due - amount.value) < 1:
            yield passed(*used)
        elif not (sentence.says("tables.reduced") or sentence.says("tables.recurring")):
            values = {"unit_price": price.value, "due": due, "stated": amount.value}
            yield failed("line", *used, quantity=quantity, **values)
