"""False and missed changes between contracts and their scans, and how the time grows with length.

python -m benchmarks.compare CORPUS_FOLDER

Each short PDF contract is printed, worn and read by OCR. Any change against the PDF is false. Then
one character at a time is altered in the PDF's text, and a change must be reported at that place.
"""

import argparse
import random
import re
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import pymupdf
from PIL import Image, ImageFilter

from benchmarks.documents import long_contract
from pincite.runtime.settings import ModelSettings
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_ocr.engines import load_opencv
from pincite_ocr.reader import Reader
from pincite_parser.reading import read, render
from pincite_structurer.compare import compare
from pincite_structurer.document.body import Body
from pincite_structurer.document.clauses import build_outline
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.layout import lay_out
from pincite_structurer.packs import builtin_packs

SETS = ("risks/*_clean.pdf", "zh-contracts/*.pdf", "en-nda/*.pdf")
MOST_PAGES = 4
DPI, MOST_SKEW, BLUR, GRAIN, JPEG_QUALITY = 150, 2.0, 0.7, 8, 60
TRIES = 4  # of each alteration in each contract
# What is looked for, and what may stand in its place. A space stands for nothing.
ALTERATIONS = {
    "digit": (r"\d", "0123456789"),
    "numeral": ("[壹贰叁肆伍陆柒捌玖]", "壹贰叁肆伍陆柒捌玖"),
    "negation": ("不", " "),
    "party": ("[甲乙](?=方)", "甲乙"),
    "letter": ("(?<=[a-z])[a-z](?=[a-z])", "aestu"),
}
LENGTHS = (50, 500)  # pages


def subject_of(body: Body) -> ReviewContext:
    packs = builtin_packs()
    outline = build_outline(body, packs)
    return ReviewContext(body, outline, "contract", body.language, ReviewOptions(), packs)


def scan_of(path: Path, reader: Reader, chance: random.Random) -> ReviewContext:
    with tempfile.TemporaryDirectory() as folder, pymupdf.open(path) as source:
        printed(source, chance).save(scan := Path(folder, "scan.pdf"))
        pages = [reader.read(*render(scan, number + 1)) for number in range(len(source))]
        return subject_of(lay_out(read(scan), pages))


def printed(source: pymupdf.Document, chance: random.Random) -> pymupdf.Document:
    scanned = pymupdf.open()
    for page in source.pages():
        sheet = scanned.new_page(width=page.rect.width, height=page.rect.height)
        sheet.insert_image(sheet.rect, stream=worn(page.get_pixmap(dpi=DPI).pil_image(), chance))
    return scanned


def worn(picture: Image.Image, chance: random.Random) -> bytes:
    skew = chance.uniform(-MOST_SKEW, MOST_SKEW)
    turned = picture.convert("L").rotate(skew, Image.Resampling.BICUBIC, fillcolor=255)
    pixels = np.asarray(turned.filter(ImageFilter.GaussianBlur(BLUR)))
    grain = np.random.default_rng(chance.getrandbits(32)).normal(0, GRAIN, pixels.shape)
    file = BytesIO()
    grainy = Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8))
    grainy.save(file, "JPEG", quality=JPEG_QUALITY)
    return file.getvalue()


def altered(body: Body, chance: random.Random) -> Iterator[tuple[str, int, Body]]:
    for name, (pattern, others) in ALTERATIONS.items():
        places = [found.start() for found in re.finditer(pattern, body.text)]
        for at in chance.sample(places, min(TRIES, len(places))):
            other = chance.choice(others.replace(body.text[at], ""))
            yield name, at, replace(body, text=body.text[:at] + other + body.text[at + 1 :])


def measure_scans(corpus: Path) -> None:
    load_opencv()
    reader, chance = Reader(ModelSettings().models), random.Random(1)
    planted, missed, totals = Counter[str](), Counter[str](), Counter[str]()
    for path in (path for pattern in SETS for path in sorted(corpus.glob(pattern))):
        content = read(path)
        if len(content.pages) > MOST_PAGES or any(p.HasField("ocr_need") for p in content.pages):
            continue
        approved, scan = lay_out(content), scan_of(path, reader, chance)
        found = compare([subject_of(approved), scan])
        counts = {"pages": len(content.pages), "false": len(found.changes)}
        totals.update(counts, aside=len(found.set_aside), files=1, clean=not found.changes)
        print(f"{path.name:40}{counts['pages']:3} pages{counts['false']:4} false", flush=True)
        for change in found.changes:
            print("   ", [(edit.before.quote[:40], edit.after.quote[:40]) for edit in change.edits])
        for name, at, body in altered(approved, chance):
            changes = compare([subject_of(body), scan]).changes
            planted[name] += 1
            if not any(c.before.start - 1 <= at <= c.before.end for c in changes):
                missed[name] += 1
                print(f"    missed: {body.text[max(at - 20, 0) : at + 20]!r}")
    print(
        "{false} false changes and {aside} set aside on {pages} pages; "
        "{clean} of {files} scans have no false change".format_map(totals)
    )
    print("missed:", ", ".join(f"{name} {missed[name]} of {n}" for name, n in planted.items()))


def seconds_for(pages: int) -> float:
    with tempfile.TemporaryDirectory() as folder:
        body = lay_out(read(long_contract(pages, Path(folder, "long.pdf"))))
    versions = [subject_of(body), subject_of(replace(body, text=body.text.replace("0", "8")))]
    started = time.process_time()
    changes = compare(versions, with_rows=True).changes
    seconds = time.process_time() - started
    print(f"{pages} pages, {len(changes)} changes: {seconds:.2f} CPU s", flush=True)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    measure_scans(parser.parse_args().corpus)
    short, long = map(seconds_for, LENGTHS)
    print(f"{LENGTHS[1] / LENGTHS[0]:.0f} times the pages take {long / short:.1f} times as long")


if __name__ == "__main__":
    main()
