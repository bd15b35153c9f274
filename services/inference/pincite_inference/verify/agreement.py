"""Whether a claim's values and parties are those of its quote, and in the same places."""

from collections.abc import Callable, Collection, Iterator

from pincite.text.folding import fold
from pincite.values import Values
from pincite_inference.verify.alignment import TermAlignment, TermList
from pincite_inference.verify.lexicon import MUST_BE_QUOTED, NAMED_BODY, PROPER_NOUN
from pincite_inference.verify.roles import plays_another_part
from pincite_inference.verify.terms import TermKind

# By how much another value or party must fit the claim's words better before it is the one meant.
# A paraphrase often shares a word or two with the wrong phrase.
CLEAR_LEAD = 3


def wrong_values(pair: TermAlignment, clause_keys: Collection[str]) -> Iterator[str]:
    """Finds values that the quote lacks. A claim may always name the clauses in `clause_keys`."""
    for index, term in enumerate(pair.claim.terms):
        if term.kind is TermKind.QUALIFIER:
            if _is_misplaced(pair, index, pair.affinity, required=term.family in MUST_BE_QUOTED):
                yield pair.claim.words(index)
        elif term.kind is TermKind.VALUE and term.key not in clause_keys and _is_wrong(pair, index):
            yield pair.claim.words(index)
    yield from _rates_without_their_period(pair)


def wrong_parties(pair: TermAlignment) -> Iterator[str]:
    for index, term in enumerate(pair.claim.terms):
        if term.kind is TermKind.PARTY and (
            _is_misplaced(pair, index, pair.run, required=True) or plays_another_part(pair, index)
        ):
            yield pair.claim.words(index)
    yield from _unquoted_names(pair)


def _is_wrong(pair: TermAlignment, value: int) -> bool:
    return (
        _is_misplaced(pair, value, pair.affinity, required=True)
        or _has_anothers_label(pair, value)
        or _is_on_the_other_side(pair, value)
    )


def _is_misplaced(
    pair: TermAlignment, said: int, fit: Callable[[int, int], int], *, required: bool
) -> bool:
    """Whether the quote lacks the term, or has another of its family where the claim puts it."""
    term = pair.claim.terms[said]
    same: list[int] = []
    others: list[int] = []
    for index, quoted in enumerate(pair.quote.terms):
        if quoted.family == term.family:
            (same if quoted.key == term.key else others).append(fit(said, index))
    if not same:
        return required or any(others)
    return max(others, default=0) >= max(same) + CLEAR_LEAD


def _has_anothers_label(pair: TermAlignment, said: int) -> bool:
    """Whether another value's phrase matches the claim's words better than this value's does."""
    term = pair.claim.terms[said]
    kin = [(i, each.key) for i, each in enumerate(pair.quote.terms) if each.family == term.family]
    others = [pair.shared(said, index) for index, key in kin if key != term.key]
    own = (pair.shared(said, index) for index, key in kin if key == term.key)
    # A phrase with several values, as in "20%, not 30%", labels none of them for certain.
    is_alone = (
        sum(t.family == term.family and t.phrase == term.phrase for t in pair.claim.terms) == 1
    )
    return is_alone and all(any(words < more for more in others) for words in own)


def _is_on_the_other_side(pair: TermAlignment, said: int) -> bool:
    """Detects a reversed bound, as "within 30 days" for "after more than 30 days"."""
    side = _side(pair.claim, said)
    quoted = {_side(pair.quote, place) for place in pair.quote.meaning(pair.claim.terms[said].key)}
    return side != 0 and quoted == {-side}


def _side(row: TermList, value: int) -> int:
    """-1 for "within" a value, 1 for "more than" it, and otherwise 0."""
    before, after = row.key_at(value - 1), row.key_at(value + 1)
    if before == "within" or after == "内":
        return -1
    is_denied = any(
        at in (value - 2, value - 1) and term.family != "implied" for at, term in row.negations
    )
    return int(before == "exceed" and not is_denied)


def _rates_without_their_period(pair: TermAlignment) -> Iterator[str]:
    """Finds rates that lost their period, as 0.5% for 0.5% a day."""
    if any(term.family == "every" for term in pair.claim.terms):
        return
    quoted = Values(pair.quote.text).rates
    for rate in Values(pair.claim.text).rates:
        if not rate.per and all(each.per for each in quoted if each.value == rate.value):
            yield rate.of(pair.claim.text)


def _unquoted_names(pair: TermAlignment) -> Iterator[str]:
    """Names of companies, courts and places that neither the quote nor a known party has."""
    claim = pair.claim
    unexplained = list(claim.text)
    for term in claim.terms:
        if term.kind in (TermKind.PARTY, TermKind.VALUE):
            unexplained[term.span.start : term.span.end] = "#" * (term.span.end - term.span.start)
    text, quote = "".join(unexplained), fold(pair.quote.text).replace(" ", "")
    for name in (*NAMED_BODY.findall(fold(text)), *PROPER_NOUN.findall(text)):
        if name.lower() not in quote:
            yield name
