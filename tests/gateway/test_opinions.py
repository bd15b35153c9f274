"""Opinions, through a real gateway, parser and structurer, and through the command."""

import base64
import io
import shutil
from pathlib import Path

import docx
import pymupdf
import pytest

from pincite.errors import Reason
from pincite.reports import ReportFormat
from pincite.v1.analysis_pb2 import ReviewOptions
from pincite.v1.gateway_pb2 import ROLE_ADMIN, ROLE_REVIEW
from tests.support.failures import refusal
from tests.support.reports import word_text
from tests.support.sites import WORKERS, Site

CONTRACT = Path(__file__).parents[2] / "examples" / "purchase_contract_zh.pdf"


def letterhead(path, words):
    document = docx.Document()
    document.add_paragraph(words)
    document.save(path)
    return path


@pytest.fixture(scope="module")
def templates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("templates")
    letterhead(folder / "default.docx", "Server's {{side}}")
    return folder


@pytest.fixture(scope="module")
def site(backing, templates):
    settings = {"indexing": False, "http_hosts": "localhost", "opinion_templates": templates}
    with Site(backing, **settings) as site:
        site.start("parser", "structurer", "inference")
        site.start_gateways()
        site.start(*WORKERS)
        site.admin = site.client()
        yield site


def ended(client, side="乙方"):
    return client.wait(client.submit(CONTRACT, options=ReviewOptions(side=side)).id).id


@pytest.fixture(scope="module")
def job(site):
    return ended(site.admin)


def test_each_tenant_has_its_own_template(site, job, templates):
    file = site.admin.report(job, ReportFormat.OPINION)
    assert file.file_name == f"{CONTRACT.name}.opinion.docx"
    assert word_text(file.data).startswith("Server's 乙方")
    other = site.client(site.admin.create_key(ROLE_REVIEW, "other").secret)
    theirs = ended(other)
    assert word_text(other.report(theirs, ReportFormat.OPINION).data).startswith("合同审查意见书")
    letterhead(templates / "other.docx", "{{nonsense}}")
    error = refusal(other.report, theirs, ReportFormat.OPINION)
    assert error.reason == Reason.MISCONFIGURED
    assert "{{nonsense}}" in error.message


def test_request_carries_a_template_over_rest(site, job, tmp_path):
    template = letterhead(tmp_path / "own.docx", "Own {{author}}").read_bytes()
    body = {
        "format": "REPORT_FORMAT_OPINION",
        "author": "Lin",
        "template": base64.b64encode(template).decode(),
    }
    answer = site.http().post(f"/v1/jobs/{job}/report", json=body)
    assert docx.Document(io.BytesIO(answer.content)).paragraphs[0].text == "Own Lin"
    error = refusal(site.admin.report, job, ReportFormat.PDF, template=template)
    assert error.reason == Reason.INVALID_REQUEST


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_pdf_is_on_the_tenants_template(site, job):
    text = pymupdf.open("pdf", site.admin.report(job, ReportFormat.OPINION_PDF).data)[0].get_text()
    assert "".join(text.split()).startswith("Server's乙方合同审查意见书")


def test_pdf_bears_the_author_and_the_download_is_audited(site):
    plain = site.client(site.admin.create_key(ROLE_ADMIN, "plain").secret)
    file = plain.report(job := ended(plain), ReportFormat.OPINION_PDF, author="林律师")
    assert file.file_name == f"{CONTRACT.name}.opinion.pdf"
    assert "林律师" in pymupdf.open("pdf", file.data)[0].get_text()
    entries = plain.audit_entries(job, action="downloaded")
    assert ("opinion-pdf", "林律师") in {(e.facts["format"], e.facts["author"]) for e in entries}


def test_side_that_matches_no_party_gets_no_opinion(site):
    error = refusal(site.admin.report, ended(site.admin, "Nobody Ltd"), ReportFormat.OPINION)
    assert error.reason == Reason.WRONG_STATE
    assert "No party matches" in error.message


def test_commands_take_a_template_and_refuse_a_bad_one_at_once(site, job, tmp_path):
    template = letterhead(tmp_path / "own.docx", "Own {{side}}")
    for command in (("report", job), ("analyze", CONTRACT, "--side=b")):
        asked = (*command, "--format=opinion", "--out", out := tmp_path / command[0], "--template")
        run = site.run(*asked, CONTRACT)
        assert (run.returncode, out.exists()) == (2, False)
        assert "template cannot be opened" in run.stderr
        assert site.run(*asked, template).returncode == 0
        file = (out / f"{CONTRACT.name}.opinion.docx").read_bytes()
        assert word_text(file).startswith("Own 乙方")


def test_report_on_a_refused_file_is_in_the_language_asked_for(site, tmp_path):
    path = letterhead(tmp_path / "cut.docx", "Cut")
    path.write_bytes(path.read_bytes()[:3000])
    job = site.admin.wait(site.admin.submit(path, options=ReviewOptions(language="zh")).id)
    assert "请用原程序打开后重新保存" in site.admin.report(job.id, ReportFormat.TEXT).data.decode()
