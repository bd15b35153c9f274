"""Finds a form's labels, and the values that stand beside or below them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import TypeVar

from pincite_structurer.forms.entries import has_decimal_commas
from pincite_structurer.forms.strips import TextStrip, joined
from pincite_structurer.forms.vocabulary import FormLabel, LabelVocabulary

T = TypeVar("T")
Parser = Callable[[TextStrip], T | None]

PIECE = re.compile(r"[^\s:：_](?:[^\t]*[^\s_])?")
# A printer that fills in a blank form may miss the label's line by this many heights.
_MAX_SLIP = 1.0
_MAX_DROP = 3.2  # heights, from a label to the value below it
_MAX_RISE = 4.0  # heights, from a label to the line of its block above it
_MAX_LINE_PITCH = 2.0  # heights, between the lines of one value
_MAX_MISALIGNMENT = 1.5  # heights, between the left edges of those lines
_MAX_REACH = 14  # heights, from a label to a value that is plainly its own
_NEAR_ROWS = 3


@dataclass(frozen=True)
class LabelledLine:
    """A row, divided into its labels and the pieces between them."""

    row: TextStrip
    labels: Sequence[FormLabel]

    @cached_property
    def stretches(self) -> list[list[TextStrip]]:
        """The pieces before the first label, and then those after each label."""
        if self.row.cells and not self.labels:
            return [list(self.row.cells)]
        starts = [0, *(label.end for label in self.labels)]
        ends = [*(label.start for label in self.labels), None]
        return [list(self.row.cut(a, b).parts(PIECE)) for a, b in zip(starts, ends, strict=True)]

    @property
    def unlabelled(self) -> list[TextStrip]:
        return [*self.stretches[0], *(p for stretch in self.stretches[1:] for p in stretch[1:])]

    @cached_property
    def pieces(self) -> list[TextStrip]:
        return [piece for stretch in self.stretches for piece in stretch]


@dataclass(frozen=True)
class FormSlot:
    """One label of a form, and the text around it that may be its value."""

    lines: Sequence[LabelledLine]
    line: int
    index: int

    @property
    def label(self) -> FormLabel:
        return self.lines[self.line].labels[self.index]

    def beside(self) -> list[TextStrip]:
        return self.lines[self.line].stretches[self.index + 1]

    def is_near(self, pieces: Sequence[TextStrip]) -> bool:
        """Whether pieces are within the label's reach. In a flowing format, any distance is."""
        mark = self.label.strip
        return bool(pieces) and (
            not mark.page or pieces[0].x0 - mark.x1 <= _MAX_REACH * mark.height
        )

    def following(self) -> "FormSlot | None":
        """The next label in its row."""
        is_last = self.index + 1 == len(self.lines[self.line].labels)
        return None if is_last else FormSlot(self.lines, self.line, self.index + 1)

    def slipped(self) -> list[TextStrip]:
        """What stands to its right a little above or below its line, and has no label there."""
        mark, found = self.label.strip, []
        for line in self.lines[max(self.line - _NEAR_ROWS, 0) : self.line + _NEAR_ROWS + 1]:
            slip = abs(line.row.y - mark.y)
            if line.row.page == mark.page and 0 < slip <= _MAX_SLIP * mark.height:
                owned = [
                    label.strip.x0 for label in line.labels if label.strip.x0 >= mark.x0 - slip
                ]
                end = min([*owned, self._next_label])
                pieces = [p for p in line.pieces if mark.x1 - mark.height <= p.x0 < end]
                found += [(slip, pieces)] if pieces else []
        return min(found, key=lambda pair: pair[0])[1] if found else []

    def below(self) -> Iterator[TextStrip]:
        """The pieces of the next row in its column, those right under it first."""
        mark = self.label.strip
        for line in self.lines[self.line + 1 : self.line + 1 + _NEAR_ROWS]:
            if line.row.page != mark.page or line.row.y - mark.y > _MAX_DROP * mark.height:
                return
            if any(label.strip.overlap(mark.x0, mark.x1) > 0 for label in line.labels):
                return
            owned = {id(s[0]) for label, s in _labelled(line) if s and label.has_colon}
            pieces = [p for p in line.pieces if self._is_over(p) and id(p) not in owned]
            if pieces:
                yield from sorted(pieces, key=lambda piece: -piece.overlap(mark.x0, mark.x1))
                return

    def above(self) -> Iterator[TextStrip]:
        """The pieces just over the label and its value, nearest first."""
        mark = self.label.strip
        for line in reversed(self.lines[max(self.line - _NEAR_ROWS, 0) : self.line]):
            if line.row.page == mark.page and mark.y - line.row.y <= _MAX_RISE * mark.height:
                reach = mark.x1 + _MAX_MISALIGNMENT * mark.height
                yield from (piece for piece in line.pieces if mark.x0 <= piece.x0 <= reach)

    def continued(self, value: TextStrip, max_lines: int) -> TextStrip:
        """A value with the lines that it wraps onto."""
        parts = [value]
        for line in self.lines[self.line + 1 : self.line + 1 + max_lines * _NEAR_ROWS]:
            last, reach = parts[-1], _MAX_MISALIGNMENT * value.height
            if line.row.page != last.page or line.row.y - last.y > _MAX_LINE_PITCH * last.height:
                break
            if any(label.strip.overlap(self.label.strip.x0, value.x1) > 0 for label in line.labels):
                break
            lefts = (value.x0, self.label.strip.x0)
            aligned = (p for p in line.pieces if min(abs(p.x0 - x) for x in lefts) <= reach)
            parts += [piece for piece in aligned if piece.y > last.y][:1]
        return joined(parts[:max_lines])

    def _is_over(self, piece: TextStrip) -> bool:
        mark = self.label.strip
        is_after = mark.x0 <= (piece.x0 + piece.x1) / 2 < self._next_label
        return is_after or piece.overlap(mark.x0, mark.x1) > mark.height

    @property
    def _next_label(self) -> float:
        later = self.lines[self.line].labels[self.index + 1 :]
        others = (label for label in later if label.meaning != self.label.meaning)
        return next((label.strip.x0 for label in others), float("inf"))


class PrintedForm:
    """A form's printed rows, with the labels found in them."""

    def __init__(self, lines: Iterable[LabelledLine]) -> None:
        self.lines = list(lines)
        self._slots = [
            FormSlot(self.lines, number, index)
            for number, line in enumerate(self.lines)
            for index in range(len(line.labels))
        ]

    @cached_property
    def has_decimal_commas(self) -> bool:
        pieces = (piece for line in self.lines for piece in line.row.cells or line.pieces)
        return bool(has_decimal_commas(pieces))

    def slots(self, *meanings: str) -> list[FormSlot]:
        """The slots whose labels have these meanings, in reading order."""
        return [slot for slot in self._slots if slot.label.meaning in meanings]

    def value(self, parse: Parser[T], *meanings: str) -> T | None:
        """The first value that parses, of the first of these meanings that has one."""
        for meaning in meanings:
            if (found := value_of(self.slots(meaning), parse)) is not None:
                return found
        return None


def labelled_lines(
    rows: Iterable[TextStrip], words: LabelVocabulary, is_packed: bool = False
) -> list[LabelledLine]:
    return [LabelledLine(row, words.labels(row, is_packed)) for row in rows]


def value_of(slots: Sequence[FormSlot], parse: Parser[T], may_be_far: bool = True) -> T | None:
    """The first value that parses, looking beside all the labels before looking below any."""
    near = [slot.beside() for slot in slots if slot.is_near(slot.beside())]
    others = [slot for slot in slots if not slot.is_near(slot.beside())]
    slipped = [pieces for slot in others if slot.is_near(pieces := slot.slipped())]
    far = [slot.beside() for slot in others if may_be_far]
    beside = (reading for pieces in (*near, *slipped, *far) for reading in _readings(pieces))
    unanswered = (
        slot for slot in slots if not (slot.label.has_colon and slot.is_near(slot.beside()))
    )
    below = (piece for slot in unanswered for piece in slot.below())
    return next((value for value in map(parse, chain(beside, below)) if value is not None), None)


def _readings(pieces: list[TextStrip]) -> list[TextStrip]:
    """The first piece, and then all as one, since a date or a number may be spaced out."""
    return [pieces[0], joined(pieces)] if len(pieces) > 1 else pieces


def _labelled(line: LabelledLine) -> Iterator[tuple[FormLabel, list[TextStrip]]]:
    return zip(line.labels, line.stretches[1:], strict=True)
