"""A ZIP file of XML parts, as DOCX, XLSX and OFD are, opened within the limits."""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from typing import IO, Self
from urllib.parse import unquote

from lxml import etree

from pincite.errors import PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite_parser.refusals import corrupt, too_deep, too_large

Element = etree._Element
CONTENT_TYPES = "[Content_Types].xml"

# Keeps one parsed tree under 1 GB. Word writes about 1,000 tags for a page.
_MAX_TAGS = 3_000_000
# A part that is read whole is held twice, packed into a tree or decoded.
_MAX_PART_BYTES = 200_000_000
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_ENCRYPTED_FLAG = 1
_DECLARATION = re.compile(r"^<\?xml\s[^>]*>")


class Archive:
    """A ZIP package. Names match regardless of case or slash direction, as in Office."""

    def __init__(self, source: Path | IO[bytes], limits: Limits) -> None:
        try:
            self._zip = zipfile.ZipFile(source)
        except _ZIP_FAULTS as error:
            raise corrupt("it is cut short or is not a whole ZIP package") from error
        members = self._zip.infolist()
        self._members = {_key(member.filename): member for member in members}
        # zipfile never yields more than a member declares, so the declared sizes can be trusted.
        self.unpacked_bytes = unpacked = sum(member.file_size for member in members)
        self._accounted_for: set[str] = set()
        if unpacked > limits.max_unpacked_bytes:
            self._zip.close()
            raise PinciteError(
                Reason.LIMIT_EXCEEDED,
                f"The file unpacks to {unpacked:,} bytes, past the limit of "
                f"{limits.max_unpacked_bytes:,}. Split it, or raise PINCITE_MAX_UNPACKED_BYTES.",
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._zip.close()

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._members

    def account_for(self, name: str) -> None:
        """Records that a part's words are in the result. Reading a part does so too."""
        self._accounted_for.add(_key(name))

    def is_accounted_for(self, name: str) -> bool:
        return _key(name) in self._accounted_for

    def read(self, name: str) -> bytes:
        self.account_for(name)
        member = self._members.get(_key(name))
        if member is None:
            raise corrupt("one of its parts is missing")
        if member.flag_bits & _ENCRYPTED_FLAG:
            raise corrupt("one of its parts is encrypted by a ZIP program")
        if member.file_size > _MAX_PART_BYTES:
            raise too_large(f"One part of the file unpacks to over {_MAX_PART_BYTES:,} bytes")
        try:
            return self._zip.read(member)
        except _ZIP_FAULTS as error:
            raise corrupt("one of its parts cannot be unpacked") from error

    def rewritten(self, parts: Mapping[str, bytes]) -> bytes:
        """A copy of the package in which these parts are replaced or added."""
        waiting, copy = {_key(name): (name, data) for name, data in parts.items()}, BytesIO()
        with zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as package:
            for key, member in self._members.items():
                entry = zipfile.ZipInfo(member.filename, member.date_time)
                data = waiting.pop(key)[1] if key in waiting else self.read(key)
                package.writestr(entry, data, member.compress_type)
            for name, data in waiting.values():
                package.writestr(name, data)
        return copy.getvalue()

    def xml(self, name: str) -> Element:
        return parse_xml(self.read(name))

    def main_part(self) -> str:
        """The name of an Office file's document or workbook. Empty if it has none."""
        return dict(self.relationships("").values()).get("officeDocument", "")

    def relationships(self, part: str) -> dict[str, tuple[str, str]]:
        """An Office part's links to other parts of this file, as id to (kind, name)."""
        listing = relationships_part(part)
        links = {}
        for link in self.xml(listing) if listing in self else ():
            target = resolve(part, unquote(link.get("Target", "")))
            if link.get("TargetMode") != "External" and target in self:
                links[link.get("Id", "")] = (posixpath.basename(link.get("Type", "")), target)
        return links


def relationships_part(part: str) -> str:
    """The name of the member that lists a part's links."""
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def resolve(part: str, reference: str) -> str:
    """The name of the member that `part` means by `reference`."""
    joined = posixpath.join("/", posixpath.dirname(part), reference.strip().replace("\\", "/"))
    return posixpath.normpath(joined).lstrip("/")


def parse_xml(data: bytes | str) -> Element:
    """Parses XML without expanding entities or loading a DTD. A string is already decoded."""
    if isinstance(data, str):
        data = _DECLARATION.sub("", data.lstrip()).encode(errors="replace")
    check_tags(data)
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if is_too_deep(parser):
            raise too_deep() from error
        raise corrupt("its XML is malformed") from error
    if root.getroottree().docinfo.doctype:
        raise corrupt("its XML declares a DTD, which the format forbids")
    return root


def check_tags(data: bytes) -> None:
    if data.count(b"<") > _MAX_TAGS:
        raise too_large(f"One part of the file has over {_MAX_TAGS:,} tags")


def is_too_deep(parser: etree.XMLParser | etree.HTMLParser) -> bool:
    return any("Excessive depth" in fault.message for fault in parser.error_log)


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def link_id(element: Element, name: str = "id") -> str:
    """An attribute that names a link, such as `r:id`, in whichever namespace."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def is_true(text: str | None) -> bool:
    return text in ("1", "true")


def integer(text: str | None, default: int = 0) -> int:
    """Reads an attribute as an integer, tolerating a malformed one as office programs do."""
    try:
        return int(float(text or ""))
    except (ValueError, OverflowError):
        return default


def _key(name: str) -> str:
    return name.replace("\\", "/").lstrip("/").lower()
