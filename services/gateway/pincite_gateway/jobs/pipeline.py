"""The service calls of each stage, shared by the worker and by replay."""

from pincite.v1.content_pb2 import Page
from pincite.v1.ocr_pb2 import RecognizeRequest, RecognizeResponse
from pincite.v1.parser_pb2 import RenderPageRequest, Source
from pincite_gateway.storage.peers import Peers


async def recognize(
    peers: Peers, source: Source, page: int, degraded: bool, seconds: float
) -> Page:
    request = RenderPageRequest(source=source, page=page)
    async with peers.calling("parser", "RenderPage", request, seconds) as call:
        parts = [
            RecognizeRequest(image=part.image, degraded=degraded)
            if part.HasField("image")
            else RecognizeRequest(data=part.data)
            async for part in call
        ]
    response: RecognizeResponse = await peers.call("ocr", "Recognize", parts, seconds)
    return response.page
