"""An OFD's electronic seals. They are signed with SM2, which Pincite cannot verify."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from asn1crypto import parser

from pincite.v1.signature_pb2 import Signature, SignatureStatus
from pincite_parser.flow_formats.archive import resolve
from pincite_parser.ofd.digests import Digests, altered, digests_of, unsigned_pages
from pincite_parser.ofd.document import OfdDocument, OfdPart

_PARTS_NAMED = 5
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
    indexes = document.listed(document.body, "{*}Signatures")
    parts = [part for index in indexes for part in document.listed(index, "{*}Signature")]
    digests = [digests_of(document, part) for part in parts]
    for count, (part, own) in enumerate(zip(parts, digests, strict=True), 1):
        values = list(_values(document, part))
        names = (value.decode(errors="replace") for tag, value in values if tag == _UTF8_STRING)
        files = (v for tag, v in values if tag == _OCTET_STRING and v.startswith(_PICTURES))
        signature = _judged(document, own, digests[count:])
        signature.signer, signature.signed_at = next(names, ""), _time(part)
        if count == len(parts) and any(each.listed for each in digests):
            signature.unsigned_pages.extend(unsigned_pages(document, digests))
        stamps = part.root.iter("{*}StampAnnot")
        places = [(stamp.get("PageRef", ""), stamp.get("Boundary", "")) for stamp in stamps]
        yield OfdSeal(signature, places, next(files, b""))


def _judged(document: OfdDocument, own: Digests, later: Sequence[Digests]) -> Signature:
    if names := altered(document, own, later):
        detail = f"These parts no longer match their digests: {', '.join(names[:_PARTS_NAMED])}."
        return Signature(status=SignatureStatus.SIGNATURE_STATUS_BROKEN, detail=detail)
    what = "an OFD's SM2 seal" if own.is_checked else "this OFD seal, or its digests"
    detail = f"Pincite cannot verify {what}. Use an OFD reader."
    return Signature(status=SignatureStatus.SIGNATURE_STATUS_UNVERIFIED, detail=detail)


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
