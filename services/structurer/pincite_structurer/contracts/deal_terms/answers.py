"""Settles a term from the readings of all its sentences."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pincite.statements import Sentence
from pincite.values import Period
from pincite_structurer.contracts.deal_terms.model import DealTerm, Value
from pincite_structurer.contracts.deal_terms.readings import LIKELY, Reading

Readings = Sequence[Reading]
"""Of one term, each with a value, the most probable first."""

_MOST_SENTENCES = 6
_SUREST = 0.97  # a sentence may be read rightly, and another one overrule it
_SURE = 0.7
"""The probability that a sentence needs to overrule, or add a side to, a more probable one."""


def answer(name: str, kind: str, readings: Readings) -> DealTerm | None:
    valued = sorted((r for r in readings if r.value is not None), key=lambda r: -r.probability)
    likely = [reading for reading in valued if reading.probability >= LIKELY]
    if not likely:
        return None
    return _SETTLED_BY.get(name, _either_side if kind == "side" else _most_probable)(likely)


def term_of(value: Value | None, readings: Readings) -> DealTerm:
    """The answer that some readings give. A list's item is quoted after its lead-in."""
    assert value is not None
    first = readings[0]
    sentences = dict.fromkeys(each for reading in readings for each in _quoted(reading))
    span = first.sentence if isinstance(value, str) else value
    return DealTerm(
        first.pick.name,
        value,
        span,
        tuple(sentences)[:_MOST_SENTENCES],
        min(first.probability, _SUREST),
    )


def _quoted(reading: Reading) -> list[Sentence]:
    lead_in = reading.pick.cued.lead_in
    opening = reading.sentence.source.sentences.at(lead_in.start) if lead_in else None
    return [reading.sentence, *([opening] if opening else [])]


def _agreeing(chosen: Reading, readings: Readings) -> DealTerm:
    same = [r for r in readings if r is not chosen and str(r.value) == str(chosen.value)]
    return term_of(chosen.value, [chosen, *same])


def _contenders(readings: Readings) -> Readings:
    return [readings[0], *(r for r in readings[1:] if r.probability >= _SURE)]


def _most_probable(readings: Readings) -> DealTerm:
    return _agreeing(readings[0], readings)


def _either_side(readings: Readings) -> DealTerm:
    """A right or duty that each side gets in a sentence of its own is that of both."""
    contenders = _contenders(readings)
    second = next((r for r in contenders if r.value != readings[0].value), None)
    if second is None or readings[0].value == "both":
        return term_of(
            readings[0].value,
            readings if second else [r for r in readings if r.value == readings[0].value],
        )
    return replace(term_of("both", [readings[0], second, *readings]), confidence=second.probability)


def _by_vote(readings: Readings) -> DealTerm | None:
    """Either side pays something in most contracts. The payer is the one that mostly does."""
    sided = [reading for reading in readings if reading.value != "both"]
    votes = {side: sum(r.probability**4 for r in sided if r.value == side) for side in "ab"}
    if not sided:
        return None
    winner = max(votes, key=lambda side: votes[side])
    term = term_of(winner, [reading for reading in sided if reading.value == winner])
    return replace(term, confidence=term.confidence * votes[winner] / sum(votes.values()))


def _longest(readings: Readings) -> DealTerm:
    def days(reading: Reading) -> float:
        return float(reading.value.days) if isinstance(reading.value, Period) else 0.0

    return _agreeing(max(_contenders(readings), key=days), readings)


def _preferring(*values: str) -> Callable[[Readings], DealTerm]:
    """Settles on the first of `values` that a sentence surely gives."""

    def settle(readings: Readings) -> DealTerm:
        contenders = _contenders(readings)
        preferred = (r for value in values for r in contenders if r.value == value)
        return _agreeing(next(preferred, readings[0]), readings)

    return settle


def _dispute_method(readings: Readings) -> DealTerm:
    """Talks are only a first step where a forum is named, and courts assist an arbitration."""
    forums = [reading for reading in readings if reading.value != "negotiation_only"]
    if not forums:
        return _most_probable(readings)
    if any(reading.sentence.has("hint.labour") for reading in forums):
        return _preferring("court")(forums)
    return _preferring("either", "arbitration")(forums)


_SETTLED_BY: dict[str, Callable[[Readings], DealTerm | None]] = {
    "payer": _by_vote,
    "payment_period": _longest,
    "payment_condition": _preferring("third_party"),
    "subcontracting": _preferring("restricted"),
    "assignment": _preferring("restricted"),
    "ip_owner": _most_probable,
    "dispute_method": _dispute_method,
    "forum_home": _preferring("a", "b", "claimant", "defendant"),
}
