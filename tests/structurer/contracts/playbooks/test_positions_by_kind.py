from pathlib import Path

import pytest
import yaml

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_structurer.analysis import analyze
from pincite_structurer.examples import content_of

WORDINGS = yaml.safe_load(Path(__file__).with_name("wordings_by_kind.yaml").read_text("utf-8"))
CASES = [(rule, *case) for rule, cases in WORDINGS["cases"].items() for case in cases]


def findings_of(opening, words):
    content = content_of(f"{WORDINGS['openings'][opening]}\n{words}")
    return analyze(content, options=ReviewOptions(type_hint="contract")).findings


@pytest.mark.parametrize(("rule", "opening", "is_raised", "words"), CASES)
def test_a_position_tells_its_fault_from_a_near_miss(rule, opening, is_raised, words):
    assert (rule in {finding.rule for finding in findings_of(opening, words)}) == is_raised


def test_chinese_labour_law_is_not_applied_to_a_contract_under_another_law():
    text = (
        "Employment Agreement\nThe Employer shall pay the Employee a salary, payable quarterly. "
        "The Employee waives severance. This agreement is governed by the laws of {}."
    )

    def rules_under(law):
        options = ReviewOptions(type_hint="contract")
        return {f.rule for f in analyze(content_of(text.format(law)), options=options).findings}

    unlawful = {"wage_unlawful", "statutory_benefit_waived"}
    assert unlawful <= rules_under("the People's Republic of China")
    assert unlawful.isdisjoint(rules_under("the State of Texas"))
