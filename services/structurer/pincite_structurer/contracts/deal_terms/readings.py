"""What each picked sentence answers, and how probably."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pincite.statements import Fragment, PartyWord, Sentence
from pincite_structurer.contracts.deal_terms.actors import named_side, names_only_a_payer
from pincite_structurer.contracts.deal_terms.candidates import candidates_of
from pincite_structurer.contracts.deal_terms.cues import CuedSentence
from pincite_structurer.contracts.deal_terms.forums import dispute_method, forum_home
from pincite_structurer.contracts.deal_terms.model import Value
from pincite_structurer.contracts.deal_terms.topics import Pick, picks_of
from pincite_structurer.contracts.learning.linear import LinearModel, probability

TOPICS = Path(__file__).with_name("topics.npz")
VALUES = Path(__file__).with_name("values.npz")
LIKELY = 0.5
"""The probability from which a value counts as what its sentence says."""
_NAMED = 0.85
"""The probability of a side that an English sentence's grammar names."""
_NOBODY_NAMED = 0.69
"""Scales a side that only the context gives, so that it never overrules one that is named."""


@dataclass(frozen=True)
class Models:
    topics: LinearModel
    """Which terms a sentence is about, and which choice it makes."""
    values: LinearModel
    """Whether a side, a period or a rate is the answer."""


@cache
def trained() -> Models:
    return Models(LinearModel.load(TOPICS), LinearModel.load(VALUES))


@dataclass(frozen=True, slots=True)
class Reading:
    """One sentence's answer to one term."""

    pick: Pick
    value: Value | None
    """None if the sentence is on the topic and no answer could be read from it."""
    certainty: float = 1.0
    """The probability of this value, given that the sentence is on the topic."""

    @property
    def probability(self) -> float:
        return self.pick.probability * self.certainty

    @property
    def sentence(self) -> Sentence:
        return self.pick.cued.sentence


def readings_of(
    cued: Sequence[CuedSentence], kinds: Mapping[str, str], models: Models
) -> Iterator[Reading]:
    """For the terms of `kinds`, which has each one's kind of value."""
    picks = [pick for pick in picks_of(cued, models.topics) if pick.name in kinds]
    offers = [
        []
        if kinds[pick.name] == "choice"
        else candidates_of(pick.name, kinds[pick.name], pick.cued)
        for pick in picks
    ]
    samples = [candidate.features for offer in offers for candidate in offer]
    scores = iter(probability(models.values.log_odds(samples))[:, 0].tolist())
    for pick, offer in zip(picks, offers, strict=True):
        weighed = [(candidate.value, next(scores)) for candidate in offer]
        if kinds[pick.name] == "side":
            weighed = _side(pick.cued, weighed[0][1], weighed[1][1])
            is_unsure = all(score < _NAMED for _, score in weighed)
            # A cap is often measured by what one party has paid, which misleads the model.
            is_asked = is_unsure or pick.name == "liability_cap"
            side = named_side(pick.name, pick.cued) if is_asked else ""
            if side and (is_unsure or side == "both"):
                weighed = [(side, _NAMED)]
            elif pick.name == "liability_cap" and names_only_a_payer(pick.cued.sentence):
                weighed = []
        elif kinds[pick.name] == "choice":
            weighed = _choice(pick)
        likely = [Reading(pick, value, score) for value, score in weighed if score >= LIKELY]
        yield from likely or [Reading(pick, None)]


def _side(cued: CuedSentence, a: float, b: float) -> list[tuple[Value, float]]:
    parts = filter(None, (cued.sentence, cued.lead_in))
    sides = {p.side for part in parts for p in part.parties if not _only_agree(p, part)} - {"third"}
    if sides == {""} or sides == {"", "other"}:
        return []  # it names somebody whose side is unknown
    if is_unnamed := sides <= {"other"}:
        a, b = a * _NOBODY_NAMED, b * _NOBODY_NAMED
    if min(a, b) >= LIKELY and (is_unnamed or "both" in sides or sides >= {"a", "b"}):
        return [("both", min(a, b))]
    return [("a" if a > b else "b", max(a, b))] if a != b else []


def _only_agree(party: PartyWord, words: Fragment) -> bool:
    """True for 双方确认, and for 双方约定…如下: what follows says whose right or duty it is."""
    rest = words.after(party)
    verb = rest.word("hint.framing")
    if party.side != "both" or not verb or verb.start != rest.start:
        return False
    phrase = words.phrase_at(verb)
    return not words.is_chinese or phrase.end <= verb.end + 1 or words.text.endswith(":")


def _choice(pick: Pick) -> list[tuple[Value, float]]:
    if pick.name == "forum_home":
        return [(forum_home(pick.cued.sentence), 1.0)]
    if pick.name == "dispute_method":
        return [dispute_method(pick.cued.sentence, pick.choices)]
    if not pick.choices:
        return [("yes", 1.0)]
    return [max(pick.choices.items(), key=lambda choice: choice[1])]
