"""Converts a page from the frame's pixels to points."""

import math

import numpy as np

from pincite.v1.content_pb2 import Page, Rect, View
from pincite.v1.parser_pb2 import PageImage
from pincite_ocr.frame import ReadingFrame, shifting, turning, zooming
from pincite_ocr.picture import Floats
from pincite_ocr.spines import project


def place_whole(page: Page, image: PageImage, frame: ReadingFrame, to_viewer: Floats) -> None:
    """Keeps the reading frame, and says how it lies. `to_viewer` takes its pixels to points."""
    scale, _ = _scale_and_turn(frame, to_viewer)
    _move(page, zooming(scale))
    page.width, page.height = frame.width * scale, frame.height * scale
    matrix = to_viewer @ zooming(1 / scale)
    corners = np.array([[0, 0], [image.width, 0], [0, image.height], [image.width, image.height]])
    if np.allclose(project(matrix, corners), corners, atol=0.5):
        page.width, page.height = image.width, image.height
    else:
        page.view.CopyFrom(View(width=image.width, height=image.height, matrix=matrix.flat))


def place_regions(page: Page, image: PageImage, frame: ReadingFrame, to_viewer: Floats) -> None:
    """Maps into the viewer's frame. Any skew stays undone, or the rows of a table would part."""
    scale, turn = _scale_and_turn(frame, to_viewer)
    quarters = round(turn / (math.pi / 2))
    middle = np.array([frame.width, frame.height]) / 2
    target = project(to_viewer, middle[None])[0]
    _move(
        page,
        shifting(*target) @ turning(-quarters * math.pi / 2) @ zooming(scale) @ shifting(*-middle),
    )
    page.width, page.height = image.width, image.height
    for line in page.lines if quarters else ():
        line.angle = math.remainder(line.angle - 90 * quarters, 360)
        del line.edges[:]


def _scale_and_turn(frame: ReadingFrame, matrix: Floats) -> tuple[float, float]:
    """What a matrix does in the middle of the frame."""
    x, y = frame.width / 2, frame.height / 2
    start, end = project(matrix, np.array([[x, y], [x + 1, y]]))
    return math.dist(start, end), math.atan2(end[1] - start[1], end[0] - start[0])


def _move(page: Page, matrix: Floats) -> None:
    """Transforms a rectangle by a matrix that keeps rectangles upright."""
    bounds = [line.rect for line in page.lines] + [mark.rect for mark in (*page.seals, *page.codes)]
    for rect in (*page.rulings, *page.fills, *page.figures, *bounds):
        corners = project(matrix, np.array([[rect.x0, rect.y0], [rect.x1, rect.y1]]))
        (x0, y0), (x1, y1) = np.sort(corners, axis=0)
        rect.CopyFrom(Rect(x0=x0, y0=y0, x1=x1, y1=y1))
    scale, shift = math.hypot(*matrix[0, :2]), float(matrix[0, 2])
    for line in page.lines:
        line.size *= scale
        line.edges[:] = [edge * scale + shift for edge in line.edges]
