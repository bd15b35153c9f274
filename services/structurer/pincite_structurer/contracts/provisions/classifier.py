"""A linear classifier of English sentences, for the 37 kinds of provision that CUAD labels.

scripts/train_provisions.py learns its weights from CUAD v1 (The Atticus Project, CC BY 4.0).
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from pincite_structurer.contracts.learning.linear import BATCH, Floats, Indices, Keys, LinearModel
from pincite_structurer.contracts.provisions.sentences import Span, english_sentences
from pincite_structurer.document.passage import Passage

WEIGHTS = Path(__file__).with_name("cuad.npz")
STEM_LENGTH = 6
"""Letters kept of a word. At five bits each, two stems fit one 64-bit key with no collisions."""
MARGIN = 2.5
"""In log odds. Once a kind is found, sentences so close behind its best are quoted too."""
MOST_SENTENCES = 8
"""How many of those runners-up are quoted for one kind."""

_DIGIT = 27
_CODES = np.zeros(128, np.uint64)
_CODES[ord("a") : ord("z") + 1] = _CODES[ord("A") : ord("Z") + 1] = np.arange(1, 27)
_CODES[[*b"0123456789*"]] = _DIGIT  # filings redact numbers with stars
_CODES[[*b"$%"]] = 28, 29


def terms_of(text: str, sentences: Sequence[Span]) -> tuple[Indices, Keys]:
    """Each word's stem and each pair of neighbours, as keys, with the sentence that it is in."""
    offset = sentences[0][0]
    padded = f" {text[offset : sentences[-1][1]]}{' ' * STEM_LENGTH}"
    codes = _CODES[np.frombuffer(padded.encode("ascii", "replace"), np.uint8)]
    edges = np.flatnonzero(np.diff(codes > 0)) + 1
    starts, lengths = edges[::2], edges[1::2] - edges[::2]
    lengths[codes[starts] == _DIGIT] = 1
    stems = np.zeros(len(starts), np.uint64)
    for position in range(STEM_LENGTH):
        stems = stems << np.uint64(5) | codes[starts + position] * (position < lengths)
    rows = np.searchsorted([start for start, _ in sentences], starts - 1 + offset, "right") - 1
    together = rows[1:] == rows[:-1]
    pairs = stems[:-1] << np.uint64(5 * STEM_LENGTH) | stems[1:]
    return np.concatenate([rows, rows[1:][together]]), np.concatenate([stems, pairs[together]])


def chosen(scores: Floats) -> list[int]:
    """The sentences to quote for one kind, best first. A score above 0 is past the threshold."""
    best = scores.max()
    order = np.argsort(-scores, kind="stable")[: max(MOST_SENTENCES, int((scores > 0).sum()))]
    return [int(index) for index in order if scores[index] >= min(best - MARGIN, 0)]


class Classifier(LinearModel):
    """Its biases have each kind's threshold taken off."""

    def passages(self, text: str) -> Iterator[Passage]:
        """Finds provisions, best first within each kind. Neighbouring sentences are one passage."""
        sentences = english_sentences(text)
        if not sentences:
            return
        batches = (sentences[at : at + BATCH] for at in range(0, len(sentences), BATCH))
        scores = np.concatenate([self.scores(text, batch) for batch in batches])
        for column in np.flatnonzero(scores.max(axis=0) > 0):
            order = chosen(scores[:, column])
            left = set(order)
            for index in order:
                if index in left:
                    first, last = _take_run(left, index)
                    confidence = round(float(1 / (1 + np.exp(-scores[index, column]))), 2)
                    kind = str(self.kinds[column])
                    yield Passage(kind, sentences[first][0], sentences[last][1], confidence)

    def scores(self, text: str, sentences: Sequence[Span]) -> Floats:
        return self.weigh(*terms_of(text, sentences), len(sentences))


def _take_run(left: set[int], index: int) -> tuple[int, int]:
    """Removes the unbroken run of numbers around one of them, and returns its ends."""
    first = last = index
    while first - 1 in left:
        first -= 1
    while last + 1 in left:
        last += 1
    left.difference_update(range(first, last + 1))
    return first, last


@cache
def trained() -> Classifier:
    return Classifier.load(WEIGHTS)
