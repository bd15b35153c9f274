"""Applies reviewers' corrections to a contract's facts and deal terms, for the checks."""

from pincite_structurer.contracts.amendments.context import amended
from pincite_structurer.contracts.amendments.deal_terms import amended_deal_terms

__all__ = ["amended", "amended_deal_terms"]
