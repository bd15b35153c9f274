"""What a 40,000-term CSV costs, against the starter dictionary alone.

python -m benchmarks.terminology CORPUS_FOLDER

The invented terms are pieces of the guidelines' own words with an ending, so that the automaton
follows many of them a long way. A second table also has 400 whole pieces, which are found.
"""

import csv
import io
import random
import re
import sys
import time
from pathlib import Path

from pincite.v1.analysis_pb2 import Analysis, ReviewOptions
from pincite.v1.content_pb2 import Content
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze, steps
from pincite_structurer.clinical.terminology.lexicon import lexicon_of
from pincite_structurer.packs import Packs, builtin_packs
from pincite_structurer.packs.loader import packs_from
from pincite_structurer.packs.sources import PackSource

TERMS, FOUND, ROUNDS = 40_000, 400, 9
ENDINGS = ("综合征", "注射液", "切除术", "测定", "导管", "缺乏症")


def table_of(text: str, found: int) -> str:
    chance = random.Random(0)
    runs = re.findall("[\u4e00-\u9fff]{8,}", text)
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(["术语", "缩写", "同义词", "类别"])
    for number in range(TERMS):
        run = chance.choice(runs)
        piece = run[(start := chance.randrange(len(run) - 5)) : start + chance.randint(3, 6)]
        name = piece + "".join(chance.choices(ENDINGS, k=2)) + f"{number}型"
        letters = "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=14))
        synonym = piece if number < found else f"{piece}{number}病"
        writer.writerow([name, letters[:5].upper(), f"{synonym}；{letters} disease", "疾病"])
    return out.getvalue()


def seconds(content: Content, packs: Packs) -> tuple[float, float]:
    """Processor time of linking the terms, and of the whole analysis."""
    taken, started = {}, time.process_time()
    for step in steps(Analysis(), content, (), {}, ReviewOptions(), packs):
        taken[step], started = time.process_time() - started, time.process_time()
    return taken["terms"], sum(taken.values())


def compare(name: str, content: Content, sets: dict[str, Packs]) -> None:
    print(name)
    for label, packs in sets.items():
        analysis = analyze(content, packs=packs)
        mentions = sum(len(link.evidence) for link in analysis.terminology.links)
        rounds = [seconds(content, packs) for _ in range(ROUNDS)]
        linking, whole = (
            1000 * min(each) / len(content.pages) for each in zip(*rounds, strict=True)
        )
        print(f"  {label:22} {mentions:4} mentions, {linking:.2f} of {whole:.2f} ms a page")


def main(corpus: Path) -> None:
    files = [*(corpus / "zh-reports").glob("*.pdf"), min((corpus / "zh-contracts").glob("*.pdf"))]
    contents = {path.name: read(path) for path in sorted(files)}
    analyses = {name: analyze(content) for name, content in contents.items()}
    medical = "\n".join(a.document.text for a in analyses.values() if a.type == "medical")
    table = table_of(medical, found=0)
    for encoding in ("utf-8-sig", "utf-16", "gb18030"):
        started = time.process_time()
        large = packs_from([PackSource("terms.csv", table.encode(encoding))])
        lexicon_of(large)
        print(f"{TERMS:,} terms in {encoding}: loaded in {time.process_time() - started:.1f} s")
    with_hits = packs_from([PackSource("terms.csv", table_of(medical, FOUND).encode())])
    sets = {"starter": builtin_packs(), "and 40,000": large, "of which 400 are found": with_hits}
    for name, analysis in analyses.items():
        if analysis.type in ("medical", "contract"):
            compare(f"{name} ({analysis.type})", contents[name], sets)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
