"""Encrypts documents' passwords for the time that their jobs run."""

import base64
import hashlib
from typing import TYPE_CHECKING

from pydantic import SecretStr

from pincite.errors import PinciteError, Reason

if TYPE_CHECKING:
    from cryptography.fernet import Fernet


def seal(password: str, secret: SecretStr | None) -> bytes | None:
    return _cipher(secret).encrypt(password.encode()) if password else None


def unseal(sealed: bytes | None, secret: SecretStr | None) -> str:
    if sealed is None:
        return ""
    from cryptography.fernet import InvalidToken

    try:
        return _cipher(secret).decrypt(sealed).decode()
    except InvalidToken:
        message = "PINCITE_SECRET_KEY differs between gateway and worker. Mend it, and retry."
        raise PinciteError(Reason.MISCONFIGURED, message) from None


def _cipher(secret: SecretStr | None) -> "Fernet":
    from cryptography.fernet import Fernet  # few jobs have a password, so few processes load this

    if secret is None:
        message = "This server cannot keep a password until its operator sets PINCITE_SECRET_KEY."
        raise PinciteError(Reason.MISCONFIGURED, message)
    key = hashlib.sha256(secret.get_secret_value().encode()).digest()
    return Fernet(base64.urlsafe_b64encode(key))
