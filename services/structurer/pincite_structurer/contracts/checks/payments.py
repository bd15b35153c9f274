"""Payment terms that the law forbids toward a small or medium enterprise (SME)."""

from collections.abc import Iterator

from pincite.values import Period
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_SIZES = ("public", "large", "sme")


def payment_back_to_back(contract: CheckContext) -> Iterator[Result]:
    if contract.is_kind("loan") or contract.is_kind("employment"):
        return
    sentences = [s for s in contract.prose.sentences("payments.cues") if s.says("payments.pays")]
    tied = [sentence for sentence in sentences if _is_tied(contract, sentence)]
    periods = [(s, period) for s in sentences for period in _days_to_pay(s)]
    limit = contract.limit("payment_back_to_back", "days")
    slow = [(sentence, period) for sentence, period in periods if period.days > limit]
    if not tied and not slow:
        yield from (passed(*each) for each in periods)
        return
    payer, payee = _sizes(contract)
    if payer == "sme" or payee in ("public", "large"):
        return
    known = bool(payer and payee)
    who = contract.party_as("party.payer") or contract.party("a")
    results = [failed("tied", s) if known else failed("tied_if", s).milder() for s in tied]
    for sentence, period in slow:
        if not known:
            results.append(cannot_tell("sizes", sentence, period=period))
        elif payer == "public":
            results.append(failed("slow_public", sentence, period, period=period))
        else:
            slow_large = failed("slow_large", sentence, period, period=period)
            results.append(slow_large.milder())
    yield from (result.favouring(who.name if who else "") for result in results)


def _is_tied(contract: CheckContext, sentence: Stretch) -> bool:
    """Whether payment waits on someone's, who is not a party under another name."""
    tie = sentence.find("payments.tied")
    if tie is None or sentence.says("payments.untied"):
        return False
    payers = tie.find_all("payments.third_party")
    return not payers or not all(_is_a_party(contract, payer.text) for payer in payers)


def _is_a_party(contract: CheckContext, word: str) -> bool:
    return any(word[:2] in role for party in contract.facts.parties for role in party.roles)


def _days_to_pay(sentence: Stretch) -> Iterator[Period]:
    for period in sentence.periods:
        phrase = sentence.phrase_at(period)
        is_due = sentence.after(period).opens_with("payments.within")
        is_due = is_due or phrase.before(period).says("payments.term_label")
        if is_due and not sentence.says("payments.not_the_price"):
            yield period


def _named_before(contract: CheckContext, words: Stretch) -> str:
    """The party that the same paragraph has introduced."""
    lead = contract.prose.paragraph_at(words).before(words)
    return next((party.name for party in contract.facts.parties if lead.covers(party)), "")


def _sizes(contract: CheckContext) -> tuple[str, str]:
    """The sizes of payer and payee: as the caller gives them, or as the contract declares."""
    payer = contract.party_as("party.payer") or contract.party("a")
    sizes = {True: "", False: ""}
    if payer and contract.is_word("payments.public_name", payer.name):
        sizes[True] = "public"
    for sentence in contract.prose.sentences("payments.size_cues"):
        for size in _SIZES:
            declared = sentence.affirms(f"payments.size.{size}")
            actor = declared and (
                contract.actor(sentence, declared) or _named_before(contract, declared)
            )
            if actor:
                is_payer = contract.party(actor) is payer if payer else size != "sme"
                sizes[is_payer] = size
    for is_payer, key in ((True, "payer_size"), (False, "payee_size")):
        if contract.context_value(key) in _SIZES:
            sizes[is_payer] = contract.context_value(key)
    return sizes[True], sizes[False]
