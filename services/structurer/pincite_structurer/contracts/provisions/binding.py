"""Which parties a passage binds: those whom it gives a duty, or else those who suffer a right."""

from collections.abc import Iterator

from pincite.statements import Modality, Part, PartyWord, Statement
from pincite.text.folding import fold
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.statements import statements_of
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.passage import Passage

MOST_PARTIES = 20
LONGEST_READ = 1500
"""Characters of a passage that are read. Its opening says whom it is about."""

_TWO = ("双方", "两方", "both parties")


class Binder:
    def __init__(self, context: ReviewContext, facts: ContractFacts) -> None:
        self._text = context.text
        self._reader = statements_of(context, facts.parties)
        self._usual: dict[str, str] = {}
        """What the document mostly calls a party, by its side and by each of its labels."""
        for party in facts.parties[:MOST_PARTIES]:
            if commonest := max(party.labels, key=self._count, default=""):
                self._usual |= dict.fromkeys(
                    filter(None, (party.side, *map(fold, party.labels))), commonest
                )
        self._everyone = tuple(dict.fromkeys(self._usual.values()))

    def bound_by(self, passage: Passage) -> tuple[str, ...]:
        bound: dict[str, None] = {}
        entitled: dict[str, None] = {}
        for said in self._statements(passage):
            is_right = said.modality in (Modality.MAY, Modality.NEED_NOT)
            if said.actor:
                (entitled if is_right else bound).update(dict.fromkeys(self._parties(said.actor)))
        if bound or len(entitled) > 1:
            return tuple(bound or entitled)
        others = tuple(party for party in self._everyone if party not in entitled)
        return others if len(entitled) == len(others) == 1 else ()

    def _count(self, label: str) -> int:
        return self._reader.folded.count(fold(label))

    def _statements(self, passage: Passage) -> Iterator[Statement]:
        """Each modal's statement, and each verb's that needs none: 运费由乙方承担."""
        sentences = self._reader.sentences
        first = sentences.at(passage.start)
        end = min(passage.end, passage.start + LONGEST_READ)
        for sentence in sentences.within(first.start if first else passage.start, end):
            yield from sentence.rulings
            if not sentence.rulings or sentence.has("mark.by"):
                plain = (s for s in sentence.statements if s.modality is Modality.DOES)
                yield from (said for said in plain if said.part is Part.MAIN)

    def _parties(self, actor: PartyWord) -> tuple[str, ...]:
        label, written = actor.of(self._reader.folded), " ".join(actor.of(self._text).split())
        if actor.side == "both":
            are_two = label.endswith(_TWO)
            return self._everyone[: 2 if are_two else None] if self._everyone[1:] else (written,)
        if usual := self._usual.get(actor.side) or self._usual.get(label):
            return (usual,)
        is_own_word = actor.side == self._reader.side_of(label) and actor.side != "third"
        return (written,) if is_own_word and not written.islower() else ()
