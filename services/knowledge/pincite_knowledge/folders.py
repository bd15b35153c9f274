"""What lies in the index's folder: a table for each tenant, and notes of erasures that are due."""

import hashlib
import threading
import uuid

from pincite.objects import ObjectStore

ERASURES = "erasures"

# Between replicas the last id written wins, and the jobs under the other are indexed again.
_naming = threading.Lock()


def table_name(tenant: str) -> str:
    """A hash, since a tenant's name may hold what a table's may not."""
    return hashlib.sha256(tenant.encode()).hexdigest()[:32]


def index_id(store: ObjectStore, table: str) -> str:
    """It lies among the table's files, so it is lost when they are."""
    if not store.has(_id_key(table)):
        with _naming:
            if not store.has(_id_key(table)):
                return _new_id(store, table)
    return store.get(_id_key(table)).decode()


def reset(store: ObjectStore, table: str) -> str:
    """It deletes the files without opening them, so it mends a damaged table too."""
    store.delete_folder(f"{table}.lance")
    return _new_id(store, table)


def _id_key(table: str) -> str:
    return f"{table}.lance/id"


def _new_id(store: ObjectStore, table: str) -> str:
    new = uuid.uuid4().hex
    store.put(_id_key(table), new.encode())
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
