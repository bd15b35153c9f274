"""Parses the values of a form from printed text: names, codes, dates, amounts and rates."""

import datetime
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache

from pincite.text.spans import Span
from pincite.values import Values, format_amount, format_share
from pincite_structurer.forms.strips import TextStrip, tidy
from pincite_structurer.rules.line_arithmetic import rounding_of_digits

_SIGN = r"(?:[a-z]{0,3} ?[¥$€£₹]|[a-z]{3}(?![a-z])|rs\.?|人民币)"
# OCR may read "¥" as Y, V, 羊, 关 or 半.
_FIGURES = re.compile(
    rf"(?P<open>(?:[(−–-]|cr(?![a-z]))? ?)(?P<before>{_SIGN}|[yv羊关半](?=[0-9]+[.,][0-9]{{2}}$))?"
    r"[ :]{0,2}(?P<minus>[(−–-])?"
    r"(?P<digits>[0-9]{1,3}(?:[,.' ][0-9]{3}(?![0-9]))+(?:[.,][0-9]{1,16})?"
    r"|[0-9]{1,2}(?:,[0-9]{2})+,[0-9]{3}(?:\.[0-9]+)?|[0-9]{1,15}(?:[.,] ?[0-9]{1,16})?)"
    rf"(?P<wan> ?万)?(?P<trailing>[−–-](?= ?\S))?(?: ?(?P<after>元整?|{_SIGN}))?(?P<close>\))?"
    r"(?: ?\(?(?:(?P<credit>[−–-]|cr\.?|credit)|dr\.?)\)?)?"
)
_PLAIN_NUMBER = re.compile(r"(?:0|[1-9][0-9]{0,14})(?:\.[0-9]{1,2})?")
_TAX_MARK = re.compile(r"(?<=[.,][0-9]{2}) ?[abenstxz*]$")
_NO_CURRENCY: Mapping[str, str] = {"currency": ""}
_CREDIT_MARK = re.compile(r"(?:-| ?cr\.?)$")
_DECIMAL_COMMA = re.compile(r",[0-9]{1,2}$|\.[0-9]{3}[.,][0-9]{3}$|^0,")
_DECIMAL_POINT = re.compile(r"\.[0-9]{1,2}$|,[0-9]{3}[.,][0-9]{3}$|^0\.")
_MAX_CRORES = 1000  # "₹1.5 Cr" is fifteen million rupees, and no credit
_RATE = re.compile(r"(?<![0-9.])([0-9]{1,2}(?:[.,][0-9]{1,3})?) ?%")
_COMPACT_DATE = re.compile(r"((?:19|20)[0-9]{2}) ?([01][0-9]) ?([0-3][0-9])")
# OCR drops the space between the two.
_DATE_AND_TIME = re.compile(r"[0-9]{4}([./-])[0-9]{2}\1[0-9]{2}(?=[0-9]{2}:)")
_CODE = re.compile(r"[0-9a-z]{2,6}(?: [0-9]{1,6}(?![^ ]))+|[0-9a-z*](?:[0-9a-z*/._-]*[0-9a-z*])?")
_VAT_NUMBER = re.compile(r"[0-9]{8}|[0-9]{20}")
_NOT_AFTER_CODE = re.compile(r"[年%,]| [a-z]{2}")
_CURRENCIES = dict.fromkeys("¥yv羊关半元", "CNY") | {"€": "EUR", "£": "GBP", "₹": "INR"}
_WORDED = re.compile(r"[^\W\d_]")
_MIN_CODE_LENGTH = 2
_WAN_DIGITS = 4


@dataclass(frozen=True)
class FormEntry:
    """A value in its normal form, and the stretches of text that it was read from."""

    text: str
    spans: Sequence[Span]
    attributes: Mapping[str, str] = field(default_factory=dict)

    def noting(self, **attributes: str) -> "FormEntry":
        return replace(self, attributes={**self.attributes, **attributes})


@dataclass(frozen=True)
class NumericEntry(FormEntry):
    value: Decimal = Decimal(0)

    @property
    def start(self) -> int:
        return self.spans[-1].start

    @property
    def end(self) -> int:
        return self.spans[-1].end

    def from_wan(self) -> "NumericEntry":
        """Scales it for a table that counts in 万元, unless it names its own unit."""
        if self.attributes.get("currency"):
            return self
        value = self.value.scaleb(_WAN_DIGITS)
        return replace(self, text=format_amount(value), value=value)

    @property
    def rounding(self) -> Decimal:
        """The most that rounding to the digits shown can have changed it."""
        return rounding_of_digits(self.value)


def as_text(strip: TextStrip) -> FormEntry | None:
    return FormEntry(tidy(strip.text), strip.spans) if strip.text.strip("-—/ _") else None


def as_name(strip: TextStrip) -> FormEntry | None:
    return as_text(strip) if len(_WORDED.findall(strip.text)) > 1 else None


def as_code(strip: TextStrip) -> FormEntry | None:
    """Parses an identifying number, and removes the spaces between its groups of digits."""
    found = _CODE.match(strip.folded)
    if not found or len(found[0]) < _MIN_CODE_LENGTH or not any(map(str.isdigit, found[0])):
        return None
    if Values(found[0]).dates or _NOT_AFTER_CODE.match(strip.folded, found.end()):
        return None
    return FormEntry(found[0].replace(" ", "").upper(), strip.cut(*found.span()).spans)


def as_vat_number(strip: TextStrip) -> FormEntry | None:
    code = as_code(strip)
    return code if code and _VAT_NUMBER.fullmatch(code.text) else None


def as_date(strip: TextStrip) -> FormEntry | None:
    """Parses a date. An impossible one is kept for the checks, and an ambiguous one is dropped."""
    if compact := _COMPACT_DATE.fullmatch(strip.folded):
        return FormEntry("-".join(compact.groups()), strip.spans)
    if timed := _DATE_AND_TIME.search(strip.folded):
        strip = strip.cut(*timed.span())
    date = next(iter(Values(strip.text.replace("\t", " ")).dates), None)
    if date is None or date.ambiguous:
        return None
    return FormEntry(str(date), strip.cut(date.start, date.end).spans)


def as_period(strip: TextStrip) -> FormEntry | None:
    period = next(iter(Values(strip.text).periods), None)
    return FormEntry(str(period), strip.cut(period.start, period.end).spans) if period else None


def day_of(entry: FormEntry | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(entry.text if entry else "")
    except ValueError:
        return None


def has_decimal_commas(strips: Iterable[TextStrip]) -> bool | None:
    """Whether some figures write 9.010,00 and not 9,010.00, or None if they do not settle it."""
    marked = [strip for strip in strips if "," in strip.text or "." in strip.text]

    def any_has(mark: re.Pattern[str], candidates: Iterable[TextStrip]) -> bool:
        figures = (_FIGURES.fullmatch(strip.folded) for strip in candidates)
        return any(found and mark.search(found["digits"]) for found in figures)

    commas = any_has(_DECIMAL_COMMA, (x for x in marked if "," in x.text or x.text.count(".") > 1))
    return None if commas == any_has(_DECIMAL_POINT, marked) else commas


def as_number(strip: TextStrip, decimal_commas: bool = False) -> NumericEntry | None:
    """Parses text that holds a number and nothing else but a currency and a sign."""
    if _PLAIN_NUMBER.fullmatch(strip.text):
        return NumericEntry(strip.text, strip.spans, _NO_CURRENCY, Decimal(strip.text))
    found = _FIGURES.fullmatch(strip.folded.replace("，", ",").replace("。", "."))
    if not found:
        return None
    value = _decimal(found["digits"], decimal_commas).scaleb(_WAN_DIGITS if found["wan"] else 0)
    marks = {found["open"].strip(), found["minus"], found["trailing"], found["credit"]} - {"", None}
    is_negative = bool(marks - {"("} or (marks and found["close"]))
    sign = (found["before"] or found["after"] or "").strip()
    currency = _CURRENCIES.get(sign[:1] if sign[:1] == "元" else sign) or _named_currency(sign)
    if currency == "INR" and (found["credit"] or "").startswith("cr") and value < _MAX_CRORES:
        return None
    value = -value if is_negative else value
    return NumericEntry(f"{value:f}", strip.spans, {"currency": currency}, value)


def as_amount(strip: TextStrip, decimal_commas: bool = False) -> NumericEntry | None:
    figure = as_number(strip, decimal_commas)
    if figure is None or (text := format_amount(figure.value)) == figure.text:
        return figure
    return NumericEntry(text, figure.spans, figure.attributes, figure.value)


def as_quantity(strip: TextStrip, decimal_commas: bool = False) -> NumericEntry | None:
    """Parses a quantity, which a unit may follow."""
    if _PLAIN_NUMBER.fullmatch(strip.text):
        return as_number(strip)
    length = len(strip.folded) - len(strip.folded.lstrip("-0123456789.,"))
    return as_number(strip.cut(0, length), decimal_commas)


def as_line_amount(strip: TextStrip, decimal_commas: bool = False) -> NumericEntry | None:
    """Parses a line's amount, which a mark of its tax may follow: 600.00T."""
    if figure := as_amount(strip, decimal_commas):
        return figure
    mark = _TAX_MARK.search(strip.folded)
    return as_amount(strip.cut(0, mark.start()), decimal_commas) if mark else None


def as_sum(strip: TextStrip, decimal_commas: bool = False) -> NumericEntry | None:
    """Parses an amount, alone or last among other words, as in "大写：壹佰元整（¥100.00）"."""
    if figure := as_amount(strip, decimal_commas):
        return figure
    amounts = [amount for amount in Values(strip.text).amounts if not amount.in_words]
    if not amounts:
        return None
    start, end = amounts[-1].start, amounts[-1].end
    is_credit = _CREDIT_MARK.match(strip.folded, end)
    return as_amount(strip.cut(start, None if is_credit else end), decimal_commas)


def as_words(strip: TextStrip) -> NumericEntry | None:
    """Parses an amount in words."""
    amounts = Values(strip.text).amounts if _WORDED.search(strip.text) else ()
    amount = next((each for each in amounts if each.in_words), None)
    if amount is None:
        return None
    spans = strip.cut(amount.start, amount.end).spans
    value = -amount.value if "负" in strip.text[: amount.start] else amount.value
    return NumericEntry(format_amount(value), spans, {"currency": amount.currency}, value)


def as_rate(strip: TextStrip) -> NumericEntry | None:
    found = _RATE.search(strip.folded)
    if not found:
        return None
    share = Decimal(found[1].replace(",", ".")) / 100
    return NumericEntry(format_share(share), strip.cut(*found.span()).spans, {}, share)


def _decimal(digits: str, decimal_commas: bool) -> Decimal:
    """Parses digits whose last mark is decimal, unless it groups thousands: 1,234 or 1.234.567."""
    compact = digits.replace(" ", "").replace("'", "")
    point = max(compact.rfind("."), compact.rfind(","))
    whole, fraction = compact[: max(point, 0)], compact[point + 1 :]
    group = "." if decimal_commas else ","
    is_grouping = len(fraction) == 3 and (
        compact[point] in whole or (compact[point] == group and whole.isdigit() and whole != "0")
    )
    if point < 0 or is_grouping:
        return Decimal(re.sub("[.,]", "", compact))
    return Decimal(f"{re.sub('[.,]', '', whole)}.{fraction}")


@lru_cache(maxsize=256)
def _named_currency(sign: str) -> str:
    return next((amount.currency for amount in Values(f"{sign} 1").amounts), "")
