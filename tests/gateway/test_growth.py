import pytest
from sqlalchemy import event

from benchmarks.record import LEVEL, RARE_JOBS, STAMP, TENANT, listed, record_of, stored_job
from pincite.v1.job_pb2 import JOB_STATE_FAILED, JOB_STATE_SUCCEEDED
from pincite_gateway.search import repository
from pincite_gateway.storage.tables import jobs


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    folder = tmp_path_factory.mktemp("records")
    made = [record_of(size, f"sqlite:///{folder}/{size}.sqlite") for size in (100, 1000)]
    yield made
    for database in made:
        database.engine.dispose()


def instructions(database, work):
    """How many SQLite carries out, which no load on the machine changes."""
    ticks = []

    def count(connection, *_):
        connection.set_progress_handler(lambda: ticks.append(1), 1)

    event.listen(database.engine, "checkout", count)
    work(database)
    event.remove(database.engine, "checkout", count)
    return len(ticks)


@pytest.mark.parametrize("name", LEVEL)
def test_ten_times_the_stored_jobs_cost_no_more(records, name):
    few, many = (instructions(database, LEVEL[name]) for database in records)
    assert 0 < many < 1.5 * few


def test_what_the_partial_indexes_leave_out_is_still_found(backing, tmp_path):
    database = record_of(RARE_JOBS + 3, backing.fresh(tmp_path)["PINCITE_DATABASE_URL"])
    for number, unlike in enumerate(
        [{"attention": True}, {"index_id": "a"}, {"index_id": "z"}, {"index_state": None}]
    ):
        database.change(jobs.insert().values(stored_job(RARE_JOBS + number) | unlike))
    database.change(jobs.insert().values(stored_job(0) | {"tenant": "another"}))
    filters = ({"state": JOB_STATE_FAILED}, {"state": JOB_STATE_SUCCEEDED}, {"attention": True})
    counts = [len(listed(**each)(database)[0]) for each in filters]
    assert counts == [RARE_JOBS, 7, RARE_JOBS + 1]
    assert repository.tenants(database) == ["another", TENANT]
    assert repository.queue_stale(database, TENANT, STAMP) == 3
    database.engine.dispose()
