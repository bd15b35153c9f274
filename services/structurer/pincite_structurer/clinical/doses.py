"""Pairs each amount with its drug. A wrong dose is far worse than a missing one, so the words that
lead up to an amount must all be known ones: an unknown word may be the name of another drug.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pincite.text.spans import Found, Span
from pincite_structurer.clinical.drugs import Drug
from pincite_structurer.clinical.quantities import Quantity
from pincite_structurer.clinical.source import ClinicalSource

FARTHEST = 240
"""Characters from a drug's name to its amount. Further on, the text is about something else."""


class Dose(NamedTuple):
    drug: Drug
    quantity: Quantity
    header: Span | None = None
    """The head of its column, or the title of its clause, if that qualifies it."""


@dataclass(frozen=True)
class DoseExtractor:
    """Pairs a document's amounts with its drugs."""

    source: ClinicalSource
    drugs: Found[Drug]
    quantities: Found[Quantity]

    def doses_in(self, stretch: Span, topic: Drug | None) -> Iterator[Dose]:
        """Yields the doses of a stretch. `topic` is the drug that a heading above it names."""
        last = None
        for quantity in self.quantities.within(stretch.start, stretch.end):
            drug = self._named_with(quantity, stretch) or self._carried(
                quantity, stretch, topic, last
            )
            if drug and not self.is_solvent(drug) and self._is_prescribed(drug, quantity):
                last = Dose(drug, quantity)
                if quantity.is_sure and not self.drugs.at(quantity.start):
                    yield last

    def given(self, start: int, end: int) -> list[Drug]:
        """The drugs of a stretch, less the fluids that others are dissolved in."""
        return [drug for drug in self.drugs.within(start, end) if not self.is_solvent(drug)]

    def alone_in(self, span: Span) -> Drug | None:
        """The drug that a heading or a cell is the name of."""
        drug = self.drugs.first(span.start, span.end)
        if drug is None or not self.source.is_all("drug_lead", Span(span.start, drug.start)):
            return None
        return drug if self.source.is_all("drug_title", Span(drug.end, span.end)) else None

    def landmarks(self, span: Span) -> list[Span]:
        """The drugs and amounts of a stretch that may begin another regimen.

        A solvent does not, nor a drug that names the patients, as in 青霉素过敏者.
        """
        drugs = self.given(span.start, span.end)
        amounts = self.quantities.within(span.start, span.end)
        return [
            *(drug for drug in drugs if not self.source.after("patients_after", drug)),
            *(q for q in amounts if not self._is_of_solvent(q)),
        ]

    def _is_of_solvent(self, quantity: Quantity) -> bool:
        sentence = self.source.sentence_at(quantity.start)
        drug = self._named_with(quantity, sentence)
        return drug is not None and self.is_solvent(drug)

    def is_solvent(self, drug: Drug) -> bool:
        source = self.source
        return source.has("fluid", drug) and bool(
            source.before("solvent_before", drug) or source.after("solvent_after", drug)
        )

    def _named_with(self, quantity: Quantity, stretch: Span) -> Drug | None:
        """The drug named beside an amount, as in "aspirin 300 mg" and "300 mg of aspirin"."""
        source = self.source
        before = self.drugs.last(stretch.start, quantity.start)
        if before and source.is_all("touching", Span(before.end, quantity.start)):
            return before
        after = self.drugs.first(quantity.end, stretch.end)
        return (
            after if after and source.is_all("of_drug", Span(quantity.end, after.start)) else None
        )

    def _carried(
        self, quantity: Quantity, stretch: Span, topic: Drug | None, last: Dose | None
    ) -> Drug | None:
        """The drug that was named or dosed last, if the text has plainly stayed with it."""
        start = max(stretch.start, quantity.start - FARTHEST)
        earlier = self.given(start, quantity.start)
        drug = earlier[-1] if earlier else topic if start == stretch.start else None
        if drug is None:
            return None
        gap = Span(drug.end if earlier else start, quantity.start)
        if last and last.drug == drug:
            gap = Span(max(gap.start, last.quantity.end), quantity.start)
        # In "1 mg per 100 units of heparin, at most 50 mg", heparin has had no dose.
        is_dosed = last and last.drug == drug and last.quantity.is_sure
        if earlier and not is_dosed and self._is_contested(earlier, gap):
            return None
        return drug if self._leads_up(gap, quantity) else None

    def _is_contested(self, earlier: Sequence[Drug], gap: Span) -> bool:
        """Whether an amount past the gap might be that of another drug than the last one named."""
        source, drug = self.source, earlier[-1]
        if source.before("object_before", drug):
            return True
        if len(earlier) > 1 and source.is_all("alias_gap", Span(earlier[-2].end, drug.start)):
            return False
        sentence = source.sentence_at(drug.start)
        if gap.end > sentence.end:
            start = 0
        elif source.has("comma", gap):
            start = sentence.start
        else:  # within one phrase, a drug that has had its amount is done with
            dosed = self.quantities.last(0, drug.start)
            start = max(self._phrase_at(drug).start, dosed.end if dosed else 0)
        name = source.words(drug)
        return any(other.start >= start and source.words(other) != name for other in earlier)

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
        """Whether it is a dose: not forbidden, replaced, a threshold, a study's or a vial's."""
        source = self.source
        own, drugs = self._phrase_at(quantity), self._phrase_at(drug)
        sentence = source.sentence_at(quantity.start)
        return not (
            source.has("not_given", own)
            or source.has("not_given", drugs)
            or source.after("not_given_after", drug)
            or source.before("replaced_before", min(drug, quantity, key=lambda each: each.start))
            or source.after("replaced_after", quantity)
            or source.before("threshold", quantity)
            or source.has("reported", sentence)
            or self._is_in_mixture(drug, sentence)
        )

    def _is_in_mixture(self, drug: Drug, sentence: Span) -> bool:
        other = self.drugs.last(sentence.start, drug.start)
        return bool(other and self.source.is_all("mixed_with", Span(other.end, drug.start)))

    def _phrase_at(self, span: Span) -> Span:
        source = self.source
        sentence = source.sentence_at(span.start)
        before = source.last("comma", sentence.start, span.start)
        after = source.search("comma", span.end, sentence.end)
        return Span(
            before.end() if before else sentence.start, after.start() if after else sentence.end
        )
