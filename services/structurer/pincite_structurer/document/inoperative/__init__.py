"""Finds the words of a contract that are not in force, so that no reader takes them as agreed."""

from pincite_structurer.document.inoperative.finder import find_inoperative
from pincite_structurer.document.inoperative.model import (
    Exclusion,
    Inoperative,
    Menu,
    Option,
    Reason,
    Translation,
)

__all__ = [
    "Exclusion",
    "Inoperative",
    "Menu",
    "Option",
    "Reason",
    "Translation",
    "find_inoperative",
]
