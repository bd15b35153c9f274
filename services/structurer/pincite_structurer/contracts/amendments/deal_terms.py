"""Amends a contract's deal terms."""

from dataclasses import replace

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite.v1.amendments_pb2 import Amendment
from pincite.values import Period, Rate, Values
from pincite_structurer.contracts.deal_terms import DealTerm, DealTerms
from pincite_structurer.contracts.statements import ContractStatements
from pincite_structurer.document.amended_places import span_of
from pincite_structurer.document.context import ReviewContext

_MOST_SENTENCES = 6  # of a passage that a reviewer pointed to


def amended_deal_terms(
    read: DealTerms, context: ReviewContext, text: ContractStatements
) -> DealTerms:
    """Applies reviewers' rulings in order. An acceptance or rejection is of one value."""
    terms, unclear = dict(read), dict(read.unclear)
    for change in (each for each in context.amendments if each.deal_term):
        old = read.get(change.name)
        if change.original and not (old and str(old.value) == change.original):
            continue
        unclear.pop(change.name, None)
        if not change.value:
            terms.pop(change.name, None)
        elif old and str(old.value) == change.value and not change.HasField("passage"):
            terms[change.name] = replace(old, confidence=1.0)
        else:
            terms[change.name] = _given(change, old, context, text)
    return DealTerms(terms.values(), unclear)


def _given(
    change: Amendment, old: DealTerm | None, context: ReviewContext, text: ContractStatements
) -> DealTerm:
    sentences = _sentences(span_of(change.passage), text) or (old and old.sentences)
    sentences = sentences or (_nowhere(text),)
    kind = context.packs.pack.deal_terms[change.name].value
    figure = _figure(change.value, kind, sentences)
    return DealTerm(change.name, figure or change.value, figure or sentences[0], sentences, 1.0)


def _sentences(passage: Span | None, text: ContractStatements) -> tuple[Sentence, ...]:
    if passage is None:
        return ()
    touched = (s for s in text.sentences if s.start < passage.end and passage.start < s.end)
    return tuple(touched)[:_MOST_SENTENCES]


def _nowhere(text: ContractStatements) -> Sentence:
    """An empty sentence after the last, for an answer that quotes nothing."""
    end = len(text.folded)
    return Sentence(end, end, text, len(text.sentences))


def _figure(value: str, kind: str, sentences: tuple[Sentence, ...]) -> Period | Rate | None:
    """Finds a period or rate in the sentences. One that they lack gets an empty span."""
    if kind not in ("period", "percent"):
        return None
    typed, start = Values(value), sentences[0].start
    given: Period | Rate = typed.periods[0] if kind == "period" else typed.rates[0]
    for sentence in sentences:
        written: list[Period | Rate] = [*sentence.periods, *sentence.rates]
        if same := next((each for each in written if str(each) == value), None):
            return same
    return replace(given, start=start, end=start)
