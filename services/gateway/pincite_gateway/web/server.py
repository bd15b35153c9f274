"""Serves HTTP on the gateway's own event loop."""

import asyncio
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.types import ASGIApp

from pincite.errors import PinciteError, Reason
from pincite.runtime.tls import server_credentials
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.web.connections import BoundedListener, timed_protocol

DRAIN_SECONDS = 2
"""gRPC has drained by then, while HTTP went on answering."""


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Leaves signals to the gateway, which stops this server."""
        yield


@asynccontextmanager
async def serving(app: ASGIApp, address: str, settings: GatewaySettings) -> AsyncIterator[None]:
    encrypted = server_credentials(address, settings, mutual=False) is not None
    listener = BoundedListener(_bound(address), settings.http_max_connections)
    config = uvicorn.Config(
        app,
        http=timed_protocol(listener, settings.http_header_seconds),
        ssl_certfile=settings.tls_cert if encrypted else None,
        ssl_keyfile=settings.tls_key if encrypted else None,
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="error",
        access_log=False,  # a URL holds what people search for
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=DRAIN_SECONDS,
    )
    server = _Server(config)
    with listener:
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield
        finally:
            server.should_exit = True
            await task


def _bound(address: str) -> socket.socket:
    host, _, port = address.rpartition(":")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host.strip("[]"), int(port)), family=family)
    except (OSError, ValueError) as error:
        message = (
            f"Cannot serve HTTP on {address}. If another program uses it, choose another port."
        )
        raise PinciteError(Reason.MISCONFIGURED, message) from error
    # asyncio sets this only on sockets that it made. Without it, each answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
