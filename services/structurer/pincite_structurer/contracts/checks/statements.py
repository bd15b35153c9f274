"""What a contract says of topics such as the time to pay: each value, and what it is a value of."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Date, Period, Unit
from pincite_structurer.contracts.checks.choices import is_unchosen
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.document.prose import Stretch
from pincite_structurer.packs.rows import listed
from pincite_structurer.packs.schema import PackRow

_LABEL_REACH = 90  # characters on either side of a value, where the words of its topic stand
_DAYS_A_YEAR = 365


@dataclass(frozen=True, slots=True)
class Statement:
    sentence: Stretch
    place: Span
    value: object
    facets: Mapping[str, frozenset[str]]
    """What may tell it from another, such as who acts. A facet is empty where it is silent."""


def statements_on(contract: CheckContext, topic: PackRow) -> Iterator[Statement]:
    name = f"conflicts.{topic['topic']}"
    for sentence in contract.prose.sentences(f"{name}.cues"):
        for place, value in _values(sentence, str(topic["value"])):
            if _is_of_topic(sentence, place, name) and not is_unchosen(contract, place):
                facets = {f: _facet(contract, sentence, place, f) for f in listed(topic, "facets")}
                if "needs" not in topic or facets[str(topic["needs"])]:
                    yield Statement(sentence, place, value, facets)


def _is_of_topic(sentence: Stretch, place: Span, name: str) -> bool:
    start = max(sentence.start, place.start - _LABEL_REACH)
    near = sentence.prose.stretch(start, min(sentence.end, place.end + _LABEL_REACH))
    if near.before(place).says(f"{name}.before") or near.after(place).opens_with(f"{name}.after"):
        return not sentence.says(f"{name}.unless") and not sentence.says("conflicts.exception")
    return False


def _values(sentence: Stretch, kind: str) -> list[tuple[Span, object]]:
    if kind == "period":
        return [(period, _length(period)) for period in sentence.periods]
    if kind == "date":
        return [(date, date.value) for date in sentence.dates if date.value]
    if kind == "day":
        days = (n for n in sentence.numbers if sentence.before(n).says("conflicts.each_month"))
        return [(day, day.value) for day in days]
    if kind == "rate":
        return [(rate, rate.annual) for rate in sentence.rates if rate.per]
    return [(money, money.value) for money in sentence.money]


def _length(period: Period) -> tuple[Decimal, bool]:
    """A period in comparable days: a year is 12 months or 365 days, and a month 30 days."""
    is_years = period.unit is Unit.DAY and period.days % _DAYS_A_YEAR == 0
    months = period.days / _DAYS_A_YEAR * 12 if is_years else period.months
    return months, period.unit is Unit.WORKING_DAY


def _facet(contract: CheckContext, sentence: Stretch, place: Span, facet: str) -> frozenset[str]:
    """Who acts, how much is paid, which item is meant, or which of a facet's classes is named."""
    if facet == "actor":
        return _actor(contract, sentence, place)
    if facet == "share":
        sums = [rate.value for rate in sentence.rates] + [money.value for money in sentence.money]
        return frozenset(map(str, sums))
    alike = sentence.dates if isinstance(place, Date) else sentence.periods
    scope = sentence.phrase_at(place) if len(alike) > 1 else sentence
    if facet == "item":
        item = sentence.phrase_at(place).find("conflicts.item")
        return frozenset([item.text if item else ""])
    if facet == "name":
        return frozenset(name.text for name in sentence.phrase_at(place).find_all("conflicts.name"))
    classes = contract.context.packs.words(f"checks.conflicts.{facet}")
    return frozenset(each for each in classes if scope.says(f"conflicts.{facet}.{each}"))


def _actor(contract: CheckContext, sentence: Stretch, place: Span) -> frozenset[str]:
    doer = contract.doer(sentence, place)
    if doer is None or doer.says("party.both"):
        return frozenset()
    party = contract.party(doer.text)
    return frozenset([str(party.start) if party else doer.text])
