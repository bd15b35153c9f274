"""Creates, lists, cancels, resumes and deletes crawls."""

import time
import uuid
from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, case, exc, exists, select, true

from pincite.analysis.crawls import Ending, completed, site_of, start_of
from pincite.errors import PinciteError, Reason
from pincite.v1 import crawls_pb2 as api
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from pincite_gateway.crawls import results
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.audit_log import Action, AuditEvent
from pincite_gateway.storage.callers import Caller
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.paging import page_of
from pincite_gateway.storage.tables import keys
from pincite_gateway.storage.tables.crawls import CrawlRow, crawls

_KEY_REVOKED = exists().where(keys.c.id == crawls.c.key_id, keys.c.revoked).correlate(crawls)


def crawl_of(row: CrawlRow) -> api.Crawl:
    crawl = api.Crawl(
        id=row.id,
        url=row.url,
        collection=row.collection,
        options=api.CrawlOptions.FromString(row.options),
        state=row.state,
        summary=api.CrawlSummary.FromString(row.summary),
        imported=row.imported,
    )
    crawl.create_time.FromMilliseconds(round(row.created_at * 1000))
    if row.ended_at:
        crawl.end_time.FromMilliseconds(round(row.ended_at * 1000))
    return crawl


def create(database: Database, caller: Caller, request: api.CreateCrawlRequest) -> CrawlRow:
    queued = {"state": api.CRAWL_STATE_QUEUED, "due_at": time.time(), "imported": False}
    try:
        with database.transaction() as connection:
            crawl = insert(connection, caller, request, queued)
            note(connection, caller, crawl, Action.CRAWL_CREATED)
    except exc.IntegrityError:
        with database.transaction(writes=False) as connection:
            earlier = repeated(connection, caller, request, imported=False)
        if earlier is None:
            raise
        return earlier
    return crawl


def insert(
    connection: Connection,
    caller: Caller,
    request: api.CreateCrawlRequest,
    values: Mapping[str, object],
) -> CrawlRow:
    start = start_of(request.url)
    named = crawls.insert().values(
        id=uuid.uuid4().hex,
        tenant=caller.tenant,
        key_id=caller.key_id,
        request_id=request.request_id or None,
        url=start.geturl(),
        host=site_of(str(start.hostname)),
        collection=request.collection,
        options=completed(request.options).SerializeToString(),
        created_at=time.time(),
    )
    return CrawlRow.one(connection.execute(named.values(dict(values)).returning(crawls)))


def repeated(
    connection: Connection, caller: Caller, request: api.CreateCrawlRequest, *, imported: bool
) -> CrawlRow | None:
    """Returns the crawl that was made with this request's id, if any."""
    same_id = (crawls.c.tenant == caller.tenant) & (crawls.c.request_id == request.request_id)
    earlier = CrawlRow.first(connection.execute(crawls.select().where(same_id)))
    if earlier is None:
        return None
    same = (earlier.url, earlier.imported) == (start_of(request.url).geturl(), imported)
    if not imported:  # an import replaces the earlier one
        asked = (request.collection, completed(request.options))
        same &= asked == (earlier.collection, api.CrawlOptions.FromString(earlier.options))
    if not (same and (caller.role >= ROLE_REVIEW or earlier.key_id == caller.key_id)):
        message = "That request_id was used for another crawl. Choose a new one."
        raise PinciteError(Reason.REQUEST_ID_REUSED, message)
    return earlier


def get(database: Database, caller: Caller, crawl_id: str) -> CrawlRow:
    wanted = crawls.select().where(crawls.c.id == crawl_id, _seen_by(caller))
    crawl = database.row(wanted, CrawlRow) if crawl_id.isalnum() else None
    if crawl is None:
        message = "There is no such crawl. `pincite crawls list` has ids."
        raise PinciteError(Reason.NOT_FOUND, message)
    return crawl


def page(database: Database, caller: Caller, size: int, token: str) -> tuple[list[CrawlRow], str]:
    return page_of(database, crawls, CrawlRow, _seen_by(caller), size, token)


def cancel(database: Database, caller: Caller, crawl_id: str) -> CrawlRow:
    get(database, caller, crawl_id)
    with database.transaction() as connection:
        going = (crawls.c.id == crawl_id) & crawls.c.ended_at.is_(None)
        cause = api.CrawlSummary(ended_by=Ending.INTERRUPTED, message="The crawl was cancelled.")
        end(connection, going, api.CRAWL_STATE_CANCELLED, cause)
    crawl = get(database, caller, crawl_id)
    if crawl.state != api.CRAWL_STATE_CANCELLED:
        raise PinciteError(Reason.WRONG_STATE, "The crawl has ended already.")
    return crawl


def cancel_revoked(database: Database) -> None:
    """Cancels the crawls, queued or running, whose keys have been revoked."""
    going = crawls.c.due_at.is_not(None) & _KEY_REVOKED
    cause = api.CrawlSummary(ended_by=Ending.INTERRUPTED, message="The crawl's key was revoked.")
    for row in database.rows(select(crawls.c.id).where(going)):
        with database.transaction() as connection:
            end(connection, going & (crawls.c.id == row.id), api.CRAWL_STATE_CANCELLED, cause)


def end(
    connection: Connection,
    which: ColumnElement[bool],
    state: "api.CrawlState.ValueType",
    cause: api.CrawlSummary,
) -> None:
    """Ends a crawl, and marks the documents that still wait as skipped."""
    over = {"ended_at": time.time(), "due_at": None, "held_host": None}
    ending = crawls.update().where(which).values(state=state, attempt=crawls.c.attempt + 1, **over)
    if crawl := CrawlRow.first(connection.execute(ending.returning(crawls))):
        summary = api.CrawlSummary.FromString(crawl.summary)
        summary.ended_by, summary.message = cause.ended_by, cause.message
        summary.documents_skipped += summary.documents_waiting
        summary.documents_waiting = 0
        results.skip_waiting(connection, crawl.id)
        summed_up = crawls.update().values(summary=summary.SerializeToString())
        connection.execute(summed_up.filter_by(id=crawl.id))


def resume(
    database: Database, caller: Caller, crawl: CrawlRow, options: api.CrawlOptions
) -> CrawlRow:
    """Queues an ended crawl again. If its key has been revoked, it becomes the caller's."""
    wanted = completed(options, api.CrawlOptions.FromString(crawl.options))
    summary = api.CrawlSummary.FromString(crawl.summary)
    summary.ended_by = summary.message = ""
    again = (
        crawls.update()
        .where(crawls.c.id == crawl.id, crawls.c.ended_at.is_not(None))
        .values(state=api.CRAWL_STATE_QUEUED, due_at=time.time(), ended_at=None, faults=0)
        .values(key_id=case((_KEY_REVOKED, caller.key_id), else_=crawls.c.key_id))
        .values(options=wanted.SerializeToString(), summary=summary.SerializeToString())
    )
    if resumed := database.row(again.returning(crawls), CrawlRow):
        return resumed
    raise PinciteError(Reason.WRONG_STATE, "The crawl has not ended. Wait for it, or cancel it.")


def delete(database: Database, caller: Caller, crawl_id: str) -> None:
    crawl = get(database, caller, crawl_id)
    with database.transaction() as connection:
        if connection.execute(crawls.delete().filter_by(id=crawl_id)).rowcount:
            note(connection, caller, crawl, Action.CRAWL_DELETED)


def note(connection: Connection, caller: Caller, crawl: CrawlRow, action: Action) -> None:
    audit_log.append(
        connection, AuditEvent(caller.tenant, caller.key_id, action, {"crawl": crawl.id})
    )


def _seen_by(caller: Caller) -> ColumnElement[bool]:
    own = true() if caller.role >= ROLE_REVIEW else crawls.c.key_id == caller.key_id
    return (crawls.c.tenant == caller.tenant) & own
