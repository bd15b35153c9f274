"""Adds submitted jobs. Those that come at once share a transaction, and its wait for the disk."""

import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import bindparam
from sqlalchemy.dialects import postgresql, sqlite

from pincite.analysis.jobs import State
from pincite_gateway.audit import log as audit
from pincite_gateway.lanes import Queue
from pincite_gateway.plan import Stage
from pincite_gateway.record import moves
from pincite_gateway.record.database import Database
from pincite_gateway.record.keys import Caller
from pincite_gateway.record.tables import AnyRow, jobs

_NAMED_IN_LOG = ("file_name", "collection", "title", "reference", "source_url")


@dataclass(frozen=True)
class _Arrival:
    caller: Caller
    submitted: dict[str, Any]
    job: "Future[AnyRow | None]" = field(default_factory=Future)

    def columns(self) -> dict[str, Any]:
        now, flow = time.time(), moves.flow_of(self.caller.tenant, self.submitted["urgent"])
        place = {"flow": flow, "own_flow": flow, "created_at": now, "queued_at": now}
        owner = {"tenant": self.caller.tenant, "key_id": self.caller.key_id}
        return owner | place | self.submitted

    def event(self, job: AnyRow) -> audit.Event:
        facts = {"size_bytes": job.size_bytes}
        details = {name: self.submitted.get(name) for name in _NAMED_IN_LOG}
        return audit.event(self.caller, job, audit.Action.SUBMITTED, facts, details=details)


class Arrivals:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: deque[_Arrival] = deque()
        self._writer = ThreadPoolExecutor(1)
        self._insert = (
            (sqlite.insert(jobs) if database.is_sqlite else postgresql.insert(jobs))
            .values(state=State.QUEUED, stage=Stage.TRIAGE, waiting_in=Queue.TRIAGE)
            .values(turn=moves.next_turn(Queue.TRIAGE, bindparam("own_flow")))
            .on_conflict_do_nothing(index_elements=["tenant", "request_id"])
            .returning(jobs)
        )

    def add(self, caller: Caller, **submitted: Any) -> "AnyRow | None":
        """Returns once the job is durably queued for triage, or None if its request id is taken."""
        self._waiting.append(arrival := _Arrival(caller, submitted))
        self._writer.submit(self._add_waiting)
        return arrival.job.result()

    def _add_waiting(self) -> None:
        arrivals = [self._waiting.popleft() for _ in range(len(self._waiting))]
        try:
            added = self._write(arrivals) if arrivals else []
        except Exception as error:
            for arrival in arrivals:
                arrival.job.set_exception(error)
        else:
            for arrival, job in zip(arrivals, added, strict=True):
                arrival.job.set_result(job)

    def _write(self, arrivals: list[_Arrival]) -> "list[AnyRow | None]":
        with self._database.transaction() as connection:
            added = [connection.execute(self._insert, each.columns()).first() for each in arrivals]
            pairs = zip(arrivals, added, strict=True)
            audit.append(connection, *(arrival.event(job) for arrival, job in pairs if job))
        return added
