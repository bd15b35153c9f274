"""The grid through real services."""

import io
import json
from datetime import datetime
from pathlib import Path

import openpyxl
import pymupdf
import pytest

from pincite.errors import Reason
from pincite.runtime.digests import CheckedStore
from pincite.runtime.objects import FolderStore
from pincite.v1 import cells_pb2 as states
from pincite.v1.analysis_pb2 import OUTCOME_TEXT
from pincite.v1.grid_pb2 import GridView
from pincite.v1.job_pb2 import STAGE_PARSE
from pincite_gateway.backups import back_up, restore
from pincite_gateway.storage.database import Database
from pincite_gateway.storage.tables import jobs
from pincite_gateway.storage.tables.abstracts import abstracts, cell_keys
from tests.support.backings import eventually
from tests.support.failures import refusal
from tests.support.grids import COURT, RESIDENT, cell, contract, names, rows

TOTAL, PERIOD, FORUM = "fact.total_amount", "term.payment_period", "term.dispute_method"
QUITS = "term.termination_for_convenience"
STRICT = """
title: Strict
positions:
  paid_soon: {title: Paid soon, term: payment_period, max: 30 days}
"""
AMENDMENT = """补充协议
甲方（买方）：北辰机械有限公司
乙方（卖方）：苏州松溪办公设备有限公司
甲乙双方于2026年3月17日签订了《设备采购合同》（合同编号：CG-2026-1220，以下简称原合同），现补充约定如下：
第一条 原合同总价变更为人民币260,000.00元。
第二条 甲方应在收到发票后30日内支付货款。
第三条 本协议与原合同不一致的，以本协议为准。
签订日期：2026年6月1日
"""


@pytest.fixture(scope="module")
def firm(open_tenant):
    """Its tests change nothing."""
    firm = open_tenant("firm")
    firm.ids = {
        "slow": firm.add("slow", contract(more="乙方可以随时解除本合同。")),
        "quick": firm.add("quick", contract("安吉竹业有限公司", "9,500.00", "10个工作日", COURT)),
        "large": firm.add("large", contract("杭州云帆科技有限公司", "1,500,000.00", "2个月")),
        "text": firm.add("text", contract(), "other", outcome=OUTCOME_TEXT),
        "empty": firm.add("empty", " ", "other"),
    }
    return firm


def test_a_cell_has_its_value_quote_and_state(firm):
    view = GridView(job_ids=[firm.ids["slow"]], columns=[TOTAL, PERIOD, FORUM, "term.exclusivity"])
    (page,) = firm.grid(view, language="zh", with_evidence=True)
    total, period, forum, exclusivity = page.rows[0].cells
    assert [column.label for column in page.columns][1] == "付款期限"
    assert (total.items[0].value, total.items[0].currency) == ("200000.00", "CNY")
    assert (period.items[0].value, period.items[0].text) == ("90 days", "90日")
    assert "收到发票后90日" in period.items[0].quote and "第二条" in period.items[0].place
    assert RESIDENT in period.items[0].evidence[0].quote and RESIDENT not in period.items[0].quote
    assert forum.items[0].value == "arbitration"
    assert exclusivity.state == states.CELL_STATE_SILENT


def test_what_was_not_asked_or_not_read_is_no_silence(firm):
    for column in (TOTAL, PERIOD):
        assert cell(firm, firm.ids["text"], column).state == states.CELL_STATE_NOT_ASKED
        assert cell(firm, firm.ids["empty"], column).state == states.CELL_STATE_UNREAD
    assert cell(firm, firm.ids["slow"], "finding.misspelt").state == states.CELL_STATE_NOT_ASKED


@pytest.mark.parametrize(
    ("sort", "order"),
    [
        (TOTAL, ["quick", "slow", "large"]),
        (PERIOD, ["quick", "large", "slow"]),
        ("fact.party_b", ["quick", "large", "slow"]),  # ān, háng, sū
    ],
)
def test_rows_sort_by_size_with_empty_cells_last_on_pages_of_any_size(firm, sort, order):
    for size in (1, 0):
        assert names(firm, sort=sort, page_size=size) == [*order, "text", "empty"]
        backwards = names(firm, sort=sort, descending=True, page_size=size)
        assert backwards == [*reversed(order), "empty", "text"]


def test_rows_come_newest_first_or_by_file(firm):
    assert names(firm, page_size=2) == ["empty", "text", "large", "quick", "slow"]
    assert names(firm, sort="file", collection="deal", page_size=2) == ["large", "quick", "slow"]


@pytest.mark.parametrize(
    ("condition", "found"),
    [
        ({"column": TOTAL, "bounds": {"over": "20万"}}, ["large"]),
        ({"column": TOTAL, "bounds": {"at_most": "$1,000,000"}}, []),
        ({"column": TOTAL, "values": ["9500"]}, ["quick"]),
        ({"column": PERIOD, "bounds": {"at_least": "60天", "under": "3 months"}}, ["large"]),
        ({"column": FORUM, "values": ["COURT"]}, ["quick"]),
        ({"column": "fact.party_b", "contains": "竹业"}, ["quick"]),
        ({"column": "fact.party_b", "contains": "%"}, []),
        ({"column": "fact.signing_date", "bounds": {"under": "2026-03"}}, []),
        (
            {"column": "fact.signing_date", "bounds": {"at_most": "2026"}},
            ["large", "quick", "slow"],
        ),
        ({"column": QUITS, "states": ["CELL_STATE_SILENT"]}, ["large", "quick"]),
        ({"column": QUITS, "values": ["b"], "states": ["CELL_STATE_UNREAD"]}, ["empty", "slow"]),
        ({"column": TOTAL, "states": ["CELL_STATE_NOT_ASKED"]}, ["text"]),
        ({"column": TOTAL, "reviewed": True}, []),
    ],
)
def test_a_condition_keeps_the_rows_that_meet_it(firm, condition, found):
    assert names(firm, condition, sort="file") == found


def test_counts_cover_every_document(firm):
    counts = firm.count_grid(GridView(), FORUM)
    assert (counts.documents, counts.waiting, counts.failed) == (5, 0, 1)
    assert [(each.value or each.text, each.documents) for each in counts.values] == [
        ("arbitration", 2),
        ("court", 1),
        ("Not asked", 1),
        ("Not read", 1),
    ]


def test_every_listed_column_can_be_shown_and_agrees_with_its_count(firm):
    listed = firm.list_grid_columns(GridView(collection="deal"))
    assert {"document", "fact", "term", "position", "finding"} == {
        column.name.partition(".")[0] for column in listed
    }
    for first in range(0, len(listed), 100):
        some = listed[first : first + 100]
        found = rows(firm, collection="deal", columns=[column.name for column in some])
        valued = (states.CELL_STATE_ANSWERED, states.CELL_STATE_DOUBTFUL)
        counted = [sum(row.cells[n].state in valued for row in found) for n in range(len(some))]
        assert counted == [column.documents for column in some]


def test_a_search_chooses_the_rows(firm):
    assert names(firm, query="随时解除", collection="deal") == ["slow"]
    assert names(firm, query="随时交货延期保密") == []
    assert names(firm, filter={"parties": ["云帆"]}) == ["large"]


@pytest.mark.parametrize(
    ("view", "said"),
    [
        ({"columns": ["term.payment_perod"]}, "Is it term.payment_period?"),
        ({"sort": "total"}, "no column"),
        ({"columns": [TOTAL] * 101}, "at most 100"),
        ({"conditions": [{"column": FORUM, "values": ["duel"]}]}, "one of"),
        ({"conditions": [{"column": TOTAL, "bounds": {"over": "much"}}]}, "an amount"),
        ({"conditions": [{"column": PERIOD, "bounds": {"over": "60"}}]}, "length of time"),
        ({"conditions": [{"column": "fact.party_a", "bounds": {"over": "a"}}]}, "no order"),
        ({"collection": "dael"}, "No job is filed"),
    ],
)
def test_a_mistaken_view_is_refused_with_its_cause(firm, view, said):
    assert said in refusal(lambda: rows(firm, **view)).message


def test_nothing_crosses_a_tenant_and_a_submitter_is_refused(firm, site, open_tenant):
    other = open_tenant("other")
    assert rows(other) == rows(other, job_ids=[firm.ids["slow"]]) == []
    assert other.list_grid_columns(GridView()) == []
    assert other.run_playbook(GridView(job_ids=[firm.ids["slow"]]), "").queued == 0
    submitter = site.client(firm.create_key("ROLE_SUBMIT").secret)
    assert refusal(rows, submitter).reason == Reason.ROLE_INSUFFICIENT


def test_the_workbook_has_typed_values_each_with_its_quote_and_place(firm):
    view = GridView(columns=[TOTAL, "fact.signing_date", PERIOD, QUITS], sort=TOTAL)
    sheet = openpyxl.load_workbook(io.BytesIO(b"".join(firm.export_grid(view, "zh")))).active
    header, quick, slow, *rest = sheet.iter_rows(values_only=True)
    assert header[7:10] == ("付款期限", "付款期限：原文", "付款期限：位置") and len(rest) == 3
    assert quick[:2] == ("quick.txt", 9500) and "9,500.00" in quick[2]
    assert quick[4] == datetime(2026, 3, 17) and quick[10:12] == ("未见约定", None)
    assert slow[7] == "90日" and "90日" in slow[8] and "第二条" in slow[9]
    assert RESIDENT not in slow[8]
    entries = firm.audit_entries(job_id=firm.ids["slow"], action="downloaded")
    assert [entry.facts["what"] for entry in entries] == ["grid"]


def test_views_are_saved_for_the_tenant_and_serve_rest_and_the_command(firm, site, open_tenant):
    view = GridView(collection="deal", columns=[TOTAL], sort=TOTAL, descending=True)
    firm.save_grid_view("大额", view)
    assert refusal(firm.save_grid_view, "大额", GridView()).reason == Reason.CONFLICT
    assert open_tenant("stranger").list_grid_views() == []
    http = site.http(firm.key)
    (saved,) = http.get("/v1/grid/views").json()["views"]
    page = http.post("/v1/grid/query", json={"view": saved["view"], "page_size": 1}).json()
    assert page["rows"][0]["cells"][0]["items"][0]["text"] == "1,500,000.00"
    printed = firm.run("report", "--view=大额", f"--where={PERIOD}<3 months", "--format=json")
    assert [json.loads(line)["file_name"] for line in printed.stdout.splitlines()] == [
        "large.txt",
        "quick.txt",
    ]
    assert http.delete("/v1/grid/views", params={"name": "大额"}).is_success
    assert firm.list_grid_views() == []


def test_a_ruling_shows_at_once_and_outlasts_another_playbook(open_tenant, site):
    client = open_tenant("ruling")
    job_id = client.add("one", contract(), side="b")
    client.add("note", "会议通知\n请各部门准时参加。")
    period, forum = (cell(client, job_id, name).items[0] for name in (PERIOD, FORUM))
    item = {each.id: each for each in client.review(job_id).analysis.deal_terms}
    client.decide(job_id, item[period.item_id], "correct", "45天")
    client.decide(job_id, item[forum.item_id], "reject")
    assert names(client, {"column": PERIOD, "values": ["45 days"], "reviewed": True}) == ["one"]
    rejected = cell(client, job_id, FORUM)
    assert rejected.state == states.CELL_STATE_SILENT and rejected.reviewed

    assert refusal(client.run_playbook, GridView(), "nonesuch").reason == Reason.NOT_FOUND
    client.save_playbook("strict", STRICT)
    started = client.run_playbook(GridView(collection="deal"), "strict")
    assert (started.queued, started.skipped) == (1, 1)
    eventually(lambda: not client.count_grid(GridView()).waiting)
    position = cell(client, job_id, "position.paid_soon").items[0]
    assert position.value == "off" and "45" in position.text
    assert cell(client, job_id, PERIOD).reviewed
    parses = [step.result for step in client.trace(job_id).steps if step.stage == STAGE_PARSE]
    assert parses[1:] == ["REUSED"]

    before = rows(client)
    site.database.change(abstracts.delete().filter_by(job_id=job_id))
    site.database.change(jobs.update().filter_by(id=job_id).values(abstract_at=0))
    eventually(lambda: rows(client) == before)
    client.delete(job_id)
    assert not site.database.rows(cell_keys.select().filter_by(job_id=job_id))


def test_a_locked_file_takes_another_playbook_without_its_password(open_tenant, tmp_path):
    client, locked = open_tenant("locked"), tmp_path / "locked.pdf"
    with pymupdf.open(Path(__file__).parents[3] / "examples/purchase_contract_zh.pdf") as plain:
        plain.save(locked, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="sesame")
    job_id = client.wait(client.submit(locked, password="sesame").id).id
    client.save_playbook("strict", STRICT)
    client.save_grid_view("all", GridView())
    assert client.run("grid", "run", "strict", "--view=all", "--side=b").returncode == 0
    position = cell(client, job_id, "position.paid_soon").items[0]
    assert position.value == "standard" and "第1页" in position.place.replace(" ", "")
    assert cell(client, job_id, "document.side").items[0].value == "b"


def test_words_that_gave_no_answer_are_quoted_and_are_no_silence(open_tenant):
    client = open_tenant("unclear")
    job_id = client.add("one", contract(more="丙方可以随时解除本合同，无需任何理由。"))
    unclear = cell(client, job_id, QUITS)
    assert unclear.state == states.CELL_STATE_NOT_UNDERSTOOD and "丙方" in unclear.items[0].quote
    client.supply(job_id, "termination_for_convenience", "both")
    assert names(client, {"column": QUITS, "values": ["both"], "reviewed": True}) == ["one"]


def test_a_restored_site_has_the_same_cells(firm, site, tmp_path):
    back_up(site.database, site.store, tmp_path / "backup", 0)
    restored = Database(f"sqlite:///{tmp_path}/record.sqlite")
    restore(restored, CheckedStore(FolderStore(tmp_path / "objects")), tmp_path / "backup")
    for table in (abstracts, cell_keys):
        own = table.select().filter_by(job_id=firm.ids["slow"])
        assert set(restored.rows(own)) == set(site.database.rows(own)) != set()
    restored.engine.dispose()


def test_terms_as_amended_come_from_the_document_that_last_set_them(open_tenant):
    client = open_tenant("family")
    main = client.add("main", contract())
    client.add("other", contract("安吉竹业有限公司", "90,000.00", "60日"))
    later = client.add("later", AMENDMENT)
    assert names(client, sort=PERIOD, as_amended=True) == ["main", "other"]
    assert cell(client, main, PERIOD).items[0].value == "90 days"
    period, total, forum = (
        cell(client, main, name, as_amended=True).items[0] for name in (PERIOD, TOTAL, FORUM)
    )
    assert (period.value, period.source_job_id) == ("30 days", later)
    assert (total.value, total.source_file_name) == ("260000.00", "later.txt")
    assert (forum.value, forum.source_job_id) == ("arbitration", "")
    raised = {"column": TOTAL, "bounds": {"over": "25万"}}
    assert names(client, raised, as_amended=True) == ["main"]
    counts = client.count_grid(GridView(as_amended=True), PERIOD)
    assert [each.value for each in counts.values] == ["30 days", "60 days"]

    addition = AMENDMENT.replace("原合同总价变更为", "另行增加运费").replace("6月1日", "7月1日")
    client.add("addition", addition)
    client.add("again", contract())
    assert cell(client, main, TOTAL, as_amended=True).state == states.CELL_STATE_NOT_UNDERSTOOD
    assert names(client, as_amended=True) == ["other", "main"]
    assert [row.copy_of for row in rows(client)][:2] == ["main.txt", ""]
