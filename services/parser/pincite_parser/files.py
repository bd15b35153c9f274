"""Opens a file of any format, told by its content, to be read page by page."""

import re
from collections.abc import Callable
from copy import copy
from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import Format
from pincite.v1.parser_pb2 import PageImage
from pincite_parser import refusals
from pincite_parser.interface import OpenFile

HEAD_BYTES = 1024
"""Viewers accept this much before a PDF's header, such as a mail gateway's leavings."""
_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\0|MM\0[*+]|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0"
    rb"|....ftyp(?:hei[cmsx]|hev[cmsx]|m[is]f1|avif)",
    re.DOTALL,
)
_PDF = re.compile(rb"%PDF-\d.*?(?:[\r\n]%[\x80-\xff]|\d\s+obj\b)", re.DOTALL)
_PACKAGES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # they may hold a PDF near their start


def format_of(path: Path, limits: Limits) -> Format.ValueType:
    refusals.check_size(path.stat().st_size, limits)
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES + 64)
    if _IMAGE.match(head):
        return Format.FORMAT_IMAGE
    if head.startswith(b"%PDF-") or (_PDF.search(head) and not head.startswith(_PACKAGES)):
        return Format.FORMAT_PDF
    from pincite_parser import flow_formats

    if (format := flow_formats.sniff(path)) is None:
        raise refusals.unsupported(flow_formats.format_name(path))
    return format


def open_file(path: Path, password: str, limits: Limits) -> OpenFile:
    """Opens a file with its format's reader, which is imported when first needed."""
    format = format_of(path, limits)
    if format == Format.FORMAT_IMAGE:
        from pincite_parser.images import ImageFile

        return ImageFile(path.open("rb"), limits)
    if format == Format.FORMAT_PDF:
        from pincite_parser.pdf.document import open_pdf

        return open_pdf(path, password, limits)
    if format == Format.FORMAT_OFD:
        from pincite_parser import ofd

        return _WholeFile(ofd.read(path, limits), lambda page: ofd.render(path, page, limits))
    from pincite_parser import flow_formats

    return flow_formats.FlowFile(path, format, limits, password)


def render_page(file: OpenFile, number: int) -> tuple[PageImage, bytes]:
    if not 1 <= number <= file.page_count:
        raise PinciteError(Reason.INVALID_REQUEST, f"The file has no page {number}.")
    return file.render(number)


class _WholeFile:
    """Adapts a reader that parses a whole file at once to `OpenFile`."""

    def __init__(self, content: Content, render: Callable[[int], tuple[PageImage, bytes]]) -> None:
        self._pages = list(content.pages)
        content.ClearField("pages")
        self._head = content
        self._render = render
        self.page_count = len(self._pages)

    def head(self) -> Content:
        return copy(self._head)

    def page(self, number: int) -> Page:
        return self._pages[number - 1]

    def render(self, number: int) -> tuple[PageImage, bytes]:
        return self._render(number)

    def close(self) -> None:
        self._pages = []
