import io
from datetime import date

import docx
import pymupdf
import pytest

from pincite.errors import Reason
from pincite.reports import render
from pincite.reports.opinion.pdf import to_opinion_pdf
from pincite.reports.opinion.word import to_opinion_docx
from pincite.reports.pagination import BODY
from pincite.v1.analysis_pb2 import Analysis
from tests.support.failures import refusal
from tests.support.reports import OPINIONS, compact, finding, quoted, reviewed, span, word_text

SLOW_PAYMENT = finding(
    "账期过长",
    "HIGH",
    words="90日",
    message="资金占用",
    basis="惯例",
    edits=[span("90") | {"text": "30"}],
)


@pytest.mark.parametrize(
    ("language", "order"),
    [
        (
            "zh",
            [
                "南山器械厂（供方）",
                "林律师",
                "2027年3月5日",
                "东湖医院",
                "不建议按现稿签署",
                "合同原文",
            ],
        ),
        (
            "en",
            [
                "南山器械厂 (供方)",
                "林律师",
                "5 March 2027",
                "东湖医院",
                "Do not sign as",
                "The words",
            ],
        ),
    ],
)
def test_opinion_has_the_side_the_date_the_deal_the_conclusion_and_the_points(language, order):
    analysis = reviewed(findings=[SLOW_PAYMENT], language=language)
    text = word_text(to_opinion_docx(analysis, "林律师", day=date(2027, 3, 5)))
    assert sorted(order, key=text.index) == order


def test_row_has_the_words_the_problem_the_basis_and_the_marked_change():
    silent = finding("没有担保", words="", absence=True, cure="要求保函")
    file = to_opinion_docx(reviewed(findings=[SLOW_PAYMENT, silent]))
    _, first, second = docx.Document(io.BytesIO(file)).tables[1].rows
    assert [cell.text for cell in first.cells[:4]] == [
        "1",
        "第2页 · 第三条 付款\n“需方应在验收后90日内付款”",
        "【高】账期过长\n资金占用",
        "惯例",
    ]
    runs = first.cells[4].paragraphs[-1].runs
    assert [run.text for run in runs if run.font.strike] == ["90"]
    assert "".join(run.text for run in runs if not run.font.strike) == "需方应在验收后 30日内付款"
    assert (second.cells[1].text, second.cells[4].text) == ("（未见约定）", "要求保函")


@pytest.mark.parametrize("format", OPINIONS)
def test_reviewers_comments_and_what_they_rejected_stay_out(format):
    comment = {
        "ruling": "RULING_ACCEPTED",
        "reviewer": "实习生",
        "comments": [{"text": "客户难缠"}],
    }
    rejected = {"findings": [finding("误报一项")]}
    text = compact(
        reviewed(findings=[SLOW_PAYMENT | {"decision": comment}], rejected=rejected), format
    )
    assert "账期过长" in text
    assert not [words for words in ("实习生", "客户难缠", "误报一项") if words in text]


@pytest.mark.parametrize("format", OPINIONS)
def test_text_stays_text_and_a_part_of_an_identifier_is_masked(format):
    markup = "</w:t><b>&amp;{{date}}"
    point = finding(f"{markup}\x1b", words="19491231", edits=[span("负责") | {"text": markup}])
    text = compact(reviewed(findings=[point]), format)
    assert text.count(markup) == 3  # in the conclusion, the problem and the change
    assert "1949" not in text


def test_words_around_a_value_never_end_in_half_a_number():
    text = "价款" + "甲" * 5 + "，税额为人民币36,000.00元"
    evidence = [{"quote": "价款", "start": 0, "end": 2}]
    analysis = reviewed(document={"text": text}, findings=[finding("税", evidence=evidence)])
    assert "税额为人民币…”" in word_text(to_opinion_docx(analysis))


def test_pdf_loses_nothing_of_a_row_that_is_longer_than_a_page():
    message = "".join(f"第{n}句。" for n in range(900))
    edits = [span("90") | {"text": "WWWWW MMMMM " * 400}]
    point = finding("长", message=message, edits=edits, evidence=quoted("90"))
    document = pymupdf.open("pdf", to_opinion_pdf(reviewed(findings=[point])))
    text = "".join("".join(page.get_text(clip=BODY).split()) for page in document)
    assert (text.count("句"), text.count("M")) == (900, 2000)


@pytest.mark.parametrize("format", OPINIONS)
@pytest.mark.parametrize(
    ("analysis", "cause"),
    [
        (Analysis(error={"reason": "DOCUMENT_EMPTY", "message": "Blank."}), "Blank."),
        (reviewed(type="invoice"), "'invoice'"),
        (reviewed(validation={}, positions=[]), "not reviewed"),
    ],
    ids=["refused", "invoice", "unreviewed"],
)
def test_only_a_reviewed_contract_has_an_opinion(analysis, cause, format):
    error = refusal(render, analysis, format)
    assert error.reason == Reason.WRONG_STATE
    assert cause in error.message
