"""The OCR engines. Nothing heavy is imported until the first page comes."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Protocol

from pincite.errors import PinciteError, Reason
from pincite.v1.content_pb2 import Page
from pincite.v1.parser_pb2 import PageImage
from pincite_ocr.models import ModelFolder
from pincite_ocr.settings import OcrSettings

if TYPE_CHECKING:
    from pincite_ocr.picture import Pixels
    from pincite_ocr.reader import Reader


class OcrEngine(Protocol):
    def fingerprint(self) -> str:
        """Identifies the engine, or raises OCR_UNAVAILABLE if it cannot read. It may block."""

    async def read(self, image: PageImage, picture: "Pixels", degraded: bool) -> Page: ...


@asynccontextmanager
async def open_engine(settings: OcrSettings) -> AsyncIterator[OcrEngine | None]:
    """Builds the configured engine. None if OCR is disabled."""
    if settings.ocr_provider == "http":
        from pincite_ocr.remote import open_remote

        async with open_remote(settings) as remote:
            yield remote
    elif settings.ocr_provider == "paddle":
        yield LocalEngine(ModelFolder(settings.models))
    else:
        yield None


def load_opencv() -> None:
    try:
        import cv2
    except ImportError as error:
        if "libg" not in str(error).lower():  # libGL, libglib or libgthread
            raise
        message = (
            f"OCR needs a system library that is missing ({error}). "
            "On Debian or Ubuntu, run `apt-get install libgl1 libglib2.0-0`."
        )
        raise PinciteError(Reason.OCR_UNAVAILABLE, message) from error
    cv2.setNumThreads(1)  # each page has one core
    cv2.setLogLevel(0)  # it would print its own warnings among our logs


class LocalEngine:
    def __init__(self, models: ModelFolder) -> None:
        self._models = models
        self._loading = threading.Lock()
        self._loaded: tuple[str, Reader] | None = None

    def fingerprint(self) -> str:
        return f"paddle/{self._models.digest()}"

    async def read(self, image: PageImage, picture: "Pixels", degraded: bool) -> Page:
        abandoned = threading.Event()

        def checkpoint() -> None:
            if abandoned.is_set():
                raise PinciteError(Reason.CANCELLED, "Nobody waits for this page any more.")

        def work() -> Page:
            return self._reader().read_pixels(image, picture, degraded, checkpoint)

        working = asyncio.ensure_future(asyncio.to_thread(work))
        try:
            return await asyncio.shield(working)
        except asyncio.CancelledError:
            abandoned.set()
            # The caller's turn lasts until its core is really free.
            await asyncio.gather(working, return_exceptions=True)
            raise

    def _reader(self) -> "Reader":
        """The reader for the folder as it is now: `pincite models pull` may run meanwhile."""
        from pincite_ocr.reader import Reader

        with self._loading:
            digest = self._models.digest()
            if not self._loaded or self._loaded[0] != digest:
                self._loaded = digest, Reader(self._models.root)
            return self._loaded[1]
