"""Reads the price where only a table gives it."""

from bisect import bisect_right
from collections.abc import Iterator

from pincite.v1.document_pb2 import Table
from pincite.values import Money
from pincite_structurer.contracts.facts.model import Price, TaxBasis, TaxWording
from pincite_structurer.document.price_tables import PriceTable, read_price_table, read_table
from pincite_structurer.document.prose import Prose

_TAX_COLUMNS = ("gross", "net", "amount")


def table_totals(prose: Prose) -> Iterator[Money]:
    """The figure of the 合计 row under the amounts or, where cells are merged, its last one."""
    for table, column in _priced(prose):
        for row in table.rows:
            labels = list(row.cells.values())[:2]
            if any(prose.match("price.total_label", cell.start, cell.end) for cell in labels):
                cells = table.total_cells(row)
                figures = [c for c in cells if prose.match("price.figures", c.start, c.end)]
                own = row.cells.get(column)
                cell = own if own in figures else next(reversed(figures), None)
                if (money := table.money(cell, column)) and money.value:
                    yield money


def single_items(prose: Prose) -> Iterator[Money]:
    """The amount in a table of goods that has one row, and so needs no 合计."""
    for table, column in _priced(prose):
        is_one_item = len(table.rows) == 1 and table.headed("facts.price.quantity_column")
        if is_one_item and (money := table.first_money(table.rows[0], [column])) and money.value:
            yield money


def is_in_other_table(prose: Prose, money: Money) -> bool:
    """Whether a sum is in a list of something else, such as what damaged furniture costs."""
    tables = prose.body.tables
    index = bisect_right(tables, money.start, key=lambda table: table.start)
    table = tables[index - 1] if index else None
    return table is not None and money.start < table.end and _is_other(prose, table)


def _priced(prose: Prose) -> Iterator[tuple[PriceTable, int]]:
    """Each table of prices outside the annexes, with its last column of amounts."""
    for cells in prose.body.tables:
        if prose.is_aside(cells.start) or _is_other(prose, cells):
            continue
        for read in (read_table, read_price_table):
            if (table := read(prose, cells)) and (amounts := table.headed("facts.price.column")):
                yield table, amounts[-1]
                break


def _is_other(prose: Prose, table: Table) -> bool:
    return prose.has("price.other_table", prose.line_at(table.start))


def from_summary_table(prose: Prose, confidence: float) -> Price:
    """The price in a table of one row under 不含税总价 ⇥ 税率 ⇥ 税额 ⇥ 含税总价."""
    for table in (read_table(prose, cells) for cells in prose.body.tables):
        if table is None or len(table.rows) != 1:
            continue
        row = table.rows[0]
        gross, net, tax = (table.headed(f"facts.tax.{name}_column") for name in _TAX_COLUMNS)
        if total := table.first_money(row, gross):
            heading = table.header.cells[gross[0]]
            return Price(
                total,
                confidence,
                statements=(total,),
                tax_wordings=(TaxWording(heading.start, heading.end, TaxBasis.INCLUDED),),
                net=table.first_money(row, net),
                tax=table.first_money(row, tax),
                tax_rate=prose.values.rates.first(row.start, row.end),
            )
    return Price()
