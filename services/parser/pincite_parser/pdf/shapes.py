"""How much a glyph looks like a character, judged against MuPDF's built-in fonts."""

import math
from functools import cache, lru_cache
from typing import Any

import pymupdf
from PIL import Image
from pymupdf import mupdf

Shape = tuple[float, ...]
"""A glyph's ink on a coarse grid, with a mean of 0 and a length of 1."""

GRID = 8
"""Cells a side: coarse enough that typefaces agree, and fine enough that characters differ."""
EM_PIXELS = 32
_WINDOW = mupdf.FzIrect(-4 * EM_PIXELS, -4 * EM_PIXELS, 4 * EM_PIXELS, 4 * EM_PIXELS)
_LATIN_FONTS = ("helv", "tiro", "cour", "tibo", "tiit")
_FIRST_CJK = "\u2e80"


def shape_of(font: Any, glyph: int, *, flipped: bool = False) -> Shape | None:
    """A glyph's shape for comparison. None for a glyph without ink."""
    scale: float = EM_PIXELS
    if font.m_internal.t3procs:  # a Type 3 font has no em of its own
        box = mupdf.fz_bound_glyph(font, glyph, mupdf.FzMatrix())
        scale /= max(box.x1 - box.x0, box.y1 - box.y0, 1e-6)
    matrix = mupdf.FzMatrix(scale, 0, 0, scale if flipped else -scale, 0, 0)
    pixmap = mupdf.fz_render_glyph_pixmap(font, glyph, matrix, _WINDOW, 8)
    if not (drawn := pixmap.m_internal) or not drawn.w or not drawn.h:
        return None
    samples = bytes(pixmap.fz_pixmap_samples_memoryview())[drawn.n - 1 :: drawn.n]
    image = Image.frombuffer("L", (drawn.w, drawn.h), samples)
    if (ink := image.getbbox()) is None:
        return None
    cells = image.crop(ink).resize((GRID, GRID), Image.Resampling.BILINEAR).tobytes()
    mean = sum(cells) / len(cells)
    centred = [cell - mean for cell in cells]
    length = math.hypot(*centred) or 1.0
    return tuple([cell / length for cell in centred])


def likeness(shape: Shape, character: str) -> float | None:
    """The best correlation with the character in any built-in font. None if none has it."""
    return max((_correlation(shape, model) for model in _models(character)), default=None)


def _correlation(one: Shape, other: Shape) -> float:
    """The dot product of two shapes, computed faster from their distance. A solid bar is zeros."""
    return 1 - math.dist(one, other) ** 2 / 2 if any(one) and any(other) else 0.0


@lru_cache(maxsize=8192)
def _models(character: str) -> list[Shape]:
    names = ("cjk",) if character >= _FIRST_CJK else _LATIN_FONTS
    forms = {character, character.upper()[0]}  # small capitals stand for lower case
    shapes = (
        shape_of(font.this, glyph)
        for font in map(_built_in, names)
        for form in forms
        if (glyph := font.has_glyph(ord(form)))
    )
    return [shape for shape in shapes if shape]


@cache
def _built_in(name: str) -> pymupdf.Font:
    return pymupdf.Font(name)
