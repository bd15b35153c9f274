"""Writes the HTML that MuPDF sets, and saves the PDF."""

import html
from collections.abc import Sequence
from functools import cache
from itertools import chain, repeat

import pymupdf

from pincite.reports.pagination import BODY

CELL_PADDING = 4
"""Points."""


def saved(document: pymupdf.Document, title: str) -> bytes:
    """The file's bytes, with only the glyphs that it uses."""
    document.set_metadata({"title": title, "creator": "Pincite"})
    document.subset_fonts()
    return bytes(document.tobytes(garbage=3, deflate=True, use_objstms=True))


def row_of(
    cells: Sequence[str], shares: Sequence[float], style: str, cell_styles: Sequence[str] = ()
) -> str:
    """A table of one row. Its widths are points, since MuPDF does not honour percentages."""
    columns = zip(cells, widths_of(shares), chain(cell_styles, repeat("")), strict=False)
    row = (f'<td class="{own}" style="width: {w:.1f}pt">{cell}</td>' for cell, w, own in columns)
    return f'<table class="{style}"><tr>{"".join(row)}</tr></table>'


def widths_of(shares: Sequence[float]) -> list[float]:
    return [max(share * BODY.width - 2 * CELL_PADDING, 1) for share in shares]


def tag(name: str, text: str, style: str = "") -> str:
    return f'<{name} class="{style}">{escaped(text)}</{name}>'


def escaped(text: str) -> str:
    # MuPDF decodes entities twice, so it would set a document's own "&lt;" as "<".
    markup = html.escape(spelt(text)).replace("&amp;", "<span>&amp;</span>")
    return markup.replace("\n", "<br>")


def spelt(text: str) -> str:
    return text if text.isascii() else "".join(map(_drawable, text))


@cache
def _drawable(character: str) -> str:
    """Spells out a character that has no glyph, since MuPDF would drop it, even from a name."""
    if character.isascii() or not character.isprintable():
        return character
    has_glyph = _font().has_glyph(ord(character), fallback=True)
    return character if has_glyph else f"[U+{ord(character):04X}]"


@cache
def _font() -> pymupdf.Font:
    return pymupdf.Font("helv")
