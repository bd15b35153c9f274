"""What structure and review cost, as a multiple of PyMuPDF's bare text extraction.

python -m benchmarks.review CORPUS_FOLDER

It reads the text PDFs of en-cuad and zh-contracts. Times are processor time, each the least of a
few rounds, so that compiling patterns and a noisy machine count for neither side.
"""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import pymupdf

from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.content_pb2 import Content
from pincite_parser.reading import read
from pincite_structurer.analysis import steps
from pincite_structurer.packs import builtin_packs

SETS = ("en-cuad", "zh-contracts")
ROUNDS = 3
TARGET = 4.0
PEER = "rawdict"


def timings(path: Path, content: Content) -> Iterator[tuple[str, float]]:
    """Seconds for the peer, and then for each step."""
    started = time.process_time()
    with pymupdf.open(path) as document:
        for page in document.pages():
            page.get_text("rawdict")
    yield PEER, time.process_time() - started
    started = time.process_time()
    for step in steps(Analysis(), content, (), {}, ReviewOptions(), builtin_packs()):
        yield step, time.process_time() - started
        started = time.process_time()


def is_scan(content: Content) -> bool:
    return any(page.HasField("ocr_need") and not page.ocr_need.regions for page in content.pages)


def text_pdfs(folder: Path) -> list[Path]:
    return [file for file in sorted(folder.glob("*.pdf")) if not is_scan(read(file))]


def measure(folder: Path) -> Counter[str]:
    """Microseconds by step, and the number of pages."""
    totals: Counter[str] = Counter()
    for path in sorted(folder.glob("*.pdf")):
        content = read(path)
        if is_scan(content):
            continue
        rounds = [dict(timings(path, content)) for _ in range(ROUNDS)]
        totals["pages"] += len(content.pages)
        totals.update({step: round(1e6 * min(r[step] for r in rounds)) for step in rounds[0]})
    return totals


def report(name: str, totals: Counter[str]) -> None:
    own = {
        step: spent / totals[PEER] for step, spent in totals.items() if step not in ("pages", PEER)
    }
    pace = totals[PEER] / totals["pages"] / 1000
    print(
        f"{name}: {sum(own.values()):.2f} times {PEER} (target {TARGET:.0f}; "
        f"{totals['pages']} pages, {PEER} {pace:.1f} ms a page)"
    )
    print("    " + ", ".join(f"{step} {times:.2f}" for step, times in own.items()))


def main(corpus: Path) -> None:
    measured = {name: measure(corpus / name) for name in SETS}
    measured["together"] = sum(measured.values(), Counter())
    for name, totals in measured.items():
        report(name, totals)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
