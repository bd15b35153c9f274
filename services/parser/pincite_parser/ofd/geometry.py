"""OFD's numbers, boxes and matrices (GB/T 33190). Its lengths are millimetres."""

import math
import re
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import NamedTuple

from pincite.v1.content_pb2 import Rect
from pincite_parser.flow_formats.archive import Element

POINTS_A_MILLIMETRE = 72 / 25.4
# No page is a kilometre wide, and the page model holds single-precision numbers.
_MAX_NUMBER = 1e6
_OPERANDS = {"S": 2, "M": 2, "L": 2, "Q": 4, "B": 6, "A": 7, "C": 0}

Point = tuple[float, float]


class Matrix(NamedTuple):
    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, outer: "Matrix") -> "Matrix":
        linear = Matrix(*outer[:4])
        return Matrix(
            *linear.apply(self.a, self.b), *linear.apply(self.c, self.d), *outer.apply(*self[4:])
        )

    @property
    def scale(self) -> float:
        """By how much it stretches heights."""
        return math.hypot(self.c, self.d)


def number(text: str | None, default: float = 0) -> float:
    try:
        value = float(text or "")
    except ValueError:
        return default
    return value if abs(value) < _MAX_NUMBER else default


def numbers(text: str | None, count: int) -> list[float] | None:
    """Parses the numbers in a text. None unless there are exactly `count`."""
    words = (text or "").replace(",", " ").split()
    return [number(word) for word in words] if len(words) == count else None


def steps(text: str | None) -> Iterator[float]:
    """Expands a DeltaX or DeltaY, in which "g 3 1.5" is 1.5 three times."""
    words = iter((text or "").split())
    for word in words:
        if word == "g":
            count = int(number(next(words, "")))
            yield from repeat(number(next(words, "")), count)
        else:
            yield number(word)


def shift_to(box: str | None) -> Matrix:
    x, y, _, _ = numbers(box, 4) or (0, 0, 0, 0)
    return Matrix(e=x, f=y)


def matrix_of(element: Element) -> Matrix:
    """From an object's own coordinates to those of what holds it."""
    return Matrix(*numbers(element.get("CTM"), 6) or ()).then(shift_to(element.get("Boundary")))


def segments(data: str, matrix: Matrix) -> Iterator[tuple[str, list[Point]]]:
    """Parses path data, taking arcs as their chords and quadratic curves as cubic ones."""
    for operator, operands in re.findall(r"([SMLQBAC])([^SMLQBAC]*)", data):
        values = numbers(operands, _OPERANDS[operator])
        if values is None:
            continue
        values = values[-2:] if operator == "A" else values
        points = [matrix.apply(x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
        if operator == "Q":
            yield "B", [points[0], *points]
        else:
            yield {"S": "M", "A": "L"}.get(operator, operator), points


def bounds(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(x0=min(xs), y0=min(ys), x1=max(xs), y1=max(ys))


def placed(matrix: Matrix, x0: float, y0: float, x1: float, y1: float) -> Rect:
    return bounds(matrix.apply(x, y) for x in (x0, x1) for y in (y0, y1))


def overlap(one: Rect, other: Rect) -> Rect:
    """What two boxes share. It has no area if they do not meet."""
    x0, y0 = max(one.x0, other.x0), max(one.y0, other.y0)
    return Rect(x0=x0, y0=y0, x1=max(min(one.x1, other.x1), x0), y1=max(min(one.y1, other.y1), y0))


def area(rect: Rect) -> float:
    return (rect.x1 - rect.x0) * (rect.y1 - rect.y0)


def holds_centre(outer: Rect, inner: Rect) -> bool:
    x, y = (inner.x0 + inner.x1) / 2, (inner.y0 + inner.y1) / 2
    return outer.x0 <= x <= outer.x1 and outer.y0 <= y <= outer.y1
