"""Reads the facts by which a document is tied to others, and checked against them."""

from collections.abc import Sequence

from pincite.v1.analysis_pb2 import Field
from pincite_structurer.contracts.facts import ContractFacts
from pincite_structurer.contracts.facts.output import FieldWriter
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.prose import Prose
from pincite_structurer.links.accounts import contract_accounts
from pincite_structurer.links.invoices import invoice_fields
from pincite_structurer.links.main_contract import main_contract_fields

__all__ = ["link_fields"]


def link_fields(facts: ContractFacts, read: Sequence[Field], context: ReviewContext) -> list[Field]:
    """Reads them from a contract or an invoice, given the fields that are `read` already."""
    prose, write = Prose(context, "facts.links"), FieldWriter(facts, context)
    if context.is_a("invoice"):
        return list(invoice_fields(prose, write, read))
    if context.is_a("contract"):
        accounts = contract_accounts(prose, write, facts.parties)
        return [*main_contract_fields(prose, write, facts), *accounts]
    return []
