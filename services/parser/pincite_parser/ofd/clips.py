"""The part of the page to which an object is clipped, as an upright box around it."""

from collections.abc import Iterator

from pincite.v1.content_pb2 import Rect
from pincite_parser.flow_formats.archive import Element
from pincite_parser.ofd.geometry import (
    Matrix,
    Point,
    bounds,
    matrix_of,
    numbers,
    overlap,
    segments,
    shift_to,
)


def clip_of(element: Element, outer: Matrix, inherited: Rect) -> Rect:
    """Each clip narrows what is inherited, and the areas of one clip add up."""
    clips = element.find("{*}Clips")
    if clips is None:
        return inherited
    matrices = [shift_to(element.get("Boundary")).then(outer)]
    # Producers that omit the flag disagree on whether the object's CTM applies, so allow both.
    if (flag := clips.get("TransFlag")) != "false":
        matrices = [matrix_of(element).then(outer), *([] if flag == "true" else matrices)]
    for clip in clips.iterchildren("{*}Clip"):
        points = [point for matrix in matrices for point in _points(clip, matrix)]
        if points and clip.find("{*}Area/{*}Text") is None:
            inherited = overlap(inherited, bounds(points))
    return inherited


def _points(clip: Element, matrix: Matrix) -> Iterator[Point]:
    for area in clip.iterchildren("{*}Area"):
        for path in area.iterchildren("{*}Path"):
            data = path.findtext("{*}AbbreviatedData") or ""
            to_page = matrix_of(path).then(matrix_of(area)).then(matrix)
            if "A" in data:  # an arc bulges past its chord, but not past the path's boundary
                _, _, width, height = numbers(path.get("Boundary"), 4) or (0, 0, 0, 0)
                data = f"M 0 0 L {width} 0 L {width} {height} L 0 {height}"
                to_page = shift_to(path.get("Boundary")).then(matrix_of(area)).then(matrix)
            yield from (point for _, points in segments(data, to_page) for point in points)
