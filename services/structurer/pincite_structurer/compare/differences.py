"""What a comparison finds, as offsets into the two texts."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pincite.text.spans import Span
from pincite.v1.comparison_pb2 import ChangedValue


class Edit(NamedTuple):
    """A stretch of each version. An empty one marks the place of what only the other has."""

    before: Span
    after: Span


class SetAside(StrEnum):
    """Why a difference is not a change."""

    LAYOUT = "layout"
    MARGIN = "margin"
    RENUMBERED = "renumbered"
    PUNCTUATION = "punctuation"
    LOOKALIKE = "lookalike"
    UNSURE = "unsure"
    SEAL = "seal"
    CORRECTED = "corrected"
    HIDDEN = "hidden"
    PICTURE = "picture"
    COMMENT = "comment"
    UNREAD = "unread"
    """One version's text may stand on a page of the other that could not be read."""


class ChangeKind(StrEnum):
    """What a change touches, the gravest first."""

    HIDDEN = "hidden"
    AMOUNT = "amount"
    DATE = "date"
    PARTY = "party"
    RATE = "rate"
    PERIOD = "period"
    NUMBER = "number"
    NEGATION = "negation"
    REFERENCE = "reference"
    REMOVED = "removed"
    ADDED = "added"
    PICTURE = "picture"
    WORDING = "wording"
    MOVED = "moved"
    RENUMBERED = "renumbered"


@dataclass(frozen=True, slots=True)
class Difference:
    passage: Edit
    """The sentence, cell or clause around the edits."""
    edits: Sequence[Edit]
    kind: ChangeKind | SetAside | None = None
    """None for a change whose kind is to be told from its words."""
    reread: ChangedValue | None = None
    """What the versions say here, where a reviewer corrected OCR."""

    @classmethod
    def of(cls, edit: Edit, kind: ChangeKind | SetAside | None = None) -> "Difference":
        return cls(edit, (edit,), kind)


def is_empty(span: Span) -> bool:
    return span.start == span.end


def hull(first: Span, last: Span) -> Span:
    return Span(first.start, last.end)
