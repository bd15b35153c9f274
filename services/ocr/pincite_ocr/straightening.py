"""Prepares a picture for reading: upright, level, flat, and at a size that suits its print."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pincite_ocr.frame import ReadingFrame, text_direction, turning, without_perspective, zooming
from pincite_ocr.ink import find_ink, share
from pincite_ocr.networks import Detector
from pincite_ocr.picture import Pixels, largest_zoom, scaled
from pincite_ocr.recognition import GLANCE, LineRecognizer, legibility
from pincite_ocr.spines import Spine, body_em, find_spines
from pincite_ocr.strips import cut_along

_SAMPLES, _SAMPLE_EMS = 8, 10
_CLEAR_LEAD = 5  # more characters read surely one way up than the other
_TURNED = math.radians(5)  # past this, the detector does better on the straightened page
# Pixels for each em. Smaller print is enlarged, so that ink and gaps can be measured.
_SMALLEST_EM, _LARGEST_EM = 20, 30
_MOST_INK = 2  # times the area of the spines. Prose has 0.7, and a ruled invoice 1.2
_LEAST_INK = 0.001  # of a page: less than a few lines have
_FINE_ENOUGH = 4_000_000  # pixels kept however large the body text, for the sake of small print


@dataclass(frozen=True, eq=False)
class LevelPage:
    frame: ReadingFrame
    grey: Pixels
    spines: list[Spine]
    em: float
    """Of its body text, in pixels."""
    direction: float
    """In which its text ran in the picture, in radians clockwise."""

    def misses_print(self) -> bool:
        """Whether it has much ink and few lines, as when print is too small for the detector."""
        ink = share(find_ink(scaled(self.grey, 0.5), self.em / 2))
        spines = sum(spine.length * spine.thickness for spine in self.spines) / self.grey.size
        return ink > max(_MOST_INK * spines, _LEAST_INK)


def straighten(
    detector: Detector, recognizer: LineRecognizer, grey: Pixels, scale: float
) -> LevelPage:
    """Makes the page upright, level and flat. `scale` is that of the detector's first pass."""
    spines = find_spines(detector, grey, scale)
    if not spines:
        return LevelPage(
            ReadingFrame.of(grey), grey, [], max(math.sqrt(grey.size) / 70, _SMALLEST_EM), 0.0
        )
    direction = text_direction(spines)
    direction += math.pi * _is_upside_down(recognizer, grey, spines, direction)
    frame = without_perspective(ReadingFrame.of(grey).then(turning(direction), grey), grey, spines)
    em = body_em(spines)
    zoom = min(1.0, max(_LARGEST_EM / em, math.sqrt(_FINE_ENOUGH / grey.size)))
    zoom = min(max(zoom, _SMALLEST_EM / em), largest_zoom(frame.width, frame.height))
    frame = frame.then(zooming(zoom), grey)
    level = frame.draw(grey)
    spines = [spine.moved(frame.matrix) for spine in spines]
    if math.cos(direction) < math.cos(_TURNED):
        recognizer.checkpoint()
        spines = find_spines(detector, level, scale / zoom) or spines
    return LevelPage(frame, level, spines, body_em(spines), direction)


def _is_upside_down(
    recognizer: LineRecognizer, grey: Pixels, spines: Sequence[Spine], direction: float
) -> bool:
    """Decides by a few long lines read both ways. Line by line, some upright ones would turn."""
    along = [s for s in spines if not s.is_long or abs(math.cos(s.angle - direction)) > 0.97]
    lead = 0
    for spine in sorted(along, key=lambda s: s.length / s.thickness, reverse=True)[:_SAMPLES]:
        sample = cut_along(grey, spine, spine.angle if spine.is_long else direction, _SAMPLE_EMS)
        if sample is None:
            continue
        ahead = legibility(recognizer.read(sample, GLANCE))
        ahead -= legibility(recognizer.read(sample[::-1, ::-1].copy(), GLANCE))
        # A spine's own angle may point the other way along the same line.
        lead += -ahead if spine.is_long and math.cos(spine.angle - direction) < 0 else ahead
        if (
            not -2 * _CLEAR_LEAD < lead < _CLEAR_LEAD
        ):  # most pages are upright, so turning asks more
            break
    return lead < 0
