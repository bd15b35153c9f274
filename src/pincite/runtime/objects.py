"""The object store: a local folder or S3. Keys are `/`-separated, and an object never changes."""

import errno
import math
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from typing import IO, cast

import obstore.exceptions
import obstore.store

from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import CheckedStore
from pincite.runtime.object_store import ObjectStore as ObjectStore
from pincite.runtime.settings import StoreSettings

DISK_FULL_RETRY_SECONDS = 60.0
PACKS_FOLDER = "packs"
"""Every set of rule packs that an analysis was made with, under its hash."""
_DRAFT = ".draft-"


def open_store(settings: StoreSettings | None = None) -> CheckedStore:
    return CheckedStore(open_unchecked(settings or StoreSettings()))


def open_unchecked(settings: StoreSettings) -> ObjectStore:
    """Opens a store that keeps no digests, as for the search index, whose library writes there."""
    if settings.objects.startswith("s3://"):
        return BucketStore(settings)
    return FolderStore(Path(settings.objects))


def disk_full() -> PinciteError:
    message = "The server's disk is full. Free some space, or delete old jobs, and try again."
    return PinciteError(Reason.DISK_FULL, message, DISK_FULL_RETRY_SECONDS)


def _missing(key: str) -> PinciteError:
    return PinciteError(Reason.NOT_FOUND, f"The object {key} is not in the store.")


class FolderStore:
    def __init__(self, root: Path) -> None:
        self._root = root.absolute()
        self._root.mkdir(mode=0o700, parents=True, exist_ok=True)

    def put(self, key: str, data: bytes | IO[bytes]) -> None:
        with self._at(key) as path:
            new_folders = [folder for folder in path.parents[:3] if not folder.exists()]
            path.parent.mkdir(parents=True, exist_ok=True)
            handle, draft = tempfile.mkstemp(dir=path.parent, prefix=_DRAFT)
            try:
                with os.fdopen(handle, "wb") as file:
                    shutil.copyfileobj(BytesIO(data) if isinstance(data, bytes) else data, file)
                    file.flush()
                    os.fsync(handle)
                Path(draft).replace(path)
            except BaseException:
                Path(draft).unlink(missing_ok=True)
                raise
            # A name is durable only once the folder that lists it is synced.
            for entry in (path, *new_folders):
                folder = os.open(entry.parent, os.O_RDONLY)
                try:
                    os.fsync(folder)
                finally:
                    os.close(folder)

    def get(self, key: str) -> bytes:
        with self._at(key) as path:
            return path.read_bytes()

    def has(self, key: str) -> bool:
        with self._at(key) as path:
            return path.exists()

    def keys(self, prefix: str, before: float = math.inf) -> Iterator[str]:
        with self._at(prefix) as path:
            for folder, _, names in os.walk(path):
                within = Path(folder).relative_to(self._root).as_posix()
                for name in names:
                    with suppress(FileNotFoundError):  # it was deleted meanwhile
                        written = Path(folder, name).stat().st_mtime
                        if written < before and not name.startswith(_DRAFT):
                            yield f"{within}/{name}"

    def delete(self, key: str) -> None:
        with self._at(key) as path:
            path.unlink(missing_ok=True)

    def as_file(self, key: str, spare: Path) -> Path:
        with self._at(key) as path:
            path.stat()
            return path

    def free_bytes(self) -> float:
        self.check()
        return shutil.disk_usage(self._root).free

    def delete_folder(self, prefix: str) -> None:
        with self._at(prefix) as path, suppress(FileNotFoundError):
            shutil.rmtree(path)

    def check(self) -> None:
        if not os.access(self._root, os.W_OK | os.X_OK):
            message = "The object folder cannot be written to. Check PINCITE_OBJECTS."
            raise PinciteError(Reason.STORE_UNAVAILABLE, message)

    @contextmanager
    def _at(self, key: str) -> Iterator[Path]:
        if {"", ".", ".."} & set(key.split("/")):
            raise PinciteError(Reason.INVALID_REQUEST, f"{key!r} is not an object key.")
        try:
            yield self._root / key
        except FileNotFoundError:
            self.check()
            raise _missing(key) from None
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise disk_full() from error
            message = f"The object folder cannot be used: {error.strerror}."
            raise PinciteError(Reason.STORE_UNAVAILABLE, message) from error


class BucketStore:
    def __init__(self, settings: StoreSettings) -> None:
        # Given no credentials, the library would ask the cloud's metadata address for some.
        if not (settings.s3_access_key and settings.s3_secret_key):
            message = "An S3 store needs PINCITE_S3_ACCESS_KEY and PINCITE_S3_SECRET_KEY."
            raise PinciteError(Reason.MISCONFIGURED, message)
        config: obstore.store.S3Config = {
            "access_key_id": settings.s3_access_key,
            "secret_access_key": settings.s3_secret_key.get_secret_value(),
            "region": settings.s3_region,
        }
        if settings.s3_endpoint:
            config["endpoint"] = str(settings.s3_endpoint).rstrip("/")
        # The library's 30 s limit covers a whole download, which a large file outlasts. So that
        # one is long, and silence has a limit of its own.
        client: obstore.store.ClientConfig = {
            "allow_http": True,
            "timeout": "10m",
            "connect_timeout": "3s",
            "read_timeout": "30s",
        }
        client.update(cast("obstore.store.ClientConfig", settings.s3_proxy_options))
        if settings.s3_ca:
            client["root_certificate"] = settings.s3_ca.read_bytes()
        self._bucket = obstore.store.S3Store.from_url(
            settings.objects,
            config=config,
            client_options=client,
            # It retries for 3 minutes by default, while stages have retries of their own.
            retry_config={"max_retries": 2, "retry_timeout": timedelta(seconds=5)},
        )

    def put(self, key: str, data: bytes | IO[bytes]) -> None:
        with self._translated(key):
            self._bucket.put(key, data)

    def get(self, key: str) -> bytes:
        with self._translated(key):
            return bytes(self._bucket.get(key).bytes())

    def has(self, key: str) -> bool:
        with self._translated(key), suppress(FileNotFoundError):
            return bool(self._bucket.head(key))
        return False

    def keys(self, prefix: str, before: float = math.inf) -> Iterator[str]:
        with self._translated(prefix):
            for batch in self._bucket.list(prefix):
                yield from (e["path"] for e in batch if e["last_modified"].timestamp() < before)

    def delete(self, key: str) -> None:
        with self._translated(key):
            self._bucket.delete(key)

    def as_file(self, key: str, spare: Path) -> Path:
        with self._translated(key), spare.open("wb") as file:
            file.writelines(self._bucket.get(key))
        return spare

    def free_bytes(self) -> float:
        return math.inf

    def delete_folder(self, prefix: str) -> None:
        with self._translated(prefix):
            for batch in self._bucket.list(prefix):
                self._bucket.delete([entry["path"] for entry in batch])

    def check(self) -> None:
        # A listing, since a missing object and a missing bucket answer a read alike.
        with self._translated("readiness"):
            self._bucket.list_with_delimiter("readiness")

    @contextmanager
    def _translated(self, key: str) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            raise _missing(key) from None
        except obstore.exceptions.BaseError as error:
            if "403 Forbidden" in str(error) or "401 Unauthorized" in str(error):
                cause = "refused the credentials. Check PINCITE_S3_ACCESS_KEY and _SECRET_KEY"
            else:
                cause = "cannot be reached. Check PINCITE_S3_ENDPOINT and PINCITE_OBJECTS"
            raise PinciteError(Reason.STORE_UNAVAILABLE, f"The object store {cause}.") from error
