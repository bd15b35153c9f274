"""From painted glyphs to runs: stretches of characters with no gap and no change of style."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from operator import sub
from unicodedata import normalize

from pincite_parser.pdf.characters import LIGATURES, UNKNOWN, plain, spelled
from pincite_parser.pdf.fonts import Font
from pincite_parser.pdf.geometry import Bounds, BoundsIndex
from pincite_parser.pdf.glyph_mismatch import SOUND, FontVerdict
from pincite_parser.pdf.glyphs import GlyphSpan
from pincite_parser.pdf.paints import Painting, TextPaint
from pincite_parser.pdf.text import (
    ASCENT,
    DESCENT,
    LEVEL_DEGREES,
    PdfRun,
    Style,
    direction_of,
    on_page,
)

KERN = 0.15
"""In ems. Characters that are this near to touching belong to one word."""
MIDDLE = 0.33
"""In ems above the baseline. A character is unseen if its middle is."""
MIN_COVER = 5.0
"""Points, both ways. A thinner bar over text strikes it out, and hides nothing."""
MAX_SPELLING = 3
"""Characters a glyph. "Actual text" is believed only as the spelling of unknown glyphs."""
MAX_COORDINATE = 1e7
"""Points. Only a damaged file puts text farther away, or at no number at all."""

_Places = tuple[list[float], list[float], list[float]]
"""Where each glyph starts and ends along its direction, and its baseline across it."""


def runs_of(
    painting: Painting, verdicts: Mapping[Font, FontVerdict], page: Bounds
) -> Iterator[PdfRun]:
    covers = _Covers(painting, page)
    for paint in painting.texts:
        for span in paint.spans:
            if abs(sum(span.em)) + abs(sum(span.xs) + sum(span.ys)) / len(span.xs) < MAX_COORDINATE:
                yield from _runs(span, paint, verdicts.get(span.font, SOUND), covers)


class _Covers:
    """The opaque paints that are large enough to hide a character."""

    def __init__(self, painting: Painting, page: Bounds) -> None:
        self._orders = [
            order
            for order, paint in enumerate(painting.paints)
            if paint.opaque and min(paint.bounds.width, paint.bounds.height) > MIN_COVER
        ]
        self._grid = BoundsIndex(page, [painting.paints[order].bounds for order in self._orders])

    def touch(self, box: Bounds, text: TextPaint) -> bool:
        """Whether a cover that was painted after `text` meets `box`."""
        if not self._orders or self._orders[-1] < text.paints_before:
            return False
        return any(self._orders[index] >= text.paints_before for index in self._grid.meeting(box))


def _runs(
    span: GlyphSpan, paint: TextPaint, verdict: FontVerdict, covers: _Covers
) -> Iterator[PdfRun]:
    style = _style(span, paint, verdict)
    starts, ends, baselines = places = _places(span, style)
    claimed = spelled(span.code_points)
    text = _text(claimed, span, verdict)
    styles = _glyph_styles(span, places, style, paint, verdict, covers)
    if paint.actual_text and not styles and _is_spelling(paint, text):
        yield _spread(plain(paint.actual_text, ""), starts[0], ends[-1], baselines[0], style)
        return
    cuts = _leaps(ends, starts, KERN * style.size) + _leaps(baselines, baselines, KERN * style.size)
    if styles:
        cuts += [index for index, (one, other) in enumerate(pairwise(styles), 1) if one != other]
    edges = starts + ends
    edges[0::2], edges[1::2] = starts, ends
    is_one_to_one = claimed.isascii() or not (-1 in span.code_points or LIGATURES.search(text))
    if is_one_to_one and not cuts and not styles:
        yield PdfRun(text, edges, baselines[0], style)
        return
    for first, last in pairwise(sorted({0, *cuts, len(text)})):
        own_style = styles[first] if styles else style
        run = PdfRun(text[first:last], edges[2 * first : 2 * last], baselines[first], own_style)
        if is_one_to_one or (run := _respelled(run, span.code_points[first:last])).text:
            yield run


def _is_spelling(paint: TextPaint, text: str) -> bool:
    is_short = len(paint.actual_text) <= MAX_SPELLING * len(text)
    return len(paint.spans) == 1 and is_short and UNKNOWN in text


def _leaps(ends: list[float], starts: list[float], least: float) -> list[int]:
    """The glyphs that start `least` or more from where the one before left off."""
    befores, afters = ends[:-1], starts[1:]
    if math.dist(befores, afters) < least:  # no one step is longer than all together
        return []
    steps = map(sub, afters, befores)
    return [index for index, step in enumerate(steps, 1) if not -least < step < least]


def _glyph_styles(
    span: GlyphSpan,
    places: _Places,
    style: Style,
    paint: TextPaint,
    verdict: FontVerdict,
    covers: _Covers,
) -> list[Style]:
    """A style for each glyph, or none if all are visible and rightly mapped, as most are."""
    starts, ends, baselines = places
    rise = MIDDLE * style.size
    middles = Bounds(min(starts), min(baselines) - rise, max(ends), max(baselines) - rise)
    middles = on_page(middles, style.angle)
    if not verdict.wrong_glyphs and not covers.touch(middles, paint):
        if paint.clip.holds(middles):
            return []
        if not paint.clip.meets(middles):
            return [style._replace(cut_off=True)] * len(starts)
    styles = []
    for glyph, start, end, baseline in zip(span.numbers, *places, strict=True):
        point = (start + end) / 2, baseline - rise
        middle = on_page(Bounds(*point, *point), style.angle)
        mismatched = style.mismatched or glyph in verdict.wrong_glyphs
        covered, cut_off = covers.touch(middle, paint), not paint.clip.holds(middle)
        is_ordinary = not (mismatched or covered or cut_off)
        styles.append(
            style
            if is_ordinary
            else style._replace(mismatched=mismatched, covered=covered, cut_off=cut_off)
        )
    return styles


def _style(span: GlyphSpan, paint: TextPaint, verdict: FontVerdict) -> Style:
    right_x, right_y, up_x, up_y = span.em
    size = math.sqrt(abs(right_x * up_y - right_y * up_x))
    if span.font.is_type3:  # it may be set at 1 point and draw glyphs ten times as large
        advance = max(span.advances) * math.hypot(right_x, right_y)
        size = size if size / 8 < advance < size * 2 else advance * 1.5
    angle = _angle(-up_x, -up_y) if span.is_vertical else _angle(right_x, right_y)
    opacity = 0.0 if verdict.is_inkless else paint.opacity
    bold = span.font.bold or paint.stroked
    return Style(
        span.font.name,
        size,
        angle,
        paint.color,
        opacity,
        bold,
        paint.stroked,
        paint.watermark,
        verdict.is_mismatched,
    )


def _angle(across: float, down: float) -> float:
    if across > 0 and not down:
        return 0.0
    angle = round(-math.degrees(math.atan2(down, across)), 1)
    return 0.0 if abs(angle) <= LEVEL_DEGREES else 180.0 if angle == -180 else angle


def _places(span: GlyphSpan, style: Style) -> _Places:
    starts, baselines = span.xs, span.ys
    if style.angle:
        cos, sin = direction_of(style.angle)
        points = list(zip(span.xs, span.ys, strict=True))
        starts = [x * cos + y * sin for x, y in points]
        baselines = [y * cos - x * sin for x, y in points]
    if span.is_vertical:  # a glyph's origin is at its lower left, and it is an em high
        starts = [start - ASCENT * style.size for start in starts]
        baselines = [baseline - DESCENT * style.size for baseline in baselines]
        return starts, [start + style.size for start in starts], baselines
    em = math.hypot(span.em[0], span.em[1])
    ends = [start + advance * em for start, advance in zip(starts, span.advances, strict=True)]
    if -1 in span.numbers:
        starts = starts.copy()
        for index, glyph in enumerate(span.numbers):
            if glyph < 0 < index:  # it takes the second half of the glyph before it
                starts[index], ends[index] = (
                    (starts[index - 1] + ends[index - 1]) / 2,
                    ends[index - 1],
                )
                ends[index - 1] = starts[index]
    return starts, ends, baselines


def _text(claimed: str, span: GlyphSpan, verdict: FontVerdict) -> str:
    """One character for each glyph."""
    text = plain(claimed, span.font.name)
    if verdict.blank_glyphs:
        pairs = zip(span.numbers, text, strict=True)
        return "".join(" " if glyph in verdict.blank_glyphs else shown for glyph, shown in pairs)
    return text


def _respelled(run: PdfRun, code_points: Sequence[int]) -> PdfRun:
    """With ligatures as their letters, and without the glyphs that only complete another."""
    parts = [
        _spread(
            normalize("NFKC", shown) if LIGATURES.match(shown) else shown,
            start,
            end,
            run.baseline,
            run.style,
        )
        for shown, code, start, end in zip(
            run.text, code_points, run.edges[::2], run.edges[1::2], strict=True
        )
        if code != -1
    ]
    edges = [edge for part in parts for edge in part.edges]
    return run._replace(text="".join(part.text for part in parts), edges=edges)


def _spread(text: str, start: float, end: float, baseline: float, style: Style) -> PdfRun:
    width = (end - start) / len(text)
    edges = [start + width * (index + side) for index in range(len(text)) for side in (0, 1)]
    return PdfRun(text, edges, baseline, style)
