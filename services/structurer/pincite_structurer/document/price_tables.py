"""Reads a table of prices or payments: its header, its columns, their units and its totals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from itertools import groupby

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Table
from pincite.values import Money, Number
from pincite_structurer.document.prose import Prose
from pincite_structurer.document.units import bare_money, scale_in

_HEADER_ROWS = 4  # a title and the parties may stand above the column headings
_LONGEST_HEADING = 30  # characters; a longer cell is prose that happens to name an amount
_CAPTION = 120  # characters above or below a table, where "单位：万元" may stand
# The first that fits names a column, so 单价 is tried before the 价 of an amount.
_MEANINGS = ("discount", "unit_price", "tax", "amount", "multiplier", "quantity")
_OF_MONEY = ("unit_price", "amount", "tax")
_NOTE = re.compile(r"\s*(?:\(|[备附]?注|说明|[以上][上表述]|notes?\b|all )[^\n\t]*")
_HALF_FEN = Decimal("0.005")


@dataclass(frozen=True, slots=True)
class RoundedNumber(Span):
    value: Decimal
    rounding: Decimal
    """The most that rounding to the digits shown can have changed it."""


@dataclass(frozen=True, slots=True)
class TableRow(Span):
    cells: Mapping[int, Span] = field(compare=False)
    """By column."""


class PriceTable:
    """The rows under a header. Its methods take the full name of a pack's pattern."""

    def __init__(self, prose: Prose, rows: Sequence[TableRow], header: int) -> None:
        self._values, self._packs = prose.values, prose.packs
        self._folded, self._corrected = prose.folded, prose.corrected_cells
        self._all_rows, self._header = rows, header
        self.header = rows[header]

    @cached_property
    def rows(self) -> Sequence[TableRow]:
        return self._all_rows[self._header + 1 :]

    @cached_property
    def columns(self) -> Mapping[str, Sequence[int]]:
        """The columns of a list of goods, by meaning: quantity, unit price, amount and so on."""
        columns: dict[str, list[int]] = {}
        for column, cell in self.header.cells.items():
            fitting = (m for m in _MEANINGS if self._says(f"checks.tables.column.{m}", cell))
            if cell.end - cell.start <= _LONGEST_HEADING and (meaning := next(fitting, None)):
                columns.setdefault(meaning, []).append(column)
        return columns

    def headed(self, pattern: str) -> list[int]:
        """The columns in whose heading a pattern matches."""
        return [column for column, cell in self.header.cells.items() if self._says(pattern, cell)]

    def label(self, row: TableRow) -> Span:
        """A row's first cell with words, which tell an item from a total or a discount."""
        cells = list(row.cells.values())
        return next((c for c in cells if any(map(str.isalpha, c.of(self._folded)))), cells[0])

    def numbers(self, row: TableRow, meaning: str) -> list[RoundedNumber]:
        """A row's numbers in the columns of one meaning, with money scaled to its unit."""
        found = (
            self._number(row.cells[column], self._scale(column) if meaning in _OF_MONEY else 1)
            for column in self.columns.get(meaning, ())
            if column in row.cells
        )
        return [number for number in found if number]

    def money(self, cell: Span | None, column: int) -> Money | None:
        """A cell's money, or else its first number in the unit of a column."""
        if cell is None:
            return None
        if money := self._values.money.first(cell.start, cell.end):
            return money
        number = self._values.numbers.first(cell.start, cell.end)
        if number is None or self._values.rates.at(number.start):
            return None
        label = self._heading(column)
        if scale_in(label) is None:
            label += self._caption or self.header.of(self._folded)
        return bare_money(number, self._scaled(number, cell, self._scale(column)).value, label)

    def first_money(self, row: TableRow, columns: Sequence[int]) -> Money | None:
        """A row's money in the first of some columns."""
        return self.money(row.cells.get(columns[0]), columns[0]) if columns else None

    def total_cells(self, row: TableRow) -> list[Span]:
        """The cells that may hold a total. Where some are merged, it may be in any column."""
        counts = {*self.columns.get("quantity", ()), *self.columns.get("multiplier", ())}
        is_merged = len(row.cells) < len(self.header.cells)
        return [cell for column, cell in row.cells.items() if is_merged or column not in counts]

    def totals(self, row: TableRow) -> list[RoundedNumber]:
        """What a row of totals states: under the amounts, or else as money, or else last."""
        if amounts := self.numbers(row, "amount"):
            return amounts
        if money := self._values.money.within(row.start, row.end):
            stated = (RoundedNumber(m.start, m.end, m.value, _HALF_FEN) for m in money)
            return list(filter(None, map(self._as_corrected, stated)))
        scale = self._scale(self.columns["amount"][0])
        return [n for cell in self.total_cells(row) if (n := self._number(cell, scale))][-1:]

    def _number(self, cell: Span, scale: int) -> RoundedNumber | None:
        """A cell's one number. A range, a rate or several numbers are none."""
        numbers = [n for n in self._values.numbers.within(cell.start, cell.end) if not n.in_words]
        if len(numbers) != 1 or self._values.rates.first(cell.start, cell.end):
            return None
        number = self._scaled(numbers[0], cell, scale)
        sign = -1 if self._says("checks.tables.minus", Span(cell.start, number.start)) else 1
        signed = RoundedNumber(number.start, number.end, sign * number.value, number.rounding)
        return self._as_corrected(signed)

    def _as_corrected(self, number: RoundedNumber) -> RoundedNumber | None:
        if not (self._corrected and (given := self._corrected.at(number.end - 1))):
            return number
        return None if given.value is None else replace(number, value=given.value)

    def _scaled(self, number: Number, cell: Span, scale: int) -> RoundedNumber:
        written = number.of(self._folded)
        own = scale_in(self._folded[number.start : cell.end])
        unit = scale if own is None else own
        value = number.value * (scale if own is None else 1)
        decimals = sum(map(str.isdigit, written.partition(".")[2]))
        return RoundedNumber(number.start, number.end, value, Decimal(unit) / 10**decimals / 2)

    def _scale(self, column: int) -> int:
        """A heading's own unit overrules the table's caption."""
        is_amount = column in self.columns.get("amount", ())
        stated = scale_in(self._heading(column)) or scale_in(self._caption)
        return stated or (self._scale_of_prices if is_amount else 1)

    @cached_property
    def _caption(self) -> str:
        """The words that give the unit of the whole table, just above it or in a note below."""
        pattern, folded = self._packs.pattern("checks.tables.unit"), self._folded
        start, end = self._all_rows[0].start, self._all_rows[-1].end
        # The rows of another table end the caption's reach.
        above = max(start - _CAPTION, 0)
        above = max(above, folded.rfind("\t", above, start) + 1)
        note = _NOTE.match(folded, end, end + _CAPTION)
        found = [*pattern.finditer(folded, above, self.header.start)][-1:]
        found += pattern.finditer(folded, *note.span()) if note else ()
        return found[0][0] if found else ""

    @cached_property
    def _scale_of_prices(self) -> int:
        """The 万 of the unit prices, if amounts share it. In yuan, none would buy one unit."""
        headings = map(self._heading, self.columns.get("unit_price", ()))
        scale = max((scale_in(heading) or 1 for heading in headings), default=1)
        if scale == 1:
            return 1
        column = self.columns["amount"][0]
        is_less = [
            amount.value < price.value
            for row in self.rows
            for price in self.numbers(row, "unit_price")
            if column in row.cells and (amount := self._number(row.cells[column], 1))
        ]
        return scale if is_less and all(is_less) else 1

    def _heading(self, column: int) -> str:
        return self.header.cells[column].of(self._folded)

    def _says(self, pattern: str, span: Span) -> bool:
        return bool(self._packs.pattern(pattern).search(self._folded, span.start, span.end))


def read_table(prose: Prose, table: Table) -> PriceTable | None:
    """A table under its first row or, if that is a title, under the row of headings below it."""
    rows, folded = _rows(table), prose.folded
    for index, row in enumerate(rows[:_HEADER_ROWS]):
        if sum(bool(cell.of(folded).strip()) for cell in row.cells.values()) > 1:
            has_values = any(map(str.isdigit, row.of(folded)))
            return PriceTable(prose, rows, 0 if has_values else index)
    return PriceTable(prose, rows, 0) if rows else None


def read_price_table(prose: Prose, table: Table) -> PriceTable | None:
    """A table under the row that names its column of amounts, if there is one.

    A contract may be laid out as one table with its goods far down, so a row that also names the
    quantity and the unit price is the header wherever it stands.
    """
    rows, folded = _rows(table), prose.folded
    amount = prose.packs.pattern("checks.tables.column.amount")
    near_top = None
    for index, row in enumerate(rows):
        if len(row.cells) > 1 and any(
            cell.end - cell.start <= _LONGEST_HEADING
            and amount.search(folded, cell.start, cell.end)
            for cell in row.cells.values()
        ):
            candidate = PriceTable(prose, rows, index)
            if candidate.columns.keys() >= {"quantity", "unit_price", "amount"}:
                return candidate
            if index < _HEADER_ROWS and "amount" in candidate.columns:
                near_top = near_top or candidate
    return near_top


def _rows(table: Table) -> list[TableRow]:
    rows = []
    for _, grouped in groupby(table.cells, key=lambda cell: cell.row):
        cells = {cell.col: Span(cell.start, cell.end) for cell in grouped}
        start, end = min(c.start for c in cells.values()), max(c.end for c in cells.values())
        rows.append(TableRow(start, end, cells))
    return rows
