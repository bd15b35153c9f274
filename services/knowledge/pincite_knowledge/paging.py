"""Page tokens, which hold a position and are good only for the search that gave them."""

import base64
import hashlib

from pincite.errors import PinciteError, Reason
from pincite.v1.knowledge_pb2 import FindPassagesRequest

DEFAULT_PAGE_SIZE = 10
MAX_PAGE_SIZE = 100


def page_size(request: FindPassagesRequest) -> int:
    if request.page_size < 0:
        raise PinciteError(Reason.INVALID_REQUEST, "page_size cannot be negative.")
    return min(request.page_size or DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE)


def token_for(request: FindPassagesRequest, position: str) -> str:
    return base64.urlsafe_b64encode(f"{_seal(request, position)} {position}".encode()).decode()


def position_in(request: FindPassagesRequest) -> str:
    """Empty for the first page."""
    if not request.page_token:
        return ""
    try:
        seal, _, position = base64.urlsafe_b64decode(request.page_token).decode().partition(" ")
    except ValueError:
        raise bad_token() from None
    if seal != _seal(request, position):
        raise bad_token()
    return position


def bad_token() -> PinciteError:
    message = "page_token is not one that this search gave. Start again without it."
    return PinciteError(Reason.INVALID_REQUEST, message)


def _seal(request: FindPassagesRequest, position: str) -> str:
    search = FindPassagesRequest(
        collection=request.collection,
        query=request.query,
        filter=request.filter,
        page_token=position,
    )
    return hashlib.sha256(search.SerializeToString(deterministic=True)).hexdigest()[:8]
