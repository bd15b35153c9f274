"""Decides what OCR must read: the parts of the picture that the text layer does not account for."""

from collections.abc import Sequence
from dataclasses import dataclass

from pincite.v1.document_pb2 import NOISE_KIND_HIDDEN, NOISE_KIND_WATERMARK
from pincite_parser import lettering
from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.characters import UNKNOWN, with_bullets
from pincite_parser.pdf.drawn_glyphs import drawn_glyphs
from pincite_parser.pdf.geometry import Bounds, BoundsIndex, around, clusters
from pincite_parser.pdf.graphics import Graphics, outside
from pincite_parser.pdf.letterheads import Letterheads, is_margin_line, within_margins
from pincite_parser.pdf.paints import Paint
from pincite_parser.pdf.text import PdfLine

SCAN_SHARE = 0.45
"""Of the page. A picture this large may be the page itself."""
STAMP_LENGTH = 120
"""Characters. A scan may carry this much real text: a page number, a file stamp, a maker's name."""
MIN_HEIGHT = 6.0
"""Points, of a picture that holds a line of text."""
MIN_LETTERS = 3
"""Filled shapes in a drawing that may be words, unless one shape is as long as a word."""
MAX_LOOKS = 40
"""Each look runs the whole page, so more figures than this are looked at in crowds."""
CROWD_GAP = 40.0
REGION_GAP = 8.0
"""Points. Regions this close are read as one."""


@dataclass(frozen=True, slots=True)
class OcrNeed:
    regions: list[Bounds]
    """Empty for the whole page."""
    trusted: list[PdfLine]
    suspect: list[PdfLine]
    erased: list[Bounds]
    """Where text is left out of OCR's picture, so that it is neither read twice nor in the way."""
    seals_only: bool = False


def find_need(
    lines: Sequence[PdfLine],
    paints: Sequence[Paint],
    graphics: Graphics,
    marks: Sequence[Bounds],
    canvas: Canvas,
    letterheads: Letterheads,
) -> OcrNeed | None:
    """Decides what OCR must read. `marks` are seals and codes, which hold no body text."""
    page = canvas.bounds
    garbled = [line for line in lines if not line.noise and _is_garbled(line)]
    sound = _without([line for line in lines if not line.noise], garbled)
    glyphs = list(drawn_glyphs(paints, sound, canvas))
    garbled += {id(line): line for _, hosts in glyphs for line in hosts}.values()
    sound = _without(sound, garbled)
    hidden = [line for line in lines if line.noise == NOISE_KIND_HIDDEN]
    # On a page without text, any drawing may be words, as a plotter's strokes are.
    figures = [
        *graphics.pictures,
        *_lettered_drawings(graphics, canvas),
        *(() if sound else graphics.drawings),
    ]
    pictured = _pictured_text(outside(figures, marks, page), sound, hidden, canvas)
    pictured += _margin_text(graphics.pictures, canvas, letterheads) if sound else []
    if not (garbled or pictured):
        return None
    echoes = _lines_on_scans(_lines_in(sound, pictured, page), canvas)
    sound = _without(sound, echoes)
    drawn = [*pictured, *(glyph.grown(2) for glyph, _ in glyphs)]
    doubted = garbled + echoes + _lines_in(hidden, drawn, page)
    regions = [*drawn, *(line.bounds.grown(2) for line in garbled)]
    if _length(garbled) > _length(sound):
        doubted, regions = doubted + sound, []
    elif _is_scan(pictured, sound, page):
        slanted = [line for line in sound if line.angle % 90]
        doubted, regions = doubted + _without(sound, slanted), []
        lines = _without(lines, slanted) + [it.set_aside(NOISE_KIND_WATERMARK) for it in slanted]
    trusted = _without(lines, doubted)
    # Erasing goes by area, and the area of a watermark takes in lines that OCR must see.
    wanted = BoundsIndex(page, [line.bounds.grown(-line.bounds.height / 4) for line in garbled])
    erased = [line for line in trusted if not wanted.meeting(line.bounds)]
    return OcrNeed(
        regions=[around(group).clipped(page) for group in clusters(regions, REGION_GAP)],
        trusted=trusted,
        suspect=[line for line in doubted if UNKNOWN not in line.text],
        erased=[line.bounds for line in erased if line.noise != NOISE_KIND_HIDDEN],
    )


def seal_need(lines: Sequence[PdfLine], seals: Sequence[Bounds], page: Bounds) -> OcrNeed | None:
    """The OCR request for a page that lacks nothing but the words of these seals."""
    if not seals:
        return None
    regions = [seal.grown(2).clipped(page) for seal in seals]
    return OcrNeed(regions, list(lines), [], [page], seals_only=True)


def _without(lines: Sequence[PdfLine], others: Sequence[PdfLine]) -> list[PdfLine]:
    left_out = set(map(id, others))
    return [line for line in lines if id(line) not in left_out]


def _is_scan(pictured: Sequence[Bounds], sound: Sequence[PdfLine], page: Bounds) -> bool:
    """Whether pictures make up the page, and its real text is no more than a stamp."""
    if not sound:
        return True
    inner = within_margins(page)
    is_stamp = all(line.angle % 90 or not line.bounds.meets(inner) for line in sound)
    return is_stamp and sum(box.area for box in pictured) >= SCAN_SHARE * page.area


def _lines_on_scans(lines: Sequence[PdfLine], canvas: Canvas) -> list[PdfLine]:
    """Lines that lie on a picture of words: a scanner's text that is painted, and not hidden."""
    level = [line for line in lines if not line.angle]
    if not level:
        return []
    picture = canvas.glance(canvas.bounds, lettering.SCALE, without_text=[canvas.bounds])
    scale = picture.width / canvas.bounds.width
    return [
        line
        for line in level
        if lettering.is_crowded(picture.crop(line.bounds.clipped(canvas.bounds).scaled(scale)))
    ]


def _is_garbled(line: PdfLine) -> bool:
    if any(run.style.mismatched and not run.text.isspace() for run in line.runs):
        return True
    return UNKNOWN in with_bullets(line.text)


def _length(lines: Sequence[PdfLine]) -> int:
    """The length of the text, without the repeats of a tiled watermark."""
    return sum(map(len, {line.text for line in lines}))


def _lettered_drawings(graphics: Graphics, canvas: Canvas) -> list[Bounds]:
    """Finds clusters of filled shapes no higher than a heading, which may be outlined text."""
    letters = [box for box in graphics.outlines if box.height < lettering.LINE_HEIGHTS.stop]
    return [
        hull.grown(2).clipped(canvas.bounds)
        for group in clusters(letters, REGION_GAP * 1.5)
        if (hull := around(group)).width > 2 * hull.height or len(group) >= MIN_LETTERS
    ]


def _pictured_text(
    figures: Sequence[Bounds], sound: Sequence[PdfLine], hidden: Sequence[PdfLine], canvas: Canvas
) -> list[Bounds]:
    if not figures:
        return []
    page = canvas.bounds
    is_bare = _length(sound) <= STAMP_LENGTH
    figures = [
        figure
        for figure in figures
        if min(figure.width, figure.height) >= MIN_HEIGHT
        and (not sound or figure.meets(within_margins(page)))
    ]
    if len(figures) > MAX_LOOKS:
        figures = [around(group) for group in clusters(figures, CROWD_GAP)]
    found = []
    for figure in figures:
        is_large = figure.area >= SCAN_SHARE * page.area
        layer, typed = (_length(_lines_in(lines, [figure], page)) for lines in (hidden, sound))
        if is_large and (layer > typed or not sound):
            found.append(figure)
            continue
        # Stationery has its words in the margins, and a scanned form has them all over.
        part = figure.clipped(within_margins(page)) if is_large and not is_bare else figure
        picture = canvas.glance(part, lettering.SCALE, without_text=[page])
        is_all_there_is = is_bare and (is_large or not sound) and not lettering.is_blank(picture)
        if is_all_there_is or lettering.looks_like_text(picture, sparse=is_large or layer > typed):
            found.append(figure)
    return found


def _margin_text(
    pictures: Sequence[Bounds], canvas: Canvas, letterheads: Letterheads
) -> list[Bounds]:
    page = canvas.bounds
    glances = (
        (picture, canvas.glance(picture, lettering.SCALE, without_text=[page]))
        for picture in pictures
        if picture.height >= MIN_HEIGHT
        and is_margin_line(picture, page)
        and not letterheads.repeats(canvas.page.number, picture)
    )
    return [
        picture
        for picture, glance in glances
        if lettering.is_on_paper(glance) and lettering.looks_like_text(glance)
    ]


def _lines_in(lines: Sequence[PdfLine], areas: Sequence[Bounds], page: Bounds) -> list[PdfLine]:
    grid = BoundsIndex(page, areas)
    return [
        line for line in lines if grid.meeting(Bounds(*line.bounds.centre, *line.bounds.centre))
    ]
