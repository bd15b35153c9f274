"""Holds text along one printed row, with each character's position and offset."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pincite.text.folding import fold
from pincite.text.scripts import HAN
from pincite.text.spans import Span

GAP = "\t"
"""Stands in a strip for a gap wider than a space."""
_WIDE = rf"[{HAN}\u3001-\u30ff\uff01-\uffef]"  # written without spaces, as no alphabet is
_WIDE_SPACE = re.compile(rf"(?<={_WIDE})\s+|\s+(?={_WIDE})")


class Letter(NamedTuple):
    text: str
    offset: int | None
    """None for a space that only the geometry shows."""
    x0: float
    x1: float


@dataclass(slots=True)
class TextStrip:
    """Nothing changes one. It is not frozen only since a long table makes a million."""

    letters: Sequence[Letter]
    page: int
    y: float
    """Of its middle."""
    height: float
    text: str = field(default="", compare=False)
    """Of its letters. It is worked out unless it is given."""
    cells: Sequence["TextStrip"] = field(default=(), compare=False)
    """Of a row amid a long list of figures in a flowing table, which is read by its cells."""
    _folded: str = field(default="", init=False, compare=False)

    def __post_init__(self) -> None:
        self.text = self.text or "".join([letter.text for letter in self.letters])

    @property
    def folded(self) -> str:
        self._folded = self._folded or fold(self.text)
        return self._folded

    @property
    def x0(self) -> float:
        return self.letters.x0 if type(self.letters) is CellLetters else self.letters[0].x0

    @property
    def x1(self) -> float:
        return self.letters[-1].x1

    @property
    def spans(self) -> list[Span]:
        """Where it stands in the text, which may have put its parts in another order."""
        if type(self.letters) is CellLetters:
            return [Span(self.letters.start, self.letters.start + len(self.text))]
        runs: list[list[int]] = []
        skipped = 0
        for letter in self.letters:
            if letter.offset is None:
                skipped += 1
                continue
            if runs and 0 <= letter.offset - runs[-1][1] <= skipped:
                runs[-1][1] = letter.offset + 1
            else:
                runs.append([letter.offset, letter.offset + 1])
            skipped = 0
        return [Span(start, end) for start, end in runs]

    def cut(self, start: int, end: int | None = None) -> "TextStrip":
        return TextStrip(
            self.letters[start:end], self.page, self.y, self.height, self.text[start:end]
        )

    def parts(self, pattern: re.Pattern[str]) -> Iterator["TextStrip"]:
        return (self.cut(*found.span()) for found in pattern.finditer(self.text))

    def overlap(self, x0: float, x1: float) -> float:
        """The width that it shares with a stretch; less than 0 by the distance between them."""
        return min(self.letters[-1].x1, x1) - max(self.letters[0].x0, x0)


class CellLetters(Sequence[Letter]):
    """The evenly spaced letters of a flowing table's cell, made only when they are asked for."""

    __slots__ = ("_step", "_text", "start", "x0")

    def __init__(self, text: str, start: int, x0: float, step: float) -> None:
        self._text, self.start, self.x0, self._step = text, start, x0, step

    def __len__(self) -> int:
        return len(self._text)

    def __getitem__(self, index: Any) -> Any:
        at = range(len(self._text))[index]
        if isinstance(at, range):
            return [self[each] for each in at]
        x = self.x0 + at * self._step
        return Letter(self._text[at], self.start + at, x, x + self._step)


class RowLetters(Sequence[Letter]):
    """The letters of some cells with gaps between them, made only when they are asked for."""

    def __init__(self, cells: Sequence[TextStrip]) -> None:
        self._cells = cells

    @cached_property
    def _letters(self) -> Sequence[Letter]:
        return joined(self._cells, GAP).letters

    def __len__(self) -> int:
        return len(self._letters)

    def __getitem__(self, index: Any) -> Any:
        return self._letters[index]


def joined(strips: Sequence[TextStrip], separator: str = " ") -> TextStrip:
    if len(strips) == 1:
        return strips[0]
    letters = list(strips[0].letters)
    for strip in strips[1:]:
        letters += [Letter(separator, None, letters[-1].x1, strip.x0), *strip.letters]
    return TextStrip(letters, strips[0].page, strips[0].y, strips[0].height)


def tidy(text: str) -> str:
    """Collapses white space, and removes it beside Chinese."""
    return " ".join(_WIDE_SPACE.sub("", text).split())


def tight(text: str) -> str:
    """Folds text and removes its spaces, for comparing."""
    return "".join(fold(text).split())
