"""The model of a report, independent of any format."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from unicodedata import east_asian_width

from pincite.v1.document_pb2 import Evidence

# Widths are in letters, of which a Chinese character takes two.
PAGE_WIDTH = 108
CELL_MARGINS = 3
MIN_COLUMN = 4
SHORT_LINE = 12
CAPITAL_EXTRA = 0.25
"""By which a capital or a digit is wider than a small letter."""
_WORD = re.compile(r"[!-~]{1,24}")
"""What is longer, such as a hash, may be broken."""


@dataclass(frozen=True)
class CitedQuote:
    place: str
    text: str
    is_quoted: bool = True
    """False for the line that says how many more there are."""


@dataclass(frozen=True)
class ReportItem:
    """A statement with the quotes that support it."""

    title: str
    text: str = ""
    quotes: tuple[CitedQuote, ...] = ()
    notes: tuple[str, ...] = ()
    badge: str = ""
    """An item that has one is listed in the contents."""
    tone: str = ""
    """For its colour: "high", "medium", "low", "info" or nothing."""
    remarks: tuple[str, ...] = ()
    """What reviewers ruled and said."""
    evidence: tuple[Evidence, ...] = field(default=(), compare=False)
    """All of it, where `quotes` may be cut short."""
    proposed: tuple[str, ...] = ()
    """The edits that would cure it, in words."""
    against: str = ""
    """The label of the one side that it hurts."""

    @property
    def heading(self) -> str:
        return f"[{self.badge}] {self.title}" if self.badge else self.title


@dataclass(frozen=True)
class ReportTable:
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    amounts: Mapping[tuple[int, int], tuple[Decimal, str]] = field(default_factory=dict)
    """By row and column, the number and currency of each cell that is an amount and no more."""

    def shares(self) -> list[float]:
        """Divides a page's width among the columns.

        Each gets room for its longest word or number, and the rest goes by the length of lines.
        """
        columns = ["\n".join(column) for column in zip(self.header, *self.rows, strict=True)]
        least = [CELL_MARGINS + _longest_word(text) for text in columns]
        widest = [CELL_MARGINS + max(map(width_of, text.split("\n"))) for text in columns]
        if sum(whole := [*map(max, widest, least)]) <= PAGE_WIDTH:
            return [width / sum(whole) for width in whole]
        # Long text wraps anyway, so it counts for less than its length.
        lacking = (max(wide - need, 1) for wide, need in zip(widest, least, strict=True))
        more = [min(lack, math.sqrt(lack * SHORT_LINE)) for lack in lacking]
        spare = max(PAGE_WIDTH - sum(least), 0)
        wants = [need + spare * wish / sum(more) for need, wish in zip(least, more, strict=True)]
        return [want / sum(wants) for want in wants]


ReportPart = str | ReportItem | ReportTable


@dataclass(frozen=True)
class ReportSection:
    title: str
    parts: tuple[ReportPart, ...]
    sheet: str = ""
    """The workbook's sheet that it shares with other sections, if any."""


@dataclass(frozen=True)
class RiskCount:
    number: int
    label: str
    tone: str


@dataclass(frozen=True)
class ReportHeading:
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
    counts: tuple[RiskCount, ...] = ()
    sections: tuple[ReportSection, ...] = ()
    notice: str = ""

    @property
    def byline(self) -> str:
        is_named = self.title == self.file_name
        return self.subtitle if is_named else f"{self.file_name} · {self.subtitle}"

    def flow(self) -> Iterator[tuple[ReportHeading | None, ReportSection | ReportPart]]:
        """Each section and then its parts, with the numbered heading of those in the contents."""
        for number, section in enumerate(self.sections, 1):
            yield ReportHeading(1, str(number), section.title), section
            listed = 0
            for part in section.parts:
                if isinstance(part, ReportItem) and part.badge:
                    listed += 1
                    yield ReportHeading(2, f"{number}.{listed}", part.heading), part
                else:
                    yield None, part

    def contents(self) -> list[ReportHeading]:
        return [heading for heading, _ in self.flow() if heading]


def width_of(text: str) -> int:
    """Measures a text in letters. A Chinese character is as wide as two."""
    return sum(1 + (east_asian_width(character) in "WF") for character in text)


def _longest_word(text: str) -> float:
    words = _WORD.findall(text)
    longest = max(
        (len(w) + CAPITAL_EXTRA * sum(not c.islower() for c in w) for w in words), default=0
    )
    return max(longest, MIN_COLUMN)
