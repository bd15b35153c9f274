"""Sets blocks of HTML on A4 pages.

MuPDF lays out each block, but the breaks between pages are chosen here, and only between blocks.
MuPDF cannot keep a heading with its text, and may lose the rest of a paragraph that it breaks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO

import pymupdf

PAPER = pymupdf.Rect(0, 0, 595, 842)
BODY = pymupdf.Rect(56, 60, 539, 782)
FOOTER_TOP = 798
WIDEST_LETTER = 10
"""Points."""
PORTION_LINES = 24
"""Half a page, so that a portion fits however its words wrap."""
_ENDLESS = 1_000_000


@dataclass(frozen=True, eq=False)
class HtmlBlock:
    """A piece of HTML that stays on one page, and so is no higher than one. See `portions`."""

    html: str
    space_before: float = 0.0
    """Points. It is dropped at the top of a page."""
    keeps_with_next: bool = False
    starts_page: bool = False
    header: "HtmlBlock | None" = None
    """Set again above this block, where it comes first on a page."""
    as_high_as: str = ""
    """HTML to measure in its stead, since each measurement takes as long as drawing."""


PageLayout = dict[HtmlBlock, pymupdf.Rect]


def portions(text: str, width: float = BODY.width) -> Iterator[str]:
    """Cuts a long text into parts for a block each, between words where it can."""
    line_length = max(int(width // WIDEST_LETTER), 1)
    start = used = space = 0
    for index, character in enumerate(text):
        if used >= PORTION_LINES * line_length:
            end = space if space > max(start, index - line_length) else index
            yield text[start:end]
            start, used = end, index - end
        used += line_length if character == "\n" else 1
        space = index + 1 if character.isspace() else space
    yield text[start:]


class Typesetter:
    def __init__(self, css: str) -> None:
        self._css = css
        self._heights: dict[str, float] = {}

    def paginate(self, blocks: Sequence[HtmlBlock]) -> list[PageLayout]:
        layouts: list[PageLayout] = [{}]
        for index, block in enumerate(blocks):
            is_full = _bottom(layouts[-1]) + self._needed(blocks, index) > BODY.y1
            if layouts[-1] and (block.starts_page or is_full):
                layouts.append({})
                if block.header:
                    self._add(block.header, layouts[-1])
            self._add(block, layouts[-1])
        return layouts

    def pdf(self, layouts: Sequence[PageLayout], footers: Sequence[str]) -> bytes:
        """Draws the pages as a PDF. `footers` holds the HTML of each page's footer."""
        file = BytesIO()
        writer = pymupdf.DocumentWriter(file)
        for layout, footer in zip(layouts, footers, strict=True):
            device = writer.begin_page(PAPER)
            for html, top in [
                *((b.html, rect.y0) for b, rect in layout.items()),
                (footer, FOOTER_TOP),
            ]:
                story = pymupdf.Story(html, self._css)
                story.place((BODY.x0, top, BODY.x1, _ENDLESS))
                story.draw(device)
            writer.end_page()
        writer.close()
        return file.getvalue()

    def _needed(self, blocks: Sequence[HtmlBlock], index: int) -> float:
        """The room for a block, with those that it must share a page with."""
        needed = blocks[index].space_before + self._height(blocks[index])
        while blocks[index].keeps_with_next and (index := index + 1) < len(blocks):
            more = blocks[index].space_before + self._height(blocks[index])
            if needed + more >= BODY.height:
                break
            needed += more
        return needed

    def _add(self, block: HtmlBlock, layout: PageLayout) -> None:
        top = _bottom(layout) + (block.space_before if layout else 0)
        layout[block] = pymupdf.Rect(BODY.x0, top, BODY.x1, top + self._height(block))

    def _height(self, block: HtmlBlock) -> float:
        html = block.as_high_as or block.html
        if html not in self._heights:
            _, filled = pymupdf.Story(html, self._css).place((BODY.x0, 0, BODY.x1, _ENDLESS))
            self._heights[html] = filled[3]
        return self._heights[html]


def _bottom(layout: PageLayout) -> float:
    return float(next(reversed(layout.values())).y1 if layout else BODY.y0)
