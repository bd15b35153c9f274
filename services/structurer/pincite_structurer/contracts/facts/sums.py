"""Finds the shares and amounts of a sentence, and pairs those that state one sum."""

from collections.abc import Container
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import accumulate, pairwise

from pincite.text.spans import Span
from pincite.values import Money, Rate
from pincite_structurer.contracts.facts.tax_parts import is_tax_rate
from pincite_structurer.document.prose import Prose

_CONTEXT = 30  # characters before a value that say what it measures
_MOST_PARTS = 6  # of one instalment
_LONGEST_LINK = 60  # characters between a share and the amount that it comes to


@dataclass(frozen=True, slots=True)
class Sum(Span):
    """A share, an amount, or both. The span is the part of the sentence that speaks of it."""

    share: Rate | None
    money: Money | None
    # From the first value to the last.
    values: Span
    is_part: bool  # of the sum before it, as in 30%，其中定金一万元


def sums_in(prose: Prose, sentence: Span, apart_from: Container[Money | None] = ()) -> list[Sum]:
    values: list[Rate | Money] = [
        *(
            rate
            for rate in prose.values.rates.within(sentence.start, sentence.end)
            if _is_share(prose, rate)
        ),
        *(
            money
            for money in prose.values.money.within(sentence.start, sentence.end)
            if money not in apart_from and _is_sum(prose, money)
        ),
    ]
    if _repeats_its_share(prose, sentence, values):
        del values[0]
    groups: list[list[Rate | Money]] = []
    for value in sorted(values, key=lambda value: value.start):
        if groups and len(groups[-1]) == 1 and _restates(prose, groups[-1][0], value):
            groups[-1].append(value)
        else:
            groups.append([value])
    cuts = [_cut(prose, left[-1], right[0]) for left, right in pairwise(groups)]
    bounds = [sentence.start, *cuts, sentence.end]
    sums = [
        Sum(
            start,
            end,
            next((value for value in group if isinstance(value, Rate)), None),
            next((value for value in group if isinstance(value, Money)), None),
            Span(group[0].start, group[-1].end),
            is_part=start > sentence.start and bool(prose.before("sum.part", group[0], _CONTEXT)),
        )
        for group, start, end in zip(groups, bounds, bounds[1:], strict=False)
    ]
    return _with_later_parts(sums)


def _with_later_parts(sums: list[Sum]) -> list[Sum]:
    """Marks the rest of a breakdown that adds up: 10%，其中一年后付5%，两年后付5%."""
    parts: set[int] = set()
    shares = [each.share.value if each.share else Decimal(0) for each in sums]
    for first in (at for at, each in enumerate(sums) if each.is_part and each.share):
        totals = list(accumulate(shares[first : first + _MOST_PARTS]))
        if first and shares[first - 1] in totals:
            parts.update(range(first, first + totals.index(shares[first - 1]) + 1))
    return [replace(each, is_part=True) if at in parts else each for at, each in enumerate(sums)]


def _repeats_its_share(prose: Prose, sentence: Span, values: list[Rate | Money]) -> bool:
    """Whether one instalment gives its share twice: 1期：支付比例40%，到货后支付总价的40%."""
    shares = [value.value for value in values if isinstance(value, Rate)]
    labels = list(prose.find_all("sum.instalment_label", sentence.start, sentence.end))
    is_one = len(labels) == 1 and labels[0].end() <= values[0].start if values else False
    return (
        is_one
        and len(shares) == 2
        and shares[0] == shares[1]
        and not prose.search("payment.the_rest", sentence.start, sentence.end)
    )


def _is_share(prose: Prose, rate: Rate) -> bool:
    is_threshold = prose.before("sum.threshold_before", rate, _CONTEXT) or prose.after(
        "sum.threshold_after", rate
    )
    return not is_threshold and not is_tax_rate(prose, rate)


def _is_sum(prose: Prose, money: Money) -> bool:
    is_base = prose.after("sum.base_after", money)
    return not is_base and not prose.before("sum.tax_part", money, _CONTEXT)


def _restates(prose: Prose, first: Rate | Money, second: Rate | Money) -> bool:
    link = Span(first.end, second.start)
    if type(first) is type(second) or link.end - link.start > _LONGEST_LINK:
        return False
    if prose.before("sum.part", second, link.end - link.start):
        return False
    return prose.has("sum.this_time", link) or not prose.has("sum.new_sum", link)


def _cut(prose: Prose, left: Span, right: Span) -> int:
    pause = prose.search("sum.pause", left.end, right.start)
    return pause.end() if pause else right.start
