"""Turns the limits in a query, such as "penalty over 10%" or 账期60天以上, into a filter.

A limit needs a subject, a sign and a value of the subject's kind, side by side. Anything less stays
words, so a sentence pasted from a contract is searched as it stands.
"""

import re
from collections.abc import Mapping, Sequence

from pincite.text.folding import fold
from pincite.text.lexicon import default_lexicon
from pincite.v1.library_pb2 import Interpretation
from pincite.v1.review_pb2 import DealTermChoice
from pincite.v1.search_pb2 import Bounds, Filter
from pincite_gateway.search.query_tokens import QueryToken, tokens_of

# The grammar is over one letter for each token.
_LETTERS = {
    "subject": "S",
    "term": "S",
    "type": "T",
    "before": "<",
    "after": ">",
    "value": "V",
    "range": "-",
    "both": "&",
}
_LIMITS = r"V[-&]V|(?:<V|V>)(?:&?(?:<V|V>))?"
_CONDITIONS = (
    re.compile(rf"(?P<subject>S)T?(?P<limits>{_LIMITS}|V)"),
    re.compile(rf"(?P<limits>{_LIMITS}|V)(?P<subject>S)"),
    # With no subject, a sum is the total and a date is the document's.
    re.compile(rf"(?:^|(?<=T))(?P<limits>{_LIMITS})(?=T|$)(?P<subject>)"),
)
_SIGNS = {"over": ">", "at_least": ">=", "under": "<", "at_most": "<="}
_BARE = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_SCALED = re.compile(rf"({_BARE.pattern})( ?(?:[万亿]|[mb]illion).*)")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")


def interpret(query: str, terms: Sequence[DealTermChoice]) -> Interpretation:
    kinds = {term.name: term.value_kind for term in terms if not term.answers}
    every = tokens_of(query, [term for term in terms if term.name in kinds])
    tokens = [token for token in every if token.name != "filler"]
    letters = "".join(_LETTERS.get(t.name if t.sort == "link" else t.sort, "w") for t in tokens)
    wanted, used = Filter(), set[int]()
    for pattern in _CONDITIONS:
        for found in pattern.finditer(letters):
            subject = tokens[found.start("subject")] if found["subject"] else None
            limits = tokens[slice(*found.span("limits"))]
            places = range(*found.span())
            is_cut = re.match("[A-Za-z]", query[limits[-1].end :])  # as "5k" is, after its 5
            if not is_cut and used.isdisjoint(places) and _add(wanted, subject, limits, kinds):
                used.update(places)
    if not used:
        return Interpretation(query=query)
    rest = [token for place, token in enumerate(tokens) if place not in used]
    if any(token.sort == "other" and _is_logic(query, token) for token in rest):
        return Interpretation(query=query)
    # A party or a "shall" beside a limit makes it a contract's sentence.
    grammar = default_lexicon().tag(fold(_words(query, tokens, rest))).grammar
    if any(word.concept.startswith(("party.", "modal.")) for word in grammar):
        return Interpretation(query=query)
    types = [token for token in tokens if token.sort == "type"]
    if len(types) == 1 and all(token.sort in ("type", "link") for token in rest):
        wanted.types.append(types[0].name)
        rest = []
    return Interpretation(query=_words(query, tokens, rest), filter=wanted)


def _is_logic(query: str, token: QueryToken) -> bool:
    """Whether a word denies a limit or offers another, which a filter cannot."""
    word = query[token.start : token.end].lower()
    return word in ("or", "no", "not", "without", "except", "或", "不", "无", "没", "未", "非")


def _add(
    wanted: Filter, subject: QueryToken | None, limits: list[QueryToken], kinds: Mapping[str, str]
) -> bool:
    """Adds a condition to the filter, if its values suit its subject and the filter has room."""
    values = [token for token in limits if token.sort == "value"]
    signs = [token.name for token in limits if token.sort in ("before", "after")]
    name, sorts = subject.name if subject else "", {value.name for value in values}
    is_years = all(_YEAR.fullmatch(value.value) or value.name == "date" for value in values)
    if not signs and len(values) == 1 and name != "date":
        return False
    sides = signs or ["at_least", "at_most"]
    first, last = values[0].value, values[-1].value
    if not signs and _BARE.fullmatch(first) and (scaled := _SCALED.fullmatch(last)):
        first += scaled[2] * (float(first) < float(scaled[1]))  # 100到200万
    bounds = dict(zip(sides, (first, last), strict=False))
    is_sum = sorts <= {"money", "number"}
    if subject and subject.sort == "term":
        if sorts != {kinds.get(name)}:
            return False
        wanted.deal_terms.extend(f"{name}{_SIGNS[side]}{value}" for side, value in bounds.items())
    elif (name == "date" and is_years) or (not name and sorts == {"date"}):
        wanted.date.MergeFrom(Bounds(**bounds))
    elif is_sum and (name == "amount" or (not name and _is_large(values))):
        wanted.amount.MergeFrom(Bounds(**bounds))
    elif name in ("penalty", "deposit") and wanted.provision in ("", name):
        # "Penalty over 10" may mean a rate.
        if sorts != {"percent"} and not (is_sum and _is_large(values)):
            return False
        wanted.provision = name
        (wanted.provision_amount if is_sum else wanted.provision_rate).MergeFrom(Bounds(**bounds))
    else:
        return False
    return True


def _is_large(values: Sequence[QueryToken]) -> bool:
    """Whether they can only be sums: neither a share without its sign, nor a year."""
    bare = (value.value for value in values if value.name == "number")
    return not any(_YEAR.fullmatch(text) or re.fullmatch(r"[0-9.]{1,4}", text) for text in bare)


def _words(query: str, tokens: list[QueryToken], rest: list[QueryToken]) -> str:
    """Returns the stretches of the query that no limit took, less the links at their ends."""
    runs: list[list[QueryToken]] = [[]]
    for token in tokens:
        if token in rest:
            runs[-1].append(token)
        else:
            runs.append([])
    inner = ([token for token in run if token.sort != "link"] for run in runs)
    return " ".join(query[run[0].start : run[-1].end] for run in inner if run)
