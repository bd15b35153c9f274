"""Fits, calibrates and saves the linear models that the training scripts share."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from pincite_structurer.contracts.learning.linear import (
    Features,
    Floats,
    Keys,
    LinearModel,
    keys_of,
    vectors_of,
)

Numbers = NDArray[np.float64]
Labels = Mapping[int, bool]
"""By the index of a sample. Samples with no label are left out."""


@dataclass(frozen=True)
class Vectors:
    vocabulary: Keys
    rarity: Floats
    matrix: Any
    """A sparse row for each sample."""


def vectorise(
    samples: Sequence[Features],
    most_features: int,
    rarity_power: float = 1.0,
    scale: float | None = None,
) -> Vectors:
    """Keeps the commonest features that two samples have. `scale` is their mean value."""
    rows, keys = keys_of([set(sample) for sample in samples])
    known, counts = np.unique(keys, return_counts=True)
    kept = np.sort(np.argsort(-counts, kind="stable")[: min(most_features, (counts > 1).sum())])
    inverse = np.log(1 + len(samples) / counts[kept])
    scale = scale or inverse.mean()
    rarity = (scale * (inverse / inverse.mean()) ** rarity_power).astype(np.float32)
    rows, columns, values = vectors_of(rows, keys, known[kept], rarity)
    matrix = sparse.csr_matrix((values, (rows, columns)), (len(samples), len(kept)), np.float64)
    return Vectors(known[kept], rarity, matrix)


@dataclass(frozen=True)
class Problem:
    """Samples that logistic regressions are fitted to. Each is a column: weights, then a bias."""

    vectors: Vectors
    folds: NDArray[np.intp]
    """Each sample's fold of the cross-validation, from 0."""
    inverse_penalty: float
    true_weight: float = 1.0
    """How many false samples a true one weighs as much as."""

    def fit(self, labels: Labels) -> Numbers:
        matrix = self.vectors.matrix[list(labels)]
        used = np.unique(matrix.indices)  # the solver's time grows with the columns
        matrix, truths = matrix[:, used], np.array(list(labels.values()))
        model = LogisticRegression(
            C=self.inverse_penalty,
            solver="liblinear",
            dual=True,
            tol=0.3,
            random_state=0,
        ).fit(matrix, truths, np.where(truths, self.true_weight, 1))
        column = np.zeros(len(self.vectors.vocabulary) + 1)
        column[used], column[-1] = model.coef_[0], model.intercept_[0]
        return column

    def log_odds(self, column: Numbers) -> Numbers:
        scores: Numbers = self.vectors.matrix @ column[:-1] + column[-1]
        return scores

    def calibrated(self, kinds: Mapping[str, Labels]) -> list[dict[str, Numbers]]:
        """The columns fitted without each fold in turn, and last those fitted to all samples.

        One slope and one offset, fitted to the held-out scores, make probabilities of all.
        """
        fitted: list[dict[str, Numbers]] = []
        scores, truths = [], []
        for fold in range(self.folds.max() + 2):
            fitted.append({})
            for kind, labels in kinds.items():
                seen = {at: label for at, label in labels.items() if self.folds[at] != fold}
                column = fitted[-1][kind] = self.fit(seen)
                unseen = [at for at in labels if at not in seen]
                scores += list(self.vectors.matrix[unseen] @ column[:-1] + column[-1])
                truths += [labels[at] for at in unseen]
        line = LogisticRegression().fit(np.reshape(scores, (-1, 1)), truths)
        for column in (column for columns in fitted for column in columns.values()):
            column *= line.coef_[0, 0]
            column[-1] += line.intercept_[0]
        return fitted


def model_of(vectors: Vectors, columns: dict[str, Numbers]) -> LinearModel:
    """Rounds each kind's column to 8 bits."""
    fitted = np.array(list(columns.values())).T
    scales = np.abs(fitted[:-1]).max(axis=0) / 127
    steps = np.ascontiguousarray(np.round(fitted[:-1] / scales), np.int8)
    kinds, biases = np.array(list(columns)), fitted[-1].astype(np.float32)
    return LinearModel(
        kinds, vectors.vocabulary, vectors.rarity, steps, scales.astype("f4"), biases
    )


def calibration_error(confidences: Sequence[float], are_right: Sequence[bool]) -> float:
    """The mean gap between confidence and accuracy, over ten bins of equal width."""
    bins = np.minimum(np.array(confidences) * 10, 9).astype(int)
    gaps = np.bincount(bins, np.array(confidences) - np.array(are_right))
    return float(np.abs(gaps).sum() / len(confidences))


def save(model: LinearModel, path: Path) -> None:
    np.savez_compressed(path, **asdict(model))
    print(f"wrote {path.name}, {path.stat().st_size / 1e6:.1f} MB")
