"""Reports that are files, through the command and the real embedded stack."""

from pathlib import Path

import docx
import openpyxl
import pymupdf

from tests.support.pdfs import Pdf, fill, paragraph
from tests.support.sites import pincite

EXAMPLES = Path(__file__).parents[2] / "examples"
CONTRACT, WORD = EXAMPLES / "purchase_contract_zh.pdf", EXAMPLES / "services_agreement_en.docx"


def test_annotating_goes_on_past_a_file_that_has_no_pages(tmp_path):
    run = pincite("analyze", WORD, CONTRACT, "--format", "annotated", "--out", tmp_path)
    assert run.returncode == 1
    assert f"{WORD.name}: Only a PDF" in run.stderr
    (copy,) = tmp_path.iterdir()
    first = pymupdf.open(copy)[0]
    assert any("486,000" in first.get_textbox(each.rect) for each in first.annots())


def test_each_redline_has_the_kind_of_its_original(tmp_path):
    (note := tmp_path / "note.txt").write_text("The buyer shall pay within 30 days.")
    out = tmp_path / "out"
    run = pincite("analyze", note, WORD, CONTRACT, "--format=redline", "--author=Lin", "--out", out)
    assert run.returncode == 1
    assert "note.txt: Only a Word file" in run.stderr
    word, pdf = out / f"{WORD.name}.redline.docx", out / f"{CONTRACT.name}.redline.pdf"
    assert set(out.iterdir()) == {word, pdf}
    assert {comment.author for comment in docx.Document(word).comments} == {"Lin"}


def test_workbooks_of_several_files_come_with_their_register(tmp_path):
    (empty := tmp_path / "empty.pdf").touch()
    run = pincite("analyze", CONTRACT, empty, "--format", "xlsx", "--out", tmp_path / "out")
    assert run.returncode == 1
    assert len([*(tmp_path / "out").iterdir()]) == 3
    _, read, refused = openpyxl.load_workbook(tmp_path / "out" / "register.xlsx").active.values
    assert {CONTRACT.name, "HX-2026-0412", 486_000} <= set(read)
    assert {"未能读取", "文件为空（0 字节）。请重新提交。"} <= set(refused)


def test_figures_are_saved_as_files_and_to_have_none_is_no_fault(tmp_path):
    bars = (fill(150 + 35 * n, 300 + 20 * n, 180 + 35 * n, 420, state="0 g") for n in range(4))
    chart = Pdf(paragraph() + "".join(bars)).save(tmp_path)
    run = pincite("analyze", chart, CONTRACT, "--format", "svg", "--out", tmp_path)
    assert run.returncode == 0
    assert f"{CONTRACT.name}: The PDF has no vector figure" in run.stderr
    assert [*tmp_path.rglob("*.svg")] == [tmp_path / "document.pdf.figures/page-1-figure-1.svg"]
