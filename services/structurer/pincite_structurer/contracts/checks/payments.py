"""Payment terms that the law forbids toward a small or medium enterprise (SME)."""

from collections.abc import Iterator

from pincite.statements import Fragment, Sentence
from pincite.text.lexicon import Word
from pincite.values import Period
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts.model import Party
from pincite_structurer.contracts.nearby import affirmed, word_after, word_before
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_SIZES = ("public", "large", "sme")
_PAYER_REACH = 18  # Chinese characters between a third party and the word for its payment
_OWNER_REACH = 2  # Chinese characters from 及 to the third party, as in 及境外买家
_LABEL_REACH = 8  # Chinese characters from 账期 to its length


def payment_back_to_back(contract: CheckContext) -> Iterator[Result]:
    if contract.is_kind("loan") or contract.is_kind("employment"):
        return
    reader = contract.statements
    upstream = reader.sentences_with("upstream.named", "upstream.payer", "upstream.only_then")
    tied = [sentence for sentence in upstream if _is_tied(contract, sentence)]
    paying = reader.sentences_with("action.pay", "credit.label")
    periods = [(sentence, period) for sentence in paying for period in _days_to_pay(sentence)]
    limit = contract.limit("payment_back_to_back", "days")
    slow = [(sentence, period) for sentence, period in periods if period.days > limit]
    if not tied and not slow:
        yield from (passed(*each) for each in periods)
        return
    payer, payee = _sizes(contract)
    if payer == "sme" or payee in ("public", "large"):
        return
    known = bool(payer and payee)
    results = [failed("tied", s) if known else failed("tied_if", s).milder() for s in tied]
    for sentence, period in slow:
        shown = {"period": period, "value": period, "limit": str(limit)}
        if not known:
            results.append(cannot_tell("sizes", sentence, period=period))
        elif payer == "public":
            results.append(failed("slow_public", sentence, period, **shown))
        else:
            slow_large = failed("slow_large", sentence, period, **shown)
            results.append(slow_large.milder())
    who = _payer(contract)
    yield from (result.favouring((who.side or who.name) if who else "a") for result in results)


def _is_tied(contract: CheckContext, sentence: Sentence) -> bool:
    """Whether a sentence has two payments, and the party's waits for a third party's."""
    if sentence.has("upstream.untied"):
        return False
    if affirmed(sentence, "upstream.named"):
        return True
    if _is_after_collecting(sentence):
        return True
    for payer in sentence.words("upstream.payer"):
        theirs = _payment_by(sentence, payer)
        if theirs is None or _is_a_party(contract, payer):
            continue
        ours = [word for word in sentence.words("upstream.own_payment") if not theirs.covers(word)]
        # A word such as 后 joins the two only if it follows the third party.
        scope = sentence.after(payer) if sentence.is_chinese else sentence
        if ours and (scope.has("upstream.link") or sentence.before(payer).has("upstream.awaits")):
            return True
    return False


def _is_after_collecting(sentence: Sentence) -> bool:
    """Detects 甲方向商户收齐物业费之后再付款, where the money comes from no party."""
    received, then = sentence.word("upstream.received"), sentence.word("upstream.only_then")
    if not received or not then or not sentence.after(then).has("action.pay"):
        return False
    money = sentence.after(received).before(then)
    lead = sentence.phrase_at(received).before(received)
    is_from_outside = lead.has("mark.toward", "mark.beside") and len(lead.parties) == 1
    is_money = money.has("upstream.takings") and not money.has("upstream.paper")
    return is_from_outside and is_money and not money.parties


def _payment_by(sentence: Sentence, payer: Word) -> Word | None:
    """The word for a third party's payment: 业主付款, or 收到业主的款项."""
    phrase = sentence.phrase_at(payer)
    is_payee = any(word.end == payer.start for word in phrase.words("mark.toward", "action.pay"))
    if is_payee or not phrase.has("upstream.money"):
        return None
    if received := word_before(phrase, payer, "upstream.received", reach=_LABEL_REACH):
        money = word_after(phrase, received, "upstream.money", reach=_PAYER_REACH)
        is_paper = money and phrase.after(payer).before(money).has("upstream.paper")
        return None if is_paper else money
    if money := _listed_as_received(phrase, payer):
        return money
    from_payer = Word(payer.start, payer.start, payer.concept)
    return word_after(phrase, from_payer, "upstream.arrives", reach=_PAYER_REACH)


def _listed_as_received(phrase: Fragment, payer: Word) -> Word | None:
    """The third party's money in a list of what must be in hand: 收到发票及业主的款项后."""
    is_listed = word_before(phrase, payer, "mark.and", reach=_OWNER_REACH)
    money = word_after(phrase, payer, "upstream.money", reach=_LABEL_REACH)
    if not (is_listed and money and phrase.before(payer).has("upstream.received")):
        return None
    between = phrase.after(payer).before(money)
    return None if between.has("upstream.link", "upstream.paper") else money


def _is_a_party(contract: CheckContext, word: Word) -> bool:
    """Whether a word such as 业主 is what the contract calls one of its own parties."""
    text = word.of(contract.statements.folded)
    stem = text if text.isascii() else text[:2]
    return any(stem in role.lower() for party in contract.facts.parties for role in party.roles)


def _days_to_pay(sentence: Sentence) -> Iterator[Period]:
    if sentence.has("credit.other_sum"):
        return
    paying = [period for said in sentence.main("action.pay") for period in said.periods]
    for period in sentence.periods:
        is_last = not sentence.phrase_at(period).after(period).periods  # 满一年后十日内
        is_due = (
            is_last and period in paying and word_after(sentence, period, "credit.within", reach=0)
        )
        if is_due or word_before(sentence, period, "credit.label", reach=_LABEL_REACH):
            yield period


def _payer(contract: CheckContext) -> Party | None:
    """The party whose role is one of those that pay, or else the first party."""
    roles = contract.context.packs.lexicon.concepts["credit.payer"]
    parties = contract.facts.parties
    paying = (p for p in parties if any(word in r.lower() for r in p.roles for word in roles))
    return next(paying, None) or contract.party("a")


def _declarant(contract: CheckContext, sentence: Sentence, size: Word) -> str:
    """Whose size is declared: the party named last before it, in its sentence or paragraph."""
    if named := sentence.before(size).parties:
        return contract.identity_of(named[-1])
    lead = contract.prose.paragraph_at(size).before(size)
    return next((p.side or p.name for p in contract.facts.parties if lead.covers(p)), "")


def _sizes(contract: CheckContext) -> tuple[str, str]:
    """The sizes of payer and payee: as the caller gives them, or as the contract declares."""
    payer = _payer(contract)
    sizes = {True: "", False: ""}
    if payer and contract.is_word("payments.public_name", payer.name):
        sizes[True] = "public"
    for size in _SIZES:
        for sentence in contract.statements.sentences_with(f"size.{size}"):
            declared = affirmed(sentence, f"size.{size}")
            if declared and (party := _declarant(contract, sentence, declared)):
                sizes[party == (payer.side or payer.name) if payer else size != "sme"] = size
    for is_payer, key in ((True, "payer_size"), (False, "payee_size")):
        if contract.context_value(key) in _SIZES:
            sizes[is_payer] = contract.context_value(key)
    return sizes[True], sizes[False]
