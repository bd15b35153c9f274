"""One of the supervisor's processes, over all the times that it is started."""

import gc
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.process import BaseProcess
from pathlib import Path

from pincite.runtime.children import die_with_parent
from pincite_cli.failures import EXIT_MISCONFIGURED, reporting_failures

STEADY_SECONDS = 5.0
"""A child that lived this long is restarted at once. Each shorter life adds a pause."""
RESTART_PAUSE_SECONDS = 0.2
MAX_SHORT_LIVES = 5
# Only one process can listen on a port.
_NOT_SHARED = {"PINCITE_METRICS_LISTEN": "", "PINCITE_HEALTH_LISTEN": ""}


@dataclass
class Child:
    name: str
    run: Callable[[], object]
    settings: dict[str, str] = field(default_factory=dict)
    process: BaseProcess | None = None
    started_at: float = 0.0
    short_lives: int = 0
    restart_at: float | None = None

    def start(self) -> None:
        gc.freeze()  # or each child's collector would copy the pages that they share
        fork = multiprocessing.get_context("fork")
        self.process = fork.Process(target=self._live, args=(os.getpid(),), name=self.name)
        self.process.start()
        self.started_at, self.restart_at = time.monotonic(), None

    def has_ended(self) -> bool:
        return not (self.process and self.process.is_alive())

    def cannot_start(self) -> bool:
        """Whether its settings are wrong, or it keeps failing by itself as it starts."""
        status = self.process.exitcode if self.process else None
        return status == EXIT_MISCONFIGURED or (status == 1 and self.short_lives >= MAX_SHORT_LIVES)

    def keep_alive(self) -> None:
        now = time.monotonic()
        if self.restart_at is not None:
            if self.restart_at <= now:
                self.start()
        elif self.has_ended():
            self.short_lives = 0 if now - self.started_at > STEADY_SECONDS else self.short_lives + 1
            self.restart_at = now + min(self.short_lives * RESTART_PAUSE_SECONDS, STEADY_SECONDS)

    def _live(self, parent: int) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        die_with_parent(parent)
        gc.enable()  # the supervisor's is off while it starts
        os.environ.update(_NOT_SHARED | self.settings)
        if sys.platform == "linux":
            Path("/proc/self/comm").write_text(self.name)  # for `ps` and `top`
        with reporting_failures(EXIT_MISCONFIGURED):
            self.run()
