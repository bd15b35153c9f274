"""Limits that are typed into the search box."""

import pytest
from google.protobuf.json_format import MessageToDict

from pincite_gateway.search.interpretation import interpret
from pincite_structurer.packs import builtin_packs
from pincite_structurer.packs.choices import deal_term_choices

PENALTY = {"provision": "penalty", "provision_rate": {"over": "10%"}}
LONG_CREDIT = {"deal_terms": ["payment_period>60 days"]}


@pytest.fixture(scope="module")
def terms():
    return [
        term for language in ("zh", "en") for term in deal_term_choices(language, builtin_packs())
    ]


@pytest.mark.parametrize(
    ("query", "wanted", "words"),
    [
        ("Penalty over 10%", PENALTY, ""),
        ("违约金超过10%", PENALTY, ""),
        ("違約金比例＞百分之十", PENALTY, ""),
        ("超过10%的违约金", PENALTY, ""),
        ("栎川机电 违约金超过10%", PENALTY, "栎川机电"),
        ("contracts with a penalty of more than 10%", PENALTY | {"types": ["contract"]}, ""),
        (
            "违约金不超过每日万分之五",
            PENALTY | {"provision_rate": {"at_most": "0.05% per day"}},
            "",
        ),
        ("定金5万元以上", {"provision": "deposit", "provision_amount": {"at_least": "5万元"}}, ""),
        ("金额在100万到200万之间", {"amount": {"at_least": "100万", "at_most": "200万"}}, ""),
        (
            "total over $5,000 and under $9,000",
            {"amount": {"over": "$5,000", "under": "$9,000"}},
            "",
        ),
        (
            "invoices over $1.5 million",
            {"types": ["invoice"], "amount": {"over": "$1.5 million"}},
            "",
        ),
        ("2026年3月以后签订的合同", {"types": ["contract"], "date": {"over": "2026年3月"}}, ""),
        ("金额100到200万", {"amount": {"at_least": "100万", "at_most": "200万"}}, ""),
        ("违约金10%-20%", PENALTY | {"provision_rate": {"at_least": "10%", "at_most": "20%"}}, ""),
        ("dated before March 2026", {"date": {"under": "2026-03"}}, ""),
        ("signed in 2025", {"date": {"at_least": "2025", "at_most": "2025"}}, ""),
        (
            "cold storage signed before 3 March 2026",
            {"date": {"under": "2026-03-03"}},
            "cold storage",
        ),
        ("payment period longer than 60 days", LONG_CREDIT, ""),
        ("账期60天以上", {"deal_terms": ["payment_period>=60天"]}, ""),
        ("penalty over 10% and payment terms over 60 days", PENALTY | LONG_CREDIT, ""),
    ],
)
def test_limit_becomes_a_filter(terms, query, wanted, words):
    found = interpret(query, terms)
    assert (MessageToDict(found.filter, preserving_proto_field_name=True), found.query) == (
        wanted,
        words,
    )


@pytest.mark.parametrize(
    "query",
    [
        "违约金",
        "违约金 10%",
        "逾期超过30日",
        "违约金总额不超过合同总价的10%",
        "应于2026年3月1日前付款",
        "租金金额超过5万元的部分由乙方承担",
        "penalty over 10",
        "penalty after 30 days",
        "total over 5k",
        "no penalty over 10%",
        "penalty over 10% or deposit over 20%",
        "payment period over 10%",
        "HT-2026-041",
        "2026-03-17",
        "control over the goods",
        "",
    ],
)
def test_other_words_stay_words(terms, query):
    found = interpret(query, terms)
    assert found.query == query and not found.HasField("filter")
