"""The glyphs that a page draws: which outline of which font stands where, and for what."""

import ctypes
from array import array
from typing import Any, NamedTuple

from pincite_parser.pdf.fonts import Font, FontCache

# MuPDF's `fz_text_item` is six 4-byte fields: x, y, advance, glyph, code point, character code.
_FIELDS = 6
_ITEM_BYTES = 4 * _FIELDS
_Matrix = ctypes.c_float * 6


class GlyphSpan(NamedTuple):
    """Glyphs in one font, size and direction, with a sequence for each of their properties."""

    font: Font
    em: tuple[float, float, float, float]
    """A glyph's rightward em, then its upward em, as vectors in the reading frame."""
    is_vertical: bool
    xs: list[float]
    ys: list[float]
    advances: "array[float]"
    """In ems."""
    numbers: list[int]
    """-1 for a further character of the glyph before, as in a ligature."""
    code_points: "array[int]"
    """-1 for a further glyph of the character before."""


def spans_of(text: Any, ctm: Any, fonts: FontCache) -> list[GlyphSpan]:
    """The spans of an `fz_text`. Its items are read in bulk: one by one costs ten times as much."""
    a, b, c, d, e, f = _entries(ctm)
    spans = []
    span = text.head
    while span is not None:
        if length := span.len:
            items = ctypes.string_at(int(span.items.this), length * _ITEM_BYTES)
            reals, integers = array("f", items), array("i", items)
            xs, ys = reals[0::_FIELDS], reals[1::_FIELDS]
            ta, tb, tc, td, _, _ = _entries(span.trm)
            em = ta * a + tb * c, ta * b + tb * d, tc * a + td * c, tc * b + td * d
            spans.append(
                GlyphSpan(
                    fonts.get(span.font, flipped=em[0] * em[3] > em[1] * em[2]),
                    em,
                    bool(span.wmode),
                    _placed(xs, a, ys, c, e),
                    _placed(ys, d, xs, b, f),
                    reals[2::_FIELDS],
                    integers[3::_FIELDS].tolist(),
                    integers[4::_FIELDS],
                )
            )
        span = span.next
    return spans


def _entries(matrix: Any) -> list[float]:
    return _Matrix.from_address(int(matrix.this))[:]


def _placed(
    values: "array[float]", scale: float, others: "array[float]", shear: float, offset: float
) -> list[float]:
    """One coordinate of each glyph in the reading frame."""
    if shear:
        pairs = zip(values, others, strict=True)
        return [scale * value + shear * other + offset for value, other in pairs]
    if values.tobytes() == values[:1].tobytes() * len(values):  # all alike, as on a level line
        return [scale * values[0] + offset] * len(values)
    if scale == 1 and not offset:
        return values.tolist()
    return [scale * value + offset for value in values]
