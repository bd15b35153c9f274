"""Text on layers that are switched off, which MuPDF passes over as a viewer does."""

from collections.abc import Sequence

import pymupdf
from pymupdf import mupdf

from pincite.v1.document_pb2 import NOISE_KIND_HIDDEN
from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.fonts import FontCache
from pincite_parser.pdf.lines import lines_of
from pincite_parser.pdf.recorder import WATERMARK_LAYER, record
from pincite_parser.pdf.runs import runs_of
from pincite_parser.pdf.text import PdfLine


def layers_switched_off(document: pymupdf.Document) -> list[int]:
    """The hidden layers, except watermarks, which are often made to show only in print."""
    pdf = mupdf.pdf_specifics(document.this)
    return [
        layer
        for layer in range(mupdf.pdf_count_layers(pdf))
        if not mupdf.pdf_layer_is_enabled(pdf, layer)
        and not WATERMARK_LAYER.search(mupdf.pdf_layer_name(pdf, layer) or "")
    ]


def text_on_layers(canvas: Canvas, layers: Sequence[int]) -> list[PdfLine]:
    if not layers:
        return []
    pdf = mupdf.pdf_specifics(canvas.page.parent.this)
    shown = {line.text for line in _lines(canvas)}
    try:
        for layer in layers:
            mupdf.pdf_enable_layer(pdf, layer, 1)
        lines = _lines(canvas)
    finally:
        for layer in layers:
            mupdf.pdf_enable_layer(pdf, layer, 0)
    return [line.set_aside(NOISE_KIND_HIDDEN) for line in lines if line.text not in shown]


def _lines(canvas: Canvas) -> list[PdfLine]:
    return list(lines_of(runs_of(record(canvas, FontCache()), {}, canvas.bounds)))
