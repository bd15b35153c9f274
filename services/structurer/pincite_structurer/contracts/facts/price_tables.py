"""The price where only a table gives it."""

from bisect import bisect_right
from collections.abc import Iterator

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Cell
from pincite.values import Money
from pincite_structurer.contracts.facts.model import Price, TaxBasis, TaxWording
from pincite_structurer.contracts.facts.tables import (
    bare_figures,
    cell_money,
    column,
    rows_of,
    under,
)
from pincite_structurer.document.prose import Prose

_TAX_COLUMNS = ("gross", "net", "amount")


def table_totals(source: Prose) -> Iterator[Money]:
    """The figure of the 合计 row under the amounts or, where cells are merged, its last one."""
    for header, heading, rows in _priced(source):
        line = source.folded[header[0].start : header[-1].end]
        for cells in rows:
            if any(source.match("price.total_label", cell.start, cell.end) for cell in cells[:2]):
                figures = [c for c in cells if source.match("price.figures", c.start, c.end)]
                cell = under(heading, figures) or next(reversed(figures), None)
                if cell and (money := bare_figures(source, Span(cell.start, cell.end), line)):
                    yield money


def single_items(source: Prose) -> Iterator[Money]:
    """The amount in a table of goods that has one row, and so needs no 合计."""
    for header, heading, rows in _priced(source):
        is_one_item = len(rows) == 1 and column(source, header, "price.quantity_column")
        if is_one_item and (money := cell_money(source, heading, rows[0])) and money.value:
            yield money


def is_in_other_table(source: Prose, money: Money) -> bool:
    """Whether a sum is in a list of something else, such as what damaged furniture costs."""
    tables = source.body.tables
    index = bisect_right(tables, money.start, key=lambda table: table.start)
    if not index or money.start >= tables[index - 1].end:
        return False
    return source.has("price.other_table", source.line_at(tables[index - 1].start))


def _priced(source: Prose) -> Iterator[tuple[list[Cell], Cell, list[list[Cell]]]]:
    """The header of each table of prices, the last heading of amounts, and the rows below."""
    for table in source.body.tables:
        is_other = source.has("price.other_table", source.line_at(table.start))
        rows = [] if is_other or source.is_aside(table.start) else rows_of(table)
        for index, header in enumerate(rows):
            if heading := column(source, header[::-1], "price.column"):
                yield header, heading, rows[index + 1 :]
                break


def from_summary_table(source: Prose, confidence: float) -> Price:
    """A table of one row under 不含税总价 ⇥ 税率 ⇥ 税额 ⇥ 含税总价."""
    for rows in map(rows_of, source.body.tables):
        if len(rows) != 2:
            continue
        header, cells = rows
        gross, net, tax = (column(source, header, f"tax.{name}_column") for name in _TAX_COLUMNS)
        if gross and (total := cell_money(source, gross, cells)):
            return Price(
                total,
                confidence,
                statements=(total,),
                tax_wordings=(TaxWording(gross.start, gross.end, TaxBasis.INCLUDED),),
                net=cell_money(source, net, cells),
                tax=cell_money(source, tax, cells),
                tax_rate=source.values.rates.first(cells[0].start, cells[-1].end),
            )
    return Price()
