"""Deal terms and sides in reviews, search, exports and the audit log, through real services."""

import io
import json
import zipfile

import pytest

from pincite.errors import Reason
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.decision_pb2 import RULING_CORRECTED, RULING_REJECTED
from pincite.v1.search_pb2 import Filter
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.sites import WORKERS, Site, is_serving

SERVICES = ("parser", "structurer", "inference", "knowledge")
RESIDENT = "11010519491231002X"
PADDING = "双方应当诚实守信，按照本合同的约定全面履行各自的义务，并及时通报履行中遇到的情况。" * 3


def contract(period="90日", rate="0.05%", forum="提交杭州仲裁委员会仲裁"):
    return f"""设备采购合同
甲方（买方）：北辰机械有限公司
乙方（卖方）：苏州松溪办公设备有限公司
第一条 标的
乙方向甲方供应冷却塔，合同总价为人民币200,000.00元。{PADDING}
第二条 付款
甲方应在收到发票后{period}内支付货款。经办人身份证号为{RESIDENT}。{PADDING}
第三条 违约责任
乙方逾期交货的，每日按合同总价的{rate}支付违约金。{PADDING}
乙方可以随时解除本合同。
第四条 争议解决
因本合同发生的争议，{forum}。
"""


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, connect_seconds=1) as site:
        site.start(*SERVICES)
        site.start_gateways()
        for service in SERVICES:
            eventually(lambda: is_serving(site.address(service)))  # noqa: B023
        site.start(*WORKERS)
        yield site


@pytest.fixture
def tenant(site, request, tmp_path):
    """A client of a tenant of its own, which can `add` a text, `find` by terms and `run`."""
    key = site.client().create_key("ROLE_ADMIN", request.node.name[:60]).secret
    client = site.client(key)

    def add(name, text, **options):
        (path := tmp_path / f"{name}.txt").write_text(text)
        return client.wait(client.submit(path, ReviewOptions(**options)).id).id

    def find(*conditions, query=""):
        hits = client.search(query, Filter(deal_terms=conditions)).hits
        return sorted({hit.file_name.removesuffix(".txt") for hit in hits})

    client.add, client.find = add, find
    client.run = lambda *arguments: site.run(*arguments, api_key=key)
    return client


def term(review, name):
    return next(each for each in review.analysis.deal_terms if each.name == name)


def test_documents_are_found_by_answers_and_by_bounds(tenant):
    tenant.add("slow", contract())
    tenant.add("quick", contract("10个工作日", "0.5%", "向甲方所在地人民法院起诉"))
    expected = {
        ("payment_period",): ["quick", "slow"],
        ("auto_renewal",): [],
        ("dispute_method=arbitration",): ["slow"],
        ("Dispute_Method = COURT",): ["quick"],
        ("payer=甲方",): ["quick", "slow"],
        ("payer=b",): [],
        ("付款期限＞60天",): ["slow"],
        ("payment_period=3 months",): ["slow"],
        ("payment_period>90 days",): [],
        ("payment_period>=14 days", "payment_period<=2 weeks"): ["quick"],
        ("late_delivery_rate>日万分之五",): ["quick"],
        ("late_delivery_rate>=0.05% per day",): ["quick", "slow"],
        ("late_delivery_rate>0.01% per year",): [],
        ("late_delivery_rate<0.1%", "dispute_method=court"): [],
    }
    assert {conditions: tenant.find(*conditions) for conditions in expected} == expected
    assert tenant.find("dispute_method=court", query="冷却塔") == ["quick"]

    shown = tenant.run("search", "--term", "payment_period>60 days").stdout
    assert "收到发票后90日内" in shown
    assert (RESIDENT in shown, RESIDENT[:3] + "***" in shown) == (False, True)


def test_a_condition_that_cannot_be_met_is_an_error_and_no_empty_result(tenant):
    for condition, said in {
        "paymnt_period>60 days": "Is it payment_period?",
        "payment_period>60": "could not be read",
        "payment_period>长期": "needs a period or a rate",
        "dispute_method=duel": "one of: court, arbitration",
        "payer>a": "takes = and one of",
        "payer=": "Write a deal term as",
    }.items():
        error = refusal(tenant.find, condition)
        assert (error.reason, said in error.message) == (Reason.INVALID_REQUEST, True), condition
    labels = {each.name: each.label for each in tenant.list_deal_terms("zh")}
    assert labels["payment_period"] == "付款期限"


def test_rulings_reach_search_the_log_and_the_export_but_not_the_replay(tenant):
    job = tenant.add("one", contract())
    review = tenant.decide(job, term(tenant.review(job), "payment_period"), "correct", "30天")
    tenant.decide(job, term(review, "dispute_method"), "reject")
    tenant.supply(job, "auto_renewal", "是")
    eventually(lambda: tenant.find("payment_period=30 days", "auto_renewal=yes") == ["one"])
    assert tenant.find("payment_period=90 days") == tenant.find("dispute_method") == []

    entries = tenant.audit_entries(job, action="corrected")
    (entry,) = (each for each in entries if each.content.details["item"] == "payment_period")
    (edits,) = (difference.edits for difference in entry.content.differences)
    assert "".join(edit.kept + edit.added for edit in edits) == "30 days"
    assert tenant.replay(job).identical

    with zipfile.ZipFile(io.BytesIO(b"".join(tenant.export_reviews()))) as archive:
        labels = json.loads(archive.read("one.truth.json"))["deal_terms"]
    assert {name: label and label["value"] for name, label in labels.items()} == {
        "payment_period": "30 days",
        "dispute_method": None,
        "auto_renewal": "yes",
    }


def test_the_side_is_changed_with_decisions_kept_and_each_revision_replays(tenant):
    def one_sided(review):
        return next(each for each in review.analysis.findings if each.rule == "rights_one_sided")

    job = tenant.add("one", contract(), side="甲方")
    review = tenant.decide(job, one_sided(tenant.review(job)), "reject")
    tenant.decide(job, term(review, "payment_period"), "correct", "30天")

    assert tenant.run("jobs", "retry", job, "--side", "卖方").returncode == 0
    assert tenant.wait(job).options.side == "卖方"
    review = tenant.review(job)
    assert (review.revision, review.analysis.side) == (2, "b")
    assert one_sided(review).decision.ruling == RULING_REJECTED
    assert term(review, "payment_period").decision.ruling == RULING_CORRECTED
    favours_us = [each.against == "a" for each in review.analysis.findings]
    assert favours_us == sorted(favours_us)
    (entry,) = tenant.audit_entries(job, action="retried")
    assert [each.name for each in entry.content.differences] == ["side"]
    assert [tenant.replay(job, revision).identical for revision in (1, 2)] == [True, True]

    assert tenant.wait(tenant.retry(job).id).options.side == "卖方"
    tenant.wait(tenant.retry(job, side="").id)
    assert tenant.review(job).analysis.side == ""
