"""Reads everything on a straightened page, in its pixels."""

from collections.abc import Callable, Sequence

from pincite.v1.content_pb2 import Line, Mark, Page
from pincite_ocr.askew import bounds, is_askew, read_askew, read_upside_down
from pincite_ocr.degraded import Skimmer, read_fully
from pincite_ocr.figures import find_codes, find_figures, with_dark_text
from pincite_ocr.ink import add_faint_ink, find_ink
from pincite_ocr.leftovers import find_leftovers, without_dirt, without_show_through
from pincite_ocr.lines import HAN_INK, lines_of, rect_of, with_even_sizes
from pincite_ocr.networks import Glyph
from pincite_ocr.recognition import LineRecognizer
from pincite_ocr.rulings import find_rulings
from pincite_ocr.signs import lone_signs
from pincite_ocr.spelling import in_page_script
from pincite_ocr.spines import typical
from pincite_ocr.straightening import LevelPage
from pincite_ocr.strikes import find_strikes
from pincite_ocr.strips import LineStrip, StripCutter, Track

Read = Callable[[LineRecognizer, LineStrip], list[Glyph]]


def read_contents(recognizer: LineRecognizer, sheet: LevelPage, degraded: bool) -> Page:
    grey, fills = with_dark_text(sheet.grey, sheet.spines, sheet.em)
    ink = find_ink(grey, sheet.em)
    codes = find_codes(grey, ink, sheet.em)
    for box, _ in codes:
        ink[box.grown(3, 3).area] = 0
    spines = [s for s in sheet.spines if not any(box.holds(*s.centre) for box, _ in codes)]
    tracks = [Track.along(spine, sheet.em) for spine in spines if not is_askew(spine, sheet.em)]
    for track in tracks:
        add_faint_ink(ink, grey, track.box)
    rulings = find_rulings(ink, sheet.em, [track.box for track in tracks])
    ruling_boxes = [*rulings.level, *rulings.upright]

    read = Skimmer(is_form=len(rulings.upright) > 2) if degraded else read_fully
    cutter = StripCutter(grey, ink & ~rulings.mask, rulings.borders)
    strips = without_show_through(recognizer, cutter.cut(tracks))
    em = _measured_em(strips) if strips else sheet.em
    lines = _read_strips(recognizer, read, strips, em)
    for spine in spines:
        if is_askew(spine, sheet.em) and (askew := read_askew(recognizer, grey, spine)):
            lines += askew
            cutter.unclaimed[bounds(spine).area] = 0
    figures = find_figures(grey, cutter.unclaimed, em)
    for box in figures:
        cutter.unclaimed[box.area] = 0

    dashes, missed = find_leftovers(cutter.unclaimed, em)
    leftovers = [*dashes, *_read_strips(recognizer, read, cutter.cut(missed), em)]
    lines = without_dirt(lines, leftovers, ruling_boxes, em)
    ink &= ~rulings.mask
    for box in figures:
        ink[box.area] = 0
    lines = with_even_sizes([*lines, *lone_signs(ink, lines, em)])
    return Page(
        lines=lines,
        rulings=map(rect_of, [*ruling_boxes, *find_strikes(grey, lines)]),
        fills=map(rect_of, fills),
        figures=map(rect_of, figures),
        codes=[Mark(rect=rect_of(box), text=text) for box, text in codes],
    )


def _measured_em(strips: Sequence[LineStrip]) -> float:
    """Measures the print size from ink, which is more exact than the detector."""
    characters = [len(strip.xs) / strip.height for strip in strips]
    return typical([strip.height for strip in strips], characters) / HAN_INK


def _read_strips(
    recognizer: LineRecognizer, read: Read, strips: Sequence[LineStrip], em: float
) -> list[Line]:
    readings = in_page_script([read(recognizer, strip) for strip in strips])
    lines = []
    for strip, glyphs in zip(strips, readings, strict=True):
        turned = read_upside_down(recognizer, strip, glyphs, em)
        lines += [turned] if turned else lines_of(strip, glyphs, em)
    return lines
