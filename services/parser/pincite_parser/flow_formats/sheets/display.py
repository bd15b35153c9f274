"""A cell's number as its format code displays it (ECMA-376 18.8.31), which no reader gives."""

import math
import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache

from pincite.text.counters import capitals, chinese

# These built-in formats depend on the viewer's locale, so the file spells none of them. Dates are
# given year first, as Chinese Excel shows them and as nobody can misread them.
LOCAL_FORMATS = {
    14: "yyyy/m/d",
    22: "yyyy/m/d h:mm",
    **dict.fromkeys((27, 36, 50, 52, 57), "yyyy年m月"),
    **dict.fromkeys((28, 29, 51, 53, 54, 58), "m月d日"),
    30: "yyyy/m/d",
    31: "yyyy年m月d日",
    **dict.fromkeys((32, 34, 55), "h时mm分"),
    **dict.fromkeys((33, 35, 56), "h时mm分ss秒"),
    **dict.fromkeys((5, 6), "#,##0;-#,##0"),
    **dict.fromkeys((7, 8), "#,##0.00;-#,##0.00"),
}
EPOCHS = (datetime(1899, 12, 30), datetime(1904, 1, 1))
"""The days that dates count from: as a rule, and in a workbook set to 1904."""
_MAX_CODE_LENGTH = 255  # characters; Excel's own limit
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)
_TOKEN = re.compile(
    r'"[^"]*"?|\[[^\]]*\]?|[\\!_*].|general|g/通用格式|am/pm|上午/下午|e[+-]|y+|m+|d+|h+|s+|a{3,4}|.',
    re.IGNORECASE | re.DOTALL,
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+(?:\.\d+)?)\]")
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
    "=": operator.eq, "<>": operator.ne,
}  # fmt: skip
_DATE_PART = re.compile(r"[ymdhs]+|a{3,4}|\[[hms]+\]", re.IGNORECASE)
_GENERAL = ("general", "g/通用格式", "@")
_PLACES = ("0", "#", "?")
_SYSTEM_LONG_DATE = "[$-f800]"
_CHINESE_DIGITS = "〇一二三四五六七八九"

Tokens = tuple[str, ...]


def displayed_text(value: str, code: str, epoch: datetime) -> str:
    """Formats a number or an ISO date as XML spells it. Any other value stays as it is."""
    try:
        return displayed(float(value), code, epoch)
    except ValueError:
        pass
    try:
        is_time = value[2:3] == ":"
        moment = datetime.fromisoformat(f"{epoch:%Y-%m-%d}T{value}" if is_time else value)
    except ValueError:
        return value
    serial = (moment.replace(tzinfo=None) - epoch) / timedelta(days=1)
    return displayed(serial, LOCAL_FORMATS[14] if code == "General" else code, epoch)


def displayed(number: float, code: str, epoch: datetime) -> str:
    """Formats a number by its format code. `epoch` is the day that dates count from."""
    if not math.isfinite(number):
        return "#NUM!"
    # A value that its format hides is set aside as hidden, with its figures.
    if code in ("General", ";;;") and "e" not in (figures := f"{number + 0.0:.15g}"):
        return figures
    tokens, needs_sign = _section(number, _sections(code[:_MAX_CODE_LENGTH] or "General"))
    # Excel keeps 15 digits, which is why it never shows 0.30000000000000004.
    magnitude = Decimal(f"{abs(number):.15g}")
    if any(_DATE_PART.fullmatch(token) for token in tokens):
        try:
            return _date(number, tokens, epoch).strip()
        except OverflowError:
            return f"{number:.15g}"
    text = _number(magnitude, tokens).strip()
    return f"-{text}" if needs_sign and text.strip("0.,%") else text


@lru_cache(maxsize=512)
def _sections(code: str) -> list[Tokens]:
    if code.lower().startswith(_SYSTEM_LONG_DATE):
        code = LOCAL_FORMATS[31]
    sections: list[Tokens] = [()]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append(())
        else:
            sections[-1] += (token,)
    return sections[:1] + [section for section in sections[1:3] if "@" not in section]


def _section(number: float, sections: list[Tokens]) -> tuple[Tokens, bool]:
    """The section for this number, and whether a minus must be put before it."""
    conditions = [_CONDITION.search("".join(section)) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or _COMPARISONS[condition[1]](number, float(condition[2])):
                return section, number < 0 and not any("-" in _literal(t) for t in section)
        return ("General",), number < 0
    if number < 0 and len(sections) > 1:
        return sections[1], False
    return sections[2] if number == 0 and len(sections) > 2 else sections[0], number < 0


def _literal(token: str) -> str:
    if token.startswith('"'):
        return token.strip('"')
    if token.startswith("[$"):
        return token[2:].rstrip("]").partition("-")[0]
    if token.startswith(("[", "_", "*")):
        return ""
    return token[-1] if token.startswith(("\\", "!")) else token


def _number(magnitude: Decimal, tokens: Tokens) -> str:
    lowered = [token.lower() for token in tokens]
    places = [index for index, token in enumerate(tokens) if token in _PLACES]
    if places and {"/", "e+", "e-"} & set(lowered):
        # A fraction or an exponent would hide digits that a check needs.
        return f"{magnitude:f}"
    if not places:
        general = _in_numerals(f"{magnitude:f}", lowered)
        return "".join(general if t.lower() in _GENERAL else _literal(t) for t in tokens)
    point = tokens.index(".") if "." in tokens else len(tokens)
    whole = [index for index in places if index < point]
    fraction = [index for index in places if index > point]
    after = "".join(token[0] for token in tokens[places[-1] + 1 :])
    thousands = len(after) - len(after.lstrip(","))
    scaled = magnitude.scaleb(2 * tokens.count("%") - 3 * thousands, _EXACT)
    rounded = f"{scaled.quantize(Decimal(1).scaleb(-len(fraction)), context=_EXACT):f}"
    digits, _, decimals = rounded.partition(".")
    shown = ["" if token == "," else _literal(token) for token in tokens]
    is_grouped = bool(whole) and "," in tokens[whole[0] : whole[-1]]
    digits = digits.lstrip("0").zfill(sum(1 for index in whole if tokens[index] == "0"))
    _fill_whole(shown, whole or [point], digits, is_grouped)
    if not whole:
        shown[point] += "."
    decimals = decimals.rstrip("0")
    for place, index in enumerate(fraction):
        shown[index] = decimals[place : place + 1] or ("0" if tokens[index] == "0" else "")
    return "".join(shown)


def _fill_whole(shown: list[str], places: list[int], digits: str, is_grouped: bool) -> None:
    """Fills digit placeholders from the right. The first takes all the digits that are left."""
    if is_grouped and digits:
        digits = f"{int(digits):,}"
    for index in reversed(places[1:]):
        digits, shown[index] = digits[:-1], digits[-1:]
    shown[places[0]] = digits


def _in_numerals(figures: str, lowered: list[str]) -> str:
    """Spells a number in Chinese numerals: plain for [DBNum1], 大写 capitals for [DBNum2]."""
    spell = capitals if "[dbnum2]" in lowered else chinese if "[dbnum1]" in lowered else None
    if spell is None:
        return figures
    whole, point, decimals = figures.partition(".")
    return spell(int(whole)) + point + "".join(spell(int(digit)) for digit in decimals)


def _date(serial: float, tokens: Tokens, epoch: datetime) -> str:
    elapsed = timedelta(seconds=round(serial * 86_400))
    moment = epoch + elapsed
    lowered = [token.lower() for token in tokens]
    parts = [token.lstrip("[")[0] for token in lowered if _DATE_PART.fullmatch(token)]
    is_twelve_hour = "am/pm" in lowered or "上午/下午" in lowered
    hour = (moment.hour % 12 or 12) if is_twelve_hour else moment.hour
    seconds = int(elapsed.total_seconds())
    weekday = "一二三四五六日"[moment.weekday()]
    names = {
        "mmm": f"{moment:%b}", "mmmm": f"{moment:%B}", "ddd": f"{moment:%a}",
        "dddd": f"{moment:%A}", "am/pm": "AM" if moment.hour < 12 else "PM",
        "上午/下午": "上午" if moment.hour < 12 else "下午",
        "aaa": weekday, "aaaa": f"星期{weekday}",
        "[h]": str(seconds // 3600), "[hh]": f"{seconds // 3600:02}", "[m]": str(seconds // 60),
        "[mm]": f"{seconds // 60:02}", "[s]": str(seconds), "[ss]": f"{seconds:02}",
    }  # fmt: skip
    values = {"m": moment.month, "d": moment.day, "h": hour, "s": moment.second}
    shown, position = [], 0
    for token, low in zip(tokens, lowered, strict=True):
        if low in names or not _DATE_PART.fullmatch(low) or low[0] == "[":
            shown.append(names.get(low, _literal(token)))
        elif low[0] == "y":
            year = f"{moment.year:04}"[-2 if len(low) <= 2 else 0 :]
            spelt = "".join(_CHINESE_DIGITS[int(digit)] for digit in year)
            shown.append(spelt if "[dbnum1]" in lowered else year)
        else:
            # "m" is minutes after an hour or before seconds.
            is_minute = low[0] == "m" and (
                parts[position - 1 : position] == ["h"] or parts[position + 1 :][:1] == ["s"]
            )
            value = moment.minute if is_minute else values[low[0]]
            figures = str(value).zfill(min(len(low), 2))
            shown.append(_in_numerals(figures, lowered).replace("一十", "十"))
        position += bool(_DATE_PART.fullmatch(low))
    return "".join(shown)
