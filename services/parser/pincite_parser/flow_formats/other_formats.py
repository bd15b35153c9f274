"""Names the format of a file that Pincite does not read, for its refusal."""

import re
from pathlib import Path

import olefile

from pincite_parser.flow_formats.decoding import decode
from pincite_parser.flow_formats.sniffing import HEAD_BYTES, ZIP_MAGIC, member_names, xml_root

_SIGNATURES = {
    rb"Rar!\x1a\x07": "RAR archives",
    rb"7z\xbc\xaf\x27\x1c": "7-Zip archives",
    rb"\x1f\x8b\x08|BZh[1-9]1AY|\xfd7zXZ\0|\x28\xb5\x2f\xfd|.{257}ustar": "tar or compressed files",
    rb"PK\x03\x04.{26}mimetypeapplication/vnd\.oasis\.opendocument": "OpenDocument files",
    rb"PK\x03\x04.{26}mimetypeapplication/epub": "EPUB books",
    rb"CAJ\0|KDH \d|HN\0\0": "CAJ files",
    rb"AT&TFORM": "DjVu files",
    rb"AC10\d\d\0": "AutoCAD drawings",
    rb"8BPS\0": "Photoshop pictures",
    rb"\x01\0\0\0.{36} EMF|\xd7\xcd\xc6\x9a": "EMF or WMF drawings",
    rb"\0\0\0\x0cjP  |\0\0\0\x0cJXL |\xff\x4f\xff\x51": "JPEG 2000 or JPEG XL pictures",
    rb"\xffWPC": "WordPerfect documents",
    rb"\xdb\xa5\x2d\0|\x31\xbe\0\0": "documents of Word 2 or Write",
    rb"!BDN": "Outlook mailboxes (PST)",
    rb"SQLite format 3|\0\x01\0\0Standard (?:Jet|ACE)": "databases",
    rb"MZ.*PE\0\0|\x7fELF": "programs",
    rb"....ftyp|ID3[\x02-\x04]|RIFF....(?:WAVE|AVI )": "sound or video",
    rb"OggS|fLaC|#!AMR|\x1aE\xdf\xa3": "sound or video",
}
_STREAMS = {
    "PowerPoint Document": "PowerPoint 97 to 2003 files (PPT, DPS)",
    "VisioDocument": "Visio drawings",
    "Quill": "Publisher files",
    "\x06DataSpaces": "files under rights management",
}
_MEMBERS = {
    "xl/workbook.bin": "binary Excel workbooks (XLSB)",
    "visio/": "Visio drawings",
    "index/document.iwa": "Pages, Numbers or Keynote files",
    "fixeddocseq.fdseq": "XPS documents",
    "fixeddocumentsequence.fdseq": "XPS documents",
}
_ROOTS = {"svg": "SVG drawings", "xbrl": "XBRL files"}
_UNKNOWN = "this format"
_MAX_ROOT_LENGTH = 40  # characters


def format_name(path: Path) -> str:
    """Words that complete "Pincite does not read ..."."""
    with path.open("rb") as file:
        head = file.read(HEAD_BYTES)
    for signature, name in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return name
    if head.startswith(ZIP_MAGIC):
        members = member_names(path)
        found = (v for start, v in _MEMBERS.items() if any(n.startswith(start) for n in members))
        return next(found, _UNKNOWN)
    if head.startswith(olefile.MAGIC):
        with olefile.OleFileIO(str(path)) as compound:
            return next((v for name, v in _STREAMS.items() if compound.exists(name)), _UNKNOWN)
    if root := xml_root((decode(head) or "").lstrip())[:_MAX_ROOT_LENGTH]:
        return _ROOTS.get(root, f"XML files whose root is {root}")
    return _UNKNOWN
