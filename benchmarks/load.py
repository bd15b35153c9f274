"""Month end: a mixed backlog arrives at once, and invoices keep coming while it stands."""

import itertools
import random
import statistics
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks import rates
from benchmarks.documents import CONTRACT, INVOICE, SCAN, long_contract, unique_copy
from benchmarks.servers import Server, report, server
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED, Job
from pincite_cli.embedded.pools import PoolSizes

BACKLOG = 2000
PROBES = 60
PROBE_INTERVAL_SECONDS = 0.5
NEVER = 10**6
POOLS = PoolSizes()
ONE_QUEUE = {
    "fast_max_pages": 0,
    "fast_type_max_pages": 0,
    "bulk_over_pages": NEVER,
    "bulk_over_ocr_pages": NEVER,
    "fast_workers": 0,
    "priority_workers": POOLS.fast_workers + POOLS.priority_workers + POOLS.bulk_workers,
    "bulk_workers": 1,  # it gets only the second reading of degraded pages, after the backlog
}


@dataclass
class Run:
    idle: list[float] = field(default_factory=list)
    probe_times: list[float] = field(default_factory=list)
    probe_waits: list[float] = field(default_factory=list)
    flood_waits: list[float] = field(default_factory=list)
    """Of the invoices that came in the backlog itself."""
    memory: list[tuple[int, float]] = field(default_factory=list)
    """Jobs that have ended, and megabytes at that moment."""


def backlog(running: Server, size: int) -> list[Path]:
    medium, long = (long_contract(n, running.scratch / f"{n}.pdf") for n in (12, 210))
    shares = {INVOICE: 25, CONTRACT: 55, medium: 18, SCAN: 1, long: 1}
    return random.Random(1).choices(list(shares), list(shares.values()), k=size)


def month_end(running: Server, size: int) -> Run:
    client, run, numbers = running.client, Run(), itertools.count()

    def send(original: Path) -> str:
        copy = unique_copy(original, running.scratch / f"{next(numbers)}-{original.name}")
        try:
            return client.submit(copy).id
        finally:
            copy.unlink()

    def ended(job_id: str) -> Job:
        job = client.wait(job_id)
        assert job.state == JOB_STATE_SUCCEEDED, job
        return job

    def took(job_id: str) -> float:
        job = ended(job_id)
        return (job.end_time.ToNanoseconds() - job.create_time.ToNanoseconds()) / 1e9

    def waited(job_id: str) -> float:
        return sum(step.wait.ToNanoseconds() for step in client.trace(job_id).steps) / 1e9

    def probes() -> Iterator[str]:
        for _ in range(PROBES):
            yield send(INVOICE)
            time.sleep(PROBE_INTERVAL_SECONDS)

    def unfinished(*names: str) -> int:
        queues = [queue for queue in client.status().queues if not names or queue.name in names]
        return sum(queue.waiting + queue.running for queue in queues)

    def sample_memory() -> None:
        while left := unfinished():
            run.memory.append((size - left, running.megabytes()))
            time.sleep(5)

    ended(send(SCAN))  # loads the OCR models
    run.idle = [took(job_id) for job_id in probes()][1:]
    originals = backlog(running, size)
    with ThreadPoolExecutor(4) as senders:
        flood = list(senders.map(send, originals))
    (sampler := threading.Thread(target=sample_memory)).start()
    while unfinished("triage", "fast"):
        time.sleep(0.5)
    late = list(probes())
    assert unfinished("priority") > PROBES, "the backlog was gone before the probes ended"
    sampler.join()
    for job_id in flood:
        ended(job_id)
    run.probe_times, run.probe_waits = list(map(took, late)), list(map(waited, late))
    run.flood_waits = [waited(id) for id, of in zip(flood, originals, strict=True) if of == INVOICE]
    return run


def p95(values: list[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def main(size: int) -> None:
    rates.main()
    with server() as running:
        lanes = month_end(running, size)
    idle, loaded = statistics.median(lanes.idle), p95(lanes.probe_times)
    what = f"p95 of an invoice under backlog, {loaded:.3f} s, to idle, {idle:.3f} s"
    report(what, f"{loaded / idle:.1f} times", "at most 3")
    halfway = next(megabytes for done, megabytes in lanes.memory if done >= size / 2)
    report(
        f"memory after {size // 2} jobs, and at the end",
        f"{halfway:.0f}, {lanes.memory[-1][1]:.0f} MB",
        "level",
    )
    report("most memory, OCR included", f"{max(m for _, m in lanes.memory):.0f} MB", "under 4 GB")
    with server(**ONE_QUEUE) as running:
        fifo = month_end(running, size)
    for which, ours, theirs in (
        ("sent while the backlog stands", lanes.probe_waits, fifo.probe_waits),
        ("sent in the flood itself", lanes.flood_waits, fifo.flood_waits),
    ):
        short, long = statistics.mean(ours), statistics.mean(theirs)
        what = f"wait of an invoice {which}: {short:.2f} s, FIFO {long:.0f} s"
        report(what, f"{long / short:.0f} times less", "at least 20")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else BACKLOG)
