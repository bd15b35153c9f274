"""Finds fonts whose glyphs do not look like the characters that the file maps them to."""

import re
import string
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

from pincite_parser.pdf.characters import character_of, is_unknown
from pincite_parser.pdf.fonts import Font
from pincite_parser.pdf.paints import TextPaint

Meaning = tuple[int, str]
"""A glyph's number, and the character that the file says it is."""

SAMPLE = 12
"""Letters of each script that stand for a font on a page."""

# Sound fonts average above 0.45 for Han and 0.7 for Latin letters; shuffled ones 0.1 and 0.3.
HAN_LIKENESS = 0.3
LATIN_LIKENESS = 0.48
UNLIKE = 0.18
"""A sound glyph is seldom this unlike its character."""
MIN_LETTERS = 4
"""Fewer say too little, unless they are rare Han characters too."""

MAX_SYMBOLS = 3
"""A font with more unknown glyphs than this writes words with them, and not just bullets."""
DIGIT_LIKENESS = 0.75

# One wrong glyph of these changes a sum or a party, so each is checked against its rivals.
RIVALS = (string.digits, "零壹贰叁肆伍陆柒捌玖拾佰仟万亿", "二三四五六七八九十百千", "甲乙丙")
RIVAL_LIKENESS = 0.62
RIVAL_LEAD = 0.22
"""A sound glyph loses to a rival by 0.1 at most."""

_RIVALS_OF = {character: rivals for rivals in RIVALS for character in rivals}
# Han, kana and hangul; then Latin, Greek, Cyrillic and signs. Mere bars have no shape to compare.
_HAN = re.compile("(?!一)[\u3041-\u9fff\uac00-\ud7a3]")
_LATIN = re.compile("(?![Il])[A-Za-zÀ-ſΑ-ωА-я#$%&()+/<>?@]")


@dataclass(frozen=True, slots=True)
class FontVerdict:
    is_mismatched: bool = False
    is_inkless: bool = False
    wrong_glyphs: frozenset[int] = frozenset()
    blank_glyphs: frozenset[int] = frozenset()
    """They stand for no character, but show nothing either."""


SOUND = FontVerdict()


def judge(texts: Iterable[TextPaint]) -> dict[Font, FontVerdict]:
    """Checks each font by this page's glyphs alone, so the order of reading changes no verdict."""
    used: defaultdict[Font, set[tuple[int, int]]] = defaultdict(set)
    for paint in texts:
        for span in paint.spans:
            if paint.opacity and span.font.can_be_checked:
                used[span.font].update(zip(span.numbers, span.code_points, strict=True))
    return {
        font: _verdict(font, [(n, character_of(code)) for n, code in pairs if n >= 0 and code >= 0])
        for font, pairs in used.items()
    }


def _verdict(font: Font, meanings: Sequence[Meaning]) -> FontVerdict:
    queues: defaultdict[str, list[tuple[int, Meaning]]] = defaultdict(list)
    for meaning in meanings:
        kind, place = _rank(meaning[1])
        queues[kind].append((place, meaning))
    han, latin = ([it for _, it in sorted(queues[kind])[:SAMPLE]] for kind in ("han", "latin"))
    unknown = [meaning for _, meaning in queues["unknown"]]
    blank = {glyph for glyph, _ in unknown if not font.shape(glyph)}
    inked = {glyph for glyph, _ in unknown} - blank
    wrong = {
        glyph for glyph in inked if len(inked) > MAX_SYMBOLS or _looks_like_a_digit(font, glyph)
    }
    wrong.update(
        glyph
        for glyph, character in meanings
        if character in _RIVALS_OF and _looks_like_a_rival(font, glyph, character)
    )
    digits = [meaning for meaning in meanings if meaning[1].isdecimal()]
    is_inkless = bool(han or latin) and not any(font.shape(n) for n, _ in han + latin + digits)
    if not is_inkless and len(han) < MIN_LETTERS:
        # Founder's Latin fonts call their space 摇, and their hyphen and stop other Han characters.
        blank.update(glyph for glyph, _ in han if not font.shape(glyph))
        scores = {meaning[0]: font.likeness(*meaning) for meaning in han if latin or digits}
        wrong.update(n for n, score in scores.items() if score is not None and score < UNLIKE)
    return FontVerdict(
        is_mismatched=_is_mismatched(font, han, HAN_LIKENESS)
        or _is_mismatched(font, latin, LATIN_LIKENESS),
        is_inkless=is_inkless,
        wrong_glyphs=frozenset(wrong),
        blank_glyphs=frozenset(blank),
    )


@lru_cache(maxsize=16_384)
def _rank(character: str) -> tuple[str, int]:
    """A glyph's kind, and its priority for the sample.

    Rare characters go first, as the likeliest fault. The rest have a fixed order, so that pages
    mostly share their samples.
    """
    if is_unknown(character):
        return "unknown", 0
    kind = "han" if _HAN.match(character) else "latin" if _LATIN.match(character) else ""
    return kind, -1 if _is_rare(character) else ord(character) % 61


def _is_rare(character: str) -> bool:
    return not character.encode("gb2312", "ignore")


def _is_mismatched(font: Font, sample: Sequence[Meaning], least_likeness: float) -> bool:
    scores = [score for meaning in sample if (score := font.likeness(*meaning)) is not None]
    if len(scores) >= MIN_LETTERS:
        return (
            fmean(scores) < least_likeness or sum(score < UNLIKE for score in scores) >= MIN_LETTERS
        )
    has_rare_han = any(_is_rare(character) and _HAN.match(character) for _, character in sample)
    return bool(scores) and has_rare_han and fmean(scores) < least_likeness


def _looks_like_a_digit(font: Font, glyph: int) -> bool:
    return any((font.likeness(glyph, digit) or 0) >= DIGIT_LIKENESS for digit in string.digits)


def _looks_like_a_rival(font: Font, glyph: int, character: str) -> bool:
    own = font.likeness(glyph, character)
    if own is None or own + RIVAL_LEAD > 1:
        return False
    best = max(font.likeness(glyph, rival) or 0 for rival in _RIVALS_OF[character])
    return best >= RIVAL_LIKENESS and best - own >= RIVAL_LEAD
