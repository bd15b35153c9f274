"""Shares and rates: 30%, 0.5‰, 万分之五, 月息二分, "ten percent per annum"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from math import prod

from pincite.text.spans import Span, match_before
from pincite.values.numerals import Number, bracketed_end
from pincite.values.periods import Unit

_SIGN = re.compile(
    r"[ _】\]]{0,6}(?:(?P<d1000>‰|%[o0](?![a-z0-9.])|per mille\b)"
    r"|(?P<d100>%|per ?cent\b|个百分点)"
    r"|(?P<d10000>‱|basis points?\b|bps\b|个基点))"
)
_FRACTION = re.compile(
    r"(?:(?P<of>(?:[十拾百佰]|10{1,2})?万|[十百佰千仟]) ?分之|(?<=[日天])(?P<short>[千万]))"
    r"[ _【]{0,6}\Z"
)
_DENOMINATORS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "万": 10**4}
_TENTHS = re.compile(r"成(?!为(?!上?限)|[不员品本果功立交套分份效绩年型熟])")
# In lending, 分 is a hundredth a month but a tenth a year, and 厘 a tenth of that.
_INTEREST = re.compile(r"(?P<per>[月年])(?:利率|利息|息|利)[为按是: ]{0,2}\Z")
_INTEREST_UNIT = re.compile(r"分(?!之)(?:(?P<li>[一二三四五六七八九1-9])厘?)?|厘")

_PER_AFTER = re.compile(
    r"\)? ?(?:/ ?|每)(?P<zh>[日天周月年])"
    r"|[^.;,%\n]{0,70}?\b(?:(?:per|each|every|(?:(?<=% )|(?<=cent )|(?<=\) ))an?) "
    r"(?:calendar |full |business )?"
    r"(?P<en>day|diem|week|month|year|annum)\b|(?P<adverb>daily|weekly|monthly|annually|p\.a\.))"
)
_PER_BEFORE = re.compile(
    r"每(?:[逾延迟超拖推晚][^\W0-9二两三四五六七八九十]{0,7}?"
    r"|[^\W0-9十]{1,4}?(?=[一1]))? ?[一1壹]? ?个?"
    r"(?:工作|自然|日历)?(?P<each>[日天周月年])"
    r"|按照?(?P<by>[日天周月年])(?!租金|工资|度|服务费|薪)|(?<![0-9一])(?P<named>[日月年])(?:化|利率|利息|息|费率)"
    r"|(?<![之0-9当次])(?P<touching>[日月年]) ?\Z"
    r"|\b(?:(?P<adverb>daily|weekly|monthly|annual) (?:interest|rate|late|penalty)"
    r"|for (?:each|every) (?:calendar |full )?(?P<en>day|week|month))"
)
_SENTENCE_BREAK = re.compile(
    r"[。;\n]|\. |不超过|不得超过|上限|最高|累计|exceed|\bcap|maximum|up to"
)
_PER_REACH = 90  # characters between 每逾期一日 and its rate
_PER = {
    Unit.DAY: ("日", "天", "day", "diem", "daily"),
    Unit.WEEK: ("周", "week", "weekly"),
    Unit.MONTH: ("月", "month", "monthly"),
    Unit.YEAR: ("年", "year", "annum", "annual", "annually", "p.a."),
}
_PER_WORDS = {word: unit for unit, words in _PER.items() for word in words}
_TIMES_A_YEAR = {Unit.DAY: 365, Unit.WEEK: 52, Unit.MONTH: 12, Unit.YEAR: 1}


@dataclass(frozen=True, slots=True)
class Rate(Span):
    value: Decimal  # a fraction: 30% is 0.3
    per: Unit | None = None

    @property
    def annual(self) -> Decimal | None:
        """The simple yearly rate; None for a plain share."""
        return self.value * _TIMES_A_YEAR[self.per] if self.per else None

    def __str__(self) -> str:
        """The normal form, "0.05% per day"."""
        return format_share(self.value) + (f" per {self.per}" if self.per else "")


def format_share(value: Decimal) -> str:
    return f"{(value * 100).normalize():f}%"


def read_rates(folded: str, numbers: Iterable[Number]) -> list[Rate]:
    rates: list[Rate] = []
    for number in numbers:
        if (rates and number.start < rates[-1].end) or not (rate := _rate(folded, number)):
            continue
        if rates and (end := bracketed_end(folded, rates[-1], rate)):
            rate = replace(rate, start=rates.pop().start, end=end)
        rates.append(rate)
    earliest = [0, *(rate.end for rate in rates)]
    return [
        replace(rate, per=_per(folded, rate, start))
        for rate, start in zip(rates, earliest, strict=False)
    ]


def _rate(folded: str, number: Number) -> Rate | None:
    if sign := _SIGN.match(folded, number.end):
        assert sign.lastgroup
        return Rate(number.start, sign.end(), number.value / int(sign.lastgroup[1:]))
    if fraction := match_before(_FRACTION, folded, number.start, reach=14):
        parts = re.findall(r"[0-9]+|.", fraction["of"] or fraction["short"])
        denominator = prod(_DENOMINATORS.get(part) or int(part) for part in parts)
        return Rate(fraction.start(), number.end, number.value / denominator)
    if number.in_words and number.value < 10 and (tenths := _TENTHS.match(folded, number.end)):
        return Rate(number.start, tenths.end(), number.value / 10)
    unit = _INTEREST_UNIT.match(folded, number.end)
    if unit and (interest := match_before(_INTEREST, folded, number.start)):
        fen = number.value / 10 if unit[0] == "厘" else number.value
        if li := unit["li"]:
            fen += Decimal(li if li.isascii() else "一二三四五六七八九".index(li) + 1) / 10
        return Rate(number.start, unit.end(), fen / (100 if interest["per"] == "月" else 10))
    return None


def _per(folded: str, rate: Rate, earliest: int) -> Unit | None:
    match = _PER_AFTER.match(folded, rate.end)
    if not match:
        start = max(earliest, rate.start - _PER_REACH)
        for stop in _SENTENCE_BREAK.finditer(folded, start, rate.start):
            start = stop.end()
        matches = list(_PER_BEFORE.finditer(folded, start, rate.start))
        # In 每晚一天按年费的0.1%, the year is that of the fee.
        each = [found for found in matches if found["each"]]
        is_base = each and matches[-1]["by"] and "的" in folded[matches[-1].end() : rate.start]
        match = next(reversed(each if is_base else matches), None)
    return _PER_WORDS[match[match.lastgroup]] if match and match.lastgroup else None
