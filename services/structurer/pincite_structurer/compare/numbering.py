"""Tells numbers that merely count on, after a clause came or went, from those that were altered."""

from itertools import product

from pincite_structurer.compare.alignment.pairs import Pair
from pincite_structurer.compare.version import Version, VersionLine


class NumberingTracker:
    """Follows the numbers of two versions, pair by pair in the order of the text."""

    def __init__(self, before: Version, after: Version) -> None:
        self._drifts = _drifts(before), _drifts(after)
        self._paired: set[tuple[tuple[int, ...], ...]] = set()
        self._is_recounted = False

    def note(self, pair: Pair) -> None:
        ours, theirs = (
            [line for line in side if line.number] for side in (pair.before, pair.after)
        )
        self._is_recounted |= len(ours) != len(theirs)
        if ours and theirs:
            self._paired.update(product(ordinals(ours[0]), ordinals(theirs[0])))

    def counts_on(self, line: VersionLine, new_line: VersionLine, *, has_moved: bool) -> bool:
        """Whether a numbered line has come or gone, and this one's new number follows from that."""
        parents = product(*({each[:-1] for each in ordinals(side)} for side in (line, new_line)))
        follows_parent = has_moved or any(a == b or (a, b) in self._paired for a, b in parents)
        drift, new_drift = self._drifts[0].get(line.start), self._drifts[1].get(new_line.start)
        return self._is_recounted and follows_parent and drift == new_drift


def ordinals(line: VersionLine) -> set[tuple[int, ...]]:
    return {reading.ordinals for reading in line.number.readings} if line.number else set()


def _drifts(version: Version) -> dict[int, int]:
    """Maps each numbered line's start to how far its number is from its place in its list."""
    counted: dict[tuple[object, ...], int] = {}
    found: dict[int, int] = {}
    for line in version.lines:
        if not line.number:
            continue
        depth = len(version.context.outline.path_at(line.number.start))
        level = (depth, line.table.start if line.table else None)
        choices = []
        for series, value in line.number.readings:  # "(i)" has two
            listing = (*level, series, *value[:-1])
            place = 1 if value[-1] == 1 else counted.get(listing, 0) + 1
            choices.append((value[-1] - place, place, listing))
        drift, place, listing = min(choices, key=lambda choice: (abs(choice[0]), -choice[1]))
        found[line.start], counted[listing] = drift, place
    return found
