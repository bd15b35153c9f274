"""Finds the words that differ between two passages, grouped as a person would strike them out."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import NamedTuple

from pincite_structurer.compare.sequences import Match, matches
from pincite_structurer.compare.words import Words

_MOST_SLIDE = 200  # words that a hunk is tried further on, to make it start with a sentence


class Hunk(NamedTuple):
    """The words `first` to `stop` of the earlier passage, and what stands for them in the later."""

    first: int
    stop: int
    new_first: int
    new_stop: int

    @property
    def size(self) -> int:
        return self.stop - self.first + self.new_stop - self.new_first

    def through(self, last: "Hunk") -> "Hunk":
        return Hunk(self.first, last.stop, self.new_first, last.new_stop)


def hunks_of(before: Words, after: Words) -> list[Hunk]:
    """The hunks of two passages, in order. Words differing only in case or width are one each."""
    hunks: list[Hunk] = []
    i = j = 0
    for match in _words_then_marks(before.keys, after.keys):
        hunk = Hunk(i, match.before, j, match.after)
        i, j = match.before + match.length, match.after + match.length
        if not hunk.size:
            continue
        # A word of an insertion may have been matched in place of its twin beside it.
        while hunks and (both := trimmed(hunks[-1].through(hunk), before, after)).size <= (
            hunks[-1].size + hunk.size
        ):
            hunks.pop()
            hunk = both
        hunks.append(hunk)
    return list(_with_respelt(_settled(hunks, before, after), before, after))


def _words_then_marks(before: list[str], after: list[str]) -> Iterator[Match]:
    """Matches words first, and then the punctuation between them. The last match is empty."""
    ours, theirs = (
        [n for n, key in enumerate(keys) if key[0].isalnum()] for keys in (before, after)
    )
    found = matches([before[n] for n in ours], [after[n] for n in theirs])
    words = (Match(ours[a + n], theirs[b + n], 1) for a, b, length in found for n in range(length))
    i = j = 0
    for word in chain(words, [Match(len(before), len(after), 0)]):
        if i < word.before and j < word.after:
            marks = matches(before[i : word.before], after[j : word.after])
            yield from (Match(i + a, j + b, length) for a, b, length in marks)
        yield word
        i, j = word.before + 1, word.after + 1


def trimmed(hunk: Hunk, before: Words, after: Words) -> Hunk:
    """A hunk less the words that both sides start or end with."""
    first, stop, new_first, new_stop = hunk
    ours, theirs = before.keys, after.keys
    while first < stop and new_first < new_stop and ours[first] == theirs[new_first]:
        first, new_first = first + 1, new_first + 1
    while first < stop and new_first < new_stop and ours[stop - 1] == theirs[new_stop - 1]:
        stop, new_stop = stop - 1, new_stop - 1
    return Hunk(first, stop, new_first, new_stop)


def _settled(hunks: list[Hunk], before: Words, after: Words) -> Iterator[Hunk]:
    """Slides each removal or insertion, among the places it could have, to a sentence's edges."""
    floor = 0
    for hunk, following in zip_longest(hunks, hunks[1:]):
        ceiling = following.first if following else len(before)
        if hunk.first == hunk.stop or hunk.new_first == hunk.new_stop:
            is_removal = hunk.first < hunk.stop
            words, (first, stop) = (before, hunk[:2]) if is_removal else (after, hunk[2:])
            shift = _best_shift(words, first, stop, hunk.first - floor, ceiling - hunk.stop)
            hunk = Hunk(*(index + shift for index in hunk))
        floor = hunk.stop
        yield from _unbroken(hunk, before, after)


def _best_shift(words: Words, first: int, stop: int, room_before: int, room_after: int) -> int:
    keys, back, on = words.keys, 0, 0
    while back < min(room_before, _MOST_SLIDE) and keys[first - back - 1] == keys[stop - back - 1]:
        back += 1
    while on < min(room_after, _MOST_SLIDE) and keys[first + on] == keys[stop + on]:
        on += 1

    def neatness(shift: int) -> tuple[int, int]:
        edges = (first + shift, stop + shift)
        return sum(words.breaks_at(edge) + words.opens_sentence(edge) for edge in edges), shift

    return max(range(-back, on + 1), key=neatness)


def _unbroken(hunk: Hunk, before: Words, after: Words) -> Iterator[Hunk]:
    """Splits a hunk that runs from one column into the next, since a quote is one stretch."""
    yield from (
        Hunk(*(ours or (hunk.stop, hunk.stop)), *(theirs or (hunk.new_stop, hunk.new_stop)))
        for ours, theirs in zip_longest(before.stretches(*hunk[:2]), after.stretches(*hunk[2:]))
    )


def _with_respelt(hunks: Iterator[Hunk], before: Words, after: Words) -> Iterator[Hunk]:
    i = j = 0
    for hunk in [*hunks, Hunk(len(before), len(before), len(after), len(after))]:
        for a, b in zip(range(i, hunk.first), range(j, hunk.new_first), strict=True):
            if before.spelling(a) != after.spelling(b):
                yield Hunk(a, a + 1, b, b + 1)
        if hunk.size:
            yield hunk
        i, j = hunk.stop, hunk.new_stop
