"""Earnest money (定金) and securities that are larger than the law allows."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite.values import format_share
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.leases import rent_in_all
from pincite_structurer.contracts.facts.model import Deposit, DepositKind
from pincite_structurer.contracts.nearby import affirmed, word_before
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed


def deposit_over_limit(contract: CheckContext) -> Iterator[Result]:
    limit = contract.limit("deposit_over_limit", "share")
    earnest = [d for d in given_deposits(contract) if d.kind is DepositKind.EARNEST]
    for deposit in earnest:
        yield _within(contract, deposit, limit, "over").against(giver(contract, deposit.term))
    if not earnest and (unsized := next(_unsized(contract), None)):
        yield cannot_tell("unsized", unsized)


def security_over_limit(contract: CheckContext) -> Iterator[Result]:
    for deposit in given_deposits(contract):
        is_limited = (deposit.kind is DepositKind.PERFORMANCE and _was_tendered(contract)) or (
            deposit.kind is DepositKind.RETENTION and contract.is_kind("construction")
        )
        if is_limited:
            limit = contract.limit("security_over_limit", deposit.kind)
            # Whoever acts in the sentence, it is the contractor's money that is held.
            yield _within(contract, deposit, limit, deposit.kind).against("b")


@memoized
def given_deposits(contract: CheckContext) -> list[Deposit]:
    """The deposits, less what comes back double and what only includes one: 付至80%（含定金）."""
    return [deposit for deposit in contract.facts.deposits if _is_given(contract, deposit)]


def _is_given(contract: CheckContext, deposit: Deposit) -> bool:
    phrase = contract.statements.fragment(deposit.start, deposit.end).phrase_at(deposit.term)
    size = deposit.money or deposit.share
    is_aside = word_before(phrase, deposit.term, "earnest.including", reach=0)
    is_larger = is_aside and size and size.start < deposit.term.start
    return not (is_larger or phrase.has("earnest.twice", "earnest.rule"))


def giver(contract: CheckContext, term: Span) -> str:
    """The side that pays a deposit."""
    sentence = contract.statements.sentences.at(term.start)
    payments = sentence.main("action.pay", "action.deliver", "action.provide") if sentence else []
    return next((statement.side for statement in payments if statement.side), "")


def _unsized(contract: CheckContext) -> Iterator[Sentence]:
    """Duties to pay earnest money whose size was not read."""
    for sentence in contract.statements.sentences_with("earnest.money"):
        for statement in sentence.main("action.pay"):
            if statement.modality.is_duty and statement.object.has("earnest.money"):
                yield sentence


@memoized
def _was_tendered(contract: CheckContext) -> bool:
    if context_value := contract.context_value("tendered"):
        return context_value == "yes"
    sentences = contract.statements.sentences_with("tender.held")
    return any(affirmed(s, "tender.held") and not s.has("tender.none") for s in sentences)


def _within(contract: CheckContext, deposit: Deposit, limit: Decimal, message: str) -> Result:
    total, sentence = contract.facts.price.total, contract.prose.sentence_of(deposit.term)
    value, basis = (total.value, [total]) if total else rent_in_all(contract)
    size: Span
    if deposit.money and value:
        share, size = deposit.money.value / value, deposit.money
    elif deposit.share:
        share, size, basis = deposit.share.value, deposit.share, []
    else:
        return cannot_tell("no_price", sentence)
    if deposit.share and deposit.share.value <= limit:
        share = deposit.share.value  # an amount at odds with it is another rule's to raise
    if share > 1 and not deposit.share:
        return cannot_tell("no_price", sentence)  # a price below its own deposit was misread
    share = round(share, 4)  # a sum rounded up to whole yuan is still within its share
    if share <= limit:
        return passed(sentence, size, *basis)
    shown = {"share": format_share(share), "limit": format_share(limit)}
    return failed(message, sentence, size, *basis, value=size, base=value, **shown)
