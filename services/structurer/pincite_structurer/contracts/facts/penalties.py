"""Extracts agreed damages, late interest, and the interest on a loan."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from pincite.statements import Fragment, Sentence
from pincite.text.spans import Span
from pincite.values import Money, Period, Rate, Unit
from pincite_structurer.contracts.facts.breaches import NAMES, breach_of, debtor, label_of
from pincite_structurer.contracts.facts.model import Party, Penalty, PenaltyBase, PenaltyKind
from pincite_structurer.contracts.facts.sums import Sum, sums_in
from pincite_structurer.contracts.nearby import (
    WORDED_MULTIPLES,
    conjunct_at,
    is_condition,
    multiples_in,
    numbers_in,
    word_after,
    word_before,
)
from pincite_structurer.contracts.statements import ContractStatements
from pincite_structurer.document.prose import Prose

_UNNAMED = ("penalty.remedy", "penalty.plain_interest")
_CUES = (*NAMES, *_UNNAMED, "penalty.sized", "default.early", "default.late")
_NAME_REACH = 24  # Chinese characters between a word such as 罚款 and its sum
_CAP_REACH = 20  # Chinese characters between 不超过 and the cap
_BASE_REACH = 8  # Chinese characters between a share and what it is a share of
_RANGE_WORDS = ("至", "到", "~", "to")
_BASES = {f"penalty_base.{base}": base for base in PenaltyBase}


def read_penalties(
    prose: Prose, reader: ContractStatements, parties: tuple[Party, ...]
) -> tuple[Penalty, ...]:
    penalties: list[Penalty] = []
    for sentence in reader.sentences_with(*_CUES):
        if not (numbers_in(sentence) or sentence.has(*WORDED_MULTIPLES)) or not _is_on_topic(
            sentence
        ):
            continue
        sums = _sums(prose, sentence)
        owed = [found for found in sums if _is_owed(sentence, found, sums)]
        owed = [*_without_lower_ends(reader, owed)]
        for found, later in zip(owed, [*owed[1:], None], strict=False):
            rest = reader.fragment(found.values.end, later.values.start if later else sentence.end)
            cap = ceiling_in(rest) or (None if later else _cap_after(sentence))
            penalty = _penalty(prose, sentence, found, parties)
            penalties.append(replace(penalty, cap=cap if penalty.per or ceiling_in(rest) else None))
    return tuple(penalties)


def _without_lower_ends(reader: ContractStatements, sums: list[Sum]) -> Iterator[Sum]:
    """A range, as 千分之三到百分之一, is one penalty of its greater size."""
    for found, later in zip_longest(sums, sums[1:]):
        between = reader.fragment(found.values.end, later.values.start).text if later else ""
        if between not in _RANGE_WORDS:
            yield found


def _is_on_topic(sentence: Sentence) -> bool:
    if sentence.has(*NAMES, "default.late") or _sizes_the_last(sentence):
        return True
    return (sentence.has(*_UNNAMED) and _names_a_default(sentence)) or _is_early_exit(sentence)


def _is_early_exit(sentence: Sentence) -> bool:
    return sentence.has("default.early") and sentence.has("default.exit")


def _sizes_the_last(sentence: Sentence) -> bool:
    """Whether it gives the size of a penalty that the sentence before only names."""
    before = sentence.previous_in_paragraph
    if not (before and sentence.has("penalty.sized") and before.has("penalty.damages")):
        return False
    return not (before.rates or before.money)


def _names_a_default(sentence: Sentence) -> bool:
    return sentence.has("cause.breach", "default.late", "default.early")


def _sums(prose: Prose, sentence: Sentence) -> list[Sum]:
    """Shares and amounts, multiples such as 三倍, and months of rent."""
    multiples = [
        Sum(sentence.start, sentence.end, rate, None, rate, is_part=False)
        for rate in multiples_in(sentence)
        if _base(sentence, rate) not in (None, PenaltyBase.OTHER)
    ]
    months = [
        Sum(sentence.start, sentence.end, None, None, period, is_part=False)
        for period in sentence.periods
        if period.unit is Unit.MONTH
        and word_after(sentence.phrase_at(period), period, "penalty_base.recurring", reach=2)
    ]
    stated = _stated(prose, sentence) if sentence.rates or sentence.money else []
    # In 两个月租金的50% and 总价的一半（5万元） the months and the multiple are not the sum.
    others = [
        found
        for found in (*multiples, *([] if multiples else months))
        if not any(sentence.phrase_at(found.values).covers(each.values) for each in stated)
    ]
    return sorted([*stated, *others], key=lambda found: found.values.start)


def _stated(prose: Prose, sentence: Sentence) -> list[Sum]:
    """A share is apart from its minimum, and one that accrues counts even after 加收."""
    sums = [
        replace(found, money=None, values=found.share)
        if found.share
        and sentence.source.fragment(found.values.start, found.values.end).has("amount.floor")
        else found
        for found in sums_in(prose, sentence)
    ]
    shares = {found.share for found in sums}
    accruing = (rate for rate in sentence.rates if rate.per and rate not in shares)
    return sums + [Sum(rate.start, rate.end, rate, None, rate, is_part=False) for rate in accruing]


def _is_owed(sentence: Sentence, found: Sum, sums: list[Sum]) -> bool:
    """Whether a sum is the penalty, and not its cap, its trigger or another payment."""
    values = found.values
    phrase, part = sentence.phrase_at(values), conjunct_at(sentence, values)
    if _is_ceiling(phrase, values) or _is_trigger(phrase, values):
        return False
    if part.has("penalty.damages") or _is_beside(part, values, *NAMES):
        return True
    if _accrues_on_delay(sentence, found):
        return True
    if part.has("penalty.other_sum"):
        return False
    if _names_a_default(sentence) and _is_beside(part, values, *_UNNAMED):
        is_once = found.share and not found.share.per
        is_of_a_part = is_once and _base(sentence, values) in (None, PenaltyBase.OTHER)
        return not (is_of_a_part or part.has("penalty.of_all_liability"))
    is_unearned = isinstance(values, Period) or (found.share and part.has("penalty.remaining"))
    if is_unearned and _is_early_exit(sentence):
        return True
    if found.share and found.share.per:
        return sentence.has("penalty.damages", "penalty.interest") or _sizes_the_last(sentence)
    if any(conjunct_at(sentence, other.values).has(*NAMES) for other in sums):
        return False
    # The name and the size may be a comma apart: 支付违约金，金额为五万元.
    name = word_before(sentence, values, *NAMES, reach=_NAME_REACH)
    is_called = word_after(sentence, values, "penalty.damages", reach=_BASE_REACH)
    is_sized = name and (name.concept == "penalty.damages" or part.has("penalty.sized"))
    return bool(is_sized or is_called) or _sizes_the_last(sentence)


def _accrues_on_delay(sentence: Sentence, found: Sum) -> bool:
    """Whatever it is called, a sum that grows with each day of a delay is a penalty."""
    lead = sentence.before(found.values) if sentence.is_chinese else sentence
    is_daily = sentence.is_chinese and _daily(sentence, found.values)
    per = (found.share and found.share.per) or is_daily
    is_ordinary = sentence.phrase_at(found.values).has("penalty.ordinary")
    return bool(per) and lead.has("default.late") and not is_ordinary


def _is_beside(part: Fragment, values: Span, *concepts: str) -> bool:
    before = word_before(part, values, *concepts, reach=_NAME_REACH)
    return bool(before or word_after(part, values, *concepts, reach=_NAME_REACH))


def _is_trigger(phrase: Fragment, values: Span) -> bool:
    """Whether a sum is the point from which something follows: 不合格率超过5%的."""
    mark = word_before(phrase, values, "amount.threshold", reach=_BASE_REACH)
    is_passed = mark and not phrase.before(values).after(mark).periods
    is_case = phrase.is_chinese and is_condition(phrase) and not phrase.has("penalty.damages")
    return is_case or bool(is_passed and not phrase.after(values).has(*NAMES))


def _is_ceiling(phrase: Fragment, values: Span) -> bool:
    mark = word_before(phrase, values, "amount.ceiling", reach=_CAP_REACH)
    is_led = mark and not phrase.before(values).after(mark).periods
    return bool(is_led or word_after(phrase, values, "amount.as_limit", reach=1))


def ceiling_in(words: Fragment) -> Rate | Money | None:
    """The first sum that is given as the most that can be owed."""
    sums: list[Rate | Money] = [*(rate for rate in words.rates if not rate.per), *words.money]
    in_order = sorted(sums, key=lambda value: value.start)
    return next((each for each in in_order if _is_ceiling(words.phrase_at(each), each)), None)


def _cap_after(sentence: Sentence) -> Rate | Money | None:
    """The cap in the next sentence, if that sets no penalty of its own."""
    after = sentence.next
    if after is None or after.has("penalty.daily", "penalty.of_all_liability"):
        return None
    is_linked = after.has(*NAMES) or after.previous_in_paragraph is not None
    return ceiling_in(after) if is_linked and not any(rate.per for rate in after.rates) else None


def _penalty(prose: Prose, sentence: Sentence, found: Sum, parties: tuple[Party, ...]) -> Penalty:
    values = found.values
    word, side = debtor(sentence, values)
    per = found.share.per if found.share and found.share.per else _daily(sentence, values)
    span = prose.sentence_of(values)
    return Penalty(
        span.start,
        span.end,
        _kind(sentence, values),
        found.share,
        found.money,
        payer=label_of(word, side, parties, prose.body.text),
        side=side,
        breach=breach_of(sentence, values, side, accrues=per is not None),
        per=per,
        base=(found.share and _base(sentence, found.share)) or PenaltyBase.PRICE,
        months=values if isinstance(values, Period) else None,
    )


def _kind(sentence: Sentence, values: Span) -> PenaltyKind:
    interest = ("penalty.interest", "penalty.plain_interest")
    for scope in (conjunct_at(sentence, values), sentence):
        if scope.has("penalty.damages", "penalty.fine"):
            break
        if scope.has(*interest):
            return PenaltyKind.LATE_INTEREST
    return PenaltyKind.DAMAGES


def _daily(sentence: Sentence, values: Span) -> Unit | None:
    """Words such as 每迟一天 belong to the first sum after them."""
    lead = sentence.before(values)
    earlier: list[Span] = [*lead.rates, *lead.money]
    lead = lead.after(max(earlier, key=lambda value: value.end)) if earlier else lead
    words = (*lead.words("penalty.daily"), *conjunct_at(sentence, values).words("penalty.daily"))
    return Unit.DAY if any(_single_days(sentence, words)) else None


def _single_days(sentence: Sentence, words: tuple[Span, ...]) -> Iterator[Span]:
    """The words that are not the end of 三十一天 or of a date."""
    longer: list[Span] = [*(p for p in sentence.periods if p.count != 1), *sentence.dates]
    return (word for word in words if not any(each.covers(word) for each in longer))


def _base(sentence: Sentence, share: Span) -> PenaltyBase | None:
    """What a share is taken of. It stands before the share in Chinese, and after it in English."""
    part = conjunct_at(sentence, share)
    find = word_before if sentence.is_chinese else word_after
    named = [find(part, share, concept, reach=_BASE_REACH) for concept in _BASES]
    if share.of(sentence.source.folded).endswith("倍"):  # 两倍服务费
        named += (word_after(part, share, concept, reach=1) for concept in _BASES)
    return next((_BASES[word.concept] for word in named if word), None)


def loan_interest(prose: Prose) -> Rate | None:
    for rate in prose.values.rates:
        if rate.per and prose.before("interest.label", rate):
            sentence = prose.sentence_at(rate.start)
            if not prose.has(
                "interest.late", sentence if prose.is_english else Span(sentence.start, rate.end)
            ):
                return rate
    return None
