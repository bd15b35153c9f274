"""Audits page views once per key and job in 15 minutes."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from pincite_gateway.storage.callers import Caller

WINDOW_SECONDS = 900.0
"""A reader who is still turning pages after this long gets another entry."""


class ViewAuditWindow:
    """Remembers which views this gateway has audited lately. Use it on one event loop."""

    def __init__(self) -> None:
        self._begun: dict[tuple[str, str], float] = {}

    @contextmanager
    def of(self, caller: Caller, job_id: str) -> Iterator[bool]:
        """Yields whether to audit this view. If the block fails, the next view is audited."""
        now, key = time.monotonic(), (caller.key_id, job_id)
        self._forget_before(now - WINDOW_SECONDS)
        is_new = key not in self._begun
        self._begun.setdefault(key, now)
        try:
            yield is_new
        except BaseException:
            self._begun.pop(key, None)
            raise

    def _forget_before(self, moment: float) -> None:
        while self._begun and self._begun[oldest := next(iter(self._begun))] < moment:
            del self._begun[oldest]
