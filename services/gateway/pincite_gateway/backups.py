"""Backs up a running site, and restores a backup into an empty site.

A backup folder has `snapshots/<time>.sqlite`, each the database at one moment, and `objects/`,
which they share. Objects never change, so one that is there already is not copied again.
"""

import fcntl
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, Table, select, union

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import PACKS_FOLDER, FolderStore, ObjectStore
from pincite_gateway.audit.restoring import continuing_chains, has_history
from pincite_gateway.jobs import repository as job_repository
from pincite_gateway.search.repository import queue_restored
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.backends import job_folder, scratch_folder, source_key
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import migrate
from pincite_gateway.storage.tables import checkpoints, jobs, keys, metadata, revisions
from pincite_gateway.storage.tables.audit import entries, heads

_OF_A_RUNNING_SITE = {"site", "graves", "open_breakers", "sign_ins", "uploads", "withdrawals"}
TABLES = [table for table in metadata.sorted_tables if table.name not in _OF_A_RUNNING_SITE]
"""Parents first."""
ROWS_AT_ONCE = 1000
CLOCK_SLACK_SECONDS = 3600.0
"""A file server stamps folders by its own clock, which may be behind ours."""
_NAME = "%Y%m%dT%H%M%S.%fZ.sqlite"


@dataclass(frozen=True)
class CopyResult:
    snapshot: Path
    objects: int
    missing: list[str]
    """Objects that the database names and their store lacks."""


def back_up(
    database: Database, store: ObjectStore, folder: Path, keep_seconds: float
) -> CopyResult:
    database.site()
    with _working_in(folder) as scratch:
        taken_at = time.time()
        with _database_at(scratch / "record.sqlite") as copy:
            with database.snapshot() as source, copy.transaction() as target:
                for table in TABLES:
                    _copy_rows(table, source, target)
                target.execute(jobs.update().values(password=None))  # it must not outlive its job
            count, missing = _copy_objects(copy, store, FolderStore(folder / "objects"), scratch)
            for job_id in list(missing):
                if not job_repository.exists(database, job_id):  # deleted meanwhile
                    job_repository.delete(copy, jobs.c.id == job_id, audit_log.BACKUP)
                    del missing[job_id]
            # A job's folder is as old as the last snapshot that needs it.
            for job in copy.rows(select(jobs.c.id)):
                if (objects := folder / "objects" / job_folder(job.id)).exists():
                    os.utime(objects)
        name = datetime.fromtimestamp(taken_at, UTC).strftime(_NAME)
        with (scratch / "record.sqlite").open("rb") as file:
            FolderStore(folder).put(f"snapshots/{name}", file)
        _prune(folder, taken_at - keep_seconds)
    return CopyResult(folder / "snapshots" / name, count, sorted(missing.values()))


def restore(database: Database, store: ObjectStore, backup: Path) -> CopyResult:
    """Restores a snapshot, or a backup folder's newest. The database gets all of it or nothing."""
    snapshot = max(backup.glob("snapshots/*.sqlite"), default=None) if backup.is_dir() else backup
    if snapshot is None or snapshot.absolute().parent.name != "snapshots":
        message = f"{backup} is neither a backup folder nor a file in its snapshots."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    migrate(database)
    work = (table for table in TABLES if table not in (keys, entries, heads))
    if any(database.row(table.select().limit(1)) for table in work) or has_history(database):
        message = "This site has jobs, crawls, playbooks or their log. Restore into an empty one."
        raise PinciteError(Reason.WRONG_STATE, message)
    saved = FolderStore(snapshot.absolute().parent.parent / "objects")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with _database_at(shutil.copyfile(snapshot, scratch / "record.sqlite")) as copy:
            count, missing = _copy_objects(copy, saved, store, scratch)
            with copy.snapshot() as source, database.transaction() as target:
                for key in source.execute(keys.select()):  # a gateway may have added its first
                    target.execute(keys.delete().filter_by(sha256=key.sha256))
                with continuing_chains(target, snapshot.name):
                    for table in TABLES:
                        _copy_rows(table, source, target)
                    queue_restored(target)
    return CopyResult(snapshot, count, sorted(missing.values()))


@contextmanager
def _working_in(folder: Path) -> Iterator[Path]:
    """Locks the backup folder, and yields an empty temporary folder inside it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            message = f"Another backup is writing to {folder}. Wait for it."
            raise PinciteError(Reason.WRONG_STATE, message) from None
        for left_by_a_crash in folder.glob(".unfinished-*"):
            shutil.rmtree(left_by_a_crash)
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder) as scratch:
            yield Path(scratch)


@contextmanager
def _database_at(file: Path) -> Iterator[Database]:
    """Opens a snapshot and migrates it, so that one by an earlier version can be restored."""
    database = Database(f"sqlite:///{quote(str(file.absolute()))}")
    try:
        migrate(database)
        yield database
    finally:
        database.engine.dispose()  # which folds SQLite's log into the file


def _copy_rows(table: Table, source: Connection, target: Connection) -> None:
    rows = source.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE))
    for batch in rows.mappings().partitions():
        target.execute(table.insert(), [dict(row) for row in batch])


def _copy_objects(
    database: Database, source: ObjectStore, target: ObjectStore, scratch: Path
) -> tuple[int, dict[str, str]]:
    """Copies the jobs' objects. Returns their count, and a missing key for each job with any."""
    count = 0
    for key in _kept_in(source, {job.id for job in database.rows(select(jobs.c.id))}):
        if not target.has(key):
            try:
                with source.as_file(key, scratch / "object").open("rb") as file:
                    target.put(key, file)
                count += 1
            except FileNotFoundError:  # deleted since it was listed
                pass
            except PinciteError as error:
                if error.reason != Reason.NOT_FOUND:
                    raise
    return count, {job_id: key for job_id, key in _named_by(database) if not target.has(key)}


def _kept_in(store: ObjectStore, job_ids: set[str]) -> Iterator[str]:
    """Lists the objects to copy. Services store more of them than the database names."""
    yield from store.keys(PACKS_FOLDER)
    for key in store.keys(job_folder("").rstrip("/")):
        job_id = key.split("/")[1]
        if job_id in job_ids and not key.startswith(f"{scratch_folder(job_id)}/"):
            yield key


def _named_by(database: Database) -> Iterator[tuple[str, str]]:
    derived = union(*(select(table.c.job_id, table.c.key) for table in (revisions, checkpoints)))
    files = select(jobs.c.id, jobs.c.stored_at)
    with database.snapshot() as connection:
        yield from (
            (job.id, job.stored_at or source_key(job.id)) for job in connection.execute(files)
        )
        yield from ((row.job_id, row.key) for row in connection.execute(derived))


def _prune(folder: Path, before: float) -> None:
    kept = []
    for snapshot in folder.glob("snapshots/*Z.sqlite"):
        taken_at = datetime.strptime(snapshot.name, _NAME).replace(tzinfo=UTC).timestamp()
        if taken_at < before:
            snapshot.unlink()
        else:
            kept.append(taken_at)
    for objects in folder.glob(f"objects/{job_folder('*')}"):
        if objects.stat().st_mtime < min(kept) - CLOCK_SLACK_SECONDS:
            shutil.rmtree(objects)
