"""When each table's upkeep runs."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from pincite.errors import PinciteError
from pincite.objects import ObjectStore
from pincite_knowledge.folders import due_erasures

if TYPE_CHECKING:
    from pincite_knowledge.library import Library

# Until a table is tidied, each search pays for every file and every row written since. A file
# costs about as much as this many rows.
ROWS_A_FILE = 20
UNTIDY_ROWS = 600
REST_RATIO = 3  # upkeep rests this many times as long as it worked, to leave the cores to jobs

log = logging.getLogger(__name__)


class Chores:
    def __init__(self, library: Callable[[], "Library"], folder: ObjectStore) -> None:
        self._library = library
        self._folder = folder
        self._untidy: Counter[str] = Counter()
        self._is_due = asyncio.Event()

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
                await _attempt(self._erase_all)
            for table, rows in list(self._untidy.items()):
                if is_round or rows >= UNTIDY_ROWS:
                    del self._untidy[table]
                    await _attempt(self._tidy, table)
            worked = time.monotonic() - started
            await asyncio.sleep(min(REST_RATIO * worked, next_round - time.monotonic()))

    def _tidy(self, table: str) -> None:
        self._library().tidy(table)

    def _erase_all(self) -> None:
        for table, notes in due_erasures(self._folder).items():
            with suppress(PinciteError):  # it is logged, and must not hold up other tenants
                self._library().erase(table)
                for note in notes:
                    self._folder.delete_folder(note)


async def _attempt(chore: Callable[..., None], *arguments: str) -> None:
    try:
        await asyncio.to_thread(chore, *arguments)
    except PinciteError as error:
        log.warning("upkeep of the index is put off: %s", error)
