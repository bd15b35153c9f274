"""The members of a ZIP archive."""

import lzma
import zipfile
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path

from pincite.errors import PinciteError, Reason
from pincite.text.encodings import text_of
from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BLOCK_KIND_PARAGRAPH
from pincite_parser import refusals
from pincite_parser.member import ATTACHED, Member, Members

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flag bits
_AES = 99  # WinZip's method number
# What Finder, Explorer and Office leave in a folder unasked.
_LITTER = ("._", ".DS_Store", "Thumbs.db", "desktop.ini", "~$")
_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)


def zip_members(path: Path, password: str) -> Members:
    archive = zipfile.ZipFile(path)
    entries = archive.infolist()
    found = [
        Member(name, partial(_load, archive, entry, password), entry.file_size)
        for entry, name in zip(entries, _names(entries), strict=True)
        if (base := name.rpartition("/")[2]) and not base.startswith(_LITTER)
    ]
    return Members(found, archive.close)


def read_listing(path: Path) -> Content:
    """An archive's own text, which is the names of its members."""
    members = zip_members(path, "")
    members.close()
    parts = [member.as_unread() for member in members.found]
    flow = [FlowBlock(kind=BLOCK_KIND_PARAGRAPH, text=part.name) for part in parts]
    return Content(flow=flow, unread_parts=parts)


def _names(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Names not marked as UTF-8 are in the packer's encoding, which is told from all at once."""
    unmarked = [entry for entry in entries if not entry.flag_bits & _UTF8_NAME]
    raw = b"\n".join(entry.orig_filename.encode("cp437") for entry in unmarked)
    lines = (text_of(raw) or "").split("\n")
    decoded = dict(zip(unmarked, lines, strict=True)) if len(lines) == len(unmarked) else {}
    return [decoded.get(entry, entry.filename).replace("\\", "/") for entry in entries]


def _load(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, password: str) -> bytes:
    if entry.compress_type == _AES:
        message = f"It is locked with AES, which Pincite does not open in a ZIP. {ATTACHED}"
        raise PinciteError(Reason.PASSWORD_REQUIRED, message)
    try:
        if not entry.flag_bits & _ENCRYPTED:
            return _read(archive, entry, None)
        for encoding in ("utf-8", "gb18030"):
            with suppress(RuntimeError, *_FAULTS):
                return _read(archive, entry, password.encode(encoding))
    except NotImplementedError:
        message = f"It is packed by a method that Pincite does not know. {ATTACHED}"
        raise PinciteError(Reason.FORMAT_UNSUPPORTED, message) from None
    except _FAULTS:
        raise refusals.damaged("It is damaged in the archive") from None
    message = "It is locked. Give the archive's password (--password on the command line)."
    raise PinciteError(Reason.PASSWORD_REQUIRED, message)


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, password: bytes | None) -> bytes:
    with archive.open(entry, pwd=password) as file:
        return file.read(entry.file_size + 1)  # with no size, all is inflated before it is cut
