"""What lies in the index's folder: a table for each tenant, and notes of erasures that are due."""

import hashlib
import uuid

from pincite.errors import PinciteError, Reason
from pincite.objects import ObjectStore

ERASURES = "erasures"


def table_name(tenant: str) -> str:
    """A hash, since a tenant's name may hold what a table's may not."""
    return hashlib.sha256(tenant.encode()).hexdigest()[:32]


def index_id(store: ObjectStore, table: str) -> str:
    """It lies among the table's files, so it is lost when they are."""
    try:
        return store.get(f"{table}.lance/id").decode()
    except PinciteError as error:
        if error.reason != Reason.NOT_FOUND:
            raise
    return _new_id(store, table)


def reset(store: ObjectStore, table: str) -> str:
    """It deletes the files without opening them, so it mends a damaged table too."""
    store.delete_folder(f"{table}.lance")
    return _new_id(store, table)


def _new_id(store: ObjectStore, table: str) -> str:
    new = uuid.uuid4().hex
    store.put(f"{table}.lance/id", new.encode())
    return new


def note_erasure(store: ObjectStore, table: str) -> None:
    """The note outlives this process, and any replica may act on it."""
    store.put(f"{ERASURES}/{table}.{uuid.uuid4().hex}/due", b"")


def due_erasures(store: ObjectStore) -> dict[str, list[str]]:
    """For each table, the folders of its notes."""
    due: dict[str, list[str]] = {}
    for key in store.keys(ERASURES):
        folder = key.rpartition("/")[0]
        due.setdefault(folder.removeprefix(f"{ERASURES}/").partition(".")[0], []).append(folder)
    return due
