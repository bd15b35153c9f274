"""Picks the sentences that are about each deal term, by its cues and a trained model."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pincite.statements import Fragment
from pincite_structurer.contracts.deal_terms.cues import CuedSentence
from pincite_structurer.contracts.learning.linear import LinearModel, probability

LEAST_TOPIC = 0.4
"""The probability below which a sentence is not read for a term at all."""
MOST_PICKS = 12
"""Sentences read for one term, which bounds the parsing that a long contract takes."""
_MOST_PICKS = {"payer": 9, "confidentiality": 7}  # a contract says these many times over
_MOST_ITEMS = 4  # of one list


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
        scores = rows[:, own[""]]
        ranked = np.argsort(-scores, kind="stable")[: (scores >= LEAST_TOPIC).sum()]
        fitting = (index for index in ranked if cued[index].is_cued_for(name))
        for index in sorted(_foremost(fitting, cued, _MOST_PICKS.get(name, MOST_PICKS))):
            row = rows[index].tolist()
            choices = {choice: row[column] for choice, column in own.items() if choice}
            yield Pick(name, cued[index], row[own[""]], choices)


def _foremost(ranked: Iterable[int], cued: Sequence[CuedSentence], most: int) -> Iterator[int]:
    """The first few sentences. One list does not take every place."""
    lists: Counter[Fragment] = Counter()
    for index in ranked:
        opening = cued[index].lead_in or cued[index].sentence
        if lists[opening] < _MOST_ITEMS:
            lists[opening] += 1
            yield index
        if lists.total() == most:
            return
