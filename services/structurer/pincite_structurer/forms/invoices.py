"""Reads China's VAT invoices of every generation, itineraries, receipts and English invoices."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.amended import amended_entries, amended_items, amended_sums
from pincite_structurer.forms.embedded_values import (
    EmbeddedValue,
    corroborated,
    embedded_values,
    of_invoice,
)
from pincite_structurer.forms.entries import (
    FormEntry,
    NumericEntry,
    as_code,
    as_date,
    as_vat_number,
)
from pincite_structurer.forms.form import PrintedForm
from pincite_structurer.forms.items import LineItem, read_items
from pincite_structurer.forms.parties import read_parties
from pincite_structurer.forms.rows import UprightLabel, is_scanned, printed_rows
from pincite_structurer.forms.separation import separate_forms
from pincite_structurer.forms.sums import Sums, read_sums
from pincite_structurer.forms.vocabulary import vocabulary

_HEAD_LINES = 8


@dataclass(frozen=True)
class Invoice:
    entries: dict[str, FormEntry | None]
    sums: Sums
    items: Sequence[LineItem]
    embedded_values: Sequence[EmbeddedValue]
    head: str
    """The top of its first page, folded and without spaces."""
    form: PrintedForm


def read_invoices(context: ReviewContext) -> list[Invoice]:
    """Reads each invoice of the file. People scan a month's invoices into one."""
    rows, uprights = printed_rows(context.body, context.packs.words("forms.upright"))
    tables = ("forms.invoice", "forms.trade")
    words = vocabulary(context.packs, *tables, is_forgiving=is_scanned(context.body))
    forms = separate_forms(rows, words, context.packs)
    return [
        _invoice(form, uprights, context, n == 0, len(forms) == 1) for n, form in enumerate(forms)
    ]


def _invoice(
    form: PrintedForm,
    uprights: Sequence[UprightLabel],
    context: ReviewContext,
    is_first: bool,
    is_alone: bool,
) -> Invoice:
    buyer, seller = read_parties(form, uprights, context)
    sums, items = read_sums(form, context), read_items(form, context.packs)
    rates = {item.rate.value: item.rate for item in reversed(items) if item.rate}
    has_one_rate = len(rates) == 1 and len(sums.tax_lines) < 2
    entries = {
        "invoice_number": _number(form, context),
        "invoice_code": form.value(as_code, "code"),
        "issue_date": form.value(as_date, "date", "any_date") or _date(form, context),
        "due_date": form.value(as_date, "due_date"),
        "buyer": buyer.name,
        "buyer_tax_id": buyer.tax_id,
        "seller": seller.name,
        "seller_tax_id": seller.tax_id,
        "net_amount": sums.net,
        "tax_rate": sums.rate or (next(iter(rates.values())) if has_one_rate else None),
        "tax_amount": sums.tax,
        "total_amount": sums.total,
    }
    in_file = embedded_values(context, entries["invoice_number"])
    if not is_alone:
        in_file = of_invoice(in_file, entries["invoice_number"])
    for embedded in in_file:
        entries[embedded.field] = corroborated(
            entries[embedded.field], embedded, form.lines, context
        )
    net, tax, total = (_figure(entries[f"{name}_amount"]) for name in ("net", "tax", "total"))
    sums = replace(sums, net=net, tax=tax, total=total)
    read, entries = entries, amended_entries(entries, context, "" if is_first else "invoice")
    head = "".join("".join(line.row.folded.split()) for line in form.lines[:_HEAD_LINES])
    items = amended_items(items, context)
    return Invoice(entries, amended_sums(sums, read, entries), items, in_file, head, form)


def _figure(entry: FormEntry | None) -> NumericEntry | None:
    return entry if isinstance(entry, NumericEntry) else None


def _number(form: PrintedForm, context: ReviewContext) -> FormEntry | None:
    """Finds the invoice number by its label or, where a seal or a scan spoils that, by shape."""
    if labelled := form.value(as_code, "number"):
        return labelled
    if context.body.language != "zh":
        return form.value(as_code, "any_number")
    shape = context.packs.pattern("forms.bare_invoice_number")
    pieces = (piece for line in form.lines[:_HEAD_LINES] for piece in line.unlabelled)
    matches = ((piece, shape.search(piece.folded)) for piece in pieces)
    shaped = (as_code(piece.cut(*found.span("number"))) for piece, found in matches if found)
    numbered = form.value(as_vat_number, "any_number")
    return numbered or next(shaped, None) or form.value(as_code, "any_number")


def _date(form: PrintedForm, context: ReviewContext) -> FormEntry | None:
    """Finds an unlabelled date at the top of a Chinese invoice, which has only one there."""
    if context.body.language != "zh":
        return None
    return next(filter(None, (as_date(line.row) for line in form.lines[:_HEAD_LINES])), None)
