"""Infers the clause tree from each document's own numbering."""

from pincite_structurer.document.clauses.outline import (
    Clause,
    NumberingBreak,
    Outline,
    Reference,
    Role,
)
from pincite_structurer.document.clauses.tree import build_outline

__all__ = ["Clause", "NumberingBreak", "Outline", "Reference", "Role", "build_outline"]
