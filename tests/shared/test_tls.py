import datetime
import ipaddress

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from pincite.errors import Reason
from pincite.runtime.rpc.transport import open_channel
from pincite.runtime.settings import ProcessSettings, TlsSettings
from pincite.runtime.tls import channel_credentials, server_credentials
from pincite.v1 import parser_pb2, parser_pb2_grpc
from tests.shared.test_server import mount
from tests.support.backings import free_port
from tests.support.failures import refusal
from tests.support.servers import failure_of, listen


def identity(folder, name):
    """A certificate for loopback that is its own authority."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    subject, day = x509.Name.from_rfc4514_string(f"CN={name}"), datetime.timedelta(days=1)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(loopback, False).sign(key, hashes.SHA256())
    pem, paths = serialization.Encoding.PEM, (folder / f"{name}.crt", folder / f"{name}.key")
    paths[0].write_bytes(certificate.public_bytes(pem))
    plain = serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    paths[1].write_bytes(key.private_bytes(pem, *plain))
    return {"tls_cert": paths[0], "tls_key": paths[1], "tls_ca": paths[0]}


@pytest.mark.parametrize(
    "address", ["0.0.0.0:1", "[::]:1", "parser:1", "ipv4:127.0.0.1:1,10.0.0.1:1"]
)
def test_any_address_but_loopback_needs_tls_unless_it_is_turned_off(address):
    error = refusal(server_credentials, address, TlsSettings(), mutual=False)
    assert error.reason == Reason.MISCONFIGURED
    assert channel_credentials(address, TlsSettings()) is not None
    off = TlsSettings(allow_plaintext=True)
    assert server_credentials(address, off, mutual=True) is None
    assert channel_credentials(address, off) is None


def test_internal_service_does_not_start_without_an_authority_to_check_callers_by(tmp_path):
    tls = TlsSettings(**identity(tmp_path, "site") | {"tls_ca": None})
    assert "PINCITE_TLS_CA" in refusal(server_credentials, "[::]:1", tls, mutual=True).message


def test_internal_service_answers_only_callers_with_a_trusted_certificate(tmp_path):
    site, address = identity(tmp_path, "site"), f"127.0.0.1:{free_port()}"

    def probe(**tls):
        with open_channel(address, TlsSettings(**tls)) as channel:
            return parser_pb2_grpc.ParserServiceStub(channel).Probe(parser_pb2.ProbeRequest(), 10)

    trusting = {"tls_ca": site["tls_ca"]}
    with listen("parser", mount, ProcessSettings(listen=address, **site)):
        assert probe(**site).opening_text
        for stranger in ({}, trusting, identity(tmp_path, "other") | trusting):
            assert failure_of(lambda: probe(**stranger)).reason == Reason.UNAVAILABLE  # noqa: B023
