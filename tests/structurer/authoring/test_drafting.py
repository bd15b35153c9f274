"""Playbooks that are proposed from a firm's standard contract."""

import json

import pytest

from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.analysis import analyze
from pincite_structurer.authoring.drafting import draft_playbook
from pincite_structurer.examples import content_of
from pincite_structurer.packs import builtin_packs
from tests.support.failures import refusal

CHINESE = """设备采购合同
甲方（买方）：杭州青禾食品有限公司
乙方（卖方）：苏州远川机械有限公司
第一条 价款
合同总价为人民币100万元。甲方应于合同签订后10日内支付合同总价的30%作为预付款，余款于验收合格后60日内支付。
第二条 保密
2.1 乙方应对甲方的商业秘密承担保密义务，不得向第三方披露。
第三条 解除
3.1 乙方逾期交货超过____日的，甲方有权解除本合同。
第四条 争议解决
因本合同发生的争议，由甲方住所地人民法院管辖。
"""
ENGLISH = """SUPPLY AGREEMENT
This Agreement is made between Alder Foods Ltd (the "Buyer") and Birch Ltd (the "Supplier").
1. Payment
1.1 The Buyer shall pay each invoice within 60 days after receiving it.
2. Indemnity
2.1 The Supplier shall indemnify the Buyer against all claims by third parties.
"""


def review(text, side, playbook=""):
    given = [pb.GivenPlaybook(name="draft", text=playbook)] if playbook else []
    return analyze(content_of(text), options=pb.ReviewOptions(side=side, playbooks=given))


def drafted(text, side):
    def reviewer(options):
        return analyze(content_of(text), options=options)

    return draft_playbook(reviewer, pb.ReviewOptions(side=side), builtin_packs()).playbook


def positions(text, side):
    return json.loads(drafted(text, side).json)["positions"]


@pytest.mark.parametrize("text", [CHINESE, ENGLISH], ids=["zh", "en"])
@pytest.mark.parametrize("side", "ab")
def test_the_template_meets_its_own_draft(text, side):
    draft = drafted(text, side)
    ends = [each for each in review(text, side, draft.yaml).positions if each.playbook == "draft"]
    assert [each.outcome for each in ends] == [pb.POSITION_OUTCOME_STANDARD] * draft.positions


def test_a_figure_bounds_what_is_worse_for_the_side():
    buyer, seller = positions(CHINESE, "甲方"), positions(CHINESE, "乙方")
    assert (buyer["our_advance_share"]["max"], seller["our_advance_share"]["min"]) == ("30%", "30%")
    assert buyer["our_payment_period"]["min"] == seller["our_payment_period"]["max"] == "60日"
    assert "our_confidentiality" not in seller  # it binds only the seller


def test_a_worse_contract_gets_the_templates_clause_under_its_own_labels():
    draft = drafted(ENGLISH, "Buyer")
    wording = json.loads(draft.json)["positions"]["our_indemnity"]["wording"]
    assert wording.startswith("{them} shall indemnify {us} against")
    theirs = ENGLISH.partition("2. Indemnity")[0].replace("Supplier", "Vendor").replace("60", "15")
    findings = {each.rule: each for each in review(theirs, "Buyer", draft.yaml).findings}
    assert "15 days" in findings["our_payment_period"].message
    inserted = "".join(edit.text for edit in findings["our_indemnity"].edits)
    assert "Vendor shall indemnify" in inserted


def test_a_clause_with_a_blank_is_offered_and_not_inserted():
    position = positions(CHINESE, "甲方")["our_termination_for_breach"]
    assert position["wording"] == "{them}逾期交货超过____日的，{us}有权解除本合同。"
    assert "edit" not in position


def test_it_needs_a_side():
    assert "杭州青禾食品有限公司" in refusal(drafted, CHINESE, "").message
