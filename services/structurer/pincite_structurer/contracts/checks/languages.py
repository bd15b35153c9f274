"""Figures on which the two languages of a bilingual contract disagree."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Period, Unit
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.clauses.markers import marker_at
from pincite_structurer.document.prose import Prose, Stretch
from pincite_structurer.rules.results import Result, failed, passed

Figures = dict[object, Span]

_IN_SMALLER_UNITS = {Unit.YEAR: (12, Unit.MONTH), Unit.WEEK: (7, Unit.DAY)}


def languages_differ(contract: CheckContext) -> Iterator[Result]:
    translations = contract.context.inoperative.translations
    if not translations:
        return
    prose = Prose(contract.context.whole, "checks")
    for pair in translations:
        first, second = prose.around(pair.first), prose.around(pair.second)
        for one, other in _differences(first, second):
            quoted = (prose.sentence_of(one), prose.sentence_of(other), one, other)
            yield failed("figure", *quoted, one=one, other=other)
    claims = contract.context.inoperative.prevailing
    if len(claims) > 1:
        yield failed("prevailing", *map(prose.sentence_of, claims.values()))
    yield passed()


def _differences(first: Stretch, second: Stretch) -> Iterator[tuple[Span, Span]]:
    """A figure that only one language has may be put in other words, so both must have one."""
    ours, theirs = _figures(first), _figures(second)
    for kind, figures in ours.items():
        left = [span for value, span in figures.items() if value not in theirs[kind]]
        right = [span for value, span in theirs[kind].items() if value not in figures]
        for one, other in zip(left, right, strict=False):
            if kind != "count" or not (_has(second, one) or _has(first, other)):
                yield one, other


def _figures(stretch: Stretch) -> dict[str, Figures]:
    values, folded = stretch.prose.values, stretch.prose.folded
    amounts = values.amounts.within(stretch.start, stretch.end)
    marker = marker_at(folded, stretch.start, stretch.end)
    kinds = (values.amounts, values.rates, values.periods, values.dates)
    counts = (
        number
        for number in stretch.numbers
        if not (marker and number.start < marker.end)
        and not any(kind.at(number.start) for kind in kinds)
        and (not number.in_words or number.value > 1)  # 一 and "one" are mostly words
    )
    return {
        "amount": {amount.value: amount for amount in amounts},
        "rate": {rate.value: rate for rate in stretch.rates},
        "period": {_length(period): period for period in stretch.periods},
        "date": {date.value: date for date in stretch.dates if date.value and not date.ambiguous},
        "count": {number.value: number for number in counts},
    }


def _length(period: Period) -> tuple[Decimal, Unit]:
    times, unit = _IN_SMALLER_UNITS.get(period.unit, (1, period.unit))
    return period.count * times, unit


def _has(stretch: Stretch, count: Span) -> bool:
    """Whether a bare number stands in a stretch as part of something else, such as a period."""
    number = stretch.prose.values.numbers.at(count.start)
    return number is not None and any(each.value == number.value for each in stretch.numbers)
