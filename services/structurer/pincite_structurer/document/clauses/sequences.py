"""Tells where a numbering goes on, since no signature block or annex can begin there."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from pincite_structurer.document.clauses.heads import ClauseHead
from pincite_structurer.document.clauses.markers import RANKS


class Sequences:
    """The stretches that lie between one number of a sequence and the next."""

    def __init__(self, heads: Sequence[ClauseHead]) -> None:
        latest: dict[tuple[str, tuple[int, ...]], ClauseHead] = {}
        links = []
        for head in heads:
            key = (head.series, head.ordinals[:-1])
            before, latest[key] = latest.get(key), head
            if before and _follows(before, head):
                links.append((before.start, head.start))
        links.sort()
        self._starts = [start for start, _ in links]
        self._reach = list(accumulate((end for _, end in links), max))

    def run_across(self, offset: int) -> bool:
        begun = bisect_left(self._starts, offset)
        return bool(begun) and self._reach[begun - 1] > offset


def _follows(before: ClauseHead, head: ClauseHead) -> bool:
    jump = head.ordinals[-1] - before.ordinals[-1]
    if head.doubtful:
        return jump == 1 and head.look == before.look
    return jump == 1 or (jump > 1 and head.series in RANKS)
