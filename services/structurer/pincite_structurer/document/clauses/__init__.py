"""Infers the clause tree from each document's own numbering."""

from pincite_structurer.document.clauses.outline import (
    Clause,
    ClauseRole,
    NumberingBreak,
    Outline,
    Reference,
)
from pincite_structurer.document.clauses.tree import build_outline

__all__ = ["Clause", "ClauseRole", "NumberingBreak", "Outline", "Reference", "build_outline"]
