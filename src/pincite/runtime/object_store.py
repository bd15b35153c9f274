"""What every object store offers."""

import math
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Protocol


class ObjectStore(Protocol):
    """Blocking storage by key. Calls raise NOT_FOUND, DISK_FULL or STORE_UNAVAILABLE."""

    def put(self, key: str, data: bytes | IO[bytes]) -> None:
        """Stores the object whole or not at all, and returns once it is durable."""

    def get(self, key: str) -> bytes: ...

    def has(self, key: str) -> bool: ...

    def keys(self, prefix: str, before: float = math.inf) -> Iterator[str]:
        """Lists the keys under a folder that were written before a Unix time, in no set order."""

    def delete(self, key: str) -> None: ...

    def as_file(self, key: str, spare: Path) -> Path:
        """Returns a path to read the object from: its own file, or else a copy made at `spare`."""

    def free_bytes(self) -> float: ...

    def delete_folder(self, prefix: str) -> None: ...

    def check(self) -> None:
        """Raises unless the store can be used."""
