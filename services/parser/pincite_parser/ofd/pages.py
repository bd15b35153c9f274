"""Converts a scene to a page of the page model."""

import math
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pincite.v1.content_pb2 import Line, Page, Rect
from pincite.v1.document_pb2 import NoiseKind, PageSource
from pincite_parser.ofd.geometry import Point, area, bounds, holds_centre, overlap, placed
from pincite_parser.ofd.paint import WHITE
from pincite_parser.ofd.scene import OfdGlyph, OfdPath, OfdPicture, OfdText, Scene

_ASCENT, _DESCENT = 0.86, 0.14  # ems, as in the common Chinese fonts
_BASELINE_TOLERANCE = 0.3  # ems
# Letters that are set further apart than this stand in different columns.
_MAX_GAP = 2.5  # ems
_MAX_RULING_WIDTH = 3  # points
_MIN_RULING_LENGTH = 5  # points
_MAX_LEVEL_ANGLE = 1  # degrees
# A picture this large, with next to no text shown on it, is taken for a scan.
_MIN_SCAN_SHARE = 0.25  # of the page
_MAX_STAMPED_CHARACTERS = 40
_MIN_OUTLINED_SEGMENTS = 300  # curves; a dozen characters drawn as shapes have as many
_MAX_UNMAPPED_SHARE = 0.01
_MAX_COVERS = 200  # only the largest filled areas are tested against every line
# A letter that is drawn as an outline has curves, and is small or one of many in its path.
_MAX_LETTER = 40  # points
_MAX_BOX_SEGMENTS = 24
_SEE_THROUGH = ("Watermark", "Highlight")  # annotations that are no part of the page under them

Cover = tuple[int, Rect, int | None]
"""A filled area's place in the drawing order, its bounds and its colour; a picture has none."""


def page_of(scene: Scene, number: int) -> Page:
    page = Page(number=number, width=scene.width, height=scene.height)
    covers: list[Cover] = []
    for order, item in enumerate(scene.items):
        if isinstance(item, OfdPath):
            if item.annotation not in _SEE_THROUGH:
                areas = (overlap(rect, item.clip) for rect in _add_path(page, item))
                covers += ((order, rect, item.paint.fill) for rect in areas)
        elif isinstance(item, OfdPicture) and item.annotation == "Stamp":
            page.seals.add(rect=placed(item.matrix, 0, 0, 1, 1))
        elif isinstance(item, OfdPicture) and not item.annotation:
            page.figures.append(placed(item.matrix, 0, 0, 1, 1))
            covers.append((order, page.figures[-1], None))
    covers = sorted(covers, key=lambda cover: -area(cover[1]))[:_MAX_COVERS]
    lines = _distinct(_lines(scene, covers))
    _divide_with_ocr(page, scene, lines)
    return page


def _lines(scene: Scene, covers: list[Cover]) -> Iterator[Line]:
    for order, item in enumerate(scene.items):
        if isinstance(item, OfdText):
            for glyphs in _baselines(item):
                line = _line(item, glyphs)
                is_unseen = _is_clipped(item, glyphs) or _is_hidden(item, order, line.rect, covers)
                if is_unseen and item.annotation != "Watermark":
                    line.noise = NoiseKind.NOISE_KIND_HIDDEN
                yield line


def _distinct(found: Iterator[Line]) -> list[Line]:
    """Drops overprinted repeats, and unshown text that only repeats shown text."""
    lines = {(line.text, round(line.rect.x0), round(line.rect.y0)): line for line in found}.values()
    shown = {line.text for line in lines if line.noise != NoiseKind.NOISE_KIND_HIDDEN}
    return [x for x in lines if x.noise != NoiseKind.NOISE_KIND_HIDDEN or x.text not in shown]


def _baselines(text: OfdText) -> Iterator[list[OfdGlyph]]:
    runs: list[list[OfdGlyph]] = [[]]
    for glyph in text.glyphs:
        if runs[-1] and not _follows(runs[-1][-1], glyph, text.size):
            runs.append([])
        if glyph.text and (runs[-1] or not glyph.text.isspace()):
            runs[-1].append(glyph)
    for run in filter(None, runs):
        while run[-1].text.isspace():
            run.pop()
        yield run


def _follows(before: OfdGlyph, glyph: OfdGlyph, size: float) -> bool:
    is_level = abs(glyph.y - before.y) <= _BASELINE_TOLERANCE * size
    return is_level and 0 <= glyph.x - before.x <= before.width + _MAX_GAP * size


def _line(text: OfdText, glyphs: Sequence[OfdGlyph]) -> Line:
    first, last, matrix = glyphs[0], glyphs[-1], text.matrix
    top, bottom = first.y - _ASCENT * text.size, first.y + _DESCENT * text.size
    line = Line(
        text="".join(glyph.text for glyph in glyphs),
        rect=placed(matrix, first.x, top, last.x + last.width, bottom),
        size=text.size * matrix.scale,
        bold_length=len(glyphs) if text.is_bold else 0,
        font=text.font,
        color=text.paint.fill or text.paint.stroke or 0,
        transparency=1 - text.paint.opacity,
        angle=-math.degrees(math.atan2(matrix.b, matrix.a)),
    )
    if text.is_watermark:
        line.noise = NoiseKind.NOISE_KIND_WATERMARK
    if abs(line.angle) < _MAX_LEVEL_ANGLE:
        # The font's own widths are not known, but a step of under an em leaves no room for a gap.
        rights = [b.x if b.x - a.x <= text.size else a.x + a.width for a, b in pairwise(glyphs)]
        for glyph, right in zip(glyphs, [*rights, last.x + last.width], strict=True):
            line.edges.extend(matrix.apply(x, glyph.y)[0] for x in (glyph.x, right))
    return line


def _is_clipped(text: OfdText, glyphs: Sequence[OfdGlyph]) -> bool:
    """Whether no letter shows. A line that only overflows its cell or the page is kept whole."""
    rise = (_ASCENT - _DESCENT) / 2 * text.size
    middles = (text.matrix.apply(glyph.x + glyph.width / 2, glyph.y - rise) for glyph in glyphs)
    clip = text.clip
    return not any(clip.x0 < x < clip.x1 and clip.y0 < y < clip.y1 for x, y in middles)


def _is_hidden(text: OfdText, order: int, rect: Rect, covers: list[Cover]) -> bool:
    if text.paint.fill is None and text.paint.stroke is None:
        return True
    around = [cover for cover in covers if holds_centre(cover[1], rect)]
    # A later picture may be a seal with a transparent ground, so only a fill is sure to cover.
    if any(
        later > order and fill is not None and area(box) >= area(rect)
        for later, box, fill in around
    ):
        return True
    grounds = [(earlier, fill) for earlier, _, fill in around if earlier < order]
    _, ground = max(grounds, key=lambda found: found[0], default=(0, WHITE))
    return text.paint.stroke is None and text.paint.fill == ground


def _add_path(page: Page, path: OfdPath) -> Iterator[Rect]:
    """Adds the path's rulings and fills to the page, and yields the areas that it covers."""
    if _is_lettering(path):
        return
    for points in _outlines(path):
        if path.paint.pattern is not None and points:
            yield bounds(points)  # a ground of no known colour, like a picture
        sides = [bounds(side) for side in pairwise(points)]
        if path.paint.stroke not in (None, WHITE):
            page.rulings.extend(filter(_is_ruling, sides))
        if path.paint.fill is None or len(sides) < 3:
            continue
        box = bounds(points)
        if _is_ruling(box):
            page.rulings.extend([box] if path.paint.fill != WHITE else [])
        elif all(min(side.x1 - side.x0, side.y1 - side.y0) < 1 for side in sides):
            page.fills.extend([box] if path.paint.fill != WHITE else [])
            if path.paint.opacity == 1 and len(path.segments) <= 6:
                yield box


def _is_lettering(path: OfdPath) -> bool:
    if not any(operator == "B" for operator, _ in path.segments):
        return False
    box = bounds(point for _, points in path.segments for point in points)
    width, height = box.x1 - box.x0, box.y1 - box.y0
    return height < _MAX_LETTER and (width < _MAX_LETTER or len(path.segments) > _MAX_BOX_SEGMENTS)


def _outlines(path: OfdPath) -> Iterator[list[Point]]:
    """Each stretch of straight lines."""
    points: list[Point] = []
    for operator, operands in path.segments:
        if operator in ("L", "C"):
            points += operands or points[:1]
        else:
            yield points
            points = operands[-1:]
    yield points


def _is_ruling(rect: Rect) -> bool:
    thickness, length = sorted((rect.x1 - rect.x0, rect.y1 - rect.y0))
    return thickness < _MAX_RULING_WIDTH and length >= _MIN_RULING_LENGTH


def _divide_with_ocr(page: Page, scene: Scene, lines: list[Line]) -> None:
    """Gives the page the lines that can be trusted, and says what OCR must read."""
    body = [line for line in lines if not line.noise]
    scans = [figure for figure in page.figures if _is_scan(figure, page, body)]
    is_wordless = not body and (bool(page.figures) or _has_outlined_text(scene))
    if is_wordless or _has_unmapped_text(scene):
        page.source = PageSource.PAGE_SOURCE_UNREAD
        page.ocr_need.SetInParent()
        scans = [Rect(x1=page.width, y1=page.height)]
        lines = [line for line in lines if line.noise]
    elif scans:
        page.source = PageSource.PAGE_SOURCE_UNREAD
        page.ocr_need.regions.extend(scans)
    else:
        page.source = PageSource.PAGE_SOURCE_TEXT_LAYER
    figures = [f for f in page.figures if not any(area(f) * 2 > area(scan) for scan in scans)]
    del page.figures[:]
    page.figures.extend(figures)
    for line in lines:
        is_hidden = line.noise == NoiseKind.NOISE_KIND_HIDDEN
        if is_hidden and any(holds_centre(scan, line.rect) for scan in scans):
            line.ClearField("noise")
            page.ocr_need.suspect_lines.append(line)
        else:
            page.lines.append(line)


def _is_scan(figure: Rect, page: Page, body: list[Line]) -> bool:
    if area(figure) < _MIN_SCAN_SHARE * page.width * page.height:
        return False
    written = sum(len(line.text) for line in body if holds_centre(figure, line.rect))
    return written <= _MAX_STAMPED_CHARACTERS


def _has_outlined_text(scene: Scene) -> bool:
    paths = (
        item for item in scene.items if isinstance(item, OfdPath) and item.paint.fill is not None
    )
    return sum(len(path.segments) for path in paths) >= _MIN_OUTLINED_SEGMENTS


def _has_unmapped_text(scene: Scene) -> bool:
    texts = (item for item in scene.items if isinstance(item, OfdText) and not item.annotation)
    characters = [glyph.text for text in texts for glyph in text.glyphs if glyph.text != "."]
    unmapped = sum(1 for character in characters if _is_unmapped(character))
    return unmapped > _MAX_UNMAPPED_SHARE * len(characters)


def _is_unmapped(character: str) -> bool:
    """Detects characters with no Unicode meaning. Symbol bullets, from U+F000 up, are exempt."""
    if character.isspace() or "\uf000" <= character <= "\uf0ff":
        return False
    return character in ("", "\ufffd", "¤") or unicodedata.category(character) in ("Cc", "Co")
