"""Backs up a running site, and restores a backup into an empty site.

A backup folder has `snapshots/<time>.sqlite`, each the database at one moment, and `objects/`,
which they share. Objects never change, so one that is there already is not copied again.
"""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote

from sqlalchemy import Connection, Table, select

from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import UNREADABLE, CheckedStore
from pincite.runtime.objects import PACKS_FOLDER, FolderStore, ObjectStore
from pincite_gateway.audit.restoring import continuing_chains
from pincite_gateway.backups import removals
from pincite_gateway.backups.encryption import open_folder
from pincite_gateway.integrity.digests import unrecorded_digests
from pincite_gateway.integrity.objects import named_by
from pincite_gateway.integrity.record import check_not_emptied, check_pages, has_history, has_schema
from pincite_gateway.jobs import repository as job_repository
from pincite_gateway.search.repository import queue_restored
from pincite_gateway.storage import audit_log
from pincite_gateway.storage.backends import (
    JOBS_FOLDER,
    job_folder,
    job_id_of,
    scratch_folder,
)
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.migrate import check_current, migrate
from pincite_gateway.storage.tables import jobs, keys, metadata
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
    damaged: list[str]
    """Objects that were left out, since they differ from their digests."""


def back_up(
    database: Database,
    store: CheckedStore,
    folder: Path,
    keep_seconds: float,
    key: str | None = None,
) -> CopyResult:
    database.site()
    check_current(database)
    if database.is_sqlite:
        check_pages(database)
    check_not_emptied(database, store)
    with _working_in(folder, in_the_clear=key is None) as scratch:
        top, saved = open_folder(folder, key)
        # To the microsecond, as its name is, or the new snapshot could seem older than itself.
        taken_at = datetime.now(UTC).timestamp()
        name = datetime.fromtimestamp(taken_at, UTC).strftime(_NAME)
        removals.save_new(database, top, Path(name).stem)  # first, in case the rest fails
        with _database_at(scratch / "record.sqlite") as copy:
            with database.snapshot() as source, copy.transaction() as target:
                for table in TABLES:
                    _copy_rows(table, source, target)
                target.execute(jobs.update().values(password=None))  # it must not outlive its job
            count, missing, damaged = _copy_objects(copy, store, saved, saved.has, scratch)
            for job_id in list(missing):
                if not job_repository.exists(database, job_id):  # deleted meanwhile
                    job_repository.delete(copy, jobs.c.id == job_id, audit_log.BACKUP)
                    del missing[job_id]
            # A job's folder is as old as the last snapshot that needs it.
            for job in copy.rows(select(jobs.c.id)):
                if (objects := folder / "objects" / job_folder(job.id)).exists():
                    os.utime(objects)
        with (scratch / "record.sqlite").open("rb") as file:
            top.put(f"snapshots/{name}", file)
        _prune(folder, taken_at - keep_seconds)
    return CopyResult(folder / "snapshots" / name, count, sorted(missing.values()), damaged)


def restore(
    database: Database, store: CheckedStore, backup: Path, key: str | None = None
) -> CopyResult:
    """Restores a snapshot, or a backup folder's newest. The database gets all of it or nothing."""
    snapshot = max(backup.glob("snapshots/*.sqlite"), default=None) if backup.is_dir() else backup
    if snapshot is None or snapshot.absolute().parent.name != "snapshots":
        message = f"{backup} is neither a backup folder nor a file in its snapshots."
        raise PinciteError(Reason.INVALID_REQUEST, message)
    top, saved = open_folder(snapshot.absolute().parent.parent, key)
    migrate(database)
    work = (table for table in TABLES if table not in (keys, entries, heads))
    if any(database.row(table.select().limit(1)) for table in work) or has_history(database):
        message = "This site has jobs, crawls, playbooks or their log. Restore into an empty one."
        raise PinciteError(Reason.WRONG_STATE, message)
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with _database_at(_checked_copy(top, snapshot, scratch)) as copy:
            removals.apply(top, copy)
            count, missing, damaged = _copy_objects(copy, saved, store, store.is_whole, scratch)
            with copy.snapshot() as source, database.transaction() as target:
                for row in source.execute(keys.select()):  # a gateway may have added its first
                    target.execute(keys.delete().filter_by(sha256=row.sha256))
                with continuing_chains(target, snapshot.name):
                    for table in TABLES:
                        _copy_rows(table, source, target)
                    queue_restored(target)
    return CopyResult(snapshot, count, sorted(missing.values()), damaged)


def _checked_copy(folder: CheckedStore, snapshot: Path, scratch: Path) -> Path:
    """Copies a snapshot, unless it is damaged. Migrating an empty one would make it look whole."""
    file = scratch / "record.sqlite"
    database = _open(file)
    try:
        shutil.copyfile(folder.as_file(f"snapshots/{snapshot.name}", scratch / "object"), file)
        check_pages(database)
        if has_schema(database):
            return file
    except PinciteError as error:
        if error.reason != Reason.DATA_DAMAGED:
            raise
    finally:
        database.engine.dispose()
    raise PinciteError(Reason.DATA_DAMAGED, f"{snapshot} is empty or damaged. Name an earlier one.")


def _open(file: Path) -> Database:
    return Database(f"sqlite:///{quote(str(file.absolute()))}")


@contextmanager
def _working_in(folder: Path, *, in_the_clear: bool) -> Iterator[Path]:
    """Locks the backup folder, and yields an empty temporary folder: inside it, if that may be."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            message = f"Another backup is writing to {folder}. Wait for it."
            raise PinciteError(Reason.WRONG_STATE, message) from None
        for left_by_a_crash in folder.glob(".unfinished-*"):
            shutil.rmtree(left_by_a_crash)
        within = folder if in_the_clear else None
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=within) as scratch:
            yield Path(scratch)


@contextmanager
def _database_at(file: Path) -> Iterator[Database]:
    """Opens a snapshot and migrates it, so that one by an earlier version can be restored."""
    database = _open(file)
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
    database: Database,
    source: CheckedStore,
    target: ObjectStore,
    is_there: Callable[[str], bool],
    scratch: Path,
) -> tuple[int, dict[str, str], list[str]]:
    """Copies the jobs' objects, but for damaged ones.

    Returns their count, a missing key for each job with any, and the damaged keys.
    """
    count, damaged, known = 0, [], unrecorded_digests(database)
    for key in _kept_in(source, {job.id for job in database.rows(select(jobs.c.id))}):
        if not is_there(key):
            try:
                with source.as_file(key, scratch / "object", known.get(key)).open("rb") as file:
                    target.put(key, file)
                count += 1
            except FileNotFoundError:  # deleted since it was listed
                pass
            except PinciteError as error:
                if error.reason not in UNREADABLE:
                    raise
                if error.reason == Reason.DATA_DAMAGED:
                    damaged.append(key)
    named = list(named_by(database))
    missing = {job: key for job, key in named if key not in damaged and not target.has(key)}
    # Any other is made again when it is needed.
    needed = {key for _, key in named} | set(source.keys(PACKS_FOLDER))
    return count, missing, sorted(needed.intersection(damaged))


def _kept_in(store: ObjectStore, job_ids: set[str]) -> Iterator[str]:
    """Lists the objects to copy. Services store more of them than the database names."""
    yield from store.keys(PACKS_FOLDER)
    for key in store.keys(JOBS_FOLDER):
        job_id = job_id_of(key)
        if job_id in job_ids and not key.startswith(f"{scratch_folder(job_id)}/"):
            yield key


def _prune(folder: Path, before: float) -> None:
    kept = []
    for snapshot in folder.glob("snapshots/*Z.sqlite"):
        taken_at = datetime.strptime(snapshot.name, _NAME).replace(tzinfo=UTC).timestamp()
        if taken_at < before:
            CheckedStore(FolderStore(folder)).delete(f"snapshots/{snapshot.name}")
        else:
            kept.append(taken_at)
    for objects in folder.glob(f"objects/{job_folder('*')}"):
        if objects.stat().st_mtime < min(kept) - CLOCK_SLACK_SECONDS:
            shutil.rmtree(objects)
