"""Finds indications, contraindications and consent that a sentence states outside any list."""

from collections.abc import Iterator
from typing import NamedTuple

from pincite.text.spans import Span
from pincite_structurer.clinical.heads import CONSENT, CONTRAINDICATIONS, INDICATIONS
from pincite_structurer.clinical.lines import ClinicalLine
from pincite_structurer.clinical.source import ClinicalSource

AGREEMENT, SIGNATURE = "agreement", "signature"
LONGEST_STATEMENT = 600
"""Characters. A longer stretch with no full stop is a table or a list that lost its lines."""


class ClinicalStatement(NamedTuple):
    kind: str
    span: Span


def statements_in(
    source: ClinicalSource, line: ClinicalLine, is_form: bool
) -> Iterator[ClinicalStatement]:
    for sentence in source.cut("item_end", line.words):
        if sentence.end - sentence.start > LONGEST_STATEMENT:
            continue
        leads_in = source.folded[sentence.end : sentence.end + 1] == ":"
        if leads_in and not source.has("signature_line", sentence):
            continue
        if source.has("forbids", sentence):
            if not is_denial(source, sentence):
                yield ClinicalStatement(CONTRAINDICATIONS, sentence)
        elif source.has("indicates", sentence):
            yield ClinicalStatement(INDICATIONS, sentence)
        elif is_form:
            yield from _of_form(source, sentence)
        elif source.has("asks_consent", sentence) and not source.has("waives_consent", sentence):
            yield ClinicalStatement(CONSENT, sentence)


def _of_form(source: ClinicalSource, sentence: Span) -> Iterator[ClinicalStatement]:
    signatures = list(source.find_all("signature_line", sentence.start, sentence.end))
    if signatures:
        yield from (ClinicalStatement(CONSENT, source.bare(*match.span())) for match in signatures)
    elif source.has("declares", sentence):
        yield ClinicalStatement(CONSENT, sentence)


def is_denial(source: ClinicalSource, span: Span) -> bool:
    """Whether the words say that something is no contraindication, and name nothing that is."""
    denials = list(source.find_all("denies", span.start, span.end))
    return bool(denials) and not source.has("forbids", Span(denials[-1].end(), span.end))


def strength_of(source: ClinicalSource, *spans: Span | None) -> str:
    """The strength in the first stretch that gives one: an item, its group, its head."""
    for span in filter(None, spans):
        denial = source.last("denies", span.start, span.end)
        if strength := source.first_of(
            "strength", Span(denial.end(), span.end) if denial else span
        ):
            return strength
    return ""


def topic_of(source: ClinicalSource, item: Span, head: Span | None) -> str:
    """An item's topic: its head's (风险) or, under a general head such as 声明, its own."""
    own, headed = source.first_of("topic", item), source.first_of("topic", head) if head else ""
    speaks_for_itself = (
        headed in ("", AGREEMENT) or own == SIGNATURE or source.has("declares", item)
    )
    return (own or headed) if speaks_for_itself else headed
