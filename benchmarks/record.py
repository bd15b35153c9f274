"""What ten times the stored jobs cost a listing, and the gateway's rounds. It needs no corpus.

The record's functions are called in this process, where no fixed cost of a call flatters the ratio.
Each filter is one that few jobs pass, all of them old, since that is the longest search.
"""

import tempfile
import time
import timeit
import uuid
from collections.abc import Callable
from functools import partial
from typing import Any

from benchmarks.servers import report
from pincite.analysis.jobs import State
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_SUBMIT, ListJobsRequest
from pincite.v1.job_pb2 import JOB_STATE_FAILED
from pincite_gateway.jobs import housekeeping_queries, listing
from pincite_gateway.jobs.index_state import IndexState
from pincite_gateway.search import repository
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import jobs

JOBS, FACTOR = 10_000, 10
RARE_JOBS = 20
ROUNDS = 15
TENANT, STAMP = "default", "index/model"
ADMIN, RARE_SENDER = Caller("usual", TENANT, ROLE_ADMIN), Caller("rare", TENANT, ROLE_SUBMIT)


def stored_job(number: int) -> dict[str, Any]:
    kind, when = "rare" if number < RARE_JOBS else "usual", 1e9 + number
    return {
        **dict.fromkeys(("key_id", "collection", "batch"), kind),
        **dict.fromkeys(("created_at", "queued_at", "ended_at"), when),
        "id": uuid.uuid4().hex,
        "tenant": TENANT,
        "file_name": f"{kind} contract {number}.pdf",
        "size_bytes": 100_000,
        "sha256": "0" * 64,
        "options": b"",
        "urgent": False,
        "traceparent": "",
        "state": State.FAILED if kind == "rare" else State.SUCCEEDED,
        "revision": int(kind == "usual"),
        "digest": bytes(200),
        "flow": "",
        "turn": 0,
        "index_state": IndexState.WANTED if kind == "rare" else IndexState.DONE,
        "index_id": STAMP,
    }


def record_of(size: int, url: str) -> Database:
    migrate(database := Database(url))
    with database.transaction() as connection:
        connection.execute(jobs.insert(), list(map(stored_job, range(size))))
    return database


def listed(caller: Caller = ADMIN, **filters: Any) -> Callable[[Database], object]:
    return partial(listing.page, caller=caller, request=ListJobsRequest(**filters))


def each_second(database: Database) -> None:
    housekeeping_queries.take_back_lapsed(database, max_lost=1)
    housekeeping_queries.waiting(database)
    housekeeping_queries.running(database)
    housekeeping_queries.queue_rereads(database, at_most=1)
    housekeeping_queries.claim_webhooks(database, delays=(), at_most=1)
    database.rows(jobs.select().where(housekeeping_queries.ended_before(0)))
    repository.claim_due(database)


def each_minute(database: Database) -> None:
    for tenant in repository.tenants(database):
        repository.queue_stale(database, tenant, STAMP)


LEVEL: dict[str, Callable[[Database], object]] = {
    "the newest jobs": listed(),
    "jobs by state": listed(state=JOB_STATE_FAILED),
    "jobs by collection": listed(collection="rare"),
    "jobs by batch": listed(batch="rare"),
    "jobs by batch, in a large collection": listed(collection="usual", batch="rare"),
    "jobs by state, in a large collection": listed(collection="usual", state=JOB_STATE_FAILED),
    "jobs that need attention": listed(attention=True),
    "a submit key's own jobs": listed(RARE_SENDER),
    "jobs by words that many names hold": listed(name="contract"),
    "the gateway's round of each second": each_second,
    "its round of each minute": each_minute,
}
GROWING: dict[str, Callable[[Database], object]] = {
    "jobs that need attention, in a large collection": listed(collection="usual", attention=True),
    "jobs by words that few names hold": listed(name="rare"),
    "the collections, with their counts": partial(
        repository.collections, caller=ADMIN, size=0, token=""
    ),
}


def milliseconds(work: Callable[[], object]) -> float:
    return 1000 * min(timeit.repeat(work, timer=time.process_time, repeat=ROUNDS, number=1))


def measure(usual: Database, tenfold: Database) -> None:
    print(f"{FACTOR * JOBS:,} stored jobs against {JOBS:,}, by CPU time")
    for name, work in (LEVEL | GROWING).items():
        few, many = (milliseconds(partial(work, database)) for database in (usual, tenfold))
        report(f"{name}, {many:.1f} ms", f"{many / few:.1f} times", "level" * (name in LEVEL))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        measure(*(record_of(n, f"sqlite:///{folder}/{n}.sqlite") for n in (JOBS, FACTOR * JOBS)))
