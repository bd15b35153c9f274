"""Decisions outlive the revision that they were made on."""

import pytest

from pincite.errors import PinciteError, Reason
from pincite.v1.analysis_pb2 import SEVERITY_LOW
from pincite.v1.content_pb2 import Content
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_CORRECTED, RULING_REJECTED
from pincite.v1.document_pb2 import FORMAT_PDF
from tests.support.bodies import line_at, page_of
from tests.support.decisions import InProcessReview
from tests.support.packs import packs_of


def reading(
    total="70,000", seller="苏州松溪办公设备有限公司", date="签订日期：2026年2月20日", note=""
):
    """One page as some pass of OCR read it. A `note` moves every offset, and no box."""
    rows = [
        "设备采购合同",
        "甲方：杭州澄湾医疗器械有限公司",
        f"乙方：{seller}",
        f"第一条 合同总价为人民币{total}元（大写：壹万元整）。",
        "第二条 甲方应于验收合格后十日内支付全部价款。",
        "第三条 因本合同发生的争议，提交杭州仲裁委员会仲裁或向法院起诉。",
        date,
    ]
    lines = [line_at(text, 60, 90 + 30 * row) for row, text in enumerate(rows) if text]
    lines += [line_at(note, 60, 106)] if note else []
    return Content(format=FORMAT_PDF, pages=[page_of(lines)])


def test_a_correction_holds_whatever_the_next_reading_makes_of_the_value():
    session = InProcessReview(reading())
    session.correct("total_amount", "1万", comment="see the stamp")
    session.read(reading(total="40,000", note="正本"))
    total = session.field("total_amount")
    assert (total.value, total.decision.original) == ("10000.00", "40000.00")
    assert (total.decision.revision, total.decision.comments[0].text) == (1, "see the stamp")
    assert "40,000" in session.finding("amount_words_mismatch").message
    session.decide(total, "undo")
    assert session.field("total_amount").value == "40000.00"


def test_a_reading_that_agrees_with_the_reviewer_is_a_quote_again():
    session = InProcessReview(reading())
    session.correct("total_amount", "1万")
    session.read(reading(total="10,000"))
    assert session.field("total_amount").decision.ruling == RULING_ACCEPTED


def test_one_of_several_parties_is_known_again_by_its_place():
    session = InProcessReview(reading(seller="苏州松渓办公设备有限公司"))
    session.correct(session.fields("parties")[1], "苏州松溪办公设备有限公司")
    session.read(reading(seller="苏州松漢办公设备有限公司", note="正本"))
    assert [party.decision.ruling for party in session.fields("parties")] == [0, RULING_CORRECTED]


def test_accepting_one_value_never_accepts_another():
    session = InProcessReview(reading())
    session.decide("total_amount", "accept")
    session.read(reading(total="40,000"))
    assert not session.field("total_amount").HasField("decision")
    assert [field.value for field in session.reviewed.unmatched.fields] == ["70000.00"]


def test_a_correction_that_matches_nothing_is_shown_and_returns_with_its_fact():
    session = InProcessReview(reading())
    session.correct("signing_date", "2026-02-28")
    session.read(reading(date="", note="正本"))
    (lost,) = session.reviewed.unmatched.fields
    assert (lost.value, lost.decision.original) == ("2026-02-28", "2026-02-20")
    assert not lost.evidence[0].HasField("start")
    with pytest.raises(PinciteError) as refusal:
        session.decide(lost, "accept")
    assert refusal.value.reason == Reason.WRONG_STATE
    session.read(reading())
    assert session.field("signing_date").value == "2026-02-28"
    assert not session.reviewed.unmatched.fields


def test_a_supplied_fact_corrects_what_a_later_reading_finds():
    session = InProcessReview(reading(date=""))
    session.supply("signing_date", "2026年2月28日")
    session.read(reading())
    (date,) = session.fields("signing_date")
    assert (date.value, date.decision.original) == ("2026-02-28", "2026-02-20")


def test_rulings_on_risks_and_provisions_follow_their_words():
    session = InProcessReview(reading())
    session.decide(session.finding("arbitration_or_court"), "reject")
    session.correct(session.finding("amount_words_mismatch"), "", severity=SEVERITY_LOW)
    payment = next(each for each in session.analysis.provisions if each.kind == "payment")
    session.correct(payment, "", passage=session.place("十日内支付全部价款"))
    session.read(reading(note="正本"))
    assert session.finding("arbitration_or_court").decision.ruling == RULING_REJECTED
    assert session.finding("amount_words_mismatch").severity == SEVERITY_LOW
    (quote,) = next(p for p in session.analysis.provisions if p.decision.ruling).evidence
    assert session.analysis.document.text[quote.start : quote.end] == "十日内支付全部价款"
    assert quote.boxes


def test_a_rejected_risk_comes_back_when_its_figures_change():
    session = InProcessReview(reading())
    session.decide(session.finding("amount_words_mismatch"), "reject")
    session.read(reading(total="40,000"))
    assert not session.finding("amount_words_mismatch").decision.ruling
    assert len(session.reviewed.unmatched.findings) == 1


def test_new_packs_judge_the_corrected_value_and_keep_rulings_on_reworded_risks():
    session = InProcessReview(reading())
    session.correct("total_amount", "90万")
    session.decide(session.finding("amount_words_mismatch"), "reject")
    pack = """
        rules:
          amount_words_mismatch:
            messages: {differ: "不符：{words}，{words_value}；{figures}，{figures_value}"}
          large_order:
            title: 大额订单
            severity: medium
            check: {field: total_amount, max: 500000}
    """
    session.read(reading(), packs_of(pack))
    assert "900000.00" in session.finding("large_order").message
    reworded = session.finding("amount_words_mismatch")
    assert (reworded.message[:2], reworded.decision.ruling) == ("不符", RULING_REJECTED)
