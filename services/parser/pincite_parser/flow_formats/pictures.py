"""The pictures of a flow-format file. A large one is a page, which OCR reads if it holds words."""

import hashlib
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from pincite.errors import PinciteError
from pincite.v1.content_pb2 import FlowBlock, Picture
from pincite.v1.document_pb2 import BlockKind
from pincite_parser.flow_formats.archive import Element, integer

EMU_A_POINT = 12_700
POINTS_A_PIXEL = 0.75
MIN_SIDE = 200
"""Points. An ID card, copied at its own size, is 243 long. A logo or a seal is smaller."""
MIN_WORDED_SIDE = 40
"""Points. A shorter picture has no room for a word or a sum."""
_CROP_UNITS = 100_000
_VML_SIDE = re.compile(r"(?:width|height): ?(\d{0,5}\.?\d{1,8})(pt|in|px|cm|mm)")
_POINTS = {"pt": 1, "in": 72, "px": POINTS_A_PIXEL, "cm": 72 / 2.54, "mm": 72 / 25.4}

Crop = tuple[float, float, float, float]
"""The shares that are cut off at the left, top, right and bottom."""
UNCROPPED = (0.0, 0.0, 0.0, 0.0)


@dataclass(frozen=True)
class FlowPicture:
    load: Callable[[], bytes] | None
    """None if the file only links to it."""
    side: float = 0.0
    """Its longer side as it is shown, in points, or 0 if it is shown at its own size."""
    crop: Crop = UNCROPPED


@dataclass
class Pictures:
    """Gathers a file's pictures in the order that its reader meets them."""

    found: list[FlowPicture] = field(default_factory=list)
    is_snippet: Callable[[FlowPicture], bool] | None = None
    """Tells whether a small picture is a cutting of text."""
    digests: list[Picture] = field(default_factory=list)
    """Of every picture that the file holds, whatever its size."""
    _has_words: dict[tuple[int, float, Crop], bool] = field(default_factory=dict)

    def figure(self, picture: FlowPicture | None) -> FlowBlock:
        block = FlowBlock(kind=BlockKind.BLOCK_KIND_FIGURE)
        if picture and picture.load:
            self.note(picture.load, picture.crop)
        if picture and self._is_page(picture):
            self.found.append(picture)
            block.page = len(self.found)
        return block

    def note(self, load: Callable[[], bytes], crop: Crop = UNCROPPED) -> None:
        """Keeps a picture's digest, for comparisons. One that cannot be unpacked has none."""
        with suppress(PinciteError):
            digest = hashlib.sha256(load())
            digest.update(repr([round(share, 3) + 0.0 for share in crop]).encode())
            self.digests.append(Picture(digest=digest.digest()))

    def _is_page(self, picture: FlowPicture) -> bool:
        """A small picture is one only if it shows words, as a pasted price or account does."""
        if picture.side >= MIN_SIDE or (picture.load and not picture.side):
            return True
        if not (picture.load and self.is_snippet) or picture.side < MIN_WORDED_SIDE:
            return False
        try:
            key = hash(picture.load()), picture.side, picture.crop
            if key not in self._has_words:
                self._has_words[key] = self.is_snippet(picture)
        except PinciteError:
            return False  # a small drawing is an ornament or a formula
        return self._has_words[key]


def crop_of(blip: Element) -> Crop:
    """What Word or Excel hides of a picture. A negative share is a margin, and hides nothing."""
    cut = next(blip.itersiblings("{*}srcRect"), None)
    if cut is None:
        return UNCROPPED
    return crop_from([max(integer(cut.get(side)) / _CROP_UNITS, 0) for side in "ltrb"])


def crop_from(shares: Sequence[float]) -> Crop:
    left, top, right, bottom = shares
    return (left, top, right, bottom) if max(left + right, top + bottom) < 1 else UNCROPPED


def side_of(drawing: Element) -> float:
    """The longer side of a drawing in an Office file, in points, or 0 if it does not say."""
    extents = drawing.iter("{*}extent", "{*}ext")
    sides = [integer(extent.get(side)) / EMU_A_POINT for extent in extents for side in ("cx", "cy")]
    for shape in drawing.iter("{*}shape", "{*}group", "{*}rect", "{*}image"):
        lengths = _VML_SIDE.findall(shape.get("style", ""))
        sides += (float(length) * _POINTS[unit] for length, unit in lengths)
    return max([0, *sides])
