"""How long probation may last, and the least that it may pay."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite.values import Money, Number, format_share
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.employment import employee_of, has_employee
from pincite_structurer.contracts.checks.lengths import (
    A_DAY,
    Length,
    between,
    lengths_in,
    term_length,
)
from pincite_structurer.contracts.nearby import (
    affirmed,
    is_condition,
    numbers_in,
    word_after,
    word_before,
)
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_LINK_REACH = 4  # Chinese characters between 试用期 and its length: 约定为, 止为
_STATED_REACH = 10  # the same, where a word such as 共计 gives the length
_UNITS = (1, 1000, 10_000)


def probation_too_long(contract: CheckContext) -> Iterator[Result]:
    if not has_employee(contract):
        return
    sentences = contract.statements.sentences_with("labour.probation")
    lengths = [length for sentence in sentences for length in _probations(contract, sentence)]
    if probation := max(lengths, key=lambda length: length.months, default=None):
        yield _probation_length(contract, probation).against(employee_of(contract))
    elif agreed := next(filter(_agrees_probation, sentences), None):
        yield cannot_tell("no_length", agreed)
    if pay := _probation_pay(contract):
        yield pay.against(employee_of(contract))


def _agrees_probation(sentence: Sentence) -> bool:
    return bool(affirmed(sentence, "labour.probation")) and not sentence.has("labour.in_probation")


def _probations(contract: CheckContext, sentence: Sentence) -> Iterator[Length]:
    """Each length of probation, and what an extension makes of it."""
    stated = None
    for length in lengths_in(sentence):
        if stated and word_before(sentence, length, "action.renew", reach=_LINK_REACH):
            yield Length(stated.start, length.end, stated.months + length.months)
        elif _is_probation(sentence, length):
            stated = length
            yield length
    first = contract.facts.term and contract.facts.term.first
    for last in sentence.dates if first and not stated else ():
        lead = sentence.phrase_at(last).before(last)
        is_end = lead.has("labour.probation") and lead.text.endswith(("至", "到"))
        if first and is_end and (whole := between(first, last)):
            yield Length(last.start, last.end, whole.months)


def _is_probation(sentence: Sentence, length: Length) -> bool:
    phrase = sentence.phrase_at(length)
    is_stated = phrase.before(length).text.endswith(("为", "共", "共计"))
    scope, reach = (phrase, _STATED_REACH) if is_stated else (sentence, _LINK_REACH)
    if label := word_before(scope, length, "labour.probation", reach=reach):
        link = sentence.source.fragment(label.start, length.start)
        return not link.has("labour.in_probation", "labour.term_itself", "time.ahead")
    is_term = phrase.before(length).has("labour.term")
    return not is_term and word_after(phrase, length, "labour.probation", reach=3) is not None


def _probation_length(contract: CheckContext, probation: Length) -> Result:
    sentence, term = contract.prose.sentence_of(probation), _contract_length(contract, probation)
    rows = contract.context.packs.tables["checks.probation"]
    by_term = [(float(str(row["term_from"])), float(str(row["longest"]))) for row in rows]
    basis: Span | None = term
    if term:
        longest = max(most for least, most in by_term if term.months + A_DAY >= least)
    elif basis := _stated(contract, "labour.by_task"):
        longest = 0
    else:
        basis, longest = _stated(contract, "labour.open_ended"), max(most for _, most in by_term)
    if probation.months > longest + A_DAY:
        message = "length" if longest else "none_allowed"
        shown = {"length": probation, "longest": f"{longest:g}", "value": probation}
        return failed(message, sentence, probation, basis, **shown)
    return passed(probation, basis) if basis else cannot_tell("no_term", sentence)


def _contract_length(contract: CheckContext, probation: Length) -> Length | None:
    whole = term_length(contract)
    if whole and whole.months > probation.months:
        return whole
    for sentence in contract.statements.sentences_with("labour.term"):
        for length in lengths_in(sentence):
            before = sentence.before(length)
            is_other = before.has("labour.probation", "restraint.named", "restraint.secrecy")
            if before.has("labour.term") and not is_other and length != probation:
                return length
    return None


def _stated(contract: CheckContext, concept: str) -> Sentence | None:
    return next(iter(contract.statements.sentences_with(concept)), None)


def _probation_pay(contract: CheckContext) -> Result | None:
    least = contract.limit("probation_too_long", "pay_share")
    on_probation: list[Money] = []
    afterwards: list[Money] = []
    cues = ("labour.pay", "labour.probation", "labour.after_probation")
    for sentence in contract.statements.sentences_with(*cues):
        if share := _stated_share(sentence):
            return _pay(share[1], least, share[0], sentence)
        for money in sentence.money:
            label = _label(sentence, money)
            if label == "labour.probation":
                on_probation.append(money)
            elif label:
                afterwards.append(money)
    if not (on_probation and afterwards):
        return None
    low, full = on_probation[0], afterwards[0]
    wage = _bottom(contract, full)
    quotes = map(contract.prose.sentence_of, (low, full))
    return _pay(low.value / wage, least, low, *quotes, full, wage=wage) if wage else None


def _stated_share(sentence: Sentence) -> tuple[Span, Decimal] | None:
    """Pay on probation as a share of the wage: 70%, or 七折."""
    start = sentence.word("labour.probation")
    rest = sentence.after(start) if start else None
    if not rest or not sentence.has("labour.pay"):
        return None
    for rate in rest.rates:
        phrase = rest.phrase_at(rate)
        if not (is_condition(phrase) or phrase.has("labour.extra_pay")):
            return rate, rate.value
    for number in numbers_in(rest):
        if word_after(rest, number, "labour.tenths", reach=0):
            return number, number.value / (10 if number.value < 10 else 100)
    return None


def _label(sentence: Sentence, money: Money) -> str:
    """The concept that says which monthly wage an amount is, or "" if it is none."""
    phrase = sentence.phrase_at(money)
    lead = phrase.before(money)
    if not lead.has("labour.pay", "labour.probation", "labour.after_probation"):
        # The label may stand before a colon.
        earlier = list(sentence.before(phrase).phrases())[-1:]
        lead = next((each for each in earlier if not each.money), lead)
    if lead.has(
        "labour.yearly", "labour.extra_pay", "penalty.damages", "labour.pledge", "amount.ceiling"
    ):
        return ""
    kinds = ("labour.after_probation", "labour.probation", "labour.pay")
    return next((concept for concept in kinds if lead.has(concept)), "")


def _bottom(contract: CheckContext, wage: Money) -> Decimal:
    """The lower end of a range such as 12,000—18,000元, or else the amount itself."""
    low: Number | None = contract.prose.values.numbers.last(0, wage.start)
    link = low and contract.prose.match("probation.range", low.end, wage.start)
    if not (low and link and link.end() == wage.start):
        return wage.value
    # In 1.2—1.8万元 the unit is written once.
    return max(
        (low.value * unit for unit in _UNITS if low.value * unit <= wage.value), default=wage.value
    )


def _pay(
    share: Decimal, least: Decimal, value: Span, *used: Span, wage: Decimal | None = None
) -> Result:
    if share >= least:
        return passed(*used, value)
    shares = {"share": format_share(round(share, 3)), "least": format_share(least)}
    return failed("pay", *used, value, value=value, base=wage, **shares).milder()
