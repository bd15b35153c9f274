"""A time limit as a contract words it. No date is worked out here, since reviewers come first."""

from dataclasses import dataclass
from enum import StrEnum

from pincite.text.spans import Span
from pincite.values import Date, Period


class Event(StrEnum):
    """What a period runs from. The first four are named for the facts that date them."""

    SIGNING = "signing_date"
    EFFECTIVE = "effective_date"
    START = "start_date"
    EXPIRY = "expiry_date"
    OTHER = "other"
    UNSTATED = "unstated"


@dataclass(frozen=True, slots=True)
class Start(Span):
    event: Event
    date: Date | None = None
    is_implied: bool = False  # the span is that of the period, and names no event


@dataclass(frozen=True, slots=True)
class TimeLimit(Span):
    """It has a last day, or else a start. The length of the term is a fact of its own."""

    kind: str
    length: Period | None = None
    runs_from: Start | None = None
    date: Date | None = None
    counts_first_day: bool = False
    subject: Span | None = None
    replaces: Date | None = None  # the day that an amendment says it was before
