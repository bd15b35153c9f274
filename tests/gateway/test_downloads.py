"""Downloads, through a real gateway, parser and structurer."""

from io import BytesIO
from pathlib import Path
from textwrap import dedent

import openpyxl
import pymupdf
import pytest
from PIL import Image

from pincite.errors import Reason
from pincite.reports import ReportFormat
from pincite.v1.analysis_pb2 import GivenPlaybook, ReviewOptions
from pincite.v1.downloads_pb2 import PICTURE_FORMAT_WEBP
from pincite.v1.gateway_pb2 import ROLE_REVIEW, ROLE_SUBMIT
from pincite.v1.job_pb2 import Filing
from tests.support.failures import refusal
from tests.support.pdfs import Pdf, paragraph
from tests.support.redlines import W, part
from tests.support.sites import WORKERS, Site

EXAMPLES = Path(__file__).parents[2] / "examples"
CONTRACT, WORD = EXAMPLES / "purchase_contract_zh.pdf", EXAMPLES / "services_agreement_en.docx"


@pytest.fixture(scope="module")
def site(backing):
    with Site(backing, indexing=False, http_hosts="localhost") as site:
        site.start("parser", "structurer", "inference")
        site.start_gateways()
        site.start(*WORKERS)
        site.admin = site.client()
        yield site


def ended(site, path, **options):
    return site.admin.wait(site.admin.submit(path, **options).id).id


def noted(site, job, action):
    return [dict(entry.facts) for entry in site.admin.audit_entries(job, action=action)]


def rows_of(register):
    header, *rows = openpyxl.load_workbook(BytesIO(register)).worksheets[0].values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_scrolling_through_pages_is_audited_once_by_each_gateway(site):
    job = ended(site, CONTRACT)
    for page in (1, 2, 3, 2, 1):
        picture = site.admin.page_picture(job, page, 300, PICTURE_FORMAT_WEBP)
        image = Image.open(BytesIO(picture.data))
        assert (picture.media_type, image.format, image.width) == ("image/webp", "WEBP", 300)
    assert 1 <= noted(site, job, "viewed").count({"what": "pages"}) <= len(site.gateways)
    assert refusal(site.admin.page_picture, job, 4).reason == Reason.NOT_FOUND
    assert refusal(site.admin.page_picture, job, 1, 4001).reason == Reason.INVALID_REQUEST


def test_original_comes_back_as_an_attachment_even_if_it_was_refused(site, tmp_path):
    path = tmp_path / '合同 "一";.html'
    path.write_bytes(b"\x7fELF" + bytes(range(256)) * 10_000)
    job = ended(site, path)
    assert site.admin.original(job).file_name == path.name
    response = site.http().get(f"/v1/jobs/{job}/original")
    assert response.content == path.read_bytes()
    assert response.headers["content-type"] == "application/octet-stream"
    assert response.headers["content-disposition"].startswith("attachment;")
    assert noted(site, job, "downloaded") == [{"what": "original"}] * 2
    assert refusal(site.admin.report, job, ReportFormat.ANNOTATED).reason == Reason.WRONG_STATE


def test_reports_follow_the_review(site):
    job = ended(site, CONTRACT)
    analysis = site.admin.review(job).analysis
    total = next(field for field in analysis.fields if field.name == "total_amount")
    rejected = next(each for each in analysis.findings if "仲裁" in each.message)
    site.admin.decide(job, rejected, "reject")
    site.admin.decide(job, total, "correct", "468000")

    report = site.admin.report(job, ReportFormat.PDF)
    assert report.file_name == f"{CONTRACT.name}.report.pdf"
    document = pymupdf.open("pdf", report.data)
    text = "".join(page.get_text() for page in document)
    assert "468,000.00" in text
    assert "机器原结果：486000.00" in text
    assert rejected.title in text
    assert not any(rejected.title in title for _, title, _ in document.get_toc())

    copy = pymupdf.open("pdf", site.admin.report(job, ReportFormat.ANNOTATED).data)
    notes = [annotation.info["content"] for page in copy for annotation in page.annots()]
    assert len(notes) > 3
    assert ["已驳回" in note for note in notes if rejected.title in note] == [True]
    assert any("468,000.00" in note and "人工更正" in note for note in notes)

    assert rows_of(site.admin.register([job]).data)[0]["总金额"] == 468_000
    formats = {facts.get("format", facts["what"]) for facts in noted(site, job, "downloaded")}
    assert formats == {"pdf", "annotated", "register"}


def test_locked_file_needs_its_password_again_and_never_from_a_url(site, tmp_path):
    path = Pdf(paragraph()).save(tmp_path, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="plum")
    job, http = ended(site, path, password="plum"), site.http()
    for address, asked in (("pages/1", {}), ("report", {"format": "REPORT_FORMAT_ANNOTATED"})):
        url = f"/v1/jobs/{job}/{address}"
        assert http.post(url, json=asked | {"password": "plum"}).status_code == 200
        assert http.get(url, params=asked).json()["error"]["reason"] == Reason.PASSWORD_REQUIRED
        assert http.get(url, params=asked | {"password": "plum"}).is_client_error


def test_flowing_format_has_reports_but_no_pages(site):
    job = ended(site, WORD)
    assert b"SERVICES AGREEMENT" in site.admin.report(job, ReportFormat.HTML).data.upper()
    assert refusal(site.admin.page_picture, job, 1).reason == Reason.FORMAT_UNSUPPORTED
    for format in (ReportFormat.ANNOTATED, ReportFormat.SVG):
        assert refusal(site.admin.report, job, format).reason == Reason.FORMAT_UNSUPPORTED


def test_redline_bears_the_authors_name_and_is_audited(site):
    job = ended(site, WORD)
    file = site.admin.report(job, ReportFormat.REDLINE, author=" Lin & Co ")
    assert file.file_name == f"{WORD.name}.redline.docx"
    assert {each.get(f"{W}author") for each in part(file.data, "comments")} == {"Lin & Co"}
    (facts,) = noted(site, job, "downloaded")
    assert (facts["format"], facts["author"]) == ("redline", "Lin & Co")
    error = refusal(site.admin.report, job, ReportFormat.REDLINE, author="a\x00")
    assert error.reason == Reason.INVALID_REQUEST


def test_redline_has_only_the_edits_that_pass_their_check(site):
    book = """
    protects: both
    positions:
      code: {title: Code, says: escrow, required: true, edit: clause, wording: Code is in escrow.}
      bond: {title: Bond, says: surety bond, required: true, edit: clause,
             wording: The Supplier shall give the pledge set out in Clause 24.}
    """
    options = ReviewOptions(playbooks=[GivenPlaybook(name="own", text=dedent(book))])
    file = site.admin.report(ended(site, WORD, options=options), ReportFormat.REDLINE)
    inserted = "".join(
        "".join(each.itertext()) for each in part(file.data, "document").iter(f"{W}ins")
    )
    assert "Code is in escrow." in inserted
    assert "pledge" not in inserted  # it would refer to a clause that is not there


def test_redline_of_a_pdf_is_a_pdf(site):
    asked = {"format": "redline", "author": "林律师"}
    answer = site.http().get(f"/v1/jobs/{ended(site, CONTRACT)}/report", params=asked)
    assert answer.headers["content-type"] == "application/pdf"
    assert ".redline.pdf" in answer.headers["content-disposition"]
    document = pymupdf.open("pdf", answer.content)
    assert {each.info["title"] for page in document for each in page.annots()} == {"林律师"}


def test_side_that_matches_no_party_gets_no_redline(site):
    job = ended(site, WORD, options=ReviewOptions(side="Nobody Ltd"))
    error = refusal(site.admin.report, job, ReportFormat.REDLINE)
    assert error.reason == Reason.WRONG_STATE
    assert "No party matches" in error.message


def test_register_of_a_batch_lists_refused_files_too(site, tmp_path):
    (empty := tmp_path / "empty.pdf").write_bytes(b"%PDF-1.7")
    for path, batch in ((CONTRACT, "march"), (WORD, "april"), (empty, "march")):
        ended(site, path, filing=Filing(batch=batch))
    run = site.run("report", "--batch", "march", "--format", "register", "--out", tmp_path)
    assert run.returncode == 0, run.stderr
    rows = rows_of((tmp_path / "register.xlsx").read_bytes())
    assert [(row["文件"], row["状态"]) for row in rows] == [
        (CONTRACT.name, "已完成"),
        ("empty.pdf", "未能读取"),
    ]
    assert refusal(site.admin.register).reason == Reason.INVALID_REQUEST


@pytest.mark.parametrize(("role", "tenant"), [(ROLE_REVIEW, "other"), (ROLE_SUBMIT, "")])
def test_nothing_is_given_to_a_key_that_may_not_see_the_job(site, role, tenant):
    job = ended(site, CONTRACT, filing=Filing(collection="ours"))
    stranger = site.client(site.admin.create_key(role, tenant).secret)
    errors = [
        refusal(stranger.page_picture, job, 1),
        refusal(stranger.original, job),
        refusal(stranger.report, job),
        refusal(stranger.register, [job]),
        refusal(stranger.register, collection="ours"),
    ]
    assert {error.reason for error in errors} == {Reason.NOT_FOUND}
