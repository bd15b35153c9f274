"""The parties, date and total by which a document is found, and which of them a search names."""

from collections.abc import Iterable, Iterator

from pincite.v1.analysis_pb2 import Analysis, Field
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_SUPPLIED
from pincite.v1.search_pb2 import Filter, HitFact
from pincite.values import Values
from pincite_knowledge.facets import AMOUNT_FIELD, DATE_FIELDS, PARTY_FIELDS, in_body
from pincite_knowledge.words import squeezed

FACT = "fact."  # starts the kinds of the rows that quote one
SHORTEST_NAME = 2  # characters of a query that can be part of a party's name


def hit_facts_of(analysis: Analysis) -> list[HitFact]:
    def named(names: Iterable[str]) -> list[Field]:
        return [f for name in names for f in analysis.fields if f.name == name and not f.sensitive]

    parties: dict[str, Field] = {}
    for field in named(PARTY_FIELDS):
        if field.value not in parties or _is_corrected(field):
            parties[field.value] = field
    kinds = {
        "date": named(DATE_FIELDS)[:1],
        "party": list(parties.values()),
        "amount": named([AMOUNT_FIELD])[:1],
    }
    return [
        HitFact(
            kind=kind,
            value=field.value,
            evidence=next(in_body(field.evidence), next(iter(field.evidence), None)),
            corrected=_is_corrected(field),
        )
        for kind, fields in kinds.items()
        for field in fields
    ]


def kinds_in(wanted: Filter) -> list[str]:
    given = {
        "date": wanted.date.ListFields(),
        "party": wanted.parties,
        "amount": wanted.amount.ListFields(),
    }
    return [kind for kind, limits in given.items() if limits]


def named_by(wanted: Filter, query: str, facts: Iterable[HitFact]) -> Iterator[HitFact]:
    words, kinds = squeezed(query), kinds_in(wanted)
    names = [*map(squeezed, wanted.parties), *[words] * (len(words) >= SHORTEST_NAME)]
    dates = {date.value.isoformat() for date in Values(query).dates if date.value}
    for fact in facts:
        if fact.kind == "party":
            party = squeezed(fact.value)
            if any(name in party for name in names) or (party and party in words):
                yield fact
        elif fact.kind in kinds or fact.value in dates:
            yield fact


def _is_corrected(field: Field) -> bool:
    return field.decision.ruling in (RULING_CORRECTED, RULING_SUPPLIED)
