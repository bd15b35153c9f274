"""Finds every number that may open a clause, with its title."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from pincite.text.scripts import HAN
from pincite_structurer.document.clauses.lines import ClauseLine
from pincite_structurer.document.clauses.markers import (
    DECIMAL,
    RANKS,
    Marker,
    NumberReading,
    is_strong,
    marker_at,
)
from pincite_structurer.document.clauses.titles import LONGEST_ALONE, title_at
from pincite_structurer.packs import Packs

_PAUSE = re.compile(rf"(?:[。；;：:）)] *|[.,] +)(?:and |or )?|\t|(?<=[{HAN}_])[ .]+")
_SPACED_NUMBER = re.compile(
    r"第?\s?(?=[\d.．]{1,6}\s{1,2}[\d.．])\d(?:\s{0,2}[.．]\s{0,2}\d|\s?\d){1,5}"
)
_MOST_MISSING = 4
_LONGEST_SEARCH = 5000
"""Characters searched for a number that is missing between two others."""


class ClauseHead(NamedTuple):
    start: int
    number: str
    readings: tuple[NumberReading, ...]
    title: str
    text_start: int
    look: tuple[str, bool, bool]
    """Its punctuation, and whether it is titled and bold. Siblings tend to look alike."""
    doubtful: bool

    @property
    def series(self) -> str:
        return self.readings[0].series

    @property
    def ordinals(self) -> tuple[int, ...]:
        return self.readings[0].ordinals


def find_heads(text: str, lines: Sequence[ClauseLine], packs: Packs) -> list[ClauseHead]:
    markers = [None if line.is_data else marker_at(text, line.start, line.end) for line in lines]
    markers = list(_without_stray_spaces(lines, markers))
    heads: list[ClauseHead] = []
    for index, (line, marker) in enumerate(zip(lines, markers, strict=True)):
        if marker:
            following = markers[index + 1] if index + 1 < len(lines) else marker
            below = None if following else lines[index + 1]
            heads_text = below is not None or _opens_list(following, marker)
            heads += _heads_of_line(text, line, marker, below, heads_text, packs)
    return sorted([*heads, *_buried(text, lines, heads, packs)], key=lambda head: head.start)


def _without_stray_spaces(
    lines: Sequence[ClauseLine], markers: Sequence[Marker | None]
) -> Iterator[Marker | None]:
    """Reads "1. 2" as 1.2 where that continues the numbering, and "1." would not."""
    last: dict[str, tuple[int, ...]] = {}
    for line, as_printed in zip(lines, markers, strict=True):
        marker = as_printed
        spaced = None if line.is_data else _SPACED_NUMBER.match(line.text)
        if spaced and not (marker and _continues(marker, last)):
            number = "".join(spaced[0].split())
            closed = marker_at(words := number + line.text[spaced.end() :], 0, len(words))
            if closed and _continues(closed, last):
                end = line.start + closed.end + spaced.end() - len(number)
                marker = closed._replace(start=line.start, end=end, doubtful=False)
        if marker and not marker.doubtful:
            last[marker.readings[0].series] = marker.readings[0].ordinals
        yield marker


def _continues(marker: Marker, last: Mapping[str, tuple[int, ...]]) -> bool:
    """Whether a number is the next after the last of its series, at any of that one's levels."""
    series, ordinals = marker.readings[0]
    before = last.get(series, ())
    following = [(*before[:depth], before[depth] + 1) for depth in range(len(before))]
    firsts = [(*each, 1) for each in (before, *following)] if series == DECIMAL else []
    return ordinals in following or ordinals in firsts


def _heads_of_line(
    text: str,
    line: ClauseLine,
    marker: Marker,
    below: ClauseLine | None,
    heads_text: bool,
    packs: Packs,
) -> Iterator[ClauseHead]:
    """A line's head, and those of lists that open on the same line, as in "第六条 1. 甲方"."""
    inner = marker_at(text, marker.end, line.end)
    if inner and inner.readings == marker.readings:  # typed out beside an automatic number
        marker, inner = marker._replace(end=inner.end), None
    heads_text &= is_strong(marker.readings[0].series) or line.stands_out
    head = _head(line, marker, packs, heads_text)
    if _opens_list(inner, marker):
        head = head._replace(title="", text_start=marker.end)
    elif head.title:
        inner = marker_at(text, head.text_start, line.end)
    elif marker.end == line.end and head.series in RANKS and below and not below.is_data:
        title, end = title_at(below, below.start, packs)
        if title and (end == below.end or len(below.text) > LONGEST_ALONE):
            head = head._replace(title=title, text_start=end, look=("", True, head.look[2]))
    yield head
    if inner and _opens_list(inner, marker):
        yield _head(line, inner, packs)._replace(doubtful=True)


def _opens_list(inner: Marker | None, outer: Marker) -> bool:
    if not inner or inner.doubtful or inner.readings[0].series == outer.readings[0].series:
        return False
    return inner.readings[0].ordinals[-1] == 1


def _head(line: ClauseLine, marker: Marker, packs: Packs, heads_text: bool = False) -> ClauseHead:
    title, text_start = title_at(line, marker.end, packs, heads_text)
    after_number = line.text[marker.start - line.start + len(marker.number) :][:20]
    is_mention = marker.number[0] == "第" and packs.pattern("clauses.mention").match(after_number)
    look = (marker.stop, bool(title), line.bold_end > marker.start)
    doubtful = marker.doubtful or bool(is_mention)
    return ClauseHead(
        marker.start, marker.number, marker.readings, title, text_start, look, doubtful
    )


def _buried(
    text: str, lines: Sequence[ClauseLine], heads: list[ClauseHead], packs: Packs
) -> Iterator[ClauseHead]:
    """Finds numbers that a sequence lacks because their paragraph was run into the one before."""
    following: dict[tuple[str, tuple[int, ...]], ClauseHead] = {}
    for head in reversed([head for head in heads if not head.doubtful]):
        key = (head.series, head.ordinals[:-1])
        after, following[key] = following.get(key), head
        last = head.ordinals[-1]
        if after:
            missing = range(last + 1, after.ordinals[-1])
        else:  # only the named and Han series are safe to guess past their end
            missing = range(last + 1, last + 1 + _MOST_MISSING * is_strong(head.series))
        if 0 < len(missing) <= _MOST_MISSING:
            wanted = [NumberReading(head.series, (*key[1], ordinal)) for ordinal in missing]
            end = min(after.start if after else len(text), head.start + _LONGEST_SEARCH)
            yield from _search(text, lines, head.start, end, wanted, packs)


def _search(
    text: str,
    lines: Sequence[ClauseLine],
    start: int,
    end: int,
    wanted: list[NumberReading],
    packs: Packs,
) -> Iterator[ClauseHead]:
    for pause in _PAUSE.finditer(text, start, end):
        line = lines[bisect_right(lines, pause.start(), key=lambda line: line.start) - 1]
        marker = None if line.is_data else marker_at(text, pause.end(), line.end)
        if wanted and marker and marker.start < end and wanted[0] in marker.readings:
            head = _head(line, marker, packs)
            if not head.doubtful and not _cites(text, marker):
                del wanted[0]
                yield head


def _cites(text: str, marker: Marker) -> bool:
    """Whether a "第五条" or "5.1" inside a paragraph is a citation, as no full stop precedes it."""
    is_named = marker.readings[0].series in (*RANKS, DECIMAL)
    return is_named and not text[max(marker.start - 4, 0) : marker.start].rstrip().endswith(
        ("。", ".")
    )
