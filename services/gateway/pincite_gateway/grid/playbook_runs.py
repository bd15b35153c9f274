"""Queues a view's contracts to be reviewed again by another playbook."""

from collections import Counter

from sqlalchemy import Connection, exists, select

from pincite.v1.analysis_pb2 import OUTCOME_REVIEW, ReviewOptions
from pincite.v1.grid_pb2 import RunPlaybookRequest
from pincite_gateway.grid.selection import Selection
from pincite_gateway.jobs import transitions
from pincite_gateway.jobs.plan import JobStage
from pincite_gateway.jobs.repository import drop_draft
from pincite_gateway.jobs.resources import lane_of
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.queues import JobQueue
from pincite_gateway.storage.tables import JobRow, jobs, revisions

JOBS_A_TRANSACTION = 100
FLOW = "playbook"
"""A flow of its own, so that the tenant's new files take turns with a long run."""


def start(
    database: Database, selection: Selection, request: RunPlaybookRequest
) -> tuple[Counter[JobQueue], int]:
    """Returns how many jobs joined each lane, and how many documents the view has."""
    current = (revisions.c.job_id == jobs.c.id) & (revisions.c.number == jobs.c.revision)
    is_contract = exists().where(current, revisions.c.type == "contract")
    with database.snapshot() as connection:
        listed = select(jobs.c.id, is_contract).where(selection.rows(connection))
        found = connection.execute(listed.order_by(jobs.c.created_at.desc())).all()
    ids, queued = [job_id for job_id, is_wanted in found if is_wanted], Counter[JobQueue]()
    for first in range(0, len(ids), JOBS_A_TRANSACTION):
        some = jobs.c.id.in_(ids[first : first + JOBS_A_TRANSACTION])
        ended = jobs.select().where(some, jobs.c.ended_at.is_not(None)).order_by(jobs.c.id)
        with database.transaction() as connection:
            rows = JobRow.all(connection.execute(ended.with_for_update()))
            audit_log.append(connection, *(_queue(connection, selection, j, request) for j in rows))
        queued.update(map(lane_of, rows))
    return queued, len(found)


def _queue(
    connection: Connection, selection: Selection, job: JobRow, request: RunPlaybookRequest
) -> audit_log.AuditEvent:
    """Queues a job past triage, which would open the file, and so need a locked one's password."""
    options = ReviewOptions.FromString(job.options)
    changes = {"playbook": (", ".join(each.name for each in options.playbooks), request.playbook)}
    options.ClearField("playbooks")
    if request.playbook:
        options.playbooks.add(name=request.playbook)
    if request.HasField("side"):
        changes["side"], options.side = (options.side, request.side.strip()), request.side.strip()
    if options.outcome:
        options.outcome = max(options.outcome, OUTCOME_REVIEW)
    place = transitions.enqueue_columns(lane_of(job), transitions.flow_of(job.tenant, False, FLOW))
    again = jobs.update().filter_by(id=job.id).values(place | transitions.restart_columns())
    own = {"stage": JobStage.PARSE, "options": options.SerializeToString()}
    connection.execute(again.values(own))
    drop_draft(connection, job.id)
    changed = {name: pair for name, pair in changes.items() if pair[0] != pair[1]}
    return audit_log.event(selection.caller, job, audit_log.Action.RETRIED, changes=changed)
