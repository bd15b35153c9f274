"""A batch on two cores against one, by the clock, on the stack that `pincite analyze` runs.

python -m benchmarks.cores CORPUS_FOLDER

It needs Linux, and two cores that nothing else is using. The client is pinned with its stack.
"""

import os
import statistics
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import psutil

from benchmarks.documents import unique_copy
from benchmarks.review import SETS, text_pdfs
from benchmarks.servers import Server, report, seconds, stack_of_analyze
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_cli.batch import Batch

ROUNDS = 3
Cores = tuple[int, ...]


def pin(cores: Cores) -> None:
    """All threads of this process, and what it starts from now on."""
    for thread in psutil.Process().threads():
        os.sched_setaffinity(thread.id, cores)


def review_all(running: Server, files: Sequence[Path]) -> None:
    for result in Batch(running.client, ReviewOptions()).results(files):
        assert result.analysis.document.text, result.job


def timed(running: Server, files: Sequence[Path], number: int) -> tuple[float, float]:
    """Seconds by the clock, and of CPU."""
    copies = [unique_copy(file, running.scratch / f"{number}-{file.name}") for file in files]
    spent: Counter[str] = Counter()
    with running.counting_cpu(spent):
        took = seconds(review_all, running, copies)
    return took, spent.total()


def compare(name: str, files: Sequence[Path], stacks: dict[Cores, Server]) -> None:
    """In turn, so that a noisy machine treats both alike. The first round only warms them up."""
    runs: dict[Cores, list[tuple[float, float]]] = {cores: [] for cores in stacks}
    for number in range(1 + ROUNDS):
        for cores, running in stacks.items():
            pin(cores)
            runs[cores].append(timed(running, files, number))
    (one, one_cpu), (two, two_cpu) = (
        map(statistics.median, zip(*each[1:], strict=True)) for each in runs.values()
    )
    what = f"{len(files)} {name}: {two:.1f} s on two cores, {one:.1f} s on one"
    report(what, f"{one / two:.2f} times", "at least 1.8")
    print(f"    {two_cpu / two:.2f} cores busy, for {two_cpu / one_cpu:.2f} times the CPU time")


def main(corpus: Path) -> None:
    texts = [file for name in SETS for file in text_pdfs(corpus / name)]
    scans = sorted((corpus / "scans").glob("*.jpg"))
    both = tuple(sorted(os.sched_getaffinity(0))[:2])
    with ExitStack() as running:
        stacks = {}
        for cores in (both[:1], both):
            pin(cores)
            stacks[cores] = running.enter_context(stack_of_analyze())
        compare("text PDFs", texts, stacks)
        compare("scans", scans, stacks)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
