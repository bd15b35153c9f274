"""What the filters know of a document, and of each stretch of it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pincite.text.spans import Span
from pincite.v1.analysis_pb2 import Analysis, Field
from pincite.v1.document_pb2 import Evidence
from pincite.values import Values

PARTY_FIELDS = ("parties", "party_a", "party_b", "buyer", "seller")
DATE_FIELDS = ("signing_date", "issue_date", "effective_date", "start_date")  # the first found
AMOUNT_FIELD = "total_amount"
DEAL_TERM = "deal_term."  # starts the kinds of deal terms, since a provision may share a name
LONGEST_SUBJECT = 80  # characters

_NORMAL_AMOUNT = re.compile(r"-?[0-9]+\.[0-9]{2}")


@dataclass(frozen=True)
class Facts:
    title: str
    subject: str
    """The title, or else the first line."""
    parties: tuple[str, ...]
    amount: float | None
    currency: str
    date: str


@dataclass(frozen=True, slots=True)
class FacetSpan(Span):
    """A passage of a provision, record or deal term, or one rate or amount in it."""

    kind: str
    rate: float | None = None
    amount: float | None = None
    """A sum, or a deal term's period in months."""
    unit: str = ""
    """A rate's period, or an amount's currency."""


def facts_of(analysis: Analysis) -> Facts:
    values: defaultdict[str, list[str]] = defaultdict(list)
    for field in analysis.fields:
        values[field.name].append(field.value)
    total = next((field for field in analysis.fields if field.name == AMOUNT_FIELD), Field())
    title = next(iter(values["title"]), "")
    return Facts(
        title=title,
        subject=title or analysis.document.text[:LONGEST_SUBJECT].partition("\n")[0],
        parties=tuple(dict.fromkeys(name for field in PARTY_FIELDS for name in values[field])),
        amount=_amount(total),
        currency=total.attributes.get("currency", ""),
        date=next((date for field in DATE_FIELDS for date in values[field]), ""),
    )


def stated_in(analysis: Analysis) -> Iterator[FacetSpan]:
    """Yields the stated values: a record's fields, and all in a provision's passage.

    Where records of a provision's kind were read, they say which of its values are of that kind.
    """
    recorded = {record.kind for record in analysis.records}
    for provision in analysis.provisions:
        for evidence in in_body(provision.evidence):
            yield FacetSpan(evidence.start, evidence.end, provision.kind)
            if provision.kind not in recorded:
                yield from _values(provision.kind, evidence.quote, evidence.start)
    for record in analysis.records:
        for field in record.fields:
            for evidence in in_body(field.evidence[:1]):
                start, end = evidence.start, evidence.end
                yield FacetSpan(start, end, record.kind)
                if (amount := _amount(field)) is not None:
                    currency = field.attributes.get("currency", "")
                    yield FacetSpan(start, end, record.kind, amount=amount, unit=currency)
                for rate in Values(field.value).rates if "%" in field.value else ():
                    yield FacetSpan(start, end, record.kind, float(rate.value), unit=rate.per or "")


def deal_term_facets(analysis: Analysis, opening: Span) -> Iterator[FacetSpan]:
    """Yields each answer at its first quote, or at the `opening` if a reviewer gave it none."""
    for term in analysis.deal_terms:
        at, kind = next(in_body(term.evidence), opening), DEAL_TERM + term.name
        values = Values(term.value)
        yield FacetSpan(at.start, at.end, kind)
        if term.value_kind in ("side", "choice"):
            yield FacetSpan(at.start, at.end, f"{kind}={term.value}")
        for rate in values.rates:
            yield FacetSpan(at.start, at.end, kind, float(rate.value), unit=rate.per or "")
        for period in values.periods:
            yield FacetSpan(at.start, at.end, kind, amount=float(period.months))


def in_body(evidence: Iterable[Evidence]) -> Iterator[Evidence]:
    return (each for each in evidence if each.HasField("start"))


def _amount(field: Field) -> float | None:
    return float(field.value) if _NORMAL_AMOUNT.fullmatch(field.value) else None


def _values(kind: str, quote: str, offset: int) -> Iterator[FacetSpan]:
    values = Values(quote)
    for rate in values.rates:
        start, end = offset + rate.start, offset + rate.end
        yield FacetSpan(start, end, kind, rate=float(rate.value), unit=rate.per or "")
    for money in values.money:
        start, end = offset + money.start, offset + money.end
        yield FacetSpan(start, end, kind, amount=float(money.value), unit=money.currency)
