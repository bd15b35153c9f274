"""Writes and reads abstracts. All that makes a review current goes through `store`."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.cells_pb2 import Abstract
from pincite_gateway.abstracts import derived
from pincite_gateway.abstracts.cells import abstract_of, blank_state
from pincite_gateway.abstracts.keys import key_rows
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.abstracts import AbstractRow, abstracts, cell_keys
from pincite_gateway.storage.tables.decisions import decisions

AGAIN_SECONDS = 30.0
"""After this, a job whose abstract could not be made is claimed again."""

_DROP = [
    table.delete().where(table.c.job_id == bindparam("job")) for table in (abstracts, cell_keys)
]
_ADD_ABSTRACT, _ADD_KEYS = abstracts.insert(), cell_keys.insert()
_DECISION_COUNT = select(func.count()).where(decisions.c.job_id == bindparam("job"))
_SET_DUE = jobs.update().where(jobs.c.id == bindparam("job")).returning(jobs)


@dataclass(frozen=True)
class PreparedAbstract:
    """All that `store` writes, computed before the transaction opens."""

    analysis: Analysis
    decision_count: int
    row: dict[str, Any]
    keys: list[dict[str, Any]]


def prepare(marked: Analysis, kept: Analysis, decision_count: int) -> PreparedAbstract:
    """`marked` has the rejected items in their places, and `kept` has them apart."""
    abstract = abstract_of(marked)
    content = abstract.SerializeToString()
    row = {"language": marked.language, "blank": blank_state(marked), "content": content}
    return PreparedAbstract(kept, decision_count, row, list(key_rows(abstract)))


def store(connection: Connection, job_id: str, prepared: PreparedAbstract | None) -> None:
    """Replaces a job's abstract, in a transaction that has updated the job's row.

    With none prepared, or one that lacks a decision, the job has none until it is made again.
    """
    which, owner = {"job": job_id}, {"job_id": job_id}
    for drop in _DROP:
        connection.execute(drop, which)
    if prepared is None or prepared.decision_count != connection.scalar(_DECISION_COUNT, which):
        connection.execute(_SET_DUE, which | {"abstract_at": 0}).all()
        return
    job = JobRow.one(connection.execute(_SET_DUE, {**which, "abstract_at": None}))
    connection.execute(_ADD_ABSTRACT, prepared.row | owner)
    connection.execute(_ADD_KEYS, [row | owner for row in prepared.keys])
    for derive in derived.AFTER_STORING:
        derive(connection, job, prepared.analysis)


def of_jobs(connection: Connection, ids: Iterable[str]) -> dict[str, Abstract]:
    found = connection.execute(abstracts.select().where(abstracts.c.job_id.in_(ids)))
    return {row.job_id: Abstract.FromString(row.content) for row in AbstractRow.all(found)}


def claim_due(database: Database) -> JobRow | None:
    """Claims a job whose abstract is to be made in the background."""
    now = time.time()
    due = select(jobs.c.id).where(jobs.c.abstract_at <= now).order_by(jobs.c.abstract_at).limit(1)
    while first := database.row(due, JobRow):
        claim = jobs.update().where(jobs.c.id == first.id, jobs.c.abstract_at <= now)
        claim = claim.values(abstract_at=now + AGAIN_SECONDS).returning(jobs)
        if claimed := database.row(claim, JobRow):
            return claimed
    return None


def settle(database: Database, claimed: JobRow, prepared: PreparedAbstract, **columns: Any) -> None:
    """Stores a claimed job's abstract and `columns`, unless a newer change or call came first."""
    unchanged = jobs.update().filter_by(id=claimed.id, abstract_at=claimed.abstract_at)
    with database.transaction() as connection:
        if connection.execute(unchanged.values(abstract_at=None, **columns)).rowcount:
            store(connection, claimed.id, prepared)
