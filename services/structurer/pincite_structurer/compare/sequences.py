"""Finds what two sequences have in common, in time that stays near linear."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

# The best match costs a bit of memory for each pair of items, so this is 2 MB.
_MOST_PAIRS = 16_000_000
_LANDMARK_LENGTH = 6  # items in a row, which two unrelated passages seldom share


class Match(NamedTuple):
    """Items in a row that are equal: where they start in each sequence, and how many they are."""

    before: int
    after: int
    length: int


def matches(before: Sequence[Hashable], after: Sequence[Hashable]) -> list[Match]:
    """A longest common subsequence, or for long sequences one that passes their landmarks."""
    joined: list[Match] = []
    for match in _matches(before, after, 0, 0, by_landmarks=True):
        last = joined[-1] if joined else None
        if last and (last.before + last.length, last.after + last.length) == match[:2]:
            joined[-1] = last._replace(length=last.length + match.length)
        else:
            joined.append(match)
    return joined


def _matches(
    before: Sequence[Hashable], after: Sequence[Hashable], i: int, j: int, *, by_landmarks: bool
) -> Iterator[Match]:
    if not before or not after:
        return
    if before == after:
        yield Match(i, j, len(before))
    elif len(before) * len(after) <= _MOST_PAIRS:
        blocks = Indel.opcodes(before, after).as_matching_blocks()
        yield from (Match(i + block.a, j + block.b, block.size) for block in blocks if block.size)
    else:
        cuts = _landmarks(before, after) if by_landmarks else []
        cuts = cuts or [(len(before) // 2, len(after) // 2)]
        ends = [*cuts, (len(before), len(after))]
        for (a0, b0), (a1, b1) in zip([(0, 0), *cuts], ends, strict=True):
            yield from _matches(before[a0:a1], after[b0:b1], i + a0, j + b0, by_landmarks=False)


def _landmarks(before: Sequence[Hashable], after: Sequence[Hashable]) -> list[tuple[int, int]]:
    """The most places, in one order, of stretches that each sequence has once."""
    theirs = _unique_stretches(after)
    places = [(i, theirs[key]) for key, i in _unique_stretches(before).items() if key in theirs]
    tails: list[int] = []
    chains: list[int] = []  # for each length, the place that ends the best chain
    previous: list[int] = []
    for index, (_, j) in enumerate(places):
        length = bisect_left(tails, j)
        tails[length : length + 1], chains[length : length + 1] = [j], [index]
        previous.append(chains[length - 1] if length else -1)
    chain, index = [], chains[-1] if chains else -1
    while index >= 0:
        chain.append(places[index])
        index = previous[index]
    return chain[::-1]


def _unique_stretches(items: Sequence[Hashable]) -> dict[int, int]:
    shifted = (items[shift:] for shift in range(_LANDMARK_LENGTH))
    keys = list(map(hash, zip(*shifted, strict=False)))
    counts = Counter(keys)
    return {key: place for place, key in enumerate(keys) if counts[key] == 1}
