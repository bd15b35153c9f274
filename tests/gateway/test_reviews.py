"""Reviews through real gateways, with the real parser, structurer and inference service."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pincite.errors import PinciteError, Reason
from pincite.v1.decision_pb2 import RULING_ACCEPTED
from pincite.v1.gateway_pb2 import ROLE_REVIEW, ROLE_SUBMIT
from pincite_cli.evaluate import labelled, score_folder
from pincite_gateway.jobs.resources import job_of
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.decisions import decisions
from tests.support.backings import eventually
from tests.support.sites import WORKERS, Site

CONTRACT = Path(__file__).parents[2] / "examples" / "purchase_contract_zh.pdf"


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, indexing=False, connect_seconds=2) as site:
        site.start("parser", "structurer", "inference")
        site.start_gateways()
        site.start(*WORKERS)
        site.admin = site.client()
        yield site


@pytest.fixture
def job(site):
    return site.admin.wait(site.admin.submit(CONTRACT).id)


def client_of(site, name, role=ROLE_REVIEW, tenant=""):
    return site.client(site.admin.create_key(role, tenant, name).secret)


def fact(review, name):
    return next(field for field in review.analysis.fields if field.name == name)


def risk(review, rule):
    return next((each for each in review.analysis.findings if each.rule == rule), None)


def refusal(call, *arguments):
    with pytest.raises(PinciteError) as raised:
        call(*arguments)
    return raised.value.reason


def test_a_review_has_all_but_the_text_which_comes_in_ranges(site, job):
    made, review = site.admin.analysis(job.id), site.admin.review(job.id)
    document = review.analysis.document
    assert (review.revision, review.text_length) == (1, len(made.document.text))
    assert (document.clauses, document.noise) == (made.document.clauses, made.document.noise)
    assert not (document.text or document.blocks or document.tables)
    assert review.analysis.summary == made.summary
    quote = fact(review, "total_amount").evidence[0]
    around = site.admin.text(job.id, quote.start, 1)
    assert quote.quote in around.text == made.document.text[around.start : around.end]


def test_the_choices_offer_facts_that_the_document_lacks(site, job):
    offered = {choice.name for choice in site.admin.review_choices(job.id).facts}
    found = {field.name for field in site.admin.analysis(job.id).fields}
    assert "total_amount" in offered & found
    assert "interest_rate" in offered - found


def test_a_correction_is_checked_counted_audited_kept_and_erased(site, job):
    wen, made = client_of(site, "Wen"), site.admin.analysis(job.id)
    review = wen.review(job.id)
    assert risk(review, "amount_words_mismatch")
    after = wen.decide(
        job.id, fact(review, "total_amount"), "correct", "46.8万", comment="以大写为准"
    )
    assert risk(after, "amount_words_mismatch") and risk(after, "price_table_sum")
    assert fact(after, "total_amount").decision.reviewer == "Wen"
    assert site.admin.analysis(job.id) == made
    digest = wen.get(job.id).digest
    assert digest != job.digest

    (entry,) = site.admin.audit_entries(job.id, action="corrected")
    (edits,) = (difference.edits for difference in entry.content.differences)
    assert "".join(edit.kept + edit.removed for edit in edits) == "486000.00"
    assert "".join(edit.kept + edit.added for edit in edits) == "468000.00"

    wen.retry(job.id)
    second = jobs.select().filter_by(id=job.id, revision=2)
    assert job_of(eventually(lambda: site.database.row(second))).digest == digest
    again = wen.review(job.id)
    assert (again.revision, fact(again, "total_amount").decision.revision) == (2, 1)
    assert again.analysis.findings == after.analysis.findings

    site.admin.delete(job.id)
    assert not site.database.rows(decisions.select().filter_by(job_id=job.id))
    assert not [key for key in site.object_keys() if job.id in key]


def test_of_reviewers_who_race_for_one_item_only_one_wins_and_other_items_all_land(site, job):
    reviewers = [client_of(site, f"Reviewer {number}") for number in range(4)]
    review = site.admin.review(job.id)

    def decide(number):
        reviewer = reviewers[number]
        reviewer.decide(job.id, review.analysis.provisions[number], "accept")
        try:
            reviewer.decide(job.id, fact(review, "title"), "correct", f"Title {number}")
        except PinciteError as error:
            return error.reason
        return f"Title {number}"

    with ThreadPoolExecutor(len(reviewers)) as threads:
        outcomes = list(threads.map(decide, range(len(reviewers))))
    after = site.admin.review(job.id)
    assert sorted(outcomes) == [*[Reason.CONFLICT] * 3, fact(after, "title").value]
    assert {each.decision.ruling for each in after.analysis.provisions[:4]} == {RULING_ACCEPTED}


def test_deciding_needs_the_review_role_in_the_jobs_tenant(site):
    sender, stranger = client_of(site, "", ROLE_SUBMIT), client_of(site, "", tenant="other")
    job = sender.wait(sender.submit(CONTRACT).id)
    title = fact(sender.review(job.id), "title")
    assert refusal(sender.decide, job.id, title, "accept") == Reason.ROLE_INSUFFICIENT
    site.admin.decide(job.id, title, "accept")
    assert {
        refusal(stranger.review, job.id),
        refusal(stranger.text, job.id),
        refusal(stranger.decide, job.id, title, "reject"),
        refusal(list, stranger.export_reviews([job.id])),
    } == {Reason.NOT_FOUND}
    assert not b"".join(stranger.export_reviews(format="jsonl"))


def test_a_refused_file_has_a_review_that_says_why(site, tmp_path):
    (broken := tmp_path / "broken.pdf").write_bytes(b"%PDF-1.7 and no more")
    job = site.admin.wait(site.admin.submit(broken).id)
    assert site.admin.review(job.id).analysis.error.reason == job.error.reason != ""
    assert refusal(site.admin.supply, job.id, "title", "x") == Reason.WRONG_STATE
    assert refusal(site.admin.text, job.id) == Reason.WRONG_STATE


def test_exports_are_what_eval_reads_and_what_a_review_sends(site, tmp_path):
    key = site.admin.create_key(ROLE_REVIEW, "exporter").secret
    client, folder = site.client(key), tmp_path / "labelled"
    assert "nothing to export" in site.run("export", "--out", folder, api_key=key).stderr
    jobs = []
    for name in ("a.pdf", "A.docx", "unreviewed.pdf"):
        jobs.append(client.wait(client.submit(shutil.copy(CONTRACT, tmp_path / name)).id).id)
    review = client.review(jobs[0])
    client.decide(jobs[0], fact(review, "signing_date"), "accept")
    client.decide(jobs[0], risk(review, "arbitration_or_court"), "accept")
    client.decide(jobs[1], fact(review, "total_amount"), "correct", "468000")

    assert site.run("export", "--out", folder, api_key=key).returncode == 0
    documents = labelled(folder)
    assert [path.name for path in documents] == ["A (2).docx", "a.pdf"]
    assert documents[1].read_bytes() == CONTRACT.read_bytes()
    figures, _ = score_folder(folder, dict.fromkeys(documents, client.analysis(jobs[0])))
    assert (figures["fields_recall"], figures["findings_recall"]) == (0.5, 1)

    chats = list(map(json.loads, b"".join(client.export_reviews(format="jsonl")).splitlines()))
    assert [chat["task"] for chat in chats] == ["review", "facts", "facts"]
    _, brief, reply = (message["content"] for message in chats[0]["messages"])
    (claim,) = json.loads(reply)["claims"]
    assert brief.startswith("<facts>")
    assert "仲裁" in claim["quote"] in brief


def test_without_the_structurer_a_correction_fails_whole_and_reviews_still_open(site, job):
    total = fact(site.admin.review(job.id), "total_amount")
    corrected = site.admin.decide(job.id, total, "correct", "468000")
    site.kill("structurer")
    try:
        assert refusal(site.admin.decide, job.id, fact(corrected, "signing_date"), "reject")
        review = site.admin.review(job.id)
    finally:
        site.start("structurer")
    assert review.analysis.fields == corrected.analysis.fields
    assert review.analysis.findings == corrected.analysis.findings
