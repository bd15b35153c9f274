"""Checks that an invoice is well formed, and agrees with its QR code, its XML and its contract."""

import re
from collections.abc import Iterator

from pincite.values import Values, format_share
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import day_of
from pincite_structurer.forms.invoices import Invoice
from pincite_structurer.forms.reading import quoted
from pincite_structurer.forms.rows import is_scanned
from pincite_structurer.forms.strips import tight
from pincite_structurer.rules.results import Label, Result, cannot_tell, failed, passed
from pincite_structurer.rules.vat import vat_rate

_DIGITAL_NUMBER = re.compile(r"[0-9]{20}")
_CODED_NUMBER = re.compile(r"[0-9]{8}")
_CODE = re.compile(r"[0-9]{10}|[0-9]{12}")


def invoice_malformed(invoice: Invoice, context: ReviewContext) -> Iterator[Result]:
    for check in (_numbering, _particulars, _against_embedded_values, _against_contract, _repeated):
        yield from check(invoice, context)


def vat_rates(invoice: Invoice, context: ReviewContext) -> Iterator[Result]:
    if context.body.language == "zh":
        rates = [invoice.sums.rate, *(item.rate for item in invoice.items)]
        for rate in {rate.value: rate for rate in rates if rate}.values():
            yield vat_rate(context, rate, day_of(invoice.entries["issue_date"]))


def _is(kind: str, invoice: Invoice, context: ReviewContext) -> bool:
    return context.packs.pattern(f"forms.title.{kind}").search(invoice.head) is not None


def _numbering(invoice: Invoice, context: ReviewContext) -> Iterator[Result]:
    number, code, date = map(invoice.entries.get, ("invoice_number", "invoice_code", "issue_date"))
    if number is None:
        yield cannot_tell("no_number")
    elif code is None and _is("digital", invoice, context):
        if not _DIGITAL_NUMBER.fullmatch(number.text):
            yield failed("digital_length", *quoted(context, number), length=len(number.text))
        elif date and number.text[:2] != date.text[2:4]:
            used = quoted(context, number, date)
            yield failed("digital_year", *used, prefix=number.text[:2], year=date.text[:4])
        else:
            yield passed(*quoted(context, number, date))
    elif _is("vat", invoice, context):
        is_sound = _CODED_NUMBER.fullmatch(number.text) and (not code or _CODE.fullmatch(code.text))
        used = quoted(context, number, code)
        yield passed(*used) if is_sound else failed("coded_length", *used)


def _particulars(invoice: Invoice, context: ReviewContext) -> Iterator[Result]:
    date, buyer, seller = map(invoice.entries.get, ("issue_date", "buyer", "seller"))
    if date and day_of(date) is None:
        yield failed("impossible_date", *quoted(context, date), date=date.text)
    if buyer and seller and tight(buyer.text) == tight(seller.text):
        yield failed("same_party", *quoted(context, buyer, seller), name=buyer.text)
    if buyer and _is("special", invoice, context) and not invoice.entries["buyer_tax_id"]:
        used = quoted(context, buyer)
        yield (cannot_tell if is_scanned(context.body) else failed)("no_buyer_tax_id", *used)


def _against_embedded_values(invoice: Invoice, context: ReviewContext) -> Iterator[Result]:
    for embedded in invoice.embedded_values:
        entry = invoice.entries[embedded.field]
        if entry and embedded.agrees_with(entry):
            yield passed(*quoted(context, entry))
        elif entry:
            yield failed(
                "witness",
                *quoted(context, entry),
                field=context.packs.fields[embedded.field].label.of(context.language),
                printed=entry.text,
                source=Label(f"forms.{embedded.source}"),
                recorded=embedded.text,
            )


def _against_contract(invoice: Invoice, context: ReviewContext) -> Iterator[Result]:
    for name in ("buyer", "seller", "tax_rate"):
        agreed = context.options.context.get(f"contract_{name}", "").strip()
        if not agreed:
            continue
        label = context.packs.fields[name].label.of(context.language)
        entries = [invoice.entries[name]]
        if name == "tax_rate":
            agreed = _as_percent(agreed)
            entries = [item.rate for item in invoice.items if item.rate] or entries
        for entry in entries:
            if entry is None:
                yield cannot_tell("not_found", field=label)
            elif tight(entry.text) == tight(agreed):
                yield passed(*quoted(context, entry))
            else:
                used = quoted(context, entry)
                yield failed("contract", *used, field=label, printed=entry.text, agreed=agreed)


def _as_percent(rate: str) -> str:
    """Formats a caller's rate as a percentage, since 13% is also written 13 or 0.13."""
    number = next(iter(Values(rate).numbers), None)
    if number is None:
        return rate
    is_share = number.value < 1 and "%" not in tight(rate)
    return format_share(number.value if is_share else number.value / 100)


def _repeated(invoice: Invoice, context: ReviewContext) -> Iterator[Result]:
    number = invoice.entries["invoice_number"]
    seen = re.findall(r"[^\s,，;；]+", context.options.context.get("seen_invoice_numbers", ""))
    if number and seen:
        used = quoted(context, number)
        is_seen = tight(number.text) in map(tight, seen)
        yield failed("repeated", *used, number=number.text) if is_seen else passed(*used)
