"""Local copies of stored objects, so that one in a bucket is fetched once for all its pages."""

import asyncio
import time
import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from pincite.runtime.objects import ObjectStore

KEEP_SECONDS = 60.0
"""Long enough to span the OCR of a page, or the wait from triage to parsing on a quiet day."""
MAX_IDLE_BYTES = 500_000_000


@dataclass
class _LocalCopy:
    spare: Path
    fetch: asyncio.Task[Path]
    users: int = 0
    used_at: float = 0.0


class Copies:
    def __init__(self, store: ObjectStore, folder: Path) -> None:
        self._store = store
        self.folder = folder
        self._copies: dict[str, _LocalCopy] = {}

    @asynccontextmanager
    async def file_of(self, key: str) -> AsyncIterator[Path]:
        copy = self._copies.pop(key, None) or self._start(key)
        self._copies[key] = copy  # so the least recently used comes first
        copy.users += 1
        try:
            yield await asyncio.shield(copy.fetch)
        finally:
            copy.users -= 1
            copy.used_at = time.monotonic()
            self.remove_stale()

    def remove_stale(self) -> None:
        kept_bytes = 0
        for key, copy in reversed(list(self._copies.items())):
            if copy.users or not copy.fetch.done():
                continue
            is_copy = not copy.fetch.exception() and copy.spare.exists()
            kept_bytes += copy.spare.stat().st_size if is_copy else 0
            is_old = time.monotonic() - copy.used_at > KEEP_SECONDS
            if not is_copy or is_old or kept_bytes > MAX_IDLE_BYTES:
                del self._copies[key]
                copy.spare.unlink(missing_ok=True)

    def _start(self, key: str) -> _LocalCopy:
        spare = self.folder / uuid.uuid4().hex
        fetch = asyncio.create_task(asyncio.to_thread(self._store.as_file, key, spare))
        return _LocalCopy(spare, fetch)
