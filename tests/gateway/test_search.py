"""Collections and search, through real services."""

import json
import shutil

import pytest

from pincite.errors import Reason
from pincite.v1 import job_pb2
from pincite.v1.gateway_pb2 import ROLE_REVIEW, ROLE_SUBMIT
from pincite.v1.job_pb2 import Filing
from pincite.v1.search_pb2 import Bounds
from pincite_cli.search import bounds_of
from pincite_gateway.search import repository
from pincite_gateway.search.indexing import MAX_TRIES, IndexResult
from pincite_gateway.storage.tables import jobs
from pincite_inference.settings import EMBEDDING_FOLDER
from pincite_inference.vectors import Embeddings
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.sites import WORKERS, Site, is_serving

SERVICES = ("parser", "structurer", "inference", "knowledge")


def contract(seller, goods, penalty):
    return f"""采购合同
甲方：北辰机械有限公司
乙方：{seller}
第一条 标的
乙方向甲方供应{goods}，合同总价为人民币200,000.00元。
第二条 违约责任
乙方逾期交货的，应向甲方支付合同总价{penalty}的违约金。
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
    """A client of a tenant of its own, which can `add` a text and `run` the command."""
    key = site.client().create_key("ROLE_ADMIN", request.node.name[:60]).secret
    client = site.client(key)

    def add(name, text, **filing):
        (path := tmp_path / name).write_text(text)
        return client.wait(client.submit(path, filing=Filing(**filing)).id)

    client.add = add
    client.run = lambda *arguments: site.run(*arguments, api_key=key)
    return client


def names(hits):
    return sorted({hit.file_name for hit in hits.hits})


def test_a_finished_job_can_be_searched_at_once_in_the_default_collection(tenant):
    job = tenant.add("a.txt", contract("南山轴承有限公司", "深沟球轴承", "20%"))

    assert job.filing.collection == "default"
    assert job.indexing.state == job_pb2.IMPORT_STATE_INDEXED
    assert job.plan[-1] == tenant.trace(job.id).steps[-1].stage == job_pb2.STAGE_INDEX
    assert (job.digest.type, job.digest.title) == ("contract", "采购合同")
    evidence = tenant.search("深沟球轴承").hits[0].evidence
    assert "深沟球轴承" in evidence.quote
    assert evidence.quote == tenant.analysis(job.id).document.text[evidence.start : evidence.end]


def test_the_command_imports_a_batch_and_finds_a_suppliers_high_penalties(tenant, tmp_path):
    (tmp_path / "high.txt").write_text(contract("南山轴承有限公司", "轴承", "20%"))
    (tmp_path / "low.txt").write_text(contract("南山轴承有限公司", "轴承", "10%"))
    (tmp_path / "other.txt").write_text(contract("东湖电机有限公司", "电机", "20%"))
    ids = tenant.run(
        "submit", tmp_path, "--collection", "采购", "--reference", "M-7"
    ).stdout.split()
    assert len({tenant.wait(job_id).filing.batch for job_id in ids}) == 1

    filters = ("--party", "南山轴承", "--provision", "penalty", "--provision-rate", ">10%")
    found = tenant.run("search", "--collection", "采购", *filters, "--format", "json")
    (hit,) = json.loads(found.stdout)["hits"]
    assert (hit["file_name"], hit["reference"]) == ("high.txt", "M-7")
    assert "20%" in hit["evidence"]["quote"]
    chunks = [json.loads(line) for line in tenant.run("collections", "export").stdout.splitlines()]
    assert {chunk["job_id"] for chunk in chunks} == set(ids)


def test_collections_and_tenants_are_apart(site, tenant):
    tenant.add("a.txt", contract("南山轴承有限公司", "圆锥滚子", "20%"), collection="a")
    tenant.add("b.txt", contract("东湖电机有限公司", "圆锥滚子", "5%"), collection="b")
    stranger = site.client(site.client().create_key(ROLE_REVIEW, "stranger").secret)
    submitter = site.client(tenant.create_key(ROLE_SUBMIT).secret)

    assert names(tenant.search("圆锥滚子")) == ["a.txt", "b.txt"]
    assert names(tenant.search("圆锥滚子", collection="b")) == ["b.txt"]
    assert names(stranger.search("圆锥滚子")) == []
    assert refusal(stranger.search, "圆锥滚子", collection="a").reason == Reason.NOT_FOUND
    assert refusal(submitter.search, "圆锥滚子").reason == Reason.ROLE_INSUFFICIENT
    assert refusal(tenant.search, " ").reason == Reason.INVALID_REQUEST


def test_a_search_expands_through_the_dictionary(tenant):
    tenant.add("a.txt", "查房记录\n患者因缺血性脑卒中入院，目前病情平稳。")
    assert names(tenant.search("ischaemic stroke")) == ["a.txt"]


def test_states_say_what_became_of_each_import(tenant):
    tenant.add("a.txt", contract("南山轴承有限公司", "轴承", "20%"), collection="mixed")
    empty = tenant.add("empty.txt", " ", collection="mixed")

    assert empty.indexing.state == job_pb2.IMPORT_STATE_FAILED
    assert empty.indexing.reason == empty.error.message != ""
    (collection,) = tenant.list_collections()
    assert (collection.documents, collection.indexed, collection.failed) == (2, 1, 1)


def test_a_deleted_document_leaves_the_index_and_its_twin_stays(tenant):
    text = contract("南山轴承有限公司", "推力轴承", "20%")
    first, _ = tenant.add("a.txt", text), tenant.add("b.txt", text)
    tenant.delete(first.id)

    assert "a.txt" not in str(tenant.search("推力轴承"))
    eventually(lambda: names(tenant.search("推力轴承")) == ["b.txt"])


def test_a_retry_replaces_the_entries_and_a_rebuild_restores_them(tenant):
    job = tenant.add("a.txt", contract("南山轴承有限公司", "调心轴承", "20%"))
    tenant.retry(job.id)
    tenant.wait(job.id)
    (hit,) = tenant.search("调心").hits
    assert (hit.revision, list(hit.duplicates)) == (2, [])

    assert tenant.rebuild_index() == 1
    eventually(lambda: tenant.get(job.id).indexing.state == job_pb2.IMPORT_STATE_INDEXED)
    assert tenant.search("调心").hits[0].evidence == hit.evidence


def test_with_no_passage_found_the_documents_do_not_say(tenant):
    tenant.add("a.txt", contract("南山轴承有限公司", "轴承", "20%"), collection="a")
    assert "do not say" in tenant.run("ask", "--collection", "a", "zebra crossings?").stdout


@pytest.mark.parametrize(
    ("typed", "side"), [("＞10%", "over"), ("≥10%", "at_least"), ("＜＝ 10%", "at_most")]
)
def test_a_limits_sign_may_be_typed_as_a_chinese_keyboard_gives_it(typed, side):
    assert bounds_of(typed) == Bounds(**{side: "10%"})


def test_a_mistyped_collection_is_not_shown_as_empty(tenant):
    assert tenant.run("collections", "show", "nothing").returncode != 0


def test_a_model_that_cannot_embed_is_named_and_not_tried_for_ever(site, tenant, tmp_path):
    (model := tmp_path / EMBEDDING_FOLDER).mkdir()
    (model / "model.onnx").write_text("damaged")
    site.kill("inference")
    site.start("inference", models=tmp_path)
    try:
        eventually(lambda: is_serving(site.address("inference")))
        job = tenant.add("a.txt", contract("南山轴承有限公司", "关节轴承", "20%"))
        row = site.database.row(jobs.select().filter_by(id=job.id))
        current = IndexResult(row.index_id.partition("/")[0], Embeddings(model).fingerprint)
        sweeps = []
        for _ in range(MAX_TRIES):
            sweeps.append(repository.queue_stale(site.database, row.tenant, current.stamp))
            eventually(lambda: tenant.get(job.id).indexing.state == job_pb2.IMPORT_STATE_INDEXED)
        assert (sweeps[0], sweeps[-1]) == (1, 0)
        assert "words alone" in tenant.get(job.id).indexing.reason
        assert names(tenant.search("关节轴承")) == ["a.txt"]
    finally:
        site.kill("inference")
        site.start("inference")
        eventually(lambda: is_serving(site.address("inference")))


def test_jobs_end_while_the_index_is_down_and_a_lost_index_fills_again(site, tenant):
    before = tenant.add("before.txt", contract("南山轴承有限公司", "滚针轴承", "20%"))
    site.kill("knowledge")
    shutil.rmtree(site.settings["PINCITE_INDEX"])
    during = tenant.add("during.txt", contract("东湖电机有限公司", "滚针轴承", "5%"))

    assert during.state == job_pb2.JOB_STATE_SUCCEEDED
    assert during.indexing.state == job_pb2.IMPORT_STATE_QUEUED
    assert "knowledge service" in during.indexing.reason

    site.start("knowledge")
    eventually(lambda: is_serving(site.address("knowledge")))
    site.kill("gateway")  # a gateway looks for a lost index as it starts, and then once a minute
    site.start("gateway")
    eventually(lambda: names(tenant.search("滚针轴承")) == ["before.txt", "during.txt"])
    assert tenant.get(before.id).revision == 1
