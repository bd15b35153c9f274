"""Reads documents by their layout: invoices, quotes, ID cards, diplomas and lab reports."""

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.identity import diploma_facts, id_card_facts
from pincite_structurer.forms.lab import lab_facts
from pincite_structurer.forms.reading import FormFacts
from pincite_structurer.forms.trade import invoice_facts, quote_facts

__all__ = ["FormFacts", "read_form"]

_READERS = {
    "invoice": invoice_facts,
    "quote": quote_facts,
    "id_card": id_card_facts,
    "diploma": diploma_facts,
    "medical": lab_facts,
}


def read_form(context: ReviewContext) -> FormFacts:
    """Reads a form with the reader for its type. Other types give no facts."""
    readers = (read for kind, read in _READERS.items() if context.is_a(kind))
    read = next(readers, None)
    return read(context) if read and context.body.text.strip() else FormFacts()
