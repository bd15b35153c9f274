"""OCR's CPU time and accuracy on scans, beside stock PaddleOCR with the same weights.

python -m benchmarks.ocr CORPUS_FOLDER [--no-stock] [--no-fields]

Each reader runs in a process of its own, on one thread, and loading its models is not counted.
Accuracy is of the bare lines in reading order, so page numbers and footers count against all.
Then normal and degraded OCR read scans of invoices and contracts, whose fields are compared.
"""

import argparse
import json
import multiprocessing
import os
import re
import tempfile
import time
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from pincite.runtime.settings import Limits, ModelSettings
from pincite.runtime.telemetry import high_water_bytes
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.parser_pb2 import PageImage
from pincite_ocr.engines import load_opencv
from pincite_ocr.model_files import DETECTOR, RECOGNIZER
from pincite_ocr.picture import decode
from pincite_ocr.reader import Reader
from pincite_parser.reading import render

STOCK, NORMAL, DEGRADED = "stock PaddleOCR", "Pincite", "Pincite, degraded"
TARGETS = {(NORMAL, STOCK): 4.5, (DEGRADED, NORMAL): 2.0}
Read = Callable[[PageImage, bytes], str]


@dataclass(frozen=True)
class Result:
    seconds: float
    characters: float
    numerals_recall: float
    peak_bytes: int


def stock_reader(models: Path) -> Read:
    os.environ["PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK"] = "True"
    from paddleocr import PaddleOCR

    paddle = PaddleOCR(
        engine="onnxruntime",
        engine_config={"intra_op_num_threads": 1},  # idle threads spin, and would count against it
        text_detection_model_name=DETECTOR,
        text_detection_model_dir=str(models / DETECTOR),
        text_recognition_model_name=RECOGNIZER,
        text_recognition_model_dir=str(models / RECOGNIZER),
        use_doc_orientation_classify=False,
        use_doc_unwarping=False,
        use_textline_orientation=False,
    )

    def read(image: PageImage, data: bytes) -> str:
        pixels = decode(data, Limits().max_image_pixels)
        blue_first = pixels[:, :, ::-1] if pixels.ndim == 3 else pixels[:, :, None].repeat(3, 2)
        (page,) = paddle.predict(blue_first.copy())
        return "\n".join(page["rec_texts"])

    return read


def own_reader(models: Path, degraded: bool) -> Read:
    reader = Reader(models)

    def read(image: PageImage, data: bytes) -> str:
        lines = [line for line in reader.read(image, data, degraded).lines if not line.noise]
        rows: list[list[tuple[float, str]]] = []
        row_middle = -1000.0
        for line in sorted(lines, key=lambda line: line.rect.y0 + line.rect.y1):
            if line.rect.y0 > row_middle:
                rows.append([])
                row_middle = (line.rect.y0 + line.rect.y1) / 2
            rows[-1].append((line.rect.x0, line.text))
        return "\n".join(text for row in rows for _, text in sorted(row))

    return read


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def numerals(text: str) -> Counter[str]:
    return Counter(re.findall(r"\d+(?:[.,]\d+)*", unicodedata.normalize("NFKC", text)))


def scans(folder: Path) -> Iterable[tuple[Path, str]]:
    for path in sorted(folder.iterdir()):
        if path.suffix != ".json":
            yield path, json.loads(path.with_suffix(".truth.json").read_bytes())["text"]


def measure(name: str, folder: Path) -> Result:
    load_opencv()
    models = ModelSettings().models
    read = stock_reader(models) if name == STOCK else own_reader(models, name == DEGRADED)
    seconds, likenesses, right, wanted = 0.0, [], 0, 0
    for path, truth in scans(folder):
        picture = render(path, 1)
        started = time.process_time()
        text = read(*picture)
        seconds += time.process_time() - started
        likenesses.append(Levenshtein.normalized_similarity(letters(truth), letters(text)))
        right += (numerals(truth) & numerals(text)).total()
        wanted += numerals(truth).total()
    return Result(seconds, sum(likenesses) / len(likenesses), right / wanted, high_water_bytes())


def compare_readers(folder: Path, names: Iterable[str]) -> None:
    results = {}
    print(f"{'':20}{'CPU s':>8}{'characters':>12}{'numerals':>10}{'peak MB':>9}")
    for name in names:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            result = results[name] = pool.submit(measure, name, folder).result()
        print(
            f"{name:20}{result.seconds:8.1f}{result.characters:12.3f}"
            f"{result.numerals_recall:10.3f}{result.peak_bytes / 1e6:9.0f}",
            flush=True,
        )
    for (faster, slower), target in TARGETS.items():
        if slower in results:
            own, peer = results[faster], results[slower]
            print(
                f"{faster}: {peer.seconds / own.seconds:.2f} times the speed of {slower} "
                f"(target {target}); characters {own.characters:.3f} against "
                f"{peer.characters:.3f}, numerals {own.numerals_recall:.3f} against "
                f"{peer.numerals_recall:.3f}",
                flush=True,
            )


def compare_fields(corpus: Path) -> None:
    # Not at the top, where the structurer would count in the memory of each reader's process.
    from benchmarks.scanned_fields import fields_f1, fields_in, scans_of

    load_opencv()
    reader = Reader(ModelSettings().models)
    seconds = {NORMAL: 0.0, DEGRADED: 0.0}
    analyses: dict[str, dict[Path, Analysis]] = {NORMAL: {}, DEGRADED: {}}
    with tempfile.TemporaryDirectory() as scratch:
        for scan in scans_of(corpus, Path(scratch)):
            pictures = [render(scan.path, number + 1) for number in range(scan.page_count)]
            for name in seconds:
                started = time.process_time()
                pages = [reader.read(*picture, name == DEGRADED) for picture in pictures]
                seconds[name] += time.process_time() - started
                analyses[name][scan.original] = scan.review(pages)
    normal, degraded = (fields_in(analyses[name]) for name in (NORMAL, DEGRADED))
    print(
        f"{DEGRADED}, on {len(analyses[NORMAL])} invoices and contracts: "
        f"{seconds[NORMAL] / seconds[DEGRADED]:.2f} times the speed; fields F1 "
        f"{fields_f1(analyses[DEGRADED]):.3f} against {fields_f1(analyses[NORMAL]):.3f}; "
        f"{len(normal & degraded)} of {len(normal)} values are the same"
    )
    for field in sorted(normal ^ degraded):
        print(f"    only {'normal' if field in normal else 'degraded'}:", *field)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--no-stock", action="store_true", help="leave out the slow peer")
    parser.add_argument("--no-fields", action="store_true", help="leave out the fields")
    arguments = parser.parse_args()
    peers = () if arguments.no_stock else (STOCK,)
    compare_readers(arguments.corpus / "scans", (NORMAL, DEGRADED, *peers))
    if not arguments.no_fields:
        compare_fields(arguments.corpus)


if __name__ == "__main__":
    main()
