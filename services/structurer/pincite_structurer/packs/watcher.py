"""Keeps a running service's packs in step with the operator's folder."""

import asyncio
import logging
import time
from collections.abc import Callable
from pathlib import Path

from prometheus_client import Counter, Gauge

from pincite_structurer.packs import Packs
from pincite_structurer.packs.loader import builtin_packs, packs_from
from pincite_structurer.packs.sources import PackError, PackSource, read_sources

log = logging.getLogger(__name__)
_RELOADS = Counter("pincite_pack_reloads", "Changes to the rule packs, by result.", ["result"])
LOADED, REFUSED = _RELOADS.labels("loaded"), _RELOADS.labels("refused")
BROKEN = Gauge(
    "pincite_packs_broken",
    "1 while the packs on disk are refused and the last good set is in force.",
    multiprocess_mode="livemostrecent",
)

Snapshot = tuple[PackSource, ...] | str
"""What the folder holds, or why it cannot be read."""


class PackWatcher:
    """Reloads packs when their contents change. Times and events miss a ConfigMap's link swap."""

    def __init__(self, folder: Path | None, prepare: Callable[[Packs], object]) -> None:
        """Loads the packs or raises `PackError`. `prepare` runs first on each set from `folder`."""
        self._folder, self._prepare = folder, prepare
        sources = read_sources(folder) if folder else ()
        self.packs = self._load(sources) if sources else builtin_packs()
        self._seen: Snapshot = sources
        self._tried: Snapshot = sources
        self.loaded_at = time.time()
        self.error = ""
        """Why the packs on disk are refused. It is empty while they are the ones in force."""
        BROKEN.set(0)

    async def watch(self, interval_seconds: float) -> None:
        while self._folder:
            await asyncio.sleep(interval_seconds)
            await asyncio.to_thread(self.poll)

    def poll(self) -> None:
        """Loads a change once two polls agree, so as not to load one that is half written."""
        earlier, self._seen = self._seen, self._snapshot()
        if self._seen != earlier or self._seen == self._tried:
            return
        self._tried = self._seen
        try:
            if isinstance(self._seen, str):
                raise PackError([self._seen])
            self.packs = self._load(self._seen)
        except PackError as error:
            log.error("the rule packs are broken, so the last good set stays: %s", error)
            self._refuse(error.message)
        except Exception as error:  # or one odd file would end the watching for good
            log.exception("the rule packs could not be loaded, so the last good set stays")
            self._refuse(f"The packs could not be loaded: {error!r}")
        else:
            log.info("loaded the rule packs %s", self.packs.sha256)
            self.error, self.loaded_at = "", time.time()
            LOADED.inc()
            BROKEN.set(0)

    def _snapshot(self) -> Snapshot:
        try:
            return read_sources(self._folder) if self._folder else ()
        except PackError as error:
            return error.message

    def _refuse(self, why: str) -> None:
        self.error = why
        REFUSED.inc()
        BROKEN.set(1)

    def _load(self, sources: tuple[PackSource, ...]) -> Packs:
        packs = packs_from(sources)
        self._prepare(packs)
        return packs
