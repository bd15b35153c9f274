import io
import re

import openpyxl
import pytest

from pincite.reports import ReportFormat
from pincite.reports.register import to_register
from pincite.reports.register_rows import register_row_of
from tests.support.reports import (
    OPINIONS,
    READABLE,
    RESIDENT,
    compact,
    quoted,
    reviewed,
    span,
    term,
)

CORRECTED = {"ruling": "RULING_CORRECTED", "reviewer": "林", "original": "negotiation_only"}
TERMS = [
    term("payer", "付款方", "a", attributes={"answer": "甲方"}),
    term("payment_period", "付款期限", "90 days"),
    term("late_payment_rate", "逾期利率", "0.05% per day", confidence=0.55),
    term("forum_home", "管辖地", "b", evidence=quoted(f"联系人{RESIDENT}负责收款。")),
    term("dispute_method", "解决方式", "court", attributes={"answer": "诉讼"}, decision=CORRECTED),
]


@pytest.mark.parametrize("format", READABLE + OPINIONS)
def test_terms_are_in_words_of_the_reports_language(format):
    text = compact(reviewed(deal_terms=TERMS), format)
    for words in ("付款方需方", "付款期限90日", "每日0.05%（请核对）", "供方所在地", "方式诉讼"):
        assert words in text
    assert RESIDENT not in text
    assert set(re.findall("[A-Za-z]{2,}", text)) <= {"Pincite"}


@pytest.mark.parametrize("format", READABLE)
def test_term_has_its_quote_and_page_and_the_reviewers_correction(format):
    rejected = term("set_off", "抵扣权", "both", decision={"ruling": "RULING_REJECTED"})
    text = compact(reviewed(deal_terms=TERMS, rejected={"deal_terms": [rejected]}), format)
    assert "付款方需方需方应在验收后90日内付款。第2页" in text
    assert "机器原结果：仅约定协商" in text
    assert "抵扣权：双方" in text


def test_register_has_a_column_for_each_term_and_a_sheet_of_their_quotes():
    rows = [register_row_of(reviewed(deal_terms=each)) for each in (TERMS, TERMS[1:2])]
    register, terms, _ = openpyxl.load_workbook(io.BytesIO(to_register(rows))).worksheets
    header, first, second = register.values
    assert (
        dict(zip(header, first, strict=True)).items()
        >= {"付款方": "需方", "审查立场": "供方"}.items()
    )
    assert second[header.index("付款期限")] == "90日"
    assert second[header.index("付款方")] is None
    *_, forum, method, last = terms.values
    assert forum[2:6] == (
        "管辖地",
        "供方所在地",
        "联系人110************02X负责收款。",
        "第2页 · 第三条 付款",
    )
    assert "仅约定协商" in method[6]
    assert last[0] == 2


@pytest.mark.parametrize("format", READABLE + OPINIONS)
def test_words_that_are_not_in_force_are_named(format):
    option = span("（1）提交仲裁委员会；") | {"reason": "INOPERATIVE_REASON_NOT_CHOSEN"}
    text = compact(reviewed(document={"inoperative": [option]}), format)
    assert text.index("未被选用的选项") < text.index("（1）提交仲裁委员会")


def test_fact_from_the_model_has_a_label_and_never_a_fields_name():
    claims = [{"field": "governing_law", "text": "中国法"}, {"field": "own_field", "text": "其他"}]
    text = compact(reviewed(summary={"claims": claims}), ReportFormat.TEXT)
    assert "适用法律：中国法" in text
    assert "own" not in text
