import pymupdf
import pytest
from PIL import Image, ImageChops

from pincite.errors import Reason
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite_parser.rendering.annotated import annotated_pdf
from tests.support.failures import refusal
from tests.support.pdfs import Pdf, paragraph

PLACE = {"x0": 0.5, "y0": 0.7, "x1": 0.9, "y1": 0.72}


def finding(*pages, place=PLACE, **said):
    evidence = [{"boxes": [{"page": page, **place} for page in pages]}]
    usual = {"title": "价款不符", "message": "大写 (x) 与小写不同", "severity": "SEVERITY_HIGH"}
    return usual | {"evidence": evidence} | said


def annotated(path, *findings, password="", **parts):
    analysis = Analysis(language="zh", findings=findings, **parts)
    return pymupdf.open("pdf", annotated_pdf(path, password, analysis, Limits()))


def notes(page, kind="Highlight"):
    return [each.info["content"] for each in page.annots() if each.type[1] == kind]


def painted(page):
    """What annotations change, in fractions of the page as it shows."""
    marked, plain = (page.get_pixmap(annots=shown).pil_image() for shown in (True, False))
    bounds = ImageChops.difference(marked, plain).getbbox()
    return [edge / side for edge, side in zip(bounds, marked.size * 2, strict=True)]


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize(
    "paper", [{}, {"MediaBox": "[-20 50 600 900]", "CropBox": "[30 400 560 800]"}, {"UserUnit": 2}]
)
def test_highlight_lands_on_its_box_however_the_page_is_turned_or_cut(tmp_path, turn, paper):
    pdf = Pdf()
    for _ in range(2):
        pdf.page(paragraph(), Rotate=turn, **paper)
    first, second = annotated(pdf.save(tmp_path), finding(2))
    assert painted(second) == pytest.approx([*PLACE.values()], abs=0.015)
    assert max(painted(first)) < 0.12


def test_line_on_its_side_gets_a_highlight_of_its_own_width(tmp_path):
    upright = {"x0": 0.5, "y0": 0.1, "x1": 0.52, "y1": 0.9}
    document = annotated(Pdf("", "").save(tmp_path), finding(2, place=upright))
    assert painted(document[1]) == pytest.approx([*upright.values()], abs=0.015)


def test_finding_is_noted_on_each_of_its_pages_or_else_on_the_first(tmp_path):
    remark = {"comments": [{"text": "已告知对方", "reviewer": "林"}]}
    first, second, third = annotated(
        Pdf("", "", "").save(tmp_path),
        finding(2, 3, cure="改正", decision=remark),
        finding(title="缺少争议解决条款"),
        rejected={"findings": [finding(1, title="误报", decision={"ruling": "RULING_REJECTED"})]},
    )
    expected = (
        "[高] 价款不符 (1/2)\n大写 (x) 与小写不同\n建议：改正\n批注（林，1970-01-01）：已告知对方"
    )
    (set_aside,) = notes(first)
    assert "驳回" in set_aside and "[高]" not in set_aside
    assert notes(second) == [expected]
    assert notes(third) == [expected.replace("1/2", "2/2")]
    (cover,) = notes(first, "Text")
    assert "高风险 2" in cover
    assert "[高] 缺少争议解决条款" in cover
    assert "误报" not in cover


def test_pictures_become_pages(tmp_path):
    frames = [Image.new("1", size, 1) for size in ((400, 600), (600, 400))]
    frames[0].save(tmp_path / "fax", "TIFF", save_all=True, append_images=frames[1:])
    first, second = annotated(tmp_path / "fax", finding(2))
    assert (first.rect.width, second.rect.height) == (595, 595)
    assert painted(second) == pytest.approx([*PLACE.values()], abs=0.015)


@pytest.mark.parametrize("needs_repair", [False, True])
def test_locked_file_stays_locked(tmp_path, needs_repair):
    path = Pdf(paragraph()).save(tmp_path, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="梅")
    if needs_repair:
        path.write_bytes(path.read_bytes().replace(b"startxref\n", b"startxref\n9"))
    assert refusal(annotated, path, finding(1)).reason == Reason.PASSWORD_REQUIRED
    document = annotated(path, finding(1), password="梅")
    assert document.needs_pass
    assert document.authenticate("梅")
    assert "价款不符" in notes(document[0])[0]
    assert "Supplier" in document[0].get_text()


def test_original_is_kept_whole_and_in_its_own_language(tmp_path):
    pdf = Pdf(paragraph())
    pdf.document.set_language("en")
    path = pdf.save(tmp_path)
    original = path.read_bytes()
    copy = annotated_pdf(path, "", Analysis(findings=[finding(1)]), Limits())
    assert copy.startswith(original)
    assert path.read_bytes() == original
    assert pymupdf.open("pdf", copy).language == "en"


def test_flow_format_is_refused_with_its_cure(tmp_path):
    (tmp_path / "a").write_text("A contract in plain text.")
    error = refusal(annotated, tmp_path / "a")
    assert error.reason == Reason.FORMAT_UNSUPPORTED
    assert "save the file as PDF" in error.message
