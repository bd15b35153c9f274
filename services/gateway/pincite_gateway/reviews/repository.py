"""Reads and writes stored decisions."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import bindparam, exc, exists, func, select

from pincite.v1.acts_pb2 import Act
from pincite_gateway.abstracts import repository as abstracts
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.scope import visible_to
from pincite_gateway.storage.tables import JobRow, jobs
from pincite_gateway.storage.tables.decisions import DecisionRow, decisions

_OF_JOB = (
    select(decisions.c.act)
    .where(decisions.c.job_id == bindparam("job"))
    .order_by(decisions.c.number)
)


def of_job(database: Database, job_id: str) -> list[Act]:
    return [Act.FromString(row.act) for row in database.rows(_OF_JOB, DecisionRow, job=job_id)]


def count(database: Database, job_id: str) -> int:
    counted = select(func.count().label("count")).where(decisions.c.job_id == job_id)
    return int(database.rows(counted)[0][0])


def add(
    database: Database,
    job_id: str,
    decision: Act,
    columns: Mapping[str, Any],
    abstract: abstracts.PreparedAbstract,
    event: audit_log.AuditEvent,
) -> bool:
    """Inserts a decision. Returns False if another, a new revision or a deletion came first."""
    unchanged = jobs.update().filter_by(id=job_id, revision=decision.revision)
    try:
        with database.transaction() as connection:
            if not connection.execute(unchanged.values(columns)).rowcount:
                return False
            row = {"job_id": job_id, "number": decision.number, "act": decision.SerializeToString()}
            connection.execute(decisions.insert(), row)
            abstracts.store(connection, job_id, abstract)
            audit_log.append(connection, event)
    except exc.IntegrityError:
        return False
    return True


def job_with_decisions(database: Database, job_id: str) -> JobRow | None:
    return database.row(jobs.select().filter_by(id=job_id).where(_has_decisions()), JobRow)


def ids_with_decisions(database: Database, caller: Caller) -> list[str]:
    wanted = select(jobs.c.id).where(visible_to(caller), _has_decisions())
    return [row.id for row in database.rows(wanted.order_by(jobs.c.created_at, jobs.c.id))]


def _has_decisions() -> Any:
    return exists().where(decisions.c.job_id == jobs.c.id)
