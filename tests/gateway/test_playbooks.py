"""A tenant's playbooks, through a real gateway, parser and structurer, and through the command."""

import base64
import itertools
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import docx
import pytest
import yaml

from pincite.errors import PinciteError, Reason
from pincite.runtime.digests import CheckedStore
from pincite.runtime.objects import FolderStore
from pincite.v1 import analysis_pb2 as pb
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW, ROLE_SUBMIT
from pincite.v1.playbooks_pb2 import PlaybookSettings
from pincite_gateway.backups import back_up, restore
from pincite_gateway.playbooks import repository, settings
from pincite_gateway.storage.database import Database
from tests.support.failures import refusal
from tests.support.sites import WORKERS, Site

BUYER = "杭州青禾食品有限公司"
CONTRACT = f"""设备采购合同
甲方（买方）：{BUYER}
乙方（卖方）：苏州远川机械有限公司
第一条 价款
合同总价为人民币100万元。甲方应于合同签订后10日内支付合同总价的30%作为预付款，余款于验收合格后60日内支付。
第二条 质保
质保期为24个月，自验收合格之日起算。
第三条 保密
乙方应对甲方的商业秘密承担保密义务，不得向第三方披露。
第四条 争议解决
因本合同发生的争议，由甲方住所地人民法院管辖。
"""
TENANTS = itertools.count()


def advance_at_most(share):
    position = f"{{title: Advance, term: advance_share, max: {share}}}"
    return f"# Agreed with finance\ntitle: Purchasing\npositions:\n  advance: {position}\n"


def naming(name, **more):
    return pb.ReviewOptions(playbooks=[pb.GivenPlaybook(name=name)], **more)


def advance_in(result):
    return [(each.playbook, each.outcome) for each in result.positions if each.id == "advance"]


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, indexing=False, http_hosts="localhost") as site:
        site.start("parser", "structurer", "inference")
        site.start_gateways()
        site.start(*WORKERS)
        site.admin = site.client()
        yield site


@pytest.fixture
def firm(site):
    """An admin of a tenant of its own."""
    key = site.admin.create_key(ROLE_ADMIN, f"firm{next(TENANTS)}", "counsel")
    client = site.client(key.secret)
    client.secret, client.tenant = key.secret, key.tenant
    return client


@pytest.fixture(scope="module")
def contract(tmp_path_factory):
    document = docx.Document()
    for line in CONTRACT.splitlines():
        document.add_paragraph(line)
    document.save(path := Path(tmp_path_factory.mktemp("contracts"), "采购.docx"))
    return path


def test_versions_grow_and_a_stale_save_is_a_conflict(firm):
    firm.save_playbook("采购", advance_at_most("20%"))
    assert refusal(firm.save_playbook, "采购", advance_at_most("9%")).reason == Reason.CONFLICT

    def save(share):
        try:
            return firm.save_playbook("采购", advance_at_most(share), 1).version
        except PinciteError as error:
            return error.reason

    with ThreadPoolExecutor() as pool:
        assert sorted(map(str, pool.map(save, ["30%", "40%"]))) == ["2", "CONFLICT"]
    assert refusal(firm.restore_playbook, "采购", 1, 1).reason == Reason.CONFLICT
    firm.restore_playbook("采购", 1, 2)
    assert firm.playbook("采购").yaml == advance_at_most("20%")
    versions = [(v.version, v.restored_from, v.author) for v in firm.playbook_versions("采购")]
    assert versions == [(3, 1, "counsel"), (2, 0, "counsel"), (1, 0, "counsel")]
    saves = firm.audit_entries(action="playbook_saved")
    assert [entry.facts["version"] for entry in saves] == ["3", "2", "1"]


def test_a_fault_names_its_position_and_key_and_stores_nothing(firm):
    error = refusal(firm.save_playbook, "ours", advance_at_most("60 days"))
    assert error.reason == Reason.INVALID_REQUEST
    assert error.message.startswith("line 4, position advance, key max: ")
    for name in ("commercial", "a/b", "ours.yaml", ""):
        error = refusal(firm.save_playbook, name, advance_at_most("5%"))
        assert error.reason == Reason.INVALID_REQUEST
    assert firm.list_playbooks() == []


def test_text_that_is_no_playbook_is_refused_and_the_structurer_lives(firm, contract):
    for text in ("- " * 100_000 + "x", "a: &a [x]\nb: *a", "[", ""):
        assert refusal(firm.save_playbook, "ours", text).reason == Reason.INVALID_REQUEST
    deep = pb.GivenPlaybook(name="deep.yaml", text="- " * 100_000 + "x")
    assert "nested" in firm.analyze(contract, pb.ReviewOptions(playbooks=[deep])).error.message
    assert refusal(firm.save_playbook, "ours", "#" * 500_001).reason == Reason.LIMIT_EXCEEDED


def test_another_tenant_reaches_nothing(site, firm, contract):
    firm.save_playbook("ours", text := advance_at_most("20%"))
    job, other = firm.wait(firm.submit(contract).id), site.admin
    for call, *arguments in [
        (other.playbook, "ours"),
        (other.playbook, "ours", 1),
        (other.export_playbook, "ours"),
        (list, other.playbook_versions("ours")),
        (other.restore_playbook, "ours", 1, 0),
        (other.delete_playbook, "ours"),
        (other.save_playbook_settings, PlaybookSettings(default_playbook="ours")),
        (other.try_playbook, job.id, text),
        (other.draft_playbook, job.id, "a"),
    ]:
        assert refusal(call, *arguments).reason == Reason.NOT_FOUND
    assert other.list_playbooks() == []
    assert "no playbook 'ours'" in other.analyze(contract, naming("ours")).error.message


def test_a_role_does_no_more_than_it_may(site, firm):
    firm.save_playbook("ours", text := advance_at_most("20%"))
    clerk, lawyer = (site.client(firm.create_key(r).secret) for r in (ROLE_SUBMIT, ROLE_REVIEW))
    for call, *arguments in [
        (clerk.save_playbook, "ours", text, 1),
        (clerk.restore_playbook, "ours", 1, 1),
        (clerk.playbook, "ours"),
        (clerk.export_playbook, "ours"),
        (lawyer.delete_playbook, "ours"),
        (lawyer.save_playbook_settings, PlaybookSettings()),
    ]:
        assert refusal(call, *arguments).reason == Reason.ROLE_INSUFFICIENT
    assert [(each.name, each.yaml, each.json) for each in clerk.list_playbooks()] == [
        ("ours", "", "")
    ]
    assert lawyer.save_playbook("ours", text, 1).version == 2


def test_a_revision_keeps_the_version_that_it_used(firm, contract):
    firm.save_playbook("ours", advance_at_most("20%"))
    job = firm.wait(firm.submit(contract, naming("ours", side="甲方")).id)
    assert advance_in(firm.analysis(job.id)) == [("ours@1", pb.POSITION_OUTCOME_OFF)]
    firm.save_playbook("ours", advance_at_most("30%"), 1)
    firm.delete_playbook("ours")
    assert firm.replay(job.id).identical
    firm.wait(firm.retry(job.id).id)
    assert advance_in(firm.analysis(job.id)) == [("ours@2", pb.POSITION_OUTCOME_STANDARD)]
    assert "no playbook 'ours'" in firm.analyze(contract, naming("ours")).error.message
    assert firm.restore_playbook("ours", 1, 0).version == 3


def test_the_default_and_the_own_companies_need_no_option(firm, contract):
    firm.save_playbook("ours", advance_at_most("20%"))
    firm.save_playbook_settings(
        wanted := PlaybookSettings(default_playbook="ours", own_names=[BUYER])
    )
    job = firm.wait(firm.submit(contract, request_id="once").id)
    analysis = firm.analysis(job.id)
    assert (analysis.side, advance_in(analysis)) == ("a", [("ours@1", pb.POSITION_OUTCOME_OFF)])
    assert firm.submit(contract, request_id="once").id == job.id
    named = firm.analyze(contract, naming("commercial", side="乙方"))
    assert (named.side, advance_in(named)) == ("b", [])
    assert refusal(firm.save_playbook_settings, wanted).reason == Reason.CONFLICT
    assert refusal(firm.delete_playbook, "ours").reason == Reason.WRONG_STATE
    assert firm.playbook("ours").version == 1


def test_a_long_file_travels_with_a_job_and_stays_out_of_its_listing(firm, contract):
    given = pb.GivenPlaybook(name="a.yaml", text=advance_at_most("20%") + "# note\n" * 2000)
    job = firm.wait(firm.submit(contract, pb.ReviewOptions(playbooks=[given])).id)
    assert advance_in(firm.analysis(job.id)) == [("a.yaml", pb.POSITION_OUTCOME_OFF)]
    assert job.options.playbooks == [pb.GivenPlaybook(name="a.yaml")]


def test_a_trial_quotes_the_contract_and_changes_nothing(site, firm, contract):
    job = firm.wait(firm.submit(contract).id)
    before = (firm.analysis(job.id), sorted(site.object_keys()))
    (position,) = firm.try_playbook(job.id, advance_at_most("20%"), "甲方").positions
    assert (position.side, position.outcome) == ("a", pb.POSITION_OUTCOME_OFF)
    assert "30%作为预付款" in position.evidence[0].quote
    assert (firm.analysis(job.id), sorted(site.object_keys())) == before
    assert (firm.get(job.id).revision, firm.list_playbooks()) == (job.revision, [])


def test_rest_takes_json_and_workbooks_and_an_upload_names_a_playbook(site, firm, contract):
    http, tree = site.http(firm.secret), yaml.safe_load(advance_at_most("20%"))
    http.post("/v1/playbooks/ours", json={"source": {"json": json.dumps(tree)}}).raise_for_status()
    workbook = http.get("/v1/playbooks/ours/export?format=xlsx&language=zh").content
    body = {"base_version": 1, "source": {"file": base64.b64encode(workbook).decode()}}
    assert json.loads(http.post("/v1/playbooks/ours", json=body).json()["json"]) == tree
    assert http.post("/v1/playbooks/ours", json=body).status_code == 409
    file = {"file": (contract.name, contract.read_bytes())}
    job = firm.wait(http.post("/v1/jobs", files=file, data={"playbooks": "ours"}).json()["id"])
    assert advance_in(firm.analysis(job.id)) == [("ours@2", pb.POSITION_OUTCOME_OFF)]


def test_a_backup_has_the_versions_and_the_settings(site, firm, tmp_path):
    firm.save_playbook("ours", advance_at_most("20%"))
    firm.save_playbook("ours", advance_at_most("30%"), 1)
    saved = firm.save_playbook_settings(PlaybookSettings(default_playbook="ours"))
    back_up(site.database, site.store, tmp_path / "backup", 86_400)
    restored = Database(f"sqlite:///{tmp_path}/new.sqlite")
    restore(restored, CheckedStore(FolderStore(tmp_path / "objects")), tmp_path / "backup")
    assert repository.get(restored, firm.tenant, "ours", 1).yaml == advance_at_most("20%")
    assert repository.listed(restored, firm.tenant) == firm.list_playbooks()
    assert settings.get(restored, firm.tenant) == saved
    restored.engine.dispose()


def test_the_commands_draft_store_and_use_a_playbook(site, firm, contract, tmp_path):
    def run(*arguments):
        done = site.run("playbooks", *arguments, api_key=firm.secret)
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert BUYER in run("companies", BUYER)
    run("draft", contract, "--out", workbook := tmp_path / "standard.xlsx")
    assert "version 1" in run("import", workbook)
    positions = yaml.safe_load(run("export", "standard"))["positions"]
    assert positions["our_advance_share"]["max"] == "30%"
    job = firm.wait(firm.submit(contract, naming("standard")).id)
    own = [each for each in firm.analysis(job.id).positions if each.playbook == "standard@1"]
    assert {e.id: e.outcome for e in own} == dict.fromkeys(positions, pb.POSITION_OUTCOME_STANDARD)
    assert "30%作为预付款" in run("try", workbook, job.id)
