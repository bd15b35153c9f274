"""A key date as it is worked out: its day, with the steps and facts that led there."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from pincite.values import Period, Unit
from pincite_gateway.dates import calendars
from pincite_gateway.dates.sheets import Fact, Sheet

Phrase = tuple[str, Mapping[str, object]]
"""The key of a phrase under "dates.", and its values."""


@dataclass(frozen=True)
class Awaited:
    """An event, by the fact or the item that takes its day."""

    sheet: Sheet
    name: str
    words: str = ""


@dataclass(frozen=True)
class Working:
    """With no `day`, it waits on `event`."""

    day: date | None
    facts: tuple[Fact, ...] = ()
    steps: tuple[Phrase, ...] = ()
    notes: tuple[Phrase, ...] = ()
    event: Awaited | None = None
    event_day: date | None = None
    is_estimate: bool = False
    is_doubtful: bool = False

    @classmethod
    def stated(cls, fact: Fact, step: str = "") -> Self | None:
        steps = ((step, {"day": fact.day}),) if step and not fact.is_given else ()
        return cls(fact.day, (fact,), steps) if fact.day else None

    def citing(self, *facts: Fact | None) -> Self:
        """Puts these facts first, so that the last call names the deciding words."""
        return replace(self, facts=(*filter(None, facts), *self.facts))

    def noting(self, key: str, *, doubt: bool = False, **values: object) -> Self:
        notes = (*self.notes, (f"note.{key}", values))
        return replace(self, notes=notes, is_doubtful=self.is_doubtful or doubt)

    def moved(self, length: Period, *, in_china: bool, first_day: bool = False) -> Self | None:
        """Adds a period, or takes off a negative one. None if no calendar can count it."""
        step = "sum.before" if length.count < 0 else "sum.from" if first_day else "sum.after"
        shown = replace(length, count=abs(length.count))
        if self.day is None:
            values: dict[str, object] = {
                "start": None if self.steps else self.event,
                "length": shown,
                "day": None,
            }
            return replace(self, steps=(*self.steps, (step, values)))
        last = calendars.counted(self.day, length, in_china=in_china, first_day=first_day)
        if last is None:
            return None
        values = {"start": self.day, "length": shown, "day": last.day}
        moved = replace(self, day=last.day, steps=(*self.steps, (step, values)))
        if last.is_estimate:
            return replace(moved, is_estimate=True).noting("unpublished" if in_china else "abroad")
        return moved.noting("official") if length.unit is Unit.WORKING_DAY else moved


@dataclass(frozen=True)
class Due:
    kind: str
    key: str
    """Tells it from the contract's others of its kind."""
    working: Working
    subject: str = ""
    holds_until: date = date.max
    """The last day on which asking again gives the same."""
