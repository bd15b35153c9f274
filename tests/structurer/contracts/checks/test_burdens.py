"""Whom a failed check burdens, which value it blames, and how sure it is."""

import pytest

from pincite.v1 import analysis_pb2 as pb
from pincite_structurer.contracts.checks.catalogue import contract_checks
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts import contract_facts
from tests.support.reviews import check_of, finding_of
from tests.support.subjects import subject_of


@pytest.mark.parametrize(
    ("rule", "text", "burdened", "value"),
    [
        ("damages_high", "乙方违约的，应支付总价50%的违约金。", "乙方", "50%"),
        ("damages_high", "甲方迟延付款的，每日加收1%的滞纳金。", "甲方", "1%"),
        ("deposit_over_limit", "买方支付总价的30%作为定金。", "a", "30%"),
        ("deposit_terms_mixed", "乙方支付订金500元。", "b", "订金"),
        ("deposit_and_damages", "乙方违约的，双倍返还定金并支付违约金。", "b", "违约金"),
        ("security_over_limit", "施工合同\n发包人预留5%的质保金。", "b", "5%"),
        ("lease_over_20_years", "租赁合同\n租期三十年。", "b", "三十年"),
        ("warranty_too_short", "施工合同\n防水保修两年。", "a", "两年"),
        ("probation_too_long", "劳动合同\n试用期九个月。", "b", "九个月"),
        ("non_compete_too_long", "劳动合同\n竞业限制期为三年。", "b", "三年"),
        ("loan_interest_high", "借款合同\n年利率为30%。", "b", "30%"),
    ],
)
def test_failure_names_whom_it_burdens_and_the_value_to_change(rule, text, burdened, value):
    subject = subject_of(text)
    results = contract_checks(CheckContext(subject, contract_facts(subject)))[rule]()
    failure = next(result for result in results if result.verdict == pb.VERDICT_FAIL)
    assert (failure.burdens, failure.values["value"].of(subject.body.text)) == (burdened, value)


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        ("damages_high", "乙方违约的，应支付违约金，数额另议。"),
        ("deposit_over_limit", "甲方应支付定金，数额另议。"),
        ("warranty_too_short", "施工合同\n保修期由双方另定。"),
        ("probation_too_long", "劳动合同\n试用期由双方另定。"),
        ("non_compete_too_long", "劳动合同\n乙方离职后的竞业限制另行约定。"),
        ("loan_interest_high", "借款合同\n利息由双方另定。"),
        ("loan_interest_high", "借款合同\n利息为本金的5%。"),
    ],
)
def test_topic_with_no_answer_is_cannot_tell(rule, text):
    assert check_of(rule, text).verdict == pb.VERDICT_CANNOT_TELL


@pytest.mark.parametrize(
    ("rate", "verdict"),
    [(10, pb.VERDICT_PASS), (12, pb.VERDICT_CANNOT_TELL), (15, pb.VERDICT_FAIL)],
)
def test_loan_after_the_rate_table_is_judged_with_a_margin(rate, verdict):
    text = f"借款合同\n年利率为{rate}%。\n签订日期：2040年1月5日"
    assert check_of("loan_interest_high", text).verdict == verdict


@pytest.mark.parametrize(
    ("rule", "sure", "unsure"),
    [
        ("loan_interest_high", "借款合同\n年利率为30%。", "借款合同\n年利率为15%。"),
        ("warranty_too_short", "施工合同\n防水保修一年。", "施工合同\n本工程保修一年。"),
        (
            "non_compete_too_long",
            "劳动合同\n竞业限制期为一年，甲方不支付补偿。",
            "劳动合同\n竞业限制期为一年。",
        ),
        (
            "terms_conflict",
            "甲方在验收后30日内付款。\n甲方在验收后60日内付款。",
            "甲方在验收后30日内付款。\n甲方在60日内付款。",
        ),
    ],
)
def test_only_what_is_sure_is_of_high_severity(rule, sure, unsure):
    assert finding_of(rule, sure).severity == pb.SEVERITY_HIGH
    assert finding_of(rule, unsure).severity == pb.SEVERITY_MEDIUM
