"""Converts a form's entries to the fields, records and evidence of an analysis."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field, Record
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.document.body import Body
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.dollars import US_DOLLARS, dollars_of
from pincite_structurer.forms.entries import FormEntry
from pincite_structurer.forms.rows import noise_offsets
from pincite_structurer.packs import Packs
from pincite_structurer.rules.results import BoundCheck

_LABELLED_CONFIDENCE, _CONFIRMED_CONFIDENCE = 0.95, 0.99
_DOUBTFUL_CONFIDENCE = 0.5

Entries = Mapping[str, FormEntry | None]
"""By field name."""


@dataclass(frozen=True)
class FormFacts:
    fields: Sequence[Field] = ()
    records: Sequence[Record] = ()
    checks: Mapping[str, BoundCheck] = field(default_factory=dict)
    """By rule id, for `run_checks`."""


def fields_of(entries: Entries, context: ReviewContext) -> list[Field]:
    return [_fill(Field(), name, entry, context) for name, entry in entries.items() if entry]


def record_of(kind: str, entries: Entries, context: ReviewContext) -> Record:
    record = Record(kind=kind, label=context.packs.records[kind].label.of(context.language))
    for name, entry in entries.items():
        if entry:
            _fill(record.fields.add(), name, entry, context)
    return record


def quoted(context: ReviewContext, *entries: FormEntry | None) -> list[Span | Evidence]:
    """The places of some entries, as evidence for a check's result."""
    spans = (span for entry in entries if entry for span in entry.spans)
    return [s if s.end <= len(context.body.text) else quote_of(s, context) for s in spans]


def _fill(field: Field, name: str, entry: FormEntry, context: ReviewContext) -> Field:
    """Fills a field in where it stands, since a long table has too many to copy."""
    body = context.body
    field.MergeFromString(_declared(name, context.packs, context.language))
    field.value, field.confidence = entry.text, _confidence(entry, body)
    for span in entry.spans:
        if body.placed or span.end > len(body.text):
            field.evidence.append(quote_of(span, context))
        else:
            field.evidence.add(quote=span.of(body.text), start=span.start, end=span.end)
    for key, value in entry.attributes.items():
        if key == "currency" and value == US_DOLLARS:
            value = dollars_of("".join(each.quote for each in field.evidence), context)
        if value:
            field.attributes[key] = value
    return field


@lru_cache(maxsize=256)
def _declared(name: str, packs: Packs, language: str) -> bytes:
    """What the packs say of a field, serialised."""
    its = packs.fields[name]
    label = its.label.of(language)
    field = Field(name=name, label=label, sensitive=its.sensitive, value_kind=its.value)
    return field.SerializeToString()


def _confidence(entry: FormEntry, body: Body) -> float:
    if "witness" in entry.attributes:
        return _CONFIRMED_CONFIDENCE
    if not body.placed:
        return _LABELLED_CONFIDENCE
    if any(body.is_doubtful(span.start, span.end) for span in entry.spans):
        return _DOUBTFUL_CONFIDENCE
    return _LABELLED_CONFIDENCE * min(body.confidence(x.start, x.end) for x in entry.spans)


def quote_of(span: Span, context: ReviewContext) -> Evidence:
    body = context.body
    if span.end <= len(body.text):
        return body.evidence(span.start, span.end)
    offsets = noise_offsets(body)
    index = bisect_right(offsets, span.start) - 1
    base = offsets[index]
    return body.noise_evidence(body.noise[index], span.start - base, span.end - base)
