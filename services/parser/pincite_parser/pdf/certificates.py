"""Validates a PDF signature's certificate, with the revocation data at hand. Nothing is fetched."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from asn1crypto import crl, x509
from pyhanko.sign.validation import validate_pdf_signature, validate_pdf_timestamp
from pyhanko.sign.validation.dss import DocumentSecurityStore
from pyhanko.sign.validation.errors import NoDSSFoundError
from pyhanko.sign.validation.pdf_embedded import EmbeddedPdfSignature
from pyhanko.sign.validation.settings import KeyUsageConstraints
from pyhanko_certvalidator import ValidationContext

from pincite.v1 import signature_pb2 as pb
from pincite_parser.settings import SignatureSettings
from pincite_parser.trust import revocation_lists, trust_roots

_SIGNING = KeyUsageConstraints(key_usage={"non_repudiation", "digital_signature"})
_UNCHECKED = (
    "Its certificate leads to a root, but may have been revoked. "
    "Put its issuer's current revocation list in PINCITE_TRUST_CRLS."
)


@dataclass(frozen=True, slots=True)
class Trust:
    roots: Sequence[x509.Certificate]
    crls: Sequence[crl.CertificateList]

    @classmethod
    def configured(cls) -> "Trust":
        settings = SignatureSettings()
        return cls(
            [x509.Certificate.load(root) for root in trust_roots(settings)],
            [crl.CertificateList.load(data) for data in revocation_lists(settings)],
        )


def validated(embedded: EmbeddedPdfSignature, trust: Trust) -> pb.Signature:
    """The signature's status, and why it is not trusted."""
    status = _status(embedded, trust, "require")
    if not (status.intact and status.valid):
        detail = "The signed bytes of the file were altered."
        return pb.Signature(status=pb.SIGNATURE_STATUS_BROKEN, detail=detail)
    if status.trusted:
        return pb.Signature(status=pb.SIGNATURE_STATUS_TRUSTED)
    # A certificate that expired or was revoked since still counts, if a trusted clock says so.
    stamp = getattr(status, "timestamp_validity", None)
    then = stamp.timestamp if stamp and stamp.trusted else None
    revoked = status.revocation_details
    if then and not (revoked and revoked.revocation_date <= then):
        status = _status(embedded, trust, "require", then)
        if status.trusted:
            return pb.Signature(status=pb.SIGNATURE_STATUS_TRUSTED)
        revoked = status.revocation_details
    if revoked:
        detail = f"Its certificate was revoked on {revoked.revocation_date:%Y-%m-%d}."
        return pb.Signature(status=pb.SIGNATURE_STATUS_REVOKED, detail=detail)
    if _status(embedded, trust, "soft-fail", then).trusted:
        return pb.Signature(status=pb.SIGNATURE_STATUS_REVOCATION_UNCHECKED, detail=_UNCHECKED)
    detail = (
        "Its certificate has expired, or leads to no root in PINCITE_TRUST_ROOTS."
        if trust.roots
        else "No root certificate is configured. Set PINCITE_TRUST_ROOTS."
    )
    return pb.Signature(status=pb.SIGNATURE_STATUS_UNTRUSTED, detail=detail)


def _status(
    embedded: EmbeddedPdfSignature, trust: Trust, mode: str, moment: datetime | None = None
) -> Any:
    context = _context(embedded, trust, mode, moment)
    if embedded.sig_object_type == "/DocTimeStamp":
        return validate_pdf_timestamp(embedded, context)
    clock = _context(embedded, trust, "soft-fail", None)
    return validate_pdf_signature(embedded, context, clock, key_usage_settings=_SIGNING)


def _context(
    embedded: EmbeddedPdfSignature, trust: Trust, mode: str, moment: datetime | None
) -> ValidationContext:
    """A context with the configured lists, and those in the signature and the file's store."""
    crls = list(trust.crls)
    ocsps: list[Any] = []
    for attribute in embedded.signer_info["signed_attrs"] or ():
        if attribute["type"].native == "adobe_revocation_info_archival":
            crls += attribute["values"][0]["crl"] or ()
            ocsps += attribute["values"][0]["ocsp"] or ()
    options: dict[str, Any] = {
        "trust_roots": list(trust.roots),  # empty trusts nobody; None would mean the system's
        "moment": moment,
        "allow_fetching": False,
        "revocation_mode": mode,
        "retroactive_revinfo": True,  # a list that is newer than the signature speaks for it too
        "crls": crls,
        "ocsps": ocsps,
    }
    with suppress(NoDSSFoundError):
        return DocumentSecurityStore.read_dss(embedded.reader).as_validation_context(options)
    return ValidationContext(**options)
