import pytest

from tests.support.packs import review_of
from tests.support.playbooks import SALE, findings

LEASE = "房屋租赁合同\n出租方（甲方）：周明\n承租方（乙方）：何静\n"


def quotes(finding):
    return [each.quote for each in finding.evidence]


def test_a_gap_quotes_each_sentence_on_its_topic_and_is_filled_once():
    said = ["租期届满后甲方退还押金。", "房屋被征收的，押金退还乙方。"]
    text = f"{LEASE}乙方应支付押金6000元。\n" + "\n".join(said)
    (finding,) = findings(review_of(text), "deposit_refund")
    assert quotes(finding) == said and len(finding.edits) == 1


def test_a_finding_quotes_the_further_cases_that_it_stands_for():
    said = ["乙方擅自转包的，应支付合同总价20%的违约金。", "乙方供应假货的，应按三倍货款赔偿。"]
    (finding,) = findings(review_of(SALE + "\n".join(said)), "penalty_heavy")
    assert quotes(finding) == said


@pytest.mark.parametrize(
    ("words", "against"),
    [
        ("甲方有权要求乙方无条件退场。", ["b"]),
        ("甲方可调整工期，乙方应予配合，并无条件服从。", ["b"]),
        ("甲方提出要求后，丙方应无条件配合。", []),
    ],
)
def test_a_burden_is_against_the_side_that_bears_it(words, against):
    assert [f.against for f in findings(review_of(SALE + words), "duty_unbounded")] == against


@pytest.mark.parametrize(
    ("boxes", "is_raised"),
    [
        ("租金支付方式：□月付 □季付", True),
        ("租金支付方式：☑月付 □季付", False),
        ("家电：□冰箱 □空调", False),
    ],
)
def test_tick_boxes_on_a_key_term_need_a_tick(boxes, is_raised):
    assert bool(findings(review_of(LEASE + boxes), "option_not_chosen")) == is_raised


def test_a_blank_price_is_quoted_before_a_blank_telephone_number():
    text = f"{LEASE}第一条 物业电话为______。\n第二条 月租金为______元。"
    assert "租金" in quotes(findings(review_of(text), "blank_unfilled")[0])[0]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("借款咨询服务协议\n乙方为甲方提供咨询。", ["service"]),
        ("技术改造借款合同\n甲方向乙方出借资金。", ["loan"]),
        (
            "文化墙租赁合同\n发包方交承包人施工，工期30日，自开工至竣工，工程款另付。",
            ["construction"],
        ),
    ],
)
def test_the_kind_follows_the_titles_last_word_unless_the_text_belies_it(text, kinds):
    assert list(review_of(text).contract_kinds) == kinds
