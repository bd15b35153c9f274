"""Ends uploads that stall, and uploads and streams whose key has been revoked."""

import asyncio
import inspect
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from typing import Any, TypeVar

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite_gateway.api.context import ApiContext

T = TypeVar("T")
Streaming = Callable[[Any, Context], AsyncGenerator[Any, None]]


async def unless_stalled(api: ApiContext, piece: Awaitable[T]) -> T:
    seconds = api.backends.settings.upload_stall_seconds
    try:
        async with asyncio.timeout(seconds):
            return await piece
    except TimeoutError:
        message = f"No more of the upload came for {seconds:g} seconds. Send it again."
        raise PinciteError(Reason.DEADLINE_EXCEEDED, message) from None


async def upload(api: ApiContext, pieces: AsyncIterator[T], context: Context) -> AsyncIterator[T]:
    """Yields an upload's pieces. The key is checked again after each, and at the end."""
    pieces = aiter(pieces)
    while True:
        piece = await unless_stalled(api, anext(pieces, None))
        await api.admit(context)
        if piece is None:
            return
        yield piece


def guard(api: ApiContext, servicer: object) -> None:
    """Makes each of a servicer's streaming methods check the key again before every message."""

    def guarded(method: Streaming) -> Streaming:
        async def stream(request: Any, context: Context) -> AsyncGenerator[Any, None]:
            async with aclosing(method(request, context)) as messages:
                async for message in messages:
                    await api.admit(context)
                    yield message

        return stream

    for name, method in inspect.getmembers(servicer, inspect.isasyncgenfunction):
        if name[0].isupper():
            setattr(servicer, name, guarded(method))
