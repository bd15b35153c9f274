"""All the values of one text, each kind read once and only when first asked for."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import cast

from pincite.text.folding import fold
from pincite.text.spans import Found, S, Span
from pincite.values.dates import Date, DateRange, read_dates, read_ranges
from pincite.values.identifiers import Identifier, read_identifiers
from pincite.values.money import Amount, Money, pair_amounts, read_amounts
from pincite.values.numerals import Number, join_restated, read_numbers
from pincite.values.periods import Period, read_periods
from pincite.values.rates import Rate, read_rates


class Values:
    """Finds and caches a text's values. Share one: `values.rates.within(start, end)` is cheap."""

    def __init__(self, text: str, rereadings: Mapping[Span, Span] | None = None) -> None:
        """Each of `rereadings` is a value of the text, and one of its kind to take its place."""
        self.text = text
        self._rereadings = rereadings

    @cached_property
    def folded(self) -> str:
        """The text in lower case and half width, with the same offsets."""
        return fold(self.text)

    @cached_property
    def numbers(self) -> Found[Number]:
        """Every number, whatever it counts, those inside dates and amounts too."""
        return read_numbers(self.folded)

    @cached_property
    def amounts(self) -> Found[Amount]:
        """Each occurrence of an amount: a sum in both words and figures is two."""
        return Found(read_amounts(self.folded, self.numbers))

    @cached_property
    def money(self) -> Found[Money]:
        """Each sum once, with its words and figures together."""
        return self._found(pair_amounts(self.folded, self.amounts, self.numbers))

    @cached_property
    def rates(self) -> Found[Rate]:
        return self._found(read_rates(self.folded, self._counts))

    @cached_property
    def dates(self) -> Found[Date]:
        return self._found(read_dates(self.folded))

    @cached_property
    def date_ranges(self) -> Found[DateRange]:
        return Found(read_ranges(self.folded, self.dates))

    @cached_property
    def periods(self) -> Found[Period]:
        return self._found(read_periods(self.folded, self._counts, self.dates))

    @cached_property
    def identifiers(self) -> Found[Identifier]:
        return self._found(read_identifiers(self.folded))

    def _found(self, values: Iterable[S]) -> Found[S]:
        if reread := self._rereadings:
            return Found(cast(S, reread.get(value, value)) for value in values)
        return Found(values)

    @cached_property
    def _counts(self) -> list[Number]:
        return list(join_restated(self.folded, self.numbers))
