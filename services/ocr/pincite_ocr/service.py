"""The OCR service."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

import grpc

import pincite_ocr
from pincite.errors import PinciteError, Reason
from pincite.runtime.fingerprint import code_fingerprint
from pincite.runtime.priority import PrioritySemaphore
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import ocr_pb2, ocr_pb2_grpc
from pincite_ocr.engines import OcrEngine, load_opencv, open_engine
from pincite_ocr.settings import OcrSettings

if TYPE_CHECKING:
    from pincite_ocr.picture import Pixels


class OcrServicer(ocr_pb2_grpc.OcrServiceServicer):
    def __init__(self, engine: OcrEngine | None, settings: OcrSettings) -> None:
        self._engine = engine
        self._code = code_fingerprint(pincite_ocr)
        self._semaphore = PrioritySemaphore(settings.ocr_slots)
        self._max_pixels = settings.max_image_pixels

    async def GetEngine(
        self, request: ocr_pb2.GetEngineRequest, context: Context
    ) -> ocr_pb2.Engine:
        return ocr_pb2.Engine(fingerprint=await self._fingerprint())

    async def Recognize(
        self, request_iterator: AsyncIterator[ocr_pb2.RecognizeRequest], context: Context
    ) -> ocr_pb2.RecognizeResponse:
        engine = self._enabled_engine()
        # This fails before the picture is sent, if nothing can read it.
        fingerprint = await self._fingerprint()
        requests = aiter(request_iterator)
        first = await anext(requests, ocr_pb2.RecognizeRequest())
        if not (first.image.width > 0 and first.image.height > 0):
            message = "The first message must describe the picture, with its width and height."
            raise PinciteError(Reason.INVALID_REQUEST, message)
        # The picture is received inside the turn, so callers that wait take no memory here.
        async with self._semaphore.take():
            await asyncio.to_thread(load_opencv)
            picture = await self._receive(requests)
            page = await engine.read(first.image, picture, first.degraded)
        return ocr_pb2.RecognizeResponse(page=page, fingerprint=fingerprint)

    async def _fingerprint(self) -> str:
        return f"{await asyncio.to_thread(self._enabled_engine().fingerprint)}/{self._code}"

    def _enabled_engine(self) -> OcrEngine:
        if not self._engine:
            message = "OCR is disabled. To read scans, set PINCITE_OCR_PROVIDER to paddle or http."
            raise PinciteError(Reason.OCR_UNAVAILABLE, message)
        return self._engine

    async def _receive(self, requests: AsyncIterator[ocr_pb2.RecognizeRequest]) -> "Pixels":
        from pincite_ocr.picture import PictureDecoder

        decoder = PictureDecoder(self._max_pixels)
        async for request in requests:
            decoder.feed(request.data)
        return decoder.finish()


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[None]:
    settings = OcrSettings()
    async with open_engine(settings) as engine:
        ocr_pb2_grpc.add_OcrServiceServicer_to_server(OcrServicer(engine, settings), server)
        yield
