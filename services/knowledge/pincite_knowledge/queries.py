"""A user's query, as the engine is asked it. No word or sign of it is an operator."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import lancedb
from lancedb.query import BooleanQuery, FullTextOperator, FullTextQuery, MatchQuery, Occur

from pincite.errors import PinciteError, Reason
from pincite.v1.knowledge_pb2 import FindPassagesRequest
from pincite.v1.search_pb2 import Stretch
from pincite_knowledge.words import keys_of, squeezed, terms_in

LONGEST_QUERY = 500  # characters
MOST_SYNONYMS = 24
SYNONYM_WEIGHT = 0.8  # of the user's own words

# A question's own words say nothing of its answer, and are rare enough in documents to rank high.
_ASKING = re.compile(
    r"请问|是不是|有没有|能不能|可不可以|为什么|是什么|是多少|什么|怎么[办样]?|怎样|如何|多少|多久|多长"
    r"|哪[些个里种几家儿]?|[吗呢谁啥]"
    r"|\b(?:what|which|who|whom|when|where|why|how(?: many| much| long)?|does|do|did|can)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Query:
    text: str
    synonyms: tuple[str, ...]

    @cached_property
    def letters(self) -> str:
        return squeezed(self.text)

    @cached_property
    def keys(self) -> str:
        subject = _ASKING.sub("\n", self.text)
        return _keys(subject) or _keys(self.text)

    def for_engine(self) -> FullTextQuery:
        own = _match(self.keys, FullTextOperator.OR, 1)
        others = [
            _match(_keys(term), FullTextOperator.AND, SYNONYM_WEIGHT) for term in self.synonyms
        ]
        return BooleanQuery([(Occur.SHOULD, each) for each in (own, *others)]) if others else own

    def places_in(self, quote: str, offset: int) -> list[Stretch]:
        return [
            Stretch(start=offset + term.start, end=offset + term.end)
            for term in terms_in(quote)
            if _stem(term.key) in self._wanted_stems
        ]

    @cached_property
    def _wanted_stems(self) -> set[str]:
        keys = " ".join((self.keys, *map(_keys, self.synonyms))).split()
        return set(map(_stem, keys)) - {""}


def query_of(request: FindPassagesRequest) -> Query:
    if len(request.query) > LONGEST_QUERY:
        message = f"A query may have at most {LONGEST_QUERY} characters."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    said = set(_keys(request.query).split())
    terms = dict.fromkeys(term for group in request.expansions for term in group.terms)
    synonyms = [term for term in terms if not set(_keys(term).split()) <= said]
    return Query(request.query, tuple(synonyms[:MOST_SYNONYMS]))


def joined(places: Sequence[Stretch]) -> list[Stretch]:
    """In order, and as one where they touch."""
    runs: list[Stretch] = []
    for place in sorted(places, key=lambda place: place.start):
        if runs and place.start <= runs[-1].end:
            runs[-1].end = max(runs[-1].end, place.end)
        else:
            runs.append(Stretch(start=place.start, end=place.end))
    return runs


def _match(keys: str, operator: FullTextOperator, weight: float) -> MatchQuery:
    # Its other arguments have defaults, declared in a way that mypy does not follow.
    return MatchQuery(keys, "terms", operator=operator, boost=weight)  # type: ignore[call-arg]


def _keys(text: str) -> str:
    return keys_of(text, single_characters=False)


@lru_cache(maxsize=20_000)
def _stem(key: str) -> str:
    """As the engine has it. A stop word has none."""
    return "".join(token.text for token in lancedb.tokenize(key, base_tokenizer="whitespace"))
