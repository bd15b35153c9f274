"""The inbox and operations, over services that stall and fail when they are told to."""

import json

import openpyxl
import pytest
from playwright.sync_api import expect

from pincite.errors import Reason
from pincite.v1.packs_pb2 import PackSet
from pincite.v1.summary_pb2 import Claim
from tests.support.scripted import Scripted
from tests.support.sites import ADMIN_KEY, WORKERS, Site


class Services(Scripted):
    async def GetPacks(self, request, context):
        return PackSet(files=[{"name": "ours.yaml"}], reload_error="ours.yaml: no such rule")

    async def Answer(self, request, context):
        quote = {"quote": "contract", "start": 0, "end": 8}
        yield Claim(text="It is a contract.", evidence=[quote])
        yield Claim(text="It is free.", rejection="The quote does not say so.")


@pytest.fixture
def site(backing, request):
    settings = {"http_hosts": "localhost", "ocr_parallel_pages": 1, "max_file_bytes": 10_000}
    with Site(backing, **settings, **getattr(request, "param", {})) as site:
        site.services = Services(site)
        site.start_gateways()
        site.admin = site.client()
        yield site


@pytest.fixture
def page(open_desk, site):
    return open_desk(f"http://{site.http_address}").sign_in(ADMIN_KEY).page


def drop(page, *names, text="contract", scanned=0, password=""):
    facts = {"text": text, "pages": max(3, scanned), "scanned": scanned, "password": password}
    files = [[name, json.dumps(facts | {"name": name})] for name in names]
    transfer = page.evaluate_handle(
        """(files) => {
            const transfer = new DataTransfer();
            files.forEach(([name, content]) => transfer.items.add(new File([content], name)));
            return transfer;
        }""",
        files,
    )
    page.get_by_text("Drop files").dispatch_event("drop", {"dataTransfer": transfer})
    return page.get_by_role("row").filter(has_text=names[0])


def test_row_tells_each_state_as_it_comes_and_the_trace_tells_them_after(site, page):
    third_page = site.services.hold("Recognize", 3)
    site.services.fail("Recognize", Reason.UNAVAILABLE, times=2, page=1)
    site.services.fail("Recognize", Reason.UNAVAILABLE, times=3, page=4)
    row = drop(page, "scan.pdf", scanned=5)
    expect(row).to_contain_text("QueuedNo lane chosen yet")
    site.start("worker-triage")
    expect(row).to_contain_text("QueuedPriority lane")
    site.start("worker-priority", "worker-summary")
    expect(row).to_contain_text("OCR: page 3 of 5")
    third_page.set()
    expect(row).to_contain_text("Partial1 page unread · 1 page read by the quick OCR")

    row.get_by_role("button", name="Actions").click()
    page.get_by_role("menuitem", name="Show the trace").click()
    expect(page.get_by_role("row").filter(has_text="Page unread")).to_contain_text("page 4")
    expect(page.locator(".track .bar.fallback").first).to_be_visible()
    page.get_by_role("link", name="Operations").click()
    expect(page.get_by_role("row").filter(has_text="Object store")).to_contain_text("Healthy")
    expect(page.get_by_role("alert")).to_contain_text("ours.yaml: no such rule")
    site.services.stop("ocr")
    expect(page.locator(".health tr", has_text="OCR")).to_contain_text("Down")


def test_options_go_with_a_drop_and_a_refused_upload_says_why(site, page):
    site.start(*WORKERS)
    page.get_by_role("button", name="Options").click()
    page.get_by_role("combobox", name="Collection").fill("并购")
    page.get_by_label("We act for").fill("乙方")
    page.get_by_label("Password").fill("secret")
    page.get_by_label("The payee is").select_option("sme")
    page.get_by_label("Urgent").check()
    expect(drop(page, "locked.pdf", password="secret")).to_contain_text("Ready")
    [job] = site.admin.list_jobs()
    assert (job.filing.collection, job.options.side, job.urgent) == ("并购", "乙方", True)
    assert job.options.context == {"payee_size": "sme"}

    drop(page, "huge.pdf", text="contract " * 2000)
    expect(page.get_by_role("alert")).to_contain_text("huge.pdf Not uploaded · Over a limit")
    row = drop(page, "other.pdf", password="another")
    expect(row).to_contain_text("FailedThe file needs its password")
    page.get_by_role("button", name="Needs attention").click()
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("button", name="All", exact=True).click()
    row.get_by_role("button", name="Enter password").click()
    page.get_by_role("dialog").get_by_label("Password").fill("another")
    page.keyboard.press("Enter")
    expect(row).to_contain_text("Ready")


def test_locked_file_is_analysed_again_only_with_its_password(site, page):
    site.start(*WORKERS)
    page.get_by_role("button", name="Options").click()
    page.get_by_label("Password").fill("secret")
    row = drop(page, "locked.pdf", password="secret")
    expect(row).to_contain_text("Ready")
    row.get_by_role("button", name="Actions").click()
    page.get_by_role("menuitem", name="Analyse again").click()
    password = page.get_by_role("dialog").get_by_label("Password")
    password.fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("it was wrong")
    [job] = site.admin.list_jobs()
    assert job.revision == 1 and not job.HasField("error")
    password.fill("secret")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert site.admin.wait(job.id).revision == 2


def test_many_files_are_paged_found_cancelled_listed_and_deleted(site, page):
    drop(page, *(f"file {number:02}.pdf" for number in range(53)))
    rows = page.locator("tbody tr")
    expect(page.get_by_role("button", name="Older")).to_be_visible()
    expect(page.get_by_role("button", name="Stop")).to_have_count(0)
    page.reload()
    page.get_by_role("button", name="Older").click()
    expect(rows).to_have_count(3)
    page.get_by_label("Find by name").fill("FILE 4")
    expect(rows).to_have_count(10)
    rows.first.get_by_role("button", name="Cancel").click()
    expect(rows.first).to_contain_text("Cancelled")
    rows.first.get_by_role("button", name="Retry").click()
    expect(rows.first).to_contain_text("Queued")

    page.get_by_label("Select all").check()
    expect(page.get_by_role("button", name="Compare")).to_be_disabled()
    with page.expect_download() as download:
        page.get_by_role("button", name="XLSX register").click()
    with download.value.path().open("rb") as file:
        cells = {cell for row in openpyxl.load_workbook(file).active.values for cell in row}
    assert {cell for cell in cells if str(cell).endswith(".pdf")} == {
        f"file 4{number}.pdf" for number in range(10)
    }
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.get_by_text("No document matches")).to_be_visible()
    assert len(list(site.admin.list_jobs())) == 43


def test_answer_quotes_the_text_and_what_is_unverified_is_red(site, page):
    site.start(*WORKERS)
    row = drop(page, "asked.pdf")
    expect(row).to_contain_text("Ready")
    row.get_by_role("link").click()
    page.get_by_role("tab", name="Ask").click()
    page.get_by_label("Ask about this document").fill("What is it?")
    page.keyboard.press("Enter")
    unverified = page.get_by_role("button", name="It is free.")
    expect(unverified).to_have_css("color", "rgb(179, 38, 30)")
    page.get_by_role("button", name="It is a contract.").click()
    expect(page.locator(".item.open .quote")).to_contain_text("contract")


def test_list_says_when_it_has_lost_the_server_and_recovers(site, page):
    row = drop(page, "waiting.pdf")
    expect(row).to_be_visible()
    site.kill("gateway")
    expect(page.get_by_text("The list may be out of date")).to_be_visible()
    expect(row).to_be_visible()
    site.start("gateway")
    expect(page.get_by_text("The list may be out of date")).to_have_count(0)


@pytest.mark.parametrize("site", [{"breaker_opens_over": 2, "breaker_closes_at": 1}], indirect=True)
def test_open_breaker_shows_on_its_lane(site, page):
    site.start("worker-triage")
    drop(page, "one.pdf", "two.pdf", "three.pdf")
    page.get_by_role("link", name="Operations").click()
    lane = page.locator(".lane", has_text="Priority lane")
    expect(lane).to_contain_text("waiting3running0Breaker open")
    expect(page.locator(".lane", has_text="Fast lane")).to_contain_text("Breaker closed")


def test_scan_waits_for_ocr_and_then_says_that_it_was_degraded(site, page):
    site.start(*WORKERS)
    ocr = site.services.hold("GetEngine")
    row = drop(page, "scan.pdf", scanned=2)
    expect(row).to_contain_text("Waiting for OCR")
    site.services.fail("Recognize", Reason.UNAVAILABLE, times=2, page=1)
    summary = site.services.hold("Summarize")
    ocr.set()
    expect(row).to_contain_text("Readable now")
    site.services.hold("GetEngine")  # or the page is read again at once
    summary.set()
    expect(row).to_contain_text("Degraded1 page read by the quick OCR")


def test_dropped_folder_gives_its_files_and_not_its_litter(site, page, tmp_path):
    (tmp_path / "March").mkdir()
    for name in ("lease.pdf", "March/invoice.pdf", ".DS_Store", "~$lease.docx", "March/Thumbs.db"):
        (tmp_path / name).write_text(name)
    expect(page.get_by_text("No documents yet")).to_be_visible()
    drag = {
        "x": 600,
        "y": 600,
        "data": {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1},
    }
    devtools = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, **drag})
    expect(page.locator("tbody tr")).to_have_count(2)
    expect(page.get_by_role("button", name="Stop")).to_have_count(0)
    assert {job.file_name for job in site.admin.list_jobs()} == {"lease.pdf", "invoice.pdf"}
