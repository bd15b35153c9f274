"""Reads China's VAT invoices of every generation, itineraries, receipts and English invoices."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.amended import amended_entries, amended_items, amended_sums
from pincite_structurer.forms.embedded_values import EmbeddedValue, corroborated, embedded_values
from pincite_structurer.forms.entries import FormEntry, NumericEntry, as_code, as_date
from pincite_structurer.forms.foot import with_foot_labels
from pincite_structurer.forms.form import PrintedForm, labelled_lines
from pincite_structurer.forms.items import LineItem, read_items
from pincite_structurer.forms.parties import read_parties
from pincite_structurer.forms.rows import UprightLabel, is_scanned, printed_rows
from pincite_structurer.forms.strips import TextStrip
from pincite_structurer.forms.sums import Sums, read_sums
from pincite_structurer.forms.vocabulary import vocabulary

_HEAD_LINES = 8
_VAT_NUMBER = re.compile(r"[0-9]{8}|[0-9]{20}")


@dataclass(frozen=True)
class Invoice:
    entries: dict[str, FormEntry | None]
    sums: Sums
    items: Sequence[LineItem]
    embedded_values: Sequence[EmbeddedValue]
    head: str
    """The top of its first page, folded and without spaces."""


def read_invoices(context: ReviewContext) -> list[Invoice]:
    """Reads each invoice of the file. People scan a month's invoices into one."""
    rows, uprights = printed_rows(context.body, context.packs.words("forms.upright"))
    forms = enumerate(_forms(rows, context))
    return [_invoice(form, uprights, context, is_first=not index) for index, form in forms]


def _forms(rows: list[TextStrip], context: ReviewContext) -> Iterator[PrintedForm]:
    """Splits the rows into invoices. A page with a number of its own starts another."""
    tables = ("forms.invoice", "forms.trade")
    words = vocabulary(context.packs, *tables, is_forgiving=is_scanned(context.body))
    pages = [list(page) for _, page in groupby(rows, key=lambda row: row.page)]
    gathered: list[TextStrip] = []
    current = None
    for page in pages if len(pages) > 1 else ():
        form = PrintedForm(labelled_lines(page, words))
        number = form.value(as_code, "number") or form.value(_as_vat_number, "any_number")
        if number and current and number.text != current:
            yield PrintedForm(with_foot_labels(labelled_lines(gathered, words), context.packs))
            gathered = []
        current = number.text if number else current
        gathered += page
    yield PrintedForm(with_foot_labels(labelled_lines(gathered or rows, words), context.packs))


def _invoice(
    form: PrintedForm, uprights: Sequence[UprightLabel], context: ReviewContext, *, is_first: bool
) -> Invoice:
    buyer, seller = read_parties(form, uprights, context)
    sums, items = read_sums(form, context), read_items(form.lines, context.packs)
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
    for embedded in in_file:
        entries[embedded.field] = corroborated(
            entries[embedded.field], embedded, form.lines, context
        )
    net, tax, total = (_figure(entries[f"{name}_amount"]) for name in ("net", "tax", "total"))
    sums = replace(sums, net=net, tax=tax, total=total)
    read, entries = entries, amended_entries(entries, context, "" if is_first else "invoice")
    head = "".join("".join(line.row.folded.split()) for line in form.lines[:_HEAD_LINES])
    items = amended_items(items, context)
    return Invoice(entries, amended_sums(sums, read, entries), items, in_file, head)


def _as_vat_number(strip: TextStrip) -> FormEntry | None:
    code = as_code(strip)
    return code if code and _VAT_NUMBER.fullmatch(code.text) else None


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
    numbered = form.value(_as_vat_number, "any_number")
    return numbered or next(shaped, None) or form.value(as_code, "any_number")


def _date(form: PrintedForm, context: ReviewContext) -> FormEntry | None:
    """Finds an unlabelled date at the top of a Chinese invoice, which has only one there."""
    if context.body.language != "zh":
        return None
    return next(filter(None, (as_date(line.row) for line in form.lines[:_HEAD_LINES])), None)
