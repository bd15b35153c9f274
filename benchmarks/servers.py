"""A real server for a benchmark, and what all its processes cost."""

import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from pincite.client import Client
from pincite_cli.embedded.stack import EmbeddedStack, data_settings, lasting_stack, temporary_stack


@dataclass(frozen=True)
class Server:
    stack: EmbeddedStack
    client: Client
    scratch: Path

    def processes(self) -> list[psutil.Process]:
        supervisor = psutil.Process(self.stack.supervisor.pid)
        return [supervisor, *supervisor.children(recursive=True)]

    def cpu_seconds(self) -> float:
        return sum(self.cpu_by_part().values())

    def cpu_by_part(self) -> dict[str, float]:
        """Seconds of each service with its children, those that have ended too, and of this one."""
        supervisor = psutil.Process(self.stack.supervisor.pid)
        parts = {"client": time.process_time(), "supervisor": sum(supervisor.cpu_times()[:4])}
        for service in supervisor.children():
            with suppress(psutil.NoSuchProcess):
                part = service.name().partition("-")[0]
                for process in (service, *service.children(recursive=True)):
                    with suppress(psutil.NoSuchProcess):
                        parts[part] = parts.get(part, 0.0) + sum(process.cpu_times()[:4])
        return parts

    @contextmanager
    def counting_cpu(self, spent: Counter[str]) -> Iterator[None]:
        """Adds to `spent` the seconds of each part."""
        before = self.cpu_by_part() | {"client": time.process_time()}  # counting is not its work
        yield
        spent.update(self.cpu_by_part())
        spent.subtract(before)

    def megabytes(self, measure: str = "pss") -> float:
        """PSS counts a shared page once over all processes, and RSS once in each."""
        total = 0
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                total += getattr(process.memory_full_info(), measure)
        return total / 1e6


@contextmanager
def server(**settings: object) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        own = {"api_key": "the-key-of-a-benchmark-site", "log_level": "ERROR"} | settings
        named = {f"PINCITE_{name.upper()}": str(value) for name, value in own.items()}
        environment = {**os.environ, **data_settings(Path(folder, "data")), **named}
        with lasting_stack(environment) as stack, _connected(stack, folder) as running:
            yield running


@contextmanager
def stack_of_analyze() -> Iterator[Server]:
    """The stack that `pincite analyze` runs: no index, no collector and no HTTP."""
    with (
        tempfile.TemporaryDirectory() as folder,
        temporary_stack() as stack,
        _connected(stack, folder) as running,
    ):
        yield running


@contextmanager
def _connected(stack: EmbeddedStack, folder: str) -> Iterator[Server]:
    stack.wait_until_ready()
    with Client(stack.address, stack.api_key) as client:
        yield Server(stack, client, Path(folder))


def seconds(work: Callable[..., object], *arguments: object) -> float:
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def report(what: str, figure: str, target: str = "") -> None:
    print(f"{what:<66} {figure:>14}   {target}", flush=True)
