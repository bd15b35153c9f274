"""Tells a format by its bytes, since servers mislabel, and whether a file of it is whole."""

import re
import zipfile
from enum import Enum
from pathlib import Path

HEAD_BYTES = 2048
TAIL_BYTES = 1 << 20
"""Some servers append a whole web page to a PDF."""


class FileKind(Enum):
    """A file format. Each value has the extensions that fit, the usual one first."""

    PDF = ("pdf",)
    ZIP = ("zip",)
    COMPOUND = ("doc", "xls", "ppt", "wps", "et", "dps", "docx", "xlsx", "pptx", "msg")
    RTF = ("rtf",)
    RAR = ("rar",)
    SEVEN_ZIP = ("7z",)
    OFFICE_MARKUP = ("doc", "xls", "xml", "mht")
    PNG = ("png",)
    JPEG = ("jpg", "jpeg")
    TIFF = ("tif", "tiff")
    TEXT = ("txt", "csv", "tsv", "md")
    HTML = ("html",)
    XML = ("xml",)
    GZIP = ("gz",)
    OTHER = ()


DOCUMENTS = frozenset(
    {FileKind.PDF, FileKind.ZIP, FileKind.COMPOUND, FileKind.RTF, FileKind.RAR, FileKind.SEVEN_ZIP}
)
DOCUMENTS_IF_OFFERED = frozenset(
    {FileKind.PNG, FileKind.JPEG, FileKind.TIFF, FileKind.TEXT, FileKind.OFFICE_MARKUP}
)
"""Only where the link or the answer offers a file: they are also a site's ordinary stuff."""
READABLE = frozenset(
    {FileKind.HTML, FileKind.XML, FileKind.TEXT, FileKind.GZIP, FileKind.OFFICE_MARKUP}
)

_SIGNATURES = {
    b"%PDF-": FileKind.PDF,
    b"PK\x03\x04": FileKind.ZIP,
    b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1": FileKind.COMPOUND,
    b"{\\rtf": FileKind.RTF,
    b"Rar!\x1a\x07": FileKind.RAR,
    b"7z\xbc\xaf\x27\x1c": FileKind.SEVEN_ZIP,
    b"\x89PNG": FileKind.PNG,
    b"\xff\xd8\xff": FileKind.JPEG,
    b"II*\x00": FileKind.TIFF,
    b"MM\x00*": FileKind.TIFF,
    b"\x1f\x8b": FileKind.GZIP,
}
_LATE_PDF = re.compile(rb"%PDF-\d\.\d[ \r\n]+(?:%|\d+ \d+ obj)")
_HTML = re.compile(
    rb"<(?:!doctype\s+html|html|head|body|meta|title|script|link|div|p|a|h[1-6]|table|ul|form|span"
    rb"|i?frame(?:set)?|main|nav|img|br|embed|object|area)[\s>/]",
    re.IGNORECASE,
)
_XML = re.compile(rb"<(?:\w+:)?(?:urlset|sitemapindex|rss|feed)[\s>]")
_BINARY = re.compile(rb"[\x00-\x07\x0e-\x19]")
_PDF_OBJECT = re.compile(rb"\d\s\d{1,5}\sobj\b")
_PDF_END = re.compile(rb"%EOF|startxref\s+\d+\s")
_WORKBOOK, _SLIDES = "Workbook".encode("utf-16-le"), "PowerPoint".encode("utf-16-le")
_PACKAGES = {
    "word/document.xml": ("docx", "docm", "dotx", "wps"),
    "xl/workbook.xml": ("xlsx", "xlsm", "xltx", "et"),
    "ppt/presentation.xml": ("pptx", "ppsx", "dps"),
    "ofd.xml": ("ofd",),
    "mimetype": ("odt", "ods", "odp", "epub"),
}


def kind_of(body: bytes) -> FileKind:
    head = body[:HEAD_BYTES]
    if head.startswith((b"\xff\xfe", b"\xfe\xff")):
        head = head.decode("utf-16", "replace").encode()
    head = head.removeprefix(b"\xef\xbb\xbf").lstrip()
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            return kind
    if _LATE_PDF.search(head):  # readers allow a script's stray output before it
        return FileKind.PDF
    if b"urn:schemas-microsoft-com:office" in head:  # what many systems export as .doc or .xls
        return FileKind.OFFICE_MARKUP
    if _XML.search(head):
        return FileKind.XML
    if _HTML.search(head):
        return FileKind.HTML
    if head.startswith(b"<?xml"):
        return FileKind.XML
    if _BINARY.search(head):
        return FileKind.OTHER
    only_space = len(body) >= HEAD_BYTES and not head  # templates leave pages of it
    return FileKind.HTML if only_space or head.startswith(b"<") else FileKind.TEXT


def is_whole(file: Path, kind: FileKind, *, as_declared: bool = False) -> bool:
    """Whether the file ends as its format requires. Content-Length may be missing or wrong."""
    if kind == FileKind.ZIP:
        return zipfile.is_zipfile(file)
    size = file.stat().st_size
    with file.open("rb") as opened:
        opened.seek(max(size - TAIL_BYTES, 0))
        tail = opened.read()
    match kind:
        case FileKind.PDF:  # a linearised or revised one has earlier ends too
            *ended, rest = _PDF_END.split(tail)
            # With no object and no end, as a placeholder has, only its length can tell.
            placeholder = as_declared and size <= TAIL_BYTES
            return (bool(ended) or placeholder) and not _PDF_OBJECT.search(rest)
        case FileKind.PNG:
            return b"IEND" in tail
        case FileKind.JPEG:
            return b"\xff\xd9" in tail
        case FileKind.RTF:
            return tail.rstrip(b"\x00 \t\r\n").endswith(b"}")
        case _:
            return True


def extensions_of(file: Path, kind: FileKind) -> tuple[str, ...]:
    """Those that fit the file, the usual one first."""
    extensions: tuple[str, ...] = kind.value
    if kind == FileKind.ZIP:
        try:
            with zipfile.ZipFile(file) as package:
                members = {name.lower() for name in package.namelist()}
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            return extensions
        return next((fit for member, fit in _PACKAGES.items() if member in members), extensions)
    if kind == FileKind.COMPOUND:
        with file.open("rb") as opened:
            while sectors := opened.read(TAIL_BYTES):
                if _WORKBOOK in sectors or _SLIDES in sectors:
                    return ("xls" if _WORKBOOK in sectors else "ppt", *extensions)
    return extensions
