"""Measures CPU and memory on the machine, or in the container if it has limits of its own."""

import threading
import time
from collections import deque
from pathlib import Path

import psutil

from pincite.runtime.cores import CGROUP, cpu_quota

BUSY_WINDOW_SECONDS = 10
MAX_HOLD_SECONDS = 30.0
"""After this long a bulk job starts however busy the machine is, so that bulk never starves."""
CONTAINER_MEMORY_SHARE = 0.8
"""Of the container's limit: a worker must be recycled before the kernel kills it."""


def memory_limit(configured: int, cgroup: Path = CGROUP) -> int:
    try:
        limit = (cgroup / "memory.max").read_text().strip()
    except FileNotFoundError:
        return configured
    return (
        configured if limit == "max" else min(configured, int(int(limit) * CONTAINER_MEMORY_SHARE))
    )


def cpu_seconds(cgroup: Path = CGROUP) -> tuple[float, float]:
    """Returns the CPU seconds used so far, and the number of cores that they are spread over."""
    if quota := cpu_quota(cgroup):
        counters = dict(line.split() for line in (cgroup / "cpu.stat").read_text().splitlines())
        return int(counters["usage_usec"]) / 1e6, quota
    times = psutil.cpu_times()
    return times.user + times.nice + times.system, psutil.cpu_count() or 1


class CpuThrottle:
    """Holds back intake once the processor has been busy through a whole window."""

    def __init__(self, busy_percent: float) -> None:
        self._busy_percent = busy_percent
        self._busy: deque[bool] = deque([False], maxlen=BUSY_WINDOW_SECONDS)
        self.clear = threading.Event()
        self.clear.set()

    def observe(self, percent: float) -> None:
        """Records one second's load."""
        self._busy.append(min(percent, 100.0) > self._busy_percent)
        if all(self._busy):
            self.clear.clear()
        else:
            self.clear.set()

    def watch(self) -> None:
        """Samples the CPU load every second, for ever."""
        used, at = cpu_seconds()[0], time.monotonic()
        while True:
            time.sleep(1)
            (now_used, cores), now = cpu_seconds(), time.monotonic()
            self.observe(100 * (now_used - used) / (now - at) / cores)
            used, at = now_used, now
