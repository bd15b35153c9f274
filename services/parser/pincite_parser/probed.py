"""Caches the pages that triage read for the parse that follows, whichever child does it."""

import time

from pincite.v1.parser_pb2 import Source
from pincite_parser.copies import KEEP_SECONDS

MAX_FILE_BYTES = 1_000_000
"""Seven pages of small print take a third of this."""
MAX_BYTES = 30_000_000


class ProbedPages:
    """Holds probed pages, most of a short file, as the child's unparsed bytes."""

    def __init__(self) -> None:
        self._kept: dict[tuple[str, str], tuple[bytes, float]] = {}
        self._bytes = 0

    def keep(self, source: Source, pages: bytes) -> None:
        """Stores a file's pages if there is room. Older ones stay, as they are parsed first."""
        self.take(source)
        if 0 < len(pages) <= min(MAX_FILE_BYTES, MAX_BYTES - self._bytes):
            self._kept[source.key, source.password] = pages, time.monotonic()
            self._bytes += len(pages)

    def take(self, source: Source) -> bytes:
        """Removes and returns a file's pages. Empty if there are none."""
        return self._remove((source.key, source.password))

    def remove_stale(self) -> None:
        for key, (_, kept_at) in list(self._kept.items()):
            if time.monotonic() - kept_at > KEEP_SECONDS:
                self._remove(key)

    def _remove(self, key: tuple[str, str]) -> bytes:
        pages, _ = self._kept.pop(key, (b"", 0.0))
        self._bytes -= len(pages)
        return pages
