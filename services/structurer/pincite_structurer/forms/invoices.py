"""Invoices: China's VAT invoices of every generation, itineraries, receipts and English ones."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.amended import amended_entries, amended_items, amended_sums
from pincite_structurer.forms.entries import Entry, Figure, as_code, as_date
from pincite_structurer.forms.items import Item, read_items
from pincite_structurer.forms.parties import read_parties
from pincite_structurer.forms.rows import Upright, is_scanned, printed_rows
from pincite_structurer.forms.sheet import Sheet
from pincite_structurer.forms.strips import Strip
from pincite_structurer.forms.sums import Sums, read_sums
from pincite_structurer.forms.vocabulary import vocabulary
from pincite_structurer.forms.witnesses import Witness, corroborated, witnesses

_HEAD_LINES = 8
_VAT_NUMBER = re.compile(r"[0-9]{8}|[0-9]{20}")


@dataclass(frozen=True)
class Invoice:
    entries: dict[str, Entry | None]
    sums: Sums
    items: Sequence[Item]
    witnesses: Sequence[Witness]
    head: str
    """The top of its first page, folded and without spaces."""


def read_invoices(context: ReviewContext) -> list[Invoice]:
    """Each invoice of the file. People scan a month's invoices into one."""
    rows, uprights = printed_rows(context.body, context.packs.words("forms.upright"))
    sheets = enumerate(_sheets(rows, context))
    return [_invoice(sheet, uprights, context, is_first=not index) for index, sheet in sheets]


def _sheets(rows: list[Strip], context: ReviewContext) -> Iterator[Sheet]:
    """A page with a number of its own starts another invoice."""
    tables = ("forms.invoice", "forms.trade")
    words = vocabulary(context.packs, *tables, is_forgiving=is_scanned(context.body))
    pages = [list(page) for _, page in groupby(rows, key=lambda row: row.page)]
    gathered: list[Strip] = []
    current = None
    for page in pages if len(pages) > 1 else ():
        sheet = Sheet(page, words)
        number = sheet.value(as_code, "number") or sheet.value(_as_vat_number, "any_number")
        if number and current and number.text != current:
            yield Sheet(gathered, words)
            gathered = []
        current = number.text if number else current
        gathered += page
    yield Sheet(gathered or rows, words)


def _invoice(
    sheet: Sheet, uprights: Sequence[Upright], context: ReviewContext, *, is_first: bool
) -> Invoice:
    buyer, seller = read_parties(sheet, uprights, context)
    sums, items = read_sums(sheet, context), read_items(sheet.lines, context.packs)
    rates = {item.rate.value: item.rate for item in reversed(items) if item.rate}
    entries = {
        "invoice_number": _number(sheet, context),
        "invoice_code": sheet.value(as_code, "code"),
        "issue_date": sheet.value(as_date, "date", "any_date") or _date(sheet, context),
        "due_date": sheet.value(as_date, "due_date"),
        "buyer": buyer.name,
        "buyer_tax_id": buyer.tax_id,
        "seller": seller.name,
        "seller_tax_id": seller.tax_id,
        "net_amount": sums.net,
        "tax_rate": sums.rate or (next(iter(rates.values())) if len(rates) == 1 else None),
        "tax_amount": sums.tax,
        "total_amount": sums.total,
    }
    heard = witnesses(context, entries["invoice_number"])
    for witness in heard:
        entries[witness.field] = corroborated(entries[witness.field], witness, sheet.lines, context)
    net, tax, total = (_figure(entries[f"{name}_amount"]) for name in ("net", "tax", "total"))
    sums = replace(sums, net=net, tax=tax, total=total)
    read, entries = entries, amended_entries(entries, context, "" if is_first else "invoice")
    head = "".join("".join(line.row.folded.split()) for line in sheet.lines[:_HEAD_LINES])
    items = amended_items(items, context)
    return Invoice(entries, amended_sums(sums, read, entries), items, heard, head)


def _as_vat_number(strip: Strip) -> Entry | None:
    code = as_code(strip)
    return code if code and _VAT_NUMBER.fullmatch(code.text) else None


def _figure(entry: Entry | None) -> Figure | None:
    return entry if isinstance(entry, Figure) else None


def _number(sheet: Sheet, context: ReviewContext) -> Entry | None:
    """Failing a label, which a seal or a poor scan may spoil, it is known by its shape."""
    if labelled := sheet.value(as_code, "number"):
        return labelled
    if context.body.language != "zh":
        return sheet.value(as_code, "any_number")
    shape = context.packs.pattern("forms.bare_invoice_number")
    pieces = (piece for line in sheet.lines[:_HEAD_LINES] for piece in line.unlabelled)
    matches = ((piece, shape.search(piece.folded)) for piece in pieces)
    shaped = (as_code(piece.cut(*found.span("number"))) for piece, found in matches if found)
    numbered = sheet.value(_as_vat_number, "any_number")
    return numbered or next(shaped, None) or sheet.value(as_code, "any_number")


def _date(sheet: Sheet, context: ReviewContext) -> Entry | None:
    """A Chinese invoice has one date in its head."""
    if context.body.language != "zh":
        return None
    return next(filter(None, (as_date(line.row) for line in sheet.lines[:_HEAD_LINES])), None)
