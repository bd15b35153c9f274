import pytest

from pincite.v1 import analysis_pb2 as pb
from tests.support.packs import check_named, review_of
from tests.support.playbooks import SALE, SERVICES, findings, with_position

BOTH_WAYS = (
    f"{SALE}合同总价为10万元。合同签订后5日内，甲方支付合同总价的60%作为预付款，验收合格后10日内支付40%。\n"
    "乙方违反本合同任何条款的，甲方有权立即解除本合同。"
)


@pytest.mark.parametrize("named", ["b", "B", "乙方", "Party B", "卖方", "the Supplier", "启明机电"])
def test_a_side_is_named_by_letter_label_role_or_name(named):
    analysis = review_of(SALE, side=named)
    assert analysis.side == "b"
    assert check_named(analysis, "side_unknown").verdict == pb.VERDICT_PASS


@pytest.mark.parametrize("named", ["the Supplier", "supplier", "Birch Systems", "Party B"])
def test_an_english_side_is_named_likewise(named):
    assert review_of(SERVICES, side=named).side == "b"


@pytest.mark.parametrize(
    ("ours", "side"),
    [
        (["远山物流有限公司", "启明机电 有限公司"], "b"),
        (["远山物流有限公司"], ""),
        (["启明机电"], ""),
        (["松原商贸有限公司", "启明机电有限公司"], ""),
    ],
)
def test_the_one_own_company_that_is_a_party_gives_the_side(ours, side):
    assert review_of(SALE, own_names=ours).side == side


def test_a_role_follows_the_contracts_labels_and_not_its_letters():
    text = "购销合同\n卖方（甲方）：启明机电有限公司\n买方（乙方）：松原商贸有限公司"
    (finding,) = findings(with_position(text, "protects: customer, says: 保函, required: true"))
    assert finding.against == "b"


@pytest.mark.parametrize("side", ["a", "b"])
def test_our_points_lead_and_what_favours_us_comes_last(side):
    against = [finding.against for finding in review_of(BOTH_WAYS, side=side).findings]
    assert {"a", "b"} <= set(against)
    assert against == sorted(against, key=lambda each: each not in (side, "both"))


def test_a_position_is_not_made_high_by_the_side():
    analysis = review_of(BOTH_WAYS, side="a")
    assert findings(analysis, "prepayment_unsecured")[0].severity == pb.SEVERITY_MEDIUM


def test_a_rule_comes_before_a_position_on_the_same_fault():
    rules = {f.rule for f in review_of(f"{SALE}甲方有权随时解除本合同，无须说明理由。").findings}
    assert "rights_one_sided" in rules and "early_exit_free" not in rules


@pytest.mark.parametrize(
    ("law", "cites_china"), [("England", False), ("the People's Republic of China", True)]
)
def test_only_a_contract_under_chinese_law_is_given_a_chinese_statute(law, cites_china):
    text = (
        f"{SERVICES}This Agreement is governed by the laws of {law}.\n"
        "Supplier's total liability under this Agreement shall not exceed the fees paid.\n"
        "Supplier shall not be liable for death or personal injury caused by its negligence."
    )
    analysis = review_of(text)
    for rule in ("exclusion_void", "exclusion_one_sided"):
        assert ("Civil Code" in findings(analysis, rule)[0].basis) == cites_china


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("房屋租赁合同", {"lease"}),
        ("软件开发保密协议", {"nda"}),
        ("设备采购安装工程合同", {"sale"}),
        ("技 术 服 务 合 同", {"service"}),
        ("Exclusive Distribution and Supply Agreement", {"distribution"}),
        ("协议书\n出借人向借款人提供借款本金10万元，借款期限一年，到期还本付息。", {"loan"}),
    ],
)
def test_the_kind_is_told_by_the_title_or_else_by_the_words(text, kinds):
    assert set(review_of(f"{text}\n甲方：王海\n乙方：李江").contract_kinds) == kinds
