"""Recognises the labels that a kind of form prints, each with its meaning."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from pincite.text.scripts import HAN
from pincite_structurer.forms.strips import TextStrip, tight
from pincite_structurer.packs import Packs

OTHER = "other"
"""The meaning of a label that only ends the value before it."""
# Forms space their labels out to one width, and OCR reads traditional forms into simplified print.
_ALIKE = {"额": "額", "账": "帐", "货": "貨", "税": "稅", "号": "號", "码": "碼", "单": "單"}
_USUAL = str.maketrans({variant: usual for usual, variant in _ALIKE.items()})
_TAIL = r"[./]?(?P<aside> ?\([^()\t]{1,16}\)){0,2}(?P<colon>\s?:| ?#:?)?"
_UNKNOWN = re.compile(
    rf"(?<!\S)(?:[{HAN}][{HAN}/、]{{0,11}}|[a-z][a-z./]{{0,14}}(?: [a-z.]{{1,12}})?)"
    r"(?:\([^()]{1,8}\))? ?:(?!//)"
)
_CANDIDATE = re.compile(rf"(?<![^\t])(?P<word>[{HAN}][^\t:]{{3,20}})(?:(?P<colon>:)|(?![^\t]))")
# What must come before and after a word for it to be a label, and not part of a name or a sentence.
_LOOK_BACK = 32  # characters
_OPENS = re.compile(r"(?:^|[\W\da-z])\Z")
_CLOSES = re.compile(r"[\s/(¥$€£0-9a-z]|\Z")
_OPENS_LATIN = re.compile(r"(?:^ ?|\t|[0-9%|/] |[^\x00-\x7f][ /]?)\Z")
_QUALIFIER = re.compile(r"(?:^|\t)(?!invoice)[a-z]{2,14} \Z")
_CLOSES_LATIN = re.compile(
    r"\Z|\t|[0-9]| (?:[^a-z&]|\S{0,12}[0-9]|[a-z]{3,9}\.? ?[0-9¥$€£]|(?:fe)?male\b)"
)


@dataclass(frozen=True)
class FormLabel:
    meaning: str
    strip: TextStrip
    start: int
    end: int
    """Positions in its row."""
    has_colon: bool


class LabelVocabulary:
    def __init__(self, meanings: dict[str, str], words: list[str], is_forgiving: bool) -> None:
        self._meanings = meanings
        self._is_forgiving = is_forgiving
        by_initial: dict[str, list[str]] = {}
        for word in sorted(words, key=len, reverse=True):
            by_initial.setdefault(_spaced_out(tight(word)[0]), []).append(self._spelt(word))
        # Or every word would be tried at every character.
        spelt = "|".join(f"(?={first})(?:{'|'.join(rest)})" for first, rest in by_initial.items())
        initials = "".join(first.strip("[]") for first in by_initial)
        self._pattern = re.compile(f"(?=[{initials}])(?P<word>{spelt}){_TAIL}")

    def labels(self, row: TextStrip, is_packed: bool = False) -> list[FormLabel]:
        """Finds a row's labels. With `is_packed`, they need no gap from the values around them."""
        if row.cells and not self._pattern.search(row.folded):
            return []
        labels: list[FormLabel] = []
        taken: set[int] = set()
        for label in (*self._known(row, is_packed), *self._misread(row), *_unknown(row)):
            if taken.isdisjoint(positions := range(label.start, label.end)):
                labels.append(label)
                taken.update(positions)
        return sorted(labels, key=lambda label: label.start)

    def _spelt(self, word: str) -> str:
        """Builds the pattern for a label.

        With a column's gap in it, 品名规格 is two labels, since its halves mean two things.
        """
        key = _key(word)
        for cut in () if word.isascii() else range(1, len(key)):
            first, second = self._meanings.get(key[:cut]), self._meanings.get(key[cut:])
            if first == self._meanings[key] and second not in (None, first):
                return f"(?!{re.escape(key[:cut])}\t){_spaced_out(word)}"
        return _spaced_out(word)

    def _misread(self, row: TextStrip) -> Iterator[FormLabel]:
        """Labels in which OCR has one character in four wrong, if only one meaning is that near."""
        for found in _CANDIDATE.finditer(row.folded) if self._is_forgiving else ():
            # Of "统一社会信用代码/纳税人识别号", the second name may be all that is legible.
            word = _key(found["word"])
            if meaning := self._nearest(word) or self._nearest(word.rpartition("/")[2]):
                yield FormLabel(
                    meaning, row.cut(*found.span()), *found.span(), bool(found["colon"])
                )

    def _nearest(self, word: str) -> str | None:
        near = process.extract(
            word, list(self._meanings), scorer=Levenshtein.distance, score_cutoff=len(word) // 4
        )
        meanings = {self._meanings[key] for key, distance, _ in near if distance == near[0][1]}
        return meanings.pop() if len(meanings) == 1 and len(near[0][0]) >= len(word) - 1 else None

    def _known(self, row: TextStrip, is_packed: bool) -> Iterator[FormLabel]:
        position = previous_end = 0
        while found := self._pattern.search(row.folded, position):
            if found["word"].isascii():
                is_label = self._is_latin_label(found, previous_end)
            else:
                is_label = is_packed or _is_chinese_label(found, previous_end)
            position = found.end() if is_label else found.start() + 1
            if is_label:
                meaning, strip = self._meanings[_key(found["word"])], row.cut(*found.span())
                yield FormLabel(meaning, strip, *found.span(), _has_colon(found))
                previous_end = position

    def _is_latin_label(self, found: re.Match[str], previous_end: int) -> bool:
        text, (start, end) = found.string, found.span()
        before = text[max(previous_end, start - _LOOK_BACK) : start]
        if _has_colon(found):
            # "Sailing date:" is another label than "Date:".
            is_qualified = _QUALIFIER.search(text, max(previous_end, start - _LOOK_BACK), start)
            return not before[-1:].isascii() or not (before[-1:].isalpha() or is_qualified)
        is_closed = _CLOSES_LATIN.match(text, end) or self._pattern.match(text, end + 1)
        return bool(is_closed and _OPENS_LATIN.search(before))


def _unknown(row: TextStrip) -> Iterator[FormLabel]:
    for found in _UNKNOWN.finditer(row.folded):
        yield FormLabel(OTHER, row.cut(*found.span()), *found.span(), True)


def _is_chinese_label(found: re.Match[str], previous_end: int) -> bool:
    text, (start, end) = found.string, found.span()
    before = text[max(previous_end, start - _LOOK_BACK) : start]
    if _OPENS.search(before):
        return bool(found["colon"] or found["aside"] or _CLOSES.match(text, end))
    if not found["colon"] or len(found["word"].split()) > 1:
        return False
    # "服务名称：" is another label than "名称：". But a label may follow a value closely, or one
    # stray letter of an upright label.
    follows_value = previous_end > 0 and len(before.split()) == 1
    return follows_value or _OPENS.search(before[:-1]) is not None


def _has_colon(found: re.Match[str]) -> bool:
    return bool(found["colon"]) or found["word"].endswith("#")


@lru_cache(maxsize=32)
def vocabulary(packs: Packs, *tables: str, is_forgiving: bool = False) -> LabelVocabulary:
    """Builds a vocabulary from tables of {means, words}. A word keeps its first meaning."""
    meanings: dict[str, str] = {}
    words: list[str] = []
    for row in (row for table in tables for row in packs.tables[table]):
        assert isinstance(row["words"], list)
        for word in row["words"]:
            meanings.setdefault(_key(word), str(row["means"]))
            words.append(word)
    return LabelVocabulary(meanings, words, is_forgiving)


def _key(word: str) -> str:
    return tight(word).translate(_USUAL)


def _spaced_out(word: str) -> str:
    if word.isascii():
        return " ?".join(map(re.escape, word.lower().split()))
    letters = (f"[{c}{_ALIKE[c]}]" if c in _ALIKE else re.escape(c) for c in tight(word))
    return r"\s{0,3}".join(letters)
