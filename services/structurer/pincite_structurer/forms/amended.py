"""Applies reviewers' corrections to a form's entries."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from pincite.text.spans import Span
from pincite.v1.amendments_pb2 import Amendment
from pincite_structurer.document.amended_places import span_of, unplaced
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import FormEntry, NumericEntry
from pincite_structurer.forms.items import LineItem
from pincite_structurer.forms.reading import Entries, quote_of
from pincite_structurer.forms.sums import Sums

_SUMS = {"net_amount": "net", "tax_amount": "tax", "total_amount": "total", "tax_rate": "rate"}
_ITEM_PARTS = ("name", "spec", "unit", "quantity", "price", "amount", "rate", "tax")


def amended_entries(
    entries: Entries, context: ReviewContext, record: str = ""
) -> dict[str, FormEntry | None]:
    """Applies the corrections, matched by field name and, in a `record`, by place as well."""
    amended = dict(entries)
    for amendment in context.amendments:
        if amendment.record == record and amendment.name in entries:
            entry = entries[amendment.name]
            if not record or (entry and _is_about(amendment, entry, context)):
                amended[amendment.name] = _amended(entry, amendment, context)
    return amended


def amended_items(items: list[LineItem], context: ReviewContext) -> list[LineItem]:
    if not context.amendments:
        return items
    return [_with(item, amended_entries(item.entries(), context, "line_item")) for item in items]


def amended_sums(sums: Sums, read: Entries, amended: Entries) -> Sums:
    changed: dict[str, Any] = {
        part: amended[name] for name, part in _SUMS.items() if amended[name] != read[name]
    }
    return replace(sums, **changed)


def _with(item: LineItem, entries: Entries) -> LineItem:
    parts: dict[str, Any] = dict(zip(_ITEM_PARTS, entries.values(), strict=True))
    return replace(item, **parts)


def _is_about(amendment: Amendment, entry: FormEntry, context: ReviewContext) -> bool:
    return entry.text == amendment.original and quote_of(entry.spans[0], context) == amendment.place


def _amended(
    entry: FormEntry | None, amendment: Amendment, context: ReviewContext
) -> FormEntry | None:
    if amendment.value == amendment.original:
        return entry
    if not amendment.value:
        return None
    passage = span_of(amendment.passage)
    spans: Sequence[Span] = [passage] if passage else entry.spans if entry else [unplaced(context)]
    kind = context.packs.fields[amendment.name].value
    if kind not in ("amount", "number", "percent"):
        return FormEntry(amendment.value, spans)
    figures, is_percent, _ = amendment.value.partition("%")
    return NumericEntry(amendment.value, spans, {}, Decimal(figures) / (100 if is_percent else 1))
