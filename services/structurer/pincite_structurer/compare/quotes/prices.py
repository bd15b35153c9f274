"""Finds the price that a line really asks, and the unit that it is for.

A row may show several prices: with and without tax, or before and after a discount. The one that
counts is that which, times the quantity, gives the line's amount.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from pincite.v1.analysis_pb2 import Field
from pincite_structurer.compare.quotes.rows import HeadedRow
from pincite_structurer.compare.quotes.units import Units
from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.packs import Packs

_FIGURE = re.compile(
    r"[¥$€£]? ?([0-9]{1,3}(?:,[0-9]{3}){1,4}(?:\.[0-9]{1,6})?|[0-9]{1,15}(?:\.[0-9]{1,6})?)"
    r" ?元?(?= ?(?:/|每|per |$))"
)
_UNIT_AFTER_COUNT = re.compile(r"^[0-9.,]+ ?(?P<unit>[^\W\d].{0,11})$")
_UNIT_IN_BRACKETS = re.compile(r"\((?P<unit>[^()]{1,12})\)")
_NO_DISCOUNT = "0.%-—/ 无"
_ROUNDING = Decimal("0.002")  # of an amount, by which its price times its quantity may miss it
_HALF_A_CENT = Decimal("0.005")
_Fields = Mapping[str, Field]


@dataclass(frozen=True)
class LinePrice:
    value: Decimal
    unit: str
    quantity: Decimal | None
    """In `unit`."""
    heading: str = ""
    place: tuple[int, int] | None = None
    """Its cell, if that is not the one that the form's reader took."""
    basis: TaxBasis | None = None
    """Set if the line's arithmetic shows it."""
    is_final: bool = True
    is_discounted: bool = False

    def gives(self, amount: Decimal, factor: Decimal = Decimal(1)) -> bool:
        count = (self.quantity or 1) * factor
        return abs(self.value * count - amount) <= max(amount * _ROUNDING, count * _HALF_A_CENT)


class PriceReader:
    def __init__(self, packs: Packs) -> None:
        self._units = Units(packs)
        self._per_unit = packs.pattern("compare.per_unit")
        self._discounted = packs.pattern("compare.column.discounted")

    def read(self, row: _Fields, cells: HeadedRow, rate: Decimal | None) -> LinePrice | None:
        """None for a line that offers nothing: a discount, or a price that is blank or 0."""
        amount, quantity = number_of(row, "item_amount"), number_of(row, "item_quantity")
        unit = self._quantity_unit(row, cells)
        prices = list(self._prices(row, cells, unit, quantity))
        if not ("item_price" in row or amount) or (prices and prices[0].value <= 0):
            return None
        if not prices:
            heading = next((cell.heading for cell in cells.under("price")), "")
            if not amount or amount < 0:
                return None
            return LinePrice(amount / (quantity or 1), unit, quantity, heading)
        first = next((price for price in prices if price.is_discounted), prices[0])
        if first.value > prices[0].value:  # no discount, so perhaps the line's total
            return replace(prices[0], is_final=False)
        has_discount = bool(cells.text("discount").strip(_NO_DISCOUNT))
        if not amount or not quantity:
            return replace(first, is_final=first.is_discounted or not has_discount)
        if paid := next((price for price in (first, *prices) if price.gives(amount)), None):
            return first if first.is_discounted else paid
        if rate and first.gives(amount, 1 + rate):
            return replace(first, basis=TaxBasis.EXCLUDED)
        if rate and first.gives(amount, 1 / (1 + rate)):
            return replace(first, basis=TaxBasis.INCLUDED)
        each = amount / (first.quantity or 1)
        if has_discount and not first.is_discounted and 0 < each < first.value:
            quoted = row["item_amount"].evidence[-1]
            return replace(first, value=each, place=(quoted.start, quoted.end), is_discounted=True)
        return replace(first, is_final=False)

    def _prices(
        self, row: _Fields, cells: HeadedRow, unit: str, quantity: Decimal | None
    ) -> Iterator[LinePrice]:
        """Each price of the row, first the one that the form's reader took."""

        def priced(value: Decimal, heading: str = "", text: str = "") -> LinePrice:
            named = self._per_unit.search(text) or self._per_unit.search(heading)
            own = named["unit"] if named else unit
            count = quantity and quantity * (self._units.ratio(unit, own) or 1)
            is_discounted = bool(self._discounted.search(heading))
            return LinePrice(value, own, count, heading, is_discounted=is_discounted)

        others, at = cells.under("price"), None
        if field := row.get("item_price"):
            at = field.evidence[-1].start
            own = (x.heading for x in cells.cells if x.cell.start <= at < x.cell.end)
            yield priced(Decimal(field.value), next(own, ""))
        for heading, text, cell in others:
            is_taken = at is not None and cell.start <= at < cell.end
            if not is_taken and (figure := _FIGURE.match(text)):
                price = priced(Decimal(figure[1].replace(",", "")), heading, text)
                if price.value or not field:
                    yield replace(price, place=(cell.start, cell.end))

    def _quantity_unit(self, row: _Fields, cells: HeadedRow) -> str:
        if "item_unit" in row:
            return row["item_unit"].value
        for heading, text, _ in cells.under("quantity"):
            if found := _UNIT_AFTER_COUNT.match(text) or _UNIT_IN_BRACKETS.search(heading):
                return found["unit"]
        return ""


def number_of(fields: _Fields, name: str) -> Decimal | None:
    return Decimal(fields[name].value) if name in fields else None
