"""The collector service. It imports no crawler: each crawl has a process of its own."""

import asyncio
import os
import signal
import socket
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import grpc

from pincite.errors import PinciteError, Reason
from pincite.runtime.rpc.interceptor import Context
from pincite.v1 import collector_pb2_grpc
from pincite.v1.collector_pb2 import CollectRequest, CollectResponse
from pincite_collector.frames import read_frame, write_frame
from pincite_collector.settings import CollectorSettings


class Collector(collector_pb2_grpc.CollectorServiceServicer):
    async def Collect(
        self, request_iterator: AsyncIterator[CollectRequest], context: Context
    ) -> AsyncIterator[CollectResponse]:
        async with _process() as (child, reader, writer):
            passing_on = asyncio.create_task(_pass_on(request_iterator, writer))
            try:
                while response := await read_frame(reader, CollectResponse):
                    yield response
            finally:
                passing_on.cancel()
            if status := await child.wait():
                message = (
                    f"The crawl's process ended with status {status}. See the collector's log."
                )
                raise PinciteError(Reason.INTERNAL, message)


async def _pass_on(requests: AsyncIterator[CollectRequest], writer: asyncio.StreamWriter) -> None:
    with suppress(ConnectionError):
        async for request in requests:
            await write_frame(writer, request)
        writer.write_eof()


@asynccontextmanager
async def _process() -> AsyncIterator[
    tuple[asyncio.subprocess.Process, asyncio.StreamReader, asyncio.StreamWriter]
]:
    ours, theirs = socket.socketpair()
    with tempfile.TemporaryDirectory(prefix="crawl-", ignore_cleanup_errors=True) as folder, ours:
        with theirs:
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "pincite_collector.relay"),
                *(str(os.getpid()), folder, str(theirs.fileno())),
                stdin=asyncio.subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                env=_environment(),
            )
        reader, writer = await asyncio.open_unix_connection(sock=ours)
        try:
            yield child, reader, writer
        finally:
            with suppress(ProcessLookupError):
                child.send_signal(signal.SIGKILL)
            writer.close()
            await child.wait()


def _environment() -> dict[str, str]:
    """The child's environment, without the stack's secrets, since it reads untrusted pages."""
    own = {f"PINCITE_{name.upper()}" for name in CollectorSettings.model_fields}
    return {k: v for k, v in os.environ.items() if k in own or not k.startswith("PINCITE_")}


@asynccontextmanager
async def mount(server: grpc.aio.Server) -> AsyncIterator[None]:
    CollectorSettings()  # a wrong one stops the service now, and not each crawl later
    collector_pb2_grpc.add_CollectorServiceServicer_to_server(Collector(), server)
    yield
