"""Trains the reader of NDAs: python scripts/train_nda.py PASSAGES.jsonl.xz TEXTS.jsonl.xz

Both files come from the training part of ContractNLI (Koreeda and Manning, CC BY 4.0). A line of
the first is {"document", "name", "value", "passage"}: the deciding passage of one question, or
unrelated sentences where the value is null. The second has the first documents whole, as {"text",
"deal_terms": {name: {"value", "passages"} or null}}. training/nda adds Chinese clauses.
"""

import json
import lzma
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from linear_training import Numbers, Problem, calibration_error, model_of, save, vectorise
from sklearn.linear_model import LogisticRegression

from pincite.statements import Sentence, StatementReader
from pincite.text.lexicon import default_lexicon
from pincite.values import Values
from pincite_structurer.contracts.deal_terms import nda
from pincite_structurer.contracts.learning.linear import LinearModel

WRITTEN = Path(__file__).parent.parent / "training" / "nda" / "zh.tsv"
FOLDS = 5
FEATURES = 90_000
TOPIC_FIT, DENIAL_FIT = (10.0, 4.0), (20.0, 1.0)
"""The inverse penalty and the weight of true samples, as `Problem` takes them."""
RARITY_POWER = 0.3
FEWEST_DENIALS = {"en": 10, "zh": 3}
"""A question with fewer examples of "no" is only ever answered "yes"."""
SURELY_NOT = -1.0
"""Log odds from a first fit, below which a sentence with no label of its own counts as false."""


@dataclass
class Agreement:
    """An NDA, or as much of one as was labelled, or one written clause."""

    sentences: list[Sentence] = field(default_factory=list)
    answers: dict[str, str] = field(default_factory=dict)
    deciding: dict[str, list[int]] = field(default_factory=dict)
    """For each answer, the indexes of the sentences of its passage."""
    is_whole: bool = False


def sentences_of(text: str) -> list[Sentence]:
    return nda.candidates(StatementReader(Values(text), default_lexicon(), {}))


def records_of(path: Path) -> Iterator[dict[str, Any]]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def whole(record: Mapping[str, Any]) -> Agreement:
    text = record["text"]
    agreement = Agreement(sentences_of(text), is_whole=True)
    for name, label in record["deal_terms"].items():
        if label:
            places = [
                (at := text.find(passage), at + len(passage)) for passage in label["passages"]
            ]
            agreement.answers[name] = label["value"]
            agreement.deciding[name] = [
                index
                for index, sentence in enumerate(agreement.sentences)
                if any(start < sentence.end - 1 and sentence.start < end for start, end in places)
            ]
    return agreement


def pooled(passages: Sequence[tuple[str, Mapping[str, str]]]) -> Agreement:
    """Puts passages together, each with the answers that it gives. A sentence stands once."""
    agreement, known = Agreement(), dict[str, int]()
    for text, answers in passages:
        indexes = []
        for sentence in sentences_of(text):
            indexes.append(known.setdefault(sentence.text, len(known)))
            if len(known) > len(agreement.sentences):
                agreement.sentences.append(sentence)
        agreement.answers.update(answers)
        agreement.deciding.update(dict.fromkeys(answers, indexes))
    return agreement


def english_agreements(passages: Path, texts: Path) -> list[Agreement]:
    real = list(map(whole, records_of(texts)))
    parts = defaultdict(list)
    for each in records_of(passages):
        if each["document"] >= len(real):
            answers = {each["name"]: each["value"]} if each["value"] else {}
            parts[each["document"]].append((each["passage"], answers))
    return [*real, *map(pooled, parts.values())]


def chinese_clauses() -> Iterator[Agreement]:
    for line in WRITTEN.read_text(encoding="utf-8").splitlines():
        given, _, text = line.split("\t")
        answers = dict(pair.split("=") for pair in given.split(";") if pair != "-")
        yield pooled([(text.replace("\\n", "\n"), answers)])


def topic_labels(name: str, agreements: Sequence[Agreement], problem: Problem) -> dict[int, bool]:
    """Labels sentences as answering or not. A first fit picks among those of one passage."""
    labels, passages, unknown, first = {}, [], [], 0
    for each in agreements:
        own = [first + index for index in each.deciding.get(name, ())]
        labels.update({at: at in own for at in range(first, first + len(each.sentences))})
        passages += [own] if own else []
        if own and not each.is_whole:
            unknown += [at for at in range(first, first + len(each.sentences)) if at not in own]
        first += len(each.sentences)
    scores = problem.log_odds(problem.fit(labels))
    doubtful = {at for at in unknown if scores[at] > SURELY_NOT}
    doubtful |= {at for own in passages for at in own if scores[at] < min(scores[own].max(), 0)}
    return {at: label for at, label in labels.items() if at not in doubtful}


def train_topics(agreements: Sequence[Agreement]) -> list[LinearModel]:
    """The models without each fold in turn, and last that of all, scaled for whole agreements."""
    sizes = [len(each.sentences) for each in agreements]
    samples = [nda.features_of(sentence) for each in agreements for sentence in each.sentences]
    vectors = vectorise(samples, FEATURES, RARITY_POWER)
    problem = Problem(vectors, np.repeat(np.arange(len(sizes)) % FOLDS, sizes), *TOPIC_FIT)
    names = sorted({name for each in agreements for name in each.answers})
    fitted = problem.calibrated({name: topic_labels(name, agreements, problem) for name in names})
    starts, index = np.cumsum([0, *sizes[:-1]]), np.arange(len(sizes))
    for name in names:
        by_fold = [problem.log_odds(columns[name]) for columns in fitted[:-1]]
        best = np.maximum.reduceat(by_fold, starts, axis=1)[index % FOLDS, index]
        _rescale(
            [columns[name] for columns in fitted], best, [name in a.answers for a in agreements]
        )
    return [model_of(vectors, columns) for columns in fitted]


def _rescale(columns: Sequence[Numbers], best: Numbers, are_answered: Sequence[bool]) -> None:
    """Makes the best sentence's score the log odds that its agreement answers the question."""
    line = LogisticRegression().fit(best.reshape(-1, 1), are_answered)
    for column in columns:
        column *= line.coef_[0, 0]
        column[-1] += line.intercept_[0]


def train_denials(agreements: Sequence[Agreement], fewest: int) -> list[LinearModel]:
    samples: list[list[str]] = []
    labels: defaultdict[str, dict[int, bool]] = defaultdict(dict)
    folds = []
    for number, each in enumerate(agreements):
        for name, indexes in each.deciding.items():
            labels[name][len(samples)] = each.answers[name] == "no"
            samples.append([f for at in indexes for f in nda.features_of(each.sentences[at])])
            folds.append(number % FOLDS)
    vectors = vectorise(samples, FEATURES, RARITY_POWER)
    deniable = {n: own for n, own in labels.items() if sum(own.values()) >= fewest}
    fitted = Problem(vectors, np.array(folds), *DENIAL_FIT).calibrated(deniable)
    return [model_of(vectors, columns) for columns in fitted]


def report(label: str, agreements: Sequence[Agreement], by_fold: Sequence[nda.NdaModels]) -> None:
    names = by_fold[0].topics.kinds.tolist()
    are_right, given = [], []
    for number, each in enumerate(agreements):
        terms = list(nda.nda_terms(each.sentences, names, by_fold[number % FOLDS]))
        answers = {term.name: term.value for term in terms}
        are_right += [answers.get(name) == each.answers.get(name) for name in names]
        given += [(term.confidence, term.value == each.answers.get(term.name)) for term in terms]
    right = sum(is_right for _, is_right in given)
    print(
        f"{label}, held out: accuracy {np.mean(are_right):.3f}, "
        f"precision {right / len(given):.3f}, "
        f"recall {right / sum(len(each.answers) for each in agreements):.3f}, "
        f"calibration error {calibration_error(*zip(*given, strict=True)):.3f}"
    )


def main(passages: Path, texts: Path) -> None:
    data = {"en": english_agreements(passages, texts), "zh": list(chinese_clauses())}
    for language, agreements in data.items():
        denials = train_denials(agreements, FEWEST_DENIALS[language])
        *by_fold, final = map(nda.NdaModels, train_topics(agreements), denials)
        report(language, agreements, by_fold)
        if whole_ones := [each for each in agreements if each.is_whole]:
            report(f"{language}, whole agreements", whole_ones, by_fold)
        save(final.topics, nda.weights_file(language, "topics"))
        save(final.denials, nda.weights_file(language, "denials"))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
