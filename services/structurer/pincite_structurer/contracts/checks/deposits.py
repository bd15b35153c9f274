"""Earnest money (定金), sums that only look like it, and securities."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import format_share
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.checks.leases import rent_in_all
from pincite_structurer.contracts.facts.model import Deposit, DepositKind
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_MOST_MENTIONS = 200  # of deposits, since each is compared with every sum given as one


def deposit_over_limit(contract: CheckContext) -> Iterator[Result]:
    limit = contract.limit("deposit_over_limit", "share")
    for deposit in _given(contract):
        if deposit.kind is DepositKind.EARNEST:
            yield from _within(contract, deposit, limit, "over")


def security_over_limit(contract: CheckContext) -> Iterator[Result]:
    for deposit in _given(contract):
        if deposit.kind is DepositKind.PERFORMANCE and _was_tendered(contract):
            limit = contract.limit("security_over_limit", "performance")
            yield from _within(contract, deposit, limit, "performance")
        elif deposit.kind is DepositKind.RETENTION and contract.is_kind("construction"):
            limit = contract.limit("security_over_limit", "retention")
            yield from _within(contract, deposit, limit, "retention")


@memoized
def _given(contract: CheckContext) -> list[Deposit]:
    """The deposits, less what comes back double and what only includes one: 付至80%（含定金）."""
    phrases = (
        (d, contract.prose.sentence_of(d.term).phrase_at(d.term)) for d in contract.facts.deposits
    )
    return [deposit for deposit, phrase in phrases if not phrase.says("deposits.not_given")]


@memoized
def _was_tendered(contract: CheckContext) -> bool:
    if context_value := contract.context_value("tendered"):
        return context_value == "yes"
    return any(
        s.affirms("deposits.tender") for s in contract.prose.sentences("deposits.tender_cues")
    )


def _within(
    contract: CheckContext, deposit: Deposit, limit: Decimal, message: str
) -> Iterator[Result]:
    total, sentence = contract.facts.price.total, contract.prose.sentence_of(deposit.term)
    value, basis = (total.value, [total]) if total else rent_in_all(contract)
    used: tuple[Span, ...]
    if deposit.money and value:
        share, used = deposit.money.value / value, (sentence, deposit.money, *basis)
    elif deposit.share:
        share, used = deposit.share.value, (sentence, deposit.share)
    else:
        yield cannot_tell("no_price", sentence)
        return
    if deposit.share and deposit.share.value <= limit:
        share = deposit.share.value  # an amount at odds with it is another rule's to raise
    share = round(share, 4)  # a sum rounded up to whole yuan is still within its share
    if share <= limit:
        yield passed(*used)
    else:
        result = failed(message, *used, share=format_share(share), limit=format_share(limit))
        yield result.against(contract.actor(sentence, deposit.term))


def deposit_terms_mixed(contract: CheckContext) -> Iterator[Result]:
    sentences = contract.prose.sentences("deposits.cues")
    earnest = [s for s in sentences if s.affirms("deposits.earnest")]
    alike = [(s, term) for s in sentences for term in s.find_all("deposits.look_alike")]
    settled = {term.text for s, term in alike if s.says("deposits.nature_stated")}
    doubts = [
        doubt
        for sentence, term in alike[:_MOST_MENTIONS]
        if term.text not in settled and (doubt := _as_earnest(contract, sentence, term, earnest))
    ]
    if doubts:
        yield min(doubts, key=lambda result: result.is_mild)
    elif earnest or alike:
        yield passed(*earnest[:1], *(sentence for sentence, _ in alike[:1]))


def _as_earnest(
    contract: CheckContext, sentence: Stretch, term: Stretch, earnest: list[Stretch]
) -> Result | None:
    """How a 订金, 押金 or 保证金 is made to do the work of 定金, if it is."""
    is_booking = term.says("deposits.booking")
    if other := _same_payment(contract, sentence, term, earnest):
        return failed("mixed", sentence, other, term=term)
    if earnest:
        return None
    following = contract.prose.sentence_after(sentence)
    terms = contract.prose.stretch(sentence.start, following.end)
    doubled = terms.affirms("deposits.doubled")
    if doubled and not terms.phrase_at(doubled).says("deposits.other_sum"):
        return failed("doubled", terms if following.covers(doubled) else sentence, term=term)
    if is_booking and sentence.says("deposits.forfeit"):
        return failed("doubled", sentence, term=term)
    return failed("unstated", sentence, term=term).milder().by_absence() if is_booking else None


def _same_payment(
    contract: CheckContext, sentence: Stretch, term: Stretch, earnest: list[Stretch]
) -> Stretch | None:
    """The sentence that calls the same money 定金."""
    if not earnest:
        return None
    is_booking = term.says("deposits.booking")
    deposits = _given(contract)
    sums = {d.money and d.money.value for d in deposits if d.kind is DepositKind.EARNEST}
    if not sums:  # with no 定金 of its own, what the contract says of "the 定金" means this sum
        return _speaks_of_the_earnest(contract) or (earnest[0] if is_booking else None)
    own = [d for d in deposits if d.term.of(contract.prose.folded).endswith(term.text)]
    if own:
        is_same = is_booking and any(d.money and d.money.value in sums for d in own)
    else:
        is_first = contract.prose.folded.find(term.text) == term.start
        refers_back = is_first and sentence.before(term).says("deposits.refers_back")
        is_same = is_booking or refers_back or sentence.phrase_at(term).says("deposits.doubled")
    return earnest[0] if is_same else None


@memoized
def _speaks_of_the_earnest(contract: CheckContext) -> Stretch | None:
    sentences = (
        s for s in contract.prose.sentences("deposits.cues") if s.affirms("deposits.earnest")
    )
    return next(
        (s for s in sentences if s.says("deposits.penalty") or s.says("deposits.same_sum")), None
    )


def deposit_and_damages(contract: CheckContext) -> Iterator[Result]:
    prose = contract.prose
    sentences = [s for s in prose.sentences("deposits.cues") if s.says("deposits.earnest")]
    choice = next((s for s in sentences if _offers_choice(s)), None)
    for sentence in sentences:
        both = _with_damages(contract, sentence)
        if both and not choice:
            yield failed("both", both)
        elif both or sentence.says("deposits.penalty"):
            yield passed(choice or sentence)


def _offers_choice(sentence: Stretch) -> bool:
    is_joined = sentence.affirms("deposits.together") is not None
    return sentence.says("deposits.damages") and sentence.says("deposits.choice") and not is_joined


def _with_damages(contract: CheckContext, sentence: Stretch) -> Stretch | None:
    """The words that add liquidated damages to the loss of the 定金."""
    has_damages = sentence.affirms("deposits.damages")
    if has_damages and sentence.affirms("deposits.together"):
        return sentence
    penalty = sentence.find("deposits.penalty")
    if not penalty:
        return None
    if has_damages:
        return None if sentence.says("deposits.set_off") else sentence
    following = contract.prose.sentence_after(sentence)
    is_added = following.opens_with("deposits.addition") and following.affirms("deposits.damages")
    return contract.prose.stretch(sentence.start, following.end) if is_added else None
