"""Reorders side-by-side text, such as signatures, that one version reads across and one down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, product, zip_longest

from rapidfuzz.distance import Indel

from pincite.text.spans import Span
from pincite_structurer.compare.version import Version, VersionLine
from pincite_structurer.document.body import Fragment

_MOST_COLUMNS = 3  # more are a table of data, which every reader takes row by row
_MOST_CHARACTERS = 4000  # of the differing lines around a block: each try compares them all
_MOST_READINGS = 16
_MIDDLE = (0.35, 0.7)  # of a page's width: where a second column may start


def is_in_columns(version: Version, line: VersionLine) -> bool:
    return _is_parted(line) or any(
        _is_midway(version, piece) for piece in version.fragments(line)[:1]
    )


def in_one_order(
    before: Version, ours: Sequence[VersionLine], after: Version, theirs: Sequence[VersionLine]
) -> tuple[Sequence[VersionLine], Sequence[VersionLine]]:
    """Both lots of lines, each read as it stands or by its columns, whichever agree the most."""
    length = max(sum(line.end - line.start for line in lines) for lines in (ours, theirs))
    if length > _MOST_CHARACTERS:
        return ours, theirs
    readings, new_readings = _readings(before, ours), _readings(after, theirs)
    text, new_text = min(product(readings, new_readings), key=lambda two: Indel.distance(*two))
    return readings[text], new_readings[new_text]


def _readings(version: Version, lines: Sequence[VersionLine]) -> dict[str, Sequence[VersionLine]]:
    """The possible orders of lines, by their text: as they stand, or with a block reordered."""
    readings = {"".join(map(version.key, lines)): lines}
    for start, stop, spans in (*_typed_blocks(lines), *_printed_blocks(version, lines)):
        turned = (line for span in spans for line in version.paragraphs(span))
        reading = [*lines[:start], *turned, *lines[stop:]]
        if len(readings) < _MOST_READINGS:
            readings.setdefault("".join(map(version.key, reading)), reading)
    return readings


_Reordering = tuple[int, int, Sequence[Span]]
"""The first of some lines, the one after the last, and their text in another order."""


def _typed_blocks(lines: Sequence[VersionLine]) -> Iterator[_Reordering]:
    """Runs of lines in several parts, read down. One in their midst may have only its first."""
    parted = [index for index, line in enumerate(lines) if _is_parted(line)]
    first = 0
    for count, (index, following) in enumerate(zip_longest(parted, parted[1:]), 1):
        is_near = following is not None and following - index <= 2
        if not (is_near and lines[following].table is lines[index].table):
            columns = zip_longest(*(line.parts for line in lines[parted[first] : index + 1]))
            yield parted[first], index + 1, [part for each in columns for part in each if part]
            first = count


def _printed_blocks(version: Version, lines: Sequence[VersionLine]) -> Iterator[_Reordering]:
    """All lines read across, and the runs that leave a gutter free read down and across."""
    pieces = [[part for p in version.fragments(line) for part in _at_gaps(p)] for line in lines]
    if lines and all(pieces):  # wide spaces in justified type may have been taken for a table
        yield 0, len(lines), _spans(_across([piece for line in pieces for piece in line]))
    gutters = {
        round(piece.x0 / piece.size) * piece.size - piece.size
        for line in pieces
        for piece in line
        if piece.size and _is_midway(version, piece)
    }
    for gutter in sorted(gutters)[:_MOST_READINGS]:
        runs = groupby(enumerate(pieces), key=lambda each: _leaves_free(each[1], gutter))
        for run in (list(run) for is_free, run in runs if is_free):
            across = _across([piece for _, line in run for piece in line])
            down = sorted(across, key=lambda piece: piece.x0 >= gutter)
            for order in (down, across) if down != across else ():
                yield run[0][0], run[-1][0] + 1, _spans(order)


def _is_parted(line: VersionLine) -> bool:
    return 1 < len(line.parts) <= _MOST_COLUMNS


def _is_midway(version: Version, piece: Fragment) -> bool:
    frame = version.body.frames.get(piece.page)
    return bool(frame and _MIDDLE[0] * frame.width < piece.x0 < _MIDDLE[1] * frame.width)


def _spans(pieces: Sequence[Fragment]) -> list[Span]:
    return [Span(piece.start, piece.end) for piece in pieces]


def _at_gaps(piece: Fragment) -> Iterator[Fragment]:
    """Parts a printed piece where a space is wider than a word's, as between two columns."""
    edges, first, x0 = piece.edges, 0, piece.x0
    for index in range(1, len(piece.text) - 1) if edges else ():
        left, right = edges[2 * index - 1], edges[2 * index + 2]
        if piece.text[index] == " " and right - left > piece.size / 2:
            yield replace(piece, start=piece.start + first, end=piece.start + index, x0=x0, x1=left)
            first, x0 = index + 1, right
    yield replace(piece, start=piece.start + first, x0=x0)


def _leaves_free(line: Sequence[Fragment], gutter: float) -> bool:
    return bool(line) and not any(p.x0 < gutter and gutter + 2 * p.size < p.x1 for p in line)


def _across(pieces: Sequence[Fragment]) -> list[Fragment]:
    rows: list[list[Fragment]] = []
    for piece in sorted(pieces, key=lambda piece: (piece.page, piece.y0 + piece.y1)):
        head = rows[-1][0] if rows else None
        if not head or head.page != piece.page or (piece.y0 + piece.y1) / 2 > head.y1:
            rows.append([])
        rows[-1].append(piece)
    return [piece for row in rows for piece in sorted(row, key=lambda piece: piece.x0)]
