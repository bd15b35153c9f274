"""Whether search finds the right passage, and what it costs as the index grows.

python -m benchmarks.search CORPUS_FOLDER [--chunks 10000 100000]

The knowledge and inference services run as processes, and are called as the gateway calls them.
The embedding model is fetched once into .cache/search, where the corpus's vectors are kept too.

The questions in search_questions.tsv are model-labelled, and were written before any tuning. A hit
is right if it is from the question's file and holds its locator. To grow the index, the corpus is
copied with other digits, and each copy's vectors are the original's with a little noise.
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, cycle
from pathlib import Path

import grpc
import numpy as np
import psutil
from google.protobuf import json_format

from benchmarks.documents import INVOICE
from benchmarks.servers import report
from pincite.runtime.objects import FolderStore
from pincite.v1 import inference_pb2, knowledge_pb2
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.inference_pb2_grpc import InferenceServiceStub
from pincite.v1.knowledge_pb2_grpc import KnowledgeServiceStub
from pincite.v1.search_pb2 import Bounds, Filter, Hits
from pincite.v1.vectors_pb2 import Vectors
from pincite_inference.settings import EMBEDDING_FOLDER
from pincite_knowledge.durability import Durability
from pincite_knowledge.engine import IndexEngine
from pincite_knowledge.folders import table_name
from pincite_knowledge.housekeeping import UNTIDY_ROWS
from pincite_knowledge.settings import KnowledgeSettings
from pincite_knowledge.words import squeezed

SETS = ("zh-contracts", "zh-reports", "zh-invoices", "en-cuad", "en-nda")
CACHE = Path(__file__).parent.parent / ".cache" / "search"
PINCITE = Path(sys.executable).with_name("pincite")
TOP = 5
NOISE = 0.005  # on each number of a copied vector, which moves its cosine by about as much
INVOICES = 60  # enough to tidy twice
FILTERED_SEARCHES = 20
WRITERS = 2  # as many as the service has slots
PENALTY = Filter(types=["contract"], provision="penalty", provision_rate=Bounds(over="10%"))


@dataclass(frozen=True)
class Question:
    kind: str
    file: str
    locator: str
    question: str

    def is_answered_by(self, hits: Hits) -> bool:
        return any(
            hit.file_name == self.file and squeezed(self.locator) in squeezed(hit.evidence.quote)
            for hit in hits.hits[:TOP]
        )


@dataclass(frozen=True)
class Source:
    name: str
    analysis: Analysis
    vectors: Vectors | None


class Bench:
    def __init__(self, stack: ExitStack) -> None:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.process, channel = stack.enter_context(service("knowledge", scratch))
        self._knowledge = KnowledgeServiceStub(channel)
        self._inference = InferenceServiceStub(
            stack.enter_context(service("inference", scratch))[1]
        )
        self._store = FolderStore(CACHE / "objects")
        index = KnowledgeSettings(index=str(scratch / "index"))
        self._engine = IndexEngine(index, Durability(FolderStore(scratch / "index"), None))
        self._job_ids = count()
        self.has_model = bool(self._inference.GetModel(inference_pb2.GetModelRequest()).embedding)
        self._sizes: list[int] = []

    @property
    def chunks(self) -> int:
        return sum(self._sizes)

    def embedded(self, name: str, analysis: Analysis) -> Source:
        if not self.has_model:
            return Source(name, analysis, None)
        self._store.put("analysis", analysis.SerializeToString())
        prepare = knowledge_pb2.PrepareTextsRequest(analysis_key="analysis", folder="texts")
        texts_key = self._knowledge.PrepareTexts(prepare).texts_key
        made = self._inference.EmbedTexts(inference_pb2.EmbedTextsRequest(texts_key=texts_key))
        return Source(name, analysis, Vectors.FromString(self._store.get(made.vectors_key)))

    def index(self, source: Source) -> float:
        """Returns the seconds that the call took."""
        job = knowledge_pb2.IndexJobRequest(
            job_id=f"{next(self._job_ids):032x}",
            collection="default",
            file_name=source.name,
            analysis_key=f"analysis-{threading.current_thread().name}",
        )
        self._store.put(job.analysis_key, source.analysis.SerializeToString())
        if source.vectors:
            job.vectors_key = f"{job.analysis_key}-vectors"
            self._store.put(job.vectors_key, source.vectors.SerializeToString())
        started = time.perf_counter()
        self._sizes.append(self._knowledge.IndexJob(job).chunks)
        return time.perf_counter() - started

    def find(self, query: str, *, by_meaning: bool = True, wanted: Filter | None = None) -> Hits:
        request = knowledge_pb2.FindPassagesRequest(
            collection="default", query=query, filter=wanted
        )
        if query and by_meaning and self.has_model:
            embed = inference_pb2.EmbedQueryRequest(query=query)
            request.query_vector.CopyFrom(self._inference.EmbedQuery(embed))
        hits: Hits = self._knowledge.FindPassages(request)
        return hits

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def settle(self) -> None:
        """Waits until housekeeping has caught up. An idle service may only be resting from it."""
        while self.process.cpu_percent(0.5) or self._unindexed_rows() >= UNTIDY_ROWS:
            pass

    def _unindexed_rows(self) -> int:
        indexes = self._engine.use(table_name(""), lambda table: table.list_indices())
        return max(index.num_unindexed_rows or 0 for index in indexes)

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1000


@contextmanager
def service(name: str, scratch: Path) -> Iterator[tuple[psutil.Process, grpc.Channel]]:
    address = f"unix:{scratch}/{name}"
    own = {"objects": CACHE / "objects", "index": scratch / "index", "log_level": "ERROR"}
    named = {f"PINCITE_{setting.upper()}": str(value) for setting, value in own.items()}
    command = [str(PINCITE), "run", name, "--listen", address]
    with subprocess.Popen(command, env=with_cached_model() | named) as process:
        try:
            with grpc.insecure_channel(address) as channel:
                grpc.channel_ready_future(channel).result(120)
                yield psutil.Process(process.pid), channel
        finally:
            process.terminate()


def with_cached_model() -> dict[str, str]:
    return {**os.environ, "PINCITE_MODELS": str(CACHE)}


def analyses(corpus: Path) -> dict[str, Analysis]:
    """By file name, those of the corpus and of a one-page invoice."""
    files = [p for name in SETS for p in (corpus / name).iterdir() if p.suffix != ".json"]
    with tempfile.TemporaryDirectory() as out:
        command = map(str, [PINCITE, "analyze", *files, INVOICE, "--format", "json", "--out", out])
        subprocess.run(list(command), stdout=subprocess.DEVNULL, check=False)  # 1: partly read
        return {
            path.stem: json_format.Parse(path.read_bytes(), Analysis())
            for path in sorted(Path(out).iterdir())
        }


def copy_of(source: Source, draw: random.Random) -> Source:
    analysis, digits = Analysis(), "0123456789"
    analysis.CopyFrom(source.analysis)
    others = str.maketrans(digits, "".join(draw.sample(digits, len(digits))))
    analysis.document.text = analysis.document.text.translate(others)
    if not source.vectors:
        return Source(source.name, analysis, None)
    numbers = np.frombuffer(source.vectors.values, "<f4")
    noisy = np.random.default_rng(draw.getrandbits(32)).normal(numbers, NOISE).astype("<f4")
    model, dimensions = source.vectors.model, source.vectors.dimensions
    vectors = Vectors(model=model, dimensions=dimensions, values=noisy.tobytes())
    return Source(source.name, analysis, vectors)


def grow(bench: Bench, sources: Iterator[Source], size: int) -> None:
    def write(seed: int) -> None:
        draw = random.Random(seed)
        while bench.chunks < size:
            bench.index(copy_of(next(sources), draw))

    with ThreadPoolExecutor(WRITERS, "writer") as pool:
        list(pool.map(write, range(size, size + WRITERS)))


def reach(bench: Bench, questions: Sequence[Question]) -> None:
    for by_meaning in (False, True) if bench.has_model else (False,):
        found = [
            each
            for each in questions
            if each.is_answered_by(bench.find(each.question, by_meaning=by_meaning))
        ]
        way = "words and meaning" if by_meaning else "words alone"
        share = len(found) / len(questions)
        report(f"right passage in the top {TOP}, by {way}", f"{share:.0%}", "90%" * by_meaning)
        for kind in dict.fromkeys(each.kind for each in questions):
            right, asked = (sum(q.kind == kind for q in some) for some in (found, questions))
            report(f"  questions with {kind}", f"{right}/{asked}")


def timed(bench: Bench, what: str, calls: Sequence[Callable[[], Hits]], target: str) -> None:
    seconds, before = [], bench.cpu_seconds()
    for call in calls:
        started = time.perf_counter()
        call()
        seconds.append(time.perf_counter() - started)
    cpu = (bench.cpu_seconds() - before) / len(calls)
    report(f"  {what}: p95 (mean CPU)", f"{p95(seconds)} ({1000 * cpu:.0f}) ms", target)


def p95(seconds: Sequence[float]) -> int:
    return round(1000 * float(np.percentile(seconds, 95)))


def costs(bench: Bench, questions: Sequence[Question], invoice: Source) -> None:
    bench.settle()
    print(f"at {bench.chunks} chunks")
    searches = [partial(bench.find, each.question) for each in questions]
    timed(bench, "search", searches, "200 ms")
    timed(bench, "by words alone", [partial(each, by_meaning=False) for each in searches], "")
    filtered = [partial(bench.find, "", wanted=PENALTY)] * FILTERED_SEARCHES
    timed(bench, "penalty over 10%", filtered, "200 ms")
    before = bench.cpu_seconds()
    seconds = [bench.index(invoice) for _ in range(INVOICES)]
    bench.settle()
    cpu = 1000 * (bench.cpu_seconds() - before) / INVOICES
    report(
        "  index an invoice: p95 (mean CPU, with housekeeping)", f"{p95(seconds)} ({cpu:.0f}) ms"
    )
    report("  the service's peak memory", f"{bench.peak_megabytes():.0f} MB", "1,500 MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--chunks", type=int, nargs="*", default=[10_000, 100_000])
    arguments = parser.parse_args()
    with Path(__file__).with_name("search_questions.tsv").open(encoding="utf-8") as file:
        questions = [Question(**row) for row in csv.DictReader(file, delimiter="\t")]
    if not (CACHE / EMBEDDING_FOLDER).exists():  # if this fails, it says why, and words are left
        subprocess.run([PINCITE, "llm", "embedding"], env=with_cached_model(), check=False)
    read = analyses(arguments.corpus)
    with ExitStack() as stack:
        bench = Bench(stack)
        idle = f"{bench.cpu_seconds():.2f} s, {bench.peak_megabytes():.0f} MB"
        report("the service's start: CPU, memory", idle)
        invoice = bench.embedded(INVOICE.name, read.pop(INVOICE.name))
        sources = [bench.embedded(*named) for named in read.items()]
        for source in sources:
            bench.index(source)
        bench.settle()
        print(f"{len(questions)} questions on {len(sources)} documents, {bench.chunks} chunks")
        reach(bench, questions)
        originals = cycle(sources)
        for size in arguments.chunks:
            grow(bench, originals, size)
            costs(bench, questions, invoice)


if __name__ == "__main__":
    main()
