"""Printed forms offer options. What stands in an option that was not chosen binds nobody."""

from pincite.text.spans import Span
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts.choices import is_passed_over
from pincite_structurer.document.prose import Prose


def is_unchosen(contract: CheckContext, span: Span) -> bool:
    """Whether a span is in an option beside an empty box, or with another number than chosen."""
    if contract.context.body.language != "zh":
        return False
    if boxes := contract.prose.paragraph_at(span).before(span).find_all("choices.box"):
        return boxes[-1].says("choices.empty_box")
    if (passed_over := is_passed_over(Prose(contract.context, "facts"), span.start)) is not None:
        return passed_over
    # "Tick one", where the boxes are drawings and no tick can be seen.
    leads = (contract.clause_at(span).before(span), contract.lead_in(span))
    return any(lead and lead.says("choices.pick_one") for lead in leads)
