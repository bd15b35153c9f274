"""Cuts a query into subjects, signs, values and other words."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

from pincite.text.lexicon import Lexicon
from pincite.text.spans import Span
from pincite.v1.review_pb2 import DealTermChoice
from pincite.values import Values, format_share

_YEAR_OR_MONTH = re.compile(
    r"(?<![0-9])(?:19|20)[0-9]{2}(?:[-/年](?:1[0-2]|0?[1-9])月?|年)(?![0-9])"
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED_MONTH = re.compile(rf"\b({'|'.join(_MONTHS)})[a-z]* ((?:19|20)[0-9]{{2}})\b")
_OTHER = re.compile(r"[a-z]+|\w")


@dataclass(frozen=True)
class QueryToken:
    start: int
    end: int
    sort: str
    """A table of `limit_words.toml`, "value" or "other"."""
    name: str = ""
    """A key of that table, or a value's kind."""
    value: str = ""


def tokens_of(query: str, terms: Sequence[DealTermChoice]) -> list[QueryToken]:
    """Of tokens that overlap, the leftmost and then the longest is kept."""
    values = Values(query)
    tags = _lexicon(tuple((term.name, term.label) for term in terms)).tag(values.folded)
    found = [*_values(values)]
    for concept in tags.concepts:
        found += (QueryToken(w.start, w.end, *concept.split(".")) for w in tags.of(concept))
    # To a lexicon, a word that starts with a hyphen is an exception.
    found += (QueryToken(*dash.span(), "link", "range") for dash in re.finditer("-", values.folded))
    found += (QueryToken(*other.span(), "other") for other in _OTHER.finditer(values.folded))
    kept: list[QueryToken] = []
    for token in sorted(found, key=lambda token: (token.start, -token.end)):
        if not kept or token.start >= kept[-1].end:
            kept.append(token)
    return kept


def _values(values: Values) -> Iterator[QueryToken]:
    for rate in values.rates:
        text = format_share(rate.value) + (f" per {rate.per}" if rate.per else "")
        yield QueryToken(rate.start, rate.end, "value", "percent", text)
    for month in _YEAR_OR_MONTH.finditer(values.folded):
        yield QueryToken(*month.span(), "value", "date", month[0])
    for month in _NAMED_MONTH.finditer(values.folded):
        text = f"{month[2]}-{_MONTHS.index(month[1]) + 1:02}"
        yield QueryToken(*month.span(), "value", "date", text)
    for date in values.dates:
        if date.value:
            yield QueryToken(date.start, date.end, "value", "date", date.value.isoformat())
    kinds: dict[str, Iterable[Span]] = {
        "money": values.money,
        "period": values.periods,
        "number": values.numbers,
    }
    for kind, found in kinds.items():
        for each in found:
            yield QueryToken(
                each.start, each.end, "value", kind, values.text[each.start : each.end]
            )


@lru_cache(maxsize=4)
def _lexicon(labels: tuple[tuple[str, str], ...]) -> Lexicon:
    tables = tomllib.loads((files(__package__) / "limit_words.toml").read_text(encoding="utf-8"))
    concepts = {f"{t}.{key}": words for t, table in tables.items() for key, words in table.items()}
    for name, label in labels:
        concepts.setdefault(f"term.{name}", []).append(label)
    return Lexicon(concepts)
