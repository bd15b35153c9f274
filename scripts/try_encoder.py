"""Compares n-grams with a quantized encoder at picking the sentences of deal terms.

    python scripts/try_encoder.py EMBEDDING_MODEL_FOLDER LABELLED_FOLDER

Both get the same logistic regressions, fitted to the Chinese clauses of training/deal_terms. On
the folder's labelled contracts, a hit is a term whose best sentence overlaps a labelled passage.
`pincite llm embedding` makes the model's folder.
"""

import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from deal_term_examples import KINDS, NO, TRAINING
from linear_training import vectorise
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize, scale

from pincite.statements import Sentence, StatementReader
from pincite.text.lexicon import default_lexicon
from pincite.values import Values
from pincite_cli.evaluate.likeness import letters, pieces
from pincite_cli.evaluate.truth import Truth, labelled, truth_for
from pincite_inference.embeddings import OPENING_TOKENS, Embedder
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze
from pincite_structurer.contracts.learning.features import sentence_features

FEATURES, RARITY_POWER, INVERSE_PENALTY = 70_000, 0.3, 20.0


def reader_of(text: str) -> StatementReader:
    return StatementReader(Values(text), default_lexicon(), {})


def written() -> Iterator[tuple[str, set[str]]]:
    for path in sorted(TRAINING.glob("zh/*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            given, _, text = line.split("\t")
            yield text, {pair.partition("=")[0] for pair in given.split(";") if pair != NO}


def hit_rate(
    matrix: Any, labels: Sequence[set[str]], contracts: Sequence[tuple[Sequence[Sentence], Truth]]
) -> float:
    """`matrix` has a row for each written clause, and then for each sentence of each contract."""
    hits = []
    for name in KINDS:
        model = LogisticRegression(C=INVERSE_PENALTY, solver="liblinear")
        model.fit(matrix[: len(labels)], [name in each for each in labels])
        scores, first = model.decision_function(matrix), len(labels)
        for sentences, truth in contracts:
            if label := truth.deal_terms.get(name):
                best = sentences[int(scores[first : first + len(sentences)].argmax())].text
                hits.append(
                    any(pieces(p) & pieces(best) or letters(p) in best for p in label.passages)
                )
            first += len(sentences)
    return float(np.mean(hits))


def main(model: Path, folder: Path) -> None:
    texts, labels = zip(*written(), strict=True)
    contracts = [
        (reader_of(analyze(read(path)).document.text).sentences, truth)
        for path in labelled(folder)
        if (truth := truth_for(path)).deal_terms
    ]
    fragments = [reader_of(text).fragment(0, len(text)) for text in texts]
    fragments += [sentence for sentences, _ in contracts for sentence in sentences]
    embedder = Embedder(model)
    describers = {
        "n-grams": lambda: (
            vectorise(list(map(sentence_features, fragments)), FEATURES, RARITY_POWER).matrix
        ),
        # Standardised, since an encoder's raw vectors all point much the same way.
        "encoder": lambda: normalize(
            scale(embedder.embed([each.text for each in fragments], OPENING_TOKENS))
        ),
    }
    for name, describe in describers.items():
        started = time.process_time()
        matrix = describe()
        cost = 1000 * (time.process_time() - started) / len(fragments)
        print(f"{name}: {hit_rate(matrix, labels, contracts):.3f} hits, {cost:.2f} ms a sentence")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
