"""How long probation may last, and the least that it may pay."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Money, format_share
from pincite_structurer.contracts.checks.choices import is_unchosen
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.employment import employee_of
from pincite_structurer.contracts.checks.lengths import (
    A_DAY,
    Length,
    between,
    lengths_in,
    term_length,
)
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


def probation_too_long(contract: CheckContext) -> Iterator[Result]:
    if not contract.is_kind("employment"):
        return
    sentences = contract.prose.sentences("employment.probation_cues")
    lengths = [length for sentence in sentences for length in _probations(sentence)]
    lengths += filter(None, (_probation_until(contract, sentence) for sentence in sentences))
    if probation := max(lengths, key=lambda length: length.months, default=None):
        yield _probation_length(contract, probation).against(employee_of(contract))
    if pay := _probation_pay(contract):
        yield pay.against(employee_of(contract))


def _probations(sentence: Stretch) -> Iterator[Length]:
    """Each length of probation, and what an extension makes of it."""
    stated = None
    for length in lengths_in(sentence):
        before, after = sentence.before(length), sentence.after(length)
        if before.says("employment.probation_is") or after.opens_with("employment.is_probation"):
            stated = length
            yield length
        elif stated and before.says("employment.extension"):
            yield Length(stated.start, length.end, stated.months + length.months)


def _probation_until(contract: CheckContext, sentence: Stretch) -> Length | None:
    """The length of 试用期至某日, counted from the contract's first day."""
    first = contract.facts.term and contract.facts.term.first
    ends = (d for d in sentence.dates if sentence.before(d).says("employment.probation_until"))
    last = next(ends, None)
    whole = between(first, last) if first and last else None
    return Length(last.start, last.end, whole.months) if last and whole else None


def _probation_length(contract: CheckContext, probation: Length) -> Result:
    sentence, term = contract.prose.sentence_of(probation), _contract_length(contract, probation)
    rows = contract.context.packs.tables["checks.probation"]
    by_term = [(float(str(row["term_from"])), float(str(row["longest"]))) for row in rows]
    basis: Span | None = term
    if term:
        longest = max(most for least, most in by_term if term.months + A_DAY >= least)
    elif basis := _stated(contract, "employment.by_task"):
        longest = 0
    else:
        basis, longest = (
            _stated(contract, "employment.open_ended"),
            max(most for _, most in by_term),
        )
    if probation.months > longest + A_DAY:
        message = "length" if longest else "none_allowed"
        return failed(message, sentence, probation, basis, length=probation, longest=f"{longest:g}")
    return passed(probation, basis) if basis else cannot_tell("no_term", sentence)


def _contract_length(contract: CheckContext, probation: Length) -> Length | None:
    sentences = contract.prose.sentences("employment.term_cues")
    stated = (length for s in sentences for length in lengths_in(s) if _is_term(s, length))
    whole = term_length(contract)
    return whole if whole and whole.months > probation.months else next(stated, None)


def _is_term(sentence: Stretch, length: Length) -> bool:
    before = sentence.before(length)
    return before.says("employment.term") and not before.says("employment.probation")


def _stated(contract: CheckContext, name: str) -> Stretch | None:
    sentences = contract.prose.sentences("employment.term_cues")
    return next((s for s in sentences if s.says(name) and not is_unchosen(contract, s)), None)


def _probation_pay(contract: CheckContext) -> Result | None:
    least = contract.limit("probation_too_long", "pay_share")
    on_probation: list[Money] = []
    afterwards: list[Money] = []
    for sentence in contract.prose.sentences("employment.pay_cues"):
        for rate in sentence.rates:
            if sentence.before(rate).says("employment.probation_share"):
                return _pay(rate.value, least, sentence, rate)
        if (discounted := sentence.find("employment.discounted")) and discounted.numbers:
            tenths = discounted.numbers[-1]
            return _pay(tenths.value / (10 if tenths.value < 10 else 100), least, sentence, tenths)
        for money in sentence.money:
            label = sentence.phrase_at(money).before(money)
            if label.says("employment.yearly"):
                continue
            if label.says("employment.after_probation"):
                afterwards.append(money)
            elif label.says("employment.probation"):
                on_probation.append(money)
            elif label.says("employment.pay"):
                afterwards.append(money)
    if not (on_probation and afterwards and afterwards[0].value):
        return None
    low, full = on_probation[0], afterwards[0]
    return _pay(
        low.value / full.value, least, *map(contract.prose.sentence_of, (low, full)), low, full
    )


def _pay(share: Decimal, least: Decimal, *used: Span) -> Result:
    if share >= least:
        return passed(*used)
    shares = {"share": format_share(round(share, 3)), "least": format_share(least)}
    return failed("pay", *used, **shares).milder()
