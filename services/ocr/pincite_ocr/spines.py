"""Finds text lines by their spines: the thin centre lines that the detector marks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from pincite_ocr.networks import Detector
from pincite_ocr.picture import Floats, Pixels, resized

_EDGE_HEAT, _MEAN_HEAT = 64, 115  # of 255: a spine's outline, and the least mean inside it
_FEWEST_PIXELS = 6
_EM_PER_THICKNESS = 1.75
_LEAST_SIDE = 0.7
"""Of the side of a square of the same area, so that a long receipt keeps a legible width."""
_THINNEST = 4.2  # detector pixels: thinner spines break up, or merge with their neighbours
_REDO_THICKNESS = 5.5  # detector pixels
_MERGED = 2.0  # times the thickness of a line
_MOST_PIXELS = 6_000_000  # detected on one page


@dataclass(frozen=True, eq=False)
class Spine:
    points: Floats
    """The x and y of each of its pixels."""
    centre: Floats
    angle: float
    """Radians clockwise from level, within a quarter turn either way."""
    length: float
    thickness: float

    @classmethod
    def through(cls, points: Floats, pixel: float) -> "Spine":
        """Fits a spine through points. `pixel` is the distance between neighbouring ones."""
        centre = points.mean(axis=0)
        dx, dy = (points - centre).T
        angle = math.atan2(2 * dx @ dy, dx @ dx - dy @ dy) / 2
        length = float(np.ptp(dx * math.cos(angle) + dy * math.sin(angle))) + pixel
        return cls(points, centre, angle, length, len(points) * pixel**2 / length)

    @property
    def em(self) -> float:
        """Roughly the size of its characters."""
        return self.thickness * _EM_PER_THICKNESS

    @property
    def is_long(self) -> bool:
        """Long enough for its angle to be the direction of its text."""
        return self.length > 3 * self.thickness

    @property
    def ends(self) -> Floats:
        half = np.array([math.cos(self.angle), math.sin(self.angle)]) * self.length / 2
        return np.array([self.centre - half, self.centre + half])

    def moved(self, matrix: Floats) -> "Spine":
        scale = np.linalg.norm(np.subtract(*project(matrix, self.centre + np.eye(2)))) / math.sqrt(
            2
        )
        pixel = math.sqrt(self.length * self.thickness / len(self.points))
        return Spine.through(project(matrix, self.points), pixel * float(scale))


def project(matrix: Floats, points: Floats) -> Floats:
    moved = points @ matrix[:, :2].T + matrix[:, 2]
    return moved[:, :2] / moved[:, 2:]


def typical(values: Sequence[float], weights: Sequence[float], below: float = 0.5) -> float:
    """The weighted median, or the value that has another share of the weight `below` it."""
    order = np.argsort(values)
    running = np.cumsum(np.asarray(weights)[order])
    return float(values[order[np.searchsorted(running, running[-1] * below)]])


def body_em(spines: Sequence[Spine]) -> float:
    return typical([s.em for s in spines], [s.length / s.thickness for s in spines])


def scale_for(shape: Sequence[int], pixels: int) -> float:
    """The scale at which a page of this shape is first looked at, given a budget of pixels."""
    by_area = math.sqrt(pixels / (shape[0] * shape[1]))
    by_width = _LEAST_SIDE * math.sqrt(pixels) / min(shape[:2])
    return min(max(by_area, by_width), _finest_scale(shape))


def _finest_scale(shape: Sequence[int]) -> float:
    return min(2.0, math.sqrt(_MOST_PIXELS / (shape[0] * shape[1])))


def find_spines(detector: Detector, grey: Pixels, scale: float) -> list[Spine]:
    """Looks at the picture at `scale`, and again more closely if its print is too small."""
    spines = spines_at(detector, grey, scale)
    thickness = _line_thickness(spines) * scale if spines else _THINNEST
    closer = min(scale * _REDO_THICKNESS / thickness, _finest_scale(grey.shape))
    if thickness < _THINNEST and closer > 1.1 * scale:
        return spines_at(detector, grey, closer)
    return spines


def _line_thickness(spines: Sequence[Spine]) -> float:
    """The body's line thickness, or that of lone lines where the rest merged into paragraphs."""
    thicknesses = [s.thickness for s in spines]
    characters = [s.length / s.thickness for s in spines]
    thin = typical(thicknesses, characters, 0.25)
    by_area = typical(thicknesses, [s.length * s.thickness for s in spines])
    return thin if by_area > _MERGED * thin else typical(thicknesses, characters)


def spines_at(detector: Detector, grey: Pixels, scale: float) -> list[Spine]:
    height, width = grey.shape
    heat = detector.heat(resized(grey, width * scale, height * scale))
    pixel = np.array([width / heat.shape[1], height / heat.shape[0]])
    _, labels, stats, _ = cv2.connectedComponentsWithStats(
        (heat > _EDGE_HEAT).view(np.uint8), connectivity=4
    )
    spines = []
    for label, (x, y, w, h, area) in enumerate(stats):
        if label and area >= _FEWEST_PIXELS:
            rows, columns = np.nonzero(labels[y : y + h, x : x + w] == label)
            if heat[rows + y, columns + x].mean() >= _MEAN_HEAT:
                points = (np.column_stack([columns + x, rows + y]) + 0.5) * pixel - 0.5
                spines.append(Spine.through(points, float(pixel.mean())))
    return spines
