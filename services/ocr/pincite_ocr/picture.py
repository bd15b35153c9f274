"""Decodes binary PPM and PGM to arrays, shrunk as they arrive so that any size fits in memory."""

import math
import re
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from pincite.errors import PinciteError, Reason
from pincite.v1 import document_pb2

Pixels = NDArray[np.uint8]
"""Rows by columns, and for colour by red, green and blue."""
Floats = NDArray[np.floating[Any]]

MOST_PIXELS = 16_000_000
"""A larger picture is shrunk by a whole factor. This is A4 at 400 dpi, more than reading needs."""
LONGEST_SIDE = 30_000
"""Pixels, within the 32,767 that OpenCV can warp. A longer picture is shrunk too."""
_HEADER = re.compile(rb"P([56])\s+([1-9]\d{0,5})\s+([1-9]\d{0,5})\s+255\s")
_LONGEST_HEADER = 64  # bytes
_BITE = 1 << 20  # bytes taken at a time


class Box(NamedTuple):
    """A rectangle in pixels, with the far edges left out."""

    x0: int
    y0: int
    x1: int
    y1: int

    @property
    def width(self) -> int:
        return self.x1 - self.x0

    @property
    def height(self) -> int:
        return self.y1 - self.y0

    @property
    def area(self) -> tuple[slice, slice]:
        """The slices that index it in a picture."""
        return slice(max(self.y0, 0), max(self.y1, 0)), slice(max(self.x0, 0), max(self.x1, 0))

    def grown(self, x: int, y: int) -> "Box":
        return Box(self.x0 - x, self.y0 - y, self.x1 + x, self.y1 + y)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y)

    def within(self, picture: Pixels) -> "Box":
        return Box(*np.clip(self, 0, picture.shape[1::-1] * 2).tolist())

    def scaled(self, scale: float) -> "Box":
        return Box(*(round(edge * scale) for edge in self))

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    @property
    def corners(self) -> Floats:
        x0, y0, x1, y1 = self
        return np.array([[x0, y0], [x1, y0], [x1, y1], [x0, y1]], float)

    @classmethod
    def around(cls, points: Floats) -> "Box":
        return cls(*map(round, (*points.min(axis=0), *points.max(axis=0))))

    def holds(self, x: float, y: float) -> bool:
        return self.x0 <= x < self.x1 and self.y0 <= y < self.y1


def _malformed(fault: str) -> PinciteError:
    message = f"The picture {fault}. Send one whole binary PPM or PGM file of 8-bit samples."
    return PinciteError(Reason.INVALID_REQUEST, message)


class PictureDecoder:
    def __init__(self, max_pixels: int) -> None:
        self._max_pixels = max_pixels
        self._pending = bytearray()
        self._shape: tuple[int, int, int] | None = None
        self._rows_read = 0
        self._bands: list[Pixels] = []

    def feed(self, data: bytes) -> None:
        for start in range(0, len(data), _BITE):
            self._pending += data[start : start + _BITE]
            self._shape = self._shape or self._take_header()
            if self._shape:
                self._take_rows(*self._shape)

    def finish(self) -> Pixels:
        if not self._shape or self._rows_read < self._shape[0]:
            raise _malformed("is cut short")
        bands, self._bands = self._bands, []
        return np.concatenate(bands)

    def _take_header(self) -> tuple[int, int, int] | None:
        header = _HEADER.match(bytes(self._pending[:_LONGEST_HEADER]))
        if not header:
            if len(self._pending) >= _LONGEST_HEADER:
                raise _malformed("has no valid header")
            return None
        kind, width, height = map(int, header.groups())
        if width * height > self._max_pixels:
            message = (
                f"The picture has {width * height:,} pixels, and the limit is "
                f"{self._max_pixels:,}. Scan it at a lower resolution."
            )
            raise PinciteError(Reason.LIMIT_EXCEEDED, message)
        del self._pending[: header.end()]
        return height, width, 3 if kind == 6 else 1

    def _take_rows(self, height: int, width: int, channels: int) -> None:
        factor = math.ceil(1 / largest_zoom(width, height))
        row_bytes, rows_left = width * channels, height - self._rows_read
        if len(self._pending) > rows_left * row_bytes:
            raise _malformed("is longer than its header says")
        rows = len(self._pending) // row_bytes
        if rows < rows_left:
            rows -= rows % factor
        if not rows:
            return
        band = np.frombuffer(self._pending[: rows * row_bytes], np.uint8).reshape(rows, width, -1)
        del self._pending[: rows * row_bytes]
        self._rows_read += rows
        self._bands.append(resized(band, width / factor, math.ceil(rows / factor)))


def decode(data: bytes, max_pixels: int) -> Pixels:
    decoder = PictureDecoder(max_pixels)
    decoder.feed(data)
    return decoder.finish()


def largest_zoom(width: int, height: int) -> float:
    return min(math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / max(width, height))


def resized(picture: Pixels, width: float, height: float) -> Pixels:
    size = max(round(width), 1), max(round(height), 1)
    # Averaging is fast only by whole factors, and interpolating aliases only past a factor of two.
    while picture.shape[1] >= 2 * size[0] and picture.shape[0] >= 2 * size[1]:
        even = picture[: picture.shape[0] // 2 * 2, : picture.shape[1] // 2 * 2]
        picture = np.asarray(cv2.resize(even, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    method = cv2.INTER_CUBIC if size[1] > picture.shape[0] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(picture, size, interpolation=method))


def scaled(picture: Pixels, scale: float) -> Pixels:
    return resized(picture, picture.shape[1] * scale, picture.shape[0] * scale)


def to_grey(picture: Pixels) -> Pixels:
    return picture if picture.ndim == 2 else np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY))


def paper_of(picture: Pixels) -> int:
    """The shade of its background."""
    step = 1 + int(math.sqrt(picture.size)) // 100
    return int(np.percentile(picture[::step, ::step], 70, method="nearest"))


def patch_of(grey: Pixels, centre: Floats, angle: float, width: int, height: int) -> Pixels:
    """The rectangle about `centre` whose top runs `angle` radians clockwise, turned level."""
    cos, sin = math.cos(angle), math.sin(angle)
    axes = np.array([[cos, -sin], [sin, cos]])
    matrix = np.column_stack([axes, centre - axes @ [(width - 1) / 2, (height - 1) / 2]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpAffine(grey, matrix, (width, height), None, flags, cv2.BORDER_REPLICATE)
    return np.asarray(patch)


def to_png(picture: Pixels) -> bytes:
    blue_first = picture if picture.ndim == 2 else picture[:, :, ::-1]
    return cv2.imencode(".png", blue_first)[1].tobytes()


def box_in(picture: Pixels, region: document_pb2.Box) -> Box:
    """The pixels of a region that is given in fractions of the picture."""
    fractions = np.nan_to_num([region.x0, region.y0, region.x1, region.y1]).clip(0, 1)
    return Box(*map(round, fractions * (picture.shape[1::-1] * 2)))
