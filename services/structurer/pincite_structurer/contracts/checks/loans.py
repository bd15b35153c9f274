"""What a private loan costs, against four times the loan prime rate (LPR)."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Money, Rate, Unit, format_share
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.document.prose import Stretch
from pincite_structurer.packs.rows import row_on
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_PERCENT = re.compile(r"[1-9][0-9]?(?:\.[0-9]{1,4})? ?%?")
_RULE = "loan_interest_high"


def loan_interest_high(contract: CheckContext) -> Iterator[Result]:
    sentences = _about_the_loan(contract)
    if sentences and not _lender_is_licensed(contract):
        yield from (result.against(_borrower(contract)) for result in _results(contract, sentences))


def _about_the_loan(contract: CheckContext) -> list[Stretch]:
    """Whether a span is about a loan: in another kind of contract, only a lending clause is."""
    if contract.is_kind("loan"):
        return contract.prose.sentences("loans.cues")
    if not contract.prose.mentions("loans.lending_cues"):
        return []
    sentences = contract.prose.sentences("loans.cues")
    return [sentence for sentence in sentences if contract.clause_at(sentence).says("loans.lends")]


def _results(contract: CheckContext, sentences: list[Stretch]) -> Iterator[Result]:
    for sentence in sentences:
        if sentence.affirms("loans.deducted") and sentence.says("loans.up_front"):
            yield failed("deducted", sentence)
        if (multiple := sentence.find("loans.times_lpr")) and (times := multiple.numbers):
            is_over = times[-1].value > contract.limit(_RULE, "times_lpr")
            yield failed("multiple", sentence, times=times[-1]) if is_over else passed(sentence)
    costs = [(sentence, rate) for sentence in sentences for rate in _costs(contract, sentence)]
    overdue = [cost for cost in costs if _is_overdue(contract, *cost)]
    agreed = [cost for cost in costs if not _is_overdue(contract, *cost)]
    if agreed:
        yield _judged(contract, "interest", agreed)
    if overdue and not any(sentence.says("loans.capped") for sentence in sentences):
        runs_on = any(sentence.says("loans.interest_runs_on") for sentence, _ in overdue)
        yield _judged(contract, "overdue", overdue + (agreed if runs_on else []))


def _lender_is_licensed(contract: CheckContext) -> bool:
    if context_value := contract.context_value("lender"):
        return context_value == "licensed"
    borrower = contract.party_as("loans.borrower")
    lenders = (party for party in contract.facts.parties if party is not borrower)
    return any(contract.is_word("loans.licensed", party.name) for party in lenders)


def _borrower(contract: CheckContext) -> str:
    borrower = contract.party_as("loans.borrower")
    return borrower.name if borrower else ""


def _costs(contract: CheckContext, sentence: Stretch) -> Iterator[Rate]:
    for rate in sentence.rates:
        if rate.per and not sentence.phrase_at(rate).before(rate).says("loans.benchmark"):
            yield rate
    for money in sentence.money:
        if sentence.before(money).says("loans.monthly_sum") and not sentence.rates:
            principal = _principal(contract)
            if principal.value > money.value:
                yield Rate(money.start, money.end, money.value / principal.value, Unit.MONTH)


@memoized
def _principal(contract: CheckContext) -> Money:
    return contract.facts.price.total or max(
        contract.prose.values.money, key=lambda money: money.value
    )


def _is_overdue(contract: CheckContext, sentence: Stretch, rate: Rate) -> bool:
    paragraph = contract.prose.paragraph_at(sentence)
    is_ordinary = sentence.phrase_at(rate).says("loans.in_term")
    return paragraph.before(rate).says("loans.overdue") and not is_ordinary


def _yearly(costs: Sequence[tuple[Stretch, Rate]]) -> Decimal:
    """Adds up the charges as a yearly rate. One kind that is stated twice counts once."""
    by_kind: dict[str, Decimal] = {}
    for sentence, rate in costs:
        phrase = sentence.phrase_at(rate)
        charge = phrase.after(rate).find("loans.charge") or phrase.find("loans.charge")
        kind = charge.text if charge else ""
        by_kind[kind] = max(by_kind.get(kind, Decimal(0)), rate.annual or Decimal(0))
    return sum(by_kind.values(), Decimal(0))


def _judged(contract: CheckContext, message: str, costs: Sequence[tuple[Stretch, Rate]]) -> Result:
    used: list[Span | None] = [span for cost in costs for span in cost]
    yearly, times, lpr = _yearly(costs), contract.limit(_RULE, "times_lpr"), _lpr(contract)
    since = contract.context.packs.rules[_RULE].applies_from
    rate = format_share(round(yearly, 4))
    if since and contract.made_on and contract.made_on < since:
        return cannot_tell("earlier", *used, rate=rate, since=since)
    if lpr is None and contract.context_value("lpr"):
        return cannot_tell("bad_lpr", given=contract.context_value("lpr"))
    if lpr is None:
        highest = max(_percent(row["rate"]) for row in contract.context.packs.tables["checks.lpr"])
        if yearly <= times * highest:
            return cannot_tell("no_lpr", *used, rate=rate)
        message, lpr = "beyond_table", highest
    elif yearly <= times * lpr:
        return passed(*used)
    limits = {"lpr": format_share(lpr), "limit": format_share(times * lpr)}
    return failed(message, *used, contract.facts.signing_date, rate=rate, **limits)


def _lpr(contract: CheckContext) -> Decimal | None:
    """The one-year rate when the contract was made: as the caller gives it, or from the table."""
    if context_value := contract.context_value("lpr"):
        return _percent(context_value) if _PERCENT.fullmatch(context_value) else None
    day = contract.made_on
    row = row_on(contract.context.packs.tables["checks.lpr"], day) if day else None
    return _percent(row["rate"]) if row else None


def _percent(written: object) -> Decimal:
    return Decimal(str(written).rstrip("% ")) / 100
