"""Finds seals by their colour and outline, and removes them from the text under them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from pincite_ocr.ink import closed, find_ink, grown, outlines, runs
from pincite_ocr.picture import Box, Floats, Pixels, paper_of, scaled, to_grey

_RED, _BLUE = 0, 2
_VIEW = 900  # pixels, the longer side of the page when seals are sought
_SMALLEST, _LARGEST = 28, 330  # pixels of that view: 9 mm on A4, and 50 mm on an ID card's slip
_VIVID = 36  # of 255, by which a seal's own channel exceeds the green one
_BLACK_RADII = (40, 110)  # pixels of that view
_OUTLINE_SHARE = 0.7  # of an outline that has ink, since seals print unevenly
_FRAME_SHARE = 0.9  # the same for a rectangle or a black circle, which many other things resemble
_FEWEST_STROKES = 7  # crossed on a way round inside it. A letter O or a drawn ring has none
_RESIDUE = 0.8  # of the paper's shade
_TURN = np.linspace(0, 2 * math.pi, 120, endpoint=False)


@dataclass(frozen=True, eq=False)
class Seal:
    centre: Floats
    radii: Floats
    angle: float
    """Of its first radius, in radians clockwise."""
    is_round: bool
    channel: int | None
    """The colour channel in which its ink is light, or None if it is black."""

    def outline(self, scale: float = 1.0) -> Floats:
        unit = np.column_stack([np.cos(_TURN), np.sin(_TURN)])
        if not self.is_round:
            unit /= abs(unit).max(axis=1, keepdims=True)
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return np.asarray(self.centre + (unit * self.radii * scale) @ [[cos, sin], [-sin, cos]])

    @property
    def box(self) -> Box:
        return Box.around(self.outline(1.06))


def find_seals(picture: Pixels, page_side: float) -> list[Seal]:
    """Finds the seals. `page_side` is the whole page's longer side, in the picture's pixels."""
    scale = _VIEW / page_side
    small = scaled(picture, scale)
    fits = [
        fit for channel in (_RED, _BLUE) if small.ndim == 3 for fit in _coloured(small, channel)
    ]
    fits.sort(key=lambda fit: fit[0] * fit[1].radii.min() ** 0.5, reverse=True)
    seals: list[Seal] = []
    for seal in [*(seal for _, seal in fits), *_black(to_grey(small))]:
        reaches = (0.6 * max(*other.radii, *seal.radii) for other in seals)
        if all(math.dist(seal.centre, o.centre) > r for o, r in zip(seals, reaches, strict=True)):
            seals.append(seal)
    return [replace(s, centre=(s.centre + 0.5) / scale - 0.5, radii=s.radii / scale) for s in seals]


def _coloured(picture: Pixels, channel: int) -> list[tuple[float, Seal]]:
    """Each possible seal of one colour, with how much of its outline is there."""
    mask = (ink_of(picture, channel) > _VIVID).view(np.uint8)
    near = grown(mask, 3, 3)
    return [
        (cover, seal)
        for box, contour in outlines(closed(mask, 5, 5))
        if min(box.width, box.height) > _SMALLEST / 2 and max(box.width, box.height) > _SMALLEST
        for seal in _shapes(contour, channel)
        if (cover := _cover(seal, mask, near))
    ]


def _black(grey: Pixels) -> list[Seal]:
    """Finds round seals in a photocopy by voting for circles, as they join the print they touch."""
    least, most = (radius // 2 for radius in _BLACK_RADII)  # votes are cast at half the size
    circles = cv2.HoughCircles(
        scaled(grey, 0.5), cv2.HOUGH_GRADIENT_ALT, 1, least, None, 200, 0.5, least, most
    )
    if circles is None:
        return []
    mask = find_ink(grey, least / 2)
    near = grown(mask, 3, 3)
    seals = [
        Seal(np.array([x, y]) + 0.5, np.full(2, radius + error), 0.0, True, None)
        for x, y, radius in 2 * circles[0]
        for error in (0, -2, 2)
    ]
    return [seal for seal in seals if _cover(seal, mask, near) > _FRAME_SHARE]


def ink_of(picture: Pixels, channel: int | None) -> Pixels:
    """How much of a seal's ink each pixel has. For a coloured seal, print and paper have none."""
    if channel is None:
        grey = to_grey(picture)
        return np.asarray(paper_of(grey) - np.minimum(grey, paper_of(grey)))
    planes = cv2.split(picture)
    rest = cv2.max(planes[1], planes[_BLUE]) if channel == _RED else planes[1]
    return np.asarray(cv2.subtract(planes[channel], rest))


def _shapes(contour: np.ndarray, channel: int) -> Iterator[Seal]:
    """Ellipses through parts of a patch's edge, since a seal may touch another; and a rectangle."""
    hull = cv2.convexHull(contour)
    count = len(contour)
    arcs = [np.roll(contour, -i * count // 12, axis=0)[: count // 3] for i in range(12)]
    fits = [(cv2.fitEllipseDirect(points), True) for points in (hull, *arcs) if len(points) > 5]
    for (centre, size, degrees), is_round in [*fits, (cv2.minAreaRect(hull), False)]:
        radii, angle = np.array(size) / 2, math.radians(degrees)
        if round(degrees / 90) % 2:
            radii = radii[::-1]
        angle -= round(degrees / 90) * math.pi / 2
        if _SMALLEST < 2 * radii.max() < min(_LARGEST, (4 if is_round else 8) * radii.min()):
            yield Seal(np.array(centre), radii, angle, is_round, channel)


def _cover(seal: Seal, mask: Pixels, near: Pixels) -> float:
    """The share of its outline that has ink, or 0 if this is no seal."""

    def inked(image: Pixels, scale: float) -> np.ndarray:
        x, y = seal.outline(scale).round().astype(int).T
        on_page = (x >= 0) & (x < image.shape[1]) & (y >= 0) & (y < image.shape[0])
        return np.asarray(on_page & (image[y * on_page, x * on_page] > 0))

    cover = float(inked(near, 0.98).mean())
    if cover < (_OUTLINE_SHARE if seal.is_round else _FRAME_SHARE):
        return 0.0
    strokes = max(len(runs(inked(mask, scale))) for scale in (0.6, 0.7, 0.8))
    stands_out = inked(mask, 1 + 5 / seal.radii.min()).mean() < cover / 2
    return cover if stands_out and strokes >= _FEWEST_STROKES else 0.0


def without_seals(picture: Pixels, seals: Iterable[Seal]) -> Pixels:
    """The page in grey. Seal ink is transparent, so in its own channel the print shows through."""
    grey = to_grey(picture)
    for seal in seals:
        if seal.channel is None:
            continue
        box = seal.box.within(grey)
        part = picture[box.area]
        own, vivid = part[:, :, seal.channel], ink_of(part, seal.channel)
        solid = vivid >= max(float(np.percentile(vivid, 95)), 1)
        paper = paper_of(own)
        # What is left of the seal in that channel goes by how vivid each pixel is.
        gain = max(0.0, paper - float(np.median(own[solid]))) / float(np.median(vivid[solid]))
        lifted = (own + vivid * gain) / max(paper, 1)
        # JPEG washes the colour out of thin strokes, and leaves a grey residue of them.
        lifted[grown(vivid, 5, 5) > _VIVID / 2] /= _RESIDUE
        lifted = lifted.clip(0, 1) * paper_of(grey[box.area])
        inside = np.zeros(own.shape, np.uint8)
        cv2.fillPoly(inside, [(seal.outline(1.06) - box[:2]).astype(np.int32)], (1,))
        np.copyto(grey[box.area], lifted, "unsafe", inside.view(bool))
    return grey
