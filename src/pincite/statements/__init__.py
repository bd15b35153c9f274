"""Parses sentences into statements: who must, may or must not do what, to whom, and when."""

from pincite.statements.fragments import Fragment, PartyWord, TaggedText
from pincite.statements.model import Modality, Part, Statement
from pincite.statements.reader import Sentence, StatementReader

__all__ = [
    "Fragment",
    "Modality",
    "Part",
    "PartyWord",
    "Sentence",
    "Statement",
    "StatementReader",
    "TaggedText",
]
