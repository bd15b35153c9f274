"""Page sizes and opaque page tokens for list and search calls."""

import base64
import hashlib
from collections.abc import Callable
from typing import TypeVar

from pincite.errors import PinciteError, Reason

Position = TypeVar("Position")


def page_size(asked: int, default: int, most: int) -> int:
    if asked < 0:
        raise PinciteError(Reason.INVALID_REQUEST, "page_size cannot be negative.")
    return min(asked or default, most)


def encode(position: str, scope: bytes = b"") -> str:
    """Makes a token that decodes only with the same `scope`, such as a search's query."""
    checksum = hashlib.sha256(scope + position.encode()).hexdigest()[:8]
    return base64.urlsafe_b64encode(f"{checksum} {position}".encode()).decode()


def decode(token: str, parse: Callable[[str], Position], scope: bytes = b"") -> Position:
    """Returns the token's position. The checksum is no secret, so `parse` must validate it too."""
    try:
        position = base64.urlsafe_b64decode(token).decode().partition(" ")[2]
        if token == encode(position, scope):
            return parse(position)
    except ValueError:
        pass
    message = "page_token is not one that this list or search gave. Start again without it."
    raise PinciteError(Reason.INVALID_REQUEST, message)


def count(position: str) -> int:
    """Parses a position that is a whole number, and fits a signed 64-bit column."""
    if not 0 <= (number := int(position)) < 2**63:
        raise ValueError(position)
    return number
