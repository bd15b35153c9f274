"""Reads the line items of an invoice or a quote."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pincite_structurer.document.units import is_in_wan
from pincite_structurer.forms.columns import Cells, FormColumn
from pincite_structurer.forms.entries import (
    FormEntry,
    NumericEntry,
    as_amount,
    as_line_amount,
    as_number,
    as_quantity,
    as_rate,
    as_sum,
    as_text,
    has_decimal_commas,
)
from pincite_structurer.forms.form import LabelledLine, PrintedForm
from pincite_structurer.forms.item_tables import FIGURES, item_header, item_tables
from pincite_structurer.packs import Packs

_CAPTION_LINES = 20  # "单位：万元" stands this near the top


@dataclass(frozen=True)
class LineItem:
    name: FormEntry | None
    spec: FormEntry | None
    unit: FormEntry | None
    quantity: NumericEntry | None
    price: NumericEntry | None
    amount: NumericEntry | None
    rate: NumericEntry | None
    tax: NumericEntry | None
    adjustment: NumericEntry | None
    is_adjusted: bool
    """A discount or a second quantity stands between its price and its amount."""

    def entries(self) -> dict[str, FormEntry | None]:
        return {
            "item_name": self.name,
            "item_spec": self.spec,
            "item_unit": self.unit,
            "item_quantity": self.quantity,
            "item_price": self.price,
            "item_amount": self.amount,
            "item_tax_rate": self.rate,
            "item_tax": self.tax,
        }


def read_items(form: PrintedForm, packs: Packs) -> list[LineItem]:
    tables = []
    for columns, rows in item_tables(form.lines, packs):
        if rows:
            in_wan = {x for x in ("price", "amount") if _is_in_wan(x, columns, form.lines, packs)}
            commas = _with_decimal_commas(rows, form)
            tables.append(list(_without_subtotals(_item(cells, in_wan, commas) for cells in rows)))
    items = [item for table in _without_copies(tables, form) for item in table]
    pointer = packs.pattern("forms.see_list")
    listed = [x for x in items if x.price or not (x.name and pointer.search(x.name.text))]
    return listed or items


def _without_subtotals(items: Iterable[LineItem]) -> Iterator[LineItem]:
    """Drops a bare amount that is the sum of the priced lines above it, whatever its words."""
    count, added = 0, Decimal(0)
    for item in items:
        if item.amount and count > 1 and not item.price and item.amount.value == added:
            count, added = 0, Decimal(0)
            continue
        if item.amount and item.price:
            count, added = count + 1, added + item.amount.value
        yield item


def _without_copies(tables: list[list[LineItem]], form: PrintedForm) -> list[list[LineItem]]:
    """Drops the tables of a copy or a translation: all recur, and no sum counts them twice."""
    amounts = [[item.amount.value for item in table if item.amount] for table in tables]
    for size in range(1, len(tables) // 2 + 1):
        if amounts[:size] * (len(tables) // size) == amounts and all(amounts):
            pieces = (piece for line in form.lines if line.labels for piece in line.pieces)
            sums = {x.value for piece in pieces if (x := as_sum(piece, form.has_decimal_commas))}
            if sum(map(sum, amounts[:size])) in sums and sum(map(sum, amounts)) not in sums:
                return tables[:size]
    return tables


def _with_decimal_commas(rows: list[Cells], form: PrintedForm) -> set[str]:
    """The columns in which 2.400 is 2400. One that does not show it goes by the whole form."""
    settled = {name: has_decimal_commas(x[name] for x in rows if name in x) for name in FIGURES}
    return {
        name
        for name, commas in settled.items()
        if (form.has_decimal_commas if commas is None else commas)
    }


def sums_in_wan(lines: Sequence[LabelledLine], packs: Packs) -> bool:
    """Whether the first table counts its amounts in 万元."""
    header = next(filter(None, (item_header(line, packs) for line in lines)), [])
    return _is_in_wan("amount", header, lines, packs)


def _is_in_wan(
    name: str, columns: list[FormColumn], lines: Sequence[LabelledLine], packs: Packs
) -> bool:
    heading = "".join(column.heading.text for column in columns if column.meaning == name)
    caption = packs.pattern("forms.in_wan")
    return is_in_wan(heading, any(caption.search(x.row.folded) for x in lines[:_CAPTION_LINES]))


def _item(cells: Cells, in_wan: set[str], commas: set[str]) -> LineItem:
    name, spec, unit = cells.get("item"), cells.get("spec"), cells.get("unit")
    quantity, price, amount = cells.get("quantity"), cells.get("price"), cells.get("amount")
    tax, change = cells.get("tax"), cells.get("adjustment")
    rate = cells.get("rate", tax)
    each = as_number(price, "price" in commas) if price else None
    whole = as_line_amount(amount, "amount" in commas) if amount else None
    return LineItem(
        name=as_text(name) if name else None,
        spec=as_text(spec) if spec else None,
        unit=as_text(unit) if unit else None,
        quantity=as_quantity(quantity, "quantity" in commas) if quantity else None,
        price=each.from_wan() if each and "price" in in_wan else each,
        amount=whole.from_wan() if whole and "amount" in in_wan else whole,
        rate=as_rate(rate) if rate else None,
        tax=as_amount(tax, "tax" in commas) if tax else None,
        adjustment=as_number(change.cut(0, len(change.text.rstrip("%折 ")))) if change else None,
        is_adjusted=bool(change and change.text.strip("0.,%-—/ ¥$€£")),
    )
