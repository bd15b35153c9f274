"""How much of what matters the briefs hold, how short they are, and how long they take.

python -m benchmarks.briefs CORPUS_FOLDER [--tokenizer FOLDER] [--embedding FOLDER]

No OCR is run, so files that are only scans are left out.
"""

import argparse
import json
import time
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pincite.text.lexicon import default_lexicon
from pincite.v1 import summary_pb2
from pincite.v1.analysis_pb2 import Analysis
from pincite_inference.briefs.briefer import Briefer
from pincite_inference.briefs.packing import Briefing, Budget
from pincite_inference.embeddings import Embedder
from pincite_inference.replies import MAX_TEXT_LENGTH, MOST_CLAIMS, DraftClaim
from pincite_inference.settings import InferenceSettings
from pincite_inference.verifier import Verifier
from pincite_inference.vocabulary import ESTIMATED, from_folder
from pincite_parser.reading import read
from pincite_structurer.analysis import analyze
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.prompts import prompts_for

SETS = ("zh-contracts", "risks", "en-cuad")
KINDS = (
    *("payment", "liability", "termination", "dispute_resolution"),
    # CUAD has no label for these topics as such. These are its kinds that fall under them.
    *("revenue_profit_sharing", "price_restrictions"),
    *("cap_on_liability", "uncapped_liability", "liquidated_damages"),
    *("termination_for_convenience", "notice_period_to_terminate_renewal"),
    "governing_law",
)
SHINGLE = 8  # letters
HELD_SHARE = 0.8  # of a passage's shingles; the labels differ from the PDFs in small ways
LONG_PAGES = 50


@dataclass(frozen=True)
class Measure:
    labelled: int
    held: int
    document_tokens: int
    usage: summary_pb2.BriefUsage
    pages: int
    seconds: float


def shingles(text: str) -> set[str]:
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))
    return {letters[i : i + SHINGLE] for i in range(max(len(letters) - SHINGLE + 1, 1))}


def is_held(passage: str, briefing: Briefing) -> bool:
    wanted = shingles(passage)
    sent = set().union(*(shingles(brief.message) for brief in briefing.briefs))
    return len(wanted & sent) >= HELD_SHARE * len(wanted)


def contracts(folder: Path) -> Iterator[tuple[Analysis, list[str]]]:
    for truth in sorted(folder.glob("*.truth.json")):
        stem = truth.name.removesuffix(".truth.json")
        content = read(next(path for path in folder.glob(f"{stem}.*") if path != truth))
        if not content.pages or any(page.lines for page in content.pages):
            clauses = json.loads(truth.read_bytes()).get("clauses", {})
            yield analyze(content), [passage for kind in KINDS for passage in clauses.get(kind, ())]


def measure(briefer: Briefer, analysis: Analysis, passages: list[str]) -> Measure:
    """Times the briefs, and the check of as many claims as a model may make about them."""
    text = analysis.document.text
    prompts = prompts_for(analysis.type, analysis.document.language, builtin_packs())
    started = time.process_time()
    briefing = briefer.for_review(analysis, prompts)
    verifier = Verifier(analysis, default_lexicon())
    for brief in briefing.briefs:
        for passage in brief.passages[:MOST_CLAIMS]:
            words = passage.of(text)[:MAX_TEXT_LENGTH]
            verifier.check(DraftClaim(summary_pb2.CLAIM_KIND_RISK, words, (words,)), brief)
    seconds = time.process_time() - started
    held = sum(is_held(passage, briefing) for passage in passages)
    tokens = briefer.budget.vocabulary.count(text)
    return Measure(
        len(passages), held, tokens, briefing.usage, len(analysis.document.pages), seconds
    )


def report(name: str, measures: list[Measure]) -> None:
    held, labelled = sum(m.held for m in measures), sum(m.labelled for m in measures)
    whole = sum(m.document_tokens for m in measures)
    briefs = sum(m.usage.brief_tokens for m in measures)
    prompts = sum(m.usage.prompt_tokens for m in measures)
    print(f"{name}: {len(measures)} contracts, {whole} tokens")
    print(f"  labelled passages held  {held}/{labelled} = {held / labelled:.3f}")
    print(
        f"  briefs / document       {briefs / whole:.2f}; with instructions {prompts / whole:.2f}"
    )
    print(f"  most for a document     {max(m.usage.brief_tokens for m in measures)} tokens")
    print(
        f"  longest prompt          {max(m.usage.largest_prompt_tokens for m in measures)} tokens"
    )
    if long := [m for m in measures if m.pages >= LONG_PAGES]:
        slowest = max(long, key=lambda m: m.seconds)
        print(f"  build and verify        {slowest.seconds:.2f} CPU s for {slowest.pages} pages")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--tokenizer", type=Path, help="without one, tokens are estimated")
    parser.add_argument("--embedding", type=Path, help="without one, the search is by words")
    arguments = parser.parse_args()
    settings = InferenceSettings()
    vocabulary = from_folder(arguments.tokenizer) if arguments.tokenizer else ESTIMATED
    briefer = Briefer(
        Budget(vocabulary, settings.call_tokens, settings.document_tokens),
        Embedder(arguments.embedding).similarities if arguments.embedding else None,
    )
    for name in SETS:
        report(
            name, [measure(briefer, *contract) for contract in contracts(arguments.corpus / name)]
        )


if __name__ == "__main__":
    main()
