"""What the inbox says of a document is true of it."""

from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from pincite.errors import Reason
from pincite.v1.job_pb2 import STANDING_NEEDS_ATTENTION
from tests.support.failures import refusal

CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"
NO_TOTAL = "INVOICE\nInvoice No: INV-1\nInvoice date: 3 March 2026\nSeller: Northwind Trading Ltd\n"


def submit(desk, folder, name, text="周五下午团建，地点在城东公园，请自带水杯。"):
    (folder / name).write_text(text)
    return desk.submit(folder / name)


def row_of(desk, name):
    return desk.page.get_by_role("row").filter(has_text=name)


def test_unchecked_and_incomplete_documents_need_attention_until_marked(desk, tmp_path):
    job = submit(desk, tmp_path, "note.txt")
    submit(desk, tmp_path, "invoice.txt", NO_TOTAL)
    desk.open("#/inbox?attention=true")
    note = row_of(desk, "note.txt")
    expect(note).to_contain_text("Not checked")
    expect(row_of(desk, "invoice.txt")).to_contain_text("missing")
    note.get_by_role("button", name="Mark as reviewed").click()
    expect(note).to_have_count(0)
    desk.page.get_by_role("button", name="All", exact=True).click()
    expect(note).to_contain_text("ReviewedNot checked")
    note.get_by_role("button", name="Actions").click()
    desk.page.get_by_role("menuitem", name="Take off the mark").click()
    expect(note.get_by_role("button", name="Mark as reviewed")).to_be_visible()
    desk.open(f"#/jobs/{job}")
    expect(desk.page.get_by_text("Nothing that this document says was checked")).to_be_visible()


def test_document_is_reviewed_once_each_risk_and_each_doubt_has_its_own_ruling(desk):
    client, job = desk.client, desk.submit(CONTRACT)
    for finding in client.review(job).analysis.findings:
        client.decide(job, finding, "accept")
    desk.open("#/inbox?attention=true")
    row = row_of(desk, CONTRACT.name)
    expect(row).to_contain_text("1 doubtful")
    row.get_by_role("button", name="Mark as reviewed").click()
    desk.page.get_by_role("button", name="All", exact=True).click()
    expect(row).to_contain_text("Reviewed")
    assert refusal(client.mark, job, 2).reason == Reason.CONFLICT
    client.decide(job, client.review(job).analysis.findings[0], "undo")
    assert job in [
        each.id for each in client.list_jobs() if each.standing == STANDING_NEEDS_ATTENTION
    ]


def test_colleagues_deletion_leaves_the_rest_of_a_selection(desk, tmp_path):
    page = desk.page
    _, seen, unseen = (submit(desk, tmp_path, f"{name}.txt") for name in ("kept", "one", "two"))
    for name in ("kept", "one", "two"):
        page.get_by_label(f"Select {name}.txt").check()
    desk.client.delete(seen)
    expect(page.get_by_text("2 selected")).to_be_visible()
    page.get_by_label("Find by name").fill("kept")
    expect(page.locator("tbody tr")).to_have_count(1)
    page.wait_for_load_state("networkidle")
    desk.client.delete(unseen)
    with page.expect_download() as download:
        page.get_by_role("button", name="XLSX register").click()
    with download.value.path().open("rb") as file:
        assert [row[1] for row in openpyxl.load_workbook(file).active.values][1:] == ["kept.txt"]


def test_cancel_stops_an_import(desk):
    page, held = desk.page, []
    page.route("**/v1/jobs", lambda route: held.append(route) if held else first(route))

    def first(route):
        held.append(route)
        route.continue_()

    desk.open("#/collections")
    page.get_by_role("button", name="Import documents").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Collection").fill("stopped")
    files = [{"name": f"{n}.txt", "mimeType": "text/plain", "buffer": b"Minutes"} for n in range(5)]
    form.get_by_label("Files").set_input_files(files)
    form.get_by_role("button", name="Import documents").click()
    expect(form.get_by_role("progressbar")).to_have_js_property("value", 1)
    with page.expect_event("requestfailed", lambda request: request.method == "POST"):
        form.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("The import was stopped after 1 of 5 files")).to_be_visible()
    assert [job.file_name for job in desk.client.list_jobs(collection="stopped")] == ["0.txt"]
