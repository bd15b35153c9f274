"""What a running stack adds to a one-page invoice, over the same stages called as functions."""

import statistics
import tempfile
import time
import uuid
from collections import Counter
from pathlib import Path

from benchmarks.documents import INVOICE, unique_copy
from benchmarks.servers import Server, report, seconds, server
from benchmarks.stack import review
from pincite.runtime.objects import open_store
from pincite.v1.knowledge_pb2 import IndexJobRequest
from pincite_inference.briefs.briefer import Briefer
from pincite_inference.briefs.packing import Budget
from pincite_inference.settings import InferenceSettings
from pincite_inference.summaries import rules_summary
from pincite_inference.vocabulary import ESTIMATED
from pincite_knowledge.durability import Durability
from pincite_knowledge.search_index import SearchIndex
from pincite_knowledge.settings import KnowledgeSettings
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.prompts import prompts_for

WARM_UP_RUNS = 3
RUNS = 20
PAUSE_SECONDS = 0.1
"""Lets a stack finish what it does after its answer, which would slow the other side."""


class Functions:
    """Parse, structure, summary and index. Triage counts as the stack's own cost."""

    def __init__(self, index: str) -> None:
        limits, settings = InferenceSettings(), KnowledgeSettings(index=index)
        self._briefer = Briefer(Budget(ESTIMATED, limits.call_tokens, limits.document_tokens), None)
        folder = open_store(settings.index_store)
        self._search_index = SearchIndex(
            settings, folder, Durability(folder, settings.index_folder)
        )

    def review(self, path: Path) -> None:
        analysis = analyze(read(path))
        prompts = prompts_for(analysis.type, analysis.document.language, builtin_packs())
        rules_summary(analysis, self._briefer.for_review(analysis, prompts=prompts))
        job = IndexJobRequest(tenant="default", job_id=uuid.uuid4().hex, file_name=path.name)
        self._search_index.index(job, analysis, None)


def measure(running: Server, functions: Functions) -> None:
    """In turn, so that a noisy machine treats both alike, and both indexes grow alike."""
    on_stack, called = [], []
    spent: Counter[str] = Counter()
    for run in range(WARM_UP_RUNS + RUNS):
        path = unique_copy(INVOICE, running.scratch / f"{run}.pdf")
        with running.counting_cpu(spent if run >= WARM_UP_RUNS else Counter()):
            on_stack.append(seconds(review, running, path))
            time.sleep(PAUSE_SECONDS)
        called.append(seconds(functions.review, path))
    stack, bare = (1000 * statistics.median(each[WARM_UP_RUNS:]) for each in (on_stack, called))
    what = f"one-page invoice: {stack:.0f} ms on a stack, {bare:.0f} ms as functions"
    report(what, f"{stack - bare:.0f} ms more", "at most 60")
    parts = (f"{part} {1000 * own / RUNS:.0f}" for part, own in spent.most_common())
    print("    CPU ms:", ", ".join(parts))


def main() -> None:
    # With no models, neither side embeds.
    with tempfile.TemporaryDirectory() as folder, server(models=folder) as running:
        measure(running, Functions(f"{folder}/index"))


if __name__ == "__main__":
    main()
