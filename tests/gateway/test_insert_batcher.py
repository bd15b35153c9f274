import threading
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from pincite.errors import Reason
from pincite.v1.gateway_pb2 import ROLE_SUBMIT
from pincite_gateway.jobs.insert_batcher import JobInsertBatcher
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import audit, jobs
from tests.support.backings import eventually
from tests.support.failures import refusal


@pytest.fixture
def database(backing, tmp_path):
    database = Database(backing.fresh(tmp_path)["PINCITE_DATABASE_URL"])
    yield database
    database.engine.dispose()


def add(batcher, tenant, request_id):
    file = {"file_name": "a.pdf", "size_bytes": 1, "sha256": "ab" * 32, "request_id": request_id}
    rest = {"options": b"", "urgent": False, "traceparent": ""}
    return batcher.add(Caller("key", tenant, ROLE_SUBMIT), id=uuid.uuid4().hex, **file, **rest)


def test_jobs_that_come_during_a_commit_share_the_next_and_a_repeat_harms_none(database):
    migrate(database)
    batcher, commits, disk = JobInsertBatcher(database), [], threading.Event()
    event.listen(database.engine, "commit", lambda _: commits.append(1) or disk.wait(60))
    later = [("a", "first"), ("a", "twice"), ("b", "twice"), ("a", "twice"), ("a", None)] * 2
    with ThreadPoolExecutor(len(later) + 1) as senders:
        sent = [senders.submit(add, batcher, "a", "first")]
        eventually(lambda: commits)
        sent += [senders.submit(add, batcher, *each) for each in later]
        eventually(lambda: len(batcher._waiting) == len(later))
        assert not any(each.done() for each in sent)
        disk.set()
    assert len(commits) == 2
    added = {job.id for each in sent if (job := each.result())}
    assert len(added) == 5
    stored = database.rows(jobs.select())
    assert {job.id for job in stored} == added
    assert len({job.turn for job in stored if job.tenant == "a"}) == 4
    assert {entry.job_id for entry in database.rows(audit.entries.select())} == added


def test_failure_to_write_reaches_the_sender_and_not_the_next(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/record.sqlite")
    batcher = JobInsertBatcher(database)
    assert refusal(add, batcher, "a", "1").reason == Reason.DATABASE_UNAVAILABLE
    migrate(database)
    assert add(batcher, "a", "1")
    database.engine.dispose()
