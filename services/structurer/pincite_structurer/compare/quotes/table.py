"""Builds one table of several suppliers' quotes, with each item's lowest offer marked."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from pincite.text.folding import fold
from pincite.v1 import comparison_pb2 as pb
from pincite.values import format_amount
from pincite_structurer.compare.quotes.goods import same_items, specs_differ
from pincite_structurer.compare.quotes.offers import PricedItem, SupplierQuote
from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.packs import Packs

_LEAST_SURE = 0.6  # a field's confidence. One with a doubtful character has less.
_PLACES = 4  # of a price, which a smaller unit may bring under a cent

_Offers = Mapping[int, PricedItem]
"""By the supplier's place."""


class _UnitSize(NamedTuple):
    base: str
    size: Decimal


def quote_table(quotes: Sequence[SupplierQuote], packs: Packs) -> pb.QuoteTable:
    units = _Units(packs)
    rows = same_items([quote.items for quote in quotes])
    totals = {place: quote.total for place, quote in enumerate(quotes) if quote.total}
    scopes = [_scope(place, rows, units) for place in range(len(quotes))]

    def by_scope(one: int, other: int) -> str:
        return "scope" * (scopes[one] != scopes[other]) or _obstacle(totals, units, one, other)

    return pb.QuoteTable(
        suppliers=[quote.supplier for quote in quotes],
        items=[_ranked(row, units, partial(_obstacle, row, units)) for row in rows],
        total=_ranked(totals, units, by_scope) if totals else None,
    )


class _Units:
    def __init__(self, packs: Packs) -> None:
        self._measures = {
            word: _UnitSize(str(row["base"]), Decimal(str(row["size"])))
            for row in packs.tables["compare.units"]
            if isinstance(words := row["words"], list)
            for word in words
        }

    def measure(self, unit: str) -> _UnitSize:
        word = fold(unit).strip(". ")
        singular = word.removesuffix("es" if word.endswith("xes") else "s")
        known = self._measures.get(word) or self._measures.get(singular)
        return known or _UnitSize(singular, Decimal(1))


def _scope(place: int, rows: Sequence[_Offers], units: _Units) -> dict[int, Decimal]:
    """How much of each item a supplier quotes. Totals compare only where that is the same."""
    quoted = ((number, row[place]) for number, row in enumerate(rows) if place in row)
    return {n: (item.quantity or 1) * units.measure(item.unit).size for n, item in quoted}


def _obstacle(offers: _Offers, units: _Units, one: int, other: int) -> str:
    """Why two offers cannot be ranked. What one of them leaves unsaid is no obstacle."""
    both = offers[one], offers[other]
    if len({offer.currency for offer in both if offer.currency}) > 1:
        return "currency"
    if len({units.measure(offer.unit).base for offer in both if offer.unit}) > 1:
        return "unit"
    if specs_differ(*both):
        return "spec"
    lacks_rate = any(o.basis is TaxBasis.EXCLUDED and o.tax_rate is None for o in both)
    return "tax" * (lacks_rate and any(offer.basis is TaxBasis.INCLUDED for offer in both))


def _ranked(offers: _Offers, units: _Units, obstacle: Callable[[int, int], str]) -> pb.QuotedItem:
    """Ranks the most offers that can all be set against one another."""
    reasons = {(a, b): obstacle(a, b) for a in offers for b in offers if a < b}

    def rivals_of(first: int) -> list[int]:
        rivals = [first]
        for place in offers:
            if not any(place == r or reasons[min(r, place), max(r, place)] for r in rivals):
                rivals.append(place)
        return rivals

    rivals = {place: offers[place] for place in max(map(rivals_of, offers), key=len)}
    unit = next((offer.unit for offer in rivals.values() if offer.unit), "")
    prices = _comparable(rivals, unit, units) if len(rivals) > 1 else {}
    first = next(iter(rivals.values()))
    return pb.QuotedItem(
        name=first.name,
        spec=first.spec,
        unit=unit,
        offers=[_offer(place, offer, prices) for place, offer in offers.items()],
        obstacle=next(filter(None, reasons.values()), ""),
    )


def _comparable(rivals: _Offers, unit: str, units: _Units) -> dict[int, Decimal]:
    """Each price for one `unit`, and with tax if any of them has it."""
    with_tax = any(offer.basis is TaxBasis.INCLUDED for offer in rivals.values())
    prices = {}
    for place, offer in rivals.items():
        tax = offer.tax_rate if with_tax and offer.basis is TaxBasis.EXCLUDED else None
        share = units.measure(unit).size / units.measure(offer.unit or unit).size
        prices[place] = round(offer.price * (1 + (tax or 0)) * share, _PLACES)
    return prices


def _offer(place: int, offer: PricedItem, prices: Mapping[int, Decimal]) -> pb.Offer:
    return pb.Offer(
        supplier=place,
        name=offer.name,
        spec=offer.spec,
        unit=offer.unit,
        quantity="" if offer.quantity is None else f"{offer.quantity:f}",
        price=_written(offer.price),
        comparable=_written(prices[place]) if place in prices else "",
        lowest=place in prices and prices[place] == min(prices.values()),
        evidence=offer.source.evidence[-1],
        doubtful=offer.source.confidence < _LEAST_SURE,
    )


def _written(price: Decimal) -> str:
    """Formats a number as an amount, with more places only where they are not zero."""
    fine = round(price, _PLACES)
    return format_amount(fine) if fine == round(fine, 2) else f"{fine.normalize():f}"
