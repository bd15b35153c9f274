"""The parts that a report is made of, apart from how any format shows them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from unicodedata import east_asian_width

from pincite.v1.document_pb2 import Evidence

WHOLE_CELL_WIDTH = 22
"""Letters. A cell up to this wide, such as an amount or a tax id, is better not broken."""


@dataclass(frozen=True)
class Quote:
    place: str
    text: str


@dataclass(frozen=True)
class Item:
    """A statement with the words that it rests on."""

    title: str
    text: str = ""
    quotes: tuple[Quote, ...] = ()
    notes: tuple[str, ...] = ()
    badge: str = ""
    """An item that has one is listed in the contents."""
    tone: str = ""
    """For its colour: "high", "medium", "low", "info" or nothing."""
    remarks: tuple[str, ...] = ()
    """What reviewers ruled and said."""
    evidence: tuple[Evidence, ...] = field(default=(), compare=False)
    """All of it, where `quotes` may be cut short."""

    @property
    def heading(self) -> str:
        return f"[{self.badge}] {self.title}" if self.badge else self.title


@dataclass(frozen=True)
class Grid:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def shares(self) -> list[float]:
        """How to divide a page's width among the columns. Long text wraps, so it counts less."""
        widest = (
            max(width_of(line) for cell in column for line in cell.split("\n"))
            for column in zip(self.header, *self.rows, strict=True)
        )
        wants = [2 + min(width, math.sqrt(width * WHOLE_CELL_WIDTH)) for width in widest]
        return [want / sum(wants) for want in wants]


@dataclass(frozen=True)
class Section:
    title: str
    parts: tuple[str | Item | Grid, ...]


@dataclass(frozen=True)
class Count:
    number: int
    label: str
    tone: str


@dataclass(frozen=True)
class Heading:
    level: int
    """1 for a section, and 2 for an item."""
    number: str
    text: str

    @property
    def anchor(self) -> str:
        return f"part-{self.number.replace('.', '-')}"

    def __str__(self) -> str:
        return f"{self.number} {self.text}"


@dataclass(frozen=True)
class Report:
    language: str
    file_name: str
    title: str
    """The document's own title, or else its file's name."""
    subtitle: str
    counts: tuple[Count, ...] = ()
    sections: tuple[Section, ...] = ()
    notice: str = ""

    @property
    def byline(self) -> str:
        is_named = self.title == self.file_name
        return self.subtitle if is_named else f"{self.file_name} · {self.subtitle}"

    def flow(self) -> Iterator[tuple[Heading | None, Section | str | Item | Grid]]:
        """Each section and then its parts, with the numbered heading of those in the contents."""
        for number, section in enumerate(self.sections, 1):
            yield Heading(1, str(number), section.title), section
            listed = 0
            for part in section.parts:
                if isinstance(part, Item) and part.badge:
                    listed += 1
                    yield Heading(2, f"{number}.{listed}", part.heading), part
                else:
                    yield None, part

    def contents(self) -> list[Heading]:
        return [heading for heading, _ in self.flow() if heading]


def width_of(text: str) -> int:
    """In letters. A Chinese character is as wide as two."""
    return sum(1 + (east_asian_width(character) in "WF") for character in text)
