"""Values that playbooks compare: shares, rates, periods, amounts, dates and plain numbers."""

from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from pincite.values import Date, Money, Number, Period, Rate, Values

Figure = Money | Rate | Period | Date | Number
_DAYS_A_YEAR = 365


@dataclass(frozen=True, slots=True)
class Quantity:
    kind: str
    """"share", "rate", "period", "amount", "date" or "number"."""
    size: Decimal
    """A rate by the year, a period in months, and a date as its ordinal."""
    currency: str = ""

    def compares_with(self, other: "Quantity") -> bool:
        """Whether they are of one kind and, where both name one, of one currency."""
        return self.kind == other.kind and len({self.currency, other.currency} - {""}) < 2


def quantity_of(figure: Figure) -> Quantity | None:
    match figure:
        case Money():
            return Quantity("amount", figure.value, figure.currency)
        case Rate():
            annual = figure.annual
            return Quantity("share", figure.value) if annual is None else Quantity("rate", annual)
        case Period():
            years, rest = divmod(figure.days, _DAYS_A_YEAR)
            return Quantity("period", figure.months if rest else years * 12)
        case Date():
            return Quantity("date", Decimal(figure.value.toordinal())) if figure.value else None
        case _:
            return Quantity("number", figure.value)


@lru_cache(maxsize=1024)
def figure_in(words: str) -> Figure | None:
    """The one value that some words give, such as a bound or a field's normal form."""
    values = Values(words)
    for found in (values.dates, values.rates, values.money, values.periods, values.numbers):
        if found:
            return found[0] if len(found) == 1 else None
    return None


def quantity_in(words: str | None) -> Quantity | None:
    figure = figure_in(words) if words else None
    return quantity_of(figure) if figure else None
