import io
import zipfile

import docx
import pytest
from docx.shared import Mm, Pt

from pincite.errors import Reason
from pincite.reports.opinion.template import MAX_TEMPLATE_BYTES, MAX_UNPACKED_BYTES, Template
from pincite.reports.opinion.word import to_opinion_docx
from tests.support.failures import refusal
from tests.support.reports import finding, reviewed, word_text


def letterhead(*paragraphs, header="正平律师事务所"):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = header
    for runs in paragraphs:
        paragraph = document.add_paragraph()
        for run in runs.split("|"):
            paragraph.add_run(run)
    return document


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def repacked(data, name, change):
    old, file = zipfile.ZipFile(io.BytesIO(data)), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for each in old.namelist():
            new.writestr(each, change(old.read(each)) if each == name else old.read(each))
    return file.getvalue()


def typed(kind):
    usual = b"vnd.openxmlformats-officedocument.wordprocessingml.document.main"
    return repacked(
        saved(letterhead()), "[Content_Types].xml", lambda xml: xml.replace(usual, kind)
    )


def written(template, **changes):
    analysis = reviewed(findings=[finding("账期过长")], **changes)
    return to_opinion_docx(analysis, "林律师", Template.read(template))


def test_placeholders_are_filled_however_word_split_them():
    template = letterhead(
        "致{|{cli|ent}}（{{ Side }|}），关于｛｛counterparty｝｝",
        "{{bo|dy}}",
        "此致",
        header="所 {{author}}",
    )
    template.add_table(1, 1).cell(0, 0).text = "{{conclusion}}"
    file = written(saved(template))
    text = word_text(file)
    assert text.startswith("致南山器械厂（供方），关于东湖医院 一、交易概况")
    assert text.endswith("此致 建议修改后签署")
    assert docx.Document(io.BytesIO(file)).sections[0].header.paragraphs[0].text == "所 林律师"


def test_plain_letterhead_gets_the_whole_opinion_in_its_own_styles_and_margins():
    template = letterhead("编号 7")
    template.styles["Heading 1"].font.size, page = Pt(19), template.sections[0]
    page.page_width, page.left_margin, page.right_margin = Mm(210), Mm(50), Mm(40)
    document = docx.Document(io.BytesIO(written(saved(template))))
    assert [each.text for each in document.paragraphs[:2]] == ["编号 7", "合同审查意见书"]
    heading = next(each for each in document.paragraphs if "交易概况" in each.text)
    assert heading.style.font.size == Pt(19)
    assert sum(each.width.mm for each in document.tables[0].columns) == pytest.approx(120, abs=0.5)


def test_headings_that_the_template_numbers_are_not_numbered_twice():
    template = letterhead()
    template.styles["Heading 1"].element.pPr.get_or_add_numPr().get_or_add_numId().val = 1
    assert " 交易概况" in word_text(written(saved(template)))


def test_dotx_gives_a_document():
    file = written(typed(b"vnd.openxmlformats-officedocument.wordprocessingml.template.main"))
    assert "账期过长" in word_text(file)


def test_placeholders_and_markup_in_a_contract_stay_text():
    name = "{{author}}<w:b/>&{{body}}"
    file = written(
        saved(letterhead("{{client}} {{side}}")), fields=[{"name": "party_b", "value": name}]
    )
    assert word_text(file).startswith(f"{name} 供方")


@pytest.mark.parametrize(
    ("template", "fault"),
    [
        (lambda: b"%PDF-1.7", "Save it in Word"),
        (lambda: saved(letterhead())[:-200], "Save it in Word"),
        (lambda: typed(b"vnd.ms-word.document.macroEnabled.main"), "macros"),
        (lambda: repacked(saved(letterhead()), "word/styles.xml", lambda xml: xml[:99]), "Save it"),
        (lambda: saved(letterhead("{{cleint}}")), "'{{cleint}}'. The known ones: {{opinion}}"),
        (lambda: saved(letterhead("{{opinion}}", "{{body}}")), "more than one"),
        (lambda: saved(letterhead("见{{body}}")), "paragraph of its own"),
        (lambda: saved(letterhead(header="{{opinion}}")), "paragraph of its own"),
        (lambda: bytes(MAX_TEMPLATE_BYTES + 1), "pictures smaller"),
        (
            lambda: repacked(
                saved(letterhead()), "word/styles.xml", lambda _: bytes(MAX_UNPACKED_BYTES)
            ),
            "unpacks to over",
        ),
    ],
)
def test_bad_template_is_refused_with_its_fault(template, fault):
    error = refusal(Template.read, template())
    assert error.reason == Reason.INVALID_REQUEST
    assert fault in error.message
