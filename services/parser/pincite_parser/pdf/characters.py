"""Characters as a person would type them, whatever code points the font gave them."""

import re
import sys
import unicodedata
from array import array
from functools import lru_cache

from pincite_parser.symbols import BULLET, as_shown, family_of

UNKNOWN = "\ufffd"
LIGATURES = re.compile("[\ufb00-\ufb06]")

_UTF_32 = "utf-32-le" if sys.byteorder == "little" else "utf-32-be"
_UNKNOWN = "\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffd-\uffff\U000f0000-\U0010ffff"
_UNKNOWN_CHARACTER = re.compile(f"[{_UNKNOWN}]")
_LONE_UNKNOWN = re.compile(rf"^{UNKNOWN}(?!{UNKNOWN})|(?<!\S){UNKNOWN}(?!\S)")
_SYMBOL_FONT = re.compile("symbol|dings|dingbat|zadb|marlett|awesome|icons|barcode|mt ?extra", re.I)

# Fonts draw a radical and its character with one glyph, and many producers name the radical.
# Unicode gives no mapping for the simplified ones.
_RADICALS = dict(
    zip(
        "⺁⺇⺌⺒⺎⺏⺟⺠⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳",
        "厂几小巳兀尣母民虎西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟",
        strict=True,
    )
)
_TWINS = {
    chr(code): unicodedata.normalize("NFKC", chr(code))
    for block in (range(0x2F00, 0x2FD6), range(0xF900, 0xFADA))
    for code in block
}
_SPACES = dict.fromkeys(
    "\t\n\v\f\r\xa0\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(map(chr, range(0x2000, 0x200C))),
    " ",
)
_PLAIN = str.maketrans(_RADICALS | _TWINS | _SPACES | {"\u00ad": "-", "\u037e": ";"})
_NOT_PLAIN = re.compile(f"[{''.join(map(chr, _PLAIN))}{_UNKNOWN}]")


def character_of(code_point: int) -> str:
    return chr(code_point) if 0 <= code_point <= sys.maxunicode else UNKNOWN


def spelled(code_points: "array[int]") -> str:
    try:
        return str(code_points, _UTF_32)
    except UnicodeDecodeError:
        return "".join(map(character_of, code_points))


def is_unknown(character: str) -> bool:
    return bool(_UNKNOWN_CHARACTER.match(character))


def is_symbol_font(name: str) -> bool:
    return bool(_SYMBOL_FONT.search(name))


def plain(text: str, font: str) -> str:
    """One character for each of `text`, with `UNKNOWN` for those that mean nothing."""
    family = _symbol_family(font)
    if family == "symbol":  # MuPDF has mapped all but the private block
        text = text.replace("·", BULLET)
        text = _UNKNOWN_CHARACTER.sub(lambda match: _symbol(match[0], family), text)
    elif family:
        text = "".join(_symbol(character, family) for character in text)
    if not (text.isascii() and text.isprintable()) and _NOT_PLAIN.search(text):
        return _UNKNOWN_CHARACTER.sub(UNKNOWN, text.translate(_PLAIN))
    return text


def with_bullets(line: str) -> str:
    """Turns a single unknown glyph before or between words into a bullet, to save OCR."""
    return _LONE_UNKNOWN.sub(BULLET, line) if UNKNOWN in line else line


def _symbol(character: str, family: str) -> str:
    shown = as_shown(character, family)
    return BULLET if is_unknown(shown) else shown


@lru_cache(maxsize=1024)
def _symbol_family(font: str) -> str | None:
    return family_of(font) or ("symbol" if is_symbol_font(font) else None)
