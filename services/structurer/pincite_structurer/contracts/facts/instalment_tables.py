"""Reads the rows of a table as payments of the price."""

from collections.abc import Iterator

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Table
from pincite.values import Rate
from pincite_structurer.contracts.facts.instalments import (
    is_cumulative,
    payment_kind,
    with_due_period,
)
from pincite_structurer.contracts.facts.model import Instalment
from pincite_structurer.contracts.facts.sums import sums_in
from pincite_structurer.document.price_tables import read_table
from pincite_structurer.document.prose import Prose


def instalments_in_table(prose: Prose, cells: Table) -> Iterator[Instalment]:
    table = read_table(prose, cells)
    if table is None or not prose.has("payment.table", prose.line_at(table.header.start)):
        return
    shares, amounts, goods = (
        table.headed(f"facts.payment.{name}_column") for name in ("share", "money", "goods")
    )
    if not (shares or amounts) or goods:
        return
    heading = table.header.cells[shares[0]] if shares else None
    all_cumulative = bool(heading and is_cumulative(prose, Span(heading.end, heading.end)))
    for row in table.rows:
        share = _share_in(prose, row, row.cells.get(shares[0]) if shares else None)
        money = table.first_money(row, amounts)
        if (share or money) and not prose.has("payment.other_row", row):
            cumulative = all_cumulative or bool(share and is_cumulative(prose, share))
            kind = payment_kind(prose, row)
            instalment = Instalment(row.start, row.end, kind, share, money, cumulative)
            yield with_due_period(prose, instalment)


def _share_in(prose: Prose, row: Span, cell: Span | None) -> Rate | None:
    if cell is None:
        return next((found.share for found in sums_in(prose, row) if found.share), None)
    if rate := prose.values.rates.first(cell.start, cell.end):
        return rate
    number = prose.values.numbers.first(cell.start, cell.end)
    return Rate(number.start, number.end, number.value / 100) if number else None
