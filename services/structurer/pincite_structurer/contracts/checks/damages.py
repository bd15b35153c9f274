"""Liquidated damages that a court may reduce, by the playbook's yardstick and not the law's."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Money, Rate, format_share
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts.model import Penalty, PenaltyKind
from pincite_structurer.document.prose import Stretch
from pincite_structurer.rules.results import Result, cannot_tell, failed, passed

_DAYS_A_YEAR = 365


def damages_high(contract: CheckContext) -> Iterator[Result]:
    penalties = [p for p in contract.facts.penalties if p.kind is PenaltyKind.DAMAGES]
    general_cap = _general_cap(contract) if penalties else None
    for penalty in penalties:
        if result := _judged(contract, penalty, general_cap):
            yield result.against(penalty.payer)
    for sentence in contract.prose.sentences("damages.cues"):
        following = contract.prose.sentence_after(sentence)
        bars = [sentence] if sentence.says("damages.no_adjustment") else []
        bars += [following] if following.says("damages.no_reduction") else []
        yield from (failed("no_adjustment", s) for s in bars if not s.says("damages.may_adjust"))


def _judged(
    contract: CheckContext, penalty: Penalty, general_cap: Rate | Money | None
) -> Result | None:
    sentence, sum_ = contract.prose.around(penalty), penalty.rate or penalty.money
    if sum_ is None or _is_another_sum(sentence, sum_):
        return None
    yearly = penalty.rate.annual if penalty.rate else None
    if yearly is None and not _is_daily(sentence, sum_):
        base = sentence.phrase_at(sum_)
        is_of_the_price = isinstance(sum_, Money) or not base.says("damages.small_base")
        return _lump(contract, sentence, sum_, "lump") if is_of_the_price else None
    if cap := penalty.cap or _cap_after(contract, sentence, sum_) or general_cap:
        return _lump(contract, sentence, cap, "cap")
    daily = yearly / _DAYS_A_YEAR if yearly else _share(contract, sum_)
    if daily is None:
        return cannot_tell("no_price", sentence)
    is_capped = sentence.says("damages.days_capped") or sentence.after(sum_).says("damages.cap")
    if daily <= contract.limit("damages_high", "daily_rate") or is_capped:
        return passed(sentence, sum_)
    shown = {"daily": _shown(daily), "yearly": _shown(daily * _DAYS_A_YEAR)}
    return failed("daily", sentence, sum_, _price_for(contract, sum_), **shown).by_absence()


def _is_another_sum(sentence: Stretch, sum_: Span) -> bool:
    """Whether a figure is no rate on the price, such as a refund or twice a day's rent."""
    phrase = sentence.phrase_at(sum_)
    others = (p for p in sentence.phrases() if not p.covers(sum_) and (p.rates or p.money))
    is_aside = not phrase.says("damages.word") and any(p.says("damages.word") for p in others)
    return is_aside or phrase.says("damages.of_a_day")


def _is_daily(sentence: Stretch, sum_: Span) -> bool:
    """Whether a sum accrues daily. Words such as 每迟一天 belong to the first sum after them."""
    lead = sentence.before(sum_)
    earlier = [*lead.rates, *lead.money]
    lead = lead.after(max(earlier, key=lambda value: value.end)) if earlier else lead
    return lead.says("damages.daily") or sentence.phrase_at(sum_).says("damages.daily")


def _lump(contract: CheckContext, sentence: Stretch, sum_: Rate | Money, message: str) -> Result:
    share, limit = _share(contract, sum_), contract.limit("damages_high", "share")
    if share is None:
        return cannot_tell("no_price", sentence)
    used = (sentence, sum_, _price_for(contract, sum_))
    if share <= limit:
        return passed(*used)
    return failed(message, *used, share=_shown(share), limit=_shown(limit))


def _general_cap(contract: CheckContext) -> Rate | Money | None:
    """A ceiling on all damages, which stands in a sentence of its own."""
    for sentence in contract.prose.sentences("damages.cues"):
        accrues = any(rate.per for rate in sentence.rates) or sentence.says("damages.daily")
        if not accrues and (cap := _cap_in(sentence)):
            return cap
    return None


def _cap_after(contract: CheckContext, sentence: Stretch, sum_: Span) -> Rate | Money | None:
    """Finds the cap in the rest of the sentence, or in the next if that sets no rate of its own."""
    following = contract.prose.sentence_after(sentence)
    is_other = following.says("damages.daily") or following.says("damages.other_cap")
    return _cap_in(sentence.after(sum_)) or (None if is_other else _cap_in(following))


def _cap_in(words: Stretch) -> Rate | Money | None:
    ceiling = words.find("damages.cap")
    rest = ceiling and words.prose.stretch(ceiling.start, words.end)
    sums: list[Rate | Money] = [*rest.rates, *rest.money] if rest else []
    return sums[0] if sums else None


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
