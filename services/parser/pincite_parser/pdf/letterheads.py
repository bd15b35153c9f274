"""Pictures in a page's top or bottom margin: a letterhead, or a line that no other page has."""

from contextlib import suppress

import pymupdf

from pincite_parser.pdf import damage
from pincite_parser.pdf.geometry import Bounds

MARGIN_SHARE = 0.11
"""Of the page's height, at its top and at its bottom."""
MIN_LINE_WIDTH = 0.3
"""Of the page's width. A logo is narrower."""
MIN_LINE_STRETCH = 5.0
"""Width over height, of a picture that holds a line or two."""


def within_margins(page: Bounds) -> Bounds:
    margin = MARGIN_SHARE * page.height
    return page._replace(y0=margin, y1=page.height - margin)


def is_margin_line(picture: Bounds, page: Bounds) -> bool:
    """Whether a picture lies in a margin and has the shape of a line of text."""
    least = max(MIN_LINE_WIDTH * page.width, MIN_LINE_STRETCH * picture.height)
    return picture.width >= least and not picture.meets(within_margins(page))


class Letterheads:
    """Tracks which of a file's pictures stand in the same place on several pages."""

    def __init__(self, document: pymupdf.Document) -> None:
        self._document = document
        self._places: dict[int, list[Bounds]] = {}

    def repeats(self, index: int, picture: Bounds) -> bool:
        """Whether a picture recurs. Opening pages are tried first, as they show the letterhead."""
        others = dict.fromkeys((1, 0, index - 1, index + 1))
        return any(
            _is_at(box, picture)
            for other in others
            if other != index and 0 <= other < self._document.page_count
            for box in self._pictures(other)
        )

    def _pictures(self, index: int) -> list[Bounds]:
        if index not in self._places:
            self._places[index] = []
            with suppress(*damage.FAULTS):  # another page's damage must not cost this one
                self._places[index] = _margin_pictures(self._document[index])
        return self._places[index]


def _margin_pictures(page: pymupdf.Page) -> list[Bounds]:
    shown = (pymupdf.Rect(it["bbox"]) * page.rotation_matrix for it in page.get_image_info())
    inner = within_margins(Bounds(*page.rect))
    return [box for rect in shown if not (box := Bounds(*rect)).meets(inner)]


def _is_at(part: Bounds, picture: Bounds) -> bool:
    """Whether a picture stands at a place. A good part is enough: a letterhead may be in strips."""
    return picture.grown(1).holds(part) and part.width >= picture.width / 2
