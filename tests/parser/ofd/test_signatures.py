import base64
import hashlib
import zipfile

import pytest

from pincite.runtime.settings import Limits
from pincite.v1.signature_pb2 import SIGNATURE_STATUS_BROKEN, SIGNATURE_STATUS_UNVERIFIED
from pincite_parser import ofd
from pincite_structurer.analysis import analyze
from tests.support.office import OFD, ofd_layer, ofd_text, write_ofd

FIRST, SECOND = "Doc_0/Pages/1/Content.xml", "Doc_0/Pages/2/Content.xml"
INDEX, ATTACHED = "Doc_0/Signs.xml", "Doc_0/prices.csv"


@pytest.fixture
def signed(tmp_path):
    """Each signature lists parts. Those in `stale` have the digest of other bytes."""

    def read(*signatures, stale=()):
        entries = "".join(f'<Signature BaseLoc="S{n}.xml"/>' for n in range(len(signatures)))
        path = write_ofd(
            tmp_path / "a",
            *(ofd_layer(ofd_text(words, 20, 60)) for words in ("采购合同", "补充条款")),
            body_tail=f"<Signatures>{INDEX}</Signatures>",
            files={"Signs.xml": f"<Signatures {OFD}>{entries}</Signatures>", "prices.csv": "100"},
        )
        with zipfile.ZipFile(path, "a") as package:
            for number, names in enumerate(signatures):
                parts = {name: b"" if name in stale else package.read(name) for name in names}
                listing = "".join(reference(*part) for part in parts.items())
                references = f'<References CheckMethod="SHA256">{listing}</References>'
                package.writestr(f"Doc_0/S{number}.xml", f"<S {OFD}>{references}</S>")
        return ofd.read(path, Limits())

    return read


def reference(name, data):
    digest = base64.b64encode(hashlib.sha256(data).digest()).decode()
    return f'<Reference FileRef="/{name}"><CheckValue>{digest}</CheckValue></Reference>'


@pytest.mark.parametrize("name", [ATTACHED, "Doc_0/Document.xml", INDEX])
def test_any_listed_part_that_differs_breaks_the_signature(signed, name):
    (signature,) = signed([FIRST, SECOND, name], stale=[name]).signatures
    assert signature.status == SIGNATURE_STATUS_BROKEN
    assert name.lower() in signature.detail


def test_later_signer_may_add_to_the_index_of_signatures(signed):
    content = signed([FIRST, SECOND, INDEX], [FIRST, SECOND], stale=[INDEX])
    assert [each.status for each in content.signatures] == [SIGNATURE_STATUS_UNVERIFIED] * 2


def test_page_that_no_signature_covers_is_named(signed):
    assert not any(each.unsigned_pages for each in signed([FIRST], [SECOND]).signatures)
    analysis = analyze(signed([FIRST]))
    assert analysis.signatures[0].unsigned_pages == [2]
    (finding,) = (each for each in analysis.findings if each.rule == "signature_invalid")
    assert "第 2 页" in str(finding.message)
