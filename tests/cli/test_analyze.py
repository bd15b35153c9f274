"""The main job, through the command and the real embedded stack."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import openpyxl
import psutil
import pytest

from tests.support.backings import eventually
from tests.support.bundles import zipped
from tests.support.sites import pincite

ROOT = Path(__file__).parents[2]
EXAMPLES, HARD = ROOT / "examples", ROOT / "tests" / "data" / "hard-cases"
MODELS = {"PINCITE_MODELS": str(ROOT / ".models")}


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    inputs, out, scratch = (tmp_path_factory.mktemp(name) for name in ("in", "out", "tmp"))
    bad = ("truncated.pdf", "zero_bytes.pdf", "user_password.pdf", "mixed_text_and_scan.pdf")
    for path in (*EXAMPLES.glob("*.*"), *(HARD / name for name in bad)):
        shutil.copy(path, inputs)
    (inputs / "deeper").mkdir()
    (inputs / "deeper" / "truncated.pdf").write_bytes(b"\x7fELF" + bytes(range(256)) * 9)
    (inputs / "huge.pdf").write_bytes(bytes(1_000_001))
    (inputs / "~$lock.docx").touch()
    settings = MODELS | {"TMPDIR": str(scratch), "PINCITE_MAX_FILE_BYTES": "1000000"}
    run = pincite("analyze", inputs, "--format", "json", "--out", out, settings=settings)
    results = {path.stem: json.loads(path.read_text()) for path in out.iterdir()}
    return run, results, scratch


def facts(result):
    return {field["name"]: field["value"] for field in result["fields"]}


def rules(result):
    """The checks that failed, without the playbooks' positions."""
    checks = {check["rule"] for check in result["validation"]["checks"]}
    return {finding["rule"] for finding in result["findings"]} & checks


def test_chinese_contract_gets_its_facts_provisions_and_risks(batch):
    result = batch[1]["purchase_contract_zh.pdf"]
    expected = {
        "title": "冷链仓储设备采购合同",
        "contract_number": "HX-2026-0412",
        "party_a": "杭州禾熙生鲜供应链有限公司",
        "party_b": "宁波澜岸制冷设备有限公司",
        "signing_date": "2026-04-12",
    }
    assert facts(result).items() >= expected.items()
    planted = {"amount_words_mismatch", "instalments_sum", "arbitration_or_court", "damages_high"}
    assert rules(result) == planted
    assert len({provision["kind"] for provision in result["provisions"]}) == 6
    assert len(result["document"]["tables"]) == 1
    assert "内部资料" not in result["document"]["text"]
    assert result["summary"]["origin"] == "SUMMARY_ORIGIN_RULES"


def test_english_contract_and_scan_get_their_risks(batch):
    english, scan = batch[1]["services_agreement_en.docx"], batch[1]["lease_scan_zh.jpg"]
    planted = {"instalments_sum", "rights_one_sided", "liability_unlimited", "reference_dangling"}
    assert rules(english) == planted
    assert "prepayment_unsecured" in {finding["rule"] for finding in english["findings"]}
    assert (english["language"], facts(english)["governing_law"]) == ("en", "New York")
    assert rules(scan) == {"lease_over_20_years"}
    assert scan["document"]["pages"][0]["source"] == "PAGE_SOURCE_OCR"


def test_mixed_file_is_read_page_by_page(batch):
    result = batch[1]["mixed_text_and_scan.pdf"]
    truth = json.loads((HARD / "mixed_text_and_scan.truth.json").read_text())
    assert facts(result).items() >= truth["fields"].items()
    sources = {page["source"] for page in result["document"]["pages"]}
    assert sources == {"PAGE_SOURCE_TEXT_LAYER", "PAGE_SOURCE_OCR"}


def test_every_claim_is_quoted(batch):
    for name in ("purchase_contract_zh.pdf", "lease_scan_zh.jpg"):
        result = batch[1][name]
        for claim in (
            c for k in ("fields", "provisions", "deal_terms", "findings") for c in result[k]
        ):
            assert claim["evidence"] or claim["absence"]
            for each in claim["evidence"]:
                assert result["document"]["text"][each["start"] : each["end"]] == each["quote"]
                assert each["boxes"]


def test_bad_files_get_their_reasons_and_the_batch_goes_on(batch):
    run, results, scratch = batch
    assert {name: r["error"]["reason"] for name, r in results.items() if "error" in r} == {
        "truncated.pdf": "FORMAT_UNSUPPORTED",
        "truncated.pdf (2)": "DOCUMENT_CORRUPT",
        "zero_bytes.pdf": "DOCUMENT_EMPTY",
        "user_password.pdf": "PASSWORD_REQUIRED",
        "huge.pdf": "LIMIT_EXCEEDED",
    }
    assert (run.returncode, len(results), len(run.stderr.splitlines())) == (1, 9, 6)
    assert not list(scratch.iterdir())


def test_scan_without_models_is_named_unread_with_the_cure(tmp_path):
    scan = EXAMPLES / "lease_scan_zh.jpg"
    run = pincite("analyze", scan, "--language", "en", settings={"PINCITE_MODELS": str(tmp_path)})
    assert run.returncode == 1
    assert "1 unread" in run.stdout
    assert "pincite models pull" in " ".join(run.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "settings", "named"),
    [
        (["no-such-file.pdf"], {}, "does not exist"),
        ([EXAMPLES, "--format", "docx"], {}, "--out"),
        ([EXAMPLES / "purchase_contract_zh.pdf", "--type", "sonnet"], {}, "sonnet"),
        ([EXAMPLES / "purchase_contract_zh.pdf"], {"PINCITE_MAX_PAGES": "many"}, "MAX_PAGES"),
        ([EXAMPLES], {"PINCITE_REDIS_URL": "unix:///no/redis.sock"}, "PINCITE_REDIS_URL"),
    ],
)
def test_wrong_usage_is_named_without_a_traceback(arguments, settings, named):
    run = pincite("analyze", *arguments, settings=settings)
    assert run.returncode == 2
    assert named in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_interrupted_command_leaves_no_process_and_no_file(how):
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        command = subprocess.Popen(
            [Path(sys.executable).with_name("pincite"), "analyze", *HARD.glob("*.pdf")],
            env=os.environ | MODELS | {"TMPDIR": scratch},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )
        command.stdout.readline()
        children = psutil.Process(command.pid).children(recursive=True)
        assert len(children) > 10
        command.send_signal(how)
        assert b"Traceback" not in command.communicate()[1]
        eventually(lambda: not any(map(alive, children)) and not list(Path(scratch).iterdir()))


def alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_register_has_a_row_for_each_document_of_a_zip(tmp_path):
    (path := tmp_path / "a.zip").write_bytes(zipped({"b.txt": "One", "c.txt": "Two"}))
    run = pincite("analyze", path, "--format", "register", "--out", tmp_path, timeout=120)
    rows = openpyxl.load_workbook(tmp_path / "register.xlsx").active.iter_rows(min_row=2)
    names = [row[1].value for row in rows]
    assert (run.returncode, names) == (0, ["a.zip", "a.zip/b.txt", "a.zip/c.txt"])
