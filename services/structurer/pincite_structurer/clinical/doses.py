"""Gives each amount to its drug. A wrong dose is far worse than a missing one, so the words that
lead up to an amount must all be known ones: an unknown word may be the name of another drug.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pincite.values import Found, Span
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.lines import Line
from pincite_structurer.clinical.quantities import Quantity
from pincite_structurer.clinical.source import ClinicalSource

FARTHEST = 240
"""Characters from a drug's name to its amount. Further on, the text is about something else."""


class Dose(NamedTuple):
    drug: Drug
    quantity: Quantity
    header: Span | None = None
    """The head of its column, if it stands in a table."""


@dataclass(frozen=True)
class Pharmacy:
    """All the drugs and amounts of a document."""

    source: ClinicalSource
    drugs: Found[Drug]
    quantities: Found[Quantity]

    def doses_in(self, stretch: Span, topic: Drug | None) -> Iterator[Dose]:
        """`topic` is the drug that a heading has named for what follows it."""
        dosed: set[Drug] = set()
        for quantity in self.quantities.within(stretch.start, stretch.end):
            drug = self._owner(quantity, stretch, topic, dosed)
            if drug and not self.is_solvent(drug) and self._is_prescribed(drug, quantity):
                dosed.add(drug)
                if quantity.is_sure and not self.drugs.at(quantity.start):
                    yield Dose(drug, quantity)

    def given(self, start: int, end: int) -> list[Drug]:
        """The drugs of a stretch, less the fluids that others are dissolved in."""
        return [drug for drug in self.drugs.within(start, end) if not self.is_solvent(drug)]

    def landmarks(self, span: Span) -> list[Span]:
        """The drugs and amounts of a stretch that may begin another regimen. Solvents do not."""
        amounts = self.quantities.within(span.start, span.end)
        return [
            *self.given(span.start, span.end),
            *(q for q in amounts if not self._is_of_solvent(q)),
        ]

    def _is_of_solvent(self, quantity: Quantity) -> bool:
        neighbours = (
            self.drugs.last(0, quantity.start),
            self.drugs.first(quantity.end, quantity.end + FARTHEST),
        )
        return quantity.unit == "ml" and any(drug and self.is_solvent(drug) for drug in neighbours)

    def is_solvent(self, drug: Drug) -> bool:
        source = self.source
        return source.has("fluid", drug) and bool(
            source.before("solvent_before", drug) or source.after("solvent_after", drug)
        )

    def _owner(
        self, quantity: Quantity, stretch: Span, topic: Drug | None, dosed: set[Drug]
    ) -> Drug | None:
        source = self.source
        start = max(stretch.start, quantity.start - FARTHEST)
        nearest = self.drugs.last(start, quantity.start)
        if nearest and source.is_all("touching", Span(nearest.end, quantity.start)):
            return nearest
        following = self.drugs.first(quantity.end, stretch.end)
        if following and source.is_all("of_drug", Span(quantity.end, following.start)):
            return following
        earlier = self.given(start, quantity.start)
        if not earlier:
            is_near = start == stretch.start
            return (
                topic if is_near and self._leads_up(Span(start, quantity.start), quantity) else None
            )
        drug = earlier[-1]
        gap = Span(drug.end, quantity.start)
        if (
            source.has("phrase_end", gap)
            and drug not in dosed
            and self._has_rivals(earlier, quantity)
        ):
            return None
        return drug if self._leads_up(gap, quantity) else None

    def _has_rivals(self, earlier: Sequence[Drug], quantity: Quantity) -> bool:
        """Whether an amount in a phrase of its own might be that of a drug named before the last."""
        source, drug = self.source, earlier[-1]
        if len(earlier) > 1 and source.is_all("alias_gap", Span(earlier[-2].end, drug.start)):
            return False
        sentence = source.sentence_at(drug.start)
        start = sentence.start if quantity.start < sentence.end else 0
        return any(
            other.start >= start and source.words(other) != source.words(drug) for other in earlier
        )

    def _leads_up(self, gap: Span, quantity: Quantity) -> bool:
        source = self.source
        *passed, own = source.pattern("phrase_end").sub("\n", self._blanked(gap)).split("\n")
        if self._unknown(own) or not source.after("after_dose", quantity):
            return False
        switches = source.pattern("switch")
        return not any(switches.search(phrase) and self._unknown(phrase) for phrase in passed)

    def _blanked(self, gap: Span) -> str:
        """The words of a gap, less its amounts and solvents."""
        inside = [
            *self.drugs.within(gap.start, gap.end),
            *self.quantities.within(gap.start, gap.end),
        ]
        pieces, position = [], gap.start
        for each in sorted(inside, key=lambda each: each.start):
            pieces.append(self.source.folded[position : each.start])
            position = each.end
        return " ".join([*pieces, self.source.folded[position : gap.end]])

    def _unknown(self, phrase: str) -> bool:
        return any(map(str.isalnum, self.source.pattern("filler").sub("", phrase)))

    def _is_prescribed(self, drug: Drug, quantity: Quantity) -> bool:
        """Not if it is forbidden, a threshold, a study's or a patient's past, or a vial's content."""
        source = self.source
        own, drugs = self._phrase_at(quantity), self._phrase_at(drug)
        sentence = source.sentence_at(quantity.start)
        return not (
            source.has("not_given", own)
            or source.has("not_given", drugs)
            or source.after("not_given_after", drug)
            or source.before("threshold", quantity)
            or source.has("reported", sentence)
        )

    def _phrase_at(self, span: Span) -> Span:
        source = self.source
        sentence = source.sentence_at(span.start)
        before = source.last("comma", sentence.start, span.start)
        after = source.search("comma", span.end, sentence.end)
        return Span(
            before.end() if before else sentence.start, after.start() if after else sentence.end
        )


def topics_of(pharmacy: Pharmacy, lines: Sequence[Line]) -> Iterator[Drug | None]:
    """For each line, the drug that the heading above it names, until another drug or heading."""
    source, topic = pharmacy.source, None
    for line in lines:
        yield topic
        drugs = pharmacy.given(line.start, line.end)
        is_title = line.is_title(source) and not pharmacy.quantities.within(line.start, line.end)
        if (
            is_title
            and len(drugs) == 1
            and source.is_all("drug_title", Span(drugs[0].end, line.end))
        ):
            topic = drugs[0] if drugs[0].start == line.words.start else None
        elif topic and any(source.words(drug) != source.words(topic) for drug in drugs):
            topic = None
        elif (line.marks or is_title) and not source.match(
            "dose_label", line.words.start, line.end
        ):
            topic = None
