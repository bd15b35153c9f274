"""Every amount, rate, date, period and other number of a text, each in one normal form."""

from collections.abc import Iterator
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Period, Unit, Values
from pincite_inference.verify.lexicon import CLAUSE_NUMBER, MEASURE

Figure = tuple[Span, str, str]
"""Its place, its family and its normal form."""

_EXACT_MULTIPLES = {Unit.YEAR: (12, Unit.MONTH), Unit.WEEK: (7, Unit.DAY)}


def read_figures(values: Values) -> Iterator[Figure]:
    """Reads a text's figures, the better reading first. They may overlap, as within a date."""
    for found in CLAUSE_NUMBER.finditer(values.folded):
        yield Span(*found.span()), "clause", clause_key(found[0])
    for date in values.dates:
        yield date, "date", str(date)
    for amount in values.amounts:
        yield amount, "amount", f"{_plain(amount.value)} {amount.currency or 'CNY'}"
    for rate in values.rates:
        yield rate, "rate", f"{_plain(rate.value * 100)}%"
    for period in values.periods:
        yield period, "period", _period_key(period)
    for number in values.numbers:
        measure = MEASURE.match(values.folded, number.end)
        # With no measure, 一 and 两 are more often part of a word, as in 一方 and 两者.
        if measure or number.value > 2 or not number.in_words:
            span = Span(number.start, measure.end() if measure else number.end)
            yield span, "number", f"{_plain(number.value)} {measure['unit'] if measure else ''}"


def clause_key(number: str) -> str:
    """Normalises a clause number, so that 第五条, 五、 and "Section 5" are equal."""
    return "clause " + ".".join(
        _plain(part.value) for part in Values(number.replace(".", "/")).numbers
    )


def _period_key(period: Period) -> str:
    times, unit = _EXACT_MULTIPLES.get(period.unit, (1, period.unit))
    return f"{_plain(period.count * times)} {unit}"


def _plain(value: Decimal) -> str:
    return f"{value.normalize():f}"
