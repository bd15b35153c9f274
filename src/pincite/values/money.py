"""Amounts of money, and the pairing of those written both in words and in figures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Context, Decimal

from pincite.text.spans import Found, Span, match_before
from pincite.values.dollars import bare_dollar
from pincite.values.numerals import (
    CAPITAL_NUMERALS,
    CHINESE_DIGITS,
    Number,
    parse_chinese,
    parse_english,
)

_NAMES = {
    "CNY": "人民币|rmb|cny|renminbi|¥|yuan",
    "USD": "美元|美金|usd|us$|u.s.$|us $|u.s. $|us dollars|u.s. dollars|united states dollars",
    "EUR": "欧元|eur|€|euros|euro",
    "GBP": "英镑|gbp|£|pounds sterling",
    "HKD": "港币|港元|hkd|hk$|hong kong dollars",
    "JPY": "日元|日圆|jpy|japanese yen|yen",
    "SGD": "新加坡元|新币|sgd|s$|sg$|singapore dollars",
    "AUD": "澳元|aud|a$|au$|australian dollars",
    "CAD": "加元|cad|c$|ca$|cdn$|canadian dollars",
    "NZD": "新西兰元|nzd|nz$|new zealand dollars",
    "CHF": "瑞士法郎|chf|swiss francs",
    "TWD": "新台币|twd|ntd|nt$",
}
_NAMED = {name: code for code, names in _NAMES.items() for name in names.split("|")}
# These yield to a name on the number's other side, as in 港币100元 and "$100 CAD".
_DOLLAR = "$"  # until the whole text has shown which
_USUAL = {"元": "CNY", "圆": "CNY", "$": _DOLLAR, "dollars": _DOLLAR, "dollar": _DOLLAR}
_CURRENCY = "|".join(map(re.escape, sorted(_NAMED | _USUAL, key=len, reverse=True)))
_SIGNS = "|".join(map(re.escape, sorted([*_NAMED, "$"], key=len, reverse=True)))

_BEFORE = re.compile(
    rf"(?:(?<![a-z])|(?=[$¥€£]))(?P<name>{_SIGNS})(?:[ :]{{0,2}}[$¥])?"
    r"(?:\(?[大小]写\)?)?[ _:【\[]{0,8}\Z"
)
_AFTER = re.compile(
    rf"[ _】\]]{{0,8}}(?P<name>{_CURRENCY})(?![a-z素旦化件器]|数据)(?: ?(?P<named>人民币))?"
)
_IN_LABEL = re.compile(rf"(?<![a-z单])(?:{_CURRENCY})(?![a-z])")
_CAPITALS_LABEL = re.compile(r"大写\)?[ _:⊗ⓧ]{0,6}\Z")
_FIGURES_LABEL = re.compile(r"小写\)?[ _:]{0,6}\Z")
# After 即 or 计, figures laid out as money are money even where a font has lost the sign.
_COMES_TO = re.compile(r"[即计][为 :]{0,2}\Z")
_LAID_OUT_AS_MONEY = re.compile(r"[0-9]{1,3}(?:,[0-9]{3})+\.[0-9]{2}(?!\w)")
# OCR makes 1O5,000 or 1,286.400.00 of an amount, and neither piece is the amount.
_BROKEN_BEFORE = re.compile(r"[0-9][ol]{1,3}[.,]?\Z|[0-9][.,][ol]*\Z")
_BROKEN_AFTER = re.compile(r"[.,]?[ol]{1,3}(?![a-z])|[.,][0-9]")
_DIGIT = f"[{CHINESE_DIGITS}0-9]"
_JIAO_FEN = re.compile(
    rf"(?: ?零?(?P<jiao>{_DIGIT}) ?角)?(?: ?零?(?P<fen>{_DIGIT}) ?分(?![之期别批次]))?(?: ?整|正)?"
)
_CENTS = re.compile(
    r",? and (?:(?P<figures>[0-9]{2}|no|xx)/100(?:ths)?|(?P<words>[a-z]+(?:[ -][a-z]+)?) cents?)"
)
_ONLY = re.compile(r" only\b")
_ABBREVIATED = re.compile(r"(?:k|mm|m|bn)\b")
_ABBREVIATIONS = {"k": 10**3, "m": 10**6, "mm": 10**6, "bn": 10**9}
_NOT_MONEY_AFTER = re.compile(r" ?[%‰年月]")
# What may stand between the two forms of one amount.
_BETWEEN_FORMS = re.compile(
    r"(?:[\s(),，;:、/_【】\[\]⊗ⓧ。.-]|[大小]写|人民币|金额|合计|总计|共计|不?含税|[即为计整元]"
    r"|say|in (?:words|figures)|total|only|rmb|u\.?s\.?d?){0,20}"
)
_FEN = Decimal("0.01")
_EXACT = Context(prec=400)  # more digits than any run that the number patterns accept


@dataclass(frozen=True, slots=True)
class Amount(Span):
    """One occurrence of an amount, in figures or in words."""

    value: Decimal
    currency: str  # ISO 4217, or "" where the text does not settle it
    in_words: bool = False


@dataclass(frozen=True, slots=True)
class Money(Span):
    """A sum as a document states it: in figures, in words, or both, which may disagree."""

    figures: Amount | None
    words: Amount | None

    @property
    def value(self) -> Decimal:
        """The figures, or the words where they stand alone."""
        return self._written()[0].value

    @property
    def currency(self) -> str:
        return next((form.currency for form in self._written() if form.currency), "")

    @property
    def agrees(self) -> bool:
        return len({format_amount(form.value) for form in self._written()}) == 1

    def _written(self) -> list[Amount]:
        return [form for form in (self.figures, self.words) if form]


def format_amount(value: Decimal) -> str:
    """The normal form, "12345.00"."""
    return str(value.quantize(_FEN, ROUND_HALF_UP, _EXACT))


def currency_named(label: str) -> str:
    """The currency of a folded label such as 金额（万元）, or "" if it names none for certain."""
    return _currency(_IN_LABEL.findall(label)).strip(_DOLLAR)


def read_amounts(folded: str, numbers: Found[Number]) -> Iterator[Amount]:
    position, dollar = 0, None
    for number in numbers:
        if number.start >= position and (amount := _amount(folded, number, position)):
            position = amount.end
            if amount.currency == _DOLLAR:
                dollar = bare_dollar(folded) if dollar is None else dollar
                amount = replace(amount, currency=dollar)
            yield amount


def _amount(folded: str, number: Number, earliest: int) -> Amount | None:
    if not number.in_words and _is_broken(folded, number):
        return None
    before = match_before(_BEFORE, folded, number.start)
    if before and before.start() < earliest:
        before = None
    value, end = _with_cents(folded, number.value, number.end)
    after = _AFTER.match(folded, end)
    if (
        after
        and after["name"][-1] in "$¥€£"
        and folded[after.end() : after.end() + 2].strip(" ")[:1].isdigit()
    ):
        after = None  # the sign belongs to the next number
    is_chinese = number.in_words and not number.of(folded).isascii()
    if after:
        value, end = _with_cents(folded, value, after.end())
    elif not _is_money_without_unit(folded, number, bool(before), is_chinese):
        return None
    elif is_chinese and folded.startswith(("角", "分"), end):
        value, end = Decimal(0), number.start
    elif before and (abbreviation := _ABBREVIATED.match(folded, end)):
        value, end = value * _ABBREVIATIONS[abbreviation[0]], abbreviation.end()
    if is_chinese or (after and not after["name"].isascii()):
        value, end = _with_jiao_and_fen(folded, value, end)
    elif only := _ONLY.match(folded, end):
        end = only.end()
    names = [before and before["name"], after and after["named"], after and after["name"]]
    currency = _currency([name for name in names if name]) or ("CNY" if is_chinese else "")
    start = before.start() if before else number.start
    return Amount(start, end, value, currency, number.in_words) if end > number.start else None


def _is_broken(folded: str, number: Number) -> bool:
    is_tail = match_before(_BROKEN_BEFORE, folded, number.start, reach=5)
    return bool(is_tail or _BROKEN_AFTER.match(folded, number.end))


def _is_money_without_unit(folded: str, number: Number, signed: bool, is_chinese: bool) -> bool:
    if _NOT_MONEY_AFTER.match(folded, number.end):
        return False
    if not is_chinese:
        return signed or _is_labelled_figures(folded, number)
    written = number.of(folded)
    if len(written) == 1 and not folded.startswith(("角", "分"), number.end):
        return False  # 人民币一次性支付
    capitals = not CAPITAL_NUMERALS.isdisjoint(written)
    closed = folded.startswith("整", number.end)
    return (
        signed or (capitals and closed) or bool(match_before(_CAPITALS_LABEL, folded, number.start))
    )


def _is_labelled_figures(folded: str, number: Number) -> bool:
    if match_before(_FIGURES_LABEL, folded, number.start):
        return True
    is_laid_out = _LAID_OUT_AS_MONEY.match(folded, number.start)
    return bool(is_laid_out and match_before(_COMES_TO, folded, number.start))


def _currency(names: list[str]) -> str:
    codes = [table[name] for table in (_NAMED, _USUAL) for name in names if name in table]
    return codes[0] if codes else ""


def _with_cents(folded: str, value: Decimal, end: int) -> tuple[Decimal, int]:
    cents = _CENTS.match(folded, end)
    if not cents:
        return value, end
    if cents["figures"]:
        return value + (
            int(cents["figures"]) if cents["figures"].isdigit() else 0
        ) * _FEN, cents.end()
    count = Decimal(0) if cents["words"] == "no" else parse_english(cents["words"])
    return (value, end) if count is None else (value + count * _FEN, cents.end())


def _with_jiao_and_fen(folded: str, value: Decimal, end: int) -> tuple[Decimal, int]:
    match = _JIAO_FEN.match(folded, end)
    assert match  # every part is optional
    for digit, unit in ((match["jiao"], 10 * _FEN), (match["fen"], _FEN)):
        if digit:
            value += (int(digit) if digit.isascii() else parse_chinese(digit) or 0) * unit
    return value, match.end()


def pair_amounts(folded: str, amounts: Found[Amount], numbers: Found[Number]) -> Iterator[Money]:
    """Pairs the words and the figures of each sum, and returns each sum once."""
    index = 0
    while index < len(amounts):
        first, *following = amounts[index : index + 3]
        if (
            following
            and _restates(folded, first, following[0])
            and not _is_taken(folded, first, following)
        ):
            yield _money(folded, first, following[0])
            index += 2
            continue
        limit = following[0].start if following else len(folded)
        bare = _bare_figures(folded, first, numbers.first(first.end, limit))
        yield _money(folded, first, bare) if bare else _money(folded, first)
        index += 1


def _restates(folded: str, first: Amount, second: Amount) -> bool:
    if first.in_words == second.in_words or len({first.currency, second.currency} - {""}) > 1:
        return False
    between = folded[first.end : second.start]
    if not _BETWEEN_FORMS.fullmatch(between):
        return False
    # Two unequal amounts in a list or in neighbouring sentences are two sums.
    linked = re.search(r"[(即]|写|say|in (?:words|figures)|\A ?\Z", between)
    labelled = re.search("写", second.of(folded))
    return first.value == second.value or bool(linked or labelled)


def _is_taken(folded: str, first: Amount, following: list[Amount]) -> bool:
    """Whether the next amount is better paired with the one after it."""
    if len(following) < 2 or first.value == following[0].value:
        return False
    return following[0].value == following[1].value and _restates(folded, *following)


def _bare_figures(folded: str, words: Amount, number: Number | None) -> Amount | None:
    """The figures of 壹万元整（10,000.00）, which have no sign of their own."""
    if not words.in_words or number is None or number.in_words:
        return None
    opened = folded[words.end : number.start].strip(" ") == "("
    closed = folded[number.end : number.end + 2].lstrip(" ").startswith(")")
    is_item_number = number.end - number.start <= 2 and number.value != words.value
    if opened and closed and not is_item_number:
        return Amount(number.start, number.end, number.value, "")
    return None


def _money(folded: str, *forms: Amount) -> Money:
    start, end = forms[0].start, forms[-1].end
    if folded.startswith(")", end) and folded.count("(", start, end) > folded.count(
        ")", start, end
    ):
        end += 1
    by_kind = {form.in_words: form for form in forms}
    return Money(start, end, figures=by_kind.get(False), words=by_kind.get(True))
