"""Records a job's id before its file is stored, so that a crash leaves no file behind for good."""

import threading
import time
import uuid

from sqlalchemy import select

from pincite.runtime.objects import ObjectStore
from pincite_gateway.storage.backends import job_folder
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.objects import UploadRow, uploads

IDS_AT_ONCE = 32
"""One commit serves this many uploads."""
HAND_OUT_SECONDS = 300.0
STORE_SECONDS = 600.0
"""For the file to reach the store, after which the upload fails."""
UNCONFIRMED_SECONDS = 900.0
"""A write whose connection broke may still commit, but not after this long."""
CLEARED_A_PASS = 1000


class UploadIds:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = threading.Lock()
        self._ids: list[str] = []
        self._usable_until = 0.0

    def take(self) -> str:
        with self._lock:
            if not self._ids or time.time() > self._usable_until:
                ids = [uuid.uuid4().hex for _ in range(IDS_AT_ONCE)]
                usable_until = time.time() + HAND_OUT_SECONDS
                clear_at = usable_until + STORE_SECONDS + UNCONFIRMED_SECONDS
                with self._database.transaction() as connection:
                    rows = [{"job_id": each, "clear_at": clear_at} for each in ids]
                    connection.execute(uploads.insert(), rows)
                self._ids, self._usable_until = ids, usable_until
            return self._ids.pop()


def clear_abandoned(database: Database, store: ObjectStore) -> None:
    """Deletes what is stored under the ids that no job came to have."""
    due = uploads.select().where(uploads.c.clear_at <= time.time()).limit(CLEARED_A_PASS)
    if ids := {row.job_id for row in database.rows(due, UploadRow)}:
        taken = {job.id for job in database.rows(select(jobs.c.id).where(jobs.c.id.in_(ids)))}
        for job_id in ids - taken:
            store.delete_folder(job_folder(job_id))
        database.change(uploads.delete().where(uploads.c.job_id.in_(ids)))
