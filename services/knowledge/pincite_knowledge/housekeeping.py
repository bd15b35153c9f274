"""Schedules the compaction, erasure and sweeping of each table."""

import asyncio
import logging
import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from pincite.errors import PinciteError
from pincite.runtime.objects import ObjectStore
from pincite_knowledge.folders import ERASURES, SWEEPS, leave_note, notes_of

if TYPE_CHECKING:
    from pincite_knowledge.search_index import SearchIndex

# Until a table is tidied, each search pays for every file and every row written since. A file
# costs about as much as this many rows.
ROWS_A_FILE = 20
UNTIDY_ROWS = 600
REST_RATIO = (
    3  # housekeeping rests this many times as long as it worked, to leave the cores to jobs
)
LONGEST_WRITE_SECONDS = 900  # a file this old that no version names will never be named

log = logging.getLogger(__name__)


class Housekeeping:
    def __init__(self, search_index: Callable[[], "SearchIndex"], folder: ObjectStore) -> None:
        self._search_index = search_index
        self._folder = folder
        self._untidy: Counter[str] = Counter()
        self._searched: set[str] = set()
        self._is_due = asyncio.Event()

    def note_search(self, table: str) -> None:
        """Marks a table untidy at its first search: the last process may have left it so."""
        if table not in self._searched:
            self._searched.add(table)
            self.note_write(table, 0)

    def note_write(self, table: str, rows: int) -> None:
        self._untidy[table] += ROWS_A_FILE + rows
        if self._untidy[table] >= UNTIDY_ROWS:
            self._is_due.set()

    async def run(self, interval: float) -> None:
        """Tidies a table once it needs it. Each interval, erases and tidies all written ones."""
        next_pass = time.monotonic()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_due.wait(), next_pass - time.monotonic())
            self._is_due.clear()
            started = time.monotonic()
            if is_pass := started >= next_pass:
                next_pass = started + interval
                with _put_off_on_failure():
                    await asyncio.to_thread(self._do_pending)
            for table, rows in list(self._untidy.items()):
                if is_pass or rows >= UNTIDY_ROWS:
                    del self._untidy[table]
                    with _put_off_on_failure():
                        await asyncio.to_thread(self._search_index().tidy, table)
            worked = time.monotonic() - started
            await asyncio.sleep(min(REST_RATIO * worked, next_pass - time.monotonic()))

    def _do_pending(self) -> None:
        self._do_noted(ERASURES, self._erase, math.inf)
        # By then, every write that began before the erasure has ended, and long enough ago.
        self._do_noted(SWEEPS, self._sweep, time.time() - 2 * LONGEST_WRITE_SECONDS)

    def _erase(self, table: str) -> None:
        self._search_index().erase(table)
        leave_note(self._folder, SWEEPS, table)

    def _sweep(self, table: str) -> None:
        self._search_index().sweep(table, time.time() - LONGEST_WRITE_SECONDS)

    def _do_noted(self, kind: str, task: Callable[[str], None], before: float) -> None:
        for table, notes in notes_of(self._folder, kind, before).items():
            with _put_off_on_failure():  # one tenant's trouble must not hold up the others
                task(table)
                for note in notes:
                    self._folder.delete(note)


@contextmanager
def _put_off_on_failure() -> Iterator[None]:
    try:
        yield
    except PinciteError as error:
        log.warning("housekeeping of the index is put off: %s", error)
    except Exception:
        log.exception("housekeeping of the index failed")
