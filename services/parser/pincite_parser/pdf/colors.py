"""The colours that a page paints with, as a screen shows them."""

import ctypes
from typing import Any

from pymupdf import mupdf

from pincite_parser.pdf.paints import Color

BLACK = (0, 0, 0)
_RGB = mupdf.ll_fz_device_rgb()
_FLOAT_BYTES = 4


class Palette:
    """Converts each colour of a page once, though thousands of paints may have it."""

    def __init__(self) -> None:
        self._colors: dict[tuple[int, bytes], Color] = {}
        self._spaces: dict[int, Any] = {}  # kept alive, so that an address names one

    def color(self, space: Any, values: Any, alpha: float, params: Any) -> Color:
        """Converts a colour, given as the `ink` arguments that end most callbacks."""
        if space is None:
            return BLACK
        address = int(space.this)
        key = address, ctypes.string_at(int(values), space.n * _FLOAT_BYTES)
        if key not in self._colors:
            if address not in self._spaces:
                self._spaces[address] = mupdf.FzColorspace(mupdf.ll_fz_keep_colorspace(space))
            red, green, blue, _ = mupdf.ll_fz_convert_color(space, values, _RGB, None, params)
            self._colors[key] = _level(red), _level(green), _level(blue)
        return self._colors[key]


def _level(share: float) -> int:
    return 255 if share >= 1 else int(share * 255 + 0.5) if share > 0 else 0
