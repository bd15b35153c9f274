"""Bounds HTTP connections, which would otherwise use up the descriptors that gRPC needs too."""

import asyncio
import logging
import select
import socket
import time
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

ON_ADMITTED = "on_admitted"
"""In a request's state: the function to call once it has shown a right key."""
WARNING_SECONDS = 60.0

log = logging.getLogger(__name__)


class BoundedListener(socket.socket):
    """Counts connections as they are accepted, so one that never ends its TLS handshake counts.

    At the limit, the oldest that has shown no right key makes room. If all have, the new one goes.
    """

    def __init__(self, listener: socket.socket, limit: int) -> None:
        super().__init__(fileno=listener.detach())
        self._limit = limit
        # By descriptor, oldest first.
        self._strangers: dict[int, socket.socket] = {}
        self._admitted: dict[int, socket.socket] = {}
        self._warn_after = 0.0

    def accept(self) -> tuple[socket.socket, Any]:
        if len(self._strangers) + len(self._admitted) >= self._limit:
            self._strangers, self._admitted = _open(self._strangers), _open(self._admitted)
        full = len(self._strangers) + len(self._admitted) >= self._limit
        if full and self._making_room():
            raise BlockingIOError  # the event loop closes the stranger's socket, and calls again
        connection, peer = super().accept()
        if full:
            connection.close()
            raise BlockingIOError
        for earlier in (self._strangers, self._admitted):
            earlier.pop(connection.fileno(), None)
        self._strangers[connection.fileno()] = connection
        return connection, peer

    def admit(self, descriptor: int) -> None:
        if connection := self._strangers.pop(descriptor, None):
            self._admitted[descriptor] = connection

    def _making_room(self) -> bool:
        if time.monotonic() > self._warn_after:
            self._warn_after = time.monotonic() + WARNING_SECONDS
            log.warning("HTTP is at PINCITE_HTTP_MAX_CONNECTIONS, %d, and drops some", self._limit)
        # asyncio accepts until it is told to stop, so it also calls when nobody waits.
        waiting = select.poll()
        waiting.register(self, select.POLLIN)
        if not waiting.poll(0):
            return True
        oldest = next(iter(self._strangers.values()), None)
        if oldest:
            with suppress(OSError):
                oldest.shutdown(socket.SHUT_RDWR)
        return oldest is not None


def _open(connections: dict[int, socket.socket]) -> dict[int, socket.socket]:
    return {number: each for number, each in connections.items() if each.fileno() == number}


def timed_protocol(listener: BoundedListener, header_seconds: float) -> type[asyncio.Protocol]:
    """uvicorn's protocol, with a time limit on each request's headers, which it lacks."""

    class TimedProtocol(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            connection = transport.get_extra_info("socket")
            self.app_state = {ON_ADMITTED: lambda: listener.admit(connection.fileno())}
            self._timer = self.loop.call_later(header_seconds, self._close_if_idle)

        def on_response_complete(self) -> None:
            self._timer.cancel()
            self._timer = self.loop.call_later(header_seconds, self._close_if_idle)
            super().on_response_complete()

        def connection_lost(self, exc: Exception | None) -> None:
            self._timer.cancel()
            super().connection_lost(exc)

        def _close_if_idle(self) -> None:
            if self.cycle is None or self.cycle.response_complete:
                self.transport.close()

    return TimedProtocol
