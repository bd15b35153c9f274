"""Converts an Outlook message (MS-OXMSG) to MIME, so that both kinds of mail share one reader."""

import mimetypes
import struct
from email import policy
from email.message import EmailMessage
from html import escape
from io import BytesIO

import olefile

from pincite_parser.flow_formats.decoding import decode

_HEADERS = {"Subject": "0037", "From": "0C1A", "To": "0E04", "Cc": "0E03"}
_BODY, _HTML, _RTF = "1000", "1013", "1009"
_DATA, _CONTENT_ID = "3701", "3712"
_NAMES = ("3707", "3704", "3001")  # long, short and displayed
_FLAGS, _IN_BODY = 0x37140003, 0x4
_ATTACHMENT = "__attach_version1.0_"


def read_outlook(data: bytes) -> EmailMessage:
    with olefile.OleFileIO(BytesIO(data)) as compound:
        return _message(_Storage(compound, []))


class _Storage:
    """A message or an attachment. Each of its properties is a stream, named by id and type."""

    def __init__(self, compound: "olefile.OleFileIO[str]", path: list[str]) -> None:
        self._compound, self._path = compound, path

    def binary(self, id: str, type: str = "0102") -> bytes:
        stream = [*self._path, f"__substg1.0_{id}{type}"]
        return self._compound.openstream(stream).read() if self._compound.exists(stream) else b""

    def text(self, id: str) -> str:
        wide = self.binary(id, "001F").decode("utf-16-le", "replace").rstrip("\0")
        return wide or decode(self.binary(id, "001E").rstrip(b"\0")) or ""

    def line(self, id: str) -> str:
        return " ".join(self.text(id).split())

    def is_shown_in_body(self) -> bool:
        """Whether an attachment is a picture that the body refers to."""
        stream = [*self._path, "__properties_version1.0"]
        table = (
            self._compound.openstream(stream).read()[8:] if self._compound.exists(stream) else b""
        )
        numbers = struct.iter_unpack("<I4xI4x", table[: len(table) // 16 * 16])
        return any(tag == _FLAGS and value & _IN_BODY for tag, value in numbers)

    def attachments(self) -> list["_Storage"]:
        paths = self._compound.listdir(streams=False, storages=True)
        own = (p for p in paths if p[:-1] == self._path and p[-1].startswith(_ATTACHMENT))
        return [_Storage(self._compound, path) for path in sorted(own)]

    def attached_message(self) -> "_Storage | None":
        path = [*self._path, f"__substg1.0_{_DATA}000D"]
        is_message = self._compound.exists([*path, "__properties_version1.0"])
        return _Storage(self._compound, path) if is_message else None


def _message(storage: _Storage) -> EmailMessage:
    message = EmailMessage()
    for name, id in _HEADERS.items():
        # Raw, since Outlook keeps people's names here, which are no addresses.
        words = policy.default.header_factory("Subject", storage.line(id))
        message.set_raw(name, words.fold(policy=message.policy).partition(":")[2].strip())
    html = storage.text(_HTML) or decode(storage.binary(_HTML).rstrip(b"\0"))
    attachments = storage.attachments()
    shown = [each.line(_CONTENT_ID) for each in attachments if each.is_shown_in_body()]
    if shown and not html:  # Outlook kept the HTML inside RTF, and a logo is no document
        lines = (f"<p>{escape(line)}</p>" for line in storage.text(_BODY).splitlines())
        html = "".join([*lines, *(f'<img src="cid:{escape(cid)}">' for cid in shown)])
    body = html or storage.text(_BODY)
    message.set_content(body, subtype="html" if html else "plain")
    message.make_mixed()
    if not body and storage.binary(_RTF):  # with no bytes, it is named as unread
        message.add_attachment(b"", "application", "rtf", filename="body.rtf")
    for attachment in attachments:
        message.attach(_part(attachment))
    return message


def _part(attachment: _Storage) -> EmailMessage:
    part, name = EmailMessage(), next(filter(None, map(attachment.line, _NAMES)), None)
    if inner := attachment.attached_message():
        part.set_content(_message(inner), disposition="attachment", filename=name)
        return part
    is_picture = (mimetypes.guess_type(name or "")[0] or "").startswith("image/")
    part.set_content(
        attachment.binary(_DATA),
        "image" if is_picture else "application",
        "octet-stream",
        disposition="attachment",
        filename=name,
        cid=attachment.line(_CONTENT_ID) or None,
    )
    return part
