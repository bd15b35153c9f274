"""The root certificates that the operator trusts for signatures."""

from pincite.errors import PinciteError, Reason
from pincite_parser.settings import SignatureSettings


def trust_roots(settings: SignatureSettings) -> list[bytes]:
    """Loads the roots as DER, anew for every signed file, so that a new root needs no restart."""
    if (place := settings.trust_roots) is None:
        return []
    from cryptography import x509
    from cryptography.hazmat.primitives.serialization import Encoding

    roots = []
    # Kubernetes keeps hidden folders beside the files of a mounted secret.
    for path in sorted(place.glob("[!.]*")) if place.is_dir() else [place]:
        try:
            data = path.read_bytes()
            if b"-----BEGIN" in data:
                roots += x509.load_pem_x509_certificates(data)
            else:
                roots.append(x509.load_der_x509_certificate(data))
        except (OSError, ValueError):
            message = f"{path} is not a readable certificate. Check PINCITE_TRUST_ROOTS."
            raise PinciteError(Reason.MISCONFIGURED, message) from None
    return [root.public_bytes(Encoding.DER) for root in roots]
