"""Reads the line items of an invoice or a quote."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pincite_structurer.document.units import is_in_wan
from pincite_structurer.forms.columns import Cells, FormColumn, cells_of, header_of
from pincite_structurer.forms.entries import (
    FormEntry,
    NumericEntry,
    as_amount,
    as_number,
    as_rate,
    as_text,
    has_decimal_commas,
)
from pincite_structurer.forms.form import LabelledLine
from pincite_structurer.forms.strips import TextStrip, joined
from pincite_structurer.forms.vocabulary import OTHER, vocabulary
from pincite_structurer.packs import Packs

# The meanings of the labels that end a table's lines.
_SUMS = (
    "gross", "figures", "words", "total", "sums", "due", "net", "tax", "levy", "carried",
    "discount", "charge", "own_total", "any_total", "included_tax", "account", "paid", "unnamed",
)  # fmt: skip
_WRAPPING = ("item", "spec")
_MAX_WRAP = 2.2  # heights, from one line of a wrapped cell to the next
_FIGURES = ("quantity", "price", "amount", "tax")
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


def read_items(lines: Sequence[LabelledLine], packs: Packs) -> list[LineItem]:
    items = []
    for columns, rows in _tables(lines, packs):
        in_wan = {
            name for name in ("price", "amount") if rows and _is_in_wan(name, columns, lines, packs)
        }
        commas = _with_decimal_commas(rows, lines)
        items += [_item(cells, in_wan, commas) for cells in rows]
    pointer = packs.pattern("forms.see_list")
    listed = [item for item in items if not (item.name and pointer.search(item.name.text))]
    return listed or items


def _with_decimal_commas(rows: list[Cells], lines: Sequence[LabelledLine]) -> set[str]:
    """The columns in which 2.400 is 2400. One that does not show it goes by the whole form."""
    settled = {name: has_decimal_commas(x[name] for x in rows if name in x) for name in _FIGURES}
    is_usual = bool(rows) and has_decimal_commas(p for line in lines for p in line.pieces)
    return {name for name, commas in settled.items() if (is_usual if commas is None else commas)}


def sums_in_wan(lines: Sequence[LabelledLine], packs: Packs) -> bool:
    """Whether the first table counts its amounts in 万元."""
    header = next(filter(None, (_header(line, packs) for line in lines)), [])
    return _is_in_wan("amount", header, lines, packs)


def _is_in_wan(
    name: str, columns: list[FormColumn], lines: Sequence[LabelledLine], packs: Packs
) -> bool:
    heading = "".join(column.heading.text for column in columns if column.meaning == name)
    caption = packs.pattern("forms.in_wan")
    return is_in_wan(heading, any(caption.search(x.row.folded) for x in lines[:_CAPTION_LINES]))


def is_header(line: LabelledLine, packs: Packs) -> bool:
    return bool(_header(line, packs))


def _header(line: LabelledLine, packs: Packs) -> list[FormColumn]:
    words = vocabulary(packs, "forms.item_columns")
    return header_of(line.row, words, {"amount"}) or header_of(line.row, words, {"item", "price"})


def _tables(
    lines: Sequence[LabelledLine], packs: Packs
) -> Iterator[tuple[list[FormColumn], list[Cells]]]:
    """Finds the tables of items, each with its columns and rows.

    A table runs from its header to a sum, and resumes at a row that is plainly an item.
    """
    columns: list[FormColumn] = []
    rows: list[Cells] = []
    is_open = False
    for line in lines:
        if header := _header(line, packs):
            yield columns, _gathered(rows)
            columns, rows, is_open = _with_adjustments(header), [], True
        elif columns:
            cells = cells_of(line.row, columns)[0]
            is_open = not _is_sum(line, cells) and (is_open or _is_plain_line(cells))
            rows += [cells] if is_open else []
    yield columns, _gathered(rows)


def _with_adjustments(columns: list[FormColumn]) -> list[FormColumn]:
    """Takes an unknown column between the price and the amount for one that may change it."""
    meanings = [column.meaning for column in columns]
    if "price" not in meanings or "amount" not in meanings or "adjustment" in meanings:
        return columns
    between = range(meanings.index("price"), meanings.index("amount"))
    return [
        replace(column, meaning="adjustment")
        if n in between and column.meaning == OTHER
        else column
        for n, column in enumerate(columns)
    ]


def _is_plain_line(cells: Cells) -> bool:
    figures = (as_number(cells[name]) for name in _FIGURES if name in cells)
    return "item" in cells and len(list(filter(None, figures))) > 1


def _is_sum(line: LabelledLine, cells: Cells) -> bool:
    """Whether a row is a sum that ends the table. A discount or freight may stand inside it."""
    label = next((label for label in line.labels if label.meaning in _SUMS), None)
    if not label or ("price" in cells and "quantity" in cells and as_number(cells["price"])):
        return False
    name = cells.get("item")
    if label.has_colon or not name or name.overlap(label.strip.x0, label.strip.x1) <= 0:
        return True
    return label.meaning not in ("discount", "charge")


def _is_priced(cells: Cells) -> bool:
    return any(name in cells and as_number(cells[name]) for name in ("amount", "price"))


def _is_unpriced(cells: Cells) -> bool:
    """Whether a row is an item with no price, and not a long quantity that has wrapped."""
    if not cells.keys() >= {"item", "quantity"} or not _quantity(cells["quantity"]):
        return False
    return not cells["item"].page or bool(cells.keys() & {"unit", "price", "amount"})


def _gathered(rows: list[Cells]) -> list[Cells]:
    """Merges into each priced row the lines that its text wraps onto, above it or below."""
    items: list[Cells] = []
    loose: list[Cells] = []
    for cells in [*rows, {}]:
        if cells and not _is_priced(cells) and not _is_unpriced(cells):
            loose.append(cells)
            continue
        # A row with no name of its own is set level with the middle or the end of its name.
        ahead = 0 if not cells or "item" in cells else max(len(loose) // 2, 1)
        split = max(len(loose) - ahead, 0) if items else 0
        for wrapped in loose[:split]:
            _wrap(items[-1], wrapped)
        if cells:
            merged: Cells = {}
            for wrapped in [*loose[split:][-ahead or len(loose) :], cells]:
                _wrap(merged, wrapped)
            items.append(cells | merged)
        loose = []
    return items


def _wrap(cells: Cells, more: Cells) -> None:
    for name in (name for name in _WRAPPING if name in more):
        part = more[name]
        if name not in cells:
            cells[name] = part
        elif part.page == cells[name].page and part.y - cells[name].y <= _MAX_WRAP * part.height:
            cells[name] = replace(joined([cells[name], part]), y=part.y)


def _item(cells: Cells, in_wan: set[str], commas: set[str]) -> LineItem:
    def scaled(figure: NumericEntry | None, name: str) -> NumericEntry | None:
        return figure.from_wan() if figure and name in in_wan else figure

    blank = TextStrip((), 0, 0, 0)
    tax, adjustment = cells.get("tax", blank), cells.get("adjustment", blank)
    return LineItem(
        name=as_text(cells.get("item", blank)),
        spec=as_text(cells.get("spec", blank)),
        unit=as_text(cells.get("unit", blank)),
        quantity=_quantity(cells.get("quantity", blank), "quantity" in commas),
        price=scaled(as_number(cells.get("price", blank), "price" in commas), "price"),
        amount=scaled(as_amount(cells.get("amount", blank), "amount" in commas), "amount"),
        rate=as_rate(cells.get("rate", tax)),
        tax=as_amount(tax, "tax" in commas),
        adjustment=as_number(adjustment.cut(0, len(adjustment.text.rstrip("%折 ")))),
        is_adjusted=bool(adjustment.text.strip("0.,%-—/ ¥$€£")),
    )


def _quantity(strip: TextStrip, decimal_commas: bool = False) -> NumericEntry | None:
    """Parses a quantity, which a unit may follow."""
    length = len(strip.folded) - len(strip.folded.lstrip("-0123456789.,"))
    return as_number(strip.cut(0, length), decimal_commas)
