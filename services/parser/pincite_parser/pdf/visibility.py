"""Sets aside the text that a viewer does not show, and the watermarks that the file marks."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from PIL import Image, ImageChops

from pincite.v1.document_pb2 import (
    NOISE_KIND_HIDDEN,
    NOISE_KIND_UNSPECIFIED,
    NOISE_KIND_WATERMARK,
    NoiseKind,
)
from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.geometry import Bounds, BoundsIndex
from pincite_parser.pdf.paints import RULING_THICKNESS, Color, Paint, PaintKind
from pincite_parser.pdf.text import PdfLine, PdfRun, Style, line_of

MIN_SIZE = 2.2
"""Points. The smallest print in real documents is near 4."""
MIN_WIDTH = 0.4
"""Points a character, below which text is squeezed to a smear."""
MIN_CONTRAST = 12
"""Of 255. Faint watermarks have 15 or more."""
DROWNED_SHARE = 0.85
"""Of the pixels behind text, have its own colour. The ink of the boldest type covers 0.6."""
PATCH_SHARE = 0.2
"""Of the page. A see-through picture that is larger is a watermark or stationery."""
NAME_LENGTH = 3
"""Letters. Some invoicing programs set the clerk's name off the page, and it states nothing."""
MAX_GROUNDS = 100
"""On a page with more, such as a map, each run is compared only with those beneath it."""
LOOK_SCALE = 1.5
_TCPDF_STAMP = "Powered by TCPDF (www.tcpdf.org)"
"""That library signs every file, at a size of 1 point."""
_WORDS = re.compile(r"\d|(\w)\W*+(?!\1)\w")
"""A digit, or two different letters. Founder's typesetter hides "书书书" on every page."""
_TOKEN = re.compile(r"[A-Za-z0-9+/=]{32,}")
_DIGITS = re.compile(r"\d+")
MAX_NUMBERS = 3
"""In words that are run together. A key has more."""
MIN_VOWELS = 0.28
"""Of the letters. English has 0.38, and an alphabet or a random key 0.2."""
_DASHES = "-–— "
_WHITE = (255, 255, 255)


def mark_unseen(lines: Sequence[PdfLine], paints: Sequence[Paint], canvas: Canvas) -> list[PdfLine]:
    """The lines, split where their visibility changes."""
    visible = _VisibilityTest(paints, canvas)
    marked = [part for line in lines for part in _mark(line, visible)]
    if all(line.noise != NOISE_KIND_HIDDEN for line in marked):
        return marked
    shown = {line.text.rstrip(_DASHES) for line in marked if line.noise != NOISE_KIND_HIDDEN}
    return [line for line in marked if line.noise != NOISE_KIND_HIDDEN or _says_more(line, shown)]


def _says_more(hidden: PdfLine, shown: set[str]) -> bool:
    """Whether hidden text adds anything. Spacers, shadows and overshooting watermarks do not."""
    return hidden.text.rstrip(_DASHES) not in shown and _WORDS.search(hidden.text) is not None


def _mark(line: PdfLine, visible: "_VisibilityTest") -> Iterator[PdfLine]:
    # A line that only overflows its cell or the page is kept whole, as its writer meant it.
    cut_off = all(run.style.cut_off or run.text.isspace() for run in line.runs)
    is_name = len(line.text) <= NAME_LENGTH and line.text.isalpha()
    is_stamp = (cut_off and (line.angle % 90 or is_name)) or line.text == _TCPDF_STAMP
    kinds: list[NoiseKind.ValueType] = []
    for run in line.runs:
        if kinds and run.text.isspace():
            kinds.append(kinds[-1])
        elif run.style.watermark or is_stamp:
            kinds.append(NOISE_KIND_WATERMARK)
        elif cut_off or visible.misses(run):
            kinds.append(NOISE_KIND_WATERMARK if _is_token(line.text) else NOISE_KIND_HIDDEN)
        else:
            kinds.append(NOISE_KIND_UNSPECIFIED)
    if not any(kinds):
        yield line
        return
    for kind, pairs in groupby(zip(kinds, line.runs, strict=True), key=lambda pair: pair[0]):
        if part := line_of([run for _, run in pairs], backtracks=line.backtracks):
            yield part.set_aside(kind)


def _is_token(text: str) -> bool:
    """Detects a tracking key, or the alphabet that Acrobat hides to keep a font's glyphs."""
    if not _TOKEN.fullmatch(text):
        return False
    letters = [character for character in text.lower() if character.isalpha()]
    vowels = sum(letter in "aeiou" for letter in letters)
    is_random = vowels < MIN_VOWELS * len(letters) or len(_DIGITS.findall(text)) > MAX_NUMBERS
    return 2 * len(letters) > len(text) and is_random


class _VisibilityTest:
    """Decides whether text is visible: by geometry, or by drawing the page if in doubt."""

    def __init__(self, paints: Sequence[Paint], canvas: Canvas) -> None:
        self._canvas = canvas
        self._grounds = [
            paint
            for paint in paints
            if paint.kind not in (PaintKind.STROKE, PaintKind.CURVE)
            and min(paint.bounds.width, paint.bounds.height) > RULING_THICKNESS
        ]
        self._grid = BoundsIndex(canvas.bounds, [paint.bounds for paint in self._grounds])
        self._doubts: dict[tuple[Color, float, bool], tuple[bool, bool]] = {}

    def misses(self, run: PdfRun) -> bool:
        if run.style.covered or not run.style.opacity or _is_tiny(run):
            return True
        ink, (faint, doubtful) = run.style.color, self._doubts_of(run.style)
        if not faint and not doubtful:
            return False
        bounds = run.bounds
        core = bounds.grown(-0.2 * min(bounds.width, bounds.height)).clipped(self._canvas.bounds)
        grounds = [self._grounds[index] for index in self._grid.meeting(core)]
        if not grounds or not core.area:
            return faint
        beneath = (it for it in grounds if it.bounds.clipped(core).area >= core.area / 2)
        if faint or any(self._may_obscure(ink, ground) for ground in beneath):
            return self._is_obscured(ink, core, run)
        return False

    def _doubts_of(self, style: Style) -> tuple[bool, bool]:
        """Whether its ink is faint on white, and whether anything on the page could obscure it."""
        ink, opacity, stroked = key = style.color, style.opacity, style.stroked
        if key not in self._doubts:
            faint = not stroked and _contrast(ink, _WHITE) * opacity < MIN_CONTRAST
            is_busy = len(self._grounds) > MAX_GROUNDS
            doubtful = is_busy or any(self._may_obscure(ink, it) for it in self._grounds)
            self._doubts[key] = faint, doubtful
        return self._doubts[key]

    def _may_obscure(self, ink: Color, ground: Paint) -> bool:
        if ground.color is not None and _contrast(ink, ground.color) < 2 * MIN_CONTRAST:
            return True
        is_flat = ground.kind == PaintKind.BAR and ground.opaque
        return not is_flat and ground.bounds.area < PATCH_SHARE * self._canvas.bounds.area

    def _is_obscured(self, ink: Color, core: Bounds, run: PdfRun) -> bool:
        scale = self._picture.width / self._canvas.bounds.width
        x0, y0, x1, y1 = (round(edge * scale) for edge in core)
        patch = self._picture.crop((x0, y0, max(x1, x0 + 1), max(y1, y0 + 1)))
        if any(character.isalnum() for character in run.text):  # a dash or a dot may miss the core
            darkest, lightest = patch.convert("L").getextrema()
            if lightest - darkest < MIN_CONTRAST / 2:  # type: ignore[operator]
                return True
        plain = Image.new("RGB", patch.size, ink)
        alike = sum(ImageChops.difference(patch, plain).convert("L").histogram()[:MIN_CONTRAST])
        return not run.style.stroked and alike > DROWNED_SHARE * patch.width * patch.height

    @cached_property
    def _picture(self) -> Image.Image:
        return self._canvas.glance(self._canvas.bounds, LOOK_SCALE)


def _is_tiny(run: PdfRun) -> bool:
    if run.style.size < MIN_SIZE:
        return True
    width = abs(run.edges[-1] - run.edges[0])
    return len(run.text) > 3 and width < MIN_WIDTH * len(run.text)


def _contrast(one: Color, other: Color) -> float:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))
