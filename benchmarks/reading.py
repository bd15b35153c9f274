"""Text PDFs, from upload to finished review, against converters: CPU time and accuracy.

python -m benchmarks.reading CORPUS_FOLDER

Every reader first gets a few other files, so that loading counts for none of them. Pincite's time
is that of all its processes, the client's included.
"""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

import kreuzberg
import pymupdf
import pymupdf4llm

from benchmarks.documents import SCAN
from benchmarks.review import SETS, text_pdfs
from benchmarks.servers import Server, report, server, stack_of_analyze
from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, Analysis, ReviewOptions
from pincite.v1.document_pb2 import Document, Table
from pincite_cli.batch import Batch
from pincite_cli.evaluate.marks import figures_of
from pincite_cli.evaluate.measures import marks_for
from pincite_cli.evaluate.truth import truth_for

WARM_UP_SETS = ("en-nda", "risks")
WARM_UP_FILES = 6
"""Of each set: enough to start all the parser's children."""
TEXT_FIGURES = ("kept", "noise")
"""What a converter can be scored on. docs/evaluation.md defines them."""
REVIEW_FIGURES = (*TEXT_FIGURES, "fields_f1", "headings_f1", "provisions_f1")

_MARKDOWN_TABLE = re.compile(r"^\|(?:-+\|)+$", re.MULTILINE)


@dataclass(frozen=True)
class Files:
    measured: list[Path]
    warm_up: list[Path]
    pages: int


def files_of(corpus: Path) -> Files:
    measured = [file for name in SETS for file in text_pdfs(corpus / name)]
    warm_up = [file for name in WARM_UP_SETS for file in text_pdfs(corpus / name)[:WARM_UP_FILES]]
    return Files(measured, warm_up, sum(len(pymupdf.open(file)) for file in measured))


def by_pymupdf4llm(file: Path) -> Document:
    text = pymupdf4llm.to_markdown(file, use_ocr=False)
    return Document(text=text, tables=[Table() for _ in _MARKDOWN_TABLE.finditer(text)])


def by_kreuzberg(file: Path) -> Document:
    """Its defaults, which need no model and no OCR, but for the cache of results on disk."""
    result = kreuzberg.extract_file_sync(file, config=kreuzberg.ExtractionConfig(use_cache=False))
    return Document(text=result.content, tables=[Table() for _ in result.tables])


def by_rawdict(file: Path) -> Document:
    with pymupdf.open(file) as document:
        for page in document.pages():
            page.get_text("rawdict")
    return Document()


def peer_seconds(name: str, convert: Callable[[Path], Document], files: Files) -> float:
    for file in files.warm_up:
        convert(file)
    before = sum(os.times()[:4])
    documents = [convert(file) for file in files.measured]
    seconds = sum(os.times()[:4]) - before
    report(name, f"{files.pages / seconds:.1f} pages/s")
    if any(document.text for document in documents):
        report_accuracy([Analysis(document=it) for it in documents], files, TEXT_FIGURES)
    return seconds


def own_seconds(name: str, stack: AbstractContextManager[Server], files: Files) -> float:
    with stack as running:
        batch = Batch(running.client, ReviewOptions(outcome=OUTCOME_REVIEW))
        list(batch.results([*files.warm_up, SCAN]))  # a text PDF may hold a picture of words
        before = running.cpu_by_part()
        results = list(batch.results(files.measured))
        after = running.cpu_by_part()
    spent = {part: after.get(part, 0) - before.get(part, 0) for part in before | after}
    assert all(result.whole for result in results)
    seconds = sum(spent.values())
    report(name, f"{files.pages / seconds:.1f} pages/s")
    shares = Counter({part: round(100 * own / seconds) for part, own in spent.items()})
    print("   ", ", ".join(f"{part} {share}%" for part, share in shares.most_common() if share))
    report_accuracy([result.analysis for result in results], files, REVIEW_FIGURES)
    return seconds


def report_accuracy(analyses: list[Analysis], files: Files, names: tuple[str, ...]) -> None:
    pairs = zip(files.measured, analyses, strict=True)
    figures = figures_of(mark for file, it in pairs for mark in marks_for(truth_for(file), it))
    tables = sum(len(analysis.document.tables) for analysis in analyses)
    print("   ", *(f"{name} {figures[name]}," for name in names), f"{tables} tables found")


def main(corpus: Path) -> None:
    files = files_of(corpus)
    print(f"{len(files.measured)} text PDFs of {files.pages} pages, by CPU time")
    markdown = peer_seconds("pymupdf4llm.to_markdown", by_pymupdf4llm, files)
    fastest = peer_seconds("Kreuzberg", by_kreuzberg, files)
    floor = peer_seconds('bare get_text("rawdict")', by_rawdict, files)
    stacks = {
        "Pincite, as `analyze` runs it": stack_of_analyze(),
        "Pincite, as a server that also indexes": server(bulk_hold_cpu_percent=100),
    }
    for name, stack in stacks.items():
        ours = own_seconds(name, stack, files)
        report("    speed against pymupdf4llm", f"{markdown / ours:.1f} times", "at least 10")
        report("    speed against Kreuzberg", f"{fastest / ours:.2f} times", "at least 0.33")
        report("    cost against rawdict", f"{ours / floor:.1f} times")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
