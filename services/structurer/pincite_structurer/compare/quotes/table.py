"""Builds one table of suppliers' quotes, and ranks only offers that are known to be comparable."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from decimal import Decimal

from pincite.v1 import comparison_pb2 as pb
from pincite.values import format_amount
from pincite_structurer.compare.quotes.goods import same_items, specification
from pincite_structurer.compare.quotes.offers import PricedItem, SupplierQuote
from pincite_structurer.compare.quotes.units import Units
from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.packs import Packs

_PLACES = 4  # of a price, which a smaller unit may bring under a cent

_Offers = Mapping[int, PricedItem]
"""By the supplier's place."""
_Obstacles = Callable[[int, int], list[str]]
"""What keeps one supplier's offer from being set against another's."""


def quote_table(quotes: Sequence[SupplierQuote], packs: Packs) -> pb.QuoteTable:
    units = Units(packs)
    rows = [_Row(offers, units) for offers in same_items([quote.items for quote in quotes])]
    totals = {place: quote.total for place, quote in enumerate(quotes) if quote.total}

    def of_totals(one: int, other: int) -> list[str]:
        is_same = all(row.has_same_scope(one, other) for row in rows)
        return [*_of_terms(totals[one], totals[other]), *["scope_differs"] * (not is_same)]

    return pb.QuoteTable(
        suppliers=[quote.supplier for quote in quotes],
        items=[_ranked(row.offers, units, row.obstacles) for row in rows],
        total=_ranked(totals, units, of_totals) if totals else None,
    )


class _Row:
    """The offers for one item."""

    def __init__(self, offers: _Offers, units: Units) -> None:
        self.offers, self._units = offers, units
        self._specs = {place: specification(offer) for place, offer in offers.items()}

    def obstacles(self, one: int, other: int) -> list[str]:
        return [*_of_terms(self.offers[one], self.offers[other]), *self._of_goods(one, other)]

    def has_same_scope(self, one: int, other: int) -> bool:
        """Whether both quote as much of the same thing, or neither quotes it."""
        ours, theirs = self.offers.get(one), self.offers.get(other)
        if not ours or not theirs:
            return ours is theirs
        if any(self._of_goods(one, other)) or any(self._of_goods(other, one)):
            return False
        sizes = {(x.quantity or 1) * self._units.measure(x.unit).size for x in (ours, theirs)}
        return len(sizes) == 1

    def _of_goods(self, one: int, other: int) -> Iterator[str]:
        ours, theirs = self.offers[one], self.offers[other]
        # Two that name no unit count the same thing if they answer with the same quantity.
        is_counted_alike = not theirs.unit and ours.quantity and ours.quantity == theirs.quantity
        if not ours.unit and not is_counted_alike:
            yield "unit_unknown"
        elif ours.unit and theirs.unit and not self._units.ratio(ours.unit, theirs.unit):
            yield "unit_differs"
        is_accepted = "spec" in (*ours.settled, *theirs.settled)
        if self._specs[one] != self._specs[other] and not is_accepted:
            yield "spec_differs"


def _of_terms(ours: PricedItem, theirs: PricedItem) -> Iterator[str]:
    if not ours.is_final:
        yield "price_unknown"
    if theirs.currency and ours.currency != theirs.currency:
        yield "currency_differs" if ours.currency else "currency_unknown"
    if ours.basis is None:
        yield "tax_unknown"
    elif ours.basis is TaxBasis.EXCLUDED and theirs.basis is TaxBasis.INCLUDED:
        yield from ["tax_rate_unknown"] * (ours.tax_rate is None)


def _ranked(offers: _Offers, units: Units, obstacles: _Obstacles) -> pb.QuotedItem:
    """Ranks the most offers that can all be set against one another."""
    found = {(a, b): obstacles(a, b) for a in offers for b in offers if a != b}

    def rivals_of(first: int) -> list[int]:
        rivals = [first]
        for place in offers:
            if not any(place == r or found[r, place] or found[place, r] for r in rivals):
                rivals.append(place)
        return rivals

    def merit(places: list[int]) -> tuple[int, int]:
        return len(places), -sum(len(found.get((places[0], other), ())) for other in offers)

    rivals = {place: offers[place] for place in max(map(rivals_of, offers), key=merit)}
    first = next(iter(rivals.values()))
    unit = next((x.unit for x in rivals.values() if "unit" not in x.settled), first.unit)
    prices = _comparable(rivals, unit, units) if len(rivals) > 1 else {}
    item = pb.QuotedItem(name=first.name, spec=first.spec, unit=unit)
    for place, offer in offers.items():
        # That two differ is said once, of the one that is left out. What is unknown is its own.
        reasons = (
            reason
            for other in (offers if place in rivals or len(rivals) == 1 else rivals)
            for reason in found.get((place, other), ())
            if (other in rivals and place not in rivals) or reason.endswith("unknown")
        )
        own = [] if place in prices else list(dict.fromkeys(reasons))
        if not own and place not in rivals:  # it is the others that lack something against it
            lacking = (x.partition("_")[0] for rival in prices for x in found[rival, place])
            own = [f"{each}_differs" for each in dict.fromkeys(lacking)]
        item.offers.append(_offer(place, offer, prices, own))
    item.obstacle = next((x.partition("_")[0] for o in item.offers for x in o.obstacles), "")
    return item


def _comparable(rivals: _Offers, unit: str, units: Units) -> dict[int, Decimal]:
    """Each price for one `unit`, and with tax if any of them has it."""
    with_tax = any(offer.basis is TaxBasis.INCLUDED for offer in rivals.values())
    prices = {}
    for place, offer in rivals.items():
        tax = offer.tax_rate if with_tax and offer.basis is TaxBasis.EXCLUDED else None
        share = units.measure(unit).size / units.measure(offer.unit).size
        prices[place] = round(offer.price * (1 + (tax or 0)) * share, _PLACES)
    return prices


def _offer(
    place: int, offer: PricedItem, prices: Mapping[int, Decimal], obstacles: Sequence[str]
) -> pb.Offer:
    return pb.Offer(
        supplier=place,
        line=offer.line,
        name=offer.name,
        spec=offer.spec,
        unit=offer.unit,
        quantity="" if offer.quantity is None else f"{offer.quantity.normalize():f}",
        price=_written(offer.price),
        comparable=_written(prices[place]) if place in prices else "",
        lowest=place in prices and prices[place] == min(prices.values()),
        evidence=offer.evidence,
        doubtful=offer.is_doubtful and not offer.is_corrected,
        corrected=offer.is_corrected,
        obstacles=obstacles,
        settled=offer.settled,
    )


def _written(price: Decimal) -> str:
    """Formats a number as an amount, with more places only where they are not zero."""
    fine = round(price, _PLACES)
    return format_amount(fine) if fine == round(fine, 2) else f"{fine.normalize():f}"
