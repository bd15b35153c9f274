"""What goes on while the gateway indexes a job, or lists it in a register."""

import asyncio
from types import SimpleNamespace

import pytest

from pincite.errors import PinciteError, Reason
from pincite.v1.inference_pb2 import Model
from pincite.v1.knowledge_pb2 import IndexJobResponse
from pincite_gateway.api import registers
from pincite_gateway.jobs import index_state, revisions
from pincite_gateway.search import repository
from pincite_gateway.search.housekeeping import IndexHousekeeping
from pincite_gateway.search.indexing import IndexResult
from pincite_gateway.settings import GatewaySettings
from pincite_gateway.storage import tables
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.tables import index_tombstones, jobs
from tests.support.backings import eventually
from tests.support.failures import refusal


@pytest.fixture
def backends(site, monkeypatch):
    for name, value in site.settings.items():
        monkeypatch.setenv(name, value)
    backends = Backends(GatewaySettings())
    yield backends
    backends.database.engine.dispose()


@pytest.fixture
def job(site, document):
    """The row of a job that is due for indexing, on a site whose own gateways index nothing."""
    ended = site.admin.wait(site.admin.submit(document()).id)
    due = jobs.update().filter_by(id=ended.id).values(index_state="wanted", index_at=0)
    return site.database.row(due.returning(jobs))


def peers_with(call):
    """Stands in for `Peers`. `call` gets each method's name."""
    stubs = SimpleNamespace(**{name: name for name in ("GetModel", "IndexJob", "RemoveJobs")})
    return SimpleNamespace(
        call=call, check_not_down=lambda service: None, inference=stubs, knowledge=stubs
    )


def catch_up(backends, meanwhile):
    """One round, in which `meanwhile` gets each request to index."""

    async def call(method, request, seconds):
        if method != "IndexJob":
            return Model()
        meanwhile(request)
        return IndexJobResponse(index_id="index")

    backends.peers = peers_with(call)
    asyncio.run(IndexHousekeeping(backends).catch_up())


def test_a_slow_gateway_that_may_have_overwritten_a_correction_indexes_again(site, job):
    database, done = site.database, IndexResult("index", "").columns(job)
    slow = repository.claim_due(database)
    database.change(jobs.update().values(index_state.reindex_columns()))
    repository.settle(database, repository.claim_due(database), done)
    assert repository.claim_due(database) is None
    repository.settle(database, slow, done)
    assert repository.claim_due(database).id == job.id


def test_a_retrys_draft_is_not_indexed_as_the_current_revision(site, backends, job):
    site.kill("worker-summary")
    site.admin.retry(job.id)
    eventually(lambda: site.database.row(jobs.select().filter_by(waiting_in="summary")))
    site.database.change(jobs.update().values(index_state.reindex_columns()))
    asked = []
    catch_up(backends, asked.append)
    (first,) = site.database.rows(tables.revisions.select())
    assert [(each.revision, each.analysis_key) for each in asked] == [(1, first.key)]


def test_what_indexing_stores_for_a_job_that_is_deleted_meanwhile_goes_too(site, backends, job):
    def delete_and_write_late(request):
        site.admin.delete(job.id)
        site.store.put(f"jobs/{job.id}/index/texts", b"its words")

    catch_up(backends, delete_and_write_late)
    assert not [key for key in site.object_keys() if job.id in key]


def test_a_job_that_is_deleted_while_it_is_read_is_not_found_and_spoils_no_register(
    site, backends, job, document
):
    site.admin.wait(site.admin.submit(document()).id)
    rows = site.database.rows(jobs.select())
    site.admin.delete(job.id)
    assert refusal(revisions.find, site.database, job).reason == Reason.NOT_FOUND
    api = SimpleNamespace(backends=backends, database=backends.database)
    assert len(asyncio.run(registers.entries_of(api, rows))) == 1


def test_one_tenants_damaged_index_holds_up_no_others_deletions(site, backends):
    deleted = [
        SimpleNamespace(id=str(number), tenant="damaged", index_state="done")
        for number in range(repository.BATCH + 1)
    ]
    with site.database.transaction() as connection:
        index_state.add_index_tombstones(connection, deleted, 1.0, 2.0)
        index_state.add_index_tombstones(
            connection, [SimpleNamespace(id="a", tenant="sound", index_state="done")], 3.0
        )

    async def call(method, request, seconds):
        if request.tenant == "damaged":
            raise PinciteError(Reason.INTERNAL, "The table cannot be read.")

    backends.peers = peers_with(call)
    asyncio.run(IndexHousekeeping(backends).remove_deleted())
    left = site.database.rows(index_tombstones.select())
    assert {row.job_id for row in left} == {job.id for job in deleted}
