"""Maps a REST path to a servicer's method."""

from dataclasses import dataclass
from typing import Literal

from google.protobuf.message import Message


@dataclass(frozen=True)
class RestRoute:
    verb: Literal["GET", "POST", "DELETE"]
    path: str
    """Each `{name}` is a field of the request. The rest come from the query, or a POST's body."""
    method: str
    joins: type[Message] | None = None
    """The message that the method streams in pieces, which REST sends whole, as JSON."""
