"""Liquidated damages that a court may reduce, by the playbook's yardstick and not the law's."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.statements import Sentence
from pincite.text.spans import Span
from pincite.values import Money, Rate, format_share
from pincite_structurer.contracts.checks.context import CheckContext, memoized
from pincite_structurer.contracts.facts.breaches import debtor
from pincite_structurer.contracts.facts.model import Penalty, PenaltyBase, PenaltyKind
from pincite_structurer.contracts.facts.penalties import ceiling_in
from pincite_structurer.contracts.nearby import is_denied, word_after, word_before
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_DAYS_A_YEAR = 365
_BAR_REACH = 36  # Chinese characters from 放弃 to 调低, with the court between them
_OBJECT_REACH = 4  # Chinese characters between a verb and what it adjusts


def damages_high(contract: CheckContext) -> Iterator[Result]:
    penalties = [p for p in contract.facts.penalties if p.kind is PenaltyKind.DAMAGES]
    for penalty in penalties:
        yield _judged(contract, penalty).against(penalty.payer or penalty.side)
    for sentence in contract.statements.sentences_with("penalty.reduce"):
        if bar := _bar_on_adjustment(sentence):
            side = debtor(sentence, bar)[1]
            yield failed("no_adjustment", sentence, value=bar).against(side)
    if not penalties and (unsized := next(_unsized(contract), None)):
        yield cannot_tell("unsized", unsized)


def _judged(contract: CheckContext, penalty: Penalty) -> Result:
    sentence, sum_ = contract.prose.around(penalty), penalty.rate or penalty.money
    # Months of rent, or twice a day's, are small beside the price however large the share.
    if sum_ is None or penalty.base is PenaltyBase.DAY:
        return passed(sentence)
    if not penalty.per:
        is_of_the_price = penalty.base is PenaltyBase.PRICE
        return _lump(contract, sentence, sum_, "lump") if is_of_the_price else passed(sentence)
    if cap := penalty.cap or _general_cap(contract, penalty.side):
        return _lump(contract, sentence, cap, "cap")
    yearly = penalty.rate.annual if penalty.rate else None
    daily = yearly / _DAYS_A_YEAR if yearly else _share(contract, sum_)
    if daily is None:
        return cannot_tell("no_price", sentence)
    if daily <= contract.limit("damages_high", "daily_rate") or _stops(contract, penalty, sum_):
        return passed(sentence, sum_)
    shown = {"daily": _shown(daily), "yearly": _shown(daily * _DAYS_A_YEAR), "value": sum_}
    return failed("daily", sentence, sum_, _price_for(contract, sum_), **shown).by_absence()


def _stops(contract: CheckContext, penalty: Penalty, sum_: Span) -> bool:
    """Whether a limit that is no sum ends it: 最多计算30日, or a cap that is left blank."""
    rest = contract.statements.fragment(sum_.end, penalty.end)
    return rest.has("amount.ceiling", "amount.as_limit")


def _lump(contract: CheckContext, sentence: Span, sum_: Rate | Money, message: str) -> Result:
    share, limit = _share(contract, sum_), contract.limit("damages_high", "share")
    if share is None:
        return cannot_tell("no_price", sentence)
    used = (sentence, sum_, _price_for(contract, sum_))
    if share <= limit:
        return passed(*used)
    return failed(message, *used, share=_shown(share), limit=_shown(limit), value=sum_)


@memoized
def _general_cap(contract: CheckContext, side: str) -> Rate | Money | None:
    """A ceiling on all of a side's damages, which stands in a sentence with no penalty."""
    charged = {contract.statements.sentences.at(p.start) for p in contract.facts.penalties}
    for sentence in contract.statements.sentences_with("penalty.damages"):
        if sentence not in charged and (cap := ceiling_in(sentence)):
            owing = debtor(sentence, cap)[1] if sentence.parties else ""
            if {owing, side} != {"a", "b"}:
                return cap
    return None


def _bar_on_adjustment(sentence: Sentence) -> Span | None:
    """The word for a reduction of the damages that nobody may ask for."""
    is_named = sentence.has("penalty.damages")
    if not (is_named or (sentence.previous and sentence.previous.has("penalty.damages"))):
        return None
    for word in [] if sentence.has("penalty.kept") else sentence.words("penalty.reduce"):
        phrase = sentence.phrase_at(word)
        if word_after(phrase, word, "penalty.other_term", reach=_OBJECT_REACH):
            continue
        bars = ("action.waive", "modal.must_not", "mark.negation")
        bar = word_before(phrase, word, *bars, reach=_BAR_REACH)
        is_allowed = bar and phrase.before(word).after(bar).has("modal.may")
        is_of_a_plea = bar and phrase.after(bar).has("penalty.plea")
        is_fixed = is_named and bar and is_denied(sentence, word) and word.end >= phrase.end - 1
        if not is_allowed and (is_of_a_plea or is_fixed):
            return word
    return None


def _unsized(contract: CheckContext) -> Iterator[Sentence]:
    """Duties to pay damages whose size was not read."""
    for sentence in contract.statements.sentences_with("penalty.damages"):
        for statement in sentence.main("action.pay", "action.bear"):
            if (
                statement.modality.is_duty
                and statement.conditions
                and statement.object.has("penalty.damages")
            ):
                yield sentence


def _share(contract: CheckContext, sum_: Rate | Money) -> Decimal | None:
    if isinstance(sum_, Rate):
        return sum_.value
    total = contract.facts.price.total
    is_comparable = total and total.value and total.currency in ("", sum_.currency)
    return sum_.value / total.value if total and is_comparable else None


def _price_for(contract: CheckContext, sum_: Rate | Money) -> Span | None:
    return contract.facts.price.total if isinstance(sum_, Money) else None


def _shown(share: Decimal) -> str:
    return format_share(round(share, 4))
