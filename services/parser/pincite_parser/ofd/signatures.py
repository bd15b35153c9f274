"""An OFD's electronic seals. They are signed with SM2, which Pincite cannot verify."""

import base64
import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass

from asn1crypto import parser
from cryptography.hazmat.primitives import hashes

from pincite.v1.signature_pb2 import Signature, SignatureStatus
from pincite_parser.flow_formats.archive import resolve
from pincite_parser.ofd.document import OfdDocument, OfdPart

_DIGESTS: dict[str, type[hashes.SM3 | hashes.SHA256]] = {
    "1.2.156.10197.1.401": hashes.SM3,
    "sm3": hashes.SM3,
    "2.16.840.1.101.3.4.2.1": hashes.SHA256,
    "sha256": hashes.SHA256,
}
_TIME = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)[T ]?(\d\d):?(\d\d):?(\d\d)(?:\.\d+)?(Z?)")
_OCTET_STRING, _UTF8_STRING, _CONSTRUCTED = 4, 12, 1
_PICTURES = (b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM")
_MAX_DER_VALUES = 200  # the seal's name and picture come near the start


@dataclass(frozen=True)
class OfdSeal:
    signature: Signature
    stamps: list[tuple[str, str]]
    """Where it shows: a page's id, and a box on that page."""
    picture: bytes
    """How it looks: a picture file, or an OFD of one page. Empty if it has neither."""


def seals(document: OfdDocument) -> Iterator[OfdSeal]:
    for index in document.listed(document.body, "{*}Signatures"):
        for part in document.listed(index, "{*}Signature"):
            values = list(_values(document, part))
            names = (value.decode(errors="replace") for tag, value in values if tag == _UTF8_STRING)
            files = (v for tag, v in values if tag == _OCTET_STRING and v.startswith(_PICTURES))
            signature = Signature(signer=next(names, ""), signed_at=_time(part))
            if _was_altered(document, part):
                signature.status = SignatureStatus.SIGNATURE_STATUS_BROKEN
                signature.detail = "A part of the file no longer matches its signed digest."
            else:
                signature.status = SignatureStatus.SIGNATURE_STATUS_UNVERIFIED
                signature.detail = "Pincite cannot verify an OFD's SM2 seal. Use an OFD reader."
            stamps = part.root.iter("{*}StampAnnot")
            places = [(stamp.get("PageRef", ""), stamp.get("Boundary", "")) for stamp in stamps]
            yield OfdSeal(signature, places, next(files, b""))


def _time(part: OfdPart) -> str:
    """Parses a signing time. One without a zone is taken as China's."""
    found = _TIME.match((part.root.findtext(".//{*}SignatureDateTime") or "").strip())
    return "{}-{}-{}T{}:{}:{}".format(*found.groups()) + (found[7] or "+08:00") if found else ""


def _values(document: OfdDocument, part: OfdPart) -> Iterator[tuple[int, bytes]]:
    """Each DER value with its tag. The first UTF8String is the seal's name (GB/T 38540)."""
    name = resolve(part.name, part.root.findtext("{*}SignedValue") or "")
    pending = [document.archive.read(name)] if name in document.archive else []
    for _ in range(_MAX_DER_VALUES):
        if not pending:
            break
        data = pending.pop()
        try:
            _, method, tag, header, contents, trailer = parser.parse(data)
        except ValueError:
            continue
        pending.append(data[len(header) + len(contents) + len(trailer) :])
        if method == _CONSTRUCTED:
            pending.append(contents)
        else:
            yield tag, contents


def _was_altered(document: OfdDocument, part: OfdPart) -> bool:
    """Whether a digest differs, which proves a change. Matching ones prove nothing unsigned."""
    references = part.root.find(".//{*}References")
    method = "" if references is None else references.get("CheckMethod", "").lower()
    if references is None or method not in _DIGESTS:
        return False
    signed = {resolve(part.name, ref.get("FileRef", "")): ref for ref in references}
    for name, reference in signed.items():
        # Later signatures and notes are expected to change the lists that name them.
        if not name.lower().endswith(("content.xml", ".png", ".jpg")):
            continue
        if name not in document.archive:
            return True
        digest = hashes.Hash(_DIGESTS[method]())
        digest.update(document.archive.read(name))
        try:
            if digest.finalize() != base64.b64decode(reference.findtext("{*}CheckValue") or ""):
                return True
        except (binascii.Error, ValueError):
            return True
    return False
