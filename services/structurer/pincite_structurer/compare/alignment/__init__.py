"""Pairs the lines of one version with those of the other.

Lines that read the same are paired first, whatever their numbers. Between them, lines are grouped
by the words that they share. What is left over has been moved, rewritten, removed or added.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

from pincite_structurer.compare.alignment.columns import is_in_columns
from pincite_structurer.compare.alignment.grouping import by_shared_words
from pincite_structurer.compare.alignment.moves import ALIKE, moved_lines
from pincite_structurer.compare.alignment.pairs import LONGEST_WEIGHED, Pair
from pincite_structurer.compare.sequences import matches
from pincite_structurer.compare.version import Version, VersionLine

_SURE_LENGTH = 24  # characters. Shorter lines, such as "签字：", may be equal by chance.
_FEW_LINES = 12  # short and equal ones in a row, which may be part of a block of columns
_REWRITTEN = 35  # percent alike, for lines in the same place that share no number
_MOST_TRIED = 40  # lines left over on one side, beyond which none is taken for a rewriting


@dataclass(frozen=True)
class LineAlignment:
    pairs: Sequence[Pair]
    """Every line once, in the order of both versions."""
    moves: dict[int, VersionLine]
    """For a line that stands alone because it was moved: by its start, the line that it became."""


def align(before: Version, after: Version) -> LineAlignment:
    pairs: list[Pair] = []
    for gap, equal in _around_equal_lines(before, after):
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

    return LineAlignment(
        _with_loose_ends(_with_rewritings(pairs, _REWRITTEN, is_free), is_free), moves
    )


def _around_equal_lines(before: Version, after: Version) -> Iterator[tuple[Pair, list[Pair]]]:
    """Each run of equal lines, after all that lies between it and the last as one pair."""
    ours, theirs = tuple(before.lines), tuple(after.lines)
    keys, new_keys = [line.key for line in ours], [line.key for line in theirs]
    counts = Counter(keys + new_keys)
    i = j = 0
    for a, b, length in matches(keys, new_keys):
        run = enumerate(keys[a : a + length])
        sure = [n for n, key in run if counts[key] == 2 or len(key) >= _SURE_LENGTH]
        if length <= _FEW_LINES and (
            not sure or _is_among_columns(before, a, length) or _is_among_columns(after, b, length)
        ):
            continue
        # A repeated line at either end of a run may belong with what lies beyond it.
        steps = range(sure[0], sure[-1] + 1) if sure else range(length)
        gap = Pair(ours[i : a + steps.start], theirs[j : b + steps.start])
        yield gap, [Pair((ours[a + n],), (theirs[b + n],)) for n in steps]
        i, j = a + steps.stop, b + steps.stop
    yield Pair(ours[i:], theirs[j:]), []


def _is_among_columns(version: Version, first: int, length: int) -> bool:
    if any(len(line.key) >= _SURE_LENGTH for line in version.lines[first : first + length]):
        return False
    around = version.lines[max(first - 1, 0) : first + length + 1]
    return any(is_in_columns(version, line) for line in around)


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


def _likeness(before: VersionLine, after: VersionLine, is_only: bool) -> float:
    """Scores two lines' likeness, with a bonus for the same number or the same place."""
    if before.number and after.number:
        takes_its_place = before.number.readings == after.number.readings
    else:
        takes_its_place = is_only and not before.number and not after.number
    are_short = max(len(before.key), len(after.key)) < LONGEST_WEIGHED
    likeness = fuzz.ratio(before.key, after.key) if are_short else 0
    return max(likeness, _REWRITTEN + likeness / 3) if takes_its_place else likeness


def _with_loose_ends(pairs: list[Pair], is_free: Callable[[Pair], bool]) -> list[Pair]:
    """Joins a line to the pair before or after it, if it is a piece of that pair's paragraph."""
    for is_backward in (False, True):
        joined: list[Pair] = []
        for pair in pairs:
            if joined and joined[-1].is_whole and not pair.is_whole and is_free(pair):
                both = pair + joined[-1] if is_backward else joined[-1] + pair
                if _belongs(both, joined[-1], is_backward):
                    joined[-1] = both
                    continue
            joined.append(pair)
        pairs = joined[::-1]
    return pairs


def _belongs(both: Pair, one: Pair, is_first: bool) -> bool:
    """Whether the line that `both` has more is like the other side's end, or runs on into it."""
    keys, own_keys = both.keys, one.keys
    if max(map(len, keys)) > LONGEST_WEIGHED:
        return False
    lines = both.before if len(both.before) > len(one.before) else both.after
    first, second = lines[:2] if is_first else lines[-2:]
    if first.runs_on and not second.number and own_keys[0] != own_keys[1]:
        return True
    return Levenshtein.distance(*keys) < Levenshtein.distance(*own_keys)
