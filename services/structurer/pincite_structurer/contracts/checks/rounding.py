"""How far a sum may be from the truth only because of the digits that it is written with."""

import re
from decimal import Decimal

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext

_IN_TEN_THOUSANDS = re.compile(r"\.([0-9]{2,})[ _]*万")


def rounding_of(contract: CheckContext, *sums: Span | None) -> Decimal:
    """Adds up the rounding of sums in 万: 47.17万元 may be anything within 50 yuan of it."""
    found = (_IN_TEN_THOUSANDS.search(contract.prose.folded, s.start, s.end) for s in sums if s)
    return sum((Decimal(5000) / 10 ** len(match[1]) for match in found if match), Decimal(0))
