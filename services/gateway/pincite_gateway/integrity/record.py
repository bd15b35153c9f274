"""Checks the database itself, and that it is the one that the objects belong to."""

from sqlalchemy import inspect, select

from pincite.errors import PinciteError, Reason
from pincite.runtime.objects import ObjectStore
from pincite_gateway.storage.backends import JOBS_FOLDER, job_id_of
from pincite_gateway.storage.database import Database, damaged_database
from pincite_gateway.storage.tables import jobs, metadata
from pincite_gateway.storage.tables.audit import entries
from pincite_gateway.storage.tables.objects import uploads

ROWS_AT_ONCE = 1000


def check_pages(database: Database) -> None:
    """Raises DATA_DAMAGED unless SQLite's own check passes, or PostgreSQL can read every row."""
    with database.snapshot() as connection:
        if database.is_sqlite:
            if connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar() != "ok":
                raise damaged_database()
            return
        for table in metadata.sorted_tables:
            for _ in connection.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE)):
                pass


def has_schema(database: Database) -> bool:
    with database.snapshot() as connection:
        return inspect(connection).has_table(jobs.name)


def has_history(database: Database) -> bool:
    """Returns whether the log has an entry about a job. A new site's first key does not count."""
    return database.row(select(entries.c.job_id).where(entries.c.job_id != "").limit(1)) is not None


def check_not_emptied(database: Database, store: ObjectStore) -> None:
    """Raises if the store has jobs' objects while the database has never had a job."""
    if _has_had_jobs(database):
        return
    stored = {job_id_of(key) for key in store.keys(JOBS_FOLDER)}
    # Asked after the listing, since another gateway may be taking the site's first upload.
    stored -= {row.job_id for row in database.rows(select(uploads.c.job_id))}
    if stored and not _has_had_jobs(database):
        message = (
            f"The database has no jobs, but the object store holds the files of {len(stored):,}. "
            "It was emptied, or is the wrong one, or a restore did not finish. Check "
            "PINCITE_DATABASE_URL, or run `pincite restore`. For a new site, move the objects away."
        )
        raise PinciteError(Reason.DATA_DAMAGED, message)


def check_before_start(database: Database, store: ObjectStore) -> None:
    """As `check_not_emptied`, but a store that is down is left for readiness to report."""
    try:
        check_not_emptied(database, store)
    except PinciteError as error:
        if error.reason != Reason.STORE_UNAVAILABLE:
            raise


def _has_had_jobs(database: Database) -> bool:
    return database.row(select(jobs.c.id).limit(1)) is not None or has_history(database)
