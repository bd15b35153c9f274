"""Keeps a running service's packs in step with the operator's folder."""

import asyncio
import logging
import time
from collections.abc import Callable
from pathlib import Path

from prometheus_client import Counter, Gauge

from pincite_structurer.packs import Packs, last_good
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

    def __init__(
        self, folder: Path | None, prepare: Callable[[Packs], object], copy: Path | None = None
    ) -> None:
        """Loads the packs, or else the last good set from `copy`, or else raises `PackError`.

        `prepare` runs first on each set of the operator's.
        """
        self._folder, self._prepare, self._copy = folder, prepare, copy if folder else None
        self._seen: Snapshot = self._snapshot()
        self._tried = self._seen
        self.loaded_at = time.time()
        self.error = ""
        """Why the packs on disk are refused. It is empty while they are the ones in force."""
        BROKEN.set(0)
        if self._copy and self._copy.exists():
            if not self._reload():
                self.packs: Packs = self._load(last_good.read(self._copy))
        else:
            self._take(self._seen)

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
        self._reload()

    def _reload(self) -> bool:
        """Puts what was last seen in force, and returns whether it was good."""
        try:
            self._take(self._seen)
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
        return not self.error

    def _take(self, snapshot: Snapshot) -> None:
        if isinstance(snapshot, str):
            raise PackError([snapshot])
        self.packs = self._load(snapshot)
        if self._copy:
            last_good.keep(self._copy, snapshot)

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
        if not sources:
            return builtin_packs()
        packs = packs_from(sources)
        self._prepare(packs)
        return packs
