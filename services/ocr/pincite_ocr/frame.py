"""The reading frame, where text is upright and level, and how a picture is brought into it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from pincite_ocr.picture import Floats, Pixels, paper_of, scaled
from pincite_ocr.spines import Spine, project, typical

_SAME_DIRECTION = math.radians(10)  # lines of one page, in a photo's perspective
_LEAST_SKEW = math.radians(0.08)  # less moves a line's end by under a point
_LEAST_FAN = math.radians(0.8)
"""Between the top and bottom lines of a page. Less is noise, or a sheet feeder's wobble."""
_MOST_KEYSTONE = 0.25  # change of scale from the middle of a photo to its edge
_MOST_LEAN = math.radians(15)  # of a line or edge, once the page as a whole is level
_EDGE_VIEW = 500  # pixels, the longer side of the picture in which edges are sought
_SHORTEST_EDGE = 60  # pixels of that picture


@dataclass(frozen=True, eq=False)
class ReadingFrame:
    matrix: Floats
    """Takes a pixel of the picture to a pixel of the frame."""
    width: int
    height: int

    @classmethod
    def of(cls, picture: Pixels) -> "ReadingFrame":
        return cls(np.eye(3), picture.shape[1], picture.shape[0])

    def then(self, step: Floats, picture: Pixels) -> "ReadingFrame":
        """Appends a transform about the middle, sizing the frame to hold the whole picture."""
        matrix = step @ shifting(-self.width / 2, -self.height / 2) @ self.matrix
        height, width = picture.shape[:2]
        corners = np.array([[0, 0], [width, 0], [width, height], [0, height]]) - 0.5
        moved = project(matrix, corners)
        size = np.maximum(np.ptp(moved, axis=0).round(), 1)
        return ReadingFrame(
            shifting(*(-0.5 - moved.min(axis=0))) @ matrix, int(size[0]), int(size[1])
        )

    def draw(self, picture: Pixels) -> Pixels:
        matrix, size = self.matrix, (self.width, self.height)
        if size == picture.shape[1::-1] and np.allclose(matrix, np.eye(3)):
            return picture
        zoom = math.sqrt(self.width * self.height / (picture.shape[0] * picture.shape[1]))
        if zoom < 0.5:  # interpolation alone would skip pixels
            picture = scaled(picture, zoom)
            matrix = matrix @ shifting(-0.5, -0.5) @ zooming(1 / zoom) @ shifting(0.5, 0.5)
        method = cv2.INTER_CUBIC if zoom > 1.3 else cv2.INTER_LINEAR
        paper = (paper_of(picture),)
        if matrix[2, :2].any():
            drawn = cv2.warpPerspective(picture, matrix, size, flags=method, borderValue=paper)
        else:  # faster
            drawn = cv2.warpAffine(picture, matrix[:2], size, flags=method, borderValue=paper)
        return np.asarray(drawn)


def shifting(x: float, y: float) -> Floats:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1.0]])


def zooming(scale: float) -> Floats:
    return np.diag([scale, scale, 1.0])


def turning(angle: float) -> Floats:
    """Levels a line that runs `angle` radians clockwise."""
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])


def _off(angles: Floats, direction: float | Floats) -> Floats:
    """How far lines are turned from a direction, when a half turn changes nothing."""
    return (angles - direction + math.pi / 2) % math.pi - math.pi / 2


def text_direction(spines: Sequence[Spine]) -> float:
    """The angle along which most of the text runs, one way or the other."""
    # A lone sign in a table has a thin upright spine, shorter than two characters of the text.
    least = 2 * typical([s.em for s in spines], [s.length * s.thickness for s in spines], 0.25)
    long = [spine for spine in spines if spine.is_long and spine.length > least]
    if not long:
        return 0.0
    angles = np.array([spine.angle for spine in long])
    characters = np.array([spine.length / spine.thickness for spine in long])
    candidates = np.radians(np.arange(-90, 90, 2.0))
    support = (abs(_off(angles, candidates[:, None])) < _SAME_DIRECTION) @ characters
    rough = float(candidates[support.argmax()])
    offsets = _off(angles, rough)
    weights = characters**2 * (abs(offsets) < _SAME_DIRECTION)
    angle = rough + typical(offsets.tolist(), weights.tolist())
    square = round(angle / (math.pi / 2)) * math.pi / 2
    return square if abs(angle - square) < _LEAST_SKEW else angle


def without_perspective(frame: ReadingFrame, grey: Pixels, spines: Sequence[Spine]) -> ReadingFrame:
    """Corrects a photo taken at an angle, by how its lines, rulings and edges fan out."""
    edges = _straight_edges(grey)
    lines = [spine.ends for spine in spines if spine.length > 10 * spine.thickness]
    tilt, fan = _fan(_about_middle(frame, np.array([*lines, *edges])), frame.height)
    if fan and abs(fan) * frame.width / 2 < _MOST_KEYSTONE:
        frame = frame.then(np.array([[1, 0, 0], [-tilt, 1, 0], [fan, 0, 1]]), grey)
    lean, spread = _fan(_about_middle(frame, edges)[:, :, ::-1], frame.width)
    if (spread or (fan and lean)) and abs(spread) * frame.height / 2 < _MOST_KEYSTONE:
        frame = frame.then(np.array([[1, -lean, 0], [0, 1, 0], [0, spread, 1]]), grey)
    return frame


def _about_middle(frame: ReadingFrame, segments: Floats) -> Floats:
    ends = project(frame.matrix, segments.reshape(-1, 2)) - (frame.width / 2, frame.height / 2)
    return ends.reshape(-1, 2, 2)


def _fan(segments: Floats, extent: int) -> tuple[float, float]:
    """The slope of the nearly level segments at y = 0, and its change with y, if they agree."""
    steps = segments[:, 1] - segments[:, 0]
    level = abs(steps[:, 1]) < math.tan(_MOST_LEAN) * abs(steps[:, 0])
    (x, y), (dx, dy) = segments[level, 0].T, steps[level].T
    slopes, lengths = dy / dx, abs(dx)
    places = y - slopes * x
    if len(places) < 3 or np.ptp(places) < extent / 5:
        return 0.0, 0.0
    weights = lengths
    for _ in range(8):  # reweighting leaves strays out
        change, middle = np.polyfit(places, slopes, 1, w=np.sqrt(weights))
        misses = abs(slopes - middle - change * places)
        weights = lengths / (1 + (2 * misses / _LEAST_FAN) ** 2)
    agreeing = places[weights > lengths / 2]
    if weights.sum() < lengths.sum() / 2 or len(agreeing) < 3 or np.ptp(agreeing) < extent / 5:
        return 0.0, 0.0
    return float(middle), float(change) if abs(change) * np.ptp(agreeing) > _LEAST_FAN else 0.0


def _straight_edges(grey: Pixels) -> Floats:
    """The two ends of each long edge, but for those that a scanner leaves along the border."""
    scale = min(1.0, _EDGE_VIEW / max(grey.shape))
    small = scaled(grey, scale)
    found = cv2.createLineSegmentDetector(cv2.LSD_REFINE_STD, 1.0).detect(small)[0]
    edges = np.zeros((0, 2, 2)) if found is None else found.reshape(-1, 2, 2).astype(float)
    long = np.linalg.norm(edges[:, 1] - edges[:, 0], axis=1) > _SHORTEST_EDGE
    on_border = (abs(edges / small.shape[::-1] - 0.5) > 0.48).all(axis=1).any(axis=1)
    return np.asarray(edges[long & ~on_border] / scale)
