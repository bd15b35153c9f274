"""Puts reviewers' values where the checks look for theirs."""

from pincite_structurer.contracts.amendments.context import amended

__all__ = ["amended"]
