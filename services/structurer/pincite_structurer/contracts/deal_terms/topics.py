"""Picks the sentences that are about each deal term, by its cues and a trained model."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pincite.statements import Fragment, Sentence, StatementReader
from pincite_structurer.contracts.learning.features import sentence_features
from pincite_structurer.contracts.learning.linear import LinearModel, probability

LEAST_TOPIC = 0.25
"""The probability below which a sentence is not read for a term at all."""
_CUE = "cue."
_WEIGHED = (_CUE, "hint.", "action.", "cause.breach")
_SHORTEST = 5  # characters; less is a number or a label

Headings = Callable[[Sentence], Sequence[Fragment]]


@dataclass(frozen=True, slots=True)
class CuedSentence:
    """A sentence that has a cue of some terms, with what stands above it."""

    sentence: Sentence
    concepts: frozenset[str]
    headings: Sequence[Fragment]
    lead_in: Fragment | None

    @property
    def features(self) -> list[str]:
        return sentence_features(self.sentence, self.concepts, self.headings, self.lead_in)


@dataclass(frozen=True, slots=True)
class Pick:
    """A sentence that is probably about one term."""

    name: str
    cued: CuedSentence
    probability: float
    choices: Mapping[str, float]
    """For a term whose answers are a few words, the probability of each."""


def cued_sentences(text: StatementReader, headings: Headings) -> Iterator[CuedSentence]:
    concepts: defaultdict[int, set[str]] = defaultdict(set)
    for concept in (name for name in text.tags.concepts if name.startswith(_WEIGHED)):
        for word in text.tags.of(concept):
            if holder := text.sentences.at(word.start):
                concepts[holder.index].add(concept)
    for sentence in text.sentences:
        lead_in = sentence.lead_in
        opening = text.sentences.at(lead_in.start) if lead_in else None
        found = concepts[sentence.index] | concepts[(opening or sentence).index]
        if len(sentence.text.strip()) < _SHORTEST or not any(c.startswith(_CUE) for c in found):
            continue
        above = headings(sentence)
        if not any(heading.end >= sentence.end - 1 for heading in above):
            yield CuedSentence(sentence, frozenset(found), above, lead_in)


def picks_of(cued: Sequence[CuedSentence], model: LinearModel) -> Iterator[Pick]:
    """Term by term. The model has a column for each `name` and `name=choice`."""
    columns: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for column, kind in enumerate(model.kinds.tolist()):
        name, _, choice = kind.partition("=")
        columns[name][choice] = column
    rows = probability(model.log_odds([each.features for each in cued]))
    for name, own in columns.items():
        for index in (rows[:, own[""]] >= LEAST_TOPIC).nonzero()[0]:
            row = rows[index].tolist()
            choices = {choice: row[column] for choice, column in own.items() if choice}
            yield Pick(name, cued[index], row[own[""]], choices)
