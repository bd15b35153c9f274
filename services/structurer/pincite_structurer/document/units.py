"""Applies the unit that a heading or a label gives to figures written without one."""

import re
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Amount, Money

WAN = 10_000
_YUAN = re.compile("(?<![美欧港日])元|人民币")


def is_in_wan(heading: str, by_caption: bool = False) -> bool:
    """Whether a column counts in 万. Its heading's own unit overrules the table's caption."""
    return "万" in heading or (by_caption and "元" not in heading)


def bare_money(place: Span, value: Decimal, label: str) -> Money:
    """A number as money, in yuan if its label says so and otherwise in no currency."""
    amount = Amount(place.start, place.end, value, "CNY" if _YUAN.search(label) else "")
    return Money(place.start, place.end, amount, None)
