"""Messages between the service and its children. They are data only: a child is not trusted."""

import json
import struct
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any, BinaryIO

SIZES = struct.Struct("!II")
"""Before each message: the lengths of its JSON header and of the bytes that follow."""


class ChildStep(StrEnum):
    PROBE = "probe"
    """Replies with the facts of a `ProbeResponse`, and a `Content` with the pages that it read."""
    READ = "read"
    """Replies with a `Content` that holds a few pages, from `page` on, and the head with page 1.

    Pages that a probe has read may be given in `data`.
    """
    MEMBERS = "members"
    """Replies with the file's format, and the name, size and page of each file inside it."""
    MEMBER = "member"
    """Replies with the bytes of the member whose number is `page`."""
    RENDER = "render"
    """Replies with a picture file, for OCR."""
    VIEW = "view"
    """Replies with a picture file `width` pixels wide, in the `PictureFormat` `encoding`."""
    TYPESET = "typeset"
    """Replies with the PDF report of the `Analysis` in `data`. It has no file."""
    OPINION = "opinion"
    """Replies with the PDF opinion, by `author`, of the `Analysis` in `data`. It has no file."""
    PRINT = "print"
    """Replies with a PDF of the Word file in `data`."""
    ANNOTATE = "annotate"
    """Replies with the file as a PDF, annotated with the `Analysis` in `data`."""
    MARK_UP = "mark_up"
    """Replies with the file's redline, by `author`, of the `Analysis` in `data`."""
    FIGURES = "figures"
    """Replies with a ZIP of SVG files."""


@dataclass(frozen=True)
class Request:
    step: ChildStep
    path: str = ""
    password: str = field(default="", repr=False)
    page: int = 1
    last_page: int = 0
    """Where `READ` stops, if short of the end."""
    with_head: bool = True
    """`READ` starts with what belongs to no page."""
    width: int = 0
    encoding: int = 0
    author: str = ""
    without_members: bool = False
    """Members are read apart, so `READ` does not count them as unread."""
    data: bytes = field(default=b"", repr=False)


@dataclass(frozen=True)
class Reply:
    facts: dict[str, Any]
    data: bytes = b""


def request_parts(request: Request) -> tuple[bytes, bytes]:
    fields = asdict(request)
    data = fields.pop("data")
    return _parts(fields, data)


def reply_parts(reply: Reply) -> tuple[bytes, bytes]:
    return _parts(reply.facts, reply.data)


def read_request(stream: BinaryIO) -> Request | None:
    """Reads the next request. None once the service has gone."""
    if not (sizes := stream.read(SIZES.size)):
        return None
    header_size, data_size = SIZES.unpack(sizes)
    fields = json.loads(stream.read(header_size))
    return Request(**fields | {"step": ChildStep(fields["step"]), "data": stream.read(data_size)})


def _parts(fields: dict[str, Any], data: bytes) -> tuple[bytes, bytes]:
    header = json.dumps(fields).encode()
    return SIZES.pack(len(header), len(data)) + header, data
