"""Made-up documents of any length, for benchmarks that need no corpus."""

import re
from itertools import groupby
from pathlib import Path

import docx
import openpyxl
import pymupdf

from scripts.make_examples import source, typeset

EXAMPLES = Path(__file__).parent.parent / "examples"
INVOICE = EXAMPLES.parent / "tests" / "data" / "hard-cases" / "invoice_head_above_grid.pdf"
CONTRACT = EXAMPLES / "purchase_contract_zh.pdf"
SCAN = EXAMPLES / "lease_scan_zh.jpg"
_SUBCLAUSES = 5
_CLAUSES_A_PAGE = 4  # a few more than fit; the pages left over are cut
# The example, how many of its lines come before the clauses, and a clause's title.
_CONTRACTS = {
    "zh": ("purchase_contract_zh", 7, "第{}批设备"),
    "en": ("services_agreement_en", 3, "Work Order {}"),
}


def long_contract(pages: int, path: Path) -> Path:
    document: pymupdf.Document = typeset("\n".join(clauses(pages * _CLAUSES_A_PAGE)))
    document.select(range(pages))
    document.ez_save(path)
    return path


def clauses(count: int, language: str = "zh") -> list[str]:
    """An example's paragraphs over and over, under clause numbers that keep rising."""
    name, opening, title = _CONTRACTS[language]
    lines = source(name).splitlines()
    texts = [line.partition(" ")[2] for line in lines if re.match(r"\d\.\d", line)]
    body = lines[:opening]
    for clause in range(1, count + 1):
        body.append(f"{clause}. {title.format(clause)}")
        for item in range(_SUBCLAUSES):
            text = texts[((clause - 1) * _SUBCLAUSES + item) % len(texts)]
            body.append(f"{clause}.{item + 1} {text}")
    return body


def price_list(rows: int) -> list[str]:
    """The Chinese example with so many rows of goods. Lines with "|" are rows of the table."""
    lines = source("purchase_contract_zh").splitlines()
    table = [index for index, line in enumerate(lines) if "|" in line]
    goods = [f"{n}|制冷机组|LA-{n}|2|{n:,}.00|{2 * n:,}.00" for n in range(1, rows + 1)]
    total = f"合计|||||{rows * (rows + 1):,}.00"
    return [*lines[: table[0] + 1], *goods, total, *lines[table[-1] + 1 :]]


def as_pdf(lines: list[str], folder: Path) -> Path:
    typeset("\n".join(lines)).ez_save(folder / "made.pdf")
    return folder / "made.pdf"


def as_docx(lines: list[str], folder: Path) -> Path:
    document = docx.Document()
    for is_table, group in groupby(lines, key=lambda line: "|" in line):
        rows = [line.split("|") for line in group]
        if is_table:
            table = document.add_table(0, len(rows[0]))
            for row in rows:
                for cell, text in zip(table.add_row().cells, row, strict=True):
                    cell.text = text
        else:
            end = document.add_paragraph()  # adding at the end searches the whole body each time
            for (text,) in rows:
                end.insert_paragraph_before(text)
    document.save(str(folder / "made.docx"))
    return folder / "made.docx"


def as_xlsx(lines: list[str], folder: Path) -> Path:
    book = openpyxl.Workbook()
    for line in lines:
        book.worksheets[0].append(line.split("|"))
    book.save(folder / "made.xlsx")
    return folder / "made.xlsx"


def unique_copy(original: Path, path: Path) -> Path:
    """The same document in other bytes, so that no job is spared its work by reuse."""
    path.write_bytes(original.read_bytes() + f"\n%{path}\n".encode())
    return path
