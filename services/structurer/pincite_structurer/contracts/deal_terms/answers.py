"""Settles a term from the readings of all its sentences."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from pincite.statements import Part, Sentence
from pincite.values import Period
from pincite_structurer.contracts.deal_terms.model import DealTerm, Value
from pincite_structurer.contracts.deal_terms.readings import Reading

Readings = Sequence[Reading]
"""Of one term, each with a value, the most probable first."""

_PAYING = ("action.pay", "action.repay")
_MOST_SENTENCES = 6
_SUREST = 0.95  # a sentence may be read rightly, and another one overrule it
ANSWERED = 0.6
"""The probability from which an answer is given, since a wrong one costs more than none."""
_VOTE_POWER = 4  # so that one sure sentence outvotes several doubtful ones
_PLAINLY_EITHER = 0.9  # many sentences name both forums in passing
_AS_GOOD = 0.85  # of the best probability; two sentences that mirror each other differ so much
_SURE = 0.7
"""The probability that a sentence needs to overrule, or add a side to, a more probable one."""


def answer(name: str, kind: str, readings: Readings) -> DealTerm | None:
    valued = sorted((r for r in readings if r.value is not None), key=lambda r: -r.probability)
    likely = [reading for reading in valued if reading.probability >= ANSWERED]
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
    least = min(_SURE, readings[0].probability * _AS_GOOD)
    return [readings[0], *(r for r in readings[1:] if r.probability >= least)]


def _most_probable(readings: Readings) -> DealTerm:
    return _agreeing(readings[0], readings)


def _either_side(readings: Readings) -> DealTerm:
    """A right or duty that each side gets in a sentence of its own is that of both."""
    best = readings[0]
    second = next((r for r in _contenders(readings) if r.value != best.value), None)
    if second is None or best.value == "both":
        return _agreeing(best, readings)
    if second.value == "both":
        return _agreeing(second, readings)
    return term_of("both", [second, *readings])


def _by_vote(readings: Readings) -> DealTerm | None:
    """Either side pays something in most contracts. The payer is the one that mostly does."""
    sided = [reading for reading in readings if reading.value != "both"]
    sided = list(filter(_pays_more_than_costs, sided)) or sided
    sided = list(filter(_says_who_pays, sided)) or sided
    votes = {
        side: sum(r.probability**_VOTE_POWER for r in sided if r.value == side) for side in "ab"
    }
    if not sided:
        return None
    winner = max(votes, key=lambda side: votes[side])
    own = [reading for reading in sided if reading.value == winner]
    confidence = min(own[0].probability, _SUREST) * votes[winner] / sum(votes.values())
    # The duty to pay is quoted before what follows from breaking it.
    others = [r for r in readings if r.value == winner and r not in own]
    term = term_of(winner, sorted([*own, *others], key=lambda r: r.sentence.has("cause.breach")))
    is_contested = confidence < ANSWERED and term.sentences[0].is_chinese
    return None if is_contested else replace(term, confidence=confidence)


def _pays_more_than_costs(reading: Reading) -> bool:
    """False where a deposit or a running cost is named and the price is not."""
    sentence = reading.sentence
    costs = sentence.words("hint.side_cost")
    prices = (w for w in sentence.words("hint.price") if not any(c.covers(w) for c in costs))
    return not costs or any(prices)


def _says_who_pays(reading: Reading) -> bool:
    """Whether the side is the actor of a payment, and not of an invoice or a request for one."""
    payments = (s for s in reading.sentence.statements if s.action.concept in _PAYING)
    return any(s.side == reading.value and s.part is not Part.MENTION for s in payments)


def _earliest(readings: Readings) -> DealTerm:
    """Of rates that rise with the delay, the first."""
    return _agreeing(min(_contenders(readings), key=lambda r: r.sentence.start), readings)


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
    if any(r.value == "either" and r.probability >= _PLAINLY_EITHER for r in forums):
        return _preferring("either")(forums)
    return _preferring("arbitration")(forums)


_SETTLED_BY: dict[str, Callable[[Readings], DealTerm | None]] = {
    "payer": _by_vote,
    "payment_period": _longest,
    "late_delivery_rate": _earliest,
    "payment_condition": _preferring("third_party"),
    "subcontracting": _preferring("restricted"),
    "assignment": _preferring("restricted"),
    "ip_owner": _most_probable,
    "dispute_method": _dispute_method,
    "forum_home": _preferring("a", "b", "claimant", "defendant"),
}
