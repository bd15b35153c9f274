"""Stores sets of packs by content, so that a review can be made again later."""

import hashlib
from functools import lru_cache

from google.protobuf.message import DecodeError

from pincite import __version__
from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import CheckedStore
from pincite.runtime.objects import PACKS_FOLDER
from pincite.v1.packs_pb2 import PackFile, PackSet
from pincite_structurer.packs import PackError, Packs
from pincite_structurer.packs.loader import packs_from
from pincite_structurer.packs.sources import PackSources
from pincite_structurer.packs.watcher import PackWatcher

SETS_IN_MEMORY = 2
"""Beside the one in force. A set with its dictionaries takes tens of megabytes."""


class OutdatedAnalysis(PinciteError):
    """Another version made an analysis, and this one cannot repeat its work."""

    def __init__(self) -> None:
        message = (
            "Another version of Pincite made this analysis, and this one cannot repeat its work. "
            "Analyse it again with `pincite jobs retry`: its decisions will be kept."
        )
        super().__init__(Reason.WRONG_STATE, message)


class PackArchive:
    def __init__(self, store: CheckedStore, watcher: PackWatcher) -> None:
        self._store = store
        self._watcher = watcher
        self._stored = ""
        self._earlier = lru_cache(SETS_IN_MEMORY)(self._load)

    def get(self, sha256: str = "") -> Packs:
        """The set with that hash, or else the one in force, which is stored before it is used.

        Raises `OutdatedAnalysis` if its built-in files are another version's.
        """
        if packs := self.if_runnable(sha256):
            return packs
        raise OutdatedAnalysis

    def if_runnable(self, sha256: str) -> Packs | None:
        """As `get`, with None for the set of another version."""
        packs = self._watcher.packs
        if sha256 and sha256 != packs.sha256:
            return self._earlier(sha256)
        if self._stored != packs.sha256:
            if not self._store.is_whole(key := _key(packs.sha256)):
                self._store.put(key, _set_of(packs, with_data=True).SerializeToString())
            self._stored = packs.sha256
        return packs

    def in_force(self) -> PackSet:
        described = _set_of(self._watcher.packs, with_data=False)
        described.load_time.FromMilliseconds(round(self._watcher.loaded_at * 1000))
        described.reload_error = self._watcher.error
        return described

    def _load(self, sha256: str) -> Packs | None:
        try:
            # A set is named by its own hash, which is checked below.
            stored = PackSet.FromString(self._store.unchecked.get(_key(sha256)))
        except DecodeError:
            raise _unusable(sha256, "are damaged. Restore them from a backup") from None
        files = {f"{'builtin' if f.builtin else 'own'}/{f.name}": f.data for f in stored.files}
        sources = PackSources.of_files(files)
        if sources.sha256 != sha256:
            raise _unusable(sha256, "have been altered. Restore them from a backup")
        # The built-in files are part of the code. With others, checks would fail or go wrong.
        if tuple(sources.builtin) != tuple(self._watcher.packs.sources.builtin):
            return None
        try:
            return packs_from(sources.own)
        except PackError:  # this version refuses what the other took
            return None


def _key(sha256: str) -> str:
    return f"{PACKS_FOLDER}/{sha256}"


def _unusable(sha256: str, why: str) -> PinciteError:
    return PinciteError(Reason.WRONG_STATE, f"The stored packs {_key(sha256)} {why}.")


def _set_of(packs: Packs, *, with_data: bool) -> PackSet:
    files = [
        PackFile(
            name=source.name,
            builtin=builtin,
            sha256=hashlib.sha256(source.data).hexdigest(),
            size_bytes=len(source.data),
            data=source.data if with_data else b"",
        )
        for builtin, sources in ((True, packs.sources.builtin), (False, packs.sources.own))
        for source in sources
    ]
    return PackSet(sha256=packs.sha256, files=files, engine_version=__version__)
