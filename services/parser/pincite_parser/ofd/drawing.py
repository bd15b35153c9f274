"""Draws a scene with MuPDF."""

import contextlib
import math
from dataclasses import replace
from functools import cache
from typing import Any

import pymupdf
from pymupdf import mupdf

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Rect
from pincite_parser.ofd.document import OfdDocument
from pincite_parser.ofd.geometry import Matrix
from pincite_parser.ofd.scene import OfdPath, OfdPicture, OfdText, Scene
from pincite_parser.raster import MAX_OCR_PIXELS
from pincite_parser.refusals import check_pixels, corrupt

_PIXELS_A_POINT = 200 / 72
_C_COLOUR = mupdf.new_floats(3)


def draw(scene: Scene, document: OfdDocument, limits: Limits) -> bytes:
    """Draws the page for OCR as a binary PPM, without watermarks, which only hinder it."""
    scale = min(_PIXELS_A_POINT, math.sqrt(MAX_OCR_PIXELS / (scene.width * scene.height)))
    items = [item for item in scene.items if not _is_watermark(item)]
    return bytes(pixmap_of(replace(scene, items=items), document, limits, scale).tobytes("ppm"))


def pixmap_of(scene: Scene, document: OfdDocument, limits: Limits, scale: float) -> pymupdf.Pixmap:
    """Draws a scene at `scale` pixels a point."""
    size = (math.ceil(scene.width * scale), math.ceil(scene.height * scale))
    pixmap = pymupdf.Pixmap(pymupdf.csRGB, pymupdf.IRect(0, 0, *size), False)
    pixmap.clear_with(255)
    device = mupdf.fz_new_draw_device(mupdf.FzMatrix(scale, 0, 0, scale, 0, 0), pixmap.this)
    canvas = _Canvas(device, document, limits)
    sheet = Rect(x1=scene.width, y1=scene.height)
    for item in scene.items:
        if is_clipped := item.clip != sheet:
            canvas.clip(item.clip)
        if isinstance(item, OfdPath):
            canvas.path(item)
        elif isinstance(item, OfdText):
            canvas.text(item)
        else:
            canvas.picture(item)
        if is_clipped:
            mupdf.fz_pop_clip(device)
    mupdf.fz_close_device(device)
    return pixmap


def _is_watermark(item: OfdPath | OfdText | OfdPicture) -> bool:
    return item.is_watermark if isinstance(item, OfdText) else item.annotation == "Watermark"


@cache
def _substitute_font() -> Any:
    return pymupdf.Font("cjk").this


class _Canvas:
    def __init__(self, device: Any, document: OfdDocument, limits: Limits) -> None:
        self._device = device
        self._document = document
        self._limits = limits
        self._fonts: dict[str, Any] = {}

    def clip(self, box: Rect) -> None:
        outline = mupdf.fz_new_path()
        mupdf.fz_rectto(outline, box.x0, box.y0, box.x1, box.y1)
        everywhere = mupdf.FzRect(mupdf.FzRect.Fixed_INFINITE)
        mupdf.fz_clip_path(self._device, outline, 0, mupdf.FzMatrix(), everywhere)

    def text(self, item: OfdText) -> None:
        colour = item.paint.stroke if item.paint.fill is None else item.paint.fill
        if colour is None:
            return
        embedded, run = self._font(item.font), mupdf.fz_new_text()
        for glyph in item.glyphs:
            code = ord(glyph.text or " ")
            font, em = embedded, item.size
            index = font and (glyph.index or mupdf.fz_encode_character(font, code))
            if not index:
                font = _substitute_font()
                index = mupdf.fz_encode_character(font, code)
                # The substitute's wider letters are narrowed, or they would overlap.
                em = min(em, glyph.width / (mupdf.fz_advance_glyph(font, index, 0) or 1))
            place = Matrix(em, 0, 0, -item.size, glyph.x, glyph.y).then(item.matrix)
            mupdf.fz_show_glyph(run, font, mupdf.FzMatrix(*place), index & 0xFFFF, code, 0, 0, 0, 0)
        mupdf.fz_fill_text(self._device, run, *_ink(_channels(colour), item.paint.opacity))

    def path(self, item: OfdPath) -> None:
        outline, paint = mupdf.fz_new_path(), item.paint
        pens = {
            "M": mupdf.fz_moveto,
            "L": mupdf.fz_lineto,
            "B": mupdf.fz_curveto,
            "C": mupdf.fz_closepath,
        }
        for operator, points in item.segments:
            pens[operator](outline, *(value for point in points for value in point))
        if paint.fill is not None:
            ink = _ink(_c_channels(paint.fill), paint.opacity)
            mupdf.fz_fill_path(self._device, outline, int(paint.is_even_odd), *ink)
        if paint.stroke is not None:
            pen = mupdf.fz_new_stroke_state()
            pen.m_internal.linewidth = item.line_width
            ink = _ink(_c_channels(paint.stroke), paint.opacity)
            mupdf.fz_stroke_path(self._device, outline, pen, *ink)

    def picture(self, item: OfdPicture) -> None:
        data = mupdf.fz_new_buffer_from_copied_data(self._document.archive.read(item.file))
        try:
            image = mupdf.fz_new_image_from_buffer(data)
            check_pixels(image.w(), image.h(), self._limits)
            place = mupdf.FzMatrix(*item.matrix)
            mupdf.fz_fill_image(self._device, image, place, 1, mupdf.FzColorParams())
        except mupdf.FzErrorBase as error:
            raise corrupt("a picture in it cannot be decoded") from error

    def _font(self, name: str) -> Any:
        """The embedded font, or None."""
        if name not in self._fonts:
            self._fonts[name] = None
            if file := self._document.resources.files.get(name):
                with contextlib.suppress(mupdf.FzErrorBase):
                    data = self._document.archive.read(file)
                    self._fonts[name] = pymupdf.Font(fontbuffer=data).this
        return self._fonts[name]


def _channels(colour: int) -> list[float]:
    return [channel / 255 for channel in colour.to_bytes(3)]


def _c_channels(colour: int) -> Any:
    """Copies a colour to a C array. The binding takes a list for text, but not for a path."""
    for index, channel in enumerate(_channels(colour)):
        mupdf.floats_setitem(_C_COLOUR, index, channel)
    return _C_COLOUR


def _ink(channels: Any, opacity: float) -> tuple[Any, ...]:
    """The arguments that MuPDF's painting functions end with."""
    return mupdf.FzMatrix(), mupdf.fz_device_rgb(), channels, opacity, mupdf.FzColorParams()
