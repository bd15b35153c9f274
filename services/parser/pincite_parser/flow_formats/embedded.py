"""Reads a document that is set into another, or names it as unread."""

import re
from io import BytesIO

import olefile

from pincite.errors import PinciteError
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import PART_KIND_EMBEDDED_OBJECT, UnreadPart
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.decoding import decode
from pincite_parser.flow_formats.tables import plain_text

OPEN_IT = "Open it in the file, save it, and send it by itself."
# The Object Packager's stream: its length, a version, and then the file's name.
_PACKAGED_NAME = re.compile(rb".{4}\x02\0([^\0]{1,255})\0", re.DOTALL)
_COMPOUND_FAULTS = (OSError, ValueError, OverflowError)


def embedded_blocks(
    data: bytes, name: str, context: FlowContext, extras: Content, *, is_object: bool
) -> list[FlowBlock] | None:
    """The blocks of an embedded file, or None if it is unread. The rest of it goes to `extras`."""
    pictures, was_object = len(context.pictures.found), context.is_object
    context.depth += 1
    context.embedded_files += 1
    context.is_object = is_object
    reason = OPEN_IT
    try:
        content = context.read_embedded(_stream(data, "Package") or data, context)
    except PinciteError as error:
        content, reason = None, error.message
    finally:
        context.depth -= 1
        context.is_object = was_object
    if content is None:
        del context.pictures.found[pictures:]
        name = packaged_name(data) or name
        extras.unread_parts.append(
            UnreadPart(kind=PART_KIND_EMBEDDED_OBJECT, name=name, reason=reason)
        )
        return None
    context.count(sum(len(plain_text(block)) for block in content.flow))
    extras.noise.extend(content.noise)
    extras.unread_parts.extend(content.unread_parts)
    extras.tracked_insertions.extend(content.tracked_insertions)
    return list(content.flow)


def packaged_name(data: bytes) -> str:
    """The name of a file that was dropped into a document, or "" for any other object."""
    found = _PACKAGED_NAME.match(_stream(data, "\x01Ole10Native"))
    return (decode(found[1]) or "") if found else ""


def _stream(data: bytes, name: str) -> bytes:
    """A stream of a compound file. Empty if there is none, or the data is no such file."""
    if not data.startswith(olefile.MAGIC):
        return b""
    try:
        with olefile.OleFileIO(BytesIO(data)) as compound:
            return compound.openstream(name).read() if compound.exists(name) else b""
    except _COMPOUND_FAULTS:
        return b""
