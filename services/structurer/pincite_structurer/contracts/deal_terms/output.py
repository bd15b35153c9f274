"""Converts deal terms to the fields of an analysis."""

from pincite.v1.analysis_pb2 import Field, Validation
from pincite_structurer.contracts.deal_terms.model import DealTerm, DealTerms
from pincite_structurer.document.context import ReviewContext

_DOUBTFUL_CONFIDENCE = 0.5  # at most, where OCR is unsure of a digit
_MOST_QUOTES = 6


def deal_term_fields(terms: DealTerms, context: ReviewContext) -> list[Field]:
    """The answers, in the order of the packs."""
    return [_field(terms[name], context) for name in context.packs.pack.deal_terms if name in terms]


def add_unanswered(validation: Validation, terms: DealTerms, context: ReviewContext) -> None:
    """Lists the terms that were asked and have no answer, as not understood or as silent."""
    for name in (name for name in terms.asked if name not in terms):
        entry = context.packs.pack.deal_terms[name]
        if sentences := terms.unclear.get(name, ())[:_MOST_QUOTES]:
            validation.unclear_terms.add(
                name=name,
                evidence=[context.body.evidence(each.start, each.end) for each in sentences],
                label=entry.label.of(context.language),
                value_kind=entry.value,
            )
        else:
            validation.silent_terms.append(name)


def _field(term: DealTerm, context: ReviewContext) -> Field:
    body, entry = context.body, context.packs.pack.deal_terms[term.name]
    confidence = term.confidence * body.confidence(term.span.start, term.span.end)
    if not isinstance(term.value, str) and body.is_doubtful(term.span.start, term.span.end):
        confidence = min(confidence, _DOUBTFUL_CONFIDENCE)
    attributes = {"question": entry.question.of(context.language)}
    if words := entry.choices.get(str(term.value)):
        attributes["answer"] = words.of(context.language)
    return Field(
        name=term.name,
        value=str(term.value),
        evidence=[body.evidence(each.start, each.end) for each in term.sentences[:_MOST_QUOTES]],
        confidence=round(confidence, 2),
        label=entry.label.of(context.language),
        value_kind=entry.value,
        attributes=attributes,
    )
