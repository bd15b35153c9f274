"""Reads a mail: its headers and body as its text, and its attachments as members."""

import email
import mimetypes
from collections.abc import Iterator
from contextlib import suppress
from email import policy
from email.errors import CloseBoundaryNotFoundDefect
from email.message import Message
from functools import partial
from pathlib import Path

import olefile

from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BLOCK_KIND_PARAGRAPH
from pincite_parser import refusals
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.decoding import decode
from pincite_parser.flow_formats.outlook import read_outlook
from pincite_parser.flow_formats.text import read_text
from pincite_parser.member import Member

_SHOWN_HEADERS = ("Subject", "From", "To", "Cc", "Date")
_BODY_TYPES = ("text/plain", "text/html")
_SIGNATURES = ("pkcs7-signature", "x-pkcs7-signature", "pgp-signature")
# Mailers write these labels over text of the larger character set.
_WIDER = {"gb2312": "gb18030", "gbk": "gb18030", "big5": "big5hkscs", "iso-8859-1": "cp1252"}


class Mail:
    def __init__(self, path: Path) -> None:
        data = path.read_bytes()
        self._message: Message = (
            read_outlook(data)
            if data.startswith(olefile.MAGIC)
            else email.message_from_bytes(data.lstrip(b"\xef\xbb\xbf\r\n"), policy=policy.default)
        )
        if any(isinstance(each, CloseBoundaryNotFoundDefect) for each in self._message.defects):
            raise refusals.damaged("The mail is cut short, as by a broken download")
        parts = list(_leaves(self._message))
        self._bodies = [(p.get_content_subtype(), _text(p)) for p in parts if _is_body(p)]
        self._pictures: dict[str, bytes] = {}
        self.attachments: list[Member] = []
        for part in parts:
            if _is_body(part) or part.get_content_subtype() in _SIGNATURES:
                continue
            if cid := self._shown_as(part):
                self._pictures[cid] = _bytes(part)
            else:
                name = _name(part, len(self.attachments) + 1)
                self.attachments.append(Member(name, partial(_bytes, part)))

    def content(self, context: FlowContext) -> Content:
        from pincite_parser.flow_formats.web import read_html

        content = Content(unread_parts=[member.as_unread() for member in self.attachments])
        for name, raw in self._message.raw_items():
            if name.title() in _SHOWN_HEADERS and (value := _header(raw)):
                text = f"{name.title()}: {value}"
                content.flow.append(FlowBlock(kind=BLOCK_KIND_PARAGRAPH, text=text))
        for subtype, text in self._bodies:
            if subtype != "html":
                context.count(len(text))
                content.MergeFrom(read_text(text))
            elif text.strip():
                content.MergeFrom(read_html(text, context.limits, context.pictures, self._pictures))
        return content

    def _shown_as(self, part: Message) -> str:
        """The id by which the body shows a picture, or "" for any other part."""
        cid = str(part.get("Content-ID", "")).strip("<> ")
        is_shown = any(kind == "html" and f"cid:{cid}" in text for kind, text in self._bodies)
        return cid if is_shown and part.get_content_maintype() == "image" else ""


def _leaves(part: Message) -> Iterator[Message]:
    """The parts that hold data. Of the forms of one body, only the last, which a mailer shows."""
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
        return
    groups = [list(_leaves(each)) for each in part.get_payload() if isinstance(each, Message)]
    forms = [g for g in groups if any(_is_body(leaf) and _bytes(leaf).strip() for leaf in g)]
    is_choice = part.get_content_subtype() == "alternative" and bool(forms)
    for group in groups:
        is_passed_over = is_choice and group is not forms[-1]
        yield from (leaf for leaf in group if not (is_passed_over and _is_body(leaf)))


def _is_body(part: Message) -> bool:
    is_file = part.get_content_disposition() == "attachment" or part.get_filename()
    return part.get_content_type() in _BODY_TYPES and not is_file


def _bytes(part: Message) -> bytes:
    if part.is_multipart():  # an attached mail, or the blocks of a delivery report
        as_sent = policy.default.clone(refold_source="none")
        inner = (each for each in part.get_payload() if isinstance(each, Message))
        return b"".join(each.as_bytes(policy=as_sent) for each in inner)
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _text(part: Message) -> str:
    data, charset = _bytes(part), part.get_content_charset("")
    with suppress(LookupError, ValueError):  # with no label or a wrong one, the bytes tell
        data = data.decode(_WIDER.get(charset, charset)).encode("utf-8-sig")
    return decode(data) or ""


def _header(raw: object) -> str:
    """A header's text. Older Chinese mailers write it in GBK, with no label or a narrow one."""
    text = decode(str(raw).encode(errors="surrogateescape")) or ""
    text = text.replace("=?gb2312?", "=?gb18030?").replace("=?GB2312?", "=?gb18030?")
    return " ".join(str(policy.default.header_fetch_parse("Subject", text)).split())


def _name(part: Message, number: int) -> str:
    plain = Message(policy=policy.default)
    for name, raw in part.raw_items():
        if name.lower() in ("content-type", "content-disposition"):
            plain.set_raw(name, _header(raw))
    suffix = mimetypes.guess_extension(part.get_content_type()) or ""
    return plain.get_filename() or f"attachment-{number}{suffix}"
