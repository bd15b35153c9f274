"""What ten times the pages, table rows or clauses cost. It needs no corpus.

Pages go through a running stack. The others are read and reviewed in this process, where no fixed
cost of a job flatters the ratio.
"""

import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.documents import (
    CONTRACT,
    as_docx,
    as_pdf,
    as_xlsx,
    clauses,
    long_contract,
    price_list,
)
from benchmarks.servers import report, server
from benchmarks.stack import review
from pincite.v1.job_pb2 import JOB_STATE_SUCCEEDED
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze

FACTOR = 10
TARGET = "at most 12"
ROUNDS = 2
PAGES, ROWS, CLAUSES = 200, 500, 90  # ten times as many clauses still have three digits

Lines = Callable[[int], list[str]]
Format = Callable[[list[str], Path], Path]
CASES: list[tuple[str, int, Lines, Format]] = [
    ("table rows in a PDF", ROWS, price_list, as_pdf),
    ("table rows in a DOCX", ROWS, price_list, as_docx),
    ("table rows in an XLSX", ROWS, price_list, as_xlsx),
    ("Chinese clauses in a PDF", CLAUSES, clauses, as_pdf),
    ("Chinese clauses in a DOCX", CLAUSES, clauses, as_docx),
    ("English clauses in a PDF", CLAUSES, partial(clauses, language="en"), as_pdf),
    ("English clauses in a DOCX", CLAUSES, partial(clauses, language="en"), as_docx),
]


def cpu_seconds(file: Path, times: int = 1) -> float:
    started = time.process_time()
    for _ in range(times):
        analyze(read(file))
    return (time.process_time() - started) / times


def in_process(what: str, size: int, lines: Lines, save: Format) -> None:
    with tempfile.TemporaryDirectory() as one, tempfile.TemporaryDirectory() as other:
        small, large = save(lines(size), Path(one)), save(lines(FACTOR * size), Path(other))
        cpu_seconds(small)  # compiles the patterns
        # Both sides run about as long and in turn, so that a noisy machine treats them alike.
        rounds = [(cpu_seconds(small, FACTOR), cpu_seconds(large)) for _ in range(ROUNDS)]
    usual, tenfold = map(min, zip(*rounds, strict=True))
    report(f"{FACTOR * size:,} {what} against {size}", f"{tenfold / usual:.1f} times", TARGET)


def pages_on_a_stack() -> None:
    costs = []
    for pages in (PAGES, FACTOR * PAGES):
        with server(indexing=False) as running:
            file = long_contract(pages, running.scratch / "long.pdf")
            review(running, CONTRACT)
            before = running.cpu_seconds()
            job = running.client.wait(running.client.submit(file).id)
            costs.append(running.cpu_seconds() - before)
            assert job.state == JOB_STATE_SUCCEEDED, job
            peak = max(step.peak_memory_bytes for step in running.client.trace(job.id).steps)
        report(f"largest process on {pages:,} pages", f"{peak / 1e6:.0f} MB", "under 1 GB")
    report(f"{pages:,} pages against {PAGES}", f"{costs[1] / costs[0]:.1f} times", TARGET)


if __name__ == "__main__":
    pages_on_a_stack()
    for case in CASES:
        in_process(*case)
