"""Reads what a quote offers: its items, and the currency and tax that their prices are in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from pincite.messages.wording import Wording
from pincite.text.folding import fold
from pincite.text.spans import Found, Span
from pincite.v1.analysis_pb2 import Field
from pincite.v1.comparison_pb2 import Supplier
from pincite.values import Values, format_share
from pincite_structurer.compare.cells import column_heading
from pincite_structurer.compare.version import Version
from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.contracts.facts.tax_parts import is_tax_rate
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Prose
from pincite_structurer.forms import read_form

_ROUNDING = Decimal("0.005")  # of a sum, by which its lines may miss it
_Fields = Mapping[str, Field]


@dataclass(frozen=True)
class PricedItem:
    """An item of one quote, or its total."""

    price: Decimal
    source: Field
    """The field that the price was read from."""
    currency: str
    basis: TaxBasis | None
    tax_rate: Decimal | None
    name: str = ""
    spec: str = ""
    unit: str = ""
    quantity: Decimal | None = None


@dataclass(frozen=True)
class SupplierQuote:
    supplier: Supplier
    items: Sequence[PricedItem]
    total: PricedItem | None


def read_quote(context: ReviewContext) -> SupplierQuote:
    form = read_form(replace(context, type="quote"))
    fields = _by_name(form.fields)
    rows = [_by_name(record.fields) for record in form.records]
    rows = [row for row in rows if "item_name" in row]
    heading = _price_heading(Version(context), rows)
    currency, rate = _currency(context, heading, fields, rows), _tax_rate(context, fields)
    basis = _worded_basis(context, heading) or _summed_basis(fields, rows)
    basis = basis or _worded_basis(context, context.values.folded)
    items = [item for row in rows if (item := _item(row, currency, basis, rate))]
    total = None
    if field := fields.get("total_amount"):
        is_taxed = "tax_amount" in fields or _exceeds(field, fields.get("net_amount"))
        total_basis = TaxBasis.INCLUDED if is_taxed else basis
        total = PricedItem(Decimal(field.value), field, currency, total_basis, rate)
    supplier = Supplier(
        name=_text(fields, "seller"),
        currency=currency,
        tax_basis=basis or "",
        tax_rate="" if rate is None else format_share(rate),
        validity=Wording(context.language).value(_text(fields, "validity")),
        delivery_terms=_text(fields, "delivery_terms"),
        payment_terms=_text(fields, "payment_terms"),
    )
    return SupplierQuote(supplier, items, total)


def _item(
    row: _Fields, currency: str, basis: TaxBasis | None, rate: Decimal | None
) -> PricedItem | None:
    """Reads a row's item, or None for a discount. A lone amount is divided by the quantity."""
    quantity, source = (
        _number(row, "item_quantity"),
        row.get("item_price") or row.get("item_amount"),
    )
    if source is None or (price := Decimal(source.value)) < 0:
        return None
    if not price and "item_price" not in row:  # a sheet's formula, beside a price left blank
        return None
    own_rate = _share(row.get("item_tax_rate"))
    return PricedItem(
        price if "item_price" in row or not quantity else price / quantity,
        source,
        source.attributes.get("currency") or currency,
        basis,
        rate if own_rate is None else own_rate,
        _text(row, "item_name"),
        _text(row, "item_spec"),
        _text(row, "item_unit"),
        quantity,
    )


def _price_heading(version: Version, rows: Sequence[_Fields]) -> str:
    prices = (row.get("item_price") or row.get("item_amount") for row in rows)
    quotes = (price.evidence[-1] for price in prices if price)
    headings = (column_heading(version, Span(quote.start, quote.end)) for quote in quotes)
    return fold(next(filter(None, headings), ""))


def _currency(
    context: ReviewContext, heading: str, fields: _Fields, rows: Sequence[_Fields]
) -> str:
    """Infers the currency from the prices' signs, their heading, a note or other amounts."""
    figures = [*(field for row in rows for field in row.values()), *fields.values()]
    noted = context.packs.pattern("compare.currency_note").finditer(context.values.folded)
    in_heading = context.packs.pattern("compare.currency_heading").finditer(heading)
    named = [Values(f"1{found['name']}").amounts for found in (*in_heading, *noted)]
    for codes in (
        (field.attributes.get("currency", "") for field in figures),
        (amount.currency for amounts in named for amount in amounts),
        (amount.currency for amount in context.values.amounts),
    ):
        if counted := Counter(filter(None, codes)).most_common(1):
            return counted[0][0]
    return "CNY" if context.body.language == "zh" else ""


def _tax_rate(context: ReviewContext, fields: _Fields) -> Decimal | None:
    if (rate := _share(fields.get("tax_rate"))) is not None:
        return rate
    source = Prose(context, "facts")
    rates = {rate.value for rate in context.values.rates if is_tax_rate(source, rate)}
    net, tax = _number(fields, "net_amount"), _number(fields, "tax_amount")
    if not rates and net and tax:
        return round(tax / net, 3)
    return rates.pop() if len(rates) == 1 else None


def _worded_basis(context: ReviewContext, folded: str) -> TaxBasis | None:
    """The tax basis that the text states, or None unless all its words on tax agree."""
    found = context.packs.pattern("compare.tax_basis").finditer(folded)
    bases = {TaxBasis.EXCLUDED if each["excluded"] else TaxBasis.INCLUDED for each in found}
    return bases.pop() if len(bases) == 1 else None


def _summed_basis(fields: _Fields, rows: Sequence[_Fields]) -> TaxBasis | None:
    """Infers the tax basis from whether the lines add up to the sum with tax or without."""
    total, tax = _number(fields, "total_amount"), _number(fields, "tax_amount")
    net = _number(fields, "net_amount") or (total - tax if total and tax else None)
    if not net or not total or net == total:
        return None
    lines = sum(filter(None, map(_extended, rows)), Decimal(0))
    sums = {TaxBasis.EXCLUDED: net, TaxBasis.INCLUDED: total}
    return next(
        (basis for basis, each in sums.items() if abs(lines - each) <= each * _ROUNDING), None
    )


def _extended(row: _Fields) -> Decimal | None:
    price, quantity = _number(row, "item_price"), _number(row, "item_quantity")
    return price * quantity if price and quantity else _number(row, "item_amount")


def _exceeds(total: Field, net: Field | None) -> bool:
    return net is not None and Decimal(total.value) > Decimal(net.value)


def _by_name(fields: Iterable[Field]) -> _Fields:
    return {field.name: field for field in fields}


def _text(fields: _Fields, name: str) -> str:
    return fields[name].value if name in fields else ""


def _number(fields: _Fields, name: str) -> Decimal | None:
    return Decimal(fields[name].value) if name in fields else None


def _share(field: Field | None) -> Decimal | None:
    rates = Values(field.value).rates if field else Found()
    return rates[0].value if len(rates) == 1 else None
