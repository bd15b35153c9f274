"""Priority inside a service: callers from all lanes share its few slots, page by page."""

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
HANDICAP_SECONDS = {"priority": 10.0, "bulk": 30.0}
LINGER_SECONDS = 0.03
"""About the time between a fast job's calls to one service."""


class PrioritySettings(Settings):
    give_way_seconds: NonNegativeFloat = 0.1
    """The longest that a turn is put off for fast work, so that a stream of it starves nobody."""


class PrioritySemaphore:
    """A semaphore that serves the most urgent lane first. Hold a turn for about one page's work."""

    def __init__(self, slots: int) -> None:
        self._free = slots
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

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
            self._pass_on()

    async def _wait(self) -> None:
        due = time.monotonic() + HANDICAP_SECONDS.get(current_lane.get(), 0.0)
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (due, next(self._arrivals), called))
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():  # the turn came just as the caller left
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._waiting:
            called = heapq.heappop(self._waiting)[2]
            if not called.done():
                called.set_result(None)
                return
        self._free += 1


class FastLaneSemaphore:
    """Turns with a slot kept for the fast lane, to which other lanes also give way briefly.

    It suits services whose calls are short, where even one turn's wait would outlast a fast job.
    """

    def __init__(self, slots: int) -> None:
        self._express, self._others = PrioritySemaphore(1), PrioritySemaphore(slots)
        self._give_way_seconds = PrioritySettings().give_way_seconds
        self._fast_callers = 0
        self._calm = asyncio.Event()
        self._calm.set()

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        if current_lane.get() != "fast":
            async with self._others.take():
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._give_way_seconds):
                        await self._calm.wait()
                yield
            return
        self._fast_callers += 1
        self._calm.clear()
        try:
            async with (self._express if self._express.is_free else self._others).take():
                yield
        finally:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._leave)

    def _leave(self) -> None:
        self._fast_callers -= 1
        if not self._fast_callers:
            self._calm.set()
