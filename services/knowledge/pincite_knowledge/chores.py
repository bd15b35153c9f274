"""When each table's upkeep runs."""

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
    from pincite_knowledge.library import Library

# Until a table is tidied, each search pays for every file and every row written since. A file
# costs about as much as this many rows.
ROWS_A_FILE = 20
UNTIDY_ROWS = 600
REST_RATIO = 3  # upkeep rests this many times as long as it worked, to leave the cores to jobs
LONGEST_WRITE_SECONDS = 900  # a file this old that no version names will never be named

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, library: Callable[[], "Library"], folder: ObjectStore) -> None:
        self._library = library
        self._folder = folder
        self._untidy: Counter[str] = Counter()
        self._searched: set[str] = set()
        self._is_due = asyncio.Event()

    def note_search(self, table: str) -> None:
        """The process before this one may have stopped with the table untidy."""
        if table not in self._searched:
            self._searched.add(table)
            self.note_write(table, 0)

    def note_write(self, table: str, rows: int) -> None:
        self._untidy[table] += ROWS_A_FILE + rows
        if self._untidy[table] >= UNTIDY_ROWS:
            self._is_due.set()

    async def run(self, round_seconds: float) -> None:
        """Tidies a table once it needs it. Each round erases, and tidies all that were written."""
        next_round = time.monotonic()
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._is_due.wait(), next_round - time.monotonic())
            self._is_due.clear()
            started = time.monotonic()
            if is_round := started >= next_round:
                next_round = started + round_seconds
                with _put_off_on_failure():
                    await asyncio.to_thread(self._round)
            for table, rows in list(self._untidy.items()):
                if is_round or rows >= UNTIDY_ROWS:
                    del self._untidy[table]
                    with _put_off_on_failure():
                        await asyncio.to_thread(self._library().tidy, table)
            worked = time.monotonic() - started
            await asyncio.sleep(min(REST_RATIO * worked, next_round - time.monotonic()))

    def _round(self) -> None:
        self._do_noted(ERASURES, self._erase, math.inf)
        # By then, every write that began before the erasure has ended, and long enough ago.
        self._do_noted(SWEEPS, self._sweep, time.time() - 2 * LONGEST_WRITE_SECONDS)

    def _erase(self, table: str) -> None:
        self._library().erase(table)
        leave_note(self._folder, SWEEPS, table)

    def _sweep(self, table: str) -> None:
        self._library().sweep(table, time.time() - LONGEST_WRITE_SECONDS)

    def _do_noted(self, kind: str, chore: Callable[[str], None], before: float) -> None:
        for table, notes in notes_of(self._folder, kind, before).items():
            with _put_off_on_failure():  # one tenant's trouble must not hold up the others
                chore(table)
                for note in notes:
                    self._folder.delete(note)


@contextmanager
def _put_off_on_failure() -> Iterator[None]:
    try:
        yield
    except PinciteError as error:
        log.warning("upkeep of the index is put off: %s", error)
    except Exception:
        log.exception("upkeep of the index failed")
