"""Whether redlines of real Word files pass their check, open, and cure what they mark.

python -m benchmarks.redline CORPUS_FOLDER [--keep FOLDER]

Each DOCX is marked up for either side, and once with random edits. Pincite reads tracked changes as
accepted, so reviewing a redline is reviewing the contract with our edits taken.
"""

import argparse
import shutil
import subprocess
import tempfile
import time
import zipfile
from collections import Counter
from collections.abc import Sequence
from copy import copy
from pathlib import Path

from benchmarks.documents import as_docx, clauses
from benchmarks.random_edits import random_findings
from pincite.errors import PinciteError
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis, Finding, ReviewOptions
from pincite.v1.content_pb2 import Content
from pincite_parser.reading import read
from pincite_parser.redline import redline
from pincite_structurer.analysis import analyze, verifying_edits
from pincite_structurer.document.layout import lay_out
from pincite_structurer.packs import builtin_packs

RANDOM_EDITS = 30
CLAUSES_IN_50_PAGES = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, nargs="?")
    parser.add_argument("--keep", type=Path, help="a folder for the redlines and their PDFs")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as spare:
        _time_long_contract(Path(spare))
        if arguments.corpus:
            folder = arguments.keep or Path(spare, "redlines")
            folder.mkdir(exist_ok=True)
            paths = filter(zipfile.is_zipfile, sorted(arguments.corpus.glob("*/*.docx")))
            counts = sum((_measure(path, folder) for path in paths), Counter[str]())
            counts["opened in LibreOffice"] = _opened(sorted(folder.glob("*.docx")), Path(spare))
            print(*(f"{name}: {count}" for name, count in sorted(counts.items())), sep="\n")


def _time_long_contract(folder: Path) -> None:
    path = as_docx(clauses(CLAUSES_IN_50_PAGES), folder)
    started = time.process_time()
    content = read(path)
    reading = time.process_time() - started
    analysis = analyze(content)
    started = time.process_time()
    _verify(analysis, content, ReviewOptions())
    count = sum(bool(each.edits) for each in analysis.findings)
    spent = time.process_time() - started
    print(f"50 pages, reviewed again for {count} findings with edits: {spent:.2f} s")
    analysis.findings.extend(random_findings(analysis.document, RANDOM_EDITS, 0))
    started = time.process_time()
    redline(path, "", analysis, "Pincite", Limits())
    spent = time.process_time() - started
    size = f"{len(analysis.document.text):,} characters, {len(analysis.findings)} findings"
    print(f"50 pages ({size}): {spent:.2f} s, {spent / reading:.1f} times one reading")


def _measure(path: Path, folder: Path) -> Counter[str]:
    counts, content = Counter({"files": 1}), read(path)
    for side in ("a", "b", "random"):
        options = ReviewOptions(side=side if side != "random" else "")
        analysis = analyze(content, options=options)
        if side == "random":
            del analysis.findings[:]
            analysis.findings.extend(random_findings(analysis.document, RANDOM_EDITS, 0))
        elif not analysis.side:
            continue
        else:
            _verify(analysis, content, options)
        made = folder / f"{path.parent.name}.{path.stem}.{side}.docx"
        counts["redlines"] += 1
        try:
            made.write_bytes(redline(path, "", analysis, "Pincite", Limits()))
        except PinciteError as error:
            print(f"{made.name}: {error}")
            continue
        counts["redlines that passed the check"] += 1
        if side != "random":
            counts += _cured(made.name, analysis, analyze(read(made), options=options))
    return counts


def _verify(analysis: Analysis, content: Content, options: ReviewOptions) -> None:
    """Takes out the edits that fail the structurer's check, as a download does."""
    made, edited = copy(analysis), [each for each in analysis.findings if each.edits]
    list(verifying_edits(edited, made, lay_out(content), options, builtin_packs()))


def _cured(name: str, before: Analysis, after: Analysis) -> Counter[str]:
    ours = [each for each in before.findings if each.against in (before.side, "both")]
    left = Counter(map(_key, after.findings))
    found, edited = Counter(map(_key, ours)), Counter(_key(each) for each in ours if each.edits)
    # A redline has tracked changes by its nature.
    raised = left - Counter(map(_key, before.findings))
    new = [key for key in raised.elements() if key[0] != "tracked_changes"]
    new_to_us = [key for key in new if key[2] in (before.side, "both")]
    alone = Counter(_key(each) for each in ours if each.against == before.side)
    stayed = edited - (found - left)
    if new or stayed:
        print(f"{name}: new {new}, stayed despite edits {[*stayed]}")
    return Counter(
        {
            "findings against the side": found.total(),
            "findings with edits": edited.total(),
            "findings gone once accepted": (found - left).total(),
            "findings against it alone": alone.total(),
            "findings against it alone, gone": (alone - left).total(),
            "new findings": len(new),
            "new findings against the side": len(new_to_us),
        }
    ) + Counter(f"left: {rule}" for rule, _, _ in (found & left).elements())


def _key(finding: Finding) -> tuple[str, str, str]:
    return finding.rule, finding.position, finding.against


def _opened(paths: Sequence[Path], spare: Path) -> int:
    """How many files LibreOffice can print, in one run."""
    if not paths or not shutil.which("soffice"):
        return 0
    profile, folder = f"-env:UserInstallation={(spare / 'profile').as_uri()}", paths[0].parent
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", str(folder)]
    subprocess.run([*command, *map(str, paths)], check=True, capture_output=True)
    return sum(path.with_suffix(".pdf").exists() for path in paths)


if __name__ == "__main__":
    main()
