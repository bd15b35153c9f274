"""The index's folder: a table for each tenant, and notes of the chores that are due."""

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
    """A hash, since a tenant's name may hold what a table's may not."""
    return hashlib.sha256(tenant.encode()).hexdigest()[:32]


def folder_of(table: str) -> str:
    return f"{table}.lance"


def index_id(store: ObjectStore, table: str) -> str:
    """It lies among the table's files, so it is lost when they are."""
    with USAGE.shared(table):
        if not store.has(_id_key(table)):
            with _naming:
                if not store.has(_id_key(table)):
                    return _new_id(store, table)
        return store.get(_id_key(table)).decode()


def reset(store: ObjectStore, table: str) -> str:
    """It deletes the files without opening them, so it mends a damaged table too."""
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


def leave_note(store: ObjectStore, chore: str, table: str) -> None:
    """The note outlives this process, and any replica may act on it."""
    store.put(f"{chore}/{table}.{uuid.uuid4().hex}", b"")


def notes_of(store: ObjectStore, chore: str, before: float = math.inf) -> dict[str, list[str]]:
    """For each table, the keys of its notes."""
    notes: dict[str, list[str]] = {}
    for key in store.keys(chore, before):
        notes.setdefault(PurePosixPath(key).stem, []).append(key)
    return notes
