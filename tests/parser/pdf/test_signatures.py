from datetime import UTC, datetime, timedelta
from io import BytesIO

import pymupdf
import pytest
from asn1crypto import crl, keys
from asn1crypto import x509 as asn1
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from PIL import Image, ImageDraw
from pyhanko.pdf_utils import generic
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.pdf_utils.writer import copy_into_new_writer
from pyhanko.sign import fields, signers
from pyhanko.sign.timestamps.dummy_client import DummyTimeStamper
from pyhanko.sign.validation.dss import DocumentSecurityStore
from pyhanko_certvalidator.registry import SimpleCertificateStore

from pincite.errors import Reason
from pincite.runtime.settings import Limits
from pincite.v1.analysis_pb2 import Analysis
from pincite.v1.signature_pb2 import SignatureStatus as Status
from pincite_parser.reading import read
from pincite_parser.rendering.annotated import annotated_pdf
from pincite_parser.steps import Steps
from pincite_parser.wire import ChildStep, Request
from tests.support.failures import refusal
from tests.support.pdfs import Pdf, paragraph

NOW = datetime.now(UTC)
KEY = rsa.generate_private_key(65537, 2048)
ASN1_KEY = keys.PrivateKeyInfo.load(
    KEY.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption())
)


def certificate(name, issuer="Test Root", days_left=30, purpose=None):
    def named(common_name):
        return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, common_name)])

    is_root = name == issuer
    usage = x509.KeyUsage(True, False, False, False, False, is_root, is_root, False, False)
    builder = x509.CertificateBuilder(
        named(issuer),
        named(name),
        KEY.public_key(),
        x509.random_serial_number(),
        (NOW - timedelta(days=90)).replace(tzinfo=None),
        (NOW + timedelta(days=days_left)).replace(tzinfo=None),
    )
    builder = builder.add_extension(x509.BasicConstraints(is_root, None), True).add_extension(
        usage, True
    )
    if purpose:
        builder = builder.add_extension(x509.ExtendedKeyUsage([purpose]), True)
    return asn1.Certificate.load(builder.sign(KEY, hashes.SHA256()).public_bytes(Encoding.DER))


ROOT = certificate("Test Root", "Test Root")


def revocation_list(*revoked, days_ago=5, days_left=5):
    issuer = x509.load_der_x509_certificate(ROOT.dump()).subject
    builder = x509.CertificateRevocationListBuilder().issuer_name(issuer)
    builder = builder.last_update(NOW - timedelta(days=4)).next_update(NOW + timedelta(days_left))
    for serial in revoked:
        entry = x509.RevokedCertificateBuilder().serial_number(serial)
        builder = builder.add_revoked_certificate(
            entry.revocation_date(NOW - timedelta(days_ago)).build()
        )
    return builder.sign(KEY, hashes.SHA256())


def serial_of(path):
    return (
        PdfFileReader(BytesIO(path.read_bytes())).embedded_signatures[0].signer_cert.serial_number
    )


@pytest.fixture
def trusted(tmp_path, monkeypatch):
    (tmp_path / "roots").mkdir()
    (tmp_path / "roots" / "root.cer").write_bytes(ROOT.dump())
    monkeypatch.setenv("PINCITE_TRUST_ROOTS", str(tmp_path / "roots"))
    crls = tmp_path / "root.crl"
    crls.write_bytes(revocation_list().public_bytes(Encoding.DER))
    monkeypatch.setenv("PINCITE_TRUST_CRLS", str(crls))
    return crls


def sign(
    path, name="南方造纸有限公司", password=None, clock=None, box=None, certify=False, **options
):
    signer = signers.SimpleSigner(certificate(name, **options), ASN1_KEY, SimpleCertificateStore())
    writer = IncrementalPdfFileWriter(BytesIO(path.read_bytes()))
    if password is not None:
        writer.encrypt(password)
    metadata = signers.PdfSignatureMetadata(field_name=name, certify=certify)
    fields.append_signature_field(writer, fields.SigFieldSpec(name, box=box))
    path.write_bytes(signers.sign_pdf(writer, metadata, signer, timestamper=clock).getvalue())
    return path


@pytest.fixture
def signed(tmp_path):
    pdf = Pdf()
    widget = pymupdf.Widget()
    widget.field_type, widget.field_name = pymupdf.PDF_WIDGET_TYPE_TEXT, "total"
    widget.rect, widget.field_value = pymupdf.Rect(72, 300, 200, 320), "100"
    pdf.page(paragraph()).add_widget(widget)
    return sign(pdf.save(tmp_path))


def summary(path, password=""):
    return [(it.signer, it.status, it.changed_since) for it in read(path, password).signatures]


def test_signature_under_a_configured_root_is_trusted(trusted, signed):
    assert summary(signed) == [("南方造纸有限公司", Status.SIGNATURE_STATUS_TRUSTED, False)]
    claimed = datetime.fromisoformat(read(signed).signatures[0].signed_at)
    assert abs(claimed - NOW) < timedelta(hours=1)


def test_parse_tells_that_a_file_is_signed(signed):
    reply = Steps(Limits()).carry_out(Request(ChildStep.READ, str(signed), "", page=1))
    assert reply.facts["tally"]["signed"]


def test_signature_is_untrusted_until_a_root_is_configured(signed):
    (signature,) = read(signed).signatures
    assert signature.status == Status.SIGNATURE_STATUS_UNTRUSTED
    assert "PINCITE_TRUST_ROOTS" in signature.detail


def test_signer_under_another_root_is_untrusted(trusted, tmp_path):
    path = sign(Pdf(paragraph()).save(tmp_path), "Stranger", issuer="Stranger")
    assert summary(path) == [("Stranger", Status.SIGNATURE_STATUS_UNTRUSTED, False)]


@pytest.mark.parametrize("is_dated", [False, True])
def test_expired_certificate_counts_only_if_a_trusted_clock_dates_the_signature(
    is_dated, trusted, tmp_path
):
    stamping = certificate("Clock", purpose=x509.ExtendedKeyUsageOID.TIME_STAMPING)
    clock = DummyTimeStamper(stamping, ASN1_KEY, fixed_dt=NOW - timedelta(days=20))
    path = sign(Pdf(paragraph()).save(tmp_path), clock=clock if is_dated else None, days_left=-10)
    assert (summary(path)[0][1] == Status.SIGNATURE_STATUS_TRUSTED) == is_dated


def test_altered_amount_breaks_the_signature(trusted, signed):
    old, new = (amount.encode().hex().encode() for amount in ("12,450", "72,450"))
    signed.write_bytes(signed.read_bytes().replace(old, new))
    assert summary(signed)[0][1] == Status.SIGNATURE_STATUS_BROKEN


def test_second_signature_is_no_change(trusted, signed):
    assert [changed for _, _, changed in summary(sign(signed, "Second"))] == [False, False]


def test_text_added_after_signing_is_a_change(trusted, signed):
    with pymupdf.open(signed) as document:
        document[0].insert_text((72, 400), "Interest is 9% a month.")
        document.saveIncr()
    assert summary(signed)[0][1:] == (Status.SIGNATURE_STATUS_TRUSTED, True)


def test_form_value_changed_after_signing_is_a_change(trusted, signed):
    writer = IncrementalPdfFileWriter(BytesIO(signed.read_bytes()))
    total = writer.root["/AcroForm"]["/Fields"][0]
    total["/V"] = generic.pdf_string("900")
    writer.update_container(total)
    with signed.open("wb") as file:
        writer.write(file)
    assert summary(signed)[0][2] is True


@pytest.mark.parametrize("password", ["", "reader"])
def test_signature_of_an_encrypted_file_is_checked(password, trusted, tmp_path):
    path = Pdf(paragraph()).save(tmp_path)
    writer = copy_into_new_writer(PdfFileReader(BytesIO(path.read_bytes())))
    writer.encrypt("writer", password)
    with path.open("wb") as file:
        writer.write(file)
    signed = sign(path, password=password)
    assert summary(signed, password) == [
        ("南方造纸有限公司", Status.SIGNATURE_STATUS_TRUSTED, False)
    ]


def test_sm2_signature_is_present_and_unverified(signed):
    signed.write_bytes(
        signed.read_bytes().replace(b"/adbe.pkcs7.detached", b"/GM.sm2cms.detached ")
    )
    (signature,) = read(signed).signatures
    assert (signature.signer, signature.status) == (
        "南方造纸有限公司",
        Status.SIGNATURE_STATUS_UNVERIFIED,
    )
    assert "SM2" in signature.detail


def test_malformed_signature_is_unverified_and_the_file_is_still_read(signed):
    signed.write_bytes(signed.read_bytes().replace(b"/Contents <3082", b"/Contents <ffff"))
    content = read(signed)
    assert [it.status for it in content.signatures] == [Status.SIGNATURE_STATUS_UNVERIFIED]
    assert content.pages[0].lines


def test_roots_that_cannot_be_read_are_named(signed, monkeypatch):
    monkeypatch.setenv("PINCITE_TRUST_ROOTS", str(signed))
    assert refusal(read, signed).reason == Reason.MISCONFIGURED


def test_annotated_copy_keeps_its_signature_intact(signed, trusted):
    analysis = Analysis(findings=[{"evidence": [{"boxes": [{"page": 1, "x1": 0.5, "y1": 0.1}]}]}])
    signed.write_bytes(annotated_pdf(signed, "", analysis, Limits()))
    assert [status for _, status, _ in summary(signed)] == [Status.SIGNATURE_STATUS_TRUSTED]


def test_certificate_that_no_current_list_speaks_for_is_not_trusted(trusted, signed, monkeypatch):
    trusted.write_bytes(revocation_list(days_left=-2).public_bytes(Encoding.PEM))
    assert summary(signed)[0][1] == Status.SIGNATURE_STATUS_REVOCATION_UNCHECKED
    monkeypatch.delenv("PINCITE_TRUST_CRLS")
    assert summary(signed)[0][1] == Status.SIGNATURE_STATUS_REVOCATION_UNCHECKED


def test_list_in_the_file_is_used(trusted, signed, monkeypatch):
    monkeypatch.delenv("PINCITE_TRUST_CRLS")
    with signed.open("r+b") as file:
        crls = [crl.CertificateList.load(trusted.read_bytes())]
        DocumentSecurityStore.add_dss(file, None, crls=crls)
    assert summary(signed)[0][1:] == (Status.SIGNATURE_STATUS_TRUSTED, False)


@pytest.mark.parametrize(
    ("stamped_days_ago", "status"),
    [
        (None, Status.SIGNATURE_STATUS_REVOKED),
        (2, Status.SIGNATURE_STATUS_REVOKED),
        (20, Status.SIGNATURE_STATUS_TRUSTED),
    ],
)
def test_revoked_certificate_counts_only_for_what_it_signed_before(
    stamped_days_ago, status, trusted, tmp_path
):
    stamping = certificate("Clock", purpose=x509.ExtendedKeyUsageOID.TIME_STAMPING)
    clock = stamped_days_ago and DummyTimeStamper(
        stamping, ASN1_KEY, fixed_dt=NOW - timedelta(stamped_days_ago)
    )
    path = sign(Pdf(paragraph()).save(tmp_path), clock=clock)
    trusted.write_bytes(revocation_list(serial_of(path)).public_bytes(Encoding.PEM))
    assert summary(path)[0][1] == status


def test_lists_that_cannot_be_read_are_named(trusted, signed):
    trusted.write_bytes(ROOT.dump())
    assert "PINCITE_TRUST_CRLS" in str(refusal(read, signed))


def test_visible_signature_after_a_certifying_one_is_no_change(trusted, tmp_path):
    path = sign(Pdf(paragraph()).save(tmp_path), certify=True)
    sign(path, "Second", box=(300, 300, 450, 360))
    assert [changed for _, _, changed in summary(path)] == [False, False]


def stamp(page, ground=(255, 255, 255, 0)):
    picture, file = Image.new("RGBA", (300, 300), ground), BytesIO()
    ImageDraw.Draw(picture).ellipse((5, 5, 295, 295), outline=(220, 20, 20, 255), width=10)
    picture.save(file, "PNG")
    page.insert_image((150, 70, 270, 190), stream=file.getvalue())


@pytest.mark.parametrize(
    ("edit", "is_change"),
    [
        (stamp, False),
        (lambda page: stamp(page, "white"), True),
        (lambda page: (stamp(page), page.insert_text((72, 400), "9%", render_mode=3)), True),
        (lambda page: page.draw_line((72, 114), (300, 114), color=(1, 0, 0)), True),
    ],
    ids=["seal", "seal that hides words", "seal and unseen words", "red line"],
)
def test_later_signer_may_add_a_seal_and_nothing_else(edit, is_change, trusted, signed):
    with pymupdf.open(signed) as document:
        edit(document[0])
        document.saveIncr()
    assert summary(signed)[0][2] is True
    assert [changed for _, _, changed in summary(sign(signed, "Second"))] == [is_change, False]
