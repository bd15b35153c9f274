"""Reads stored analyses, and has a job analysed again when what it rests on is damaged."""

import logging
import time

from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import UNREADABLE, damaged
from pincite_gateway.jobs import repository
from pincite_gateway.jobs.leases import MAX_REREADS
from pincite_gateway.jobs.revisions import FoundRevision
from pincite_gateway.storage.backends import Backends
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, jobs

log = logging.getLogger(__name__)


def read_revision(backends: Backends, job: JobRow, found: FoundRevision) -> bytes:
    """Returns a revision's stored analysis, or nothing for a job that has none. It blocks."""
    if not (key := found.revision.key):
        return b""
    try:
        return backends.store.get(key)
    except PinciteError as error:
        if error.reason not in UNREADABLE or not repository.exists(backends.database, job.id):
            raise
        log.warning("the analysis %s is damaged or lost", key)
        if found.number != job.revision:
            raise damaged(key) from error
        raise analyse_again(backends.database, job) from error


def analyse_again(database: Database, job: JobRow) -> PinciteError:
    """Queues an ended job for a new revision, in the background. Returns the error to give."""
    is_idle = jobs.c.waiting_in.is_(None) & jobs.c.leased_from.is_(None)
    due = jobs.update().filter_by(id=job.id, revision=job.revision, reread_at=None)
    database.change(due.where(is_idle, jobs.c.rereads < MAX_REREADS).values(reread_at=time.time()))
    message = (
        "This job's stored analysis is damaged, and is being made again from its file. "
        "If this lasts, run `pincite jobs retry`, with the password if the file has one."
    )
    return PinciteError(Reason.DATA_DAMAGED, message)
