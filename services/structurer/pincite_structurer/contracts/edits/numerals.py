"""Writes a number as the contract wrote the one that it replaces."""

import re
from decimal import Decimal

from pincite.text.counters import capitals, chinese, spell
from pincite.text.folding import fold
from pincite_structurer.contracts.edits.model import NoEditError

_CAPITAL = re.compile("[壹贰叁肆伍陆柒捌玖拾佰仟]")
_FIGURES = re.compile(r"(?P<digits>[0-9][0-9,，]*(?:\.(?P<decimals>[0-9]+))?)(?P<scale> ?\D*)")
_SCALES = {"": 1, "千": 10**3, "万": 10**4, "亿": 10**8}
_SCALES |= {"thousand": 10**3, "million": 10**6, "billion": 10**9}
_FULL_WIDTH = str.maketrans("0123456789.", "０１２３４５６７８９．")
_MOST_DECIMALS = 4  # 0.0125% and 12.3456万 are the finest that contracts write


def written_like(old: str, value: Decimal) -> str:
    """`value` in the numerals of `old`: figures, Chinese numerals or capitals, or English words."""
    folded = fold(old)
    if folded[0].isdecimal() and folded[0].isascii():
        figures = _in_figures(folded, value)
        return figures if old[0].isascii() else figures.translate(_FULL_WIDTH)
    if not folded.isascii():
        return _in_chinese(value, is_capital=bool(_CAPITAL.search(folded)))
    words = _in_english(_whole(value))
    return words.upper() if old.isupper() else words.title() if old[0].isupper() else words


def plain(value: Decimal) -> str:
    return f"{value.normalize():f}"


def _in_figures(old: str, value: Decimal) -> str:
    form = _FIGURES.fullmatch(old)
    if not form or form["scale"].strip() not in _SCALES:
        raise NoEditError
    count = value / _SCALES[form["scale"].strip()]
    needed = len(plain(count).partition(".")[2])
    if needed > _MOST_DECIMALS:
        raise NoEditError
    decimals = form["decimals"] or ""
    places = max(needed, len(decimals) if decimals.endswith("0") else 0)
    is_grouped = bool(re.search("[,，]", form["digits"]))
    return f"{count:{',' * is_grouped}.{places}f}{form['scale']}"


def _in_chinese(value: Decimal, *, is_capital: bool) -> str:
    whole, _, decimals = plain(value).partition(".")
    if len(decimals) > _MOST_DECIMALS:
        raise NoEditError
    write = capitals if is_capital else chinese
    words = write(int(whole))
    if words.startswith("一十"):
        words = words[1:]
    return words + ("点" + "".join(write(int(digit)) for digit in decimals) if decimals else "")


def _in_english(number: int) -> str:
    for name, worth in (("billion", 10**9), ("million", 10**6), ("thousand", 1000)):
        if number >= worth:
            return _joined(f"{_in_english(number // worth)} {name}", number % worth)
    if number >= 100:
        return _joined(f"{_in_english(number // 100)} hundred", number % 100)
    return spell(number, "cardinalText").lower() if number else "zero"


def _joined(lead: str, rest: int) -> str:
    return f"{lead} {_in_english(rest)}" if rest else lead


def _whole(value: Decimal) -> int:
    if value % 1:
        raise NoEditError
    return int(value)
