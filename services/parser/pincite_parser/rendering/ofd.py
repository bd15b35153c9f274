"""Renders an OFD's pages for viewing. Unlike a picture for OCR, each has watermarks and seals."""

from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from functools import cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops

from pincite.errors import PinciteError
from pincite.runtime.settings import Limits
from pincite_parser import refusals
from pincite_parser.flow_formats.archive import Archive, Element
from pincite_parser.images import ImageFile
from pincite_parser.ofd.document import OfdDocument, documents
from pincite_parser.ofd.drawing import pixmap_of
from pincite_parser.ofd.geometry import POINTS_A_MILLIMETRE, numbers
from pincite_parser.ofd.scene import Scene, scene_of
from pincite_parser.ofd.signatures import seals


class OfdPages:
    def __init__(self, path: Path, limits: Limits) -> None:
        with ExitStack() as stack:
            self._entries = _entries(stack.enter_context(Archive(path, limits)))
            refusals.check_pages(len(self._entries), limits)
            self._closing = stack.pop_all()
        self._limits = limits
        self._last: dict[int, Scene] = {}
        self._stamps = cache(_stamps)
        self.count = len(self._entries)

    def size(self, number: int) -> tuple[float, float]:
        scene = self._scene(number)
        return scene.width, scene.height

    def draw(self, number: int, scale: float) -> Image.Image:
        document, entry = self._entries[number - 1]
        page = _drawn(self._scene(number), document, self._limits, scale)
        for picture, boundary in self._stamps(document).get(entry.get("ID", ""), ()):
            x, y, width, height = (round(n * POINTS_A_MILLIMETRE * scale) for n in boundary)
            if 0 < width <= page.width and 0 < height <= page.height:
                ink = Image.new("RGB", page.size, "white")
                # A seal that cannot be drawn is no reason to withhold its page.
                with suppress(PinciteError):
                    ink.paste(self._seal(picture, width, height), (x, y))
                page = ImageChops.multiply(page, ink)
        return page

    def close(self) -> None:
        self._closing.close()

    def _seal(self, file: bytes, width: int, height: int) -> Image.Image:
        if not file.startswith(b"PK"):
            with closing(ImageFile(BytesIO(file), self._limits)) as image:
                return image.picture(1, width * height)[1].resize((width, height))
        with Archive(BytesIO(file), self._limits) as archive:
            for document, entry in _entries(archive)[:1]:
                if scene := scene_of(document, entry):
                    scale = min(width / scene.width, height / scene.height)
                    return _drawn(scene, document, self._limits, scale).resize((width, height))
        raise refusals.corrupt("a seal has no page")

    def _scene(self, number: int) -> Scene:
        if number not in self._last:
            if (scene := scene_of(*self._entries[number - 1])) is None:
                raise refusals.corrupt(f"page {number} is missing")
            self._last = {number: scene}
        return self._last[number]


def _entries(archive: Archive) -> list[tuple[OfdDocument, Element]]:
    return [(document, entry) for document in documents(archive) for entry in document.pages]


def _stamps(document: OfdDocument) -> dict[str, list[tuple[bytes, Sequence[float]]]]:
    """By a page's id, each seal's picture and its place in millimetres."""
    stamps: dict[str, list[tuple[bytes, Sequence[float]]]] = {}
    for seal in seals(document):
        for page_id, boundary in seal.stamps:
            if seal.picture and (box := numbers(boundary, 4)):
                stamps.setdefault(page_id, []).append((seal.picture, box))
    return stamps


def _drawn(scene: Scene, document: OfdDocument, limits: Limits, scale: float) -> Image.Image:
    pixmap = pixmap_of(scene, document, limits, scale)
    return Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples)
