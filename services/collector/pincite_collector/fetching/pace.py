"""The pause between requests to one host: the user's delay, Crawl-delay and Retry-After."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import UTC
from email.utils import parsedate_to_datetime

from pincite.analysis.crawls import site_of
from pincite_collector.problems import Problem, Stopped, Why

MAX_HOLD_SECONDS = 900.0
"""A host that asks for a longer rest gets it: its requests are left for a later run."""


@dataclass
class _Host:
    crawl_delay: float = 0.0
    answered_at: float = -math.inf
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Pace:
    def __init__(self, delay: float, holds: dict[str, float]) -> None:
        self._delay = delay
        self._holds = holds
        """Until when each host wants no request, in Unix seconds, so that it outlasts a run."""
        self._hosts: defaultdict[str, _Host] = defaultdict(_Host)
        self._stopping = asyncio.Event()

    def slow_down(self, host: str, crawl_delay: float) -> None:
        state = self._hosts[site_of(host)]
        state.crawl_delay = max(state.crawl_delay, crawl_delay)

    def hold(self, host: str, retry_after: str) -> None:
        until = retry_time(retry_after, time.time())
        self._holds[site_of(host)] = max(self._holds.get(site_of(host), 0.0), until)

    def stop(self) -> None:
        """Makes every waiting request, now or later, raise `Stopped`."""
        self._stopping.set()

    @asynccontextmanager
    async def turn(self, host: str) -> AsyncIterator[None]:
        """Takes the host's slot. Hold it until the answer begins, so no gap is too short."""
        state = self._hosts[site_of(host)]
        async with state.turn if self._delay or state.crawl_delay else nullcontext():
            while (seconds := self._wait_for(site_of(host))) > 0:
                await self.rest(seconds)
            try:
                yield
            finally:
                state.answered_at = time.monotonic()

    async def rest(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._stopping.wait()

    def _wait_for(self, server: str) -> float:
        if self._stopping.is_set():
            raise Stopped
        held = self._holds.get(server, 0.0) - time.time()
        if held > MAX_HOLD_SECONDS:
            raise Problem(Why.RETRY_AFTER, f"{server} asked for a rest of {held:,.0f} s")
        state = self._hosts[server]
        return max(held, state.answered_at + max(self._delay, state.crawl_delay) - time.monotonic())


def retry_time(retry_after: str, now: float) -> float:
    """Parses Retry-After, which is a number of seconds or a date."""
    try:
        seconds = float(retry_after)
        return now + seconds if math.isfinite(seconds) else now
    except ValueError:
        with suppress(ValueError, OverflowError):
            date = parsedate_to_datetime(retry_after)
            return date.replace(tzinfo=date.tzinfo or UTC).timestamp()
    return now
