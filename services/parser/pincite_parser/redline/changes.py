"""What is to be done to a Word file, at offsets of its source text."""

from dataclasses import dataclass

from pincite_parser.redline.source import SourceParagraph


class NotPlacedError(Exception):
    """An edit cannot be made with certainty, and is to become a comment."""


@dataclass(frozen=True)
class TextChange:
    start: int
    end: int
    text: str
    """A line feed in it is a line break."""
    takes_paragraph: bool = False
    """The paragraphs that it empties lose their marks too."""
    keeps_fields: bool = False
    """It updates a field's result, and does not strike the field out."""


@dataclass(frozen=True, eq=False)
class NewParagraph:
    neighbour: SourceParagraph
    follows: bool
    model: SourceParagraph
    """The paragraph whose formatting it takes."""
    number: str
    """Its number as the edit writes it, with the space that follows. Empty if it has none."""
    text: str
    """What follows the number."""
    is_automatic: bool = False
    """Word counts the number, which is then not typed."""


@dataclass(frozen=True)
class NewLabel:
    """An edit of an automatic number, which holds only if Word's count gives the same."""

    paragraph: SourceParagraph
    label: str


Change = TextChange | NewParagraph | NewLabel
