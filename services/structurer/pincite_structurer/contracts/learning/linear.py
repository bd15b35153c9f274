"""A linear model over sparse features, weighted by their rarity, with 8-bit weights."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

SHORT_SENTENCE_DAMPING = 200.0
"""Added to a sentence's squared norm, so that three words do not weigh as much as thirty."""
BATCH = 1000
"""Sentences scored at once, which bounds the memory that a long document takes."""

Floats = NDArray[np.float32]
Keys = NDArray[np.uint64]
Indices = NDArray[np.intp]
Features = Collection[str]


def keys_of(samples: Sequence[Features]) -> tuple[Indices, Keys]:
    """Each feature as a number, with the index of the sample that has it."""
    rows = np.repeat(np.arange(len(samples)), [len(sample) for sample in samples])
    # Encoding them together is three times as fast as one by one.
    encoded = "\0".join(chain.from_iterable(samples)).encode(errors="replace").split(b"\0")
    return rows, np.fromiter(map(crc32, encoded), np.uint64, len(rows))


def vectors_of(
    rows: Indices, keys: Keys, vocabulary: Keys, rarity: Floats
) -> tuple[Indices, Indices, Floats]:
    """The rows, columns and values of the samples' normalised vectors, sorted by row."""
    columns = np.searchsorted(vocabulary, keys) % len(vocabulary)
    cells = np.sort((rows * len(vocabulary) + columns)[vocabulary[columns] == keys])
    rows, columns = np.divmod(cells[np.diff(cells, prepend=-1) > 0], len(vocabulary))
    values = rarity[columns]
    norms = np.sqrt(np.bincount(rows, values**2) + SHORT_SENTENCE_DAMPING)
    return rows, columns, (values / norms[rows]).astype(np.float32)


def probability(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


@dataclass(frozen=True)
class LinearModel:
    kinds: NDArray[np.str_]
    """What each column of the scores stands for."""
    vocabulary: Keys
    rarity: Floats
    weights: NDArray[np.int8]
    """A row for each feature and a column for each kind, in steps of `scales`."""
    scales: Floats
    biases: Floats

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)

    def log_odds(self, samples: Sequence[Features]) -> Floats:
        """A row for each sample and a column for each kind. Unknown features are ignored."""
        batches = [samples[at : at + BATCH] for at in range(0, len(samples), BATCH)] or [()]
        return np.concatenate([self.weigh(*keys_of(batch), len(batch)) for batch in batches])

    def weigh(self, rows: Indices, keys: Keys, count: int) -> Floats:
        """The log odds of `count` samples whose features are numbers already."""
        rows, columns, values = vectors_of(rows, keys, self.vocabulary, self.rarity)
        sums = np.zeros((count, len(self.kinds)), np.float32)
        if len(rows):
            firsts = np.flatnonzero(np.diff(rows, prepend=-1))
            sums[rows[firsts]] = np.add.reduceat(self.weights[columns] * values[:, None], firsts)
        return sums * self.scales + self.biases
