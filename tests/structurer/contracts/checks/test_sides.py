"""Whom a finding falls on, and what a check says of a sentence that it does not understand."""

import pytest

from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL
from tests.support.reviews import check_of, finding_of

PARTIES = "甲方：远帆贸易有限公司\n乙方：启明机电有限公司\n第一条 其他\n"


@pytest.mark.parametrize(
    ("rule", "clause", "hurt", "favoured"),
    [
        ("rights_one_sided", "甲方有权随时解除本合同。", "乙方", "甲方"),
        ("exclusion_void", "甲方放弃就人身损害向乙方索赔的权利。", "甲方", "乙方"),
        ("exclusion_void", "设备造成人身伤害的，乙方概不负责。", "甲方", "乙方"),
        ("liability_unlimited", "乙方应赔偿甲方损失，不设上限。", "乙方", "甲方"),
        ("limitation_altered", "乙方放弃诉讼时效抗辩。", "乙方", "甲方"),
        ("limitation_altered", "甲方应在六个月内起诉，逾期丧失诉权。", "甲方", "乙方"),
        ("payment_back_to_back", "甲方付款以业主回款为前提。", "乙方", "甲方"),
    ],
)
def test_finding_is_graver_for_the_side_that_it_hurts(rule, clause, hurt, favoured):
    severities = [finding_of(rule, PARTIES + clause, side=s).severity for s in (hurt, favoured)]
    assert severities[0] > severities[1]


@pytest.mark.parametrize(
    ("rule", "clause"),
    [
        ("rights_one_sided", "劳动合同\n单位可以按经营需要把员工调到别的岗位。"),
        ("rights_one_sided", "The Supplier may at any time tear up this Agreement."),
        ("rights_one_sided", "甲方有权解除本合同。"),
        ("exclusion_void", "人身损害不是乙方的责任。"),
        ("guarantee_period_defective", "丙方提供连带责任保证，保证期间另议。"),
    ],
)
def test_sentence_on_the_topic_that_gives_no_answer_cannot_be_told(rule, clause):
    assert check_of(rule, clause).verdict == VERDICT_CANNOT_TELL
