"""Applies the unit that a heading or a label gives to figures written without one."""

import re
from decimal import Decimal

from pincite.text.spans import Span
from pincite.values import Amount, Money
from pincite.values.money import currency_named

_SCALES = {"百": 100, "千": 1000, "万": 10**4, "十万": 10**5, "百万": 10**6, "千万": 10**7}
_SCALES |= {"亿": 10**8, "thousand": 1000, "000": 1000, "million": 10**6}
_UNIT = re.compile(
    r"(?P<zh>[十百千]?万|[百千亿])(?=[美欧港日]?[元圆]|人民币|港币|\)|/|\Z)"
    r"|(?:\bin |\(|(?:usd|rmb|cny|eur|gbp|hkd|sgd) )(?P<en>thousand|million)s?\b"
    r"|(?:'|[$£€(] ?|(?<=[a-z]{3}) )(?P<zeros>000)s?(?![0-9,])"
    r"|[元圆]"
)


def scale_in(label: str) -> int | None:
    """What one counts for under a folded heading or caption, or None if that names no unit."""
    unit = _UNIT.search(label)
    return None if unit is None else _SCALES[unit[unit.lastgroup]] if unit.lastgroup else 1


def is_in_wan(heading: str, by_caption: bool = False) -> bool:
    """Whether a column counts in 万. Its heading's own unit overrules the table's caption."""
    scale = scale_in(heading)
    return by_caption if scale is None else scale == _SCALES["万"]


def bare_money(place: Span, value: Decimal, label: str) -> Money:
    """A number as money, in the currency that its label names, if any."""
    amount = Amount(place.start, place.end, value, currency_named(label))
    return Money(place.start, place.end, amount, None)
