"""Runs a crawl in a child process of the service, and streams all its output to the caller."""

import asyncio
import signal
import socket
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pincite.runtime.children import die_with_parent
from pincite.runtime.rpc.transport import CHUNK_BYTES
from pincite.v1.collector_pb2 import CollectRequest, CollectResponse, CrawlStep
from pincite.v1.crawls_pb2 import CrawlDocument
from pincite_collector.crawl import Crawl
from pincite_collector.frames import read_frame, write_frame
from pincite_collector.settings import CollectorSettings


class Relay:
    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, drafts: Path
    ) -> None:
        self._reader, self._writer, self.drafts = reader, writer, drafts
        self.steps: deque[str] = deque()
        self._turn = asyncio.Lock()

    def journal(self) -> Iterator[str]:
        while self.steps:
            yield self.steps.popleft()

    async def log(self, line: str) -> None:
        await self._tell(CollectResponse(log_line=line))

    async def record(self, step: CrawlStep) -> None:
        await self._tell(CollectResponse(step=step))

    async def save(self, draft: Path, document: CrawlDocument) -> str:
        await self._tell(CollectResponse(file=document), draft)
        return document.file_name

    async def _tell(self, response: CollectResponse, file: Path | None = None) -> None:
        async def exchange() -> None:
            async with self._turn:
                if file:
                    await self._send(file)
                await write_frame(self._writer, response)
                if await read_frame(self._reader, CollectRequest) is None:
                    sys.exit(1)  # the caller has gone

        # An exchange cut in two would pair every later message with the wrong answer.
        await asyncio.shield(exchange())

    async def _send(self, file: Path) -> None:
        with file.open("rb") as content:
            while data := content.read(CHUNK_BYTES):
                await write_frame(self._writer, CollectResponse(data=data))


async def _crawl(folder: Path, descriptor: int) -> None:
    reader, writer = await asyncio.open_unix_connection(sock=socket.socket(fileno=descriptor))
    relay = Relay(reader, writer, folder)
    with closing(writer):
        while request := await read_frame(reader, CollectRequest):
            if request.HasField("order"):
                await Crawl(request.order, relay, CollectorSettings()).run()
                return
            relay.steps.append(request.step)


if __name__ == "__main__":
    die_with_parent(int(sys.argv[1]))
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the service decides when a crawl ends
    asyncio.run(_crawl(Path(sys.argv[2]), int(sys.argv[3])))
