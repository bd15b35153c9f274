"""Comparisons, through a real gateway, parser and structurer, and through the command."""

import json
from pathlib import Path

import pytest

from pincite.errors import Reason
from pincite.v1.gateway_pb2 import ROLE_ADMIN
from tests.support.failures import refusal
from tests.support.sites import WORKERS, Site

DATA = Path(__file__).parents[1] / "data"
CLEAN, FLAWED = (DATA / "risks" / f"equipment_{name}.pdf" for name in ("clean", "flawed"))
TRUNCATED = DATA / "hard-cases" / "truncated.pdf"


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, indexing=False, http_hosts="127.0.0.1", ocr_provider="disabled") as site:
        site.start("parser", "ocr", "structurer", "inference")
        site.start_gateways()
        site.start(*WORKERS)
        site.admin = site.client()
        yield site


@pytest.fixture(scope="module")
def pair(site):
    return [ended(site, path) for path in (CLEAN, FLAWED)]


def ended(site, path):
    return site.admin.wait(site.admin.submit(path).id).id


def test_evidence_is_that_of_each_jobs_analysis_and_nothing_is_stored(site, pair):
    stored = site.object_keys()
    comparison = site.admin.compare(pair, language="en")
    first, text = comparison.changes[0], site.admin.analysis(pair[1]).document.text
    assert (first.kind, first.after_place[:4]) == ("amount", "p. 1")
    assert first.after.quote == text[first.after.start : first.after.end]
    assert [document.job_id for document in comparison.documents] == pair
    assert not comparison.rows
    assert site.object_keys() == stored
    for job in pair:
        assert list(site.admin.audit_entries(job, action="compared"))


def test_rest_gives_the_rows_and_the_page(site, pair):
    http = site.http()
    answer = http.get("/v1/comparison", params={"ids": pair, "rows": "true"}).json()
    assert answer["rows"] and answer["changes"][0]["kind"] == "amount"
    page = http.get("/v1/comparison/download", params={"ids": pair})
    assert "attachment" in page.headers["content-disposition"]
    assert "<ins>1,376,340.00</ins>" in page.text
    assert site.admin.comparison_page(pair).data == page.content


def test_what_cannot_be_compared_is_refused_with_its_cause(site, pair):
    error = refusal(site.admin.compare, [pair[0], ended(site, TRUNCATED)])
    assert (error.reason, "truncated.pdf" in error.message) == (Reason.WRONG_STATE, True)
    assert refusal(site.admin.compare, pair[:1]).reason == Reason.INVALID_REQUEST
    assert refusal(site.admin.compare, [*pair, pair[0]]).reason == Reason.INVALID_REQUEST
    stranger = site.client(site.admin.create_key(ROLE_ADMIN, "another").secret)
    assert refusal(stranger.compare, pair).reason == Reason.NOT_FOUND


def test_the_command_takes_a_job_and_a_file(site, pair):
    run = site.run("compare", pair[0], FLAWED, "--format", "json")
    change = json.loads(run.stdout)["changes"][0]
    assert (run.returncode, change["kind"]) == (0, "amount")
    assert change["before"].keys() == change["after"].keys() == {"quote", "start", "end", "boxes"}


def test_the_command_fails_for_a_refused_file_and_for_an_unread_page(site, tmp_path):
    run = site.run("compare", CLEAN, TRUNCATED)
    assert (run.returncode, run.stdout, "DOCUMENT_CORRUPT" in run.stderr) == (1, "", True)
    mixed, out = DATA / "hard-cases" / "mixed_text_and_scan.pdf", tmp_path / "redline.html"
    run = site.run("compare", mixed, mixed, "--format", "html", "--out", out, "--language", "en")
    assert (run.returncode, "not compared" in run.stderr) == (1, True)
    assert "Not compared" in out.read_text()
    assert site.run("compare", CLEAN, tmp_path / "absent.pdf").returncode == 2


def test_the_command_ranks_a_quote_once_its_tax_is_settled(site, tmp_path):
    paths = [tmp_path / "alder.csv", tmp_path / "birch.csv"]
    for path, price, note in zip(paths, (52, 48), ("Prices include VAT.", ""), strict=True):
        head = f"Quotation\nSupplier: {path.stem} Ltd\nDescription,Qty,Unit price,Amount"
        path.write_text(f"{head}\nDesk lamp,10,${price},${price}0\nBulb,5,$2,$10\n{note}\n")
    jobs = [ended(site, path) for path in paths]
    item, _ = site.admin.compare(jobs, quotes=True).quotes.items
    assert [list(offer.obstacles) for offer in item.offers] == [[], ["tax_unknown"]]
    run = site.run("compare", *jobs, "--quotes", "--settle=2:tax=excluded", "--settle=2:rate=20%")
    assert "52.00 × 10 ★ lowest" in run.stdout and "ranked as 57.60" in run.stdout
