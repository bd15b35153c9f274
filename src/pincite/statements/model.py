"""What a sentence says of one action."""

from dataclasses import dataclass
from enum import StrEnum

from pincite.statements.fragments import Fragment, PartyWord
from pincite.text.lexicon import Word
from pincite.values import Money, Period, Rate

_OPPOSITE = {"a": "b", "b": "a", "both": "both"}


class Modality(StrEnum):
    MUST = "must"
    MAY = "may"
    MUST_NOT = "must_not"
    NEED_NOT = "need_not"
    DOES = "does"
    """No modal governs the verb. In a contract's main clause that is usually a duty."""
    DOES_NOT = "does_not"

    @property
    def is_denied(self) -> bool:
        return self in (Modality.MUST_NOT, Modality.NEED_NOT, Modality.DOES_NOT)

    @property
    def is_duty(self) -> bool:
        return self in (Modality.MUST, Modality.DOES)


class Part(StrEnum):
    """The part of its sentence that a verb stands in."""

    MAIN = "main"
    CONDITION = "condition"
    EXCEPTION = "exception"
    MENTION = "mention"
    """The word names the action or describes a noun: "the invoice", 已支付的款项."""


@dataclass(frozen=True, slots=True)
class Statement:
    action: Word
    modality: Modality
    part: Part
    actor: PartyWord | None
    recipient: PartyWord | None
    """The party that it is done to, where the sentence names one."""
    phrase: Fragment
    """The words around the verb, up to the nearest commas or conditions."""
    object: Fragment
    """What follows the verb in its phrase."""
    conditions: tuple[Fragment, ...]
    """What it depends on, including a time that stands apart and the words of a lead-in."""
    exceptions: tuple[Fragment, ...]

    @property
    def side(self) -> str:
        """The actor's side: "a", "b", "both", or "" if it is unknown."""
        return self.actor.side if self.actor and self.actor.side in _OPPOSITE else ""

    @property
    def other_side(self) -> str:
        """The side that it is done to: the recipient's, or else the one that does not act."""
        if self.recipient and self.recipient.side in _OPPOSITE:
            return self.recipient.side
        return opposite(self.side)

    @property
    def sums(self) -> list[Money | Rate]:
        """How much: the amounts and rates of its phrase."""
        sums: list[Money | Rate] = [*self.phrase.money, *self.phrase.rates]
        return sorted(sums, key=lambda value: value.start)

    @property
    def periods(self) -> list[Period]:
        """By when: the periods of its phrase, or else of its conditions."""
        return self.phrase.periods or [p for each in self.conditions for p in each.periods]

    def depends_on(self, *concepts: str) -> bool:
        """Whether a condition has a concept, or a definition or clause that it points to has."""
        return any(condition.implies(*concepts) for condition in self.conditions)

    def excepts(self, *concepts: str) -> bool:
        return any(exception.implies(*concepts) for exception in self.exceptions)


def opposite(side: str) -> str:
    """The other of "a" and "b". "both" stays, and anything else is unknown."""
    return _OPPOSITE.get(side, "")


def modality_of(modal: Word | None, is_negated: bool, *, is_chinese: bool) -> Modality:
    """Combines a modal with a negation. "May not" forbids, while 可以不 permits."""
    plain = Modality(modal.concept.removeprefix("modal.")) if modal else Modality.DOES
    if not is_negated or plain.is_denied:
        return plain
    if plain is Modality.MAY and is_chinese:
        return Modality.NEED_NOT
    return Modality.DOES_NOT if plain is Modality.DOES else Modality.MUST_NOT
