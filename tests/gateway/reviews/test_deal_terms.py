"""Reviewers' rulings on deal terms reach the playbooks, and follow a new revision."""

import pytest

from pincite.errors import Reason
from pincite.v1.analysis_pb2 import POSITION_OUTCOME_OFF, POSITION_OUTCOME_STANDARD
from pincite.v1.decision_pb2 import (
    RULING_ACCEPTED,
    RULING_CORRECTED,
    RULING_REJECTED,
    RULING_SUPPLIED,
)
from pincite_gateway.reviews.analysis import without_rejected
from pincite_gateway.reviews.labels import truth_of
from pincite_structurer.packs import builtin_packs
from tests.support.decisions import InProcessReview
from tests.support.failures import refusal

BUYER, SELLER = "杭州澄湾医疗器械有限公司", "苏州松溪办公设备有限公司"
PAYMENT = "甲方应在收到发票后{days}日内支付货款。"
PLAYBOOK = """
standalone: true
protects: both
positions:
  pay_soon: {title: Payment, term: payment_period, max: 60 days}
  long_warranty: {title: Warranty, term: warranty_period, min: 12 months, required: true}
"""


def contract(days=90, more=""):
    return f"""
        设备采购合同
        甲方（买方）：{BUYER}
        乙方（卖方）：{SELLER}
        第一条 价款
        合同总价为人民币100,000.00元。
        第二条 付款
        {PAYMENT.format(days=days) if days else "另行商定。"}
        第三条 其他
        乙方可以随时解除本合同。{more}
        附注所列两年适用于全部设备。
    """


@pytest.fixture
def session():
    return InProcessReview(contract(), playbooks=[{"name": "own", "text": PLAYBOOK}])


def term(session, name):
    return next((each for each in session.analysis.deal_terms if each.name == name), None)


def position(session, id):
    return next((each for each in session.analysis.positions if each.id == id), None)


def test_a_corrected_period_reaches_the_playbook_and_keeps_its_quote(session):
    read = term(session, "payment_period")
    assert (read.value, position(session, "pay_soon").outcome) == ("90 days", POSITION_OUTCOME_OFF)
    session.correct(read, "30天")
    now = term(session, "payment_period")
    assert (now.value, now.confidence, now.evidence) == ("30 days", 1, read.evidence)
    assert (now.decision.ruling, now.decision.original) == (RULING_CORRECTED, "90 days")
    assert position(session, "pay_soon").outcome == POSITION_OUTCOME_STANDARD
    assert "pay_soon" in [finding.rule for finding in session.analysis.withdrawn]

    session.correct(now, "4个月")
    assert "4" in session.finding("pay_soon").message
    assert "90" not in session.finding("pay_soon").message
    for _ in range(2):
        session.decide(term(session, "payment_period"), "undo")
    assert term(session, "payment_period") == read


@pytest.mark.parametrize("typed", ["a", "甲方", "买方", BUYER, " A "])
def test_a_side_is_corrected_by_a_label_or_a_name(session, typed):
    session.correct(term(session, "termination_for_convenience"), typed)
    now = term(session, "termination_for_convenience")
    assert (now.value, now.attributes["answer"], now.attributes["original_answer"]) == (
        "a",
        "甲方",
        "乙方",
    )


@pytest.mark.parametrize(
    ("name", "typed", "said"),
    [
        ("termination_for_convenience", "丙方", "Choose one of: a (甲方), b (乙方), both"),
        ("payment_period", "30", "could not be read"),
        ("payment_period", "长期", "needs a figure"),
    ],
)
def test_what_is_no_answer_is_refused_with_the_reason(session, name, typed, said):
    error = refusal(session.correct, term(session, name), typed)
    assert (error.reason, said in error.message) == (Reason.INVALID_REQUEST, True)


def test_a_rejected_term_is_silence_to_the_playbook_and_leaves_the_reviewed_analysis(session):
    session.decide(term(session, "payment_period"), "reject")
    assert "pay_soon" not in [finding.rule for finding in session.analysis.findings]
    kept = without_rejected(session.analysis)
    assert [each.name for each in kept.rejected.deal_terms] == ["payment_period"]
    assert "payment_period" not in [each.name for each in kept.deal_terms]
    assert not kept.rejected.fields


def test_a_supplied_term_meets_a_position_and_quotes_the_passage(session):
    assert session.finding("long_warranty").absence
    session.supply("warranty_period", "两年", passage=session.place("附注所列两年"))
    given = term(session, "warranty_period")
    assert (given.value, given.decision.ruling) == ("2 years", RULING_SUPPLIED)
    assert [each.quote for each in given.evidence] == ["附注所列两年"]
    assert position(session, "long_warranty").outcome == POSITION_OUTCOME_STANDARD
    assert refusal(session.supply, "warranty_period", "1年").reason == Reason.CONFLICT


@pytest.mark.parametrize("text", [contract(), "SUPPLY AGREEMENT\nAcme Ltd shall supply Bolt Ltd."])
@pytest.mark.parametrize("index", [0, -1])
def test_the_checks_run_with_every_term_supplied_and_nothing_to_quote(text, index):
    session = InProcessReview(text, type_hint="contract")
    figures = {"period": ["1 day", "9 years"], "percent": ["0.01% per day", "99%"]}
    for name, entry in builtin_packs().pack.deal_terms.items():
        if not term(session, name) and builtin_packs().applies(entry, "contract"):
            session.supply(name, (figures.get(entry.value) or list(entry.choices))[index])
    assert len(session.analysis.deal_terms) >= 29
    made = session.analysis
    assert all(each.quote for item in (*made.findings, *made.positions) for each in item.evidence)
    end = len(made.document.text)
    assert not [e for f in made.findings for e in f.edits if e.start == end and "\n" not in e.text]


def test_a_correction_holds_in_a_new_revision_whatever_is_read(session):
    session.correct(term(session, "payment_period"), "30天")
    for days, ruling in [(120, RULING_CORRECTED), (30, RULING_ACCEPTED), (0, RULING_SUPPLIED)]:
        session.read(contract(days))
        now = term(session, "payment_period")
        assert (now.value, now.decision.ruling) == ("30 days", ruling)
        assert position(session, "pay_soon").outcome == POSITION_OUTCOME_STANDARD
    assert not now.evidence


def test_a_rejection_holds_only_for_the_same_value(session):
    session.decide(term(session, "payment_period"), "reject")
    session.read(contract(more="一式两份。"))
    assert term(session, "payment_period").decision.ruling == RULING_REJECTED
    session.read(contract(120))
    assert not term(session, "payment_period").decision.ruling
    assert position(session, "pay_soon").outcome == POSITION_OUTCOME_OFF
    assert [each.value for each in session.reviewed.unmatched.deal_terms] == ["90 days"]


def test_terms_follow_the_parties_when_a_reviewer_swaps_them(session):
    session.correct("party_a", SELLER)
    session.correct("party_b", BUYER)
    names = {each.side: each.name for each in session.analysis.sides}
    assert names["a"] == SELLER
    assert names[term(session, "termination_for_convenience").value] == SELLER


def test_only_ruled_terms_are_labels(session):
    session.decide(term(session, "payment_period"), "accept")
    session.decide(term(session, "termination_for_convenience"), "reject")
    assert not [each for each in session.reviewed.amendments if each.value]  # nobody doubted it
    assert truth_of(session.analysis) == {
        "deal_terms": {
            "payment_period": {"value": "90 days", "passages": [PAYMENT.format(days=90)]},
            "termination_for_convenience": None,
        }
    }
