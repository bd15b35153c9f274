"""An earlier release's analysis is never checked by today's code with that release's packs."""

import pytest

from pincite.client import Client
from pincite.errors import Reason
from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL
from pincite.v1.decision_pb2 import RULING_CORRECTED
from pincite.v1.search_pb2 import Filter
from tests.releases.installation import serving
from tests.support.backings import eventually
from tests.support.failures import refusal


@pytest.fixture(scope="module")
def folder(unpack):
    return unpack("data", "packs")


@pytest.fixture(scope="module")
def client(pincite, folder, shown):
    with serving(pincite, folder) as address, Client(address, shown["keys"]["default"]) as client:
        yield client


def job_named(client, name):
    return next(job.id for job in client.list_jobs() if job.file_name.startswith(name))


def fact(review, name):
    return next(field for field in review.analysis.fields if field.name == name)


def rulings(review):
    analysis = review.analysis
    named = [(f.name, f) for f in analysis.fields] + [(f.rule, f) for f in analysis.findings]
    named += [(each.kind, each) for each in analysis.provisions]
    return {
        (name, item.decision.decide_time.ToNanoseconds())
        for name, item in named
        if item.decision.ruling
    }


def test_what_needs_no_check_still_works(client):
    job = job_named(client, "services_agreement")
    assert client.review_choices(job).outdated
    provision = client.review(job).analysis.provisions[0]
    after = client.decide(job, provision, "correct", "insurance_cover")
    assert after.analysis.provisions[0].decision.ruling == RULING_CORRECTED
    assert client.compare([job, job_named(client, "purchase_contract")]).changes


def test_a_review_whose_rechecks_are_lost_opens_and_says_so(client, folder):
    job = job_named(client, "purchase_contract")
    before = client.review(job)
    lost = list((folder / "data").rglob("*-recheck-*"))
    assert lost
    for path in lost:
        path.rename(path.with_name(f"{path.name}.aside"))
    try:
        after = client.review(job)
    finally:
        for path in lost:
            path.with_name(f"{path.name}.aside").rename(path)
    assert after.analysis.fields == before.analysis.fields
    said = after.analysis.validation.checks[-1]
    assert (said.rule, said.verdict) == ("corrections_unchecked", VERDICT_CANNOT_TELL)


def test_a_correction_or_replay_asks_for_a_new_analysis_which_keeps_the_decisions(client):
    job = job_named(client, "purchase_contract")
    before = client.review(job)
    for error in (
        refusal(client.decide, job, fact(before, "signing_date"), "correct", "2026-01-05"),
        refusal(client.supply, job, "auto_renewal", "yes"),
        refusal(client.replay, job),
    ):
        assert (error.reason, "Analyse it again" in error.message) == (Reason.WRONG_STATE, True)
    assert client.review(job) == before
    by_term = Filter(deal_terms=["payer=a"])
    assert not client.search(filter=by_term).hits

    client.wait(client.retry(job).id)
    again = client.review(job)
    assert not client.review_choices(job).outdated
    assert rulings(again) == rulings(before) != set()
    after = client.decide(job, fact(again, "signing_date"), "correct", "2026-01-05")
    assert fact(after, "signing_date").value == "2026-01-05"
    assert client.replay(job).identical
    eventually(lambda: [hit.job_id for hit in client.search(filter=by_term).hits] == [job])
