"""Checks a PDF's signatures with pyHanko, offline: who signed, and what has changed since."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any, ClassVar

from asn1crypto import cms, core
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.diff_analysis import DiffResult, ModificationLevel
from pyhanko.sign.fields import enumerate_sig_fields
from pyhanko.sign.validation.pdf_embedded import EmbeddedPdfSignature
from pyhanko.sign.validation.status import SignatureCoverageLevel

from pincite.v1.signature_pb2 import Signature, SignatureStatus
from pincite_parser.pdf.certificates import Trust, validated
from pincite_parser.pdf.countersigning import adds_only_seals
from pincite_parser.pdf.signature_fields import SignatureField

_SCHEMES = ("adbe.pkcs7.detached", "ETSI.CAdES.detached", "ETSI.RFC3161")
_SM2_OID = bytes.fromhex("2a811ccf5501")  # 1.2.156.10197.1, the arc of SM2 and SM3

for _library in ("pyhanko", "pyhanko_certvalidator"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)  # they log each untrusted signer's name


class _Envelope(core.Sequence):  # type: ignore[misc]
    """Signed data under any content type, since SM2 signatures have one of their own."""

    _fields: ClassVar = [
        ("type", core.ObjectIdentifier),
        ("content", cms.SignedData, {"explicit": 0}),
    ]


def check(fields: Sequence[SignatureField], path: Path, password: str) -> list[Signature]:
    trust = Trust.configured()
    with path.open("rb") as file:
        embedded = _embedded(file, password)
        return [
            _checked(field, embedded.get(field.name), trust, path, password) for field in fields
        ]


def _embedded(file: IO[bytes], password: str) -> dict[str, tuple[PdfFileReader, Any]]:
    try:
        reader = PdfFileReader(file, strict=False)
        if reader.encrypted and not reader.decrypt(password).status.value:
            reader.decrypt("")
        return {name: (reader, field) for name, _, field in enumerate_sig_fields(reader, True)}
    except Exception:  # pyHanko is stricter than MuPDF, and its errors are of every kind
        return {}


def _checked(
    field: SignatureField,
    found: tuple[PdfFileReader, Any] | None,
    trust: Trust,
    path: Path,
    password: str,
) -> Signature:
    signature = Signature(
        signer=_certified_name(field.contents) or field.claimed_signer,
        signed_at=field.claimed_time,
        status=SignatureStatus.SIGNATURE_STATUS_UNVERIFIED,
    )
    if field.scheme.upper().startswith("GM.") or _SM2_OID in field.contents:
        signature.detail = "It uses SM2, which Pincite cannot verify."
    elif field.scheme not in _SCHEMES:
        signature.detail = f"It uses the scheme {field.scheme!r}, which Pincite cannot verify."
    elif found is None:
        signature.detail = "The structure of the file is too irregular to check it."
    else:
        try:
            embedded = EmbeddedPdfSignature(*found, field.name)
            verdict = validated(embedded, trust)
            verdict.changed_since = _changed_since(embedded) and not (
                embedded.coverage == SignatureCoverageLevel.ENTIRE_REVISION
                and adds_only_seals(path, sum(list(embedded.byte_range)[-2:]), password)
            )
            signature.MergeFrom(verdict)
        except Exception:  # as above
            signature.detail = "It is malformed, or uses an algorithm that Pincite cannot verify."
    return signature


def _changed_since(embedded: EmbeddedPdfSignature) -> bool:
    if embedded.coverage == SignatureCoverageLevel.ENTIRE_FILE:
        return False
    changes = embedded.diff_result
    if (
        not isinstance(changes, DiffResult)
        or changes.modification_level > ModificationLevel.FORM_FILLING
    ):
        return True
    # pyHanko counts a further signature as form filling, like a changed amount in a form field.
    signature_fields = {name for name, _, _ in enumerate_sig_fields(embedded.reader)}
    return bool(changes.changed_form_fields - signature_fields)


def _certified_name(contents: bytes) -> str:
    """The subject of the signer's certificate."""
    try:
        signed = _Envelope.load(contents)["content"]
        serial = signed["signer_infos"][0]["sid"].chosen
        certificates = [choice.chosen for choice in signed["certificates"]]
        subject = next(
            certificate.subject.native
            for certificate in certificates
            if serial.native == certificate.key_identifier
            or (
                isinstance(serial, cms.IssuerAndSerialNumber)
                and serial["serial_number"].native == certificate.serial_number
            )
        )
    except (ValueError, TypeError, LookupError, AttributeError, StopIteration):
        return ""
    name = subject.get("common_name") or subject.get("organization_name") or ""
    return name if isinstance(name, str) else ", ".join(name)
