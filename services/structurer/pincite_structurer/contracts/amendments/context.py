"""Builds the context and the facts that the checks get after a reviewer's corrections."""

from dataclasses import replace

from pincite.text.spans import Found, Span
from pincite.v1.amendments_pb2 import Amendment
from pincite_structurer.contracts.amendments.parties import amended_parties
from pincite_structurer.contracts.amendments.reader import AmendmentReader
from pincite_structurer.contracts.amendments.rows import amended_rows
from pincite_structurer.contracts.amendments.single_facts import amended_single_facts
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.document.amended_places import span_of
from pincite_structurer.document.body import Body, Fragment
from pincite_structurer.document.context import ReviewContext

_NOT_A_QUOTE = {"zh": "（更正后）", "en": " (as corrected)"}


def amended(context: ReviewContext, facts: ContractFacts) -> tuple[ReviewContext, ContractFacts]:
    reader = AmendmentReader(context)
    on_facts = [each for each in context.amendments if not each.deal_term]
    changes = [each for each in on_facts if each.value != each.original]
    if context.is_a("contract"):
        for amend in (amended_single_facts, amended_rows, amended_parties):
            facts = amend(facts, changes, reader)
    else:
        for change in changes:
            _reread_form(change, reader)
    places = (span_of(each.place) for each in on_facts if each.value)
    body = _without_doubt(context.body, Found(filter(None, places)))
    mark = _NOT_A_QUOTE[context.language]
    reworded = {(span.start, span.end): said + mark for span, said in reader.wordings.items()}
    return replace(context, body=body, rereadings=reader.rereadings, reworded=reworded), facts


def _reread_form(change: Amendment, reader: AmendmentReader) -> None:
    """Applies a form's correction to the values of its text too, which some checks read."""
    place, values = span_of(change.place), reader.context.values
    if not (place and change.value):
        return
    reader.wordings[place] = change.value
    last = place.end - 1
    is_amount = reader.context.packs.fields[change.name].value == "amount"
    if is_amount and (money := values.money.at(last)):
        reader.money(money, change)
    elif identifier := values.identifiers.at(last):
        reader.identifier(identifier, change)


def _without_doubt(body: Body, settled: Found[Span]) -> Body:
    """Clears OCR's doubt from the text that a reviewer has confirmed."""

    def cleared(fragment: Fragment) -> Fragment:
        left = [at for at in fragment.doubtful if not settled.at(fragment.start + at)]
        return replace(fragment, doubtful=left)

    return replace(body, placed=[cleared(f) if f.doubtful else f for f in body.placed])
