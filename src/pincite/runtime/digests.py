"""Keeps a SHA-256 beside each object, and checks it whenever the object is read."""

import hashlib
import math
import time
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import IO

from pincite.errors import PinciteError, Reason
from pincite.runtime.object_store import ObjectStore

UNREADABLE = frozenset({Reason.NOT_FOUND, Reason.DATA_DAMAGED})
"""The faults of one object, as against those of its store."""
REHASH_SECONDS = 60
"""A scan is opened once for each page. Its hash is trusted this long, unless the file changes."""
_SUFFIX = ".sha256"


def digest_key(key: str) -> str:
    folder, slash, name = key.rpartition("/")
    return f"{folder}{slash}.{name}{_SUFFIX}"


def is_digest(key: str) -> bool:
    return key.endswith(_SUFFIX) and key.rpartition("/")[2].startswith(".")


def damaged(key: str) -> PinciteError:
    message = (
        f"The stored object {key} is damaged. Copy it back from a backup, or submit the file "
        "again. `pincite doctor --deep` finds any others."
    )
    return PinciteError(Reason.DATA_DAMAGED, message)


class CheckedStore:
    """An `ObjectStore` whose reads raise DATA_DAMAGED. What has no digest is read as it is."""

    def __init__(self, unchecked: ObjectStore) -> None:
        self.unchecked = unchecked

    def put(self, key: str, data: bytes | IO[bytes]) -> None:
        # The digest goes first, so that a crash leaves no object without one.
        if isinstance(data, bytes):
            self.record(key, hashlib.sha256(data).hexdigest())
        else:
            start = data.tell()
            self.record(key, _hash(data))
            data.seek(start)
        self.unchecked.put(key, data)

    def get(self, key: str) -> bytes:
        data = self.unchecked.get(key)
        self._compare(key, hashlib.sha256(data).hexdigest())
        return data

    def as_file(self, key: str, spare: Path, sha256: str | None = None) -> Path:
        """`sha256` is what the caller knows the digest to be, in place of the recorded one."""
        path = self.unchecked.as_file(key, spare)
        try:
            status = path.stat()
            # A spare's name may be used again for another object.
            hashing = _hash_of_file.__wrapped__ if path == spare else _hash_of_file
            period = time.monotonic() // REHASH_SECONDS
            found = hashing(path, status.st_ino, status.st_size, status.st_ctime_ns, period)
        except FileNotFoundError:
            raise PinciteError(Reason.NOT_FOUND, f"The object {key} was just deleted.") from None
        except OSError as error:
            raise damaged(key) from error
        self._compare(key, found, sha256)
        return path

    def is_whole(self, key: str) -> bool:
        """Returns whether the object is there and undamaged. It reads all of it."""
        try:
            self.get(key)
        except PinciteError as error:
            if error.reason in UNREADABLE:
                return False
            raise
        return True

    def record(self, key: str, sha256: str) -> None:
        self.unchecked.put(digest_key(key), sha256.encode())

    def recorded(self, key: str) -> str | None:
        try:
            return self.unchecked.get(digest_key(key)).decode(errors="replace")
        except PinciteError as error:
            if error.reason == Reason.NOT_FOUND:
                return None
            raise

    def has(self, key: str) -> bool:
        return self.unchecked.has(key)

    def keys(self, prefix: str, before: float = math.inf) -> Iterator[str]:
        return (key for key in self.unchecked.keys(prefix, before) if not is_digest(key))

    def delete(self, key: str) -> None:
        self.unchecked.delete(key)
        self.unchecked.delete(digest_key(key))

    def free_bytes(self) -> float:
        return self.unchecked.free_bytes()

    def delete_folder(self, prefix: str) -> None:
        self.unchecked.delete_folder(prefix)

    def check(self) -> None:
        self.unchecked.check()

    def _compare(self, key: str, found: str, expected: str | None = None) -> None:
        if (expected or self.recorded(key)) not in (None, found):
            raise damaged(key)


def _hash(file: IO[bytes]) -> str:
    digest = hashlib.sha256()
    while block := file.read(1 << 20):
        digest.update(block)
    return digest.hexdigest()


@lru_cache(256)
def _hash_of_file(path: Path, *version: float) -> str:
    with path.open("rb") as file:
        return _hash(file)
