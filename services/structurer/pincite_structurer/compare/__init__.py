"""Comparisons: two versions of a document, or several suppliers' quotes."""

from pincite_structurer.compare.documents import compare

__all__ = ["compare"]
