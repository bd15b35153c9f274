"""Sets blocks of HTML on A4 pages.

MuPDF lays out each block. It knows nothing of keeping a heading with its text or of repeating a
table's header, so the breaks between pages are chosen here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO

import pymupdf

PAPER = pymupdf.Rect(0, 0, 595, 842)
BODY = pymupdf.Rect(56, 60, 539, 782)
"""Points."""
FOOT = pymupdf.Rect(BODY.x0, BODY.y1 + 16, BODY.x1, PAPER.y1)
_SLACK = 2.0
"""Points, so that rounding never pushes a block's last line out of its place."""
_ENDLESS = 1_000_000


@dataclass(frozen=True, eq=False)
class Block:
    html: str
    space_before: float = 0.0
    """Points. It is dropped at the top of a page."""
    keeps_with_next: bool = False
    starts_page: bool = False
    header: "Block | None" = None
    """Set again above this block, where it comes first on a page."""


@dataclass
class Sheet:
    rects: dict[Block, pymupdf.Rect] = field(default_factory=dict)
    """A block that is longer than a page is on several sheets."""
    bottom: float = BODY.y0


class Typesetter:
    def __init__(self, css: str) -> None:
        self._css = css
        self._heights: dict[str, float] = {}

    def paginate(self, blocks: Sequence[Block]) -> list[Sheet]:
        sheets = [Sheet()]
        for index, block in enumerate(blocks):
            needed = self._needed(blocks, index)
            is_full = sheets[-1].bottom + needed > BODY.y1 and needed < BODY.height
            if sheets[-1].rects and (block.starts_page or is_full):
                sheets.append(Sheet())
                if block.header:
                    self._add(block.header, sheets)
            self._add(block, sheets)
        return sheets

    def pdf(self, sheets: Sequence[Sheet], feet: Sequence[str]) -> bytes:
        """`feet` holds the HTML of each page's footer."""
        file, unfinished = BytesIO(), dict[Block, pymupdf.Story]()
        writer = pymupdf.DocumentWriter(file)
        for sheet, foot in zip(sheets, feet, strict=True):
            device = writer.begin_page(PAPER)
            for block, rect in {**sheet.rects, Block(foot): FOOT}.items():
                story = unfinished.pop(block, None) or self._story(block)
                if story.place(rect)[0]:
                    unfinished[block] = story
                story.draw(device)
            writer.end_page()
        writer.close()
        return file.getvalue()

    def _needed(self, blocks: Sequence[Block], index: int) -> float:
        """The room for a block, with those that it must share a page with."""
        needed = blocks[index].space_before + self._height(blocks[index])
        while blocks[index].keeps_with_next and (index := index + 1) < len(blocks):
            more = blocks[index].space_before + self._height(blocks[index])
            if needed + more >= BODY.height:
                break
            needed += more
        return needed

    def _add(self, block: Block, sheets: list[Sheet]) -> None:
        sheet = sheets[-1]
        top = sheet.bottom + (block.space_before if sheet.rects else 0)
        if (bottom := top + self._height(block)) <= BODY.y1:
            sheet.rects[block] = pymupdf.Rect(BODY.x0, top, BODY.x1, bottom + _SLACK)
            sheet.bottom = bottom
            return
        story = self._story(block)
        rect = pymupdf.Rect(BODY.x0, top, BODY.x1, BODY.y1)
        while True:
            goes_on, filled = story.place(rect)
            story.draw(None)  # moves on to the rest
            sheets[-1].rects[block], sheets[-1].bottom = rect, filled[3]
            if not goes_on:
                return
            sheets.append(Sheet())
            rect = BODY

    def _height(self, block: Block) -> float:
        if block.html not in self._heights:
            _, filled = self._story(block).place((BODY.x0, 0, BODY.x1, _ENDLESS))
            self._heights[block.html] = filled[3]
        return self._heights[block.html]

    def _story(self, block: Block) -> pymupdf.Story:
        return pymupdf.Story(block.html, self._css)
