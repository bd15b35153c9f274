"""Spells a list's counter in the formats of ECMA-376 17.18.59."""

import re
from collections.abc import Callable

RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
"""For superscripts: 10⁹ must not read as 109."""
NOTE_MARK = re.compile(r"[(\[]?\d{1,3}(?:, ?\d{1,2}){0,4}[)\]]?")
"""What small raised print must be to count as a note's mark or a power, and not a typed value."""

# Word's lists stop at 32,767. Past it, a number stays in digits.
_MAX_SPELT = 32_767
_ROMAN = (
    (1000, "M"), (900, "CM"), (500, "D"), (400, "CD"), (100, "C"), (90, "XC"),
    (50, "L"), (40, "XL"), (10, "X"), (9, "IX"), (5, "V"), (4, "IV"), (1, "I"),
)  # fmt: skip
_CARDINALS = (
    "One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen "
    "Sixteen Seventeen Eighteen Nineteen Twenty"
)
_ORDINALS = (
    "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth Thirteenth "
    "Fourteenth Fifteenth Sixteenth Seventeenth Eighteenth Nineteenth Twentieth"
)
_TENS = ("Twenty", "Thirty", "Forty", "Fifty", "Sixty", "Seventy", "Eighty", "Ninety")


def spell(number: int, number_format: str) -> str:
    """`number` as Word shows it. An unknown format gives digits."""
    if number_format == "none":
        return ""
    if number_format not in _FORMATS or not 0 < number <= _MAX_SPELT:
        return str(number)
    return _FORMATS[number_format](number)


def chinese(number: int, digits: str = "零一二三四五六七八九", units: str = "十百千") -> str:
    """A whole number in Chinese numerals, plain or capital."""
    steps = (("亿", 10**8), ("万", 10**4), (units[2], 1000), (units[1], 100), (units[0], 10))
    for unit, worth in steps:
        count, rest = divmod(number, worth)
        if count:
            gap = digits[0] if 0 < rest < worth // 10 else ""
            tail = chinese(rest, digits, units) if rest else ""
            return chinese(count, digits, units) + unit + gap + tail
    return digits[number]


def capitals(number: int) -> str:
    return chinese(number, "零壹贰叁肆伍陆柒捌玖", "拾佰仟")


def _counting(number: int) -> str:
    return chinese(number)[1:] if 10 <= number < 20 else chinese(number)


def _roman(number: int) -> str:
    letters = ""
    for worth, numeral in _ROMAN:
        count, number = divmod(number, worth)
        letters += numeral * count
    return letters


def _letters(number: int) -> str:
    """Spells a counter in letters. After Z come AA and BB."""
    rounds, index = divmod(number - 1, 26)
    return chr(ord("A") + index) * (rounds + 1)


def _english(number: int, words: str) -> str:
    tens, units = divmod(number, 10)
    if number <= 20:
        return words.split()[number - 1]
    if number >= 100:
        return str(number)
    if units:
        return f"{_TENS[tens - 2]}-{words.split()[units - 1]}"
    return _TENS[tens - 2] if words is _CARDINALS else f"{_TENS[tens - 2][:-1]}ieth"


def _ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{ending or 'th'}"


def _from(symbols: str) -> Callable[[int], str]:
    return lambda number: symbols[number - 1] if number <= len(symbols) else str(number)


def _twenty_from(first: str) -> Callable[[int], str]:
    return _from("".join(chr(ord(first) + offset) for offset in range(20)))


def _digit_by_digit(digits: str) -> Callable[[int], str]:
    return lambda number: "".join(digits[int(digit)] for digit in str(number))


_FORMATS: dict[str, Callable[[int], str]] = {
    "decimalZero": lambda number: f"{number:02}",
    "upperRoman": _roman,
    "lowerRoman": lambda number: _roman(number).lower(),
    "upperLetter": _letters,
    "lowerLetter": lambda number: _letters(number).lower(),
    "ordinal": _ordinal,
    "cardinalText": lambda number: _english(number, _CARDINALS),
    "ordinalText": lambda number: _english(number, _ORDINALS),
    "numberInDash": lambda number: f"- {number} -",
    "chineseCounting": _counting,
    "chineseCountingThousand": _counting,
    "japaneseCounting": _counting,
    "taiwaneseCounting": _counting,
    "taiwaneseCountingThousand": _counting,
    "chineseLegalSimplified": capitals,
    "ideographLegalTraditional": lambda number: capitals(number).translate(
        str.maketrans("贰叁陆万", "貳參陸萬")
    ),
    "ideographDigital": _digit_by_digit("〇一二三四五六七八九"),
    "taiwaneseDigital": _digit_by_digit("○一二三四五六七八九"),
    "koreanDigital2": _digit_by_digit("零一二三四五六七八九"),
    "decimalFullWidth": _digit_by_digit("０１２３４５６７８９"),
    "decimalFullWidth2": _digit_by_digit("０１２３４５６７８９"),
    "ideographTraditional": _from("甲乙丙丁戊己庚辛壬癸"),
    "ideographZodiac": _from("子丑寅卯辰巳午未申酉戌亥"),
    "ideographEnclosedCircle": _from("㈠㈡㈢㈣㈤㈥㈦㈧㈨㈩"),
    "decimalEnclosedCircle": _twenty_from("①"),
    "decimalEnclosedCircleChinese": _twenty_from("①"),
    "decimalEnclosedParen": _twenty_from("⑴"),
    "decimalEnclosedFullstop": _twenty_from("⒈"),
}
