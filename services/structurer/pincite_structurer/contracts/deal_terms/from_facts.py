"""Improves the readings of some terms with the contract's facts: its roles, penalties and price."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from pincite.statements import StatementReader
from pincite.text.folding import fold
from pincite.text.lexicon import Lexicon
from pincite.values import Rate
from pincite_structurer.contracts.deal_terms.model import DealTerm
from pincite_structurer.contracts.deal_terms.readings import Reading
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.facts.model import Breach
from pincite_structurer.contracts.nearby import word_before

_SHARE_STEP = Decimal("0.0001")  # a share worked out from sums has two decimals of a percent
_LATENESS = {"late_payment_rate": Breach.LATE_PAYMENT, "late_delivery_rate": Breach.LATE_DELIVERY}
_OPPOSITE = {"a": "b", "b": "a"}
_BY_ROLE = 0.85
"""The probability that a sentence on payment means the party whose role is to pay."""
_BY_PENALTY = 0.85
"""How surely a penalty's breach is read."""
_AGAINST_ROLE = 0.75
"""Scales a payment by the seller, which is seldom the price."""


def with_facts(
    readings: Iterable[Reading], facts: ContractFacts, lexicon: Lexicon
) -> Iterator[Reading]:
    for reading in readings:
        name = reading.pick.name
        if name == "payer":
            yield _payer_by_role(reading, facts, lexicon)
        elif name == "advance_share" and reading.value is None:
            yield _share_from_sums(reading, facts)
        elif name == "set_off" and reading.value is None:
            yield _by_who_holds_the_deposit(reading, facts, lexicon)
        elif name == "forum_home":
            yield from [reading] if _names_a_place(reading, facts) else []
        elif name in _LATENESS:
            yield from _by_its_penalty(reading, facts)
        else:
            yield reading


def _payer_by_role(reading: Reading, facts: ContractFacts, lexicon: Lexicon) -> Reading:
    """Where a sentence does not say who pays, the buyer does, or whoever faces the seller."""
    reading = _not_the_payee(reading)
    is_named = reading.value in ("a", "b") and reading.sentence.parties
    sides = _paying_sides(facts, lexicon)
    if len(sides) != 1:
        return reading if is_named else replace(reading, value=None)
    if is_named and reading.value not in sides:
        if reading.sentence.has("hint.side_cost"):
            return replace(reading, value=None)
        return replace(reading, certainty=reading.certainty * _AGAINST_ROLE)
    pick = replace(reading.pick, probability=max(reading.pick.probability, _BY_ROLE))
    return Reading(pick, sides.pop(), max(_BY_ROLE, reading.certainty if is_named else 0))


def term_from_facts(
    name: str, text: StatementReader, facts: ContractFacts, lexicon: Lexicon
) -> DealTerm | None:
    """For a Chinese contract in which no sentence was picked as giving the answer."""
    if name == "payer":
        return _payer_from_roles(text, facts, lexicon)
    for penalty in facts.penalties if name in _LATENESS else ():
        rate = penalty.rate
        if rate and rate.per and penalty.side and penalty.breach is _LATENESS[name]:
            sentence = text.sentences.at(rate.start)
            if sentence and sentence.is_chinese and sentence.has("default.late"):
                return DealTerm(name, rate, rate, (sentence,), _BY_PENALTY * _BY_PENALTY)
    return None


def _payer_from_roles(
    text: StatementReader, facts: ContractFacts, lexicon: Lexicon
) -> DealTerm | None:
    """For a short form that names a buyer or a tenant and a price, but no payment."""
    sides = _paying_sides(facts, lexicon)
    priced = (each for each in text.sentences_with("hint.main_price") if each.is_chinese)
    sentence = next(priced, None)
    if len(sides) != 1 or sentence is None:
        return None
    role = next(p for p in facts.parties if p.side in _OPPOSITE and p.roles)
    opening = text.sentences.at(role.start)
    quoted = tuple(dict.fromkeys(filter(None, (sentence, opening))))
    return DealTerm("payer", sides.pop(), sentence, quoted, _BY_ROLE * _BY_ROLE)


def _by_who_holds_the_deposit(reading: Reading, facts: ContractFacts, lexicon: Lexicon) -> Reading:
    """损坏的，从押金中扣除 names nobody, and it is the party that is paid that holds a 押金."""
    sides, sentence = _paying_sides(facts, lexicon), reading.sentence
    if len(sides) != 1 or sentence.parties or not sentence.has("hint.tenancy_deposit"):
        return reading
    return replace(reading, value=_OPPOSITE[sides.pop()], certainty=1.0)


def _paying_sides(facts: ContractFacts, lexicon: Lexicon) -> set[str]:
    return _sides_in_role("hint.paying_role", facts, lexicon) or {
        _OPPOSITE[side] for side in _sides_in_role("hint.paid_role", facts, lexicon)
    }


def _not_the_payee(reading: Reading) -> Reading:
    """In 按月付给乙方 the only party named is paid, so the other one pays."""
    sentence, side = reading.sentence, str(reading.value)
    if side not in _OPPOSITE or not sentence.is_chinese or len(sentence.parties) != 1:
        return reading
    is_paid = word_before(sentence, sentence.parties[0], "hint.paid_to", reach=0)
    is_paid_side = is_paid and sentence.parties[0].side == side
    return replace(reading, value=_OPPOSITE[side]) if is_paid_side else reading


def _sides_in_role(concept: str, facts: ContractFacts, lexicon: Lexicon) -> set[str]:
    roles = lexicon.concepts[concept]
    sided = (party for party in facts.parties if party.side in _OPPOSITE)
    return {party.side for party in sided if any(fold(role) in roles for role in party.roles)}


def _names_a_place(reading: Reading, facts: ContractFacts) -> bool:
    """False for 向有管辖权的人民法院起诉, which chooses no court."""
    sentence = reading.sentence
    if reading.value != "other" or not sentence.is_chinese or sentence.has("forum_place.home"):
        return True
    return any(sentence.covers(forum) or forum.name in sentence.text for forum in facts.forums)


def _by_its_penalty(reading: Reading, facts: ContractFacts) -> Iterator[Reading]:
    """Weighs a rate by the breach that its penalty is for, which is read by other means."""
    wanted = _LATENESS[reading.pick.name]
    own = [p for p in facts.penalties if reading.sentence.covers(p.rate or p)]
    breaches = {penalty.breach for penalty in own}
    if any(p.breach is wanted and p.rate and p.rate == reading.value for p in own):
        pick = replace(reading.pick, probability=max(reading.pick.probability, _BY_PENALTY))
        yield Reading(pick, reading.value, max(reading.certainty, _BY_PENALTY))
    elif breaches == {Breach.OTHER}:
        yield replace(reading, certainty=reading.certainty * _BY_PENALTY)
    elif not breaches or not set(_LATENESS.values()).difference([wanted]).issuperset(breaches):
        yield reading


def _share_from_sums(reading: Reading, facts: ContractFacts) -> Reading:
    """Reads a sentence that gives the advance as a sum, against the contract's total."""
    total, sentence = facts.price.total, reading.sentence
    sums = (i.money for schedule in facts.schedules for i in schedule.instalments)
    first = next((money for money in sums if money and sentence.covers(money)), None)
    if not (total and first and 0 < first.value <= total.value):
        return reading
    share = (first.value / total.value).quantize(_SHARE_STEP)
    return replace(reading, value=Rate(first.start, first.end, share))
