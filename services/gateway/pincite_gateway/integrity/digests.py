"""Gives digests to the objects of jobs that an earlier version stored."""

import hashlib
import json
from collections.abc import Iterator

from sqlalchemy import select

from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import CheckedStore
from pincite.runtime.objects import PACKS_FOLDER
from pincite_gateway.storage.audit_log import Action
from pincite_gateway.storage.backends import file_key, job_folder
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import JobRow, RevisionRow, jobs, revisions
from pincite_gateway.storage.tables.audit import AuditEntryRow, entries
from pincite_gateway.storage.tables.objects import DigestsDueRow, digests_due

JOBS_A_PASS = 100


def record_due(database: Database, store: CheckedStore) -> None:
    due = database.rows(digests_due.select().limit(JOBS_A_PASS), DigestsDueRow)
    if due:
        _record_as_found(store, PACKS_FOLDER)
    for row in due:
        if job := database.row(jobs.select().filter_by(id=row.job_id), JobRow):
            for key, sha256 in _known(database, job):
                store.record(key, sha256)
            _record_as_found(store, job_folder(job.id))
        database.change(digests_due.delete().filter_by(job_id=row.job_id))


def unrecorded_digests(database: Database) -> dict[str, str]:
    """Returns the digests that the record has for the jobs that are still due."""
    due = jobs.select().where(jobs.c.id.in_(select(digests_due.c.job_id)))
    return dict(pair for job in database.rows(due, JobRow) for pair in _known(database, job))


def _known(database: Database, job: JobRow) -> Iterator[tuple[str, str]]:
    """Yields what the record says of a job's file and analyses, which shows earlier damage too."""
    yield file_key(job), job.sha256
    analysed = select(entries).filter_by(job_id=job.id, action=Action.ANALYSED)
    made = (json.loads(entry.facts) for entry in database.rows(analysed, AuditEntryRow))
    logged = {facts.get("revision"): facts.get("analysis_sha256") for facts in made}
    for revision in database.rows(revisions.select().filter_by(job_id=job.id), RevisionRow):
        if sha256 := logged.get(str(revision.number)):
            yield revision.key, sha256


def _record_as_found(store: CheckedStore, folder: str) -> None:
    for key in list(store.keys(folder)):
        try:
            if store.recorded(key) is None:
                store.record(key, hashlib.sha256(store.get(key)).hexdigest())
        except PinciteError as error:
            if error.reason != Reason.NOT_FOUND:  # or else it was deleted meanwhile
                raise
