"""The checks of a contract's form. In the text file, ⏎ stands for a line break."""

from pathlib import Path

import pytest

from pincite.v1.analysis_pb2 import SEVERITY_LOW, SEVERITY_MEDIUM
from tests.support.reviews import raised, review


def phrasings():
    """Under "@rule", "+ text" must raise it and "- text" must not."""
    for line in Path(__file__).with_name("form_phrasings.txt").read_text("utf-8").splitlines():
        if line.startswith("@"):
            rule = line[1:]
        else:
            yield rule, line[0] == "+", line[2:].replace("⏎", "\n")


def findings_of(rule, text):
    return [finding for finding in review(text)[0] if finding.rule == rule]


@pytest.mark.parametrize(("rule", "is_flawed", "text"), list(phrasings()))
def test_rule_follows_the_meaning_and_not_the_wording(rule, is_flawed, text):
    assert (rule in raised(text)) == is_flawed, text


@pytest.mark.parametrize(("slots", "severity"), [(2, SEVERITY_MEDIUM), (30, SEVERITY_LOW)])
def test_blanks_are_one_finding_which_is_low_for_an_empty_form(slots, severity):
    text = "".join(f"第{n}批货物应于____日内交付。\n" for n in range(slots))
    assert [finding.severity for finding in findings_of("blank_unfilled", text)] == [severity]


def test_annexes_that_are_not_attached_are_one_finding():
    text = "第一条 规格见附件一。\n第二条 单价见附件二。\n第三条 考核见附件《考核表》。"
    (finding,) = findings_of("reference_dangling", text)
    assert [quote.quote for quote in finding.evidence] == ["附件一", "附件二", "《考核表》"]


def test_a_figure_that_differs_is_quoted_in_both_languages():
    text = (
        "合同总价为50,000元。\nThe total price is RMB 60,000.\n"
        "甲方应在验收后30日内付款。\nParty A shall pay within 30 days after acceptance."
    )
    (finding,) = findings_of("languages_differ", text)
    assert [quote.quote.rstrip(".") for quote in finding.evidence] == [
        "合同总价为50,000元",
        "The total price is RMB 60,000",
    ]
