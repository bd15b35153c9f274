"""Proposes the smallest changes to a contract's text that cure its findings."""

from pincite_structurer.contracts.edits.drafting import add_edits

__all__ = ["add_edits"]
