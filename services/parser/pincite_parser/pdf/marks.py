"""Finds seals and QR codes."""

import math
import re
from collections.abc import Sequence

import pymupdf
from PIL import Image, ImageChops, ImageFilter
from pymupdf import mupdf

from pincite.v1.content_pb2 import Mark
from pincite.v1.document_pb2 import NOISE_KIND_SEAL
from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.geometry import Bounds
from pincite_parser.pdf.graphics import REDNESS, Graphics
from pincite_parser.pdf.text import PdfLine

SEAL_SIDES = (40.0, 220.0)
"""Points. Company seals are 40 to 45 mm across, and their pictures may have margins."""
MAX_SEAL_STRETCH = 1.8
"""Invoice seals are ovals of 3 by 2."""
MAX_ROUND_STRETCH = 1.25
RIM_SHARE = 0.8
MAX_INK_SHARE = 0.5
"""A red shape that is more solid is a logo."""
CODE_SIDES = (24.0, 200.0)
CODE_PIXELS = 400
MAX_CANDIDATES = 12
"""Figures looked at on one page, so that a catalogue's photos do not each cost a drawing."""
_INVOICE_WORDS = re.compile(r"发票|發票|行程单|票据|客票|收据|invoice|receipt", re.IGNORECASE)
_RIM_POINTS = [
    (math.cos(step * math.tau / 48), math.sin(step * math.tau / 48)) for step in range(48)
]


def find_seals(graphics: Graphics, canvas: Canvas) -> list[Bounds]:
    """Figures that are a red ring, oval or frame with little ink inside."""
    candidates = [
        figure
        for figure in graphics.seal_candidates
        if _has_proportions(figure, SEAL_SIDES, MAX_SEAL_STRETCH)
    ]
    seals: list[Bounds] = []
    for figure in candidates[:MAX_CANDIDATES]:
        is_new = not any(seal.holds_point(*figure.centre) for seal in seals)
        if is_new and _is_red_rim(canvas.glance(figure.grown(2), 1.0)):
            seals.append(figure)
    return seals


def seal_mark(seal: Bounds, lines: Sequence[PdfLine]) -> Mark:
    """The seal, with the words that `set_seal_words_aside` found in it."""
    words = [
        line.text
        for line in lines
        if line.noise == NOISE_KIND_SEAL and seal.holds_point(*line.bounds.centre)
    ]
    text = "".join(word if len(word) == 1 else f" {word} " for word in words)
    return Mark(rect=seal.to_rect(), text=" ".join(text.split()))


def unread_seals(seals: Sequence[Bounds], lines: Sequence[PdfLine]) -> list[Bounds]:
    """The seals worth OCR: round or square, without real text. Every invoice has an oval one."""
    return [
        seal
        for seal in seals
        if _has_proportions(seal, SEAL_SIDES, MAX_ROUND_STRETCH) and not seal_mark(seal, lines).text
    ]


def set_seal_words_aside(lines: Sequence[PdfLine], seals: Sequence[Bounds]) -> list[PdfLine]:
    """Assigns red text within a seal to the seal. The black name and date under it stay."""

    def is_sealed(line: PdfLine) -> bool:
        red, green, _ = line.runs[0].style.color
        is_red = red - green >= 3 * REDNESS
        return is_red and not line.noise and any(seal.grown(4).holds(line.bounds) for seal in seals)

    return [
        line.set_aside(NOISE_KIND_SEAL) if seals and is_sealed(line) else line for line in lines
    ]


def find_codes(
    graphics: Graphics, lines: Sequence[PdfLine], canvas: Canvas
) -> list[tuple[Bounds, str]]:
    """The QR codes of a page that speaks of an invoice."""
    figures = [*graphics.mosaics, *graphics.pictures, *graphics.drawings]
    squares = [figure for figure in figures if _has_proportions(figure, CODE_SIDES, 1.25)]
    if not squares or not _INVOICE_WORDS.search(
        "".join(line.text for line in lines).replace(" ", "")
    ):
        return []
    decoded = {_decode(square, canvas): square for square in squares[:MAX_CANDIDATES]}
    return [(square, text) for text, square in decoded.items() if text]


def _has_proportions(figure: Bounds, sides: tuple[float, float], stretch: float) -> bool:
    short, long = sorted((figure.width, figure.height))
    return sides[0] <= short and long <= min(sides[1], short * stretch)


def _is_red_rim(picture: Image.Image) -> bool:
    red, green, _ = picture.split()
    ink = ImageChops.subtract(red, green).point([0] * REDNESS + [255] * (256 - REDNESS))
    box = ink.getbbox()
    if box is None or min(box[2] - box[0], box[3] - box[1]) < SEAL_SIDES[0] * 0.8:
        return False
    ink = ink.crop(box)
    if ink.histogram()[255] > MAX_INK_SHARE * ink.width * ink.height:
        return False
    near_ink = ink.filter(ImageFilter.MaxFilter(7))
    across, down = (ink.width - 1) / 2, (ink.height - 1) / 2

    def inked_share(points: Sequence[tuple[float, float]]) -> float:
        inked = [near_ink.getpixel((int(across * (1 + x)), int(down * (1 + y)))) for x, y in points]
        return sum(map(bool, inked)) / len(inked)

    frame = [(x / max(abs(x), abs(y)), y / max(abs(x), abs(y))) for x, y in _RIM_POINTS]
    return max(inked_share(_RIM_POINTS), inked_share(frame)) >= RIM_SHARE


def _decode(square: Bounds, canvas: Canvas) -> str:
    picture = canvas.glance(square.grown(square.width / 12), CODE_PIXELS / square.width)
    # Squares that are drawn one by one have pale seams, which the decoder would take for white.
    ink = picture.convert("L").point([0] * 150 + [255] * 106)
    gray = pymupdf.Pixmap(pymupdf.csGRAY, *picture.size, ink.tobytes(), False)
    try:
        text, kind = mupdf.fz_decode_barcode_from_pixmap2(gray.this, 0)
    except mupdf.FzErrorBase:
        return ""
    if kind != mupdf.FZ_BARCODE_QRCODE:
        return ""
    return str(text).encode(errors="replace").decode()
