"""Hashes a page's pictures and drawings, so that a comparison can tell one that was swapped."""

import hashlib
from collections.abc import Iterator, Sequence
from typing import Any

from pymupdf import mupdf

from pincite.v1.content_pb2 import Picture
from pincite_parser.pdf.geometry import Bounds, BoundsIndex
from pincite_parser.pdf.graphics import Graphics
from pincite_parser.pdf.paints import Paint, PaintKind

_STROKED = (PaintKind.SHAPE, PaintKind.CURVE)


def image_digest(image: Any) -> bytes:
    """Hashes an image as it is stored, without decoding it. Empty if MuPDF keeps no such form."""
    stored = mupdf.ll_fz_compressed_image_buffer(image)
    if stored is None:
        return b""
    return hashlib.sha256(mupdf.ll_fz_buffer_storage_memoryview(stored.buffer, False)).digest()


def pictures_of(
    paints: Sequence[Paint], graphics: Graphics, page: Bounds, number: int
) -> Iterator[Picture]:
    for areas, kinds in ((graphics.pictures, (PaintKind.PICTURE,)), (graphics.drawings, _STROKED)):
        own = [paint for paint in paints if paint.kind in kinds] if areas else []
        index = BoundsIndex(page, [paint.bounds for paint in own])
        for area in areas:
            inside = [own[at] for at in sorted(index.meeting(area))]
            marks = (paint.digest or _shape(paint, area) for paint in inside)
            yield Picture(
                digest=hashlib.sha256(b"".join(marks)).digest(),
                drawn=not all(paint.digest for paint in inside),
                page=number,
                rect=area.to_rect(),
            )


def _shape(paint: Paint, area: Bounds) -> bytes:
    box = paint.bounds
    place = (box.x0 - area.x0, box.y0 - area.y0, box.width, box.height)
    return repr((paint.kind.name, paint.color, [round(each, 1) for each in place])).encode()
