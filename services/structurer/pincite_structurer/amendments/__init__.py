"""Puts reviewers' values where the checks look for theirs."""

from pincite_structurer.amendments.subject import amended

__all__ = ["amended"]
