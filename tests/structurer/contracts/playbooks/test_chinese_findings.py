import pytest

from tests.support.packs import review_of

PARTIES = "甲方（买方）：松原商贸有限公司\n乙方（卖方）：启明机电有限公司\n合同总价为50000元。\n"


def raised(clauses, title="采购合同"):
    analysis = review_of(f"{title}\n{PARTIES}{clauses}")
    assert analysis.positions
    return [each for each in analysis.findings if each.position]


@pytest.mark.parametrize(
    ("rule", "clauses"),
    [
        ("force_majeure_overbroad", "因不可抗力致使原材料毁损的，如经证明，可以免责。"),
        ("self_help", "因停电造成停工的，甲方可以采取措施。"),
        ("penalty_stacking", "乙方逾期交货的，每日支付违约金100元，按天数累计计算。"),
        ("liability_disclaimed", "发生上述风险时，乙方将不得不承担任何由此产生的损失。"),
        ("liability_uncapped", "乙方虚开发票的，应赔偿甲方的全部损失。"),
        ("deemed_acceptance", "乙方未提出异议的，视为甲方交付的材料验收合格。"),
        (
            "breach_remedy_missing",
            "甲方逾期付款的，每日按未付款的0.05%支付违约金。"
            "交货每延期一天，应付甲方货款总值＿＿％的罚金。",
        ),
    ],
)
def test_words_that_only_resemble_a_fault_raise_nothing(rule, clauses):
    assert rule not in {each.rule for each in raised(clauses)}


def test_one_sentence_that_lets_a_side_change_the_deal_is_one_finding():
    findings = raised("甲方有权根据需要调整采购数量，乙方无条件服从，并放弃由此索赔的权利。")
    on_it = [f for f in findings if f.evidence and "放弃" in f.evidence[0].quote and not f.absence]
    assert [(each.rule, each.against) for each in on_it] == [("unilateral_change", "b")]


def test_a_right_that_is_written_out_for_each_side_is_raised_once_and_cured_twice():
    findings = raised(
        "甲方违反本合同时，乙方有权解除本合同。\n乙方违反本合同时，甲方有权解除本合同。"
    )
    (finding,) = (each for each in findings if each.rule == "termination_without_cure")
    assert (finding.against, len(finding.evidence), len(finding.edits)) == ("both", 2, 2)


def test_different_terms_for_each_side_stay_apart():
    findings = raised(
        "甲方拒收货物的，应支付合同总价30%的违约金。\n"
        "如经两次更换，设备仍达不到约定的技术指标，乙方须按合同金额的25%承担违约金。"
    )
    assert sorted(each.against for each in findings if each.rule == "penalty_heavy") == ["a", "b"]
