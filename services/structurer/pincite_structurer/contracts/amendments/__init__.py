"""Applies reviewers' corrections to a contract's facts, so that the checks can run again."""

from pincite_structurer.contracts.amendments.context import amended

__all__ = ["amended"]
