"""Recognises the characters in pictures of lines."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from pincite_ocr.networks import STEP, Glyph, Recognizer
from pincite_ocr.picture import Pixels, paper_of, resized


@dataclass(frozen=True)
class RecognitionQuality:
    """The size at which a strip is shown to the recogniser, whose time goes by its area."""

    height: int
    squeeze: float
    trim: float = 0.0
    """The share of the strip's height left off at its top, and again at its bottom."""


FULL = RecognitionQuality(48, 0.82)
"""Strips are cut closer than PaddleOCR's crops, so this gives each character the same width."""
ROOMY = RecognitionQuality(48, 1.1)
"""For narrow or crowded print that read badly."""
GLANCE = RecognitionQuality(24, 1.2, 0.05)
"""Half the time, and good enough for any script to tell which way is up."""
# Chinese bears squeezing, and takes a third of the time. Latin letters do not, and take half. Both
# misread a few characters in a thousand, but they are not to be trusted with digits. On 16 rows,
# Latin would take a third too, but with eight times the errors, which cost names and clauses.
SKIM_CHINESE = RecognitionQuality(24, 0.82, 0.056)
SKIM_LATIN = RecognitionQuality(24, 1.25, 0.056)
_WIDEST = 6400  # columns, which bounds the recogniser's memory
_SURE = 0.97


@dataclass(frozen=True)
class LineRecognizer:
    """Recognises the lines of one page, checking for cancellation before each."""

    recognizer: Recognizer
    checkpoint: Callable[[], None]
    """Raises once nobody waits for the page any more."""

    def read(self, pixels: Pixels, quality: RecognitionQuality = FULL) -> list[Glyph]:
        self.checkpoint()
        trim = round(quality.trim * len(pixels))
        pixels = pixels[trim : len(pixels) - trim]
        height, width = pixels.shape
        pad = max(0, (height - width + 1) // 2)  # a lone narrow character gets a square
        if pad:
            pixels = np.pad(pixels, ((0, 0), (pad, pad)), constant_values=paper_of(pixels))
            width += 2 * pad
        columns = min(
            round(width * quality.height / height * quality.squeeze / STEP) * STEP, _WIDEST
        )
        glyphs = self.recognizer.read(_stretched(resized(pixels, columns, quality.height)))
        return [glyph._replace(x=glyph.x * width / columns - pad) for glyph in glyphs]


def _stretched(pixels: Pixels) -> Pixels:
    """Stretches contrast from black to white, so that faint print and dim photos look alike."""
    return np.asarray(cv2.normalize(pixels, pixels.copy(), 0, 255, cv2.NORM_MINMAX))


def text_of(glyphs: Sequence[Glyph]) -> str:
    return "".join(glyph.text for glyph in glyphs)


def confidence_of(glyphs: Sequence[Glyph]) -> float:
    scores = [glyph.confidence for glyph in glyphs if not glyph.text.isspace()]
    return sum(scores) / len(scores) if scores else 0.0


def legibility(glyphs: Sequence[Glyph]) -> int:
    """How many letters and digits were read surely, to choose between readings of one thing."""
    return sum(glyph.confidence > _SURE and glyph.text.isalnum() for glyph in glyphs)
