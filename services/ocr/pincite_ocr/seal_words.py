"""The words of a seal, which run around its rim and across its middle."""

import math
import re
from collections.abc import Sequence

import cv2
import numpy as np

from pincite.v1.content_pb2 import Line
from pincite.v1.document_pb2 import NOISE_KIND_SEAL
from pincite_ocr.ink import closed, runs
from pincite_ocr.lines import box_of
from pincite_ocr.networks import Detector
from pincite_ocr.picture import Box, Pixels, patch_of, scaled
from pincite_ocr.recognition import LineRecognizer, legibility, text_of
from pincite_ocr.seals import Seal, find_seals, ink_of
from pincite_ocr.spelling import in_page_script, respelt
from pincite_ocr.spines import spines_at
from pincite_ocr.strips import cut_along

_RIM = (0.56, 0.92)  # radii between which the words run around a round seal
_RIM_SIZE = (900, 56)  # pixels of the unrolled rim
_RIM_INK = 190  # of 255
_FACE = 360  # pixels across a seal while it is read
_LEGIBLE = 0.6  # the least confidence of each character: a wrong name is worse than none
_SURELY_A_SEAL = 0.08  # of the page's longer side: 24 mm on A4
_PRINT = re.compile(r"[\d:：（(]")  # a date or a label under the seal


def read_seals(
    detector: Detector, recognizer: LineRecognizer, picture: Pixels, page_side: int
) -> dict[Seal, str]:
    """Reads seals' words. A small or square shape with none is a character of a red heading."""
    found = {
        seal: _read(detector, recognizer, picture, seal) for seal in find_seals(picture, page_side)
    }
    return {
        seal: words
        for seal, words in found.items()
        if words or (seal.is_round and seal.box.width > _SURELY_A_SEAL * page_side)
    }


def _read(detector: Detector, recognizer: LineRecognizer, picture: Pixels, seal: Seal) -> str:
    """The words around its rim, then those across it. Those that read badly are left out."""
    box = seal.box.within(picture)
    vivid = ink_of(picture[box.area], seal.channel)
    strongest = max(float(np.percentile(vivid, 97)), 1)
    layer = (255 - 255 * np.minimum(vivid / strongest, 1)).astype(np.uint8)
    width, height = (2 * seal.radii).round().astype(int).tolist()
    face = scaled(patch_of(layer, seal.centre - box[:2], seal.angle, width, height), _FACE / width)
    readings = []
    if seal.is_round:
        rim, turn = _unrolled(face)
        readings += in_page_script([respelt(recognizer.read(rim))])
        face = _middle(face, turn)
    if seal.channel is not None:  # or else its middle cannot be told from the print under it
        face = np.pad(face, _FACE // 8, constant_values=255)
        for spine in sorted(spines_at(detector, face, 0.6), key=lambda spine: spine.centre[1]):
            if (pixels := cut_along(face, spine, spine.angle * spine.is_long)) is not None:
                readings.append(respelt(recognizer.read(pixels)))
    legible = [each for each in readings if all(glyph.confidence > _LEGIBLE for glyph in each)]
    return " ".join(text_of(each) for each in legible if legibility(each) > max(1, len(each) * 0.6))


def _unrolled(face: Pixels) -> tuple[Pixels, float]:
    """The words of the rim as a level line, and how far the seal was turned when pressed."""
    angles = np.linspace(0, 2 * math.pi, _RIM_SIZE[0], endpoint=False) + math.pi / 2
    depths = (1 - np.linspace(_RIM[1], _RIM[0], _RIM_SIZE[1])[:, None]) * min(face.shape) / 2
    half_height, half_width = np.array(face.shape) / 2
    xs = half_width + (half_width - depths) * np.cos(angles)
    ys = half_height + (half_height - depths) * np.sin(angles)
    ring = cv2.remap(face, xs.astype(np.float32), ys.astype(np.float32), cv2.INTER_LINEAR)
    # The name reaches from the outer part to the inner. A number or the words across do not.
    outer, inner = (
        closed(np.atleast_2d(part.min(axis=0) < _RIM_INK).view(np.uint8), len(angles) / 15, 1)[0]
        for part in np.array_split(ring, 4)[::2]
    )
    around = np.tile(outer & inner, 2)
    start, end = max(runs(around), key=lambda run: run[1] - run[0], default=(0, len(angles)))
    start, end = start - len(ring) // 3, min(end, start + len(angles)) + len(ring) // 3
    turn = (start + end) / 2 / len(angles) * 2 * math.pi - math.pi
    return np.asarray(ring.take(np.arange(start, end), axis=1, mode="wrap")), turn


def _middle(face: Pixels, turn: float) -> Pixels:
    """The seal set upright, without its outline and the upper part of its rim."""
    height, width = face.shape
    middle = patch_of(face, np.array([width, height]) / 2, turn, width, height)
    ys, xs = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
    radius = np.hypot(xs, ys)
    below = ys > abs(xs) * 0.8
    middle[(radius > _RIM[1]) | (radius > _RIM[0]) & ~below] = 255
    return middle


def set_aside_words(lines: Sequence[Line], seal: Box) -> None:
    """Sets aside lines that are scraps of a black seal, which cannot be lifted off the page."""
    for line in lines:
        inside = all(seal.holds(*corner) for corner in box_of(line).grown(-2, -2).corners)
        if inside and (line.angle or not _PRINT.search(line.text)):
            line.noise = NOISE_KIND_SEAL
