"""Messages between the service and a crawl's process, each after its length."""

import asyncio
from typing import TypeVar

from google.protobuf.message import Message

Kind = TypeVar("Kind", bound=Message)

_LENGTH_BYTES = 4


async def write_frame(writer: asyncio.StreamWriter, message: Message) -> None:
    data = message.SerializeToString()
    writer.write(len(data).to_bytes(_LENGTH_BYTES) + data)
    await writer.drain()


async def read_frame(reader: asyncio.StreamReader, kind: type[Kind]) -> Kind | None:
    """Reads one message. None once the other end has closed."""
    try:
        length = int.from_bytes(await reader.readexactly(_LENGTH_BYTES))
        return kind.FromString(await reader.readexactly(length))
    except (asyncio.IncompleteReadError, ConnectionError):
        return None
