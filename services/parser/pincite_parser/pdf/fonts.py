"""A file's fonts, with what has been measured of their glyphs."""

import re
from typing import Any

from pymupdf import mupdf

from pincite_parser.pdf.characters import is_symbol_font
from pincite_parser.pdf.shapes import Shape, likeness, shape_of

MAX_FONTS = 200
"""Fonts remembered at once, since a merged file may bring new ones on every page."""
_SUBSET_TAG = re.compile(r"^[A-Z]{6}\+")
_BOLD_NAME = re.compile(r"bold|black|heavy|demi|[-,]bd\b", re.IGNORECASE)


class Font:
    def __init__(self, font: Any, *, flipped: bool) -> None:
        self._font = mupdf.FzFont(mupdf.ll_fz_keep_font(font))
        self._flipped = flipped
        self._shapes: dict[int, Shape | None] = {}
        self._scores: dict[tuple[int, str], float | None] = {}
        self.name: str = _SUBSET_TAG.sub("", font.name.encode(errors="replace").decode())
        self.bold = bool(mupdf.fz_font_is_bold(self._font) or _BOLD_NAME.search(self.name))
        self.is_type3 = font.t3procs is not None
        self.can_be_checked = not font.flags.ft_substitute and not is_symbol_font(self.name)
        """The glyphs of a font that the file lacks are only MuPDF's guess."""

    def shape(self, glyph: int) -> Shape | None:
        if glyph not in self._shapes:
            self._shapes[glyph] = shape_of(self._font, glyph, flipped=self._flipped)
        return self._shapes[glyph]

    def likeness(self, glyph: int, character: str) -> float | None:
        if (glyph, character) not in self._scores:
            shape = self.shape(glyph)
            self._scores[glyph, character] = likeness(shape, character) if shape else None
        return self._scores[glyph, character]


class FontCache:
    """Caches fonts by address, and keeps each alive so that its address is not reused."""

    def __init__(self) -> None:
        self._fonts: dict[tuple[int, bool], Font] = {}

    def get(self, font: Any, *, flipped: bool) -> Font:
        key = int(font.this), flipped
        if key not in self._fonts:
            self._fonts[key] = Font(font, flipped=flipped)
        return self._fonts[key]

    def tidy(self) -> None:
        """Empties the cache if it has grown too large. Call it between pages."""
        if len(self._fonts) > MAX_FONTS:
            self._fonts.clear()
