"""Reads a form's table by what is printed under each heading. It needs no rulings or cells."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from pincite_structurer.forms.form import LabelledLine
from pincite_structurer.forms.strips import TextStrip, joined
from pincite_structurer.forms.vocabulary import OTHER, FormLabel, LabelVocabulary

_WORD = re.compile(r"\S+")
_PIECE = re.compile(r"\S(?:[^\t]*\S)?")
_MIN_HEADINGS = 2
# Text that starts this near a heading's left edge is in its column, however far it runs.
_MAX_MISALIGNMENT = 0.5  # heights

Cells = dict[str, TextStrip]


@dataclass(frozen=True)
class FormColumn:
    meaning: str
    heading: TextStrip
    panel: int
    """Which of the tables that stand side by side it belongs to."""


def header_of(row: TextStrip, words: LabelVocabulary, needed: set[str]) -> list[FormColumn]:
    """The columns that a row names, or none unless it names all that are `needed`."""
    if row.cells:
        return []
    line = LabelledLine(row, words.labels(row))
    known = [label for label in line.labels if label.meaning != OTHER and not label.has_colon]
    meanings = {label.meaning for label in known}
    if len(meanings) < _MIN_HEADINGS or not needed <= meanings:
        return []
    if any(piece.text[0].isdigit() for piece in line.pieces):
        return []
    # A heading in two languages is one.
    alike = groupby(line.labels, key=lambda label: label.meaning)
    headings = [(meaning, part) for meaning, labels in alike for part in _merged(labels)]
    headings += [(OTHER, piece) for piece in line.pieces if _stands_apart(piece, line)]
    return list(_in_panels(sorted(headings, key=lambda heading: heading[1].x0), needed))


def _merged(labels: Iterable[FormLabel]) -> list[TextStrip]:
    strips: list[TextStrip] = []
    for strip in (label.strip for label in labels):
        if strips and strip.x0 - strips[-1].x1 < strip.height:
            strip = joined([strips.pop(), strip])
        strips.append(strip)
    return strips


def _stands_apart(piece: TextStrip, line: LabelledLine) -> bool:
    """Whether a piece is too far from the known headings to be part of one, as a translation is."""
    return all(piece.overlap(x.strip.x0, x.strip.x1) < -piece.height for x in line.labels)


def _in_panels(headings: list[tuple[str, TextStrip]], needed: set[str]) -> Iterator[FormColumn]:
    """Numbers the tables that stand side by side. One starts where the first heading recurs."""
    opening = next(meaning for meaning, _ in headings if meaning != OTHER)
    panel, seen = 0, set[str]()
    for index, (meaning, strip) in enumerate(headings):
        rest = {later for later, _ in headings[index:]}
        if meaning == opening and needed <= seen and needed <= rest:
            panel, seen = panel + 1, set()
        seen.add(meaning)
        yield FormColumn(meaning, strip, panel)


def cells_of(row: TextStrip, columns: Sequence[FormColumn]) -> list[Cells]:
    """A row's text by the meaning of its column, for each panel."""
    parts: dict[int, list[TextStrip]] = {}
    for piece in row.parts(_PIECE):
        for index, part in _placed(piece, columns):
            parts.setdefault(index, []).append(part)
    panels: list[Cells] = [{} for _ in range(columns[-1].panel + 1)]
    for index, strips in sorted(parts.items()):
        panels[columns[index].panel].setdefault(columns[index].meaning, joined(strips))
    return panels


def cell_reader(columns: Sequence[FormColumn]) -> Callable[[TextStrip], Cells]:
    """Reads rows of the first panel. Each column of a flowing table is placed only once."""
    places: dict[float, FormColumn] = {}

    def read(row: TextStrip) -> Cells:
        if not row.cells:
            return cells_of(row, columns)[0]
        cells: Cells = {}
        for cell in row.cells:
            if (x0 := cell.x0) not in places:
                places[x0] = columns[_nearest(cell, columns)]
            if not places[x0].panel:
                cells.setdefault(places[x0].meaning, cell)
        return cells

    return read


def _placed(piece: TextStrip, columns: Sequence[FormColumn]) -> Iterator[tuple[int, TextStrip]]:
    """Assigns a piece to its column, or word by word to several if close values were merged."""
    if _WORD.fullmatch(piece.text):
        yield _nearest(piece, columns), piece
        return
    under = [n for n, c in enumerate(columns) if piece.overlap(c.heading.x0, c.heading.x1) > 0]
    words = list(piece.parts(_WORD))
    if len(under) < 2 and not all(word.text[-1].isdigit() for word in words):
        yield _nearest(piece, columns), piece
        return
    current = None
    for word in words:
        nearest = _nearest(word, columns)
        heading = columns[nearest].heading
        is_figure = any(map(str.isdigit, word.text))
        if current is None or is_figure or word.overlap(heading.x0, heading.x1) > 0:
            current = nearest
        yield current, word


def _nearest(strip: TextStrip, columns: Sequence[FormColumn]) -> int:
    x0, x1 = strip.x0, strip.x1
    fits = [
        (abs(x0 - heading.x0) <= _MAX_MISALIGNMENT * heading.height, heading.overlap(x0, x1))
        for heading in (column.heading for column in columns)
    ]
    return fits.index(max(fits))
