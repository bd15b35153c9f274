"""Describes a sentence to a linear model, alike for whichever party and figure it names."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from pincite.statements import Fragment, PartyWord
from pincite.text.spans import Span

PARTY, BOTH, OTHER, THIRD = "<party>", "<both>", "<other>", "<third>"
_NEUTRAL = {"both": BOTH, "other": OTHER, "third": THIRD}
_STEM_LENGTH = 6  # letters; "terminates" and "termination" are one word
_TOKEN = re.compile(rf"([a-z]{{1,{_STEM_LENGTH}}})[a-z]*|([\u4e00-\u9fff，,:_*$])|([0-9])[0-9.,]*")
_LONGEST_HEADING = 40  # characters read of a title; a longer one is really a sentence
_LONGEST_LEAD_IN = 200  # characters read before the colon that opens a list

Mark = tuple[Span, str]
"""A part of the text, and the one token that stands for it."""


def marks_of(words: Fragment) -> list[Mark]:
    """Its parties, periods, rates and sums, in order, each with a neutral token."""
    marks: list[Mark] = [(party, party_token(party)) for party in words.parties]
    marks += [(period, "<period>") for period in words.periods]
    marks += [(rate, "<rate/>" if rate.per else "<rate>") for rate in words.rates]
    marks += [(money, "<money>") for money in words.money]
    return sorted(marks, key=lambda mark: mark[0].start)


def party_token(party: PartyWord) -> str:
    return _NEUTRAL.get(party.side, PARTY)


def tokens_of(words: Fragment, marks: Iterable[Mark] = ()) -> list[str]:
    """English stems and Chinese characters, with a token for each of the `marks`."""
    folded, start = words.source.folded, words.start
    tokens: list[str] = []
    for span, token in marks:
        if span.start >= start:
            tokens += _plain_tokens(folded, start, span.start)
            tokens.append(token)
            start = span.end
    return tokens + _plain_tokens(folded, start, words.end)


def _plain_tokens(folded: str, start: int, end: int) -> list[str]:
    return [
        word or sign or "0"
        for word, sign, _ in _TOKEN.findall(folded, start, end)
        if word not in ("the", "a", "an")
    ]


def ngrams(tokens: Sequence[str]) -> list[str]:
    """Runs of one to three tokens."""
    pairs = [f"{first} {second}" for first, second in pairwise(tokens)]
    triples = [f"{pair} {third}" for pair, third in zip(pairs, tokens[2:], strict=False)]
    return [*tokens, *pairs, *triples]


def sentence_features(
    sentence: Fragment,
    concepts: Iterable[str] = (),
    headings: Sequence[Fragment] = (),
    lead_in: Fragment | None = None,
) -> list[str]:
    """Its n-grams, the lexicon's `concepts` alone and in pairs, and the words above it."""
    features = ngrams(tokens_of(sentence, marks_of(sentence)))
    if lead_in:
        near = lead_in.after(Span(0, lead_in.end - _LONGEST_LEAD_IN))
        features += ["<item>", *ngrams(tokens_of(near, marks_of(near)))]
    names = sorted(concepts)
    features += names
    features += [f"{first}&{second}" for first, second in combinations(names, 2)]
    for heading in headings[-2:]:
        features += _heading_features(heading.text[:_LONGEST_HEADING], heading.is_chinese)
    return features


@lru_cache(maxsize=8)  # the sentences of a clause come one after another
def _heading_features(title: str, is_chinese: bool) -> tuple[str, ...]:
    tokens = _plain_tokens(title, 0, len(title))
    words = map("".join, pairwise(tokens)) if is_chinese else tokens
    return tuple(f"heading:{word}" for word in words if "0" not in word and "第" not in word)
