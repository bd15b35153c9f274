"""Amounts, rates, dates, periods and identifiers as people write them, in Chinese and English.

`Values(text)` finds them all, with offsets: `Values("价款为陆萬元").money[0].value == 60000`.
"""

from pincite.values.dates import Date, DateRange
from pincite.values.identifiers import Identifier, IdentifierKind
from pincite.values.money import Amount, Money, format_amount
from pincite.values.numerals import Number, parse_chinese, parse_english, parse_ordinal
from pincite.values.periods import Period, Unit, end_of
from pincite.values.rates import Rate, format_share
from pincite.values.scan import Values

__all__ = [
    "Amount",
    "Date",
    "DateRange",
    "Identifier",
    "IdentifierKind",
    "Money",
    "Number",
    "Period",
    "Rate",
    "Unit",
    "Values",
    "end_of",
    "format_amount",
    "format_share",
    "parse_chinese",
    "parse_english",
    "parse_ordinal",
]
