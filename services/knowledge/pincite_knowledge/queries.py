"""Parses a user's query for the engine. No word or sign of it is an operator."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from lancedb.query import BooleanQuery, FullTextOperator, FullTextQuery, MatchQuery, Occur

from pincite.errors import PinciteError, Reason
from pincite.v1.knowledge_pb2 import FindPassagesRequest
from pincite.v1.search_pb2 import Stretch
from pincite_knowledge.words import squeezed, terms_in

LONGEST_QUERY = 500  # characters
MOST_SYNONYMS = 24
SYNONYM_WEIGHT = 0.8  # of the user's own words

# A question's own words say nothing of its answer, and are rare enough in documents to rank high.
_ASKING = re.compile(
    r"请问|是不是|有没有|能不能|可不可以|为什么|是什么|是多少|什么|怎么[办样]?|怎样|如何|多少|多久|多长"
    r"|哪[些个里种几家儿]?|谁|[吗呢](?!\w)|\bhow (?:many|much|long)\b",
    re.IGNORECASE,
)


Keys = frozenset[str]


@dataclass(frozen=True)
class Synonym:
    keys: Keys
    stands_for: Keys
    """Those of the query."""


@dataclass(frozen=True)
class Query:
    letters: str
    keys: Keys
    synonyms: tuple[Synonym, ...]

    def for_engine(self) -> FullTextQuery:
        own = _match(self.keys, FullTextOperator.OR, 1)
        others = [_match(each.keys, FullTextOperator.AND, SYNONYM_WEIGHT) for each in self.synonyms]
        return BooleanQuery([(Occur.SHOULD, each) for each in (own, *others)]) if others else own

    def with_every_word(self) -> FullTextQuery:
        """Matches the rows that have the whole query, any part of it perhaps by a synonym."""
        forms = [self.keys, *(self.keys - each.stands_for | each.keys for each in self.synonyms)]
        matches = [_match(keys, FullTextOperator.AND, 1) for keys in forms]
        return BooleanQuery([(Occur.SHOULD, m) for m in matches]) if self.synonyms else matches[0]

    def coverage(self, terms: str) -> float:
        """The share of the query that is among a row's terms, itself or by a synonym."""
        spaced = f" {terms} "
        held = {key for key in self._every_key if f" {key} " in spaced}
        meant = held.union(*(each.stands_for for each in self.synonyms if each.keys <= held))
        return len(meant & self.keys) / len(self.keys)

    def places_in(self, quote: str, offset: int) -> list[Stretch]:
        return [
            Stretch(start=offset + term.start, end=offset + term.end)
            for term in terms_in(quote)
            if term.key in self._every_key
        ]

    @cached_property
    def _every_key(self) -> Keys:
        return self.keys.union(*(each.keys for each in self.synonyms))


def query_of(request: FindPassagesRequest) -> Query:
    if len(request.query) > LONGEST_QUERY:
        message = f"A query may have at most {LONGEST_QUERY} characters."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    keys = _keys(_ASKING.sub("\n", request.query)) or _keys(request.query)
    synonyms: list[Synonym] = []
    for group in request.expansions:
        terms = list(dict.fromkeys(map(_keys, group.terms)))
        said = frozenset().union(*(term for term in terms if term <= keys))
        synonyms += (Synonym(term, said) for term in terms if keys and not term <= keys)
    return Query(squeezed(request.query), keys, tuple(synonyms[:MOST_SYNONYMS]))


def joined(places: Sequence[Stretch]) -> list[Stretch]:
    """Sorts spans, and merges those that touch."""
    runs: list[Stretch] = []
    for place in sorted(places, key=lambda place: place.start):
        if runs and place.start <= runs[-1].end:
            runs[-1].end = max(runs[-1].end, place.end)
        else:
            runs.append(Stretch(start=place.start, end=place.end))
    return runs


def _match(keys: Keys, operator: FullTextOperator, weight: float) -> MatchQuery:
    text = " ".join(sorted(keys))
    # Its other arguments have defaults, declared in a way that mypy does not follow.
    return MatchQuery(text, "terms", operator=operator, boost=weight)  # type: ignore[call-arg]


def _keys(text: str) -> Keys:
    terms = list(terms_in(text))
    return frozenset(term.key for term in [t for t in terms if not t.is_minor] or terms)
