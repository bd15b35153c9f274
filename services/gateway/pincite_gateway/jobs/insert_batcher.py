"""Inserts submitted jobs. Concurrent ones share a transaction, and its wait for the disk."""

import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import bindparam
from sqlalchemy.dialects import postgresql, sqlite

from pincite.analysis.jobs import State
from pincite_gateway.jobs import transitions
from pincite_gateway.jobs.plan import JobStage
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow, jobs

_NAMED_IN_LOG = ("file_name", "collection", "title", "reference", "source_url")


@dataclass(frozen=True)
class _PendingInsert:
    caller: Caller
    submitted: dict[str, Any]
    job: Future[JobRow | None] = field(default_factory=Future)

    def columns(self) -> dict[str, Any]:
        now, flow = time.time(), transitions.flow_of(self.caller.tenant, self.submitted["urgent"])
        place = {"flow": flow, "own_flow": flow, "created_at": now, "queued_at": now}
        owner = {"tenant": self.caller.tenant, "key_id": self.caller.key_id}
        return owner | place | self.submitted

    def event(self, job: JobRow) -> audit_log.AuditEvent:
        facts = {"size_bytes": job.size_bytes}
        details = {name: self.submitted.get(name) for name in _NAMED_IN_LOG}
        return audit_log.event(self.caller, job, audit_log.Action.SUBMITTED, facts, details=details)


class JobInsertBatcher:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[_PendingInsert] = deque()
        self._writer = ThreadPoolExecutor(1)
        self._insert = (
            (sqlite.insert(jobs) if database.is_sqlite else postgresql.insert(jobs))
            .values(state=State.QUEUED, stage=JobStage.TRIAGE, waiting_in=JobQueue.TRIAGE)
            .values(turn=transitions.next_turn(JobQueue.TRIAGE, bindparam("own_flow")))
            .on_conflict_do_nothing(index_elements=["tenant", "request_id"])
            .returning(jobs)
        )

    def add(self, caller: Caller, **submitted: Any) -> JobRow | None:
        """Inserts a job and waits for the commit. Returns None if its request id is taken."""
        self._waiting.append(pending := _PendingInsert(caller, submitted))
        self._writer.submit(self._add_waiting)
        return pending.job.result()

    def _add_waiting(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            added = self._write(batch) if batch else []
        except Exception as error:
            for pending in batch:
                pending.job.set_exception(error)
        else:
            for pending, job in zip(batch, added, strict=True):
                pending.job.set_result(job)

    def _write(self, batch: list[_PendingInsert]) -> list[JobRow | None]:
        with self._database.transaction() as connection:
            added = [
                JobRow.first(connection.execute(self._insert, each.columns())) for each in batch
            ]
            pairs = zip(batch, added, strict=True)
            audit_log.append(connection, *(pending.event(job) for pending, job in pairs if job))
        return added
