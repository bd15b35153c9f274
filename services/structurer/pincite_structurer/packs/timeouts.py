"""Lets a review go on past a pattern that ran out of time, and keeps count of what was lost."""

from collections.abc import Callable
from typing import TypeVar

from pincite_structurer.packs.patterns import PatternTimeout, TimeBudget, charged_to

T = TypeVar("T")


class PatternTimeouts:
    """Tracks the time that the operator's patterns spend on one document, and their timeouts."""

    def __init__(self) -> None:
        self.budget = TimeBudget()
        self.lost: dict[str, str] = {}
        """What could not be worked out, such as "fields.po_number", and the pattern to blame."""

    def attempt(self, what: str, work: Callable[[], T], otherwise: T) -> T:
        try:
            with charged_to(self.budget):
                return work()
        except PatternTimeout as timeout:
            self.lost[what] = timeout.name
            return otherwise

    def require(self, what: str) -> None:
        if what in self.lost:
            raise PatternTimeout(self.lost[what])
