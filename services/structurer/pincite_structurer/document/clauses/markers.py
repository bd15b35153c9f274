"""Parses printed clause numbers into the series and ordinals that they may mean."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pincite.text.scripts import HAN
from pincite.values import parse_chinese

PART, VOLUME, CHAPTER, SECTION, ARTICLE = "部分", "编", "章", "节", "条"
CHINESE, CAPITALS, ARABIC, DECIMAL = "一、", "壹、", "1.", "1.1"
LATIN_ARTICLE, LATIN_SECTION = "article", "section"

RANKS = {PART: 0, VOLUME: 1, CHAPTER: 2, SECTION: 3, LATIN_ARTICLE: 3, ARTICLE: 4, LATIN_SECTION: 4}
"""The series that name their level, outermost first. The others' order is the document's own."""

_NAMED = {"篇": VOLUME, "part": PART, "chapter": CHAPTER, "clause": LATIN_SECTION}
_NAMED |= {"paragraph": LATIN_SECTION, "§": LATIN_SECTION, "條": ARTICLE, "節": SECTION}
_ROMANS = [
    tens + units
    for tens in ("", "x", "xx", "xxx")
    for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]
_IN_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_WORDS = _IN_WORDS.split()
_VALUES = {name: value for names in (_ROMANS, _WORDS) for value, name in enumerate(names)}
_GLYPHS = {"①": "①", "⑴": "(1)", "⒈": ARABIC, "㈠": "(一)", "Ⅰ": "I."}

HAN_NUMBER = "[一二三四五六七八九十百千零〇]{1,7}"
COUNT = rf"(?:{HAN_NUMBER}|\d{{1,4}})"
LATIN_COUNT = rf"(?:[IVX]{{1,7}}\b|\d{{1,4}}(?!\d)|(?i:{'|'.join(reversed(_WORDS))})\b)"
_FOUR_FIGURES = 1000
_GAP = "[ \u3000\u00a0]{0,3}"
_MARKER = re.compile(
    rf"""[\s□☐☑■*※★▲△【]{{0,6}}(?P<number>
      第{_GAP}(?P<count>{COUNT}|[一二三四五六七八九十]\ [一二三四五六七八九十\ ]{{1,3}}){_GAP}
        (?P<unit>部{_GAP}分|[编篇章节節条條])
    | (?:第|(?i:section|clause|article|§)\s{{0,2}})?
        (?P<decimal>(?:\d{{1,2}}|[一二三四五六七八九十]{{1,3}})(?:[.．]\d{{1,3}}){{1,5}})(?!\d)[条款]?
    | (?P<name>ARTICLE|Article|SECTION|Section|CLAUSE|Clause|PART|Part|CHAPTER|Chapter|§)
        \s{{0,2}}(?P<latin>{LATIN_COUNT}|[A-H]\b)
    | [(（]{_GAP}(?P<enclosed>{COUNT}|[a-z]{{1,2}}|[A-Z]|[ivx]{{3,6}}|[IVX]{{2,6}}){_GAP}[)）]
    | (?P<open>{COUNT}|[A-Za-z]|[ivx]{{2,6}}|[IVX]{{2,6}}|[-—－–](?=、))
        (?P<stop>{_GAP}(?:、|[.．](?!(?!\d{{4}}年)\d|[A-Za-z]\.)|[)）])|\s[-–—](?=\s[A-Z])
          |(?=[\s，,:：])|(?<=\d)(?=[{HAN}]{{2,20}}$))
    | (?P<capital>[壹贰貳叁參肆伍陆陸柒捌玖拾]{{1,3}})[、.．]
    | (?P<glyph>[①-⑳⑴-⒇⒈-⒛㈠-㈩Ⅰ-Ⅻ])
    )[】.．、:：,，\s–—-]*""",
    re.VERBOSE,
)
# What follows a figure that is a quantity, and not a clause's number.
_UNIT = re.compile(
    r"[%％‰℃°/×*+=<>~～\d]|[万亿千]?元(?![器数素件])|[倍吨]|个(?![人体案别性])"
    rf"|[年月日天](?![{HAN}]{{1,5}}(?:[:：]|$))"
)


_SPREAD = re.compile(
    r"(?<=[\u3000-\u9fff\uff00-\uffef]) (?![A-Za-z]{2})| (?=[\u3000-\u9fff\uff00-\uffef]|[.)]$)"
)


class NumberReading(NamedTuple):
    series: str
    ordinals: tuple[int, ...]


class Marker(NamedTuple):
    number: str
    start: int
    end: int
    """Past the number and the punctuation that follows it."""
    readings: tuple[NumberReading, ...]
    """Two for "(i)", which is the ninth letter or the first numeral."""
    stop: str
    """The punctuation of "1." or "1、", by which one list may differ from another."""
    doubtful: bool
    """It may well be a quantity or a mention, so only its place in a sequence can vouch for it."""


def is_strong(series: str) -> bool:
    """Whether a series is used for clauses, and hardly ever for a mere list."""
    return series in RANKS or series in (CHINESE, CAPITALS)


def marker_at(text: str, start: int, end: int) -> Marker | None:
    found = _MARKER.match(text, start, end)
    readings = tuple(r for r in _readings(found) if r.ordinals[0]) if found else ()
    if not found or not readings:
        return None
    stop = (found["stop"] or "").strip().replace("．", ".")
    following = text[found.end() : min(found.end() + 12, end)]
    touching = found.end() == found.end("number")
    if found["decimal"]:
        doubtful = bool(_UNIT.match(following)) or (following[:1].islower() and touching)
    elif found["open"] and not stop:
        if _UNIT.match(following) or not following or following[0].islower():
            return None
        doubtful = True
    else:
        doubtful = bool(found["name"]) and (following[:1].islower() or following[:1] == "(")
    # Such a number is more often a year or an article of a statute.
    if readings[0].ordinals[0] >= _FOUR_FIGURES:
        if found["enclosed"] or (found["open"] and not stop):
            return None
        doubtful = True
    number = printed(found["number"].rstrip(" -–—"))
    return Marker(number, found.start("number"), found.end(), readings, stop, doubtful)


def printed(words: str) -> str:
    """A number or title without the spaces that only spread its characters out."""
    return _SPREAD.sub("", " ".join(words.split()))


def ordinal_of(count: str) -> int:
    """The value of 十二, 12, XII, twelve or L, or 0."""
    count = count.replace(" ", "").lower()
    if count.isdecimal():
        return int(count)
    if count.isascii():
        return _VALUES.get(count) or _letter(count)
    return int(parse_chinese(count) or 0)


def ordinals_of(number: str) -> tuple[int, ...]:
    """The value of 3.1, or of a plain count. As some write it, 3.0 is 3."""
    ordinals = tuple(map(ordinal_of, re.split("[.．]", number)))
    return ordinals[:-1] if len(ordinals) > 1 and not ordinals[-1] else ordinals


def series_named(name: str) -> str:
    name = "".join(name.split()).lower()
    return _NAMED.get(name, name)


def _readings(found: re.Match[str]) -> Iterator[NumberReading]:
    if found["count"]:
        yield NumberReading(series_named(found["unit"]), (ordinal_of(found["count"]),))
    elif found["decimal"]:
        ordinals = ordinals_of(found["decimal"])
        yield NumberReading(DECIMAL if ordinals[1:] else ARABIC, ordinals)
    elif found["name"]:
        yield NumberReading(series_named(found["name"]), (ordinal_of(found["latin"]),))
    elif found["capital"]:
        yield NumberReading(CAPITALS, (ordinal_of(found["capital"]),))
    elif glyph := found["glyph"]:
        first = max(first for first in _GLYPHS if first <= glyph)
        yield NumberReading(_GLYPHS[first], (ord(glyph) - ord(first) + 1,))
    elif found["enclosed"]:
        yield from _counts(found["enclosed"], "({})")
    elif found["stop"] or not found["open"].isascii() or found["open"].isdecimal():
        yield from _counts(found["open"], "{})" if found["stop"].endswith((")", "）")) else "{}.")


def _counts(count: str, form: str) -> Iterator[NumberReading]:
    if count.isdecimal():
        yield NumberReading(form.format("1"), (int(count),))
    elif count.isascii() and count.isalpha():
        case = str.upper if count.isupper() else str.lower
        if count.lower() in _ROMANS:
            yield NumberReading(form.format(case("i")), (ordinal_of(count),))
        if len(set(count)) == 1:
            yield NumberReading(form.format(case("a")), (_letter(count.lower()),))
    else:  # OCR often reads 一 as a dash
        series = CHINESE if form == "{}." else form.format("一")
        yield NumberReading(series, (ordinal_of(count) if count.isalpha() else 1,))


def _letter(letters: str) -> int:
    """The ordinal of a letter. After z come aa, bb and so on."""
    return ord(letters[0]) - ord("a") + 1 + 26 * (len(letters) - 1)
