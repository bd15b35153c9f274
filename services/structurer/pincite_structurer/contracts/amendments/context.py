"""Builds the context and the facts that the checks get after a reviewer's corrections."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from pincite.messages.wording import Wording
from pincite.text.spans import Found, Span
from pincite.v1.amendments_pb2 import Amendment
from pincite_structurer.contracts.amendments.parties import amended_parties
from pincite_structurer.contracts.amendments.reader import AmendmentReader
from pincite_structurer.contracts.amendments.rows import amended_rows
from pincite_structurer.contracts.amendments.single_facts import amended_single_facts
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.facts.price_rows import FIGURES, PRICE_ROW
from pincite_structurer.document.amended_places import span_of, unplaced
from pincite_structurer.document.body import Body, Fragment
from pincite_structurer.document.context import CorrectedFigure, ReviewContext

_NOT_A_QUOTE = {"zh": "（更正后）", "en": " (as corrected)"}


def amended(
    context: ReviewContext, facts: ContractFacts, latest: ReviewContext
) -> tuple[ReviewContext, ContractFacts]:
    """Applies the context's amendments. `latest` is the last result, whose reading is reused."""
    reader = AmendmentReader(context)
    on_facts = [each for each in context.amendments if not each.deal_term]
    changes = [each for each in on_facts if each.value != each.original or each.misread]
    if context.is_a("contract"):
        for amend in (amended_single_facts, amended_rows, amended_parties):
            facts = amend(facts, changes, reader)
    else:
        for change in changes:
            _amend_form(change, reader)
    for change in changes:
        reader.reread(change)
    cells = Found(_corrected_cells(changes, reader))
    confirmed = (span_of(each.place) for each in on_facts if each.value == each.original)
    settled = Found(filter(None, (*confirmed, *map(reader.misread_place, changes))))
    say, mark = Wording(context.language), _NOT_A_QUOTE[context.language]
    corrected = latest.changed(
        amendments=context.amendments,
        body=_without_doubt(context.body, settled),
        rereadings=reader.rereadings,
        reworded={value: say.value(said) + mark for value, said in reader.wordings.items()},
        corrected_cells=cells,
    )
    return corrected, facts


def _amend_form(change: Amendment, reader: AmendmentReader) -> None:
    """Notes the wording of a form's correction. The form's own reader has applied it."""
    place = span_of(change.passage) or span_of(change.place)
    # A form's messages show no other value by its words, and all unplaced ones share one span.
    if change.value and (place or change.name == "total_amount"):
        reader.wordings[place or unplaced(reader.context)] = change.value


def _corrected_cells(
    changes: Sequence[Amendment], reader: AmendmentReader
) -> Iterator[CorrectedFigure]:
    """The corrected cells of price tables, and misread sums, which may stand in one."""
    for change in changes:
        if change.record == PRICE_ROW:
            place = span_of(change.place) if change.name in FIGURES else None
        else:
            place = reader.misread_place(change) if reader.is_amount(change) else None
        if place:
            value = Decimal(change.value) if change.value else None
            yield CorrectedFigure(place.start, place.end, value)


def _without_doubt(body: Body, settled: Found[Span]) -> Body:
    """Clears OCR's doubt from the text that a reviewer has confirmed or read again."""
    if not any(body.is_doubtful(each.start, each.end) for each in settled):
        return body

    def cleared(fragment: Fragment) -> Fragment:
        left = [at for at in fragment.doubtful if not settled.at(fragment.start + at)]
        return replace(fragment, doubtful=left)

    return replace(body, placed=[cleared(f) if f.doubtful else f for f in body.placed])
