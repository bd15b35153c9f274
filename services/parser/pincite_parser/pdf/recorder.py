"""Runs a page, and records what it paints under which clip and transparency."""

import re
from typing import Any, NamedTuple

from pymupdf import mupdf

from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.colors import BLACK, Palette
from pincite_parser.pdf.digests import image_digest
from pincite_parser.pdf.fonts import FontCache
from pincite_parser.pdf.geometry import Bounds
from pincite_parser.pdf.glyphs import spans_of
from pincite_parser.pdf.paints import Color, Paint, Painting, PaintKind, TextPaint
from pincite_parser.pdf.paths import as_rectangle, bounds_from, filled, stroked

OPAQUE_ALPHA = 0.95
FAINT_ALPHA = 0.55
"""A picture or shape that is this see-through is a watermark."""
WATERMARK_LAYER = re.compile("watermark|水印", re.IGNORECASE)


class _Scope(NamedTuple):
    clip: Bounds
    opacity: float = 1.0
    plain: bool = True
    """No mask, blend or shaped clip lets what lies beneath show through."""
    muted: bool = False
    """What is painted here defines a mask or a pattern."""
    stencil: TextPaint | None = None
    """Text that shows only where something is painted through it."""


def record(canvas: Canvas, fonts: FontCache) -> Painting:
    fonts.tidy()
    recorder = _Recorder(canvas.bounds, fonts)
    canvas.run(recorder)
    return recorder.painting


def _picture(image: Any, ctm: Any, *, opaque: bool = False) -> Paint:
    bounds, pixels = _image_bounds(ctm), (image.w, image.h)
    return Paint(PaintKind.PICTURE, bounds, None, opaque, pixels=pixels, digest=image_digest(image))


def _image_bounds(ctm: Any) -> Bounds:
    return bounds_from(mupdf.ll_fz_transform_rect(mupdf.fz_unit_rect, ctm))


class _Recorder(mupdf.FzDevice2):  # type: ignore[misc]
    """A MuPDF device. Its public methods are the callbacks of `fz_device`."""

    def __init__(self, page: Bounds, fonts: FontCache) -> None:
        super().__init__()
        for name in vars(_Recorder):
            if not name.startswith("_"):
                getattr(self, f"use_virtual_{name}")()
        self.painting = Painting()
        self._scopes = [_Scope(page)]
        self._layers = [False]
        self._fonts = fonts
        self._color = Palette().color
        self._metatexts: list[tuple[int, str]] = []

    def fill_path(self, _: Any, path: Any, even_odd: int, ctm: Any, *ink: Any) -> None:
        for paint in filled(path, ctm, self._color(*ink)):
            self._add(paint, ink[2])

    def stroke_path(self, _: Any, path: Any, pen: Any, ctm: Any, *ink: Any) -> None:
        for paint in stroked(path, pen, ctm, self._color(*ink)):
            self._add(paint, ink[2])

    def fill_image(self, _: Any, image: Any, ctm: Any, alpha: float, params: Any) -> None:
        upright = bool(mupdf.ll_fz_is_rectilinear(ctm))
        opaque = upright and not image.use_colorkey and image.mask is None
        self._add(_picture(image, ctm, opaque=opaque), alpha)

    def fill_image_mask(self, _: Any, image: Any, ctm: Any, *ink: Any) -> None:
        self._add(_picture(image, ctm), ink[2])

    def fill_shade(self, _: Any, shade: Any, ctm: Any, alpha: float, params: Any) -> None:
        self._add(Paint(PaintKind.SHADING, bounds_from(mupdf.ll_fz_bound_shade(shade, ctm))), alpha)

    def fill_text(self, _: Any, text: Any, ctm: Any, *ink: Any) -> None:
        self._add_text(text, ctm, self._color(*ink), ink[2])

    def stroke_text(self, _: Any, text: Any, pen: Any, ctm: Any, *ink: Any) -> None:
        self._add_outline(text, ctm, self._color(*ink), ink[2])

    def ignore_text(self, _: Any, text: Any, ctm: Any) -> None:
        self._add_text(text, ctm, BLACK, 0.0)

    def clip_text(self, _: Any, text: Any, ctm: Any, scissor: Any) -> None:
        self._enter(muted=True, stencil=self._add_outline(text, ctm, BLACK, 0.0))

    def clip_stroke_text(self, context: Any, text: Any, pen: Any, ctm: Any, scissor: Any) -> None:
        self.clip_text(context, text, ctm, scissor)

    def clip_path(self, _: Any, path: Any, even_odd: int, ctm: Any, scissor: Any) -> None:
        if rectangle := as_rectangle(path, ctm):
            self._clip(rectangle, plain=True)
        else:
            self._clip(bounds_from(mupdf.ll_fz_bound_path(path, None, ctm)), plain=False)

    def clip_stroke_path(self, _: Any, path: Any, pen: Any, ctm: Any, scissor: Any) -> None:
        self._clip(bounds_from(mupdf.ll_fz_bound_path(path, pen, ctm)), plain=False)

    def clip_image_mask(self, _: Any, image: Any, ctm: Any, scissor: Any) -> None:
        self._clip(_image_bounds(ctm), plain=False)

    def pop_clip(self, _: Any) -> None:
        self._leave()

    def begin_mask(self, *_: Any) -> None:
        self._enter(muted=True, stencil=None)

    def end_mask(self, *_: Any) -> None:
        self._leave()
        self._enter(plain=False)  # from here on the mask acts as a clip

    def begin_group(self, _: Any, area: Any, space: Any, *rest: Any) -> None:
        blend, alpha = rest[2:]
        scope = self._scopes[-1]
        self._enter(opacity=scope.opacity * alpha, plain=scope.plain and not blend)

    def end_group(self, _: Any) -> None:
        self._leave()

    def begin_tile(self, *_: Any) -> int:
        self._add(Paint(PaintKind.PICTURE, self._scopes[-1].clip), 1.0)
        self._enter(muted=True, stencil=None)
        self._layers.append(True)  # words that repeat as a pattern are a watermark
        return 0

    def end_tile(self, context: Any) -> None:
        self.end_layer(context)
        self._leave()

    def begin_layer(self, _: Any, name: str | None) -> None:
        self._layers.append(self._layers[-1] or bool(WATERMARK_LAYER.search(name or "")))

    def end_layer(self, _: Any) -> None:
        if len(self._layers) > 1:
            self._layers.pop()

    def begin_metatext(self, _: Any, kind: int, text: str | None) -> None:
        actual = text if text and kind == mupdf.FZ_METATEXT_ACTUALTEXT else ""
        self._metatexts.append((len(self.painting.texts), actual))

    def end_metatext(self, _: Any) -> None:
        first, actual = self._metatexts.pop() if self._metatexts else (0, "")
        if actual and len(self.painting.texts) == first + 1:
            self.painting.texts[first].actual_text = actual

    def _enter(self, **changes: Any) -> None:
        self._scopes.append(self._scopes[-1]._replace(**changes))

    def _clip(self, bounds: Bounds, *, plain: bool) -> None:
        scope = self._scopes[-1]
        clip, plain = scope.clip.clipped(bounds), scope.plain and plain
        self._scopes.append(_Scope(clip, scope.opacity, plain, scope.muted, scope.stencil))

    def _leave(self) -> None:
        if len(self._scopes) > 1:
            self._scopes.pop()

    def _add(self, paint: Paint, alpha: float) -> None:
        scope = self._scopes[-1]
        alpha *= scope.opacity
        if scope.stencil:
            scope.stencil.opacity = max(scope.stencil.opacity, alpha)
        paint.bounds = paint.bounds.clipped(scope.clip)
        if alpha and not scope.muted and not paint.bounds.is_void:
            paint.opaque = paint.opaque and scope.plain and alpha >= OPAQUE_ALPHA
            is_faint = alpha <= FAINT_ALPHA and paint.kind not in (PaintKind.BAR, PaintKind.STROKE)
            paint.watermark = self._layers[-1] or is_faint
            self.painting.paints.append(paint)

    def _add_text(self, text: Any, ctm: Any, color: Color, alpha: float) -> None:
        scope, painting = self._scopes[-1], self.painting
        spans = spans_of(text, ctm, self._fonts)
        opacity, order = alpha * scope.opacity, len(painting.paints)
        painting.texts.append(TextPaint(spans, color, scope.clip, opacity, order, self._layers[-1]))

    def _add_outline(self, text: Any, ctm: Any, color: Color, alpha: float) -> TextPaint:
        """Records stroked or clipping text, which may repeat the text filled just before."""
        self._add_text(text, ctm, color, alpha)
        texts = self.painting.texts
        if len(texts) > 1 and texts[-2].spans == texts[-1].spans:
            outline = texts.pop()
            texts[-1].opacity = max(texts[-1].opacity, outline.opacity)
            texts[-1].stroked |= alpha > 0
        return texts[-1]
