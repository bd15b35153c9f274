from pathlib import Path

from playwright.sync_api import expect

CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"
NAME = "<b>冷链</b>/2026"


def test_an_import_is_indexed_and_a_hit_jumps_to_its_highlight(desk):
    page = desk.page
    desk.open("#/collections")
    page.get_by_role("button", name="Import documents").click()
    form = page.get_by_role("dialog")
    form.get_by_label("Collection").fill(NAME)
    form.get_by_label("Files").set_input_files(CONTRACT)
    form.get_by_label("Reference").fill("M-41")
    form.get_by_role("button", name="Import documents").click()
    expect(page.get_by_role("heading", name=NAME)).to_be_visible()
    expect(page.get_by_role("row", name="M-41")).to_contain_text("Indexed")

    page.get_by_role("main").get_by_role("link", name="Search").click()
    page.get_by_role("searchbox").fill("逾期交货")
    page.keyboard.press("Enter")
    hit = page.locator(".search-hit").first
    expect(hit.locator("mark", has_text="逾期交货")).to_be_visible()

    page.get_by_role("searchbox").fill("")
    page.get_by_role("button", name="Filters", exact=True).click()
    page.get_by_label("Provision").select_option("penalty")
    page.get_by_label("Its rate is over").fill("0.1%")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status").filter(has_text="1 document")).to_be_visible()
    expect(hit).to_contain_text("0.5%")
    hit.get_by_role("link").first.click()
    expect(page.locator(".highlight").first).to_be_in_viewport()
