import pytest

from pincite.reports.opinion.conclusion import Conclusion, conclusion_of
from tests.support.reports import finding, position, quoted, reviewed, span

PASSED = {"title": "金额核对", "verdict": "VERDICT_PASS"}


@pytest.mark.parametrize(
    ("findings", "expected"),
    [
        ([], Conclusion.SIGN),
        ([finding("提示", "INFO"), finding("对方的事", "HIGH", "a")], Conclusion.SIGN),
        ([finding("已驳回", "HIGH", decision={"ruling": "RULING_REJECTED"})], Conclusion.SIGN),
        ([finding("留有空白", "LOW", "both")], Conclusion.AMEND),
        ([finding("账期", "MEDIUM")], Conclusion.AMEND),
        ([finding("账期", "MEDIUM"), finding("金额", "HIGH", "both")], Conclusion.DO_NOT_SIGN),
    ],
)
def test_conclusion_follows_the_worst_risk_to_the_side(findings, expected):
    assert conclusion_of(reviewed(findings=findings)) == expected


def test_unread_page_means_do_not_sign_even_if_its_finding_was_rejected():
    pages = [{"number": 1, "source": "PAGE_SOURCE_UNREAD"}]
    assert conclusion_of(reviewed(document={"pages": pages})) == Conclusion.DO_NOT_SIGN


@pytest.mark.parametrize(
    "gap",
    [
        {"side": ""},
        {"positions": []},
        {"contract_kinds": ["ancillary"]},
        {"positions": [position("上限", "STANDARD"), position("上限", "NOT_UNDERSTOOD")]},
        {"positions": [position("上限", "MISSING")]},
        {"validation": {"checks": [{"title": "税额", "verdict": "VERDICT_CANNOT_TELL"}]}},
        {"validation": {"checks": [PASSED], "missing_fields": ["parties"]}},
        {"validation": {"checks": [PASSED], "doubtful_fields": ["party_a"]}},
        {"document": {"doubtful": quoted("90")}},
        {"document": {"unread_parts": [{"name": "附件"}]}},
        {"document": {"pages": [{"number": 1, "source": "PAGE_SOURCE_DEGRADED_OCR"}]}},
        {
            "document": {
                "inoperative": [span("仲裁") | {"reason": "INOPERATIVE_REASON_CHOICE_LEFT_BLANK"}]
            }
        },
    ],
    ids=str,
)
def test_anything_left_open_rules_out_signing(gap):
    assert conclusion_of(reviewed(**gap)) == Conclusion.CONFIRM
