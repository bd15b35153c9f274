"""The root certificates that the operator trusts for signatures, and their revocation lists.

They are loaded anew for every signed file, so that a new one needs no restart.
"""

from collections.abc import Iterator
from pathlib import Path

from asn1crypto import crl, pem, x509

from pincite.errors import PinciteError, Reason
from pincite_parser.settings import SignatureSettings


def trust_roots(settings: SignatureSettings) -> list[bytes]:
    fault = "is not a readable certificate. Check PINCITE_TRUST_ROOTS."
    return list(_loaded(settings.trust_roots, x509.Certificate, fault))


def revocation_lists(settings: SignatureSettings) -> list[bytes]:
    fault = "is not a readable revocation list. Check PINCITE_TRUST_CRLS."
    return list(_loaded(settings.trust_crls, crl.CertificateList, fault))


def _loaded(
    place: Path | None, kind: type[x509.Certificate | crl.CertificateList], fault: str
) -> Iterator[bytes]:
    """Each item of a PEM or DER file, or of a folder of them, as DER."""
    if place is None:
        return
    # Kubernetes keeps hidden folders beside the files of a mounted secret.
    for path in sorted(place.glob("[!.]*")) if place.is_dir() else [place]:
        try:
            data = path.read_bytes()
            blocks = pem.unarmor(data, multiple=True) if pem.detect(data) else [("", {}, data)]
            items = [der for label, _, der in blocks if not label.endswith("KEY")]
            # Parsing is lazy, so a field must be read to find a file of the wrong kind.
            if not items or not all(kind.load(der, strict=True).issuer.native for der in items):
                raise ValueError
        except (OSError, ValueError, TypeError):
            raise PinciteError(Reason.MISCONFIGURED, f"{path} {fault}") from None
        yield from items
