"""Deduplicates text that is printed twice, slightly offset, to look bold or cast a shadow."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, product

from pincite_parser.pdf.text import PdfLine, PdfRun, line_of

OFFSET = 0.22
"""In ems, the farthest that a copy lies from its original."""
OFFSET_OF_WIDTH = 0.55
"""And as a share of its width, so that a narrow letter is no copy of its neighbour."""
_CELL = 16.0
"""Points. Twice any offset below 36-point type, so a copy is in one of the four nearest cells."""

_Place = tuple[int, int, int]
"""A character's line, run and position."""


def read_once(lines: Sequence[PdfLine]) -> list[PdfLine]:
    """Of lines that repeat each other, keeps the one that was painted last, as bold."""
    copies, originals = _find_copies(lines, sorted(_crowded(lines), reverse=True))
    touched = {line for line, _, _ in copies | originals}
    result: list[PdfLine] = []
    for index, line in enumerate(lines):
        if index in touched:
            result.extend(_without_copies(line, index, copies, originals))
        else:
            result.append(line)
    return result


def _crowded(lines: Sequence[PdfLine]) -> set[int]:
    """The lines worth a look at each character: those that overlap another, or themselves."""
    crowded = {index for index, line in enumerate(lines) if line.backtracks}
    rows: list[list[int]] = []
    bottom = float("-inf")
    for index in sorted(range(len(lines)), key=lambda index: lines[index].bounds.y1):
        bounds = lines[index].bounds
        if bounds.y1 - bottom > OFFSET * lines[index].runs[0].style.size:
            rows.append([])
        rows[-1].append(index)
        bottom = bounds.y1
    for row in (row for row in rows if len(row) > 1):
        rightmost, *rest = sorted(row, key=lambda index: lines[index].bounds.x0)
        for index in rest:
            if lines[index].bounds.x0 < lines[rightmost].bounds.x1 - 1:
                crowded.update((rightmost, index))
            rightmost = max(rightmost, index, key=lambda index: lines[index].bounds.x1)
    return crowded


def _find_copies(
    lines: Sequence[PdfLine], last_first: Sequence[int]
) -> tuple[set[_Place], set[_Place]]:
    copies: set[_Place] = set()
    originals: set[_Place] = set()
    seen: defaultdict[tuple[str, float, float], list[tuple[float, float, _Place]]] = defaultdict(
        list
    )
    for index in last_first:
        for number, run in enumerate(lines[index].runs):
            y, reach = run.baseline, OFFSET * run.style.size
            for position, character in enumerate(run.text):
                x, end = run.edges[2 * position : 2 * position + 2]
                along = min(reach, OFFSET_OF_WIDTH * (end - x))
                twins = (
                    place
                    for cell in product(character, _nearest_cells(x), _nearest_cells(y))
                    for other_x, other_y, place in seen.get(cell, ())
                    if abs(x - other_x) < along and abs(y - other_y) < reach
                )
                if twin := next(twins, None):
                    copies.add((index, number, position))
                    originals.add(twin)
                else:
                    seen[character, x // _CELL, y // _CELL].append(
                        (x, y, (index, number, position))
                    )
    return copies, originals


def _nearest_cells(place: float) -> tuple[float, float]:
    first = (place - _CELL / 2) // _CELL
    return first, first + 1


def _without_copies(
    line: PdfLine, index: int, copies: set[_Place], originals: set[_Place]
) -> Iterator[PdfLine]:
    kept: list[PdfRun] = []
    for number, run in enumerate(line.runs):
        places = [(index, number, position) for position in range(len(run.text))]
        start = 0
        for (is_copy, is_original), alike in groupby((p in copies, p in originals) for p in places):
            end = start + len(list(alike))
            if not is_copy:
                style = run.style._replace(bold=run.style.bold or is_original)
                kept.append(run.part(start, end)._replace(style=style))
            start = end
    if rest := line_of(kept):
        yield rest
