"""Numbers in figures, in Chinese and in English words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from pincite.text.folding import fold
from pincite.text.spans import Found, Span

_DIGITS = {
    character: value
    for value, characters in enumerate(
        (
            "零〇○",
            "一壹",
            "二贰弐两",
            "三叁参叄",
            "四肆",
            "五伍",
            "六陆",
            "七柒",
            "八捌",
            "九玖",
        )
    )
    for character in characters
}
_UNITS = {"十": 10, "拾": 10, "百": 100, "佰": 100, "千": 1000, "仟": 1000}
_GROUPS = {"万": 10**4, "亿": 10**8}
CHINESE_DIGITS = "".join(_DIGITS)
CAPITAL_NUMERALS = frozenset("壹贰弐叁参叄肆伍陆柒捌玖拾佰仟")

_SMALL_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL_WORDS.split())}
_WORDS |= {word: 10 * value for value, word in enumerate(_TENS_WORDS.split(), start=2)}
_WORDS["a"] = 1  # as in "a hundred"
_HALF = Decimal("0.5")
_PARTS = {"half": 2, "quarter": 4, "tenth": 10, "hundredth": 100}
_SCALES = {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_ORDINAL_WORDS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {word: day for day, word in enumerate(_ORDINAL_WORDS.split(), start=1)}
_ORDINALS |= {f"twenty-{word}": 20 + day for word, day in _ORDINALS.items() if day < 10}
_ORDINALS |= {"thirtieth": 30, "thirty-first": 31}
ORDINAL = "|".join(_ORDINALS).replace("-", "[ -]")

# Every repeat is bounded, so a run of digits or numerals costs no more than its length.
_LEAD, _THREE = "[1-9][0-9]{0,2}", "[0-9]{3}"
_EUROPEAN = rf"{_LEAD}(?:(?:\.{_THREE}){{1,4}},[0-9]{{2}}|(?:\.{_THREE}){{2,4}})"
# One space alone may divide two numbers, so it takes more to make "250 000" one.
_SPACED = rf"(?: {_THREE}){{2,4}}| 000| {_THREE}(?=\.[0-9])"
# A space beside the point is believed only where a unit follows, or nothing can be meant but cents.
_LOOSE_DECIMALS = (
    r"(?: {1,2}\. {0,2}|\. {1,2})(?:[0-9]{1,4}(?=[ _]{0,3}[元万%‰])|00|[0-9]{2}(?= ?[()，。整]))"
)
_FIGURES = (
    rf"(?:{_LEAD}(?:(?:(?:, ?|[，']){_THREE}){{1,5}}|{_SPACED})(?![0-9])|[0-9]{{1,18}})"
    rf"(?:\.[0-9]{{1,8}}|{_LOOSE_DECIMALS})?"
)
# Only of a percentage, since 1/2 may as well be a date or a clause: 1-1/2%, 1½%, 1/2 of 1%.
_FRACTION = (
    r"(?:[0-9]{1,2}[ -]?[½¼¾]|(?:[0-9]{1,2}[ -])?[1-7]/[2348](?: of (?:1|one))?)(?= ?%| per ?cent)"
)
_VULGAR = {"½": " 1/2", "¼": " 1/4", "¾": " 3/4"}
_CHINESE_SCALE = "[百佰千仟]?[万亿](?:[0-9]{1,4}[万千百]){0,3}(?!分之)|千(?=元)"
_IN_FIGURES = re.compile(
    rf"(?:(?P<european>{_EUROPEAN})|(?P<fraction>{_FRACTION})|(?P<figures>{_FIGURES}))(?![0-9])"
    rf"(?:[ _】\]]{{0,12}}(?P<chinese>{_CHINESE_SCALE})|[ -]?(?P<english>{'|'.join(_SCALES)})\b)?"
)
# "2. 30% on delivery" is an item of a list.
_ITEM_NUMBER = re.compile(r"(?:(?<![^\n\t;。:])|(?<=[\n;。:,，] ))[1-9][0-9]? ?\. ")
_FIRST_DIGIT = re.compile(r"[0-9]+")
_CHINESE = f"[{CHINESE_DIGITS}{''.join(_UNITS)}{''.join(_GROUPS)}廿卅]"
_IN_CHINESE = re.compile(
    rf"{_CHINESE}(?:[ _]{{0,4}}{_CHINESE}|[ _\t]{{1,12}}万(?=元)){{0,40}}"
    rf"(?:点[{CHINESE_DIGITS}]{{1,6}}[万亿]?)?"
)
_SMALL = "|".join(sorted(_WORDS.keys() - {"a"}, key=lambda word: (-len(word), word)))
_LARGE = "|".join(["hundred", *_SCALES])
_IN_ENGLISH = re.compile(
    rf"(?:{_SMALL}|a(?= (?:{_LARGE})))\b(?:(?:(?:[ -]{{1,2}}| {{3,12}})(?:{_SMALL}|{_LARGE})"
    rf"|(?:(?<=hundred)|(?<=thousand)|(?<=llion))(?:,|,? {{1,12}}and) {{1,12}}"
    rf"(?:{_SMALL}))\b){{0,24}}"
    r"(?:(?P<half> and (?:a|one)[ -]half\b)"
    r"|(?P<divided>[ -](?P<part>half|quarter|tenth|hundredth)s?(?: of one\b|(?<=half)\b)))?"
)
_OPENING = re.compile(r" ?[(\[] ?")
_CLOSING = re.compile(r" ?[)\]]")


@dataclass(frozen=True, slots=True)
class Number(Span):
    value: Decimal
    in_words: bool = False


def parse_chinese(text: str) -> Decimal | None:
    """The value of 壹拾贰万, 两千零五, 三点五万 or 二〇二六; None for a run that is no number."""
    text = re.sub(r"[ _\t]", "", fold(text)).replace("廿", "二十").replace("卅", "三十")
    whole, _, fraction = text.partition("点")
    value = _chinese_integer(whole)
    if value is None or not fraction:
        return None if value is None else Decimal(value)
    digits = "".join(str(_DIGITS[character]) for character in fraction if character in _DIGITS)
    return Decimal(f"{value}.{digits}") * _GROUPS.get(fraction[-1], 1)


def _chinese_integer(text: str) -> int | None:
    if text and all(character in _DIGITS for character in text):
        return int("".join(str(_DIGITS[character]) for character in text))
    for mark in "亿万":
        index = text.rfind(mark)
        if index >= 0:
            scale = _GROUPS[mark]
            high = _chinese_integer(text[:index])
            low = _chinese_rest(text[index + 1 :], scale)
            return None if high is None or low is None or low >= scale else high * scale + low
    return _chinese_group(text) if text else None


def _chinese_rest(text: str, scale: int) -> int | None:
    if len(text) == 1 and text in _DIGITS and text not in CAPITAL_NUMERALS:
        return _DIGITS[text] * scale // 10  # 一万五 is 15,000
    return _chinese_integer(text) if text else 0


def _chinese_group(text: str) -> int | None:
    """Parses a number below 10,000. Units with no digits, as on a blank form, are not one."""
    total, digit, last_unit = 0, None, 10**4
    for index, character in enumerate(text):
        if character in _DIGITS:
            if digit:
                return None
            digit = _DIGITS[character]
            continue
        unit = _UNITS[character]
        is_last = all(later in _DIGITS for later in text[index + 1 :])
        if unit == 10 and is_last and (digit is None or (digit == 0 and text[-1] != "零")):
            digit = 1 if digit is None or _means_ten(text, index) else 0
        if digit is None or unit >= last_unit:
            return None
        total, digit, last_unit = total + digit * unit, None, unit
    if digit and text[-2] in _UNITS and text[-1] not in CAPITAL_NUMERALS:
        digit *= last_unit // 10  # 三千五 is 3,500
    return total + (digit or 0)


def _means_ten(text: str, index: int) -> bool:
    """Whether 零拾 is ten, as in 一千零十, or no tens, as in a form's 零佰零拾."""
    return not any(unit in text[:index] for unit in "百佰")


def parse_english(text: str) -> Decimal | None:
    """The value of "one hundred and twenty-five thousand"; None for a run that is no number."""
    total = group = 0
    for word in re.findall(r"[a-z]+", text.lower()):
        if word in _WORDS:
            free = 100 if group % 100 == 0 else 10 if group % 100 >= 20 and group % 10 == 0 else 0
            if _WORDS[word] >= free:
                return None
            group += _WORDS[word]
        elif word == "hundred":
            group *= 100
        elif word in _SCALES:
            total, group = total + group * _SCALES[word], 0
        elif word != "and":
            return None
    return Decimal(total + group)


def parse_ordinal(text: str) -> int:
    """The value of "twenty-first" or "21st", up to the thirty-first."""
    return _ORDINALS.get(text.replace(" ", "-")) or int(text.rstrip("stndrh"))


def read_numbers(folded: str) -> Found[Number]:
    """Every number in a folded text."""
    figures = Found(_numbers_in_figures(folded))
    words = [*_numbers_in_chinese(folded), *_numbers_in_english(folded)]
    return Found([*figures, *(number for number in words if not figures.at(number.start))])


def _numbers_in_figures(folded: str) -> Iterator[Number]:
    position = 0
    # Finding the digit first is several times faster than searching with the whole pattern.
    for digits in _FIRST_DIGIT.finditer(folded):
        if digits.start() < position:
            continue
        end = digits.end() if _ITEM_NUMBER.match(folded, digits.start()) else len(folded)
        if match := _IN_FIGURES.match(folded, digits.start(), end):
            position = match.end()
            yield Number(match.start(), position, _figures_value(match))


def _figures_value(match: re.Match[str]) -> Decimal:
    if match["fraction"]:
        written = match["fraction"].partition(" of ")[0].translate(str.maketrans(_VULGAR))
        *whole, above, below = map(Decimal, re.findall("[0-9]+", written))
        return sum(whole, above / below)
    if match["european"]:
        value = Decimal(match["european"].replace(".", "").replace(",", "."))
    else:
        value = Decimal(re.sub("[,，' ]", "", match["figures"]))
    if match["english"]:
        return value * _SCALES[match["english"]]
    if not match["chinese"]:
        return value
    total = Decimal(0)
    for digits, units in re.findall(r"([0-9]*)([^0-9]+)", match["chinese"]):
        part = Decimal(digits) if digits else value
        for unit in units:
            part *= _UNITS.get(unit) or _GROUPS[unit]
        total += part
    return total


def _numbers_in_chinese(folded: str) -> Iterator[Number]:
    for match in _IN_CHINESE.finditer(folded):
        if (value := parse_chinese(match[0])) is not None:
            yield Number(*match.span(), value, in_words=True)


def _numbers_in_english(folded: str) -> Iterator[Number]:
    for match in _IN_ENGLISH.finditer(folded):
        start, end = match.span()
        if start and "a" <= folded[start - 1] <= "z":
            continue
        value = parse_english(match[0].removesuffix(match["half"] or match["divided"] or ""))
        if value is not None:
            value = (
                value / _PARTS[match["part"]]
                if match["part"]
                else value + _HALF * bool(match["half"])
            )
            yield Number(start, end, value, in_words=True)


def bracketed_end(folded: str, first: Span, second: Span) -> int | None:
    """Where the brackets close, if `second` restates `first` as in "thirty (30)"."""
    if not _OPENING.fullmatch(folded, first.end, second.start):
        return None
    closing = _CLOSING.match(folded, second.end)
    return closing.end() if closing else None


def join_restated(folded: str, numbers: Found[Number]) -> Iterator[Number]:
    """The numbers, with "thirty (30)" as one that has the value of its figures."""
    previous = None
    for number in numbers:
        if previous and previous.in_words != number.in_words:
            end = bracketed_end(folded, previous, number)
            if end is not None:
                figures = number if previous.in_words else previous
                yield Number(previous.start, end, figures.value)
                previous = None
                continue
        if previous:
            yield previous
        previous = number
    if previous:
        yield previous
