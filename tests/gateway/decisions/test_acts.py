"""What each action does to a review, and what follows for its labels and its text."""

import pytest

from pincite.errors import PinciteError, Reason
from pincite.v1 import summary_pb2
from pincite.v1.analysis_pb2 import SEVERITY_INFO
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_CORRECTED
from pincite.v1.document_pb2 import BLOCK_KIND_TABLE
from pincite.v1.review_pb2 import TextSpan
from pincite_cli.evaluate.truth import Truth
from pincite_gateway.decisions import views
from pincite_gateway.decisions.labels import facts_lesson, truth_of
from pincite_gateway.decisions.sheet import without_rejected
from tests.support.bodies import body_of
from tests.support.desks import PlainDesk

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
def desk():
    return PlainDesk(AGREEMENT)


def provision(desk, kind):
    return next(each for each in desk.analysis.provisions if each.kind == kind)


def refusal(call, *arguments, **more):
    with pytest.raises(PinciteError) as raised:
        call(*arguments, **more)
    return raised.value.reason


def test_undo_takes_back_one_step_at_a_time(desk):
    desk.correct("total_amount", "7,000")
    desk.correct("total_amount", "8,000")
    desk.decide("total_amount", "comment", comment="Asked the supplier.")
    seen = []
    for _ in range(3):
        desk.decide("total_amount", "undo")
        seen.append(
            (desk.field("total_amount").value, len(desk.field("total_amount").decision.comments))
        )
    assert seen == [("8000.00", 0), ("7000.00", 0), ("9000.00", 0)]
    assert refusal(desk.decide, "total_amount", "undo") == Reason.WRONG_STATE


def test_accepting_a_corrected_value_keeps_it_and_its_mark(desk):
    desk.correct("total_amount", "8,000")
    desk.decide("total_amount", "accept")
    total = desk.field("total_amount")
    assert (total.value, total.decision.ruling) == ("8000.00", RULING_CORRECTED)


def test_correcting_a_value_to_itself_accepts_it(desk):
    desk.correct("total_amount", "$9,000")
    assert desk.field("total_amount").decision.ruling == RULING_ACCEPTED


def test_a_decision_needs_the_items_own_latest_etag(desk):
    total, law = desk.field("total_amount"), desk.field("governing_law")
    desk.decide(total, "comment", comment="Checking.")
    assert refusal(desk.correct, total, "1") == Reason.CONFLICT
    desk.decide(law, "accept")
    assert desk.field("governing_law").decision.ruling == RULING_ACCEPTED


def test_what_cannot_be_meant_is_refused_and_changes_nothing(desk):
    risk, secrecy = desk.finding("amount_words_mismatch"), provision(desk, "confidentiality")
    assert {
        refusal(desk.correct, "total_amount", "about 9k"),
        refusal(desk.correct, "total_amount", ""),
        refusal(desk.correct, "title", "a\x00b"),
        refusal(desk.correct, "title", "x" * 501),
        refusal(desk.correct, "title", "x", passage=TextSpan(start=5, end=10**6)),
        refusal(desk.correct, risk, ""),
        refusal(desk.correct, risk, "", severity=9),
        refusal(desk.correct, secrecy, "no_such_kind"),
        refusal(desk.decide, risk, "comment", comment=" "),
        refusal(desk.decide, risk, "unspecified"),
        refusal(desk.supply, "invoice_number", "1"),
        refusal(desk.supply, "share", "1%"),
    } == {Reason.INVALID_REQUEST}
    assert refusal(desk.supply, "total_amount", "1") == Reason.CONFLICT
    assert not desk.acts


def test_a_risk_and_a_provision_can_be_corrected(desk):
    desk.correct(desk.finding("amount_words_mismatch"), "A known typo.", severity=SEVERITY_INFO)
    desk.correct(provision(desk, "confidentiality"), "Termination")
    assert desk.analysis.findings[-1].message == "A known typo."
    assert "1 for information" in desk.analysis.summary.text
    assert provision(desk, "termination").decision.original == "confidentiality"


def test_what_is_rejected_leaves_the_reviewed_analysis_and_its_summary(desk):
    title = desk.finding("amount_words_mismatch").title
    assert title in desk.analysis.summary.text
    desk.decide(desk.finding("amount_words_mismatch"), "reject")
    desk.decide("governing_law", "reject")
    reviewed = without_rejected(desk.analysis)
    assert title not in reviewed.summary.text
    assert "governing_law" not in {field.name for field in reviewed.fields}
    assert "amount_words_mismatch" not in {finding.rule for finding in reviewed.findings}
    assert (len(reviewed.rejected.fields), len(reviewed.rejected.findings)) == (1, 1)


def test_a_models_claim_on_a_corrected_value_is_no_longer_stated(desk):
    summary = desk.made.summary
    summary.origin = summary_pb2.SUMMARY_ORIGIN_MODEL
    summary.claims.add(
        text="The price of $9,000 is high", evidence=desk.field("total_amount").evidence
    )
    summary.claims.add(text="The law is foreign", evidence=desk.field("governing_law").evidence)
    desk.correct("total_amount", "8,000")
    summary = desk.analysis.summary
    assert "$9,000" not in summary.text
    assert "The law is foreign" in summary.text
    assert [bool(claim.rejection) for claim in summary.unverified] == [True]


def test_only_what_was_ruled_on_is_a_label(desk):
    assert truth_of(desk.analysis) == {}
    desk.decide("title", "comment", comment="Is this the final draft?")
    desk.correct("signing_date", "4 March 2026")
    desk.decide("governing_law", "reject")
    desk.supply("parties", "Pell Holdings plc")
    desk.decide(desk.finding("amount_words_mismatch"), "accept")
    desk.decide(provision(desk, "confidentiality"), "reject")
    truth = truth_of(desk.analysis)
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
    _, message, reply = facts_lesson(desk.analysis)
    assert "3 March 2026" in message
    assert '"signing_date":"2026-03-04","governing_law":null' in reply


def test_an_abridged_review_says_so_and_keeps_what_has_a_decision(monkeypatch, desk):
    assert not views.review_of(desk.sheet, views.BULK, abridged=True).abridged
    monkeypatch.setattr(views, "MOST_PROVISIONS", 0)
    monkeypatch.setattr(views, "MOST_QUOTES", 1)
    desk.decide(provision(desk, "confidentiality"), "accept")
    review = views.review_of(desk.sheet, views.BULK, abridged=True)
    assert review.abridged
    assert list(review.analysis.provisions) == [provision(desk, "confidentiality")]
    assert {len(finding.evidence) for finding in review.analysis.findings} <= {0, 1}
    assert len(desk.finding("amount_words_mismatch").evidence) == 2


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
    desk = PlainDesk("既往有MS病史十年。", type_hint="medical")
    link = desk.analysis.terminology.links[0]
    assert refusal(desk.decide, link, "accept") == Reason.INVALID_REQUEST
    assert refusal(desk.correct, link, "a guess") == Reason.INVALID_REQUEST
    desk.correct(link, link.candidates[1])
    assert desk.analysis.terminology.links[0].entry == link.candidates[1]
    desk.decide(desk.analysis.terminology.links[0], "reject")
    assert [term.text for term in without_rejected(desk.analysis).rejected.terms] == ["MS"]
