"""Works out the share of the price that is paid ahead, from one or several instalments."""

from dataclasses import replace
from decimal import Decimal

from pincite.values import Rate
from pincite_structurer.contracts.deal_terms.answers import Readings, answer, term_of
from pincite_structurer.contracts.deal_terms.model import DealTerm
from pincite_structurer.contracts.deal_terms.readings import LIKELY
from pincite_structurer.contracts.facts import ContractFacts


def advance_share(readings: Readings, facts: ContractFacts) -> DealTerm | None:
    """Earnest money and an advance add up if they are instalments of one schedule."""
    best = answer("advance_share", "percent", readings)
    if best is None or best.rate is None:
        return None
    for schedule in (each for each in facts.schedules if each.covers(best.span)):
        parts = [
            (reading, reading.value.value)
            for reading in readings
            if isinstance(reading.value, Rate)
            and reading.probability >= LIKELY
            and any(i.covers(reading.value) and not i.cumulative for i in schedule.instalments)
        ]
        total = sum((share for _, share in parts), Decimal(0))
        if len(parts) > 1 and total <= 1:
            summed = term_of(replace(best.rate, value=total), [reading for reading, _ in parts])
            return replace(
                summed, confidence=min(best.confidence, *(r.probability for r, _ in parts))
            )
    return best
