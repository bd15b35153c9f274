"""Reads what a quote offers: its items, and the currency and tax that their prices are in."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from pincite.messages.wording import Wording
from pincite.text.spans import Found
from pincite.v1.analysis_pb2 import Field
from pincite.v1.comparison_pb2 import Supplier
from pincite.v1.document_pb2 import Evidence
from pincite.values import Values, format_share
from pincite_structurer.compare.quotes.prices import LinePrice, PriceReader, number_of
from pincite_structurer.compare.quotes.rows import HeadedRow, ItemRows
from pincite_structurer.compare.quotes.tax import stated_basis, stated_rates
from pincite_structurer.contracts.facts.model import TaxBasis
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms import read_form
from pincite_structurer.packs import Packs

_LEAST_SURE = 0.6  # a field's confidence. One with a doubtful character has less.
_ROUNDING = Decimal("0.005")  # of a sum, by which its lines may miss it
_Fields = Mapping[str, Field]


@dataclass(frozen=True)
class PricedItem:
    """An item of one quote, or its total."""

    price: Decimal
    evidence: Evidence
    is_doubtful: bool
    currency: str
    basis: TaxBasis | None
    tax_rate: Decimal | None
    name: str = ""
    spec: str = ""
    unit: str = ""
    quantity: Decimal | None = None
    is_final: bool = True
    """False if the line's amount or a discount says that another price may be paid."""
    is_corrected: bool = False
    line: int = 0
    """Its place among the quote's offers, from 1."""
    settled: tuple[str, ...] = ()


@dataclass(frozen=True)
class SupplierQuote:
    supplier: Supplier
    items: Sequence[PricedItem]
    total: PricedItem | None


def read_quote(context: ReviewContext) -> SupplierQuote:
    form, packs = read_form(replace(context, type="quote")), context.packs
    fields = _by_name(form.fields)
    rows = [row for record in form.records if "item_name" in (row := _by_name(record.fields))]
    table, reader = ItemRows(context), PriceReader(packs)
    cells = [table.row_of(row["item_name"].evidence[0].start) for row in rows]
    notes = table.text_outside(cells)
    rate = _tax_rate(fields, notes, packs)
    rates = [_first(_share(row.get("item_tax_rate")), rate) for row in rows]
    prices = list(map(reader.read, rows, cells, rates))
    currency = _currency(context, next((p.heading for p in prices if p), ""), fields, rows)
    basis = _summed_basis(fields, rows, prices) or stated_basis(notes, packs)
    is_reduced = bool(packs.pattern("compare.reduction").search(notes)) or any(
        (number_of(row, "item_amount") or 0) < 0 for row in rows
    )
    changed = (each for each in context.amendments if each.value != each.original)
    corrected = {(x.name, (x.passage if x.passage.quote else x.place).start) for x in changed}
    items: list[PricedItem] = []
    for row, own, price, own_rate in zip(rows, cells, prices, rates, strict=True):
        if price and not packs.pattern("compare.unavailable").search(own.text("remark")):
            source = row.get("item_price") or row["item_amount"]
            item = PricedItem(
                price.value,
                context.body.evidence(*price.place) if price.place else source.evidence[-1],
                context.body.is_doubtful(*price.place) if price.place else _is_doubtful(source),
                source.attributes.get("currency") or currency,
                _own_basis(price, own, packs) or basis,
                own_rate,
                _text(row, "item_name"),
                " ".join(filter(None, [_text(row, "item_spec"), *own.printed("spec")])),
                price.unit,
                price.quantity,
                is_final=price.is_final and (price.is_discounted or not is_reduced),
                is_corrected=any(_is_corrected(each, corrected) for each in row.values()),
                line=len(items) + 1,
            )
            items.append(item)
    bases = {item.basis for item in items}
    shared = bases.pop() if len(bases) == 1 else None
    supplier = Supplier(
        name=_text(fields, "seller"),
        currency=currency,
        tax_basis=shared or "",
        tax_rate="" if rate is None else format_share(rate),
        validity=Wording(context.language).value(_text(fields, "validity")),
        delivery_terms=_text(fields, "delivery_terms"),
        payment_terms=_text(fields, "payment_terms"),
    )
    total = _total(fields, items, currency, shared, rate)
    if total and any(name == "total_amount" for name, _ in corrected):
        total = replace(total, is_corrected=True)
    return SupplierQuote(supplier, items, total)


def _own_basis(price: LinePrice, row: HeadedRow, packs: Packs) -> TaxBasis | None:
    """What the line itself says of tax, which overrides the quote's notes."""
    remarks = (f"{cell.heading}:{cell.text}" for cell in row.under("remark"))
    said = (stated_basis(words, packs) for words in (*remarks, price.heading))
    return price.basis or next(filter(None, said), None)


def _total(
    fields: _Fields,
    items: Sequence[PricedItem],
    currency: str,
    basis: TaxBasis | None,
    rate: Decimal | None,
) -> PricedItem | None:
    if not (field := fields.get("total_amount")):
        return None
    total, lines = Decimal(field.value), sum(x.price * (x.quantity or 1) for x in items)
    if "tax_amount" in fields or total > (number_of(fields, "net_amount") or total):
        basis = TaxBasis.INCLUDED
    elif basis is TaxBasis.EXCLUDED and total > lines * (1 + _ROUNDING):
        is_taxed = rate and abs(lines * (1 + rate) - total) <= total * _ROUNDING
        basis = TaxBasis.INCLUDED if is_taxed else None
    is_final = all(item.is_final for item in items) or total < lines * (1 - _ROUNDING)
    place = field.evidence[-1]
    return PricedItem(total, place, _is_doubtful(field), currency, basis, rate, is_final=is_final)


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


def _tax_rate(fields: _Fields, notes: str, packs: Packs) -> Decimal | None:
    if (rate := _share(fields.get("tax_rate"))) is not None:
        return rate
    rates = stated_rates(notes, packs)
    net, tax = number_of(fields, "net_amount"), number_of(fields, "tax_amount")
    if not rates and net and tax:
        return round(tax / net, 3)
    return rates.pop() if len(rates) == 1 else None


def _summed_basis(
    fields: _Fields, rows: Sequence[_Fields], prices: Sequence[LinePrice | None]
) -> TaxBasis | None:
    """Infers the tax basis from whether the lines add up to the sum with tax or without."""
    total, tax = number_of(fields, "total_amount"), number_of(fields, "tax_amount")
    net = number_of(fields, "net_amount") or (total - tax if total and tax else None)
    # A subtotal that differs from the total may do so by freight or a discount.
    if not net or not total or not tax or abs(net + tax - total) > total * _ROUNDING:
        return None
    lines = sum(
        price.value * (price.quantity or 1) if price else number_of(row, "item_amount") or 0
        for row, price in zip(rows, prices, strict=True)
    )
    sums = {TaxBasis.EXCLUDED: net, TaxBasis.INCLUDED: total}
    return next(
        (basis for basis, each in sums.items() if abs(lines - each) <= each * _ROUNDING), None
    )


def _first(own: Decimal | None, shared: Decimal | None) -> Decimal | None:
    return shared if own is None else own


def _is_corrected(field: Field, corrected: set[tuple[str, int]]) -> bool:
    return (field.name, field.evidence[0].start) in corrected


def _is_doubtful(field: Field) -> bool:
    return field.confidence < _LEAST_SURE


def _by_name(fields: Iterable[Field]) -> _Fields:
    return {field.name: field for field in fields}


def _text(fields: _Fields, name: str) -> str:
    return fields[name].value if name in fields else ""


def _share(field: Field | None) -> Decimal | None:
    rates = Values(field.value).rates if field else Found()
    return rates[0].value if len(rates) == 1 else None
