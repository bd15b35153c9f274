"""Applies what the buyer knows and the quotes do not say, such as "2:tax=excluded"."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from pincite.errors import PinciteError, Reason
from pincite.text.folding import fold
from pincite.v1.comparison_pb2 import Supplier
from pincite.values import format_share
from pincite_structurer.compare.quotes.offers import PricedItem, SupplierQuote
from pincite_structurer.contracts.facts.model import TaxBasis

_SETTLEMENT = re.compile(r"([0-9]{1,2})(?:\.([1-9][0-9]{0,5}))?:([a-z]+)=(.+)")
_OF_QUOTE = {
    "tax": "included|excluded",
    "rate": r"[0-9]{1,2}(\.[0-9]{1,3})?%",
    "currency": "[a-z]{3}",
}
_OF_LINE = {"unit": r"\S.{0,23}", "price": r"(?=.*[1-9])[0-9]{1,12}(\.[0-9]{1,4})?", "spec": "same"}
_FORMS = (
    "Write 2:tax=included, 2:tax=excluded, 2:rate=13% or 2:currency=USD for the second quote, "
    "and 2.3:unit=kg, 2.3:price=320 or 2.3:spec=same for its third line."
)
_Said = Mapping[str, str]


def settle(quotes: Sequence[SupplierQuote], settlements: Sequence[str]) -> list[SupplierQuote]:
    """Of two settlements of one thing, the later counts."""
    said: defaultdict[tuple[int, int], dict[str, str]] = defaultdict(dict)
    for text in settlements:
        found = _SETTLEMENT.fullmatch(fold(text).strip())
        form = found and (_OF_LINE if found[2] else _OF_QUOTE).get(found[3])
        if not found or not form or not re.fullmatch(form, found[4]):
            raise PinciteError(Reason.INVALID_REQUEST, f"{text[:60]!r} settles nothing. {_FORMS}")
        place, line = int(found[1]) - 1, int(found[2] or 0)
        if not 0 <= place < len(quotes) or line > len(quotes[place].items):
            raise PinciteError(Reason.INVALID_REQUEST, f"{text[:60]!r} names no quote or no line.")
        said[place, line][found[3]] = found[4]
    return [
        SupplierQuote(
            _supplier(quote.supplier, whole := said[place, 0]),
            [_line(_terms(item, whole), said[place, item.line]) for item in quote.items],
            quote.total and _total(quote.total, quote, whole),
        )
        for place, quote in enumerate(quotes)
    ]


def _supplier(supplier: Supplier, said: _Said) -> Supplier:
    settled = Supplier()
    settled.CopyFrom(supplier)
    settled.tax_basis = said.get("tax", supplier.tax_basis)
    settled.currency = said.get("currency", supplier.currency).upper()
    if "rate" in said:
        settled.tax_rate = format_share(_rate(said))
    settled.settled.extend(said)
    return settled


def _terms(item: PricedItem, said: _Said) -> PricedItem:
    return replace(
        item,
        basis=TaxBasis(said["tax"]) if "tax" in said else item.basis,
        tax_rate=_rate(said) if "rate" in said else item.tax_rate,
        currency=said.get("currency", item.currency).upper(),
    )


def _total(total: PricedItem, quote: SupplierQuote, said: _Said) -> PricedItem:
    """A total that has tax where the lines do not keeps it, whatever is settled of them."""
    has_own_basis = (total.basis or "") != quote.supplier.tax_basis
    settled = _terms(total, said)
    return replace(settled, basis=total.basis) if has_own_basis else settled


def _line(item: PricedItem, said: _Said) -> PricedItem:
    return replace(
        item,
        unit=said.get("unit", item.unit),
        price=Decimal(said.get("price", item.price)),
        is_final=item.is_final or "price" in said,
        settled=tuple(said),
    )


def _rate(said: _Said) -> Decimal:
    return Decimal(said["rate"].removesuffix("%")) / 100
