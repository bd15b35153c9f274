"""Changes a share, amount, period or date, in its words and its figures alike."""

import datetime
import re
from decimal import ROUND_DOWN, Decimal

from pincite.text.spans import Span
from pincite.values import Date, Money, Number, Period, Rate, Unit, Values
from pincite_structurer.contracts.edits.model import Change, NoEditError
from pincite_structurer.contracts.edits.numerals import plain, written_like

_FEN = Decimal("0.01")
_FINEST_RATE = Decimal("0.00001")  # a thousandth of a per cent
_ZH_UNITS = {Unit.HOUR: "小时", Unit.DAY: "日", Unit.WORKING_DAY: "个工作日"}
_ZH_UNITS |= {Unit.WEEK: "周", Unit.MONTH: "个月", Unit.YEAR: "年"}
_COUNTED = ("个", "年", "天", "周", "倍")  # two of these are 两, not 二
_CAPITAL_CENTS = re.compile(r"(?P<yuan>[元圆])(?:整|正|[零壹贰叁肆伍陆柒捌玖角分]+整?)?")
_MONTHS = "January February March April May June July August September October November December"


def restated_rate(values: Values, old: Rate, new: Rate) -> list[Change]:
    """Keeps the old rate's period and its scale, such as 万分之."""
    share = new.value
    if old.per and new.annual is not None and old.per != new.per and old.annual:
        share = (new.annual * old.value / old.annual).quantize(_FINEST_RATE, ROUND_DOWN)
    return restated_share(values, old, share)


def restated_share(values: Values, old: Rate, share: Decimal) -> list[Change]:
    scale = values.folded.find("分之", old.start, old.end)
    numbers = [
        number
        for number in values.numbers.within(old.start, old.end)
        if not number.start < scale <= number.end
    ]
    if not numbers or not old.value or share <= 0:
        raise NoEditError
    counts = [number.value * share / old.value for number in numbers]
    # Words take whole numbers well, and 月息一点二分 or "zero point five percent" badly.
    is_awkward = any(n.in_words and count % 1 for n, count in zip(numbers, counts, strict=True))
    if is_awkward or len({number.value for number in numbers}) > 1:
        return [Change.over(old, f"{plain(share * 100)}%")]
    return [restated_number(values, *each) for each in zip(numbers, counts, strict=True)]


def restated_money(values: Values, old: Money, amount: Decimal) -> list[Change]:
    amount = amount.quantize(_FEN, ROUND_DOWN)
    changes = []
    for form in filter(None, (old.figures, old.words)):
        number = values.numbers.first(form.start, form.end)
        if not number or not number.value or amount <= 0:
            raise NoEditError
        if form.in_words and (cents := _CAPITAL_CENTS.match(values.folded, number.end)):
            changes.append(_in_yuan(values, number, cents, amount))
        else:
            changes.append(restated_number(values, number, amount * number.value / form.value))
    return changes


def restated_period(values: Values, old: Period, new: Period) -> list[Change]:
    numbers = values.numbers.within(old.start, old.end)
    is_plain = bool(numbers) and all(number.value == old.count for number in numbers)
    is_chinese = not old.of(values.folded).isascii()
    count, unit = new.count, new.unit
    if {old.unit, unit} == {Unit.MONTH, Unit.YEAR} and not new.months % 12:
        count, unit = (
            (new.months, old.unit) if old.unit is Unit.MONTH else (new.months / 12, old.unit)
        )
    name = _ZH_UNITS[unit] if is_chinese else f" {unit}{'s' * (count != 1)}"
    if not is_plain:
        return [Change.over(old, plain(count) + name)]
    changes = [restated_number(values, number, count) for number in numbers]
    if unit is not old.unit or (not is_chinese and (count == 1) != (old.count == 1)):
        start = numbers[-1].end + values.folded.startswith((")", "]", "】"), numbers[-1].end)
        changes.append(Change(start, old.end, name))
    return changes


def restated_date(values: Values, old: Date, new: datetime.date) -> list[Change]:
    words = old.of(values.text)
    if re.search("[A-Za-z]", words):
        month = _MONTHS.split()[new.month - 1]
        is_day_first = words[0].isdecimal()
        day = f"{new.day} {month}" if is_day_first else f"{month} {new.day},"
        return [Change.over(old, f"{day} {new.year}")]
    parts = list(re.finditer(r"\d+", words))
    if len(parts) != 3 or len(parts[0][0]) != 4:
        raise NoEditError
    width = 2 if any(part[0].startswith("0") for part in parts) else 1
    return [
        Change(old.start + part.start(), old.start + part.end(), f"{value:0{width}}")
        for part, value in zip(parts, (new.year, new.month, new.day), strict=True)
        if int(part[0]) != value
    ]


def restated_number(values: Values, old: Span, value: Decimal) -> Change:
    words = written_like(old.of(values.text), value)
    is_count = words == "二" and values.folded.startswith(_COUNTED, old.end)
    return Change.over(old, "两" if is_count else words)


def _in_yuan(values: Values, number: Number, cents: re.Match[str], amount: Decimal) -> Change:
    """An amount in words, with its 角 and 分 or its 整."""
    old = number.of(values.text)
    jiao, fen = divmod(int(amount % 1 * 100), 10)
    words = written_like(old, amount // 1) + values.text[cents.start("yuan")]
    if jiao or fen:
        words += written_like(old, Decimal(jiao)) + "角" * bool(jiao)
        words += f"{written_like(old, Decimal(fen))}分" if fen else ""
    elif cents.end() > cents.end("yuan"):
        words += "整"
    return Change(number.start, cents.end(), words)
