"""Tells a picture of text from a photo, a logo or a chart, without OCR."""

import re
from collections.abc import Iterator
from itertools import groupby

from PIL import Image, ImageChops

SCALE = 1.6
"""Pixels a point at which the constants below hold."""
EDGE = 32
"""Of 255, the least step at the side of a stroke."""
PALE = 165
"""Of 255. A picture with nothing darker is a watermark or stationery."""
PAPER = 200
"""Of 255, the darkest that paper comes out in a scan."""
TINT = 60
"""Of 255, between two colours of a pixel. Black ink is scanned with less."""
STRIP = 160
"""Pixels. Within a strip this wide, skewed lines do not yet run into each other."""
LINE_HEIGHTS = range(5, 44)
"""Pixels, for type from about 5 to 28 points."""
MIN_WORD = 2.2
"""Line heights: three digits, or nearly three Han characters."""
MIN_FILL = 0.24
"""Of a line's pixels, are edges. A curve or a row of bars has fewer."""
BORDER = 48
"""Pixels. An edge that runs down this far belongs to a border."""
MIN_LINE_SHARE = 0.4
"""Of all edges, lie in lines."""
MIN_COVER = 0.06
"""Of the picture, is covered by lines. The title and legend of a chart cover less."""
MIN_SIDEWAYS_COVER = 0.1
"""Text is seldom on its side, and the hatched bars of a chart often look so."""
MIN_SPARSE_COVER = 0.004
MIN_CHART = 150
"""Pixels of height."""


def looks_like_text(picture: Image.Image, *, sparse: bool = False) -> bool:
    """Detects text, level or on its side: long, low bands dense with edges, and gaps between.

    With `sparse`, a few lines in a large picture are enough.
    """
    gray = picture.convert("L")
    if not any(gray.histogram()[:PALE]):
        return False
    sideways = gray.transpose(Image.Transpose.TRANSPOSE)
    if sparse:
        return any(_cover(side) >= MIN_SPARSE_COVER for side in (gray, sideways))
    sides = ((gray, MIN_COVER), (sideways, MIN_SIDEWAYS_COVER))
    return any(_cover(side) >= least and not _is_chart(side) for side, least in sides)


def is_on_paper(picture: Image.Image) -> bool:
    """Whether most of it is as light as paper, which a coloured banner is not."""
    return 2 * sum(picture.convert("L").histogram()[PAPER:]) > picture.width * picture.height


def is_colourless(picture: Image.Image) -> bool:
    red, green, blue = picture.split()
    steps = ImageChops.lighter(*(ImageChops.difference(green, other) for other in (red, blue)))
    return not any(steps.histogram()[TINT:])


def is_blank(picture: Image.Image) -> bool:
    return _edges(picture.convert("L")).getbbox() is None


def is_crowded(line: Image.Image) -> bool:
    """Whether a picture the size of one line is dense enough with edges to be text."""
    return _edges(line.convert("L")).histogram()[255] > MIN_FILL / 2 * line.width * line.height


def _is_chart(gray: Image.Image) -> bool:
    """Detects a chart, which has its words around the edge and something else in the middle."""
    if gray.height < MIN_CHART:
        return False
    width, height = gray.size
    middle = gray.crop((width // 6, height // 5, width * 5 // 6, height * 7 // 10))
    return not is_blank(middle) and _cover(middle) < MIN_COVER / 2


def _edges(gray: Image.Image) -> Image.Image:
    if gray.width < 3:
        return Image.new("L", gray.size)
    left, right = (gray.crop((x, 0, gray.width - 2 + x, gray.height)) for x in (0, 2))
    return _from(EDGE, ImageChops.difference(left, right))


def _from(level: int, gray: Image.Image) -> Image.Image:
    return gray.point([0] * level + [255] * (256 - level))


def _cover(gray: Image.Image) -> float:
    """The share of the picture that lines cover, or 0 if most of its detail is something else."""
    edges = _edges(gray)
    if edges.height > BORDER:
        borders = _from(230, edges.reduce((1, BORDER))).resize(
            edges.size, Image.Resampling.BILINEAR
        )
        edges = ImageChops.subtract(edges, _from(1, borders))
    total = edges.histogram()[255]
    strips = max(round(edges.width / STRIP), 1) if total else 0
    area = in_lines = 0.0
    for number in range(strips):
        left, right = (edges.width * side // strips for side in (number, number + 1))
        for word_area, word_edges in _words(edges.crop((left, 0, right, edges.height))):
            area += word_area
            in_lines += word_edges
    return area / (gray.width * gray.height) if in_lines >= MIN_LINE_SHARE * total else 0.0


def _words(strip: Image.Image) -> Iterator[tuple[int, float]]:
    """The area and the edge pixels of each stretch of a line."""
    rows = strip.resize((1, strip.height), Image.Resampling.BOX).tobytes()
    calm, top = max(rows) / 6, 0
    for busy, band in groupby(rows, key=lambda row: row > calm):
        height = len(list(band))
        if busy and height in LINE_HEIGHTS:
            line = strip.crop((0, top, strip.width, top + height))
            columns = line.resize((strip.width, 1), Image.Resampling.BOX).tobytes()
            for word in re.split(rb"\0{%d,}" % (height + 2), columns.strip(b"\0")):
                is_long = len(word) >= min(MIN_WORD * height, 0.8 * STRIP)
                if is_long and sum(word) >= MIN_FILL * 255 * len(word):
                    yield len(word) * height, sum(word) * height / 255
        top += height
