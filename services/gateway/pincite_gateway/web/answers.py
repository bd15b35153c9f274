"""Converts messages, streams and errors to HTTP responses."""

import asyncio
import json
import math
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from google.protobuf.message import Message
from grpc import StatusCode
from starlette.responses import JSONResponse, Response, StreamingResponse

from pincite.errors import PinciteError, Reason
from pincite.runtime.protojson import to_json
from pincite.v1.piece_pb2 import Piece

JSON_LINES = "application/jsonl"
THREAD_OVER_BYTES = 16_000
"""Printing a larger message would hold the event loop for over 10 ms."""
STATUSES = {
    StatusCode.INVALID_ARGUMENT: HTTPStatus.BAD_REQUEST,
    StatusCode.UNAUTHENTICATED: HTTPStatus.UNAUTHORIZED,
    StatusCode.PERMISSION_DENIED: HTTPStatus.FORBIDDEN,
    StatusCode.NOT_FOUND: HTTPStatus.NOT_FOUND,
    StatusCode.ALREADY_EXISTS: HTTPStatus.CONFLICT,
    StatusCode.ABORTED: HTTPStatus.CONFLICT,
    StatusCode.FAILED_PRECONDITION: HTTPStatus.CONFLICT,
    StatusCode.CANCELLED: HTTPStatus.CONFLICT,
    StatusCode.RESOURCE_EXHAUSTED: HTTPStatus.TOO_MANY_REQUESTS,
    StatusCode.INTERNAL: HTTPStatus.INTERNAL_SERVER_ERROR,
    StatusCode.DATA_LOSS: HTTPStatus.INTERNAL_SERVER_ERROR,
    StatusCode.UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
    StatusCode.DEADLINE_EXCEEDED: HTTPStatus.GATEWAY_TIMEOUT,
}


def failure(error: PinciteError) -> Response:
    status, headers = STATUSES[error.code], {}
    if error.reason == Reason.LIMIT_EXCEEDED:
        status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
    if error.reason == Reason.KEY_INVALID:
        headers["WWW-Authenticate"] = "Bearer"
    if error.retry_after:
        headers["Retry-After"] = str(math.ceil(error.retry_after))
    return JSONResponse(error_body(error), status, headers)


def error_body(error: PinciteError) -> dict[str, dict[str, str]]:
    return {"error": {"reason": error.reason, "message": error.message}}


async def whole(message: Message, status: int = HTTPStatus.OK) -> Response:
    large = message.ByteSize() > THREAD_OVER_BYTES
    text = await asyncio.to_thread(to_json, message) if large else to_json(message)
    return Response(text, status, media_type="application/json")


async def joined(stream: AsyncIterator[Any], kind: type[Message]) -> Response:
    return await whole(kind.FromString(b"".join([piece.data async for piece in stream])))


async def download(stream: AsyncGenerator[Piece, None]) -> Response:
    """Streams a file. A later failure breaks the connection, so a cut file never looks whole."""
    first = await anext(stream)

    async def data() -> AsyncIterator[bytes]:
        async with aclosing(stream):
            yield first.data
            async for piece in stream:
                yield piece.data

    attachment = f"attachment; filename*=UTF-8''{quote(first.file_name, safe='')}"
    headers = {"Content-Disposition": attachment} if first.file_name else {}
    media_type = first.media_type or "application/octet-stream"
    return StreamingResponse(data(), headers=headers, media_type=media_type)


async def lines(stream: AsyncGenerator[Message, None]) -> Response:
    """Streams JSON lines. A failure after the first has no status, so it is the last line."""
    message = await anext(stream, None)

    async def text(message: Message | None) -> AsyncIterator[str]:
        async with aclosing(stream):
            try:
                while message is not None:
                    yield f"{to_json(message)}\n"
                    message = await anext(stream, None)
            except PinciteError as error:
                yield f"{json.dumps(error_body(error))}\n"

    return StreamingResponse(text(message), media_type=JSON_LINES)
