"""Finds the tables of an invoice's or a quote's items, and gathers the cells of each item."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pincite_structurer.forms.columns import Cells, FormColumn, cell_reader, header_of
from pincite_structurer.forms.entries import as_line_amount, as_number, as_quantity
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
FIGURES = ("quantity", "price", "amount", "tax")
_NOT_IN_HEADER = re.compile(r"[0-9:]")
_MIN_HEADER_CELLS = 3


def is_header(line: LabelledLine, packs: Packs) -> bool:
    return bool(item_header(line, packs))


def item_header(line: LabelledLine, packs: Packs) -> list[FormColumn]:
    words = vocabulary(packs, "forms.item_columns")
    return header_of(line.row, words, {"amount"}) or header_of(line.row, words, {"item", "price"})


def item_tables(
    lines: Sequence[LabelledLine], packs: Packs
) -> Iterator[tuple[list[FormColumn], list[Cells]]]:
    """Finds the tables of items, each with its columns and rows.

    A table runs from its header to a sum, and resumes at a row that is plainly an item.
    """
    columns: list[FormColumn] = []
    rows: list[Cells] = []
    cells_in, is_open, last = cell_reader(columns), False, None
    for line in lines:
        if not line.row.cells and (header := item_header(line, packs)):
            yield columns, _gathered(rows)
            columns, rows, is_open, last = _with_adjustments(header), [], True, line.row
            cells_in = cell_reader(columns)
        elif columns:
            cells = cells_in(line.row)
            if _heads_another_table(line.row, cells, last):
                yield columns, _gathered(rows)
                columns, rows = [], []
                continue
            is_open = not _is_sum(line, cells) and (is_open or _is_plain_line(cells))
            if is_open:
                rows.append(cells)
                last = line.row if len(cells) > 1 else last
    yield columns, _gathered(rows)


def _heads_another_table(row: TextStrip, cells: Cells, last: TextStrip | None) -> bool:
    """Whether a row of a sheet, apart from the `last` item, has words where they have figures."""
    if row.page or not last or row.y - last.y <= _MAX_WRAP * row.height:
        return False
    is_worded = len(cells) >= _MIN_HEADER_CELLS and not _NOT_IN_HEADER.search(row.folded)
    return is_worded and len(cells.keys() & FIGURES) > 1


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
    figures = (as_number(cells[name]) for name in FIGURES if name in cells)
    return "item" in cells and len(list(filter(None, figures))) > 1


def _is_sum(line: LabelledLine, cells: Cells) -> bool:
    """Whether a row is a sum that ends the table. A discount or freight may stand inside it."""
    label = next((x for x in line.labels if x.meaning in _SUMS), None) if line.labels else None
    if not label:
        return "item" not in cells and _is_worded_sum(cells)
    if "price" in cells and "quantity" in cells and as_number(cells["price"]):
        return False
    name = cells.get("item")
    if label.has_colon or not name or name.overlap(label.strip.x0, label.strip.x1) <= 0:
        return True
    return label.meaning not in ("discount", "charge")


def _is_worded_sum(cells: Cells) -> bool:
    """Whether an amount has words, and no figures, where its quantity and price would stand."""
    before = [cells[name] for name in ("quantity", "price") if name in cells]
    is_worded = any(sum(map(str.isalpha, cell.text)) > 1 for cell in before)
    return is_worded and not any(map(as_quantity, before)) and _is_priced(cells)


def _is_priced(cells: Cells) -> bool:
    if "price" in cells and as_number(cells["price"]):
        return True
    return "amount" in cells and as_line_amount(cells["amount"]) is not None


def _is_unpriced(cells: Cells) -> bool:
    """Whether a row is an item with no price, and not a long quantity that has wrapped."""
    if not cells.keys() >= {"item", "quantity"} or not as_quantity(cells["quantity"]):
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
        if "item" in cells and not loose:
            items.append(cells)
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
            above = cells[name]
            is_one_word = above.letters[-1].offset == (part.letters[0].offset or 0) - 1
            letters = (
                [*above.letters, *part.letters] if is_one_word else joined([above, part]).letters
            )
            cells[name] = TextStrip(letters, part.page, part.y, above.height)
