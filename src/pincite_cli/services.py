"""Runs one service or worker in this process. Only its own package is imported."""

import importlib
from collections.abc import Callable


def run_service(name: str, private_address: str | None = None) -> None:
    from pincite.runtime.rpc.server import serve

    serve(name, importlib.import_module(f"pincite_{name}.service").mount, private_address)


def run_worker(
    queue: str, tell_busy: Callable[[bool], None] = lambda _: None, *, once: bool = False
) -> None:
    from pincite_gateway.storage.queues import JobQueue
    from pincite_gateway.worker import process

    process.run_worker(JobQueue(queue), tell_busy, once=once)
