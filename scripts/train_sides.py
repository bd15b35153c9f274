"""Trains the model of which English party buys: python scripts/train_sides.py CUAD.jsonl.xz

Each line of the file is a contract, {"name": ..., "text": ...}. It learns from those with two
parties whose roles, or a line of training/cuad_buyers.tsv, say which one buys.
"""

import json
import lzma
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from linear_training import Numbers, model_of, save, vectorise
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_parser.reading import read
from pincite_structurer.analysis import body_of
from pincite_structurer.contracts.facts.buyers import WEIGHTS, habits_of
from pincite_structurer.contracts.facts.conduct import mentions_of
from pincite_structurer.contracts.facts.parties import read_parties
from pincite_structurer.contracts.facts.sides import by_role
from pincite_structurer.contracts.statements import statements_of
from pincite_structurer.document.clauses.outline import Outline
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Prose
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.timeouts import PatternTimeouts

LABELS = Path(__file__).parents[1] / "training" / "cuad_buyers.tsv"
MOST_FEATURES = 20_000
INVERSE_PENALTY = 30.0
FOLDS = 6


def habits(text: str, buyer_name: str | None) -> Iterator[set[str]]:
    """The buyer's habits and then the supplier's, if it is known which party is which."""
    packs = builtin_packs()
    with TemporaryDirectory() as folder:
        path = Path(folder, "contract.txt")
        path.write_text(text, encoding="utf-8")
        body = body_of(read(path), (), {}, packs, PatternTimeouts())
    context = ReviewContext(body, Outline(), "contract", "en", ReviewOptions(), packs)
    parties = read_parties(Prose(context, "facts")).parties
    buyer, supplier = by_role(context, parties)
    buyer = next((party for party in parties if party.name == buyer_name), buyer)
    if len(parties) == 2 and (buyer or supplier):
        order = "ab" if buyer is parties[0] or supplier is parties[1] else "ba"
        sided = [replace(party, side=side) for party, side in zip(parties, order, strict=True)]
        reader = statements_of(context, sided)
        first, second = mentions_of(reader)
        yield from (habits_of(reader.folded, own, [*first, *second]) for own in (first, second))


def fit(differences: Any) -> Numbers:
    """Weights that score a buyer above its supplier. Each row is one less the other."""
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, solver="liblinear")
    truths = np.repeat([True, False], differences.shape[0])
    weights: Numbers = model.fit(sparse.vstack([differences, -differences]), truths).coef_[0]
    return weights


def main(path: Path) -> None:
    buyers = dict(line.split("\t") for line in LABELS.read_text(encoding="utf-8").splitlines())
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        records = list(map(json.loads, lines))
    samples = [each for r in records for each in habits(r["text"], buyers.get(r["name"]))]
    vectors = vectorise(samples, MOST_FEATURES, scale=1.0)
    differences = vectors.matrix[::2] - vectors.matrix[1::2]
    folds = np.arange(differences.shape[0]) % FOLDS
    odds = np.concatenate(
        [differences[folds == fold] @ fit(differences[folds != fold]) for fold in range(FOLDS)]
    )
    print(f"{FOLDS}-fold accuracy {(odds > 0).mean():.3f}, on {len(odds)} contracts")
    save(model_of(vectors, {"buyer": np.append(fit(differences), 0)}), WEIGHTS)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
