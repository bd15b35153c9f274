"""What users stored with a release opens whole today, from its data folder or its backup.

Only commands and the public API are used, and no test asks that today's built-in rules find
what the release's did.
"""

import subprocess

import pytest
from google.protobuf.json_format import ParseDict

from pincite.client import Client
from pincite.errors import PinciteError
from pincite.v1.audit_pb2 import AuditHead
from pincite.v1.cells_pb2 import CELL_STATE_NOT_ASKED
from pincite.v1.decision_pb2 import RULING_ACCEPTED, RULING_CORRECTED, RULING_SUPPLIED
from pincite.v1.grid_pb2 import GridView
from pincite.v1.job_pb2 import IMPORT_STATE_INDEXED, JOB_STATE_SUCCEEDED
from tests.releases.installation import QUERIES, contents, found, serving
from tests.support.backings import eventually

TENANTS = ["default", "litigation"]


@pytest.fixture(scope="module", params=["data", "backup"])
def server(request, pincite, unpack):
    folder = unpack(request.param, "packs")
    if request.param == "backup":
        subprocess.run([pincite, "restore", "backup", "--data", "data"], cwd=folder, check=True)
    with serving(pincite, folder) as address:
        yield address


@pytest.fixture(scope="module")
def today(server, shown):
    """Each tenant's contents, read before any test changes them."""
    for tenant in TENANTS:
        with Client(server, shown["keys"][tenant]) as client:
            eventually(lambda client=client: all_indexed(client))
    return {tenant: contents(server, shown["keys"][tenant]) for tenant in TENANTS}


@pytest.fixture
def client(server, shown, today):
    with Client(server, shown["keys"]["default"]) as client:
        yield client


def all_indexed(client):
    jobs = client.list_jobs(JOB_STATE_SUCCEEDED)
    return all(job.indexing.state == IMPORT_STATE_INDEXED for job in jobs)


def without_additions(now, then):
    """`now` without the keys that `then` lacks, since the API may gain fields."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


@pytest.mark.parametrize("part", ["jobs", "originals", "collections", "crawls", "keys"])
def test_everything_is_listed_as_it_was(today, shown, part):
    then = {tenant: shown["tenants"][tenant][part] for tenant in TENANTS}
    assert then["default"]
    assert without_additions({tenant: today[tenant][part] for tenant in TENANTS}, then) == then


def test_every_revision_of_every_analysis_is_unchanged(today, shown):
    for tenant in TENANTS:
        assert today[tenant]["analyses"] == shown["tenants"][tenant]["analyses"] != {}


def test_the_grid_shows_them_as_reviewed_and_calls_no_unasked_term_silent(client):
    view = GridView(columns=["fact.total_amount", "term.payment_period"])
    eventually(lambda: not client.count_grid(view).waiting)
    rows = [row for page in client.grid(view) for row in page.rows if row.revision]
    totals = {(item.value, item.ruling) for row in rows for item in row.cells[0].items}
    assert ("468000.00", RULING_CORRECTED) in totals
    assert {row.cells[1].state for row in rows} == {CELL_STATE_NOT_ASKED}


def test_traces_keep_their_steps(today, shown):
    for job_id, trace in shown["tenants"]["default"]["traces"].items():
        steps = today["default"]["traces"][job_id]["steps"][: len(trace["steps"])]
        assert without_additions(steps, trace["steps"]) == trace["steps"]


def test_reviews_keep_their_items_and_decisions(today, shown):
    for job_id, review in shown["tenants"]["default"]["reviews"].items():
        # A reviewed summary is worded as it is read.
        analysis = {key: part for key, part in review["analysis"].items() if key != "summary"}
        then = review | {"analysis": analysis}
        assert without_additions(today["default"]["reviews"][job_id], then) == then


@pytest.mark.parametrize("query", QUERIES)
def test_search_finds_the_same_documents(client, shown, query):
    then = shown["tenants"]["default"]["hits"][query]
    assert then
    eventually(lambda: found(client, query) == then)  # the index may be being filled again


@pytest.mark.parametrize("tenant", TENANTS)
def test_audit_chain_goes_on_and_verifies_against_the_old_heads(server, today, shown, tenant):
    then = shown["tenants"][tenant]
    assert today[tenant]["audit"][: len(then["audit"])] == then["audit"] != []
    heads = [ParseDict(head, AuditHead()) for head in then["heads"] if head["tenant"] == tenant]
    with Client(server, shown["keys"][tenant]) as client:
        verdict = client.verify_audit_log(heads)
    assert heads and verdict.chains and verdict.intact


@pytest.mark.parametrize(
    ("key", "reason"), [("reviewer", "ROLE_INSUFFICIENT"), ("revoked", "KEY_INVALID")]
)
def test_keys_gain_no_rights(server, shown, key, reason):
    with Client(server, shown["keys"][key]) as client, pytest.raises(PinciteError) as caught:
        list(client.list_keys())
    assert caught.value.reason == reason


def test_new_analysis_uses_the_users_pack_and_keeps_the_decisions(client):
    assert [file.name for file in client.packs().files if not file.builtin] == ["purchasing.yaml"]
    [before] = client.list_jobs(collection="suppliers")
    job = client.wait(client.retry(before.id).id)
    assert (job.state, job.revision) == (JOB_STATE_SUCCEEDED, before.revision + 1)

    analysis = client.review(job.id).analysis
    facts = {field.name: (field.value, field.decision.ruling) for field in analysis.fields}
    assert facts["response_hours"] == ("4", RULING_ACCEPTED)
    assert facts["effective_date"] == ("2026-05-01", RULING_SUPPLIED)
    assert facts["total_amount"][0] == "468000.00"
    [finding] = [finding for finding in analysis.findings if finding.rule == "cover_missing"]
    assert finding.decision.ruling == RULING_CORRECTED
