"""Chooses a flow format's reader, which is imported when first needed: some are slow to load."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import olefile

from pincite.runtime.settings import Limits
from pincite.v1.content_pb2 import Content
from pincite.v1.document_pb2 import Format
from pincite_parser.flow_formats.archive import Archive, parse_xml
from pincite_parser.flow_formats.context import FlowContext
from pincite_parser.flow_formats.decoding import decode
from pincite_parser.flow_formats.other_formats import format_name
from pincite_parser.flow_formats.sheets.separated import read_separated
from pincite_parser.flow_formats.sniffing import is_binary_workbook, is_web_archive, sniff
from pincite_parser.flow_formats.text import read_text
from pincite_parser.flow_formats.unread_parts import unread_parts
from pincite_parser.flow_formats.word import WordFile
from pincite_parser.refusals import check_length, unsupported

WORD_FORMATS = (Format.FORMAT_DOCX, Format.FORMAT_DOC, Format.FORMAT_RTF)
PACKAGES = (*WORD_FORMATS, Format.FORMAT_XLSX, Format.FORMAT_PPTX)
_MAX_BYTES_A_CHARACTER = 3  # for Chinese in UTF-8
_CONVERTED = (Format.FORMAT_DOC, Format.FORMAT_RTF)
_MAX_DEPTH = 3  # files inside files
_MAX_EMBEDDED_FILES = 1_000  # a mail merge inserts one for each letter
# LibreOffice takes seconds for each, and the whole file must open within the step's time.
_MAX_CONVERSIONS = 10


def new_context(limits: Limits) -> FlowContext:
    return FlowContext(limits, _read_embedded)


@contextmanager
def opened(
    path: Path, format: Format.ValueType, password: str
) -> Iterator[tuple[Path, Format.ValueType]]:
    """The file decrypted and, if it is an older Word format, converted; and its own format."""
    with TemporaryDirectory(prefix="pincite-") as folder:
        if format != Format.FORMAT_MAIL and olefile.isOleFile(str(path)):
            from pincite_parser.flow_formats.encryption import decrypted

            if (data := decrypted(path, password)) is not None:
                path = Path(folder, "decrypted")
                path.write_bytes(data)
                format = sniff(path) or Format.FORMAT_UNSPECIFIED
        if format in _CONVERTED:
            from pincite_parser.flow_formats.libreoffice import to_docx

            path = to_docx(path, Path(folder))
        yield path, format


def read_content(
    path: Path, format: Format.ValueType, archive: Archive | None, context: FlowContext
) -> Content:
    """Reads an opened file. `archive` is given for each format of `PACKAGES`."""
    if archive:
        content = _package(archive, format, context)
        content.unread_parts.extend(unread_parts(archive))
        return content
    match format:
        case Format.FORMAT_XLS:
            return _older_workbook(path.read_bytes(), context)
        case Format.FORMAT_INVOICE_XML:
            from pincite_parser.flow_formats.invoice_xml import read_invoice

            return read_invoice(parse_xml(_text(path.read_bytes())))
        case Format.FORMAT_ZIP:
            from pincite_parser.flow_formats.zips import read_listing

            listing = read_listing(path)
            context.count(sum(len(block.text) for block in listing.flow))
            return listing
        case Format.FORMAT_MAIL:
            from pincite_parser.flow_formats.mail import Mail

            return Mail(path).content(context)
        case Format.FORMAT_HTML:
            return _web_page(path.read_bytes(), context)
        case Format.FORMAT_CSV | Format.FORMAT_TEXT:
            check_length(path.stat().st_size // _MAX_BYTES_A_CHARACTER, context.limits)
            text = _text(path.read_bytes())
            check_length(len(text), context.limits)
            return (read_separated if format == Format.FORMAT_CSV else _prose)(text, context)
    raise unsupported(format_name(path))


def _read_embedded(data: bytes, context: FlowContext) -> Content | None:
    is_past_bounds = context.depth > _MAX_DEPTH or context.embedded_files > _MAX_EMBEDDED_FILES
    if is_past_bounds or data.startswith(b"%PDF-"):
        return None
    with TemporaryDirectory(prefix="pincite-") as folder:
        path = Path(folder, "embedded")
        path.write_bytes(data)
        format = sniff(path)
        context.conversions += format in _CONVERTED
        if format is None or format in (Format.FORMAT_ZIP, Format.FORMAT_MAIL):
            return None
        if format in _CONVERTED and context.conversions > _MAX_CONVERSIONS:
            return None
        with opened(path, format, "") as (plain, format):
            if format not in PACKAGES:
                return read_content(plain, format, None, context)
            # Held in memory, since its pictures are loaded after the folder has gone.
            archive = Archive(BytesIO(plain.read_bytes()), context.limits)
            context.unpacked_bytes += archive.unpacked_bytes
            if context.unpacked_bytes > context.limits.max_unpacked_bytes:
                return None
            return read_content(plain, format, archive, context)


def _package(archive: Archive, format: Format.ValueType, context: FlowContext) -> Content:
    if format == Format.FORMAT_XLSX:
        from pincite_parser.flow_formats.sheets.xlsx import read_xlsx

        return read_xlsx(archive, context)
    if format == Format.FORMAT_PPTX:
        from pincite_parser.flow_formats.slides import read_slides

        return read_slides(archive, context)
    return WordFile(archive, context, is_converted=format != Format.FORMAT_DOCX).content()


def _older_workbook(data: bytes, context: FlowContext) -> Content:
    if is_binary_workbook(data):
        from pincite_parser.flow_formats.sheets.xls import read_xls

        return read_xls(data, context)
    from pincite_parser.flow_formats.sheets.xml_2003 import read_xml_workbook

    return read_xml_workbook(parse_xml(_text(data)), context)


def _prose(text: str, context: FlowContext) -> Content:
    from pincite_parser.flow_formats.markdown import is_markdown, read_markdown

    if is_markdown(text):
        return read_markdown(text, context.limits, context.pictures)
    return read_text(text)


def _web_page(data: bytes, context: FlowContext) -> Content:
    from pincite_parser.flow_formats.web import read_html
    from pincite_parser.flow_formats.web.pictures import unpacked

    source, attached = _text(data), dict[str, bytes]()
    if is_web_archive(source):
        pages, attached = unpacked(data)
        source = "".join(map(_text, pages))
    return read_html(source, context.limits, context.pictures, attached)


def _text(data: bytes) -> str:
    text = decode(data)
    if text is None:
        raise unsupported()
    return text
