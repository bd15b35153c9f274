"""An OFD's pages to look at. Unlike a picture for OCR, each has its watermarks."""

from contextlib import ExitStack
from pathlib import Path

from PIL import Image

from pincite.settings import Limits
from pincite_parser import refusals
from pincite_parser.flowing.archive import Archive
from pincite_parser.ofd.document import documents
from pincite_parser.ofd.drawing import pixmap_of
from pincite_parser.ofd.scene import Scene, scene_of


class OfdPages:
    def __init__(self, path: Path, limits: Limits) -> None:
        with ExitStack() as stack:
            found = documents(stack.enter_context(Archive(path, limits)))
            self._entries = [(document, entry) for document in found for entry in document.pages]
            refusals.check_pages(len(self._entries), limits)
            self._closing = stack.pop_all()
        self._limits = limits
        self._last: dict[int, Scene] = {}
        self.count = len(self._entries)

    def size(self, number: int) -> tuple[float, float]:
        scene = self._scene(number)
        return scene.width, scene.height

    def draw(self, number: int, scale: float) -> Image.Image:
        document, _ = self._entries[number - 1]
        pixmap = pixmap_of(self._scene(number), document, self._limits, scale)
        return Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples)

    def close(self) -> None:
        self._closing.close()

    def _scene(self, number: int) -> Scene:
        if number not in self._last:
            if (scene := scene_of(*self._entries[number - 1])) is None:
                raise refusals.corrupt(f"page {number} is missing")
            self._last = {number: scene}
        return self._last[number]
