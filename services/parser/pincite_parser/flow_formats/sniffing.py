"""Tells a format by the file's content."""

import re
import zipfile
from pathlib import Path

import olefile

from pincite.v1.document_pb2 import Format
from pincite_parser.flow_formats.decoding import decode
from pincite_parser.flow_formats.separators import separator_of
from pincite_parser.refusals import corrupt

HEAD_BYTES = 64_000
ZIP_MAGIC = b"PK\x03\x04"
# Until it is decrypted, an encrypted package cannot be told from a DOCX.
_STREAMS = {
    "WordDocument": Format.FORMAT_DOC,
    "Workbook": Format.FORMAT_XLS,
    "Book": Format.FORMAT_XLS,
    "EncryptedPackage": Format.FORMAT_DOCX,
    "__properties_version1.0": Format.FORMAT_MAIL,
}
_MEMBERS = {
    "ofd.xml": Format.FORMAT_OFD,
    "word/": Format.FORMAT_DOCX,
    "xl/workbook.xml": Format.FORMAT_XLSX,
    "ppt/presentation.xml": Format.FORMAT_PPTX,
}
# A ZIP with one of these at its top is one document, and no archive of documents.
_PACKAGE_MARKS = frozenset(
    {"[content_types].xml", "_rels/.rels", "mimetype", "index/document.iwa", "meta-inf/manifest.mf"}
)
# The BOF record that opens a workbook of Excel 2 to 4, or a later one saved without its container.
_BARE_WORKBOOK = re.compile(
    rb"\x09[\x00\x02\x04\x08][\x04\x06\x08\x10]\0..[\x05\x10\0][\0\x01]", re.DOTALL
)
_XML_ROOT = re.compile(r"(?:<[?!][^>]*>\s*)*+<(?:[\w.-]+:)?([\w.-]+)[\s/>]")
_INVOICE = re.compile(r"<(?:[\w.-]+:)?EInvoice(?:Data)?[\s>]")
_WORD_XML = re.compile(r"""<\?mso-application progid=["']Word\.Document""")
_WEB_PAGE = re.compile(
    r"<(?:!doctype\s+html|html|head|body|meta|title|style|div|p|table|h[1-6]|article|section|main"
    r"|center|font|span|[uo]l)[\s>]",
    re.IGNORECASE,
)
_WEB_ARCHIVE = re.compile(r"^content-type: ?multipart/related", re.IGNORECASE | re.MULTILINE)
_HEADER_LINES = re.compile(r"(?:From .*\n)?[\w-]+:.*(?:\n(?:[!-9;-~]+:|[ \t]).*)*", re.ASCII)
_HEADER_NAME = re.compile(r"^([\w-]+):", re.MULTILINE)
_ATTACHED = re.compile(rb"\ncontent-disposition: ?attachment", re.IGNORECASE)
_MARKDOWN_HEADING = re.compile(r"^#{1,6} \S", re.MULTILINE)


def sniff(path: Path) -> Format.ValueType | None:
    """The format of a file that is not a PDF or an image, or None if Pincite does not read it."""
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    if head.startswith(ZIP_MAGIC):
        return _package_format(path)
    if head.startswith(olefile.MAGIC):
        return _compound_format(path)
    if _BARE_WORKBOOK.match(head):
        return Format.FORMAT_XLS
    if head.lstrip().startswith(b"{\\rtf"):
        return Format.FORMAT_RTF
    text = decode(head)
    if text is None:
        return None
    return Format.FORMAT_MAIL if _is_mail(text.lstrip(), path) else _text_format(text.lstrip())


def _is_mail(text: str, path: Path) -> bool:
    """Tells a mail from a memo that starts with "From:", and from a page saved as MHTML."""
    headers = _HEADER_LINES.match(text)
    names = set(_HEADER_NAME.findall(headers[0].lower())) if headers else set()
    if is_web_archive(text):
        return bool(names & {"to", "cc", "received"} or _ATTACHED.search(path.read_bytes()))
    is_sent = names & {"from", "to", "subject"} and names & {"message-id", "content-type"}
    return bool(is_sent or {"mime-version", "content-type"} <= names)


def is_web_archive(text: str) -> bool:
    """Detects MHTML, which browsers save and which many systems export as ".doc"."""
    headers = re.split(r"\r?\n\r?\n", text[:HEAD_BYTES], maxsplit=1)[0]
    return _WEB_ARCHIVE.search(headers) is not None


def is_binary_workbook(data: bytes) -> bool:
    """Tells XLS from the XML that goes by its name."""
    return data.startswith(olefile.MAGIC) or _BARE_WORKBOOK.match(data) is not None


def xml_root(text: str) -> str:
    """The name of the first element of a text that starts with markup, or ""."""
    return found[1] if (found := _XML_ROOT.match(text)) else ""


def member_names(path: Path) -> list[str]:
    try:
        with zipfile.ZipFile(path) as package:
            return [name.replace("\\", "/").lstrip("/").lower() for name in package.namelist()]
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError) as error:
        raise corrupt("it is cut short or is not a whole ZIP package") from error


def _package_format(path: Path) -> Format.ValueType | None:
    names = member_names(path)
    is_package = not _PACKAGE_MARKS.isdisjoint(names)
    # A folder that someone named "Word" makes no Word file.
    parts = names if is_package else [n for n in names if n.endswith(".xml")]
    found = (kind for start, kind in _MEMBERS.items() if any(n.startswith(start) for n in parts))
    return next(found, None if is_package else Format.FORMAT_ZIP)


def _compound_format(path: Path) -> Format.ValueType | None:
    try:
        with olefile.OleFileIO(str(path)) as compound:
            return next((kind for name, kind in _STREAMS.items() if compound.exists(name)), None)
    except (OSError, ValueError, OverflowError) as error:
        raise corrupt("it is cut short or is not a whole Office file") from error


def _text_format(text: str) -> Format.ValueType | None:
    root = xml_root(text)
    if root == "Workbook" and "office:spreadsheet" in text:
        return Format.FORMAT_XLS
    if root and root.lower() != "html" and _INVOICE.search(text):
        return Format.FORMAT_INVOICE_XML
    if root == "svg":
        return None
    if text.startswith("<?xml") and "<html" not in text:
        return Format.FORMAT_DOC if _WORD_XML.search(text) else None
    if text.startswith("<") and _WEB_PAGE.search(text):
        is_markdown = _MARKDOWN_HEADING.search(text) and "<html" not in text.lower()
        return Format.FORMAT_TEXT if is_markdown else Format.FORMAT_HTML
    if is_web_archive(text):
        return Format.FORMAT_HTML
    return Format.FORMAT_CSV if separator_of(text) else Format.FORMAT_TEXT
