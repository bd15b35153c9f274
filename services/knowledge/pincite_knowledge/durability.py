"""Syncs a folder's files, which LanceDB does not, and finds those that a power cut tore."""

import logging
import os
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pincite.runtime.objects import ObjectStore
from pincite_knowledge.folders import folder_of, reset

# What each kind of file ends with. The engine gives a file its name only once it is whole.
FOOTERS = {".manifest": b"LANC", ".lance": b"LANC", ".idx": b"LANC", ".arrow": b"ARROW1"}

log = logging.getLogger(__name__)


class Durability:
    """Syncs and checks tables, blocking. `root` is None for a bucket, which is durable."""

    def __init__(self, store: ObjectStore, root: Path | None) -> None:
        self._store = store
        self._root = root
        self._synced: dict[str, set[tuple[str, int]]] = {}
        self._inspected: set[str] = set()
        self._inspecting = threading.Lock()

    def sync(self, table: str) -> None:
        """Syncs all of a table's new files, since a version names those of earlier writes too."""
        before, now = self._synced.get(table, set()), set(self._entries(table))
        new = {Path(path) for path, _ in now - before}
        # A name is durable only once the folder that lists it is synced.
        folders = {folder for path in new for folder in path.parents[:2]}
        for path in (*new, *folders):
            with suppress(FileNotFoundError):
                _sync(path)
        self._synced[table] = now

    def inspect_once(self, table: str) -> None:
        """Checks a table for torn files once a process, since a power cut ends the process too."""
        if table not in self._inspected:
            with self._inspecting:
                if table not in self._inspected and self.is_torn(table):
                    self.discard(table)
                self._inspected.add(table)

    def is_torn(self, table: str) -> bool:
        paths = (Path(path) for path, _ in self._entries(table))
        files = [path for path in paths if path.suffix in FOOTERS]
        has_rows = any(path.parent.name == "data" for path in files)
        has_version = any(path.suffix == ".manifest" for path in files)
        return (has_rows and not has_version) or any(map(_is_cut_short, files))

    def discard(self, table: str) -> None:
        """Deletes the table. At its new id, the gateway indexes each of its jobs again."""
        log.warning("the index %s is damaged, and will be filled again", table)
        reset(self._store, table)

    def _entries(self, table: str) -> Iterator[tuple[str, int]]:
        """Its files, each with the time when it was written.

        Every write lists thousands during an import, so they are strings and not `Path`s.
        """
        for folder, _, names in os.walk(self._root / folder_of(table)) if self._root else ():
            for path in (f"{folder}/{name}" for name in names):
                with suppress(FileNotFoundError):  # housekeeping deleted it meanwhile
                    yield path, os.stat(path).st_mtime_ns  # noqa: PTH116


def _sync(path: Path) -> None:
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def _is_cut_short(path: Path) -> bool:
    footer = FOOTERS[path.suffix]
    with suppress(FileNotFoundError), path.open("rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - len(footer), 0))
        return file.read() != footer
    return False
