"""Reads strips at full quality, or under load at low quality but for what must be exact."""

import re

from pincite_ocr.ink import runs
from pincite_ocr.lines import DOUBT, glyph_edges
from pincite_ocr.networks import Glyph
from pincite_ocr.recognition import (
    ROOMY,
    SKIM_CHINESE,
    SKIM_LATIN,
    LineRecognizer,
    RecognitionQuality,
    confidence_of,
    legibility,
    text_of,
)
from pincite_ocr.spelling import HAN, is_han
from pincite_ocr.strips import LineStrip

_POOR = 0.9  # a line's confidence, below which it is read once more
_SHORT = 7  # heights: titles, cells and labelled values, which skimming would save little on
_SHORT_IN_FORM = 20  # heights: in a ruled form or invoice, nearly every line feeds a field
_WIDEST_CHARACTER, _WIDEST_SPACE = 1.15, 0.3  # heights of ink
_NEAR = 3  # characters: stretches closer than this are read as one
_NAME = r"(?:\(?[A-Z][\w&.-]{0,30}[,)]? ){1,6}"
_EXACT = re.compile(
    "|".join(
        (
            # The words before an amount or a rate say what it is: a deposit, a tax, a penalty.
            rf"[{HAN}]{{1,6}}[¥￥]?\d[\d.,]{{0,20}} ?[万元%％]",
            r"\d[\d.,%/-]*|\b[lO]\b",
            r"[零壹贰叁肆伍陆柒捌玖拾佰仟万亿圆元角分整]{2,}",
            r"[〇零一二两三四五六七八九十百千万]{1,12}(?:[年月日天元%％倍]|个?工作日|个月)",
            r"分之.{1,4}",
            r"(?<=[:：])[^，。；：:]{1,24}(?=$|[，。；：:])",  # the value after a label
            r"[^，。；：、与和由向]{2,16}(?:公司|集团|银行|医院|大学|学院|研究[院所]|事务所|仲裁委员会)",
            rf"{_NAME}(?i:Inc|L\.?L\.?[CP]|Ltd|Limited|GmbH|plc)\b",
            rf"{_NAME}(?i:Co|Corp|Corporation|Incorporated)\b",
            rf"(?<=[{HAN}、，（(])[A-Z]+",  # a code or a formula, in Chinese prose
            r"[\"“][A-Z]\w+[\"”]\)",  # a party's role: (the "Tenant")
            r"\bgov\w{3,7} by\b",
            r"\b(?:laws?|State|Commonwealth) of(?: the)?(?: [A-Z]\w+| of)+",
        )
    )
)
"""Numbers, and the names that fields are made of."""


def read_fully(recognizer: LineRecognizer, strip: LineStrip) -> list[Glyph]:
    glyphs = recognizer.read(strip.pixels)
    if confidence_of(glyphs) < _POOR:
        again = recognizer.read(strip.pixels, ROOMY)
        return max(glyphs, again, key=lambda each: (legibility(each), confidence_of(each)))
    return glyphs


class Skimmer:
    """Reads the strips of one page under load."""

    def __init__(self, is_form: bool) -> None:
        self._short = _SHORT_IN_FORM if is_form else _SHORT
        self._quality = SKIM_CHINESE  # that of the line before, which mostly suits the next

    def __call__(self, recognizer: LineRecognizer, strip: LineStrip) -> list[Glyph]:
        if len(strip.xs) < self._short * strip.height:
            return read_fully(recognizer, strip)
        glyphs = recognizer.read(strip.pixels, self._quality)
        if (fitting := _skim_for(glyphs)) != self._quality:
            self._quality = fitting
            glyphs = recognizer.read(strip.pixels, fitting)
        if confidence_of(glyphs) < _POOR:
            glyphs = read_fully(recognizer, strip)
            self._quality = _skim_for(glyphs)
            return glyphs
        return _with_exact_stretches(recognizer, strip, glyphs)


def _skim_for(glyphs: list[Glyph]) -> RecognitionQuality:
    return SKIM_CHINESE if any(is_han(glyph.text) for glyph in glyphs) else SKIM_LATIN


def _with_exact_stretches(
    recognizer: LineRecognizer, strip: LineStrip, skimmed: list[Glyph]
) -> list[Glyph]:
    edges = glyph_edges(strip, skimmed)
    wanted = [match.span() for match in _EXACT.finditer(text_of(skimmed))]
    wanted += [
        (i, i + 1) for i, glyph in enumerate(skimmed) if _may_hide_digit(glyph, edges[i], strip)
    ]
    glyphs = list(skimmed)
    for first, end in reversed(_stretches(text_of(skimmed), wanted)):
        left, right = (_cut_before(index, skimmed, edges, strip) for index in (first, end))
        closer = recognizer.read(strip.part(left, max(right, left + 1)).padded())
        if confidence_of(closer) < _POOR or _is_clipped(closer, skimmed[first:end]):
            return read_fully(recognizer, strip)
        shift = left - strip.end_margin
        glyphs[first:end] = [glyph._replace(x=glyph.x + shift) for glyph in closer]
    return glyphs


def _is_clipped(closer: list[Glyph], skimmed: list[Glyph]) -> bool:
    """Whether two readings differ on a digit at either end, which suggests a bad cut."""
    one, other = text_of(closer).strip(), text_of(skimmed).strip()
    ends = ({one[:1], other[:1]}, {one[-1:], other[-1:]})
    return any(len(end) > 1 and any(map(str.isdecimal, end)) for end in ends)


def _cut_before(
    index: int, glyphs: list[Glyph], edges: list[tuple[float, float]], strip: LineStrip
) -> int:
    if index in (0, len(glyphs)):
        return index and len(strip.xs)
    cut = round((edges[index - 1][1] + edges[index][0]) / 2)
    if " " not in text_of(glyphs[index - 1 : index + 1]):
        return cut
    # A space is placed loosely, but it is the widest blank around.
    start = max(cut - 2 * strip.height // 3, 0)
    blanks = runs(~strip.ink[:, start : 2 * cut - start].any(axis=0))
    widest = max(blanks, key=lambda blank: blank[1] - blank[0], default=None)
    return start + sum(widest) // 2 if widest else cut


def _may_hide_digit(glyph: Glyph, edges: tuple[float, float], strip: LineStrip) -> bool:
    """Whether a glyph was nearly read as a digit, or covers more ink than one character has."""
    if glyph.rival.isdecimal() and glyph.confidence < DOUBT and not glyph.text.islower():
        return True
    left, right = map(round, edges)
    widest = strip.height * (_WIDEST_SPACE if glyph.text == " " else _WIDEST_CHARACTER)
    return right - left > widest and strip.ink[:, left:right].any(axis=0).sum() > widest


def _stretches(text: str, wanted: list[tuple[int, int]]) -> list[tuple[int, int]]:
    """The ranges to read again, each padded by a neighbour so that no cut touches a value."""
    stretches: list[tuple[int, int]] = []
    for start, end in sorted(wanted):
        if end - start == 1:  # one digit alone gives the recogniser no baseline
            start, end = start - text[:start].endswith(" "), end + text[end:].startswith(" ")
        start, end = _widened(text, start, -1), _widened(text, end - 1, 1) + 1
        if stretches and start <= stretches[-1][1] + _NEAR:
            start, before = stretches.pop()
            end = max(end, before)
        stretches.append((start, end))
    return stretches


def _widened(text: str, index: int, step: int) -> int:
    """Widens a range to a space or a gap between Han characters. Punctuation is placed loosely."""
    while 0 <= index + step < len(text) and text[index + step] != " ":
        index += step
        if 0 <= index + step < len(text) and is_han(text[index]) and is_han(text[index + step]):
            break
    return index
