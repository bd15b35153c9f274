"""Several suppliers' quotes as one table, with the lowest offer for each item marked."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from pincite.v1 import comparison_pb2 as pb
from pincite.values import fold, format_amount
from pincite_structurer.compare.goods import same_items, specs_differ
from pincite_structurer.compare.offers import Priced, Quote
from pincite_structurer.facts.model import TaxBasis
from pincite_structurer.packs import Packs

_LEAST_SURE = 0.6  # a field's confidence. One with a doubtful character has less.
_SHOWN_PLACES = 4  # of a price, which a smaller unit may bring under a cent

_Offers = Mapping[int, Priced]
"""By the supplier's place."""


class _Measure(NamedTuple):
    base: str
    size: Decimal


def quote_table(quotes: Sequence[Quote], packs: Packs) -> pb.QuoteTable:
    units = _Units(packs)
    rows = same_items([quote.items for quote in quotes])
    totals = {place: quote.total for place, quote in enumerate(quotes) if quote.total}
    is_one_scope = all(_is_ordered_alike(row, len(quotes), units) for row in rows)
    return pb.QuoteTable(
        suppliers=[quote.supplier for quote in quotes],
        items=[_ranked(row, units, "spec" * specs_differ(list(row.values()))) for row in rows],
        total=_ranked(totals, units, "" if is_one_scope else "scope") if totals else None,
    )


class _Units:
    def __init__(self, packs: Packs) -> None:
        self._measures = {
            word: _Measure(str(row["base"]), Decimal(str(row["size"])))
            for row in packs.tables["compare.units"]
            if isinstance(words := row["words"], list)
            for word in words
        }

    def sizes(self, offers: _Offers) -> tuple[str, dict[int, Decimal]] | None:
        """The first unit that is named, and how many of it each offer's is. None if unlike."""
        named = {place: self._measure(offer.unit) for place, offer in offers.items() if offer.unit}
        if len({measure.base for measure in named.values()}) > 1:
            return None
        if not named:
            return "", dict.fromkeys(offers, Decimal(1))
        first, unit = next(iter(named.items()))
        return offers[first].unit, {p: named.get(p, unit).size / unit.size for p in offers}

    def _measure(self, unit: str) -> _Measure:
        word = fold(unit).strip(". ")
        singular = word.removesuffix("es" if word.endswith("xes") else "s")
        known = self._measures.get(word) or self._measures.get(singular)
        return known or _Measure(singular, Decimal(1))


def _is_ordered_alike(offers: _Offers, suppliers: int, units: _Units) -> bool:
    """Totals compare only where everyone quotes the same quantity of everything."""
    measured = units.sizes(offers)
    if len(offers) < suppliers or not measured:
        return False
    return len({o.quantity * measured[1][p] for p, o in offers.items() if o.quantity}) <= 1


def _ranked(offers: _Offers, units: _Units, obstacle: str) -> pb.QuotedItem:
    first, measured, taxes = next(iter(offers.values())), units.sizes(offers), _taxes(offers)
    if len({offer.currency for offer in offers.values() if offer.currency}) > 1:
        obstacle = "currency"
    obstacle = obstacle or ("unit" if not measured else "tax" if not taxes else "")
    prices: dict[int, Decimal] = {}
    if measured and taxes and not obstacle and len(offers) > 1:
        prices = {
            p: round(o.price * taxes[p] / measured[1][p], _SHOWN_PLACES) for p, o in offers.items()
        }
    return pb.QuotedItem(
        name=first.name,
        spec=first.spec,
        unit=measured[0] if measured else "",
        offers=[_offer(place, offer, prices) for place, offer in offers.items()],
        obstacle=obstacle if len(offers) > 1 else "",
    )


def _taxes(offers: _Offers) -> dict[int, Decimal] | None:
    """What to multiply each price by, so that all have tax if any has. None for want of a rate."""
    factors = dict.fromkeys(offers, Decimal(1))
    if all(offer.basis is not TaxBasis.INCLUDED for offer in offers.values()):
        return factors
    for place, offer in offers.items():
        if offer.basis is TaxBasis.EXCLUDED:
            if offer.tax_rate is None:
                return None
            factors[place] += offer.tax_rate
    return factors


def _offer(place: int, offer: Priced, prices: Mapping[int, Decimal]) -> pb.Offer:
    return pb.Offer(
        supplier=place,
        name=offer.name,
        spec=offer.spec,
        unit=offer.unit,
        quantity="" if offer.quantity is None else f"{offer.quantity:f}",
        price=_written(offer.price),
        comparable=_written(prices[place]) if prices else "",
        lowest=bool(prices) and prices[place] == min(prices.values()),
        evidence=offer.source.evidence[-1],
        doubtful=offer.source.confidence < _LEAST_SURE,
    )


def _written(price: Decimal) -> str:
    """As an amount, with more places only where they are not zero."""
    fine = round(price, _SHOWN_PLACES)
    return format_amount(fine) if fine == round(fine, 2) else f"{fine.normalize():f}"
