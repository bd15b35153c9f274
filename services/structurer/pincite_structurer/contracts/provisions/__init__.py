"""Passages that deal with a known subject, and the parties that they bind."""

from pincite_structurer.contracts.provisions.finder import find_provisions, provision_messages

__all__ = ["find_provisions", "provision_messages"]
