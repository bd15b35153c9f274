"""Reads a contract's deal terms: short answers to the questions that a lawyer asks of it."""

from pincite_structurer.contracts.deal_terms.model import DealTerm, DealTerms
from pincite_structurer.contracts.deal_terms.output import add_unanswered, deal_term_fields
from pincite_structurer.contracts.deal_terms.reader import read_deal_terms

__all__ = ["DealTerm", "DealTerms", "add_unanswered", "deal_term_fields", "read_deal_terms"]
