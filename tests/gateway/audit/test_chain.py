"""The log on a real database, with no servers."""

import hashlib
import json
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace

import pytest
from sqlalchemy.exc import IntegrityError

from pincite.analysis.audit.files import verify_file
from pincite.errors import PinciteError, Reason
from pincite.runtime.protojson import to_json
from pincite.v1.audit_pb2 import ListAuditEntriesRequest
from pincite.v1.gateway_pb2 import ROLE_ADMIN
from pincite_gateway.audit import reading
from pincite_gateway.jobs import leases
from pincite_gateway.jobs import repository as jobs
from pincite_gateway.jobs.insert_batcher import JobInsertBatcher
from pincite_gateway.storage import audit_log, tables
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.queues import JobQueue
from tests.support.audits import faults_in
from tests.support.failures import refusal

ANN = Caller("ann", "firm", ROLE_ADMIN)


@pytest.fixture
def database(backing, tmp_path):
    database = Database(backing.fresh(tmp_path)["PINCITE_DATABASE_URL"])
    migrate(database)
    yield database
    database.engine.dispose()


def submit(database, caller=ANN, **more):
    file = {"file_name": "并购协议.pdf", "size_bytes": 1, "sha256": "ab" * 32}
    rest = {"options": b"", "urgent": False, "traceparent": ""}
    return JobInsertBatcher(database).add(caller, id=uuid.uuid4().hex, **file, **rest, **more)


def correct(database, job, caller=ANN):
    changes = {"total_amount": ("12345.00", "12845.00")}
    audit_log.note(database, audit_log.event(caller, job, Action.CORRECTED, changes=changes))


def delete(database, *doomed):
    jobs.delete(database, tables.jobs.c.id.in_([job.id for job in doomed]), "ann")


def chain_of(database, tenant="firm"):
    return [entry for batch in reading.batches(database, tenant) for entry in batch]


def tamper(database, *statements):
    with database.transaction() as connection:
        for statement in statements:
            connection.exec_driver_sql(statement.replace("LOG", "audit_entries"))


@pytest.fixture
def job(database):
    """Its submission, its correction and three views are entries 1 to 5."""
    job = submit(database)
    correct(database, job)
    audit_log.note(
        database, *(audit_log.event(ANN, job, Action.VIEWED, {"page": n}) for n in (1, 2, 3))
    )
    return job


CUT = "DELETE FROM LOG WHERE sequence > 3"
HEAD_FOLLOWS = (
    "UPDATE audit_heads SET sequence = 3, hash = (SELECT hash FROM LOG WHERE sequence = 3)"
)
TAMPERING = [
    (["UPDATE LOG SET actor = 'bob' WHERE sequence = 2"], [("ALTERED", 2)]),
    (["UPDATE LOG SET microseconds = microseconds - 1 WHERE sequence = 5"], [("ALTERED", 5)]),
    (['UPDATE LOG SET facts = \'{"page":"9"}\' WHERE sequence = 3'], [("ALTERED", 3)]),
    (["UPDATE LOG SET facts = 'not JSON' WHERE sequence = 3"], [("ALTERED", 3)]),
    (["UPDATE LOG SET content = replace(content, '.pdf', '.doc')"], [("ALTERED", 1)]),
    (["UPDATE LOG SET content = NULL WHERE sequence = 2"], [("ERASED", 2)]),
    (["UPDATE LOG SET content = NULL, content_sha256 = '' WHERE sequence = 2"], [("ALTERED", 2)]),
    (["DELETE FROM LOG WHERE sequence = 1"], [("MISSING", 1)]),
    (["DELETE FROM LOG WHERE sequence = 3"], [("MISSING", 3)]),
    (
        [
            f"UPDATE LOG SET sequence = {b} WHERE sequence = {a}"
            for a, b in [(3, 9), (4, 3), (9, 4)]
        ],
        [("ALTERED", 3), ("ALTERED", 4), ("ALTERED", 5)],
    ),
    ([CUT], [("CUT", 4)]),
    ([HEAD_FOLLOWS], [("REWRITTEN", 4)]),
    (["DELETE FROM LOG", "DELETE FROM audit_heads"], [("MISSING", 0)]),
]


def test_each_kind_of_tampering_is_found_at_its_entry(database, job):
    tamper(
        database,
        "CREATE TABLE a AS SELECT * FROM LOG",
        "CREATE TABLE b AS SELECT * FROM audit_heads",
    )
    for statements, faults in TAMPERING:
        assert faults_in(reading.verify(database, None, [])) == []
        tamper(database, *statements)
        assert faults_in(reading.verify(database, None, [])) == faults, statements
        tamper(database, "DELETE FROM LOG", "INSERT INTO LOG SELECT * FROM a")
        tamper(database, "DELETE FROM audit_heads", "INSERT INTO audit_heads SELECT * FROM b")


def test_tail_cut_with_its_head_shows_against_an_exported_head_even_once_regrown(database, job):
    exported = reading.heads_of(database, None)
    tamper(database, CUT, HEAD_FOLLOWS)
    assert faults_in(reading.verify(database, "firm", [])) == []
    assert faults_in(reading.verify(database, "firm", exported)) == [("CUT", 4)]
    for _ in range(3):
        correct(database, job)
    assert faults_in(reading.verify(database, "firm", exported)) == [("REWRITTEN", 5)]
    assert refusal(reading.verify, database, "other", exported).reason == Reason.INVALID_REQUEST


def test_deletion_erases_content_and_leaves_earlier_heads_valid(database, job):
    kept, exported = submit(database), reading.heads_of(database, None)
    delete(database, job)
    verdict = reading.verify(database, "firm", exported)
    assert (faults_in(verdict), verdict.chains[0].erased_count) == ([], 2)
    assert [e.job_id for e in chain_of(database) if e.HasField("content")] == [kept.id]
    assert refusal(correct, database, job).reason == Reason.NOT_FOUND


def test_deletion_leaves_no_trace_in_the_files_of_sqlite(database, job, tmp_path):
    if not database.is_sqlite:
        pytest.skip("PostgreSQL keeps dead rows until it vacuums")

    def on_disk():  # by another process: closing the file here would drop SQLite's locks
        return subprocess.run(["grep", "-rq", "并购协议", tmp_path]).returncode == 0

    assert on_disk()
    delete(database, job)
    assert not on_disk()


def test_erasure_behind_a_made_up_deletion_is_found(database, job):
    tamper(database, "UPDATE LOG SET content = NULL WHERE sequence = 2")
    audit_log.note(database, audit_log.event(ANN, job, Action.DELETED))
    assert faults_in(reading.verify(database, "firm", [])) == [("ERASED", 6)]


def test_erased_content_cannot_be_guessed_from_a_twin(database):
    submit(database), submit(database)
    first, second = chain_of(database)
    assert first.content.details == second.content.details
    assert first.content_sha256 != second.content_sha256


def test_change_and_entry_commit_together_or_not_at_all(database, job):
    submit(database, request_id="once")
    assert submit(database, request_id="once") is None
    with suppress(ZeroDivisionError), database.transaction() as connection:
        audit_log.append(connection, audit_log.event(ANN, job, Action.VIEWED))
        raise ZeroDivisionError
    assert len(chain_of(database)) == 6
    tamper(database, "UPDATE audit_heads SET sequence = 1")  # so that no entry can be added
    with pytest.raises(IntegrityError):
        jobs.cancel(database, ANN, job.id)
    assert jobs.get(database, ANN, job.id).ended_at is None


def test_many_writers_keep_each_tenants_chain_whole(database):
    callers = [replace(ANN, tenant=name) for name in "abc"]

    def work(number):
        own = [submit(database, caller) for caller in callers[number % 3 :] + callers[: number % 3]]
        if lease := leases.claim(database, JobQueue.TRIAGE, 60):  # anyone's job, so they cross
            with suppress(leases.LeaseLost):
                lease.steps.append(leases.TraceStep("triage", 0.0))
                lease.fail(PinciteError(Reason.DOCUMENT_EMPTY, "It is empty."))
            try:
                correct(database, lease.job)
            except PinciteError as error:
                assert error.reason == Reason.NOT_FOUND
        audit_log.note(database, *(audit_log.event(ANN, job, Action.VIEWED) for job in own))
        delete(database, *own)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(work, range(40)))
    verdict = reading.verify(database, None, [])
    assert (faults_in(verdict), len(verdict.chains)) == ([], 3)
    for caller in callers:
        entries = chain_of(database, caller.tenant)
        assert sum(entry.action == Action.DELETED for entry in entries) == 40
        assert not any(entry.HasField("content") for entry in entries)


def test_long_log_is_read_whole_in_batches_and_in_pages(database):
    audit_log.note(database, *(AuditEvent("firm", "ann", Action.SEARCHED) for _ in range(1000)))
    assert [entry.sequence for entry in chain_of(database)] == list(range(1, 1001))
    request, seen = ListAuditEntriesRequest(page_size=999), []
    for more in (True, False):
        page = reading.page(database, "firm", request)
        seen += [entry.sequence for entry in page.entries]
        request.page_token = page.next_page_token
        assert bool(page.next_page_token) == more
    assert seen == list(range(1000, 0, -1))
    request.page_token = "9" * 30
    assert refusal(reading.page, database, "firm", request).reason == Reason.INVALID_REQUEST


def test_export_is_checked_offline_as_the_manual_describes(database, job, tmp_path):
    lines, heads = list(map(to_json, chain_of(database))), reading.heads_of(database, None)

    def verdict(*order, encoding="utf-8"):
        file = tmp_path / "log.jsonl"
        file.write_text("".join(lines[n - 1] + "\r\n" for n in order), encoding)
        return faults_in(verify_file(file, heads))

    assert verdict(1, 2, 3, 4, 5) == verdict(1, 2, 3, 4, 5, encoding="utf-16") == []
    assert verdict(1, 3, 2, 4, 5) == [("MISSING", 2), ("REORDERED", 2)]
    assert verdict(1, 2, 3, 4) == [("CUT", 5)]
    assert "no entry" in refusal(verdict).message
    lines[1] = lines[1].replace('"added": "8"', '"added": "9"')
    assert verdict(1, 2, 3, 4, 5) == [("ALTERED", 2)]
    lines[2] = lines[2][:50]
    assert "log.jsonl:3" in refusal(verdict, 1, 2, 3).message

    def sha256(value):
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()

    first = chain_of(database)[0]
    content = sha256([first.content.salt, {"file_name": "并购协议.pdf"}, []])
    said = ["firm", first.time.ToMicroseconds(), "submitted", "ann", job.id, job.sha256]
    digest = sha256([*said, {"size_bytes": "1"}, content])
    assert first.hash == hashlib.sha256(("0" * 64 + digest).encode()).hexdigest()
