"""Finds the words that a level stroke runs through, and takes them out of their lines."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pincite_structurer.document.layout.rulings import Ruling, between
from pincite_structurer.document.layout.runs import RUN_GAP, TextRun

THROUGH = 0.21  # ems from a line's middle; an underline is 0.4 or more below it
UNDER = (0.33, 0.8)  # ems below a line's middle, where an underline lies
OVERSHOOT = 1.5  # ems past the words at each end: a ruling that crosses text runs on farther
SPANNED = 0.95  # of the words' width, for a short stroke: that of an outlined letter spans less
LARGEST = 40.0  # points: larger letters across a ruling are a watermark or a logo
MEETING = 1.5  # points between the end of a table's ruling and the upright one that it meets
NEXT_LINE = 2.5  # ems down to the line on which a struck passage goes on


class StruckText(NamedTuple):
    kept: Sequence[TextRun]
    levels: Sequence[Ruling]
    """The rulings that strike nothing."""
    passages: list[list[TextRun]]


def without_struck(
    runs: Sequence[TextRun], levels: Sequence[Ruling], uprights: Sequence[Ruling]
) -> StruckText:
    ordered = sorted((r for r in runs if r.edges and r.size <= LARGEST), key=attrgetter("y"))
    middles = [run.y for run in ordered]
    reach = UNDER[1] * max((run.size for run in ordered), default=0.0)
    struck: dict[TextRun, set[int]] = defaultdict(set)
    rulings = []
    for level in levels:
        near = ordered[
            bisect_left(middles, level.at - reach) : bisect_right(middles, level.at + reach)
        ]
        crossed = _crossed(level, near)
        if crossed and _is_strike(level, crossed, near, uprights):
            for run, positions in crossed.items():
                struck[run].update(positions)
        else:
            rulings.append(level)
    if not struck:
        return StruckText(runs, levels, [])
    return StruckText(_kept(runs, struck), rulings, _passages(struck))


def _crossed(level: Ruling, near: Sequence[TextRun]) -> dict[TextRun, list[int]]:
    """The positions of the characters whose middles the stroke passes through, for each run."""
    crossed = {}
    for run in near:
        if abs(level.at - run.y) <= THROUGH * run.size and level.overlap(run.x0, run.x1) > 0:
            positions = [
                at
                for at, character in enumerate(run.text)
                if level.start < (run.edges[2 * at] + run.edges[2 * at + 1]) / 2 < level.end
                and character != " "
            ]
            if positions:
                crossed[run] = positions
    return crossed


def _is_strike(
    level: Ruling,
    crossed: dict[TextRun, list[int]],
    near: Sequence[TextRun],
    uprights: Sequence[Ruling],
) -> bool:
    """Whether the stroke is there for the words. A form's value may be printed across a ruling."""
    words = "".join(run.text[at] for run, positions in crossed.items() for at in positions)
    if not any(map(str.isalnum, words.replace("一", ""))):  # OCR reads a stroke itself as 一
        return False
    slack = OVERSHOOT * max(run.size for run in crossed)
    left = min(run.edges[2 * positions[0]] for run, positions in crossed.items())
    right = max(run.edges[2 * positions[-1] + 1] for run, positions in crossed.items())
    if left - level.start > slack or level.end - right > slack:
        return False
    if level.length < min(SPANNED * (right - left), slack):
        return False
    is_underline = any(
        UNDER[0] < (level.at - run.y) / run.size < UNDER[1]
        and level.overlap(run.x0, run.x1) > -run.size
        for run in near
    )
    return not is_underline and not all(
        any(
            upright.start - MEETING <= level.at <= upright.end + MEETING
            for upright in between(uprights, end - MEETING, end + MEETING)
        )
        for end in (level.start, level.end)
    )


def _spans(run: TextRun, positions: set[int]) -> Iterator[tuple[int, int]]:
    """The struck stretches of a run, with the spaces inside them."""
    inked = (at for at, character in enumerate(run.text) if character != " ")
    for is_struck, group in groupby(inked, key=positions.__contains__):
        if is_struck:
            stretch = list(group)
            yield stretch[0], stretch[-1] + 1


def _kept(runs: Sequence[TextRun], struck: dict[TextRun, set[int]]) -> list[TextRun]:
    """The runs less their struck words. They keep their room, or lines would seem to end short."""
    kept, gone = [], []
    for run in runs:
        rest = run
        for start, end in reversed(list(_spans(run, struck[run]))) if run in struck else ():
            before, after = rest.text[start - 1 : start], rest.text[end : end + 1]
            spare_before = before == " " and after in " .,;:)"
            rest = rest.spliced(start - spare_before, end + (not start and after == " "))
        if rest.text:
            kept.append(rest)
        else:
            gone.append(run)
    for run in sorted(gone, key=attrgetter("x0")):
        beside = (at for at, other in enumerate(kept) if _touch(other, run))
        if (at := min(beside, key=lambda at: kept[at].x0, default=None)) is not None:
            kept[at] = replace(kept[at], x0=min(kept[at].x0, run.x0), x1=max(kept[at].x1, run.x1))
    return kept


def _touch(run: TextRun, other: TextRun) -> bool:
    gap = max(run.x0 - other.x1, other.x0 - run.x1)
    return abs(run.y - other.y) <= THROUGH * run.size and gap < RUN_GAP * run.size


def _passages(struck: dict[TextRun, set[int]]) -> list[list[TextRun]]:
    """The struck words, with those that run on over the end of a line as one passage."""
    passages: list[list[TextRun]] = []
    open_end = None
    for run in sorted(struck, key=lambda run: (round(run.y), run.x0)):
        for start, end in _spans(run, struck[run]):
            if start or open_end is None or run.y - open_end.y > NEXT_LINE * run.size:
                passages.append([])
            passages[-1].append(run.part(start, end))
            open_end = run if end == len(run.text) else None
    return passages
