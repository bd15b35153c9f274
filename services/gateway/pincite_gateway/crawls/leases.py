"""Leases crawls to gateways. Writes name their attempt, so a former holder changes nothing."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, exc

from pincite.analysis.crawls import Ending
from pincite.v1 import crawls_pb2 as api
from pincite.v1.collector_pb2 import CrawlStep
from pincite_gateway.crawls import repository, results, scheduling
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables.crawls import CrawlRow, crawls, journal, log

MAX_FAULTS = 5
"""Runs in a row that break without a step forward."""


class CrawlLeaseLost(Exception):
    """The crawl was cancelled or deleted, or another gateway has taken it."""


def claim(database: Database, seconds: float) -> "CrawlLease | None":
    if (due := scheduling.next_due(database)) is None:
        return None
    now = time.time()
    take = (
        crawls.update()
        .where(crawls.c.id == due.id, crawls.c.attempt == due.attempt, crawls.c.due_at <= now)
        .values(state=api.CRAWL_STATE_RUNNING, attempt=due.attempt + 1, held_host=due.host)
        .values(due_at=now + seconds, taken_at=now)
    )
    with suppress(exc.IntegrityError):  # another gateway has just begun on the same host
        if crawl := database.row(take.returning(crawls), CrawlRow):
            return CrawlLease(database, crawl, seconds)
    return None


class CrawlLease:
    """A claim on a running crawl. Its methods block, and raise `CrawlLeaseLost`."""

    def __init__(self, database: Database, crawl: CrawlRow, seconds: float) -> None:
        self._database, self.crawl, self.seconds = database, crawl, seconds
        self._mine = (crawls.c.id == crawl.id) & (crawls.c.attempt == crawl.attempt)

    def renew(self) -> None:
        with self._holding():
            pass

    def should_give_way(self) -> bool:
        return scheduling.is_over(self._database, self.crawl)

    def keep_line(self, line: str) -> None:
        with self._holding() as (connection, crawl):
            row = {"crawl_id": crawl.id, "number": crawl.rows_kept, "line": line}
            connection.execute(log.insert(), row)

    def keep_document(self, document: api.CrawlDocument) -> None:
        with self._holding() as (connection, crawl):
            results.put_documents(connection, crawl.id, [document])

    def keep_step(self, step: CrawlStep) -> None:
        summary = step.summary.SerializeToString()
        with self._holding(summary=summary, faults=0) as (connection, crawl):
            row = {"crawl_id": crawl.id, "number": crawl.rows_kept, "line": step.journal}
            connection.execute(journal.insert(), row)
            results.put_documents(connection, crawl.id, step.documents)
            if ending := step.summary.ended_by:
                state = (
                    api.CRAWL_STATE_FAILED if ending == Ending.START else api.CRAWL_STATE_FINISHED
                )
                repository.end(connection, self._mine, state, step.summary)

    def release(self, pause: float, why: str = "", *, fault: bool = False) -> None:
        """Queues the crawl again, or fails it after `MAX_FAULTS` faults in a row."""
        with self._holding(faults=crawls.c.faults + int(fault)) as (connection, crawl):
            if crawl.faults >= MAX_FAULTS:
                self._fail(connection, why)
                return
            summary = api.CrawlSummary.FromString(crawl.summary)
            summary.message = why
            queued = crawls.update().where(self._mine).values(summary=summary.SerializeToString())
            queued = queued.values(state=api.CRAWL_STATE_QUEUED, attempt=crawl.attempt + 1)
            connection.execute(queued.values(due_at=time.time() + pause, held_host=None))

    def fail(self, why: str) -> None:
        with self._holding() as (connection, _):
            self._fail(connection, why)

    def _fail(self, connection: Connection, why: str) -> None:
        cause = api.CrawlSummary(ended_by=Ending.FAULT, message=why)
        repository.end(connection, self._mine, api.CRAWL_STATE_FAILED, cause)

    @contextmanager
    def _holding(self, **values: object) -> Iterator[tuple[Connection, CrawlRow]]:
        renewal = crawls.update().where(self._mine).values(due_at=time.time() + self.seconds)
        numbered = renewal.values(rows_kept=crawls.c.rows_kept + 1, **values)
        with self._database.transaction() as connection:
            if (crawl := CrawlRow.first(connection.execute(numbered.returning(crawls)))) is None:
                raise CrawlLeaseLost
            yield connection, crawl
