"""Reviewers accept, rewrite or drop a finding's edits, or pick a fallback."""

import pytest

from pincite.errors import Reason
from pincite.v1.analysis_pb2 import Analysis, Edit, Fallback
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_CORRECTED, RULING_REJECTED
from pincite_gateway.reviews.analysis import without_rejected
from tests.support.decisions import InProcessReview
from tests.support.failures import refusal

CLAUSE = "The Buyer shall pay within 90 days of the invoice and 90 days of delivery."


class ReviewWithEdits(InProcessReview):
    """Its analysis has one finding, which shortens both periods of the clause."""

    standard = "30 days"

    def _analysed(self):
        analysis = Analysis(language="en", document=super()._analysed().document)
        text = analysis.document.text
        starts = (text.index("90 days"), text.rindex("90 days"))

        def edits(days):
            return [Edit(start=start, end=start + len("90 days"), text=days) for start in starts]

        analysis.findings.add(
            rule="slow_payment",
            severity="SEVERITY_MEDIUM",
            message="Payment takes 90 days.",
            edits=edits(self.standard),
            comment="We ask for a month.",
            fallbacks=[Fallback(label="60 days", edits=edits("60 days"), comment="Two months.")],
        )
        return analysis

    @property
    def risk(self):
        return self.finding("slow_payment")

    @property
    def for_the_redline(self):
        (finding,) = without_rejected(self.analysis).findings
        text = self.analysis.document.text
        assert {text[edit.start : edit.end] for edit in finding.edits} <= {"90 days"}
        return [edit.text for edit in finding.edits]

    def act(self, action, value="", index=0):
        self.decide_edit(self.risk, action, value, index)


@pytest.fixture
def session():
    return ReviewWithEdits(f"SUPPLY AGREEMENT\n{CLAUSE}\nThis is all.")


def test_an_edit_quotes_what_it_replaces_and_the_words_of_its_paragraph(session):
    first, last = session.risk.edits
    assert (first.before, first.replaced) == ("The Buyer shall pay within ", "90 days")
    assert last.after == " of delivery."


def test_each_edit_is_decided_apart_and_the_finding_stays_unruled(session):
    session.act("rewrite", "45 days", index=1)
    session.act("drop")
    first, last = (edit.decision for edit in session.risk.edits)
    assert (first.ruling, last.ruling, last.original) == (
        RULING_REJECTED,
        RULING_CORRECTED,
        "30 days",
    )
    assert (session.for_the_redline, session.risk.decision.ruling) == (["45 days"], 0)
    session.act("accept")
    assert session.risk.edits[0].decision.ruling == RULING_ACCEPTED
    assert session.for_the_redline == ["30 days", "45 days"]
    session.decide(session.risk, "undo")
    assert session.for_the_redline == ["45 days"]


def test_a_fallback_swaps_edits_and_comment_and_each_wording_keeps_its_decisions(session):
    session.act("drop")
    session.act("comment", "A month is usual.")
    session.act("fallback", "60 days")
    assert (session.risk.fallback, session.risk.comment) == ("60 days", "Two months.")
    assert session.for_the_redline == ["60 days", "60 days"]
    session.act("fallback", "")
    assert (session.for_the_redline, session.risk.comment) == (["30 days"], "A month is usual.")


def test_decisions_follow_moved_text_but_an_acceptance_is_of_one_wording(session):
    session.act("accept")
    session.act("rewrite", "45 days", index=1)
    session.standard = "20 days"
    session.read(f"SUPPLY AGREEMENT\nThis line is new.\n{CLAUSE}")
    assert session.for_the_redline == ["20 days", "45 days"]
    assert [edit.decision.ruling for edit in session.risk.edits] == [0, RULING_CORRECTED]


class ReviewWithInsertions(ReviewWithEdits):
    """Its finding adds a sentence after each of some words."""

    places = ("delivery.", "This is all.")

    def _analysed(self):
        analysis = super()._analysed()
        ends = [analysis.document.text.index(words) + len(words) for words in self.places]
        del analysis.findings[0].edits[:]
        analysis.findings[0].edits.extend(Edit(start=at, end=at, text=" Or not.") for at in ends)
        return analysis


def test_a_rewritten_insertion_keeps_its_space_and_never_moves_to_another_place():
    text = f"SUPPLY AGREEMENT\n{CLAUSE}\nThis is all."
    session = ReviewWithInsertions(text)
    session.act("rewrite", "Interest runs.")
    assert [edit.text for edit in session.risk.edits] == [" Interest runs.", " Or not."]
    session.places = ("This is all.",)
    session.read(text)
    assert [edit.text for edit in session.risk.edits] == [" Or not."]


@pytest.mark.parametrize(
    ("action", "value", "index", "said"),
    [
        ("drop", "", 2, "from 0 to 1"),
        ("drop", "", -1, "from 0 to 1"),
        ("rewrite", "90 days", 0, "drop the edit"),
        ("rewrite", "a\0b", 0, "control character"),
        ("rewrite", "x" * 5001, 0, "at most 5000"),
        ("fallback", "75 days", 0, "The risk has: 60 days"),
        ("unspecified", "", 0, "The action is one of"),
    ],
)
def test_a_bad_request_is_refused_with_the_reason(session, action, value, index, said):
    error = refusal(session.act, action, value, index)
    assert (error.reason, said in error.message) == (Reason.INVALID_REQUEST, True)


def test_a_decision_on_an_edit_that_a_colleague_has_changed_is_a_conflict(session):
    seen = session.risk
    session.act("fallback", "60 days")
    assert refusal(session.decide_edit, seen, "drop").reason == Reason.CONFLICT
