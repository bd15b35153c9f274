"""The index's folder: a table for each tenant, and notes of the housekeeping that is due."""

import hashlib
import math
import threading
import uuid
from pathlib import PurePosixPath

from pincite.runtime.objects import ObjectStore
from pincite_knowledge.usage import USAGE

ERASURES, SWEEPS = "erasures", "sweeps"

# Between replicas the last id written wins, and the jobs under the other are indexed again.
_naming = threading.Lock()


def table_name(tenant: str) -> str:
    """Hashes a tenant's name, which may hold characters that a table's may not."""
    return hashlib.sha256(tenant.encode()).hexdigest()[:32]


def folder_of(table: str) -> str:
    return f"{table}.lance"


def index_id(store: ObjectStore, table: str) -> str:
    """Reads the index's id. It is stored among the table's files, so it is lost when they are."""
    with USAGE.shared(table):
        if not store.has(_id_key(table)):
            with _naming:
                if not store.has(_id_key(table)):
                    return _new_id(store, table)
        return store.get(_id_key(table)).decode()


def reset(store: ObjectStore, table: str) -> str:
    """Deletes a table's files without opening them, so that it mends a damaged table too."""
    with USAGE.alone(table):
        store.delete(_id_key(table))  # first, so that half a table never passes for the whole
        store.delete_folder(folder_of(table))
        return _new_id(store, table)


def _id_key(table: str) -> str:
    return f"{folder_of(table)}/id"


def _new_id(store: ObjectStore, table: str) -> str:
    new = uuid.uuid4().hex
    store.put(_id_key(table), new.encode())
    return new


def leave_note(store: ObjectStore, task: str, table: str) -> None:
    """Stores a note that housekeeping is due. It outlives this process, for any replica."""
    store.put(f"{task}/{table}.{uuid.uuid4().hex}", b"")


def notes_of(store: ObjectStore, task: str, before: float = math.inf) -> dict[str, list[str]]:
    """For each table, the keys of its notes."""
    notes: dict[str, list[str]] = {}
    for key in store.keys(task, before):
        notes.setdefault(PurePosixPath(key).stem, []).append(key)
    return notes
