"""What annotations add to the text that they draw: comments, and lines through words."""

from collections.abc import Iterator, Sequence

import pymupdf

from pincite.v1.content_pb2 import Line
from pincite.v1.document_pb2 import NOISE_KIND_COMMENT
from pincite_parser.pdf.canvas import Canvas
from pincite_parser.pdf.characters import plain
from pincite_parser.pdf.geometry import Bounds, around

# These draw their words, or have none for a reader.
_NOT_COMMENTS = {"FreeText", "Stamp", "Watermark", "Popup", "Link", "Widget"}
_UNSEEN = pymupdf.PDF_ANNOT_IS_HIDDEN | pymupdf.PDF_ANNOT_IS_NO_VIEW
MAX_WOBBLE = 6.0
"""Points up and down. A line drawn by hand that stays within them may strike a line of text."""


def comments_of(canvas: Canvas) -> Sequence[Line]:
    """The notes behind sticky notes, highlights and the like."""
    page = canvas.page
    if not page.first_annot:
        return []
    to_frame = page.rotation_matrix * canvas.to_frame
    return [
        Line(
            text=plain(words, ""),
            rect=Bounds(*(annotation.rect * to_frame)).to_rect(),
            noise=NOISE_KIND_COMMENT,
        )
        for annotation in page.annots()
        if annotation.type[1] not in _NOT_COMMENTS
        if (words := " ".join(annotation.info["content"].split()))
    ]


def strikes_of(canvas: Canvas) -> Iterator[Bounds]:
    """A level stroke for each strike-out, however it is drawn, and each flat line drawn by hand."""
    page = canvas.page
    to_frame = page.rotation_matrix * canvas.to_frame
    for annotation in page.annots() if page.first_annot else ():
        kind = annotation.type[1]
        if kind not in ("StrikeOut", "Line", "Ink") or annotation.flags & _UNSEEN:
            continue
        points = annotation.vertices or []
        quads = [points[start : start + 4] for start in range(0, len(points), 4)]
        for outline in filter(None, points if kind == "Ink" else quads):
            placed = (pymupdf.Point(point) * to_frame for point in outline)
            box = around((x, y, x, y) for x, y in placed)
            if kind == "StrikeOut" or box.height <= min(MAX_WOBBLE, box.width):
                yield box._replace(y0=box.centre[1], y1=box.centre[1])
