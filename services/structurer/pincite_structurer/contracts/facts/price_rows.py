"""Lists the rows of a contract's price tables as records, whose cells reviewers can correct."""

from collections.abc import Iterator

from pincite.v1.analysis_pb2 import Field, Record
from pincite.values import format_amount
from pincite_structurer.contracts.facts.model import ContractFacts
from pincite_structurer.contracts.facts.output import FieldWriter
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.price_tables import PriceTable, TableRow, read_price_table
from pincite_structurer.document.prose import Prose, tidy

PRICE_ROW = "price_row"
FIGURES = {"item_quantity": "quantity", "item_price": "unit_price", "item_amount": "amount"}
"""The meaning of each field's column."""


def price_rows(facts: ContractFacts, context: ReviewContext) -> Iterator[Record]:
    if not context.is_a("contract"):
        return
    prose, write = Prose(context, "checks"), FieldWriter(facts, context)
    for table in filter(None, (read_price_table(prose, each) for each in prose.body.tables)):
        if prose.around(table.header).says("tables.not_prices"):
            continue
        for row in table.rows:
            label = prose.around(table.label(row))
            if figures := list(_figures(table, row, label.says("tables.total"), write)):
                name = tidy(label.of(prose.text))
                named = [write.field("item_name", name, [label])] if name else []
                yield write.record(PRICE_ROW, *named, *figures)


def _figures(
    table: PriceTable, row: TableRow, is_total: bool, write: FieldWriter
) -> Iterator[Field]:
    for name, meaning in FIGURES.items():
        is_amount = meaning == "amount"
        for number in table.totals(row) if is_total and is_amount else table.numbers(row, meaning):
            value = format_amount(number.value) if is_amount else f"{number.value.normalize():f}"
            yield write.field(name, value, [number])
