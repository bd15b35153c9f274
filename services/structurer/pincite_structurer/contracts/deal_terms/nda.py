"""Answers the questions of a non-disclosure agreement, by two trained models.

scripts/train_nda.py learns them from ContractNLI (Koreeda and Manning, CC BY 4.0) and from Chinese
clauses written for Pincite.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from pincite.statements import Sentence, StatementReader
from pincite.text.spans import Span
from pincite_structurer.contracts.deal_terms.model import DealTerm
from pincite_structurer.contracts.deal_terms.readings import LIKELY
from pincite_structurer.contracts.learning.features import sentence_features, tokens_of
from pincite_structurer.contracts.learning.linear import Floats, LinearModel, probability

MARGIN = 1.0
"""In log odds. A sentence so close behind the best one is read and quoted with it."""
MOST_SENTENCES = 3
NEEDED = {
    "nda_marking_required": ("nda.marking", "nda.regardless"),
    "nda_share_employees": ("nda.staff", "nda.adviser", "nda.need"),
    "nda_compelled_notice": ("nda.notice",),
    "nda_no_reverse_engineering": ("nda.reverse",),
    "nda_independent_development": ("nda.independent",),
    "nda_third_party_source": ("nda.source",),
    "nda_return": ("nda.giving_back",),
    "nda_may_copy": ("nda.copy",),
    "nda_no_solicitation": ("nda.solicit",),
}
"""A sentence answers these only with one of their concepts, since lists of exceptions are alike."""
_NEAR = {True: 8, False: 70}  # characters read on each side of a cue, in Chinese and in English
_WEIGHED_GRAMMAR = (
    "modal.must", "modal.may", "modal.must_not",
    "mark.negation", "mark.condition", "mark.exception", "mark.but",
)  # fmt: skip
_SHORTEST = 8  # characters; less is a number or a label
_TITLE_REACH = 60  # characters that stand in for a title that was not found
_DENSE = 0.3  # the share of sentences on secrecy from which an untitled contract is an NDA


@dataclass(frozen=True)
class NdaModels:
    topics: LinearModel
    """Whether a sentence answers each question. The best sentence's odds are the agreement's."""
    denials: LinearModel
    """Whether the answering sentences say no, for the questions that they can."""


def weights_file(language: str, model: str) -> Path:
    return Path(__file__).with_name(f"nda_{model}_{language}.npz")


@cache
def trained(language: str) -> NdaModels:
    return NdaModels(*(LinearModel.load(weights_file(language, m)) for m in ("topics", "denials")))


def is_nda(text: StatementReader, title: Span | None) -> bool:
    """Whether a contract is about secrecy, by its title or by much of its text."""
    place = title or Span(0, _TITLE_REACH)
    if text.fragment(place.start, place.end).has("nda.title"):
        return True
    return len(text.sentences_with("nda.secret")) > _DENSE * len(candidates(text))


def candidates(text: StatementReader) -> list[Sentence]:
    """The sentences that may answer. A lead-in does so only through its items."""
    return [s for s in text.sentences if len(s.text) >= _SHORTEST and not s.text.endswith(":")]


def features_of(sentence: Sentence) -> list[str]:
    """Its n-grams and concepts, and the words on each side of each cue."""
    text, lead_in = sentence.source, sentence.lead_in
    cues = [name for name in text.tags.concepts if name.startswith("nda.")]
    words = sentence.words(*cues)
    concepts = {word.concept for word in words}
    concepts.update(word.concept for word in sentence.grammar if word.concept in _WEIGHED_GRAMMAR)
    concepts.update(f"^{word.concept}" for word in (lead_in.words(*cues) if lead_in else ()))
    features = sentence_features(sentence, concepts, lead_in=lead_in)
    reach = _NEAR[sentence.is_chinese]
    for word in (word for word in words if word.concept != "nda.secret"):
        before = text.fragment(max(sentence.start, word.start - reach), word.start)
        after = text.fragment(word.end, min(sentence.end, word.end + reach))
        features += [f"{word.concept}<{token}" for token in tokens_of(before)]
        features += [f"{word.concept}>{token}" for token in tokens_of(after)]
    return features


def best_of(scores: Floats) -> list[int]:
    """The indexes of the sentences that answer together, best first."""
    order = np.argsort(-scores, kind="stable")[:MOST_SENTENCES]
    return [int(index) for index in order if scores[index] >= scores[order[0]] - MARGIN]


def nda_terms(
    sentences: Sequence[Sentence], names: Collection[str], models: NdaModels
) -> Iterator[DealTerm]:
    if not sentences:
        return
    features = list(map(features_of, sentences))
    deniable = models.denials.kinds.tolist()
    all_scores = models.topics.log_odds(features).T
    for name, scores in zip(models.topics.kinds.tolist(), all_scores, strict=True):
        for index in np.flatnonzero(scores > -MARGIN) if name in NEEDED else ():
            parts = filter(None, (sentences[index], sentences[index].lead_in))
            if not any(part.has(*NEEDED[name]) for part in parts):
                scores[index] = -np.inf
        if name not in names or scores.max() <= 0:
            continue
        best, denied = best_of(scores), 0.0
        if name in deniable:
            odds = models.denials.log_odds([[each for index in best for each in features[index]]])
            denied = float(probability(odds)[0, deniable.index(name)])
        confidence = float(probability(scores)[best[0]]) * max(denied, 1 - denied)
        quoted = tuple(sentences[index] for index in best)
        if confidence >= LIKELY:
            yield DealTerm(name, "no" if denied > 0.5 else "yes", quoted[0], quoted, confidence)
