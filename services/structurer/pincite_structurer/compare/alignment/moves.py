"""Finds lines that moved to another place, as they were or edited."""

from collections import Counter, defaultdict, deque
from collections.abc import Sequence

from rapidfuzz import fuzz

from pincite_structurer.compare.alignment.pairs import LONGEST_WEIGHED
from pincite_structurer.compare.version import VersionLine

ALIKE = 70  # percent, for a line that was edited as it moved
_SHINGLE = 6  # characters in a row, by which a line's likes are looked up
_MOST_HOLDERS = 8  # lines. A shingle that more have is a stock phrase.


def moved_lines(
    removed: Sequence[VersionLine], added: Sequence[VersionLine]
) -> dict[int, VersionLine]:
    """Maps the start of each removed line to the added line that it became."""
    equal: defaultdict[str, deque[VersionLine]] = defaultdict(deque)
    for line in added:
        equal[line.key].append(line)
    moves = {
        line.start: equal[line.key].popleft()
        for line in removed
        if len(line.key) > 1 and equal[line.key]
    }
    free = [line for lines in equal.values() for line in lines]
    left = [line for line in removed if line.start not in moves]
    return moves | _edited_moves(left, free) if left and free else moves


def _edited_moves(
    removed: Sequence[VersionLine], added: Sequence[VersionLine]
) -> dict[int, VersionLine]:
    holders: defaultdict[str, list[int]] = defaultdict(list)
    for index, line in enumerate(added):
        for shingle in _shingles(line):
            holders[shingle].append(index)
    scored = []
    for line in removed:
        found = (holders.get(shingle, ()) for shingle in _shingles(line))
        votes = Counter(index for each in found if len(each) <= _MOST_HOLDERS for index in each)
        for index, _ in votes.most_common(2):
            scored.append((fuzz.ratio(line.key, added[index].key), line.start, index))
    moves: dict[int, VersionLine] = {}
    taken: set[int] = set()
    for score, start, index in sorted(scored, reverse=True):
        if score >= ALIKE and start not in moves and index not in taken:
            moves[start] = added[index]
            taken.add(index)
    return moves


def _shingles(line: VersionLine) -> dict[str, None]:
    starts = range(len(line.key) - _SHINGLE + 1) if len(line.key) <= LONGEST_WEIGHED else ()
    return dict.fromkeys(line.key[start : start + _SHINGLE] for start in starts)
