"""One page of a PDF, from what it paints to the page model and to its picture."""

import math
from dataclasses import dataclass

import pymupdf

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Mark, Page, View
from pincite.v1.document_pb2 import PAGE_SOURCE_TEXT_LAYER, PAGE_SOURCE_UNREAD, Box
from pincite.v1.parser_pb2 import PageImage
from pincite_parser import refusals
from pincite_parser.pdf import marks
from pincite_parser.pdf.annotations import comments_of, strikes_of
from pincite_parser.pdf.attachments import attached_to_page
from pincite_parser.pdf.canvas import Canvas, canvas_of
from pincite_parser.pdf.cross_outs import cross_outs
from pincite_parser.pdf.digests import pictures_of
from pincite_parser.pdf.fonts import FontCache
from pincite_parser.pdf.geometry import Bounds
from pincite_parser.pdf.glyph_mismatch import judge
from pincite_parser.pdf.graphics import PAGE_SHARE, Graphics, outside, sort_out
from pincite_parser.pdf.layers import layers_switched_off, text_on_layers
from pincite_parser.pdf.letterheads import Letterheads
from pincite_parser.pdf.lines import lines_of
from pincite_parser.pdf.ocr_need import OcrNeed, find_need, seal_need
from pincite_parser.pdf.overprint import read_once
from pincite_parser.pdf.paints import Paint
from pincite_parser.pdf.recorder import record
from pincite_parser.pdf.runs import runs_of
from pincite_parser.pdf.text import PdfLine, main_turn
from pincite_parser.pdf.visibility import mark_unseen
from pincite_parser.pdf.watermarks import name_watermarks
from pincite_parser.raster import MAX_OCR_PIXELS, netpbm

OCR_DPI = (200, 300)
"""A scan is drawn at its own resolution, within these. Text is drawn at the lower."""


@dataclass(frozen=True, slots=True)
class ExaminedPage:
    """All that is known of a page, in its reading frame."""

    canvas: Canvas
    paints: list[Paint]
    lines: list[PdfLine]
    graphics: Graphics
    seals: list[Bounds]
    codes: list[tuple[Bounds, str]]
    need: OcrNeed | None


def examine(
    page: pymupdf.Page, fonts: FontCache, letterheads: Letterheads, limits: Limits
) -> ExaminedPage:
    name_watermarks(page)
    canvas = canvas_of(page)
    paints, lines = _paints_and_lines(canvas, fonts, limits)
    if turn := main_turn([line for line in lines if not line.noise]):
        canvas = canvas_of(page, turn)
        paints, lines = _paints_and_lines(canvas, fonts, limits)
    graphics = sort_out(paints, canvas.bounds)
    seals = marks.find_seals(graphics, canvas)
    lines = marks.set_seal_words_aside(lines, seals)
    codes = marks.find_codes(graphics, lines, canvas)
    taken = [*seals, *(square for square, _ in codes)]
    need = find_need(lines, paints, graphics, taken, canvas, letterheads)
    need = need or seal_need(lines, marks.unread_seals(seals, lines), canvas.bounds)
    switched_off = text_on_layers(canvas, layers_switched_off(page.parent))
    lines = (need.trusted if need else lines) + switched_off
    return ExaminedPage(canvas, paints, lines, graphics, seals, codes, need)


def _paints_and_lines(
    canvas: Canvas, fonts: FontCache, limits: Limits
) -> tuple[list[Paint], list[PdfLine]]:
    painting = record(canvas, fonts)
    for paint in painting.paints:
        refusals.check_pixels(*paint.pixels, limits)
    runs = runs_of(painting, judge(painting.texts), canvas.bounds)
    lines = mark_unseen(list(lines_of(runs)), painting.paints, canvas)
    shown = read_once([line for line in lines if not line.noise])
    return painting.paints, shown + [line for line in lines if line.noise]


def to_page(reading: ExaminedPage) -> Page:
    canvas, graphics, need = reading.canvas, reading.graphics, reading.need
    frame = canvas.bounds
    taken = [*reading.seals, *(square for square, _ in reading.codes)]
    figures = [
        box for box in graphics.pictures + graphics.drawings if box.area < PAGE_SHARE * frame.area
    ]
    page = Page(
        number=canvas.page.number + 1,
        width=frame.width,
        height=frame.height,
        source=PAGE_SOURCE_UNREAD if need and not need.seals_only else PAGE_SOURCE_TEXT_LAYER,
        rulings=[box.to_rect() for box in outside(graphics.rulings, taken, frame)],
        fills=[box.to_rect() for box in outside(graphics.fills, taken, frame)],
        figures=[
            box.to_rect() for box in outside(figures, taken + (need.regions if need else []), frame)
        ],
        seals=[marks.seal_mark(seal, reading.lines) for seal in reading.seals],
        codes=[Mark(rect=square.to_rect(), text=text) for square, text in reading.codes],
    )
    for line in reading.lines:
        line.add_to(page.lines)
    page.lines.extend(comments_of(canvas))
    crossed = cross_outs(reading.paints, reading.lines, graphics.rulings, frame)
    page.rulings.extend(stroke.to_rect() for stroke in (*strikes_of(canvas), *crossed))
    page.unread_parts.extend(attached_to_page(canvas.page))
    if not need or need.regions:
        page.pictures.extend(pictures_of(reading.paints, graphics, frame, page.number))
    if need:
        page.ocr_need.SetInParent()
        page.ocr_need.seals_only = need.seals_only
        page.ocr_need.regions.extend(region.to_rect() for region in need.regions)
        for line in need.suspect:
            line.add_to(page.ocr_need.suspect_lines)
    if canvas.to_frame != pymupdf.Identity:
        back = canvas.to_viewer
        matrix = [back.a, back.c, back.e, back.b, back.d, back.f, 0, 0, 1]
        shown = canvas.page.rect
        page.view.CopyFrom(View(width=shown.width, height=shown.height, matrix=matrix))
    return page


def to_picture(reading: ExaminedPage) -> tuple[PageImage, bytes]:
    """The page for OCR, as a viewer shows it but for the text that is already read."""
    page, back = reading.canvas.page, reading.canvas.to_viewer
    viewer = canvas_of(page)
    width, height = viewer.bounds.width, viewer.bounds.height
    image = PageImage(page=page.number + 1, width=width, height=height)
    for region in reading.need.regions if reading.need else ():
        x0, y0, x1, y1 = pymupdf.Rect(region) * back
        image.regions.append(
            Box(page=image.page, x0=x0 / width, y0=y0 / height, x1=x1 / width, y1=y1 / height)
        )
    erased = reading.need.erased if reading.need else ()
    left_out = [Bounds(*(pymupdf.Rect(box) * back)) for box in erased]
    scale = min(_dpi(reading.paints) / 72, math.sqrt(MAX_OCR_PIXELS / viewer.bounds.area))
    return image, netpbm(viewer.draw(viewer.bounds, scale, left_out))


def _dpi(paints: list[Paint]) -> float:
    pictures = [paint for paint in paints if paint.pixels[0] and paint.bounds.area]
    if not pictures:
        return OCR_DPI[0]
    largest = max(pictures, key=lambda paint: paint.bounds.area)
    own = 72 * math.sqrt(math.prod(largest.pixels) / largest.bounds.area)
    return min(max(own, OCR_DPI[0]), OCR_DPI[1])
