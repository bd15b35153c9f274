"""Pairs the paragraphs of a bilingual contract, however its two languages are laid out.

Two paragraphs are a pair by their lengths, figures, concepts and places. One that has no
counterpart stays in force, so a Chinese contract with an English annex loses nothing.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import fmean
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite.values import Values
from pincite_structurer.document.inoperative.languages import Segment, count_words, segments_of
from pincite_structurer.document.inoperative.model import Translation
from pincite_structurer.document.inoperative.source import Source

_WORDS_A_CHARACTER = 0.65  # English words for each Chinese character, in legal translation
_SMOOTHING = 3  # words added to both lengths, since short lines vary most
_LEAST_SHARE = 0.15  # of the other language's length; less is names, terms and quotations
_SHORTEST_PROSE = 5  # words
_NEIGHBOURS = 8  # paragraphs tried on either side of where a counterpart should stand
_MOST_MISFIT = math.log(2)  # a translation is at most twice, or half, as long as expected
_LEAST_SCORE = 0.7
_SHARED_WEIGHT, _BESIDE_WEIGHT = 2.0, 1.0  # beside a weight of 1 for equal lengths
_FEWEST_PAIRS = 2  # of sentences
_LEAST_PAIRED = 0.6  # of the prose in the shorter language
# The mean share of figures and concepts that pairs have in common. Two contracts that are not
# translations of each other stay well below it, even when their likest paragraphs are paired.
_LEAST_SHARED = 0.45
_LEAST_SHARED_BESIDE = 0.3  # where the layout itself sets the pairs side by side


class _Pair(NamedTuple):
    score: float
    chinese: int
    english: int
    shared: float | None
    """None where neither has a figure or a concept."""
    is_beside: bool


def translations(source: Source) -> tuple[str, list[Translation]]:
    """The language to read, and the pairs with that language first. Nothing unless bilingual."""
    characters, words = count_words(source.folded) if source.has_chinese else (0, 0)
    lengths = (characters * _WORDS_A_CHARACTER, words)
    if min(lengths) <= _LEAST_SHARE * max(lengths):
        return "", []
    aligner = _Aligner(source)
    pairs = max((aligner.pairs(chinese_first) for chinese_first in (True, False)), key=_total)
    if not aligner.is_bilingual(pairs):
        return "", []
    spans = list(aligner.completed(pairs))
    if set(prevailing(source)) == {"en"}:
        return "en", [Translation(_span(en), _span(zh)) for zh, en in spans]
    return "zh", [Translation(_span(zh), _span(en)) for zh, en in spans]


def prevailing(source: Source) -> dict[str, Span]:
    """The languages that are said to prevail, with the words that say so."""
    claims = {language: source.find_all(f"prevails_{language}") for language in ("zh", "en")}
    return {language: Span(*claim.span()) for language, found in claims.items() for claim in found}


class _Aligner:
    def __init__(self, source: Source) -> None:
        segments = Found(segments_of(source.folded))
        self.chinese = [segment for segment in segments if segment.is_chinese]
        self.english = [segment for segment in segments if not segment.is_chinese]
        self._next = dict(pairwise(segments))
        self._marks: dict[Segment, set[object]] = {segment: set() for segment in segments}
        for span, mark in _marks(source):
            if segment := segments.at(span.start):
                self._marks[segment].add(mark)
        self._candidates = list(self._near())

    def pairs(self, chinese_first: bool) -> list[_Pair]:
        """The best pairs that keep both languages in their order."""
        scored = (self._pair(zh, en, chinese_first) for zh, en in self._candidates)
        kept: list[_Pair] = []
        for pair in sorted(filter(None, scored), key=lambda pair: -pair.score):
            place = bisect_left(kept, pair.chinese, key=lambda each: each.chinese)
            before, after = kept[max(place - 1, 0) : place], kept[place : place + 1]
            if all(each.english < pair.english for each in before) and all(
                each.chinese > pair.chinese and each.english > pair.english for each in after
            ):
                kept.insert(place, pair)
        return kept

    def is_bilingual(self, pairs: Sequence[_Pair]) -> bool:
        prose = [pair for pair in pairs if _is_prose(self.english[pair.english])]
        shared = [pair.shared for pair in prose if pair.shared is not None]
        if len(prose) < _FEWEST_PAIRS:
            return False
        are_beside = 2 * sum(pair.is_beside for pair in prose) > len(prose)
        least = _LEAST_SHARED_BESIDE if are_beside else _LEAST_SHARED
        paired = sum(self.english[pair.english].size for pair in prose)
        whole = min(
            sum(map(_length, filter(_is_prose, side))) for side in (self.chinese, self.english)
        )
        is_covered = are_beside or paired >= _LEAST_PAIRED * whole
        return is_covered and fmean(shared or [0]) >= least

    def completed(self, pairs: Sequence[_Pair]) -> Iterator[tuple[Segment, Segment]]:
        """The pairs, and the freer translations that stand one for one between two of them."""
        places = [(-1, -1), *((pair.chinese, pair.english) for pair in pairs)]
        for (zh, en), (next_zh, next_en) in pairwise(places):
            between = (self.chinese[zh + 1 : next_zh], self.english[en + 1 : next_en])
            chinese, english = (list(filter(_is_prose, side)) for side in between)
            if len(chinese) == len(english):
                alike = zip(chinese, english, strict=True)
                yield from (pair for pair in alike if _misfit(*pair) <= _MOST_MISFIT)
            yield self.chinese[next_zh], self.english[next_en]

    def _near(self) -> Iterator[tuple[int, int]]:
        """For each Chinese paragraph, the English ones beside it or as far into their text."""
        starts = [segment.start for segment in self.english]
        chinese, english = (
            list(accumulate(map(_length, side), initial=0.0))
            for side in (self.chinese, self.english)
        )
        scales = (1.0, english[-1] / (chinese[-1] or 1))
        for zh, segment in enumerate(self.chinese):
            centres = [bisect_left(english, chinese[zh] * scale) for scale in scales]
            centres.append(bisect_left(starts, segment.start))
            near = {en for c in centres for en in range(c - _NEIGHBOURS, c + _NEIGHBOURS)}
            yield from ((zh, en) for en in sorted(near) if 0 <= en < len(starts))

    def _pair(self, zh: int, en: int, chinese_first: bool) -> _Pair | None:
        chinese, english = self.chinese[zh], self.english[en]
        first, second = (chinese, english) if chinese_first else (english, chinese)
        is_beside = self._next.get(first) is second
        common = self._marks[chinese] & self._marks[english]
        are_sentences = chinese.is_sentence and english.is_sentence
        if not (common or (are_sentences and (is_beside or _is_prose(english)))):
            return None
        either = self._marks[chinese] | self._marks[english]
        shared = len(common) / len(either) if either else None
        misfit = _misfit(chinese, english)
        score = 1 - 2 * misfit + _SHARED_WEIGHT * (shared or 0) + _BESIDE_WEIGHT * is_beside
        return _Pair(score, zh, en, shared, is_beside) if score >= _LEAST_SCORE else None


def _marks(source: Source) -> Iterator[tuple[Span, object]]:
    """What is the same in any language: figures, and the words that a translation keeps."""
    values, tags = Values(source.text), source.packs.lexicon.tag(source.folded)
    for date in values.dates:
        yield date, (date.year, date.month, date.day)
    for counted in (values.amounts, values.rates):
        yield from ((value, value.value) for value in counted)
    for number in values.numbers:
        is_part = any(v.at(number.start) for v in (values.dates, values.amounts, values.rates))
        # 一 and "one" are mostly words, as in 一方.
        if not is_part and (number.value != 1 or not number.in_words):
            yield number, number.value
    concepts = (concept for concept in tags.concepts if concept.startswith("translated."))
    for concept in (*concepts, "party.a", "party.b"):
        yield from ((word, concept) for word in tags.of(concept))


def _length(segment: Segment) -> float:
    """In English words."""
    return segment.size * (_WORDS_A_CHARACTER if segment.is_chinese else 1)


def _misfit(chinese: Segment, english: Segment) -> float:
    return abs(math.log((_length(chinese) + _SMOOTHING) / (english.size + _SMOOTHING)))


def _is_prose(segment: Segment) -> bool:
    return segment.is_sentence and _length(segment) >= _SHORTEST_PROSE


def _total(pairs: Sequence[_Pair]) -> float:
    return sum(pair.score for pair in pairs)


def _span(segment: Segment) -> Span:
    return Span(segment.start, segment.end)
