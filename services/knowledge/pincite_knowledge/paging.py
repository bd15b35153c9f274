"""Page sizes and tokens of a search. A token is good only for the search that gave it."""

from collections.abc import Callable

from pincite.runtime import page_tokens
from pincite.runtime.page_tokens import Position
from pincite.v1.knowledge_pb2 import FindPassagesRequest

DEFAULT_PAGE_SIZE = 10
MAX_PAGE_SIZE = 100


def page_size(request: FindPassagesRequest) -> int:
    return page_tokens.page_size(request.page_size, DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE)


def token_for(request: FindPassagesRequest, position: str) -> str:
    return page_tokens.encode(position, _scope(request))


def position_in(request: FindPassagesRequest, parse: Callable[[str], Position]) -> Position | None:
    """Decodes the request's token. Returns None for the first page."""
    token = request.page_token
    return page_tokens.decode(token, parse, _scope(request)) if token else None


def _scope(request: FindPassagesRequest) -> bytes:
    search = FindPassagesRequest(
        collection=request.collection, query=request.query, filter=request.filter
    )
    return search.SerializeToString(deterministic=True)
