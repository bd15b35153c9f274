"""Encrypts a backup folder's files with `cryptography`'s Cobblestone-256 (chunked AES-256-GCM)."""

import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import IO

from cryptography.cobblestone import Cobblestone256Decryptor, Cobblestone256Encryptor
from cryptography.exceptions import InvalidTag

from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import CheckedStore, damaged
from pincite.runtime.objects import FolderStore

KEY_BYTES = 32
BLOCK_BYTES = 1 << 20
_KEY_CHECK = "encrypted"
"""An empty file, encrypted: it tells a wrong key from damage."""


def open_folder(folder: Path, key: str | None) -> tuple[CheckedStore, CheckedStore]:
    """Opens a backup folder, and its objects. A new folder is encrypted if there is a key."""
    is_encrypted = (folder / _KEY_CHECK).exists()
    if key is None:
        if is_encrypted:
            raise _misconfigured(f"{folder} is encrypted. Set PINCITE_BACKUP_KEY to its key.")
        return CheckedStore(FolderStore(folder)), CheckedStore(FolderStore(folder / "objects"))
    secret = _decoded(key)
    top = EncryptedFolder(folder, secret)
    if is_encrypted:
        try:
            top.get(_KEY_CHECK)
        except PinciteError as error:
            if error.reason != Reason.DATA_DAMAGED:
                raise
            raise _misconfigured(f"PINCITE_BACKUP_KEY is not the key of {folder}.") from None
    elif any((folder / name).exists() for name in ("snapshots", "objects", "removals")):
        raise _misconfigured(
            f"{folder} is not encrypted. Unset PINCITE_BACKUP_KEY, or back up to a new folder."
        )
    else:
        top.put(_KEY_CHECK, b"")
    return CheckedStore(top), CheckedStore(EncryptedFolder(folder / "objects", secret))


class EncryptedFolder(FolderStore):
    """An object's key is part of its encryption, so that one cannot stand in for another."""

    def __init__(self, root: Path, secret: bytes) -> None:
        super().__init__(root)
        self._secret = secret

    def put(self, key: str, data: bytes | IO[bytes]) -> None:
        cipher = Cobblestone256Encryptor(self._secret, key.encode())
        with tempfile.SpooledTemporaryFile(BLOCK_BYTES) as sealed:
            for block in _blocks(BytesIO(data) if isinstance(data, bytes) else data):
                sealed.write(cipher.update(block))
            sealed.write(cipher.finalize())
            sealed.seek(0)
            super().put(key, sealed)

    def get(self, key: str) -> bytes:
        return b"".join(self._decrypted(key))

    def as_file(self, key: str, spare: Path) -> Path:
        with spare.open("wb") as file:
            file.writelines(self._decrypted(key))
        return spare

    def _decrypted(self, key: str) -> Iterator[bytes]:
        cipher = Cobblestone256Decryptor(self._secret, key.encode())
        try:
            with self._at(key) as path, path.open("rb") as file:
                yield from map(cipher.update, _blocks(file))
            yield cipher.finalize()
        except InvalidTag:
            raise damaged(key) from None


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(lambda: file.read(BLOCK_BYTES), b"")


def _decoded(key: str) -> bytes:
    try:
        if len(secret := bytes.fromhex(key)) == KEY_BYTES:
            return secret
    except ValueError:
        pass
    raise _misconfigured("PINCITE_BACKUP_KEY must be 64 hex digits: `openssl rand -hex 32`.")


def _misconfigured(message: str) -> PinciteError:
    return PinciteError(Reason.MISCONFIGURED, message)
