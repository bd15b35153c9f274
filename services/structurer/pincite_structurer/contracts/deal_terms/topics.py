"""Picks the sentences that are about each deal term, by its cues and a trained model."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pincite_structurer.contracts.deal_terms.cues import CuedSentence
from pincite_structurer.contracts.learning.linear import LinearModel, probability

LEAST_TOPIC = 0.25
"""The probability below which a sentence is not read for a term at all."""


@dataclass(frozen=True, slots=True)
class Pick:
    """A sentence that is probably about one term."""

    name: str
    cued: CuedSentence
    probability: float
    choices: Mapping[str, float]
    """For a term whose answers are a few words, the probability of each."""


def picks_of(cued: Sequence[CuedSentence], model: LinearModel) -> Iterator[Pick]:
    """Term by term. The model has a column for each `name` and `name=choice`."""
    columns: defaultdict[str, dict[str, int]] = defaultdict(dict)
    for column, kind in enumerate(model.kinds.tolist()):
        name, _, choice = kind.partition("=")
        columns[name][choice] = column
    rows = probability(model.log_odds([each.features for each in cued]))
    for name, own in columns.items():
        for index in (rows[:, own[""]] >= LEAST_TOPIC).nonzero()[0]:
            if not cued[index].is_cued_for(name):
                continue
            row = rows[index].tolist()
            choices = {choice: row[column] for choice, column in own.items() if choice}
            yield Pick(name, cued[index], row[own[""]], choices)
