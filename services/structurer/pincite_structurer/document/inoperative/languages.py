"""Cuts a text into its Chinese and its English paragraphs, cells and halves of lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from pincite.text.scripts import HAN
from pincite.text.sentences import trimmed
from pincite.text.spans import Span

_CELL = re.compile(r"[^\n\t]+")
_HAN_RUN = re.compile(f"[{HAN}]+")
_WORD = re.compile(r"[a-z]{2,}")
_ENGLISH = rf"[^{HAN}，。]"
# A cell that gives its words in one language and then in the other.
_THEN_ENGLISH = re.compile(rf"(?:[。;] ?/? ?| / )(?=[a-z0-9(]{_ENGLISH}{{20,}}$)")
_THEN_CHINESE = re.compile(rf"{_ENGLISH}{{20,}}(?:[.;] ?/? ?| / )(?=[{HAN}])")
_WORDS_A_CHARACTER = 2  # an English line with more words than this may quote a Chinese name


@dataclass(frozen=True, slots=True)
class Segment(Span):
    is_chinese: bool
    size: int
    """Its Chinese characters, or its English words."""
    is_sentence: bool


def segments_of(folded: str) -> Iterator[Segment]:
    for cell in _CELL.finditer(folded):
        start, end = cell.span()
        turn = _THEN_CHINESE.match(folded, start, end) or _THEN_ENGLISH.search(folded, start, end)
        halves = ((start, turn.end()), (turn.end(), end)) if turn else ((start, end),)
        for half in halves:
            if segment := _segment(folded, trimmed(folded, *half)):
                yield segment


def count_words(folded: str) -> tuple[int, int]:
    """How many Chinese characters and English words a text has."""
    return sum(map(len, _HAN_RUN.findall(folded))), len(_WORD.findall(folded))


def _segment(folded: str, span: Span) -> Segment | None:
    text = span.of(folded)
    characters, words = count_words(text)
    is_sentence = text.rstrip(" /").endswith(("。", ";", ".", ":")) and not text.endswith("ltd.")
    if not characters or (words > _WORDS_A_CHARACTER * characters and is_sentence):
        return Segment(span.start, span.end, False, words, is_sentence) if words else None
    # A label in both languages, such as "Fee / 费用", is neither one's translation.
    is_label = " / " in text and words and not is_sentence
    return None if is_label else Segment(span.start, span.end, True, characters, is_sentence)
