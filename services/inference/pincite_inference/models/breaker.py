"""A circuit breaker: a model that keeps failing is left alone, so that jobs do not wait for it."""

import time
from collections.abc import Callable

FAILURES_TO_OPEN = 3


class Breaker:
    def __init__(self, rest_seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._rest_seconds = rest_seconds
        self._clock = clock
        self._failures = 0
        self._rests_until = 0.0

    def allows(self) -> bool:
        """Whether the model may be called. After a rest, a single failure starts another."""
        return self._failures < FAILURES_TO_OPEN or self._clock() >= self._rests_until

    def succeeded(self) -> None:
        self._failures = 0

    def failed(self) -> None:
        self._failures += 1
        self._rests_until = self._clock() + self._rest_seconds
