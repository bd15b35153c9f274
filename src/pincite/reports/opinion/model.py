"""The model of an opinion, which Word and PDF both render."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

PLACEHOLDERS = (
    "title",
    "date",
    "client",
    "side",
    "counterparty",
    "contract",
    "file",
    "author",
    "conclusion",
)

Mark = Literal["plain", "strong", "aside", "old", "new", "high", "medium", "low", "info"]
Role = Literal["text", "verdict", "subheading", "small", "signature"]


@dataclass(frozen=True)
class Words:
    text: str
    mark: Mark = "plain"


Line = Sequence[Words]
Cell = Sequence[Line]


@dataclass(frozen=True)
class OpinionParagraph:
    text: str
    role: Role = "text"
    keeps_with_next: bool = False


@dataclass(frozen=True)
class OpinionTable:
    shares: Sequence[float]
    """Of the page's width, for each column."""
    rows: Sequence[Sequence[Cell]]
    header: Sequence[str] = ()
    """Without one, columns alternate between labels and their values."""


OpinionPart = OpinionParagraph | OpinionTable


@dataclass(frozen=True)
class OpinionSection:
    number: str
    title: str
    parts: Sequence[OpinionPart]


@dataclass(frozen=True)
class Opinion:
    language: str
    title: str
    particulars: Sequence[tuple[str, str]]
    """The labelled lines under the title: for whom, about what, and when."""
    sections: Sequence[OpinionSection]
    placeholders: Mapping[str, str]
    """The values that a template can name."""


def cell_of(text: str, mark: Mark = "plain") -> Cell:
    return [[Words(text, mark)]]
