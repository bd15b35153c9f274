"""What a private loan costs, against four times the loan prime rate (LPR)."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from pincite.statements import Sentence
from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.values import format_share
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.checks.loan_costs import Cost, costs_in, yearly_total
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.nearby import affirmed, multiples_in, word_before
from pincite_structurer.packs.rows import row_on
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_PERCENT = re.compile(r"[1-9][0-9]?(?:\.[0-9]{1,4})? ?%?")
_RULE = "loan_interest_high"
_CUES = ("lending.interest", "lending.charge", "lending.benchmark", "lending.with_principal")
_BENCHMARK_REACH = 12  # Chinese characters from LPR to its multiple


def loan_interest_high(contract: CheckContext) -> Iterator[Result]:
    sentences = _about_the_loan(contract)
    if sentences and not _lender_is_licensed(contract):
        borrower = _borrower(contract)
        owing = borrower.name or borrower.side if borrower else _who_pays(contract, sentences)
        yield from (result.against(owing) for result in _results(contract, sentences))


def _about_the_loan(contract: CheckContext) -> list[Sentence]:
    """The sentences on its cost. In another kind of contract, only a lending clause has any."""
    reader = contract.statements
    if contract.is_kind("loan"):
        return reader.sentences_with(*_CUES)
    lending = [s for s in reader.sentences_with("lending.lends") if s.money or s.rates]
    near = {each for sentence in lending for each in (sentence, sentence.next) if each}
    return sorted((s for s in near if s.has("lending.interest")), key=lambda s: s.index)


def _results(contract: CheckContext, sentences: list[Sentence]) -> Iterator[Result]:
    limit, is_capped, is_answered = contract.limit(_RULE, "times_lpr"), False, False
    for sentence in sentences:
        withheld = affirmed(sentence, "lending.withheld")
        if withheld and sentence.has("lending.up_front") and sentence.has("lending.interest"):
            yield failed("deducted", sentence, value=withheld)
        for times in multiples_in(sentence):
            if word_before(sentence, times, "lending.benchmark", reach=_BENCHMARK_REACH):
                is_over, is_answered = times.value > limit, True
                is_capped |= not is_over and sentence.has("amount.ceiling", "amount.as_limit")
                shown = {"times": f"{times.value:g}", "value": times, "limit": str(limit)}
                yield failed("multiple", sentence, **shown) if is_over else passed(sentence)
    costs = [cost for sentence in sentences for cost in costs_in(contract, sentence)]
    yield from (cannot_tell("no_period", cost.sentence) for cost in costs if cost.yearly is None)
    overdue = [cost for cost in costs if cost.is_overdue and cost.yearly is not None]
    agreed = [cost for cost in costs if not cost.is_overdue and cost.yearly is not None]
    if agreed:
        yield _judged(contract, "interest", agreed)
    if overdue and not is_capped:
        runs_on = any(cost.sentence.has("lending.runs_on") for cost in overdue)
        yield _judged(contract, "overdue", overdue + (agreed if runs_on else []))
    charged = (s for s in sentences if affirmed(s, "lending.interest"))
    if not (costs or is_answered) and (unsized := next(charged, None)):
        yield cannot_tell("no_rate", unsized)


def _named(contract: CheckContext, text: str, concept: str) -> bool:
    return bool(contract.context.packs.lexicon.tag(fold(text)).of(concept))


def _borrower(contract: CheckContext) -> Party | None:
    parties = contract.facts.parties
    return next(
        (p for p in parties if _named(contract, " ".join(p.roles), "lending.borrower")), None
    )


def _who_pays(contract: CheckContext, sentences: Sequence[Sentence]) -> str:
    paying = (said for each in sentences for said in each.main("action.pay", "action.repay"))
    return next((contract.identity_of(said.actor) for said in paying if said.actor), "b")


def _lender_is_licensed(contract: CheckContext) -> bool:
    if context_value := contract.context_value("lender"):
        return context_value == "licensed"
    borrower = _borrower(contract)
    lenders = (party for party in contract.facts.parties if party is not borrower)
    is_bank_form = bool(contract.statements.tags.of("lending.of_a_bank"))
    return is_bank_form or any(
        _named(contract, party.name, "lending.licensed") for party in lenders
    )


def _judged(contract: CheckContext, message: str, costs: Sequence[Cost]) -> Result:
    used: list[Span | None] = [span for cost in costs for span in (cost.sentence, cost.size)]
    yearly, times, lpr = yearly_total(costs), contract.limit(_RULE, "times_lpr"), _lpr(contract)
    since = contract.context.packs.rules[_RULE].applies_from
    dearest = max(costs, key=lambda cost: cost.yearly or 0).size
    shown: dict[str, object] = {"rate": format_share(round(yearly, 4)), "value": dearest}
    if since and contract.made_on and contract.made_on < since:
        return cannot_tell("earlier", *used, since=since, **shown)
    if lpr is None and contract.context_value("lpr"):
        return cannot_tell("bad_lpr", given=contract.context_value("lpr"))
    if lpr is None:
        return _beyond_table(contract, yearly, used, shown)
    if yearly <= times * lpr:
        return passed(*used)
    limits = {"lpr": format_share(lpr), "limit": format_share(times * lpr)}
    return failed(message, *used, contract.facts.signing_date, **shown, **limits)


def _beyond_table(
    contract: CheckContext, yearly: Decimal, used: Sequence[Span | None], shown: dict[str, object]
) -> Result:
    """Judges an undated or later loan by the table's last rate, give or take a margin."""
    rates = [_percent(row["rate"]) for row in contract.context.packs.tables["checks.lpr"]]
    times, margin = contract.limit(_RULE, "times_lpr"), contract.limit(_RULE, "lpr_margin")
    if yearly <= times * (rates[-1] - margin):
        return passed(*used)
    limit = times * (rates[-1] + margin)
    if yearly <= limit:
        return cannot_tell("no_lpr", *used, **shown)
    limits = {"lpr": rates[-1], "margin": margin, "limit": limit}
    result = failed("beyond_table", *used, **shown, **{k: format_share(limits[k]) for k in limits})
    return result if yearly > times * max(rates) else result.milder()


def _lpr(contract: CheckContext) -> Decimal | None:
    """The one-year rate when the contract was made: as the caller gives it, or from the table."""
    if context_value := contract.context_value("lpr"):
        return _percent(context_value) if _PERCENT.fullmatch(context_value) else None
    day = contract.made_on
    row = row_on(contract.context.packs.tables["checks.lpr"], day) if day else None
    return _percent(row["rate"]) if row else None


def _percent(written: object) -> Decimal:
    return Decimal(str(written).rstrip("% ")) / 100
