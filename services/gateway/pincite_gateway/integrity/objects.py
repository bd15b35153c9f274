"""Reads every stored object, and compares the store with the record."""

import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import select, union

from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import UNREADABLE, CheckedStore
from pincite.runtime.objects import PACKS_FOLDER
from pincite_gateway.integrity.digests import unrecorded_digests
from pincite_gateway.jobs import repository
from pincite_gateway.storage.backends import JOBS_FOLDER, job_id_of, source_key
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import checkpoints, jobs, object_tombstones, revisions
from pincite_gateway.storage.tables.objects import uploads


@dataclass
class Survey:
    whole: int = 0
    without_digest: int = 0
    damaged: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    replaced: list[str] = field(default_factory=list)
    """Damaged, but no job rests on them any more, or they are made again unnoticed."""
    ownerless: set[str] = field(default_factory=set)
    """The ids of folders that no job, upload or deletion accounts for."""


def survey(database: Database, store: CheckedStore) -> Survey:
    """Checks a site, which may be running."""
    found, named = Survey(), {key: job_id for job_id, key in named_by(database)}
    known, listed = unrecorded_digests(database), set(store.keys(JOBS_FOLDER))
    with tempfile.TemporaryDirectory() as scratch:
        for key in sorted(listed | named.keys() | set(store.keys(PACKS_FOLDER))):
            try:
                expected = known.get(key) or store.recorded(key)
                store.as_file(key, Path(scratch, "object"), expected)
                found.whole += bool(expected)
                found.without_digest += not expected
            except PinciteError as error:
                if error.reason not in UNREADABLE:
                    raise
                if error.reason == Reason.DATA_DAMAGED:
                    is_needed = key in named or key not in listed
                    (found.damaged if is_needed else found.replaced).append(key)
                elif key in named and repository.exists(database, named[key]):
                    found.missing.append(key)
    owners = union(select(jobs.c.id), select(uploads.c.job_id), select(object_tombstones.c.job_id))
    found.ownerless = set(map(job_id_of, listed)) - {row[0] for row in database.rows(owners)}
    return found


def named_by(database: Database) -> Iterator[tuple[str, str]]:
    """Yields the job and key of each object that the database names."""
    derived = union(*(select(table.c.job_id, table.c.key) for table in (revisions, checkpoints)))
    files = select(jobs.c.id, jobs.c.stored_at)
    with database.snapshot() as connection:
        yield from (
            (job.id, job.stored_at or source_key(job.id)) for job in connection.execute(files)
        )
        yield from ((row.job_id, row.key) for row in connection.execute(derived))
