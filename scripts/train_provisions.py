"""Trains the classifier of English provisions: python scripts/train_provisions.py CUAD.jsonl.xz

Each line of the file is a contract, {"text": ..., "clauses": {kind: [passage, ...]}}. The weights
that Pincite ships come from 438 contracts of CUAD v1 (The Atticus Project, CC BY 4.0). The
threshold is chosen by cross-validation on the same contracts. It takes about a CPU minute.
"""

import json
import lzma
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from pincite_structurer.contracts.learning.linear import Floats, Keys, vectors_of
from pincite_structurer.contracts.provisions.classifier import (
    WEIGHTS,
    Classifier,
    chosen,
    terms_of,
)
from pincite_structurer.contracts.provisions.sentences import Span, english_sentences

VOCABULARY_SIZE = 60_000
LABELLED_TERM_BONUS = 8
"""The extra votes that a term gets for the vocabulary from each contract that labels it."""
KEPT_UNLABELLED = 0.25
"""Nine sentences in ten have no label. A quarter of them is kept, to train faster."""
LABELLED_WEIGHT, UNLABELLED_WEIGHT = 4.0, 2.0
INVERSE_PENALTY = 3.0
FOLDS = 4
THRESHOLDS = np.arange(-4, 2, 0.1)

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Contract:
    text: str
    sentences: list[Span]
    shares: list[NDArray[np.float64]]
    """For each kind, how much of each labelled passage (row) lies in each sentence (column)."""
    labels: Flags
    """By sentence and kind."""


def read_contract(record: dict[str, Any], kinds: Sequence[str]) -> Contract:
    text = record["text"]
    sentences = english_sentences(text)
    starts, ends = np.array(sentences).T
    shares, labels = [], []
    for kind in kinds:
        passages = record["clauses"][kind]
        first = np.array([text.index(passage) for passage in passages]).reshape(-1, 1)
        lengths = np.array([len(passage) for passage in passages]).reshape(-1, 1)
        overlap = (np.minimum(ends, first + lengths) - np.maximum(starts, first)).clip(0)
        shares.append(overlap / lengths)
        labels.append((2 * overlap >= np.minimum(ends - starts, lengths)).any(axis=0))
    return Contract(text, sentences, shares, np.array(labels).T)


def choose_vocabulary(contracts: Sequence[Contract]) -> Keys:
    votes = []
    for contract in contracts:
        rows, keys = terms_of(contract.text, contract.sentences)
        labelled = np.unique(keys[contract.labels[rows].any(axis=1)])
        votes += [np.unique(keys), labelled.repeat(LABELLED_TERM_BONUS)]
    keys, counts = np.unique(np.concatenate(votes), return_counts=True)
    return np.sort(keys[np.argsort(-counts, kind="stable")[:VOCABULARY_SIZE]])


def vectors(contracts: Sequence[Contract], vocabulary: Keys, rarity: Floats) -> Any:
    blocks = []
    for contract in contracts:
        terms = terms_of(contract.text, contract.sentences)
        rows, columns, values = vectors_of(*terms, vocabulary, rarity)
        shape = (len(contract.sentences), len(vocabulary))
        blocks.append(sparse.csr_matrix((values, (rows, columns)), shape, np.float64))
    return sparse.vstack(blocks, "csr")


def train(contracts: Sequence[Contract], kinds: Sequence[str], threshold: float) -> Classifier:
    vocabulary = choose_vocabulary(contracts)
    present = vectors(contracts, vocabulary, np.ones(len(vocabulary), np.float32))
    rarity = np.log(present.shape[0] / (1 + present.getnnz(axis=0))).astype(np.float32)
    labels = np.concatenate([contract.labels for contract in contracts])
    kept = labels.any(axis=1) | (np.random.default_rng(0).random(len(labels)) < KEPT_UNLABELLED)
    samples = vectors(contracts, vocabulary, rarity)[kept]
    usual = np.where(labels[kept].any(axis=1), 1.0, UNLABELLED_WEIGHT)
    models = [
        LogisticRegression(
            C=INVERSE_PENALTY,
            solver="liblinear",
            dual=True,
            tol=0.5,
            intercept_scaling=3,
            random_state=0,
        ).fit(samples, column, np.where(column, LABELLED_WEIGHT, usual))
        for column in labels[kept].T
    ]
    weights = np.array([model.coef_[0] for model in models]).T
    scales = np.abs(weights).max(axis=0) / 127
    biases = np.array([model.intercept_[0] - threshold for model in models], np.float32)
    steps = np.ascontiguousarray(np.round(weights / scales), np.int8)
    return Classifier(np.array(kinds), vocabulary, rarity, steps, scales.astype("f4"), biases)


def cross_validate(contracts: Sequence[Contract], kinds: Sequence[str]) -> tuple[float, float]:
    """The best F1 on unseen contracts, and its threshold. A hit quotes half a labelled passage."""
    best, is_hit = [], []
    for fold in range(FOLDS):
        model = train([c for at, c in enumerate(contracts) if at % FOLDS != fold], kinds, 0.0)
        for contract in contracts[fold::FOLDS]:
            all_scores = model.scores(contract.text, contract.sentences)
            for scores, shares in zip(all_scores.T, contract.shares, strict=True):
                best.append(scores.max())
                is_hit.append((shares[:, chosen(scores)].sum(axis=1) >= 0.5).any())
    present = sum(len(shares) > 0 for contract in contracts for shares in contract.shares)
    claimed = np.array(best) > THRESHOLDS[:, None]
    f1 = 2 * (claimed & is_hit).sum(axis=1) / (claimed.sum(axis=1) + present)
    return float(f1.max()), float(THRESHOLDS[f1.argmax()])


def main(path: Path) -> None:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    kinds = list(records[0]["clauses"])
    contracts = [read_contract(record, kinds) for record in records]
    f1, threshold = cross_validate(contracts, kinds)
    print(f"{FOLDS}-fold F1 {f1:.3f} at log odds {threshold:.1f}, on {len(contracts)} contracts")
    np.savez_compressed(WEIGHTS, **asdict(train(contracts, kinds, threshold)))
    print(f"wrote {WEIGHTS.name}, {WEIGHTS.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
