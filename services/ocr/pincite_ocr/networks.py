"""PP-OCRv6's two networks on onnxruntime. Each call uses one core, and threads may share them."""

import json
import unicodedata
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import onnxruntime

from pincite.errors import PinciteError, Reason
from pincite_ocr.model_files import ModelFiles
from pincite_ocr.picture import Floats, Pixels, paper_of

STEP = 8
"""Columns of a strip for each step of the recogniser's output."""
_DETECTOR_GRID = 32  # pixels: the detector's input is a multiple of this
# The detector was trained on blue, green and red with ImageNet's statistics.
_MEAN = np.array([0.485, 0.456, 0.406], np.float32).reshape(1, 3, 1, 1) * 255
_SPREAD = np.array([0.229, 0.224, 0.225], np.float32).reshape(1, 3, 1, 1) * 255
_ALIKE = str.maketrans("“”‘’—–−", "\"\"''---")
_TILE, _TILE_MARGIN = 1024, 64  # pixels: memory grows by 0.3 GB a megapixel detected at once


class Glyph(NamedTuple):
    """A character as the recogniser saw it."""

    text: str
    x: float
    """Near its middle, in the columns of what was read."""
    confidence: float
    rival: str = ""
    """The second-best reading, or empty if that is no character at all."""


class _Network:
    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # pages run side by side, which wastes less than threads
        options.enable_mem_pattern = False  # it keeps a plan for each input size, and none repeats
        try:
            self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        except Exception as error:  # its errors have no common class
            message = f"The OCR model {path.name} cannot be loaded. Run `pincite models pull`."
            raise PinciteError(Reason.OCR_UNAVAILABLE, message) from error
        self._input = self._session.get_inputs()[0].name

    def __call__(self, planes: np.ndarray) -> np.ndarray:
        return np.asarray(self._session.run(None, {self._input: planes})[0][0])


class Detector:
    def __init__(self, models: ModelFiles) -> None:
        self._network = _Network(models.detector)

    @staticmethod
    def planes(grey: Pixels) -> Floats:
        """Converts a picture to the network's input."""
        return np.asarray((grey - _MEAN) / _SPREAD)

    def heat(self, grey: Pixels) -> Pixels:
        """For each pixel, how surely it lies on the spine of a line of text, from 0 to 255."""
        heat = np.empty_like(grey)
        for rows, inner_rows in _tiles(grey.shape[0]):
            for columns, inner_columns in _tiles(grey.shape[1]):
                tile = self._run(grey[rows, columns])
                heat[rows, columns][inner_rows, inner_columns] = tile[inner_rows, inner_columns]
        return heat

    def _run(self, grey: Pixels) -> Pixels:
        height, width = grey.shape
        below, right = -height % _DETECTOR_GRID, -width % _DETECTOR_GRID
        paper = (paper_of(grey),)
        padded = cv2.copyMakeBorder(grey, 0, below, 0, right, cv2.BORDER_CONSTANT, value=paper)
        heat = self._network(self.planes(np.asarray(padded)))
        return np.asarray(heat[0, :height, :width] * 255, np.uint8)


def _tiles(length: int) -> list[tuple[slice, slice]]:
    """Overlapping stretches, each with the part of it that does not belong to the one before."""
    count = max(1, -(-(length - 2 * _TILE_MARGIN) // (_TILE - 2 * _TILE_MARGIN)))
    stride = -(-(length - 2 * _TILE_MARGIN) // count)
    return [
        (slice(i * stride, (i + 1) * stride + 2 * _TILE_MARGIN), slice(i and _TILE_MARGIN, None))
        for i in range(count)
    ]


class Recognizer:
    def __init__(self, models: ModelFiles) -> None:
        self._network = _Network(models.recognizer)
        self._alphabet: list[str] = json.loads(models.alphabet.read_bytes())
        self._meanings = [_meaning(character) for character in self._alphabet]

    @staticmethod
    def planes(strip: Pixels) -> Floats:
        """Converts a picture to the network's input."""
        return np.repeat((strip.astype(np.float32) / 127.5 - 1)[None, None], 3, axis=1)

    def read(self, strip: Pixels) -> list[Glyph]:
        """The characters on one level line of text, up to 48 pixels high."""
        scores = self._network(self.planes(strip))
        best = scores.argmax(axis=1)
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        glyphs = []
        for start, end in zip(starts, [*starts[1:], len(best)], strict=True):
            if choice := best[start]:
                step = scores[start + scores[start:end, choice].argmax()]
                top, rival = step[choice], choice
                while self._meanings[rival] == self._meanings[choice]:
                    step[rival] = -np.inf
                    rival = step.argmax()
                # The softmax of the best two, since the rest add next to nothing.
                confidence = float(1 / (1 + np.exp(step[rival] - top)))
                x = float(start + end) / 2 * STEP
                glyphs.append(Glyph(self._alphabet[choice], x, confidence, self._alphabet[rival]))
        return glyphs


def _meaning(character: str) -> str:
    """Normalises a character, so that ¥ and ￥, or two kinds of dash, are not rival readings."""
    return unicodedata.normalize("NFKC", character).translate(_ALIKE)
