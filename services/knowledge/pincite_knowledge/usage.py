"""Keeps a reset from deleting a table under a write, which would then commit a damaged one."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager


class TableLock:
    """A lock for each table, held by any number of users or by one exclusively."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._users: Counter[str] = Counter()
        self._closed: set[str] = set()

    @contextmanager
    def shared(self, table: str) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: table not in self._closed)
            self._users[table] += 1
        try:
            yield
        finally:
            with self._changed:
                self._users[table] -= 1
                self._changed.notify_all()

    @contextmanager
    def alone(self, table: str) -> Iterator[None]:
        with self._changed:
            self._changed.wait_for(lambda: table not in self._closed)
            self._closed.add(table)
            self._changed.wait_for(lambda: not self._users[table])
        try:
            yield
        finally:
            with self._changed:
                self._closed.remove(table)
                self._changed.notify_all()


USAGE = TableLock()
"""Of this replica."""
