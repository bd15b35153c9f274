"""Corrects what the recogniser cannot tell from shapes: spaces, punctuation and valid numbers."""

import re
from collections.abc import Sequence

from pincite_ocr.networks import Glyph
from pincite_ocr.recognition import text_of

HAN = "\u3400-\u9fff"
GUESSED = 0.5
"""The confidence of a character that reasoning chose, or found fault with."""
_CLOSE_CALL = 0.95  # the confidence under which the second-best reading may win
_SIMPLIFIED_SHARE = 0.88  # traditional text has about two thirds of its characters in GB 2312

# Spaces. Those beside Chinese are dropped here, and measured from the ink later.
_WIDE = f"{HAN}\u3001-\u303f\uff01-\uff5e"
_STRAY_SPACE = re.compile(rf"^ +| +$|(?<= ) +|(?<=[{_WIDE}]) | (?=[{_WIDE}])")
# Chinese fonts set a stop or comma at the left of a half em, which looks like a space after it.
_SPACE_IN_NUMBER = re.compile(r"(?<=\d\.) (?=\d)|(?<=\d,) (?=\d{3}(?!\d))")
_ITEM_NUMBER = re.compile(r"\d\d?\.(?= ?(?:19|20)\d\d ?年| \d+ ?(?:个|日内|天内))")
_BEFORE_YEAR = re.compile(r"(?<=\d),(?=[12]\d{3}(?!\d))")  # underlining hides the space
_ENGLISH_WORD = re.compile("[a-z]{2}")

# Numbers
_AMOUNT = re.compile(r"(?<![\d.,])\d{1,3}(?:[.,]\d{3})+[.,]\d\d(?!\d|[.,]\d)")
_WIDE_COMMA_IN_NUMBER = re.compile(r"(?<=\d)，(?=\d{3}(?!\d))")
_LETTER_IN_NUMBER = re.compile(r"(?<=\d)[OoIl](?![A-Za-z])|(?<![A-Za-z])[OoIl](?=\d)")
_PER_MILLE = re.compile(r"[%％‰][0oº](?![\dA-Za-z%％]|[.,]\d)")

# Punctuation
_NARROW_BY_HAN = re.compile(rf"(?:(?<=[{HAN}）])|(?<=[{HAN}]\)))[,;:?!)]|[,;:(](?=[{HAN}])")
_INSIDE = "[^()（）]{0,80}"
_NARROW_BRACKETS = re.compile(
    rf"[(（](?={_INSIDE}[{HAN}]){_INSIDE}[)）]|\({_INSIDE}）|（{_INSIDE}\)"
)
_TO_WIDE = str.maketrans(",;:?!()", "，；：？！（）")
_DASHED_NUMBER = re.compile(r"[一—–-]? ?\d{1,4} ?[一—–-]?")  # a page number, in which 一 is a dash
_MINUS_SIGN = re.compile(r"(?<=“)一(?=”号)")  # as financial statements name it
_LONGEST_MINUS = 0.7  # ems
_LOOKS_LIKE = {**dict.fromkeys("oO0°〇口", "。"), "9": "，", "丶": "、"}


def is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff"


def respelt(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Respells a line as it was most likely typed."""
    glyphs = _with_sound_numbers(_with_per_mille(_with_spaces_in_numbers(list(glyphs))))
    return _without(_with_punctuation(glyphs), _STRAY_SPACE)


def _with_spaces_in_numbers(glyphs: list[Glyph]) -> list[Glyph]:
    text = text_of(glyphs)
    if _ENGLISH_WORD.search(text) and not any(map(is_han, text)):
        places = [match.end() for match in _BEFORE_YEAR.finditer(text)]
    else:
        item = _ITEM_NUMBER.match(text)  # 1. 2027年 is an item and a year, not one number
        places = [item.end()] if item else []
        glyphs = _without(glyphs, _SPACE_IN_NUMBER)
    for place in reversed(places):
        glyphs.insert(place, Glyph(" ", glyphs[place].x - 1, 1.0))
    return glyphs


def _with_punctuation(glyphs: list[Glyph]) -> list[Glyph]:
    text = text_of(glyphs)
    if _DASHED_NUMBER.fullmatch(text.strip()):
        text = text.replace("一", "—")
    marks = list(_MINUS_SIGN.sub("－", text))
    wide = {match.start() for match in _NARROW_BY_HAN.finditer(text)}
    wide.update(i for m in _NARROW_BRACKETS.finditer(text) for i in (m.start(), m.end() - 1))
    for index in wide:
        marks[index] = marks[index].translate(_TO_WIDE)
    return [glyph._replace(text=mark) for glyph, mark in zip(glyphs, marks, strict=True)]


def _with_per_mille(glyphs: list[Glyph]) -> list[Glyph]:
    """Restores a ‰ that was read as % and a zero, which would make a rate ten times too high."""
    for match in reversed([*_PER_MILLE.finditer(text_of(glyphs))]):
        start, end = match.span()
        glyphs = [*glyphs[:start], glyphs[start]._replace(text="‰"), *glyphs[end:]]
    return glyphs


def _with_sound_numbers(glyphs: list[Glyph]) -> list[Glyph]:
    """Mends what no number can hold, and leaves the mended character doubtful."""
    text, mended = text_of(glyphs), list(glyphs)
    for match in _LETTER_IN_NUMBER.finditer(text):
        glyph = glyphs[match.start()]
        if glyph.rival.isdecimal() and glyph.confidence < _CLOSE_CALL:
            mended[match.start()] = Glyph(glyph.rival, glyph.x, GUESSED)
    for comma in (match.start() for match in _WIDE_COMMA_IN_NUMBER.finditer(text)):
        across, digits = (glyphs[comma + end].x - glyphs[comma + end - 2].x for end in (1, 3))
        if across < 1.2 * digits:  # a wide comma would take the room of two digits
            mended[comma] = glyphs[comma]._replace(text=",")
    for match in _AMOUNT.finditer(text):
        places = [i for i in range(*match.span()) if not text[i].isdigit()]
        marks = "".join(text[i] for i in places)
        # Dots alone may be an address, and dots before a comma are the continental way.
        if "," in marks[:-1]:
            for place, mark in zip(places, "," * (len(places) - 1) + ".", strict=True):
                if text[place] != mark:
                    mended[place] = Glyph(mark, glyphs[place].x, GUESSED)
    return mended


def dash_of(ems: float) -> str:
    """The character of a lone level stroke of this width."""
    return "-" if ems < _LONGEST_MINUS else "—"


def as_punctuation(glyph: Glyph, flat: bool, ems: float) -> list[Glyph]:
    """Reads a lone mark too low for a letter. Enlarged, a stop looks like o and a comma like 9."""
    if flat:
        return [glyph._replace(text="-" if glyph.text == "-" else dash_of(ems), confidence=1.0)]
    text = _LOOKS_LIKE.get(glyph.text, glyph.text)
    return [] if text.isalnum() else [glyph._replace(text=text)]


def in_page_script(readings: list[list[Glyph]]) -> list[list[Glyph]]:
    """On a simplified Chinese page, settles close calls against traditional or Japanese forms."""
    han = [glyph.text for glyphs in readings for glyph in glyphs if is_han(glyph.text)]
    if sum(map(_is_simplified, han)) < _SIMPLIFIED_SHARE * len(han):
        return readings
    return [[_simplified(glyph) for glyph in glyphs] for glyphs in readings]


def _is_simplified(character: str) -> bool:
    return is_han(character) and bool(character.encode("gb2312", "ignore"))


def _simplified(glyph: Glyph) -> Glyph:
    odd = is_han(glyph.text) and not _is_simplified(glyph.text)
    if odd and glyph.confidence < _CLOSE_CALL and _is_simplified(glyph.rival):
        return Glyph(glyph.rival, glyph.x, 1 - glyph.confidence, glyph.text)
    return glyph


def _without(glyphs: Sequence[Glyph], pattern: re.Pattern[str]) -> list[Glyph]:
    dropped = {i for match in pattern.finditer(text_of(glyphs)) for i in range(*match.span())}
    return [glyph for i, glyph in enumerate(glyphs) if i not in dropped]
