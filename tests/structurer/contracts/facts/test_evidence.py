"""Where facts point: at the page, at a header, at a seal, and with what confidence."""

from dataclasses import replace

import pytest

from pincite.v1 import document_pb2 as pb
from pincite_structurer.contracts.facts import contract_facts, contract_fields, contract_records
from pincite_structurer.contracts.facts.model import MentionPlace
from pincite_structurer.document.body import NoiseItem
from tests.support.bodies import body_of, body_of_pages, line_at
from tests.support.subjects import subject_of

CONTRACT = """
    购销合同
    甲方：青湖澄川商贸有限公司
    乙方：叶知秋，身份证号11010519491231002X，住青湖市望岳路1号。
    第一条 合同总价为人民币伍万元整（¥50,000.00）。
"""


def fields_of(source, **more):
    subject = subject_of(source, **more)
    return {field.name: field for field in contract_fields(contract_facts(subject), subject)}


def test_value_is_boxed_without_its_label():
    lines = [line_at("购销合同", 250, 60), line_at("甲方：青湖澄川商贸有限公司", 100, 120)]
    [box] = fields_of(body_of_pages(lines))["party_a"].evidence[0].boxes
    assert (box.x0 * 595, box.x1 * 595) == pytest.approx((130, 230), abs=0.1)


def test_number_in_a_header_is_quoted_from_it():
    header = NoiseItem(pb.NOISE_KIND_HEADER, "澄川商贸\t合同编号：CC-2026-17")
    number = fields_of(replace(body_of(CONTRACT), noise=[header]))["contract_number"]
    assert (number.value, number.evidence[0].quote, number.evidence[0].end) == (
        "CC-2026-17",
        "CC-2026-17",
        0,
    )


def test_hidden_text_gives_no_number():
    hidden = NoiseItem(pb.NOISE_KIND_HIDDEN, "合同编号：CC-2026-17")
    assert "contract_number" not in fields_of(replace(body_of(CONTRACT), noise=[hidden]))


def test_seal_is_a_mention_of_the_party_it_resembles():
    seals = [pb.Seal(text="骑缝章"), pb.Seal(text="青湖澄州商贸有限公司 合同专用章")]
    facts = contract_facts(subject_of(replace(body_of(CONTRACT), seals=seals)))
    seal = facts.party("甲方").mentions[-1]
    assert (seal.place, seal.name, seal.seal_index) == (
        MentionPlace.SEAL,
        "青湖澄州商贸有限公司",
        1,
    )


def test_total_whose_words_disagree_shows_both_with_less_confidence():
    agreed = fields_of(CONTRACT)["total_amount"]
    disputed = fields_of(CONTRACT.replace("伍万", "陆万"))["total_amount"]
    assert (disputed.value, disputed.attributes["in_words"]) == ("50000.00", "60000.00")
    assert "in_words" not in agreed.attributes and disputed.confidence < agreed.confidence


def test_ambiguous_date_under_american_law_names_both_readings():
    text = "This Agreement is made on 4/8/2026. This Agreement is governed by Ohio law."
    date = fields_of(text)["signing_date"]
    assert (date.value, date.attributes["readings"]) == ("2026-04-08", "2026-04-08 or 2026-08-04")
    assert date.confidence <= 0.5


def test_a_persons_details_are_marked_sensitive():
    subject = subject_of(CONTRACT)
    [record] = contract_records(contract_facts(subject), subject)
    assert [(field.name, field.sensitive) for field in record.fields] == [
        ("party_name", False),
        ("party_id_number", True),
        ("party_home", True),
    ]


def test_labels_follow_the_reports_language():
    labels = [fields_of(CONTRACT, language=code)["total_amount"].label for code in ("zh", "en")]
    assert labels == ["总金额", "Total"]


def test_report_has_a_title_and_no_contract_facts():
    fields = fields_of("# 青湖市水质监测年度报告\n甲方：青湖澄川商贸有限公司", type="report")
    assert {name: field.value for name, field in fields.items()} == {
        "title": "青湖市水质监测年度报告"
    }
