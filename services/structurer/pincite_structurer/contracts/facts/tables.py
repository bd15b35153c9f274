"""Figures in tables, whose unit stands in the heading of their column."""

import re
from decimal import Decimal
from itertools import groupby

from pincite.text.spans import Span
from pincite.v1.document_pb2 import Cell, Table
from pincite.values import Amount, Money
from pincite_structurer.document.prose import Prose


def rows_of(table: Table) -> list[list[Cell]]:
    return [list(cells) for _, cells in groupby(table.cells, lambda cell: cell.row)]


def column(source: Prose, header: list[Cell], pattern: str) -> Cell | None:
    """The heading in which a pattern matches."""
    return next((cell for cell in header if source.search(pattern, cell.start, cell.end)), None)


def under(heading: Cell | None, cells: list[Cell]) -> Cell | None:
    return next((cell for cell in cells if heading and cell.col == heading.col), None)


def cell_money(source: Prose, heading: Cell | None, cells: list[Cell]) -> Money | None:
    cell = under(heading, cells)
    if heading is None or cell is None:
        return None
    if money := source.values.money.first(cell.start, cell.end):
        return money
    number = source.values.numbers.first(cell.start, cell.end)
    if number is None or source.values.rates.at(number.start):
        return None
    return _bare_money(number, number.value, source.folded[heading.start : heading.end])


def bare_figures(source: Prose, place: Span, heading: str) -> Money | None:
    number = source.values.numbers.first(place.start, place.end)
    if number is None or number.in_words or not number.value:
        return None
    return _bare_money(number, number.value, heading)


def _bare_money(span: Span, value: Decimal, heading: str) -> Money:
    """Figures whose unit, if any, stands in their label."""
    value *= 10_000 if "万元" in heading else 1
    currency = "CNY" if re.search("(?<![美欧港日])元|人民币", heading) else ""
    return Money(span.start, span.end, Amount(span.start, span.end, value, currency), None)
