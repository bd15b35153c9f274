"""Due diligence, from the upload to the export."""

import re
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from tests.support.grids import COURT, contract
from tests.system.console.test_journey import words_under

CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"
TEXTS = {
    "松溪.txt": contract(more="乙方可以随时解除本合同。"),
    "竹业.txt": contract("安吉竹业有限公司", "9,500.00", "10个工作日", COURT),
    "云帆.txt": contract("杭州云帆科技有限公司", "1,500,000.00", "2个月"),
}
STRICT = "title: Strict\npositions:\n  soon: {title: Paid soon, term: payment_period, max: 30 days}"


def column(page, label):
    """The cells under a heading."""
    heading = page.locator("thead th").filter(has_text=re.compile(f"^{label}$"))
    return page.locator(f"tbody td:nth-child({heading.evaluate('th => th.cellIndex') + 1})")


def test_upload_sort_rule_down_a_column_run_a_playbook_save_and_export(desk):
    page = desk.page
    files = {CONTRACT.name: CONTRACT.read_bytes()} | {n: t.encode() for n, t in TEXTS.items()}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files([{"name": n, "mimeType": "", "buffer": b} for n, b in files.items()])
    expect(page.get_by_role("link", name="云帆.txt")).to_be_visible()
    page.get_by_role("navigation").get_by_role("link", name="Grid").click()
    expect(page.locator(".grid-status")).to_have_text("4 documents")
    documents, pane = page.get_by_role("rowheader"), page.get_by_role("complementary")

    page.get_by_role("button", name="Total", exact=True).click()
    expect(documents).to_have_text(["竹业.txt", "松溪.txt", CONTRACT.name, "云帆.txt"])
    expect(column(page, "Exclusivity").first).to_have_text("Silent")
    column(page, "Total").nth(2).click()
    highlight = pane.locator(".box.highlight").first
    expect(highlight).to_be_in_viewport()
    assert re.search("[0-9壹-玖]", words_under(highlight, CONTRACT))

    periods = column(page, "Payment period")
    periods.first.click()
    expect(pane.locator("mark.highlight").first).to_contain_text("10个工作日")
    page.keyboard.press("a")
    expect(pane.locator("mark.highlight").first).to_contain_text("90日")
    page.keyboard.press("c")
    page.get_by_label("Answer").fill("45 days")
    page.keyboard.press("Enter")
    expect(periods.nth(1)).to_have_text("45 days")
    expect(page.locator("td.reviewed")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    expect(pane.get_by_role("link")).to_have_text(CONTRACT.name)
    expect(highlight).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(pane).to_be_hidden()

    desk.client.save_playbook("strict", STRICT)
    page.get_by_role("button", name="Run a playbook").click()
    page.get_by_role("combobox", name="Playbook").select_option("strict")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".grid-status")).to_have_text("4 documents")
    page.get_by_role("button", name="Columns").click()
    page.get_by_label("Find a column").fill("soon")
    page.get_by_role("checkbox", name="Paid soon").check()
    page.get_by_role("button", name="Apply").click()
    expect(column(page, "Paid soon").nth(1)).to_contain_text("Off")
    expect(page.locator("td.reviewed")).to_have_count(2)

    page.get_by_role("button", name="Filter and count: Payment period").click()
    expect(page.get_by_role("checkbox", name="45 days 1")).to_be_visible()
    page.get_by_label("From").fill("soon")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("length of time")
    page.get_by_label("From").fill("45天")
    page.get_by_label("Up to").fill("2 months")
    page.keyboard.press("Enter")
    expect(documents.first).to_have_text("松溪.txt")
    kept = documents.all_inner_texts()
    page.get_by_role("button", name="Save view").click()
    page.get_by_label("Name").fill("Slow payers")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Saved views")).to_have_value("Slow payers")

    desk.open("#/inbox")
    page.get_by_role("button", name="中文").click()
    page.get_by_role("link", name="汇总表").click()
    page.get_by_label("已存视图").select_option("Slow payers")
    expect(documents).to_have_text(kept)
    with page.expect_download() as download:
        page.get_by_role("button", name="导出").click()
    assert download.value.suggested_filename == "grid.xlsx"
    with download.value.path().open("rb") as file:
        header, *rows = openpyxl.load_workbook(file).active.iter_rows(values_only=True)
    assert [row[0] for row in rows] == kept
    first = dict(zip(header, rows[0], strict=True))
    assert first["付款期限"] == "45日" and "收到发票后90日" in first["付款期限：原文"]
    assert "第二条" in first["付款期限：位置"]
