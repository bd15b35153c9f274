"""Services and workers as processes, forked from one that has their libraries loaded."""

import multiprocessing
import os

from pincite.runtime.children import die_with_parent
from pincite_cli.failures import reporting_failures
from pincite_cli.services import run_service, run_worker

_forks = multiprocessing.get_context("forkserver")
_forks.set_forkserver_preload(
    ["pincite_gateway.service", "pincite_gateway.worker.process", "alembic.command"]
)


def start(role, settings, log):
    """`role` is a service's name, or "worker-" and a queue's."""
    process = _forks.Process(target=_live, args=(role, settings, log), daemon=True)
    process.start()
    return process


def _live(role, settings, log):
    die_with_parent(os.getppid())
    os.dup2(os.open(log, os.O_WRONLY | os.O_CREAT | os.O_APPEND), 2)
    os.environ.update(settings)
    with reporting_failures():
        if role.startswith("worker-"):
            run_worker(role.removeprefix("worker-"))
        else:
            run_service(role)
