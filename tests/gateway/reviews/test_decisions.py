"""What each action does to a review, and what follows for its labels and its text."""

import pytest

from pincite.errors import PinciteError, Reason
from pincite.v1 import summary_pb2
from pincite.v1.analysis_pb2 import SEVERITY_INFO
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_CORRECTED
from pincite.v1.document_pb2 import BLOCK_KIND_TABLE
from pincite.v1.review_pb2 import TextSpan
from pincite_cli.evaluate.truth import Truth
from pincite_gateway.reviews import views
from pincite_gateway.reviews.analysis import without_rejected
from pincite_gateway.reviews.labels import facts_example, truth_of
from tests.support.bodies import body_of
from tests.support.decisions import InProcessReview

AGREEMENT = """
    SERVICES AGREEMENT
    This Agreement is made on 3 March 2026 between Harrow Tools Ltd ("Customer") and Pell Cleaning
    Ltd ("Supplier").
    1. Fees
    The total contract price is $9,000 (eight thousand dollars), payable within 30 days.
    2. Confidentiality
    Each party shall keep the other's Confidential Information confidential.
    3. Governing Law
    This Agreement is governed by the laws of England.
""".replace("Cleaning\n    Ltd", "Cleaning Ltd")


@pytest.fixture
def session():
    return InProcessReview(AGREEMENT)


def provision(session, kind):
    return next(each for each in session.analysis.provisions if each.kind == kind)


def refusal(call, *arguments, **more):
    with pytest.raises(PinciteError) as raised:
        call(*arguments, **more)
    return raised.value.reason


def test_undo_takes_back_one_step_at_a_time(session):
    session.correct("total_amount", "7,000")
    session.correct("total_amount", "8,000")
    session.decide("total_amount", "comment", comment="Asked the supplier.")
    seen = []
    for _ in range(3):
        session.decide("total_amount", "undo")
        seen.append(
            (
                session.field("total_amount").value,
                len(session.field("total_amount").decision.comments),
            )
        )
    assert seen == [("8000.00", 0), ("7000.00", 0), ("9000.00", 0)]
    assert refusal(session.decide, "total_amount", "undo") == Reason.WRONG_STATE


def test_undo_can_leave_a_colleagues_comment(session):
    session.correct("total_amount", "7,000")
    session.reviewer = "a colleague"
    session.decide("total_amount", "comment", comment="Why?")
    mine, theirs = session.field("total_amount").decision.steps
    assert (mine.reviewer, theirs.comment) == ("a reviewer", "Why?")
    assert refusal(session.decide, "total_amount", "undo", step=9) == Reason.INVALID_REQUEST
    session.decide("total_amount", "undo", step=mine.number)
    total = session.field("total_amount")
    assert (total.value, [each.text for each in total.decision.comments]) == ("9000.00", ["Why?"])


def test_a_comment_that_is_sent_again_is_kept_once(session):
    stale = session.field("total_amount")
    session.decide(stale, "comment", comment="Asked.")
    session.decide(stale, "comment", comment="Asked.")
    session.decide("total_amount", "reject", comment="Asked.")
    session.reviewer = "a colleague"
    session.decide("total_amount", "comment", comment="Asked.")
    comments = session.field("total_amount").decision.comments
    assert [each.reviewer for each in comments] == ["a reviewer", "a colleague"]


def test_accepting_a_corrected_value_keeps_it_and_its_mark(session):
    session.correct("total_amount", "8,000")
    session.decide("total_amount", "accept")
    total = session.field("total_amount")
    assert (total.value, total.decision.ruling) == ("8000.00", RULING_CORRECTED)


def test_correcting_a_value_to_itself_accepts_it(session):
    session.correct("total_amount", "$9,000")
    assert session.field("total_amount").decision.ruling == RULING_ACCEPTED


def test_a_decision_needs_the_items_own_latest_etag(session):
    total, law = session.field("total_amount"), session.field("governing_law")
    session.decide(total, "comment", comment="Checking.")
    assert refusal(session.correct, total, "1") == Reason.CONFLICT
    session.decide(law, "accept")
    assert session.field("governing_law").decision.ruling == RULING_ACCEPTED


def test_what_cannot_be_meant_is_refused_and_changes_nothing(session):
    risk, secrecy = session.finding("amount_words_mismatch"), provision(session, "confidentiality")
    assert {
        refusal(session.correct, "total_amount", "about 9k"),
        refusal(session.correct, "total_amount", ""),
        refusal(session.correct, "title", "a\x00b"),
        refusal(session.correct, "title", "x" * 501),
        refusal(session.correct, "title", "x", passage=TextSpan(start=5, end=10**6)),
        refusal(session.correct, risk, ""),
        refusal(session.correct, risk, "", severity=9),
        refusal(session.correct, secrecy, "no_such_kind"),
        refusal(session.decide, risk, "comment", comment=" "),
        refusal(session.decide, risk, "unspecified"),
        refusal(session.supply, "invoice_number", "1"),
        refusal(session.supply, "share", "1%"),
    } == {Reason.INVALID_REQUEST}
    assert refusal(session.supply, "total_amount", "1") == Reason.CONFLICT
    assert not session.decisions


def test_a_risk_and_a_provision_can_be_corrected(session):
    session.correct(
        session.finding("amount_words_mismatch"), "A known typo.", severity=SEVERITY_INFO
    )
    session.correct(provision(session, "confidentiality"), "Termination")
    assert session.analysis.findings[-1].message == "A known typo."
    assert "1 for information" in session.analysis.summary.text
    assert provision(session, "termination").decision.original == "confidentiality"


def test_what_is_rejected_leaves_the_reviewed_analysis_and_its_summary(session):
    title = session.finding("amount_words_mismatch").title
    assert title in session.analysis.summary.text
    session.decide(session.finding("amount_words_mismatch"), "reject")
    session.decide("governing_law", "reject")
    reviewed = without_rejected(session.analysis)
    assert title not in reviewed.summary.text
    assert "governing_law" not in {field.name for field in reviewed.fields}
    assert "amount_words_mismatch" not in {finding.rule for finding in reviewed.findings}
    assert (len(reviewed.rejected.fields), len(reviewed.rejected.findings)) == (1, 1)


def test_a_models_claim_on_a_corrected_value_is_no_longer_stated(session):
    summary = session.made.summary
    summary.origin = summary_pb2.SUMMARY_ORIGIN_MODEL
    summary.claims.add(
        text="The price of $9,000 is high", evidence=session.field("total_amount").evidence
    )
    summary.claims.add(text="The law is foreign", evidence=session.field("governing_law").evidence)
    session.correct("total_amount", "8,000")
    summary = session.analysis.summary
    assert "$9,000" not in summary.text
    assert "The law is foreign" in summary.text
    assert [bool(claim.rejection) for claim in summary.unverified] == [True]


def test_only_what_was_ruled_on_is_a_label(session):
    assert truth_of(session.analysis) == {}
    session.decide("title", "comment", comment="Is this the final draft?")
    session.correct("signing_date", "4 March 2026")
    session.decide("governing_law", "reject")
    session.supply("parties", "Pell Holdings plc")
    session.decide(session.finding("amount_words_mismatch"), "accept")
    session.decide(provision(session, "confidentiality"), "reject")
    truth = truth_of(session.analysis)
    assert Truth(**truth)
    assert truth == {
        "fields": {
            "parties": ["Harrow Tools Ltd", "Pell Cleaning Ltd", "Pell Holdings plc"],
            "signing_date": "2026-03-04",
            "governing_law": None,
        },
        "clauses": {"confidentiality": []},
        "raised": ["amount_words_mismatch"],
    }
    _, message, reply = facts_example(session.analysis)
    assert "3 March 2026" in message
    assert '"signing_date":"2026-03-04","governing_law":null' in reply


def test_an_abridged_review_says_so_and_keeps_what_has_a_decision(monkeypatch, session):
    assert not views.review_of(session.reviewed, views.BULK, abridged=True).abridged
    monkeypatch.setattr(views, "MOST_PROVISIONS", 0)
    monkeypatch.setattr(views, "MOST_QUOTES", 1)
    session.decide(provision(session, "confidentiality"), "accept")
    review = views.review_of(session.reviewed, views.BULK, abridged=True)
    assert review.abridged
    assert list(review.analysis.provisions) == [provision(session, "confidentiality")]
    assert {len(finding.evidence) for finding in review.analysis.findings} <= {0, 1}
    assert len(session.finding("amount_words_mismatch").evidence) == 2


@pytest.mark.parametrize("size", [1, 37, 400])
def test_ranges_join_up_into_the_text_with_every_cell_once(monkeypatch, size):
    monkeypatch.setattr(views, "LONGEST_RANGE", 100)
    rows = "\n".join(f"item {row}\t\t{row}.00" for row in range(40))
    document = body_of(f"Prices 😀\na\tb\nc\td\nLong\n{rows}\n{'word ' * 90}\nEnd").to_document()
    ranges = [views.text_range(document, 0, size)]
    while ranges[-1].end < len(document.text):
        ranges.append(views.text_range(document, ranges[-1].end, size))
    assert "".join(each.text for each in ranges) == document.text
    assert max(len(each.text) for each in ranges) <= 300
    cells = [cell for each in ranges for table in each.tables for cell in table.cells]
    assert cells == [cell for table in document.tables for cell in table.cells]
    for each in ranges:
        assert sum(block.kind == BLOCK_KIND_TABLE for block in each.blocks) == len(each.tables)
        assert all(each.start <= block.start <= block.end <= each.end for block in each.blocks)


def test_an_ambiguous_term_is_settled_by_one_of_its_candidates():
    session = InProcessReview("既往有MS病史十年。", type_hint="medical")
    link = session.analysis.terminology.links[0]
    assert refusal(session.decide, link, "accept") == Reason.INVALID_REQUEST
    assert refusal(session.correct, link, "a guess") == Reason.INVALID_REQUEST
    session.correct(link, link.candidates[1])
    assert session.analysis.terminology.links[0].entry == link.candidates[1]
    session.decide(session.analysis.terminology.links[0], "reject")
    assert [term.text for term in without_rejected(session.analysis).rejected.terms] == ["MS"]
