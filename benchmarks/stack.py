"""The embedded stack as a user meets it: from cold, warm, and idle."""

import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from benchmarks.documents import CONTRACT, long_contract, unique_copy
from benchmarks.servers import Server, report, seconds, server
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED

RUNS = 5
SETTLE_SECONDS = 3.0
"""The gateway is ready before every service has loaded."""


def review(running: Server, path: Path) -> None:
    job = running.client.wait(running.client.submit(path).id)
    assert job.state == JOB_STATE_SUCCEEDED, job
    running.client.analysis(job.id)


def warm_seconds(running: Server, original: Path) -> float:
    copies = [unique_copy(original, running.scratch / f"{n}-{original.name}") for n in range(RUNS)]
    return statistics.median(seconds(review, running, copy) for copy in copies)


def report_memory(what: str, running: Server) -> None:
    report(f"{what}, PSS", f"{running.megabytes():.0f} MB", "under 900 MB")
    report("    as the sum of RSS", f"{running.megabytes('rss'):.0f} MB")


def main() -> None:
    command = [Path(sys.executable).with_name("pincite"), "analyze", CONTRACT]
    analyze = partial(subprocess.run, command, check=True, capture_output=True)
    cold = statistics.median(seconds(analyze) for _ in range(RUNS))
    report("analyze, three-page text PDF, from cold", f"{cold:.2f} s", "at most 5 s")
    with server(http_listen="127.0.0.1:0") as running:
        time.sleep(SETTLE_SECONDS)
        report_memory("idle stack without OCR", running)
        review(running, CONTRACT)
        report_memory("the same after a job, which loads the index's engine", running)
        fifty = warm_seconds(running, long_contract(50, running.scratch / "fifty.pdf"))
        report("50-page contract, running stack", f"{fifty:.2f} s", "at most 3 s")


if __name__ == "__main__":
    main()
