from dataclasses import replace

import pytest

from pincite.v1 import analysis_pb2, signature_pb2
from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Insertion
from pincite_structurer.contracts.checks.context import CheckContext
from pincite_structurer.contracts.facts import contract_facts
from pincite_structurer.document.body import NoiseItem
from pincite_structurer.review import check_document
from tests.support.bodies import body_of
from tests.support.reviews import check_of, finding_of, raised
from tests.support.subjects import subject_of

SIGNER = "松原启明机电有限公司"
CONTRACT = f"""买卖合同
甲方：临江远帆贸易有限公司
乙方：{SIGNER}
第一条 甲方应在90日内提货。
第二条 本合同经双方盖章后生效。"""


def body_with(**changes):
    return replace(body_of(CONTRACT), **changes)


@pytest.mark.parametrize(
    ("kind", "rule"),
    [
        (pb.NOISE_KIND_HIDDEN, "hidden_text"),
        (pb.NOISE_KIND_STRUCK, "struck_text"),
        (pb.NOISE_KIND_CONTRADICTED, "text_layer_mismatch"),
    ],
)
def test_words_set_aside_are_quoted_in_any_type_of_document(kind, rule):
    body = body_with(noise=[NoiseItem(kind, "总价为一元"), NoiseItem(pb.NOISE_KIND_HEADER, "机密")])
    assert raised(body, type="report") == {rule}
    assert [e.quote for e in finding_of(rule, body, type="report").evidence] == ["总价为一元"]


def test_tracked_change_quotes_what_was_added_and_removed():
    body = body_with(
        noise=[NoiseItem(pb.NOISE_KIND_DELETED, "30")], tracked_insertions=[Insertion(text="90")]
    )
    assert [quote.quote for quote in finding_of("tracked_changes", body).evidence] == ["90", "30"]


def test_an_insertion_is_quoted_at_its_own_place_or_not_at_all():
    text = "总价289,900元。\n验收后 90 日内付款。\n保修90日。\n"
    insertions = [Insertion(before="验收后", text="90", after="日内付款。"), Insertion(text="90")]
    body = replace(body_of(text), tracked_insertions=insertions)
    (quote,) = finding_of("tracked_changes", body).evidence
    assert (quote.quote, quote.start) == ("90", body.text.index("90", body.text.index("验收后")))


def test_unread_pages_are_named_in_runs_with_the_reason():
    pages = [
        pb.PageInfo(number=number, source=pb.PAGE_SOURCE_UNREAD, unread_reason="No model.")
        for number in (1, 2, 3, 7)
    ]
    message = finding_of("page_unread", body_with(pages=pages), language="en").message
    assert "1-3, 7" in message and "No model." in message


@pytest.mark.parametrize("kind", pb.PartKind.values())
@pytest.mark.parametrize("name", ["", "补充协议.pdf"])
def test_an_unread_part_is_named_with_its_reason(kind, name):
    body = body_with(unread_parts=[pb.UnreadPart(kind=kind, name=name, reason="It is locked.")])
    message = finding_of("page_unread", body, language="en").message
    assert message.startswith("Not read") and name in message and message.endswith("It is locked.")
    assert body.to_document().unread_parts == body.unread_parts


def test_an_absence_cannot_be_told_while_a_part_is_unread():
    assert check_of("text_layer_mismatch", body_with(format=pb.FORMAT_PDF)).verdict == (
        analysis_pb2.VERDICT_PASS
    )
    body = body_with(format=pb.FORMAT_PDF, unread_parts=[pb.UnreadPart(reason="It is locked.")])
    assert check_of("text_layer_mismatch", body).verdict == analysis_pb2.VERDICT_CANNOT_TELL


@pytest.mark.parametrize(
    ("status", "changed", "verdict"),
    [
        (signature_pb2.SIGNATURE_STATUS_TRUSTED, False, analysis_pb2.VERDICT_PASS),
        (signature_pb2.SIGNATURE_STATUS_TRUSTED, True, analysis_pb2.VERDICT_FAIL),
        (signature_pb2.SIGNATURE_STATUS_BROKEN, False, analysis_pb2.VERDICT_FAIL),
        (signature_pb2.SIGNATURE_STATUS_UNTRUSTED, False, analysis_pb2.VERDICT_CANNOT_TELL),
        (signature_pb2.SIGNATURE_STATUS_UNVERIFIED, False, analysis_pb2.VERDICT_CANNOT_TELL),
    ],
)
def test_only_a_trusted_and_unchanged_signature_passes(status, changed, verdict):
    subject = subject_of(CONTRACT)
    signature = signature_pb2.Signature(signer=SIGNER, status=status, changed_since=changed)
    findings, validation = check_document(
        CheckContext(subject, contract_facts(subject), signatures=[signature])
    )
    assert [c.verdict for c in validation.checks if c.rule == "signature_invalid"] == [verdict]
    quotes = [e.quote for f in findings if f.rule == "signature_invalid" for e in f.evidence]
    assert quotes == ([SIGNER] if verdict == analysis_pb2.VERDICT_FAIL else [])


@pytest.mark.parametrize(
    ("seals", "verdict"),
    [
        (0, analysis_pb2.VERDICT_CANNOT_TELL),
        (1, analysis_pb2.VERDICT_FAIL),
        (2, analysis_pb2.VERDICT_PASS),
    ],
)
def test_copy_with_no_seal_may_be_a_draft_but_one_with_half_is_incomplete(seals, verdict):
    assert check_of("blank_unfilled", body_with(seals=[pb.Seal()] * seals)).verdict == verdict


@pytest.mark.parametrize(
    ("stamped", "verdict"),
    [
        (f"{SIGNER}合同专用章", analysis_pb2.VERDICT_PASS),
        ("松原启朋机电有限公司", analysis_pb2.VERDICT_CANNOT_TELL),
        ("松原启明物流有限公司", analysis_pb2.VERDICT_FAIL),
    ],
)
def test_seal_is_compared_with_the_name_but_may_be_misread(stamped, verdict):
    body = body_with(seals=[pb.Seal(text=stamped)])
    assert check_of("party_name_varies", body).verdict == verdict
