"""Parses a value that a person typed into a form, strictly: nothing is guessed or left over."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import TypeVar

from pincite.text.folding import fold
from pincite.text.spans import Span
from pincite.values.money import format_amount
from pincite.values.rates import Rate, format_share
from pincite.values.scan import Values

S = TypeVar("S", bound=Span)

_LARGEST = Decimal(10) ** 18
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,18}\.[0-9]{1,18}")
_NEGATIVE = re.compile(r"(?P<sign>[a-z¥$€£ ]{0,5}|人民币)[-负] ?(?P<rest>.+)|\((?P<held>[^()]+)\)")
_SCALED = re.compile(r"(?<![万0-9.])([0-9.]+) ?(?:(?P<wan>w)|k|千(?![万0-9]))(?![a-z])")
_SPOKEN = re.compile(r"(?<![0-9.])([0-9]{1,4})([万千])([0-9])(?![0-9百千十])")  # 1万2 is 12,000
# Thousands apart, as in 128 000, and India's 1,28,000.
_GROUPED = re.compile(r"(?<![0-9.,])[0-9]{1,3}(?:(?: [0-9]{3})+|(?:,[0-9]{2})+,[0-9]{3})(?![0-9])")
_DECIMAL_COMMA = re.compile(r"(?<![0-9,.])([0-9]{1,18}),([0-9]{1,2})(?![0-9,.])")
_BARE_DATE = re.compile(r"([12][0-9]{3})(?: ?([0-9]{2}) ?([0-9]{2})| ([0-9]{1,2}) ([0-9]{1,2}))")
_TIME_OF_DAY = re.compile(r"[ t][0-9]{1,2}(?::[0-9]{2}){1,2}$")
_ENDLESS = re.compile(
    r"indefinite(?:ly)?|perpetual|open.ended|长期(?:有效)?|永久|无固定期限|不定期|无限期"
)
_CODE_NAMES = ("_id", "_code", "id_number", "invoice_number", "certificate_number")
_SEXES = {"男": "male", "m": "male", "女": "female", "f": "female"}
# What may stand around a value without changing it.
_AROUND = {
    "amount": r"人民币|[大小]写|[整正]|only",
    "number": r"(?!)",
    "date": r"the|on|(?:星期|周)[一二三四五六日天]|(?:mon|tues|wednes|thurs|fri|satur|sun)day",
    "percent": r"[每按]?[日天周月年]化?|[利税]率|per|annum|p\.a|an?|day|daily|week"
    r"|month(?:ly)?|year(?:ly)?",
    "period": r"为期|之?内|以内|整|within|for",
}
_HINTS = {
    "amount": "an amount such as 128,000.00, 12.8万元 or 壹拾贰万捌仟元",
    "number": "a number such as 12 or 0.5",
    "date": "a date such as 2026-03-17, 2026年3月17日 or 17 March 2026",
    "percent": "a rate such as 13%, 百分之十三 or 0.05% per day",
    "period": "a length of time such as 3 years, 30天 or indefinite",
}


@dataclass(frozen=True)
class TypedValue:
    text: str
    """The normal form."""
    currency: str = ""


def read_typed(text: str, kind: str, *, name: str = "", current: str = "") -> TypedValue:
    """Normalises `text` for the field of this `kind` and `name`, whose value is now `current`.

    Raises ValueError with a sentence for the person who typed it.
    """
    visible = "".join(c for c in text if unicodedata.category(c) != "Cf")
    if not (tidy := " ".join(visible.split())):
        raise ValueError("The value is empty. To say that there is none, reject the fact.")
    folded = re.sub(r"(?<=[0-9])。(?=[0-9])", ".", fold(tidy).replace("，", ",")).rstrip("。")
    if kind in _READERS:
        return _READERS[kind](folded, current)
    if name.endswith(_CODE_NAMES):
        return TypedValue(folded.replace(" ", "").upper())
    if name == "cap":  # of a penalty: a share or a sum
        return (_percent if Values(folded).rates else _amount)(folded, current)
    if name == "sex":
        return TypedValue(_SEXES.get(folded, folded))
    return _like(current, folded) or TypedValue(tidy)


def _like(current: str, folded: str) -> TypedValue | None:
    """Infers a kind from a field's value, since a text field may hold a date or a period."""
    if not (current[:1].isdigit() and current.isascii()):
        return None
    values = Values(current)
    for read, found in ((_date, values.dates), (_period, values.periods)):
        with suppress(ValueError):
            if found:
                return read(folded, current)
    return None


def _amount(folded: str, _: str) -> TypedValue:
    sign, unsigned = _signed(folded)
    values = Values(unsigned)
    if values.money:
        money = _only(values.money, unsigned, "amount")
        if not money.agrees:
            raise ValueError("The words and the figures of the amount disagree.")
        value, currency = money.value, money.currency
    else:
        value, currency = _only(values.numbers, unsigned, "amount").value, ""
    if value >= _LARGEST:
        raise _unreadable("amount")
    if value != round(value, 2) or re.search(r"[0-9]\.[0-9]{3}(?![0-9.,]| ?[万亿a-z])", unsigned):
        raise ValueError("An amount has at most two decimals. Write thousands as 1,234 or 1234.")
    return TypedValue(format_amount(sign * value + 0), currency)


def _number(folded: str, _: str) -> TypedValue:
    if _PLAIN_NUMBER.fullmatch(folded):  # a unit price may have more decimals than prose does
        return TypedValue(f"{Decimal(folded):f}")
    sign, unsigned = _signed(folded)
    values = Values(unsigned)
    found = _only(values.money, unsigned, "amount") if values.money else None
    return TypedValue(f"{sign * (found or _only(values.numbers, unsigned, 'number')).value + 0:f}")


def _signed(folded: str) -> tuple[int, str]:
    """Splits off the sign, and respells the figures as documents have them."""
    sign = 1
    if negative := _NEGATIVE.fullmatch(folded):
        sign, folded = -1, negative["held"] or negative["sign"] + negative["rest"]
    folded = _DECIMAL_COMMA.sub(
        r"\1.\2", _GROUPED.sub(lambda each: re.sub("[ ,]", "", each[0]), folded)
    )
    folded = _SPOKEN.sub(r"\1.\3\2", re.sub("块钱?", "元", folded))
    return sign, _SCALED.sub(lambda each: each[1] + ("万" if each["wan"] else " thousand"), folded)


def _date(folded: str, _: str) -> TypedValue:
    folded = _TIME_OF_DAY.sub("", folded)  # a spreadsheet's cell has one
    if bare := _BARE_DATE.fullmatch(folded):
        folded = "-".join(filter(None, bare.groups()))
    folded = re.sub(r"(月 ?[0-9一二三四五六七八九十廿]+)$", r"\1日", folded)
    date = _only(Values(folded).dates, folded, "date")
    if date.ambiguous:
        raise ValueError(f"That may be {date}. Write the year first.")
    if date.impossible:
        raise ValueError(f"There is no such day as {date}.")
    return TypedValue(str(date))


def _percent(folded: str, current: str) -> TypedValue:
    values = Values(folded)
    if values.rates:
        rate = _only(values.rates, folded, "percent")
    else:
        number = _only(values.numbers, folded, "number", "percent").value
        if 0 < number < 1:
            raise ValueError(f"That may be {number}% or {format_share(number)}. Add the % sign.")
        rate = Rate(0, 0, number / 100)
    # Who corrects 0.5% a day to 0.05% means a day still.
    per = rate.per or next((each.per for each in Values(current).rates), None)
    return TypedValue(str(replace(rate, per=per)))


def _period(folded: str, _: str) -> TypedValue:
    if _ENDLESS.fullmatch(folded):
        return TypedValue("indefinite")
    folded = re.sub(r"(?<=[0-9一二两三四五六七八九十])月$", "个月", folded)
    return TypedValue(str(_only(Values(folded).periods, folded, "period")))


def _only(found: Sequence[S], folded: str, kind: str, wanted: str = "") -> S:
    if len(found) == 1:
        rest = f"{folded[: found[0].start]} {folded[found[0].end :]}"
        if not re.sub(rf"{_AROUND[kind]}|[\s:()]|[,./](?![0-9])", "", rest) and (
            not rest.startswith((".", ","))
        ):
            return found[0]
    raise _unreadable(wanted or kind)


def _unreadable(kind: str) -> ValueError:
    return ValueError(f"The value could not be read. Write {_HINTS[kind]}.")


_READERS: dict[str, Callable[[str, str], TypedValue]] = {
    "amount": _amount,
    "number": _number,
    "date": _date,
    "percent": _percent,
    "period": _period,
}
