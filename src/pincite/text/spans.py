"""Places in a text, and sorted lists of things found at them."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar, overload

# Characters searched back for a word that qualifies a number, such as a currency.
_LOOK_BACK = 24


@dataclass(frozen=True, slots=True)
class Span:
    """Code-point offsets into a text, with `end` excluded."""

    start: int
    end: int

    def of(self, text: str) -> str:
        return text[self.start : self.end]

    def covers(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


S = TypeVar("S", bound=Span)


class Found(Sequence[S], Generic[S]):
    """Values that do not overlap, in the order of the text."""

    def __init__(self, values: Iterable[S] = ()) -> None:
        self._values = sorted(values, key=lambda value: value.start)
        self._starts = [value.start for value in self._values]

    @overload
    def __getitem__(self, index: int) -> S: ...
    @overload
    def __getitem__(self, index: slice) -> list[S]: ...
    def __getitem__(self, index: int | slice) -> S | list[S]:
        return self._values[index]

    def __len__(self) -> int:
        return len(self._values)

    def __iter__(self) -> Iterator[S]:
        return iter(self._values)

    def within(self, start: int, end: int) -> list[S]:
        """The values that start in this stretch."""
        return self._values[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def first(self, start: int, end: int) -> S | None:
        """The first value that starts in this stretch."""
        starts = self._starts
        index = bisect_left(starts, start)
        return self._values[index] if index < len(starts) and starts[index] < end else None

    def last(self, start: int, end: int) -> S | None:
        """The last value that starts in this stretch."""
        index = bisect_left(self._starts, end) - 1
        return self._values[index] if index >= 0 and self._starts[index] >= start else None

    def at(self, offset: int) -> S | None:
        """The value that covers this offset."""
        value = self.last(0, offset + 1)
        return value if value and offset < value.end else None


def match_before(
    pattern: re.Pattern[str], text: str, offset: int, reach: int = _LOOK_BACK
) -> re.Match[str] | None:
    """Search the characters just before `offset`. A pattern ending in \\Z must touch it."""
    return pattern.search(text, max(offset - reach, 0), offset)
