"""A linear model of which English party buys, by the words that stand around its labels.

scripts/train_sides.py learns its weights from CUAD v1 (The Atticus Project, CC BY 4.0).
"""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pincite.text.lexicon import Word
from pincite_structurer.contracts.learning.linear import LinearModel

WEIGHTS = Path(__file__).with_name("buyers.npz")
_REACH = 60  # characters on either side of a label, which hold the few words that are read
_MOST_MENTIONS = 300  # of one party, since the deal is set out early
_STEM = 6  # letters kept of a word
_TOKEN = re.compile(r"[a-z]+|'s|[.;@]")
# Words that vary by drafter and say nothing of the deal.
_SKIPPED = frozenset(("the", "a", "an", "any", "all", "its", "such", "hereby", "hereunder"))
_MUST = dict.fromkeys(("will", "must", "agrees", "undertakes"), "shall")


def habits_of(folded: str, own: Sequence[Word], labels: Sequence[Word]) -> set[str]:
    """The short runs of words before and after a party's mentions. Any party in them is "@"."""
    masked = list(folded)
    for word in labels:
        masked[word.start : word.end] = "@".ljust(word.end - word.start)
    text = "".join(masked)
    habits: set[str] = set()
    for word in own[:_MOST_MENTIONS]:
        before = _tokens(text[max(word.start - _REACH, 0) : word.start])[::-1]
        after = _tokens(text[word.end : word.end + _REACH])
        if after[:2] == ["shall", "to"]:  # "agrees to"
            del after[1]
        habits.update(f"> {' '.join(after[:count])}" for count in (1, 2, 3))
        habits.update(f"< {' '.join(before[:count])}" for count in (1, 2, 3))
        habits.update(f"~ {each}" for each in after[1:5] if after[0] == "shall")
    return habits


def first_buys(folded: str, first: Sequence[Word], second: Sequence[Word]) -> float:
    """The log odds that the party with the first mentions buys, and the other supplies."""
    habits = [habits_of(folded, own, [*first, *second]) for own in (first, second)]
    scores = _trained().log_odds(habits)[:, 0]
    return float(scores[0] - scores[1])


def _tokens(words: str) -> list[str]:
    found = _TOKEN.findall(words)
    return [_MUST.get(word, word)[:_STEM] for word in found if word not in _SKIPPED]


@cache
def _trained() -> LinearModel:
    return LinearModel.load(WEIGHTS)
