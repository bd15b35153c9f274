"""Converts a form's entries to the fields, records and evidence of an analysis."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Field, Record
from pincite.v1.document_pb2 import Evidence
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import FormEntry
from pincite_structurer.forms.rows import noise_offsets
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
    return [_field(name, entry, context) for name, entry in entries.items() if entry]


def record_of(kind: str, entries: Entries, context: ReviewContext) -> Record:
    label = context.packs.records[kind].label.of(context.language)
    return Record(kind=kind, label=label, fields=fields_of(entries, context))


def quoted(context: ReviewContext, *entries: FormEntry | None) -> list[Span | Evidence]:
    """The places of some entries, as evidence for a check's result."""
    spans = (span for entry in entries if entry for span in entry.spans)
    return [s if s.end <= len(context.body.text) else quote_of(s, context) for s in spans]


def _field(name: str, entry: FormEntry, context: ReviewContext) -> Field:
    body, declared = context.body, context.packs.fields[name]
    if "witness" in entry.attributes:
        confidence = _CONFIRMED_CONFIDENCE
    elif any(body.is_doubtful(span.start, span.end) for span in entry.spans):
        confidence = _DOUBTFUL_CONFIDENCE
    else:
        read = min(body.confidence(span.start, span.end) for span in entry.spans)
        confidence = _LABELLED_CONFIDENCE * read
    return Field(
        name=name,
        value=entry.text,
        evidence=[quote_of(span, context) for span in entry.spans],
        confidence=confidence,
        label=declared.label.of(context.language),
        sensitive=declared.sensitive,
        value_kind=declared.value,
        attributes={key: value for key, value in entry.attributes.items() if value},
    )


def quote_of(span: Span, context: ReviewContext) -> Evidence:
    body = context.body
    if span.end <= len(body.text):
        return body.evidence(span.start, span.end)
    offsets = noise_offsets(body)
    index = bisect_right(offsets, span.start) - 1
    base = offsets[index]
    return body.noise_evidence(body.noise[index], span.start - base, span.end - base)
