"""The workers of each queue: one while there is little to do, and more while all are busy."""

import math
import mmap
import time
from collections.abc import Callable
from functools import partial

from pydantic import Field, NonNegativeInt

from pincite.runtime.settings import Settings
from pincite_cli.embedded.child import Child
from pincite_cli.embedded.stack import full_pool, pool_cores
from pincite_inference.settings import InferenceSettings

BUSY_LOOKS = 2
"""A pool grows once it is found busy so many times in a row, which one short job never is."""
SPARE_SECONDS = 60.0
"""All workers of a queue but one end after idling this long."""

Work = Callable[[Callable[[bool], None]], object]
"""Runs a worker, which tells its argument whenever it becomes busy or idle."""


class PoolSizes(Settings):
    triage_workers: NonNegativeInt = Field(default_factory=pool_cores)
    fast_workers: NonNegativeInt = Field(default_factory=full_pool)
    # Less than full, since each of their jobs in hand slows a fast one.
    priority_workers: NonNegativeInt = Field(default_factory=lambda: max(pool_cores(), 2))
    bulk_workers: NonNegativeInt = Field(default_factory=lambda: max(pool_cores() // 2, 1))
    summary_workers: NonNegativeInt = Field(
        default_factory=lambda: int(InferenceSettings().names_a_model)
    )


class PooledWorker(Child):
    def __init__(self, name: str, work: Work) -> None:
        super().__init__(name, partial(work, self._set_busy))
        self._idle_since = memoryview(mmap.mmap(-1, 8)).cast("d")  # shared with the forked process
        self.dismissed = False

    def start(self) -> None:
        self._set_busy(False)
        super().start()

    def idle_seconds(self) -> float:
        """How long it has been idle. Below zero while it is busy."""
        return time.monotonic() - self._idle_since[0]

    def dismiss(self) -> None:
        """Asks the worker to exit. It finishes or puts back a job that it has just taken."""
        if self.process and not self.dismissed:
            self.process.terminate()
        self.dismissed = True

    def keep_alive(self) -> None:
        if not self.dismissed:
            super().keep_alive()

    def _set_busy(self, busy: bool) -> None:
        self._idle_since[0] = math.inf if busy else time.monotonic()


class WorkerPool:
    def __init__(self, name: str, work: Work, size: int) -> None:
        self._new_worker = partial(PooledWorker, name, work)
        self._size = size
        self._busy_looks = 0
        self.workers: list[PooledWorker] = []
        self._grow()

    def look(self) -> None:
        self.workers = [w for w in self.workers if not (w.dismissed and w.has_ended())]
        all_busy = all(worker.idle_seconds() < 0 for worker in self.workers)
        self._busy_looks = self._busy_looks + 1 if all_busy else 0
        if self._busy_looks >= BUSY_LOOKS:
            self._grow()
        for spare in self.workers[1:]:
            if spare.idle_seconds() > SPARE_SECONDS:
                spare.dismiss()

    def _grow(self) -> None:
        if len(self.workers) < self._size:
            self.workers.append(worker := self._new_worker())
            worker.start()
