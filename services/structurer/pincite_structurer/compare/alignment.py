"""Which lines of one version answer to which of the other.

Lines that read the same are paired first, whatever their numbers. Between them, lines are grouped
by the words that they share. What is left over has been moved, rewritten, removed or added.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from pincite_structurer.compare.columns import is_parted
from pincite_structurer.compare.grouping import by_shared_words
from pincite_structurer.compare.moves import ALIKE, moved_lines
from pincite_structurer.compare.pairs import LONGEST_WEIGHED, Pair
from pincite_structurer.compare.sequences import matches
from pincite_structurer.compare.version import Line, Version

_SURE_LENGTH = 24  # characters. Shorter lines, such as "签字：", may be equal by chance.
_FEW_LINES = 5  # short and equal ones in a row, which may be part of a block of columns
_REWRITTEN = 35  # percent alike, for lines in the same place that share no number
_MOST_TRIED = 40  # lines left over on one side, beyond which none is taken for a rewriting


@dataclass(frozen=True)
class Alignment:
    pairs: Sequence[Pair]
    """Every line once, in the order of both versions."""
    moves: dict[int, Line]
    """For a line that stands alone because it was moved: by its start, the line that it became."""


def align(before: Version, after: Version) -> Alignment:
    pairs: list[Pair] = []
    for gap, equal in _around_equal_lines(before.lines, after.lines):
        pairs += [*by_shared_words(before, after, gap), *equal]
    pairs = _with_rewritings(pairs, ALIKE, lambda lone: True)
    moves = moved_lines(
        [pair.before[0] for pair in pairs if not pair.after],
        [pair.after[0] for pair in pairs if not pair.before],
    )
    arrived = {line.start for line in moves.values()}

    def is_free(lone: Pair) -> bool:
        return (
            lone.before[0].start not in moves if lone.before else lone.after[0].start not in arrived
        )

    return Alignment(_with_loose_ends(_with_rewritings(pairs, _REWRITTEN, is_free), is_free), moves)


def _around_equal_lines(
    before: Sequence[Line], after: Sequence[Line]
) -> Iterator[tuple[Pair, list[Pair]]]:
    """Each run of equal lines, after all that lies between it and the last as one pair."""
    ours, theirs = [line.key for line in before], [line.key for line in after]
    counts = Counter(ours + theirs)
    i = j = 0
    for a, b, length in matches(ours, theirs):
        sure = [
            n for n in range(length) if counts[key := ours[a + n]] == 2 or len(key) >= _SURE_LENGTH
        ]
        # A repeated line at either end of a run may belong with what lies beyond it.
        steps = range(sure[0], sure[-1] + 1) if sure else range(length)
        if length <= _FEW_LINES and (not sure or _is_among_columns(before, a, after, b, length)):
            continue
        gap = Pair(tuple(before[i : a + steps.start]), tuple(after[j : b + steps.start]))
        yield gap, [Pair((before[a + n],), (after[b + n],)) for n in steps]
        i, j = a + steps.stop, b + steps.stop
    yield Pair(tuple(before[i:]), tuple(after[j:])), []


def _is_among_columns(
    before: Sequence[Line], a: int, after: Sequence[Line], b: int, length: int
) -> bool:
    if any(len(line.key) >= _SURE_LENGTH for line in before[a : a + length]):
        return False
    around = [*before[max(a - 1, 0) : a + length + 1], *after[max(b - 1, 0) : b + length + 1]]
    return any(map(is_parted, around))


def _with_rewritings(
    pairs: Sequence[Pair], least: float, is_free: Callable[[Pair], bool]
) -> list[Pair]:
    settled: list[Pair] = []
    for is_whole, group in groupby(pairs, key=lambda pair: pair.is_whole):
        run = list(group)
        settled += run if is_whole else _rewritings(run, least, is_free)
    return settled


def _rewritings(run: list[Pair], least: float, is_free: Callable[[Pair], bool]) -> list[Pair]:
    """Pairs the lines that are left in one place, the most alike first."""
    ours, theirs = [p for p in run if p.before], [p for p in run if p.after]
    free = [[i for i, lone in enumerate(side) if is_free(lone)] for side in (ours, theirs)]
    if not all(0 < len(side) <= _MOST_TRIED for side in free):
        return run
    is_only = len(free[0]) == len(free[1]) == 1
    scores = {
        (i, j): _likeness(ours[i].before[0], theirs[j].after[0], is_only)
        for i in free[0]
        for j in free[1]
    }
    chosen: list[tuple[int, int]] = []
    for i, j in sorted(scores, key=scores.__getitem__, reverse=True):
        if scores[i, j] >= least and all((i - a) * (j - b) > 0 for a, b in chosen):
            chosen.append((i, j))
    pairs, a, b = [], 0, 0
    for i, j in sorted(chosen):
        pairs += [*ours[a:i], *theirs[b:j], ours[i] + theirs[j]]
        a, b = i + 1, j + 1
    return [*pairs, *ours[a:], *theirs[b:]]


def _likeness(before: Line, after: Line, is_only: bool) -> float:
    """The same number, or being all that differs in its place, is as good as being a bit alike."""
    if before.number and after.number:
        takes_its_place = before.number.readings == after.number.readings
    else:
        takes_its_place = is_only and not before.number and not after.number
    are_short = max(len(before.key), len(after.key)) < LONGEST_WEIGHED
    likeness = fuzz.ratio(before.key, after.key) if are_short else 0
    return max(likeness, _REWRITTEN + likeness / 3) if takes_its_place else likeness


def _with_loose_ends(pairs: list[Pair], is_free: Callable[[Pair], bool]) -> list[Pair]:
    """Joins a line to the pair before or after it, if that pair's other side ends in its like."""
    for is_backward in (False, True):
        joined: list[Pair] = []
        for pair in pairs:
            if joined and joined[-1].is_whole and not pair.is_whole and is_free(pair):
                both = pair + joined[-1] if is_backward else joined[-1] + pair
                if _is_closer(both, joined[-1]):
                    joined[-1] = both
                    continue
            joined.append(pair)
        pairs = joined[::-1]
    return pairs


def _is_closer(both: Pair, one: Pair) -> bool:
    keys = both.keys
    is_short = max(map(len, keys)) <= LONGEST_WEIGHED
    return is_short and Levenshtein.distance(*keys) < Levenshtein.distance(*one.keys)
