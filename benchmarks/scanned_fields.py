"""The fields that are found on scans of short invoices and contracts, for benchmarks/ocr.py."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pymupdf

from benchmarks.compare import printed
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.content_pb2 import Page
from pincite_cli.evaluate import labelled
from pincite_cli.evaluate.marks import figures_of
from pincite_cli.evaluate.measures import marks_for
from pincite_cli.evaluate.truth import truth_for
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze

SETS = ("zh-invoices", "zh-contracts", "risks", "en-nda", "en-cuad")
MOST_PAGES = 3


@dataclass(frozen=True)
class Scan:
    original: Path
    path: Path
    page_count: int

    def review(self, pages: list[Page]) -> Analysis:
        return analyze(read(self.path), pages)


def scans_of(corpus: Path, scratch: Path) -> Iterator[Scan]:
    """Labelled pictures as they are, and short PDFs printed and worn."""
    for path in (path for name in SETS for path in labelled(corpus / name)):
        if not truth_for(path).fields:
            continue
        if path.suffix in (".jpg", ".png"):
            yield Scan(path, path, 1)
        elif path.suffix == ".pdf":
            with pymupdf.open(path) as source:
                if len(source) <= MOST_PAGES:
                    printed(source, random.Random(path.name)).save(scratch / path.name)
                    yield Scan(path, scratch / path.name, len(source))


def fields_f1(analyses: dict[Path, Analysis]) -> float:
    marks = (mark for path, each in analyses.items() for mark in marks_for(truth_for(path), each))
    return figures_of(marks)["fields_f1"]


def fields_in(analyses: dict[Path, Analysis]) -> set[tuple[str, str, str]]:
    """Labelled or not, each as its file, name and value."""
    return {
        (path.name, field.name, field.value)
        for path, analysis in analyses.items()
        for field in analysis.fields
    }
