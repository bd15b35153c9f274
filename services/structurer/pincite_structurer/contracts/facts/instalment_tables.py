"""Payments of the price, as the rows of a table."""

from collections.abc import Iterator

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Cell, Table
from pincite.values import Rate
from pincite_structurer.contracts.facts.instalments import (
    is_cumulative,
    payment_kind,
    with_due_period,
)
from pincite_structurer.contracts.facts.model import Instalment
from pincite_structurer.contracts.facts.sums import sums_in
from pincite_structurer.contracts.facts.tables import cell_money, column, rows_of, under
from pincite_structurer.document.prose import Prose


def instalments_in_table(source: Prose, table: Table) -> Iterator[Instalment]:
    if not table.cells or not source.has("payment.table", source.line_at(table.start)):
        return
    header, *rows = rows_of(table)
    shares = column(source, header, "payment.share_column")
    amounts = column(source, header, "payment.money_column")
    if not (shares or amounts) or column(source, header, "payment.goods_column"):
        return
    all_cumulative = bool(shares and is_cumulative(source, Span(shares.end, shares.end)))
    for cells in rows:
        row = Span(cells[0].start, cells[-1].end)
        share = _share_in(source, row, under(shares, cells))
        money = cell_money(source, amounts, cells)
        if (share or money) and not source.has("payment.other_row", row):
            cumulative = all_cumulative or bool(share and is_cumulative(source, share))
            kind = payment_kind(source, row)
            instalment = Instalment(row.start, row.end, kind, share, money, cumulative)
            yield with_due_period(source, instalment)


def _share_in(source: Prose, row: Span, cell: Cell | None) -> Rate | None:
    if cell is None:
        return next((found.share for found in sums_in(source, row) if found.share), None)
    if rate := source.values.rates.first(cell.start, cell.end):
        return rate
    number = source.values.numbers.first(cell.start, cell.end)
    return Rate(number.start, number.end, number.value / 100) if number else None
