"""A reviewer's day, from the upload to the report."""

from pathlib import Path

import pymupdf
from playwright.sync_api import expect

RISKS = Path(__file__).parents[2] / "data" / "risks"
CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"


def words_under(highlight, path):
    """What the PDF itself has at the place on the screen that is lit."""
    sheet = highlight.locator("xpath=ancestor::*[@data-page]")
    lit, frame = highlight.bounding_box(), sheet.bounding_box()
    with pymupdf.open(path) as document:
        page = document[int(sheet.get_attribute("data-page")) - 1]
        scale = page.rect.width / frame["width"]
        left, top = (lit["x"] - frame["x"]) * scale, (lit["y"] - frame["y"]) * scale
        inside = (
            left + 2,
            top + 2,
            left + lit["width"] * scale - 2,
            top + lit["height"] * scale - 2,
        )
        return page.get_textbox(inside).strip()


def test_upload_follow_a_finding_correct_a_fact_and_download_the_report(desk):
    page = desk.page
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    upload = {
        "name": "采购合同.pdf",
        "mimeType": "application/pdf",
        "buffer": CONTRACT.read_bytes(),
    }
    chooser.value.set_files(upload)
    row = page.get_by_role("row").filter(has_text="采购合同.pdf")
    expect(row).to_contain_text("3 high")
    row.get_by_role("link").click()

    page.get_by_role("button", name="或裁或审").click()
    highlight = page.locator(".box.highlight").first
    expect(highlight).to_be_in_viewport()
    expect(page.get_by_label("Page number")).to_have_value("2")
    expect(page.get_by_role("img", name="Page 2")).to_be_in_viewport()
    assert "仲裁" in words_under(highlight, CONTRACT)
    page.get_by_role("button", name="大小写金额不一致").click()
    expect(highlight).to_be_in_viewport()
    assert words_under(highlight, CONTRACT) == "肆拾陆万捌仟元整"

    page.get_by_role("tab", name="Facts").click()
    total = page.locator(".item", has_text="总金额")
    expect(total.locator(".value")).to_have_css("color", "rgb(179, 38, 30)")
    total.click()
    total.get_by_role("button", name="Correct").click()
    page.get_by_label("Value").fill("not a sum")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("not accepted")
    page.get_by_label("Value").fill("46.8万元")
    page.get_by_role("button", name="Save").click()
    expect(total.locator(".value")).to_have_text("468,000.00")
    expect(total).to_contain_text("Pincite had read: 486000.00")
    page.get_by_role("tab", name="Risks").click()
    expect(page.locator(".cards.findings", has_text="大小写金额不一致")).to_have_count(1)
    expect(page.locator(".cards.withdrawn")).to_have_count(0)

    page.get_by_role("button", name="Download").click()
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="Report as PDF").click()
    assert download.value.suggested_filename.startswith("采购合同")
    with pymupdf.open(download.value.path(), filetype="pdf") as report:
        assert "468000.00" in "".join(sheet.get_text() for sheet in report).replace(",", "")


def test_two_versions_are_compared_and_a_change_is_followed_to_its_page(desk):
    page, names = desk.page, ("equipment_clean.pdf", "equipment_flawed.pdf")
    _, later = (desk.submit(RISKS / name, filing={"batch": "journey"}) for name in names)
    desk.open("#/inbox?batch=journey")
    expect(page.locator("tbody tr")).to_have_count(2)
    page.get_by_label("Select all").check()
    page.get_by_role("button", name="Compare").click()
    expect(page.get_by_text(" → ".join(names))).to_be_visible()
    change = page.locator(".compare-change").filter(has=page.locator("ins")).first
    inserted = change.locator("ins").first.inner_text()
    change.get_by_role("button").click()
    change.locator(f"a[href*='{later}']").click()
    highlight = page.locator(".box.highlight").first
    expect(highlight).to_be_in_viewport()
    assert inserted[0] in words_under(highlight, RISKS / names[1])
