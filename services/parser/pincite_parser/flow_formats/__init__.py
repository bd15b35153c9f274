"""Flow formats, which have blocks but no pages: Word, sheets, web pages and text.

Each reader is imported when it is first needed, since their libraries are slow to load.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

import olefile

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import NOISE_KIND_HEADER, Format, Noise
from pincite.v1.parser_pb2 import PageImage
from pincite_parser.flow_formats.archive import Archive
from pincite_parser.flow_formats.decoding import decode
from pincite_parser.flow_formats.pictures import Pictures
from pincite_parser.flow_formats.sheets.separated import read_separated
from pincite_parser.flow_formats.sniffing import is_web_archive, sniff
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.flow_formats.text import read_text
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.refusals import check_length, check_pages, unsupported

__all__ = ["WORD_FORMATS", "FlowFile", "opened", "sniff"]

WORD_FORMATS = (Format.FORMAT_DOCX, Format.FORMAT_DOC, Format.FORMAT_RTF)
_PACKAGES = (*WORD_FORMATS, Format.FORMAT_XLSX)
# With no more typed text than this for each picture, a Word file is a wrapper for scans.
_MAX_CAPTION_LENGTH = 30  # characters
_MAX_BYTES_A_CHARACTER = 3  # for Chinese in UTF-8


class FlowFile:
    """An open flow-format file. Blocks are read at once; large pictures are its pages."""

    def __init__(self, path: Path, format: Format.ValueType, limits: Limits, password: str) -> None:
        pictures = Pictures()
        with ExitStack() as stack:
            plain, format = stack.enter_context(opened(path, format, password))
            archive = stack.enter_context(Archive(plain, limits)) if format in _PACKAGES else None
            content = _content(plain, format, archive, pictures, limits)
            check_pages(len(pictures.found), limits)
            texts = list(filter(None, map(plain_text, content.flow)))
            if not texts and not pictures.found:
                message = "The file shows no text. Is it the right file?"
                raise PinciteError(Reason.DOCUMENT_EMPTY, message)
            self._resources = stack.pop_all()
        content.format = format
        self._content, self._pictures, self._limits = content, pictures.found, limits
        self.page_count = len(pictures.found)
        embedded = sum(picture.load is not None for picture in pictures.found)
        caption_room = _MAX_CAPTION_LENGTH * embedded if format in WORD_FORMATS else 0
        self._is_scan = sum(map(len, texts)) <= caption_room
        if self._is_scan:
            content.ClearField("flow")
            content.noise.extend(Noise(kind=NOISE_KIND_HEADER, text=text) for text in texts)

    def head(self) -> Content:
        return copy(self._content)

    def page(self, number: int) -> Page:
        from pincite_parser.flow_formats.picture_pages import page_of

        return page_of(self._pictures[number - 1], number, self._limits, is_scan=self._is_scan)

    def render(self, number: int) -> tuple[PageImage, bytes]:
        from pincite_parser.flow_formats.picture_pages import render

        return render(self._pictures[number - 1], number, self._limits)

    def close(self) -> None:
        self._resources.close()


@contextmanager
def opened(
    path: Path, format: Format.ValueType, password: str
) -> Iterator[tuple[Path, Format.ValueType]]:
    """The file decrypted and, if it is an older Word format, converted; and its own format."""
    with TemporaryDirectory(prefix="pincite-") as folder:
        if olefile.isOleFile(str(path)):
            from pincite_parser.flow_formats.encryption import decrypted

            if (data := decrypted(path, password)) is not None:
                path = Path(folder, "decrypted")
                path.write_bytes(data)
                format = sniff(path) or Format.FORMAT_UNSPECIFIED
        if format in (Format.FORMAT_DOC, Format.FORMAT_RTF):
            from pincite_parser.flow_formats.libreoffice import to_docx

            path = to_docx(path, Path(folder))
        yield path, format


def _content(
    path: Path,
    format: Format.ValueType,
    archive: Archive | None,
    pictures: Pictures,
    limits: Limits,
) -> Content:
    if archive and format in WORD_FORMATS:
        return WordFile(archive, limits, is_converted=format != Format.FORMAT_DOCX).content(
            pictures
        )
    if archive:
        from pincite_parser.flow_formats.sheets.xlsx import read_xlsx

        return read_xlsx(path, archive, pictures)
    if format == Format.FORMAT_XLS:
        from pincite_parser.flow_formats.sheets.xls import read_xls

        return read_xls(path)
    if format == Format.FORMAT_HTML:
        return _web_page(path.read_bytes(), pictures, limits)
    if format in (Format.FORMAT_CSV, Format.FORMAT_TEXT):
        check_length(path.stat().st_size // _MAX_BYTES_A_CHARACTER, limits)
        text = _text(path.read_bytes())
        check_length(len(text), limits)
        return (
            read_separated(text) if format == Format.FORMAT_CSV else _prose(text, pictures, limits)
        )
    raise unsupported()


def _prose(text: str, pictures: Pictures, limits: Limits) -> Content:
    from pincite_parser.flow_formats.markdown import is_markdown, read_markdown

    return read_markdown(text, limits, pictures) if is_markdown(text) else read_text(text)


def _web_page(data: bytes, pictures: Pictures, limits: Limits) -> Content:
    from pincite_parser.flow_formats.web import read_html
    from pincite_parser.flow_formats.web.pictures import unpacked

    source, attached = _text(data), dict[str, bytes]()
    if is_web_archive(source):
        page, attached = unpacked(data)
        source = _text(page)
    return read_html(source, limits, pictures, attached)


def _text(data: bytes) -> str:
    text = decode(data)
    if text is None:
        raise unsupported()
    return text
