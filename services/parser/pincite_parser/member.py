"""A file inside another."""

from collections.abc import Callable
from dataclasses import dataclass

from pincite.v1.document_pb2 import PART_KIND_ATTACHMENT, UnreadPart

ATTACHED = "Save it from the file, and send it by itself."
APART = "It is another document, and is not reviewed with this one. See its own result."
MAX_NAME_LENGTH = 255
"""Characters, as for the name of a submitted file."""


@dataclass(frozen=True)
class Member:
    name: str
    load: Callable[[], bytes]
    """Raises a `PinciteError` if the member is locked or damaged."""
    size: int = 0
    """Its unpacked bytes, where that is known without unpacking it."""
    page: int = 0

    def as_unread(self) -> UnreadPart:
        name = shown_name(self.name)
        return UnreadPart(kind=PART_KIND_ATTACHMENT, name=name, page=self.page, reason=ATTACHED)


@dataclass(frozen=True)
class Members:
    """The members of a file, which stays open until `close`."""

    found: list[Member]
    close: Callable[[], None] = lambda: None


def shown_name(name: str) -> str:
    """A name with no control characters. A long one keeps its end, which tells files apart."""
    shown = "".join(c if c.isprintable() or c == "\u3000" else "\ufffd" for c in name)
    return shown if len(shown) <= MAX_NAME_LENGTH else "…" + shown[1 - MAX_NAME_LENGTH :]
