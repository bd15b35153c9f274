"""Trains the reader of deal terms: python scripts/train_deal_terms.py CUAD.jsonl.xz

It learns from training/deal_terms and from contracts of CUAD v1 (The Atticus Project, CC BY 4.0),
in the form that train_provisions.py takes. Both models are calibrated by cross-validation, with
each file and contract kept whole. It takes about a CPU minute.
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

import numpy as np
from deal_term_examples import (
    ENTRIES,
    KINDS,
    NO,
    ON_TOPIC,
    OPEN,
    Example,
    cuad_examples,
    written_examples,
)
from linear_training import Problem, calibration_error, model_of, save, vectorise

from pincite_structurer.contracts.deal_terms.answers import answer
from pincite_structurer.contracts.deal_terms.candidates import candidates_of
from pincite_structurer.contracts.deal_terms.cues import CuedSentence
from pincite_structurer.contracts.deal_terms.readings import TOPICS, VALUES, Models, readings_of
from pincite_structurer.contracts.learning.linear import LinearModel

FOLDS = 4
TOPIC_FEATURES, VALUE_FEATURES = 70_000, 120_000
TOPIC_FIT, VALUE_FIT = (40.0, 3.0), (10.0, 1.0)
"""The inverse penalty and the weight of true samples, as `Problem` takes them."""
MEAN_RARITY = 1.0
"""At this scale the model's damping weighs as 200 features, so short sentences gain little."""
RARITY_POWER = 0.3
"""The words that decide a term are common ones, so rarity counts for little."""
UNCUED_STEP = 4
"""Of the sentences with no cue of a term, one in so many is kept, to train faster."""
NEAR_MISS_STEP = 2
"""Likewise for near misses, so that they do not outweigh the answers."""
SURELY_NOT, SURELY = -2.5, 0.0
"""Log odds from a first fit, beyond which a sentence with no label of its own gets one."""


@dataclass(frozen=True)
class Row:
    example: Example
    cued: CuedSentence

    @property
    def fold(self) -> int:
        return fold_of(self.example)


def fold_of(example: Example) -> int:
    return crc32(example.source.encode()) % FOLDS


def is_value(found: object, label: str) -> bool:
    return str(found) == label or (label == "both" and found in ("a", "b"))


def topic_labels(name: str, rows: Sequence[Row], problem: Problem) -> dict[int, bool]:
    """Labels sentences as on a term or not. A first fit picks among those of one clause."""
    labels: dict[int, bool] = {}
    clauses: dict[int, list[int]] = {}
    unknown = []
    for index, row in enumerate(rows):
        label, is_cued = row.example.labels.get(name), row.cued.is_cued_for(name)
        if label not in (NO, None):
            if is_cued:
                clauses.setdefault(id(row.example), []).append(index)
        elif label is None and is_cued:
            unknown.append(index)
        elif is_cued or index % UNCUED_STEP == 0:
            labels[index] = False
    labels.update({indices[0]: True for indices in clauses.values() if len(indices) == 1})
    scores = problem.log_odds(problem.fit(labels))
    for indices in clauses.values():
        holders = [index for index in indices if holds_figure(name, rows[index])] or indices
        best = max(holders, key=lambda index: scores[index])
        labels.update({i: True for i in holders if i == best or scores[i] > SURELY})
    return labels | {index: False for index in unknown if scores[index] < SURELY_NOT}


def holds_figure(name: str, row: Row) -> bool:
    sentence = row.cued.sentence
    return row.example.labels[name] in map(str, (*sentence.periods, *sentence.rates))


def train(examples: Sequence[Example]) -> tuple[Models, list[Models]]:
    """The models of all the examples, and for each fold those that have not seen it."""
    rows = [Row(example, cued) for example in examples for cued in example.sentences]
    vectors = vectorise(
        [row.cued.features for row in rows], TOPIC_FEATURES, RARITY_POWER, MEAN_RARITY
    )
    problem = Problem(vectors, np.array([row.fold for row in rows]), *TOPIC_FIT)
    topics = {name: topic_labels(name, rows, problem) for name in KINDS}
    answered = {
        name: [
            i for i, is_on in labels.items() if is_on and rows[i].example.labels[name] != ON_TOPIC
        ]
        for name, labels in topics.items()
    }
    choices = {
        f"{name}={choice}": {index: rows[index].example.labels[name] == choice for index in indices}
        for name, indices in answered.items()
        if KINDS[name] == "choice" and len(ENTRIES[name].choices) > 1 and name != "forum_home"
        for choice in ENTRIES[name].choices
    }
    fitted = zip(problem.calibrated(topics), problem.calibrated(choices), strict=True)
    topic_models = [model_of(vectors, first | second) for first, second in fitted]
    on_topic = [(name, rows[index]) for name, indices in answered.items() for index in indices]
    # The figures of near misses teach what a figure is not, where a sentence has several.
    on_topic += [
        (name, rows[index])
        for name, labels in topics.items()
        for index in list(labels)[::NEAR_MISS_STEP]
        if KINDS[name] in ("period", "percent")
        and rows[index].example.is_written
        and rows[index].example.labels[name] == NO
        and rows[index].cued.is_cued_for(name)
    ]
    models = list(map(Models, topic_models, train_values(on_topic)))
    return models[-1], models[:-1]


def train_values(on_topic: Sequence[tuple[str, Row]]) -> list[LinearModel]:
    samples, labels, folds = [], [], []
    for name, row in on_topic:
        if KINDS[name] == "choice":
            continue
        label = row.example.labels[name]
        candidates = candidates_of(name, KINDS[name], row.cued)
        are_right = [is_value(candidate.value, label) for candidate in candidates]
        if KINDS[name] == "side" and candidates[0].features == candidates[1].features:
            are_right = [label == "both"] * 2  # the sentence alone cannot tell one side
        elif label not in (OPEN, NO) and not any(are_right):
            continue
        samples += [candidate.features for candidate in candidates]
        labels += are_right
        folds += [row.fold] * len(candidates)
    vectors = vectorise(samples, VALUE_FEATURES, 0.0)
    problem = Problem(vectors, np.array(folds), *VALUE_FIT)
    fitted = problem.calibrated({"answer": dict(enumerate(labels))})
    return [model_of(vectors, columns) for columns in fitted]


def held_out_answers(
    examples: Sequence[Example], by_fold: Sequence[Models]
) -> Iterator[tuple[Example, str, str, float]]:
    """Each written clause's answer to each term that it has or gets, with the confidence."""
    for example in (each for each in examples if each.is_written):
        readings = list(readings_of(example.sentences, KINDS, by_fold[fold_of(example)]))
        for name, label in example.labels.items():
            own = [reading for reading in readings if reading.pick.name == name]
            if term := answer(name, KINDS[name], own):
                yield example, name, str(term.value), term.confidence
            elif label not in (NO, OPEN):
                yield example, name, "", 0.0


def report(answers: Sequence[tuple[Example, str, str, float]]) -> None:
    for language in ("zh", "en"):
        counts: Counter[str] = Counter()
        given = []
        for example, name, value, confidence in answers:
            if example.source.startswith(language):
                is_right = value == example.labels[name]
                counts.update(right=is_right, labelled=example.labels[name] not in (NO, OPEN))
                given += [(confidence, is_right)] if value else []
        error = calibration_error(*zip(*given, strict=True))
        print(
            f"{language}: precision {counts['right'] / len(given):.3f}, recall "
            f"{counts['right'] / counts['labelled']:.3f}, calibration error {error:.3f}, "
            f"on {counts['labelled']} held-out answers"
        )


def main(path: Path) -> None:
    examples = [*written_examples(), *cuad_examples(path)]
    models, by_fold = train(examples)
    report(list(held_out_answers(examples, by_fold)))
    save(models.topics, TOPICS)
    save(models.values, VALUES)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
