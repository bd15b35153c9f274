"""Lines of two versions that correspond to each other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pincite_structurer.compare.version import VersionLine, key_of

LONGEST_WEIGHED = 5000
"""Characters of lines whose likeness is measured, which takes quadratic time."""


@dataclass(frozen=True, slots=True)
class Pair:
    """Corresponding lines of two versions. One side is empty for a line that a version lacks."""

    before: tuple[VersionLine, ...] = ()
    after: tuple[VersionLine, ...] = ()

    @property
    def is_whole(self) -> bool:
        return bool(self.before and self.after)

    @property
    def keys(self) -> tuple[str, str]:
        return joined_keys(self.before), joined_keys(self.after)

    def __add__(self, other: "Pair") -> "Pair":
        return Pair(self.before + other.before, self.after + other.after)


def alone(before: Iterable[VersionLine], after: Iterable[VersionLine]) -> Iterator[Pair]:
    yield from (Pair(before=(line,)) for line in before)
    yield from (Pair(after=(line,)) for line in after)


def joined_keys(lines: Iterable[VersionLine]) -> str:
    """Joins lines' keys with their numbers, which the other version may have as plain text."""
    return "".join(
        key_of(line.number.number) + line.key if line.number else line.key for line in lines
    )
