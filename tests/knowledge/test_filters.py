"""Filters, on what the real structurer finds."""

import pytest

from pincite.errors import Reason
from pincite.v1.analysis_pb2 import SEVERITY_HIGH
from pincite.v1.search_pb2 import Bounds, Filter
from tests.support.servers import failure_of

LICHUAN, HENGYUE = "苏州栎川机电（集团）有限公司", "宁波恒岳泵业有限公司"
PADDING = "双方应当诚实守信，按照本合同的约定全面履行各自的义务，并及时通报履行中遇到的情况。" * 3


def contract(supplier, date, price, penalty):
    return f"""
        # 设备采购合同
        甲方：青岛澜舟物产有限公司
        乙方：{supplier}
        签订日期：{date}
        第一条 标的
        乙方供应冷却塔两台。{PADDING}
        第二条 付款
        合同总价为{price}。甲方应于验收后三十日内支付合同总价的95%，余款一年后付清。{PADDING}
        第三条 违约责任
        乙方逾期交货的，{penalty}。{PADDING}
    """


CONTRACTS = {
    "high": contract(LICHUAN, "2026年3月17日", "150万元", "应支付合同总价百分之二十的违约金"),
    "ten": contract(LICHUAN, "2025年12月31日", "80,000元", "应支付合同总价10%的违约金"),
    # The advance that it refunds is no penalty.
    "daily": contract(
        LICHUAN, "2025年1月5日", "9万美元", "每日按合同总价的0.5%支付违约金，30%的预付款应予退还"
    ),
    "rival": contract(HENGYUE, "2024年6月1日", "80,000元", "应支付合同总价15%的违约金"),
    "fixed": contract(
        HENGYUE, "2023年6月1日", "人民币壹拾伍万元整（¥160,000.00）", "应支付违约金5万元"
    ),
}


@pytest.fixture(scope="module")
def filed(service):
    for job_id, text in CONTRACTS.items():
        service.add(job_id, text)
    service.add("note", "冷却塔的违约金有人说是30%，尚无定论。")
    return service


def penalty(**bounds):
    return {"provision": "penalty", "provision_rate": Bounds(**bounds)}


def test_every_contract_with_this_supplier_whose_penalty_is_over_ten_percent(filed):
    wanted = Filter(types=["contract"], parties=["栎川机电(集团)"], **penalty(over="10%"))
    found = filed.find(filter=wanted)
    [hit] = found.hits
    assert (hit.job_id, found.total_documents) == ("high", 1)
    [match], start = hit.matches, hit.evidence.start
    assert hit.evidence.quote[match.start - start : match.end - start] == "百分之二十"
    assert hit.heading_path == ["第三条 违约责任"]


@pytest.mark.parametrize(
    ("wanted", "jobs"),
    [
        ({"types": ["Contract", "invoice"]}, "high ten daily rival fixed"),
        ({"parties": ["恒岳", "澜舟"]}, "rival fixed"),
        ({"parties": ["恒岳", "栎川"]}, ""),
        ({"parties": ["o'brien\\"]}, ""),
        ({"amount": Bounds(at_least="150万")}, "high"),
        ({"amount": Bounds(over="80,000")}, "high daily fixed"),
        ({"amount": Bounds(over="80000元", under="壹佰万元")}, "fixed"),
        ({"amount": Bounds(at_most="$90,000")}, "daily"),
        ({"date": Bounds(at_least="2025", at_most="2025")}, "ten daily"),
        ({"date": Bounds(over="2025-01")}, "high ten"),
        ({"date": Bounds(under="2024年6月1日")}, "fixed"),
        ({"date": Bounds(at_least="March 17, 2026")}, "high"),
        (penalty(at_least="10%"), "high ten rival"),
        (penalty(over="10%", under="20%"), "rival"),
        (penalty(over="0.1% per day"), "daily"),
        (penalty(over="每日万分之五"), "daily"),
        (penalty(over="90%"), ""),
        ({"provision": "payment", "provision_rate": Bounds(over="90%"), "job_ids": ["ten"]}, "ten"),
        ({"provision": "penalty", "provision_amount": Bounds(at_least="5万元")}, "fixed"),
        ({"provision": "force_majeure"}, ""),
        ({"provision": "pay"}, ""),
        ({"findings": ["amount_words_mismatch"], "severity": SEVERITY_HIGH}, "fixed"),
    ],
)
def test_filter_alone_lists_each_document_once_and_the_latest_first(filed, wanted, jobs):
    assert filed.jobs(filter=Filter(**wanted)) == jobs.split()


def test_finding_is_shown_by_the_passage_that_it_quotes(filed):
    [hit] = filed.find(filter=Filter(findings=["amount_words_mismatch"])).hits
    assert "壹拾伍万元整" in hit.evidence.quote and hit.heading_path == ["第二条 付款"]


def test_filter_narrows_a_query_to_the_provision(filed):
    hits = filed.find("诚实守信", filter=Filter(**penalty(over="10%"))).hits
    assert sorted((hit.job_id, *hit.heading_path) for hit in hits) == [
        ("high", "第三条 违约责任"),
        ("rival", "第三条 违约责任"),
    ]


def test_pages_of_a_filter_run_to_the_end(filed):
    pages = list(filed.pages(filter=Filter(provision="penalty", types=["contract"]), page_size=2))
    assert [[hit.job_id for hit in page.hits] for page in pages] == [
        ["high", "ten"],
        ["daily", "rival"],
        ["fixed"],
    ]
    assert {page.total_documents for page in pages} == {5}


@pytest.mark.parametrize(
    ("wanted", "said"),
    [
        (penalty(over="10"), "a rate with its sign"),
        (penalty(at_least="不超过10%"), "a rate with its sign"),
        (penalty(at_least="≠10% per day"), "a rate with its sign"),
        ({"date": Bounds(over="2026-03-01之前")}, "a date"),
        ({"provision_rate": Bounds(over="10%")}, "need its kind"),
        ({"amount": Bounds(over="1O5,000")}, "an amount"),
        ({"amount": Bounds(over="nan")}, "an amount"),
        ({"date": Bounds(over="2026-02-30")}, "a date"),
        ({"date": Bounds(over="01/02/2026")}, "a date"),
        ({"parties": ["%"]}, "letters or digits"),
    ],
)
def test_unreadable_limit_says_what_is_wanted(filed, wanted, said):
    failure = failure_of(lambda: filed.find(filter=Filter(**wanted)))
    assert failure.reason == Reason.INVALID_REQUEST and said in failure.message
