"""Groups lines by the words that they share, which follows an edit, a split or a merger."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Indel

from pincite_structurer.compare.alignment.columns import in_one_order
from pincite_structurer.compare.alignment.pairs import LONGEST_WEIGHED, Pair, alone, joined_keys
from pincite_structurer.compare.sequences import matches
from pincite_structurer.compare.version import Version, VersionLine
from pincite_structurer.compare.words import Words

_SHORTEST_MATCH = 3  # words in a row. Any two sentences share shorter runs.
_LINKING_SHARE = 0.5  # of the shorter of two lines, which must be found in the longer
_LINKING_WORDS = 24  # shared by two lines, which links them however long they are


def by_shared_words(before: Version, after: Version, gap: Pair) -> Iterator[Pair]:
    if not gap.is_whole:
        yield from alone(gap.before, gap.after)
        return
    ours, theirs = in_one_order(before, gap.before, after, gap.after)
    i = j = 0
    for a, b in _groups(_links(_Stream(before, ours), _Stream(after, theirs))):
        a, b = _without_redundant_lines(ours, a, theirs, b)
        yield from alone(ours[i : a.start], theirs[j : b.start])
        yield Pair(tuple(ours[a.start : a.stop]), tuple(theirs[b.start : b.stop]))
        i, j = a.stop, b.stop
    yield from alone(ours[i:], theirs[j:])


class _Stream:
    """The words of lines as one sequence, less the marks, which scans and rewritings vary."""

    def __init__(self, version: Version, lines: Sequence[VersionLine]) -> None:
        worded = [
            [key for key in Words(version, [line]).keys if key[0].isalnum()] for line in lines
        ]
        self.keys = [key for keys in worded for key in keys]
        self.owners = [index for index, keys in enumerate(worded) for _ in keys]
        self.sizes = list(map(len, worded))


def _links(ours: _Stream, theirs: _Stream) -> list[tuple[int, int]]:
    shared: Counter[tuple[int, int]] = Counter()
    for i, j, length in matches(ours.keys, theirs.keys):
        owners = zip(ours.owners[i : i + length], theirs.owners[j : j + length], strict=True)
        for (a, b), count in Counter(owners).items():
            if length >= _SHORTEST_MATCH or count == ours.sizes[a] == theirs.sizes[b]:
                shared[a, b] += count
    return [
        (a, b)
        for (a, b), count in shared.items()
        if count >= min(_LINKING_SHARE * min(ours.sizes[a], theirs.sizes[b]), _LINKING_WORDS)
    ]


def _groups(links: list[tuple[int, int]]) -> list[tuple[range, range]]:
    groups: list[tuple[range, range]] = []
    for a, b in links:
        first_a, first_b = a, b
        if groups and (a in groups[-1][0] or b in groups[-1][1]):
            first_a, first_b = (lines.start for lines in groups.pop())
        groups.append((range(first_a, a + 1), range(first_b, b + 1)))
    return groups


def _without_redundant_lines(
    ours: Sequence[VersionLine], a: range, theirs: Sequence[VersionLine], b: range
) -> tuple[range, range]:
    """Drops lines at a group's edges whose words its other lines account for as well."""

    def cost(group: tuple[range, range]) -> int:
        before = joined_keys(ours[group[0].start : group[0].stop])
        return Indel.distance(before, joined_keys(theirs[group[1].start : group[1].stop]))

    while len(a) + len(b) > 2 and len(joined_keys(ours[a.start : a.stop])) < LONGEST_WEIGHED:
        smaller = [(a[1:], b), (a[:-1], b), (a, b[1:]), (a, b[:-1])]
        best = min([(a, b), *filter(all, smaller)], key=cost)
        if best == (a, b):
            break
        a, b = best
    return a, b
