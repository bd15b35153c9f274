"""Real gRPC servers for the tests of one service."""

import asyncio
import tempfile
import threading
from concurrent.futures import Future
from contextlib import contextmanager

import grpc
import pytest

from pincite.errors import PinciteError
from pincite.runtime.rpc.server import listening
from pincite.runtime.settings import ProcessSettings

# gRPC's asyncio layer is happiest with one loop a process, so all test servers share this one.
_loop = asyncio.new_event_loop()
threading.Thread(target=_loop.run_forever, daemon=True).start()


@contextmanager
def listen(service, mount, settings):
    """Runs a service in this process. It reads its own settings from the environment."""
    started, stop = Future(), asyncio.Event()

    async def run():
        try:
            async with listening(service, mount, settings):
                started.set_result(None)
                await stop.wait()
        except Exception as error:
            if started.done():
                raise
            started.set_exception(error)

    finished = asyncio.run_coroutine_threadsafe(run(), _loop)
    started.result(60)
    try:
        yield
    finally:
        _loop.call_soon_threadsafe(stop.set)
        finished.result(60)


@contextmanager
def running(service, mount):
    """Yields a blocking channel to the service, which listens on a unix socket."""
    with tempfile.TemporaryDirectory() as folder:
        address = f"unix:{folder}/{service}.sock"
        settings = ProcessSettings(listen=address)
        with listen(service, mount, settings), grpc.insecure_channel(address) as channel:
            yield channel


def failure_of(call):
    """The error that a call through a raw stub ends in."""
    with pytest.raises(grpc.RpcError) as caught:
        call()
    return PinciteError.from_rpc(caught.value)
