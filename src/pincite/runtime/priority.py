"""Semaphores that share a service's few slots among callers, by the priority of their lanes."""

import asyncio
import heapq
import itertools
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import ContextVar

from pydantic import NonNegativeFloat

from pincite.runtime.settings import Settings

current_lane: ContextVar[str] = ContextVar("current_lane", default="")
"""The lane of the job that the call being served belongs to."""

# A caller queues as if it had come this many seconds later. So urgent work goes first, and yet
# nothing starves: bulk work that has waited this long is ahead of every newcomer.
LANE_DELAY_SECONDS = {"priority": 10.0, "bulk": 30.0}
LINGER_SECONDS = 0.03
"""About the time between a fast job's calls to one service."""


class PrioritySettings(Settings):
    give_way_seconds: NonNegativeFloat = 0.1
    """The longest that a caller is delayed for fast work, so that a stream of it starves nobody."""


class PrioritySemaphore:
    """A semaphore that serves the most urgent lane first. Hold a slot for about one page's work."""

    def __init__(self, slots: int) -> None:
        self._free = slots
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._sequence = itertools.count()

    @property
    def is_free(self) -> bool:
        return self._free > 0

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        if self._free:
            self._free -= 1
        else:
            await self._wait()
        try:
            yield
        finally:
            self._release()

    async def _wait(self) -> None:
        due = time.monotonic() + LANE_DELAY_SECONDS.get(current_lane.get(), 0.0)
        waiter: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (due, next(self._sequence), waiter))
        try:
            await waiter
        except asyncio.CancelledError:
            if not waiter.cancelled():  # the slot came just as the caller left
                self._release()
            raise

    def _release(self) -> None:
        while self._waiting:
            waiter = heapq.heappop(self._waiting)[2]
            if not waiter.done():
                waiter.set_result(None)
                return
        self._free += 1


class FastLaneSemaphore:
    """A semaphore that reserves a slot for the fast lane, and briefly delays other lanes for it.

    It suits services whose calls are short, where waiting for even one would outlast a fast job.
    """

    def __init__(self, slots: int) -> None:
        self._reserved, self._others = PrioritySemaphore(1), PrioritySemaphore(slots)
        self._give_way_seconds = PrioritySettings().give_way_seconds
        self._fast_callers = 0
        self._no_fast_callers = asyncio.Event()
        self._no_fast_callers.set()

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        if current_lane.get() != "fast":
            async with self._others.take():
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._give_way_seconds):
                        await self._no_fast_callers.wait()
                yield
            return
        self._fast_callers += 1
        self._no_fast_callers.clear()
        try:
            async with (self._reserved if self._reserved.is_free else self._others).take():
                yield
        finally:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._leave)

    def _leave(self) -> None:
        self._fast_callers -= 1
        if not self._fast_callers:
            self._no_fast_callers.set()
