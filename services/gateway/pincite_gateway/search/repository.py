"""The queries of collections and indexing. Many gateways may run them at once."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Update,
    bindparam,
    case,
    func,
    or_,
    select,
    tuple_,
    union_all,
)

from pincite.errors import PinciteError, Reason
from pincite.runtime import page_tokens
from pincite.v1.job_pb2 import ImportState
from pincite.v1.library_pb2 import Collection, ListCollectionsResponse
from pincite_gateway.jobs.index_state import (
    STATE_COLUMNS,
    IndexState,
    add_index_tombstones,
    import_state,
    reindex_columns,
)
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.paging import page_size
from pincite_gateway.storage.scope import visible_among, visible_to
from pincite_gateway.storage.tables import IndexTombstoneRow, JobRow, index_tombstones, jobs

CLAIM_SECONDS = 600.0
"""After this, another gateway takes up what one that died had begun."""
PUT_OFF_SECONDS = 30.0
BATCH = 100


class _GroupRow(JobRow):
    documents: int  # jobs that have these `STATE_COLUMNS`


def collections(
    database: Database, caller: Caller, size: int, token: str
) -> ListCollectionsResponse:
    size, own = page_size(size), visible_to(caller)
    after = page_tokens.decode(token, str) if token else ""
    names = select(jobs.c.collection).distinct().where(own, jobs.c.collection > after)
    found = [row[0] for row in database.rows(names.order_by(jobs.c.collection).limit(size + 1))]
    page = {name: Collection(name=name) for name in found[:size]}
    counts = select(jobs.c.collection, *STATE_COLUMNS, func.count().label("documents"))
    counts = counts.where(own, jobs.c.collection.in_(page))
    for row in database.rows(counts.group_by(jobs.c.collection, *STATE_COLUMNS), _GroupRow):
        state = ImportState.Name(import_state(row)).removeprefix("IMPORT_STATE_").lower()
        for name in ("documents", state):
            collection = page[row.collection]
            setattr(collection, name, getattr(collection, name) + row.documents)
    more = page_tokens.encode(found[size - 1]) if found[size:] else ""
    return ListCollectionsResponse(collections=page.values(), next_page_token=more)


def filed_in(database: Database, caller: Caller, collection: str) -> ColumnElement[bool]:
    """Selects a collection's jobs, or all. An unknown name raises, since it may be a typo."""
    if not collection:
        return visible_to(caller)
    which = visible_to(caller) & (jobs.c.collection == collection)
    if not database.row(select(jobs.c.id).where(which).limit(1)):
        message = "There is no such collection. `pincite collections list` has the names."
        raise PinciteError(Reason.NOT_FOUND, message)
    return which


def unsearchable(database: Database, filed: ColumnElement[bool], index_id: str) -> tuple[int, int]:
    """Counts the jobs that are not in this index: those that wait for it, and those that failed."""
    state, held_by = jobs.c.index_state, jobs.c.index_id
    done = state == IndexState.DONE
    own = f"{index_id}/"  # its stamps start so
    # Each is a range of `jobs_by_stamp` that is empty while all is well.
    stamps = select(held_by).where(filed, done, held_by.startswith(own)).limit(1)
    stamp = next((row[0] for row in database.rows(stamps)), own)
    kinds = (
        state.in_([IndexState.WANTED, IndexState.FAILED]),
        state.is_(None),
        done & (held_by < stamp) & ~held_by.startswith(own),
        done & (held_by > stamp) & ~held_by.startswith(own),
    )
    is_unread = jobs.c.ended_at.is_not(None) & (jobs.c.revision == 0)
    failed = case((is_unread | (state == IndexState.FAILED), 1), else_=0).label("failed")
    parts = (select(failed).where(filed, kind) for kind in kinds)
    rows = union_all(*parts).subquery()
    [(count, failures)] = database.rows(select(func.count(), func.sum(rows.c.failed)))
    return count - (failures or 0), failures or 0


def by_id(database: Database, caller: Caller, ids: Iterable[str]) -> dict[str, JobRow]:
    return {job.id: job for job in database.rows(visible_among(caller, ids), JobRow)}


def claim_due(database: Database) -> JobRow | None:
    """Claims a job to index in the background. A job that a worker holds is left to the worker."""
    now = time.time()
    due = jobs.select().where(jobs.c.index_at <= now, jobs.c.leased_from.is_(None))
    for job in database.rows(due.order_by(jobs.c.index_at).limit(BATCH), JobRow):
        unchanged = jobs.update().filter_by(id=job.id, index_at=job.index_at, leased_from=None)
        if claimed := database.row(
            unchanged.values(index_at=now + CLAIM_SECONDS).returning(jobs), JobRow
        ):
            return claimed
    return None


def unless_outdated(claimed_at: float | None, columns: dict[str, Any]) -> dict[str, Any]:
    """Returns `columns`, changed to keep any request to reindex that came during the work."""
    still = jobs.c.index_at == claimed_at
    # If another gateway has answered that call already, this work may have overwritten its own.
    again = func.coalesce(jobs.c.index_at, time.time())
    return columns | {"index_at": case((still, columns["index_at"]), else_=again)}


def settle(database: Database, job: JobRow, columns: dict[str, Any]) -> bool:
    """Stores the outcome of indexing a job. Returns whether the job still exists."""
    same = jobs.update().filter_by(id=job.id, attempt=job.attempt)
    if database.change(same.values(unless_outdated(job.index_at, columns))):
        return True
    # A worker took the job meanwhile, and its newer entries may have been overwritten.
    if database.change(jobs.update().filter_by(id=job.id).values(reindex_columns())):
        return True
    with database.transaction() as connection:
        add_index_tombstones(connection, [job], time.time())
    return False


def tenants(database: Database) -> list[str]:
    """Lists the tenants with one index seek for each, where DISTINCT would scan every job."""
    following = select(func.min(jobs.c.tenant)).where(jobs.c.tenant > bindparam("last"))
    found = [""]
    while tenant := database.rows(following, last=found[-1])[0][0]:
        found.append(tenant)
    return found[1:]


def queue_stale(database: Database, tenant: str, stamp: str, *, failed_too: bool = False) -> int:
    """Queues the jobs that were never indexed, or into another index or by another model."""
    state, held_by = jobs.c.index_state, jobs.c.index_id
    done = state == IndexState.DONE
    # Each is a range of `jobs_by_stamp`. With `!=`, every job would be read while writers wait.
    kinds: list[ColumnElement[bool]] = [
        done & (held_by < stamp),
        done & (held_by > stamp),
        state.is_(None),
    ]
    if failed_too:
        kinds.append(state != IndexState.DONE)
    stale = union_all(*(select(jobs.c.id).where(jobs.c.tenant == tenant, kind) for kind in kinds))
    return database.change(_queueing().where(jobs.c.id.in_(stale), or_(*kinds)))


def queue_restored(connection: Connection) -> None:
    """Queues restored jobs for indexing, since their stamps name another site's index."""
    connection.execute(_queueing().where(jobs.c.index_state.is_not(None)))


def _queueing() -> Update:
    analysed = jobs.update().where(jobs.c.revision > 0)
    return analysed.values(index_state=IndexState.WANTED, index_error=None, index_at=time.time())


def tombstones_due(database: Database) -> list[IndexTombstoneRow]:
    due = index_tombstones.select().where(index_tombstones.c.due_at <= time.time())
    return database.rows(due.order_by(index_tombstones.c.due_at).limit(BATCH), IndexTombstoneRow)


def delete_tombstones(database: Database, done: Sequence[IndexTombstoneRow]) -> None:
    database.change(index_tombstones.delete().where(_among(done)))


def postpone_tombstones(database: Database, failed: Sequence[IndexTombstoneRow]) -> None:
    delay = time.time() + PUT_OFF_SECONDS - min(row.due_at for row in failed)
    later = index_tombstones.update().values(due_at=index_tombstones.c.due_at + delay)
    database.change(later.where(_among(failed)))


def _among(rows: Sequence[IndexTombstoneRow]) -> ColumnElement[bool]:
    which = tuple_(index_tombstones.c.job_id, index_tombstones.c.due_at)
    return which.in_([(row.job_id, row.due_at) for row in rows])
