from pathlib import Path

from playwright.sync_api import expect

from tests.support.office import write_docx
from tests.support.redlines import tracked

RISKS = Path(__file__).parents[2] / "data" / "risks"


def test_files_are_added_compared_and_each_change_is_found_in_the_text(desk):
    page = desk.page
    desk.open("#/compare")
    files = [RISKS / "services_en_clean.pdf", RISKS / "services_en_flawed.docx"]
    page.locator(".compare-picker input[type=file]").set_input_files(files)
    page.get_by_role("button", name="Compare").click()
    page.get_by_role("button", name="Around changes").click()
    page.locator(".compare-change > button", has_text="sixty (60) days").click()
    expect(page.locator("ins.compare-lit")).to_have_text("sixty (60)")
    expect(page.locator("ins.compare-lit")).to_be_in_viewport()
    page.keyboard.press("ArrowDown")
    expect(page.locator("ins.compare-lit")).to_have_text("12.4")
    expect(page.locator(".compare-change", has_text="Commercially Sensitive")).to_be_visible()
    page.get_by_role("button", name="set aside").click()
    page.locator(".compare-text ins", has_text="12.4").click()
    expect(page.locator(".compare-change[aria-current]")).to_contain_text("4.1 → 12.4")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert "<ins>12.4</ins>" in download.value.path().read_text()


def test_quotes_are_one_table_with_the_lowest_marked(desk, tmp_path):
    jobs = []
    for seller, price in (("Alder", 52), ("Birch", 48), ("Cedar", 50)):
        path = tmp_path / f"{seller}.csv"
        head = f"Quotation\nSupplier: {seller} Ltd\nDescription,Qty,Unit price,Amount\n"
        rows = f"Desk lamp,10,${price}.00,${price}0.00\nBulb,5,$2.00,$10.00\n"
        path.write_text(f"{head}{rows}Prices include VAT.\n")
        jobs.append(desk.submit(path))
    desk.open("#/compare?" + "&".join(f"job={job}" for job in jobs))
    lowest = desk.page.get_by_role("row", name="Desk lamp").locator(".compare-lowest")
    expect(lowest).to_contain_text("48.00")
    assert jobs[1] in lowest.get_by_role("link").get_attribute("href")


def test_next_round_shows_what_became_of_each_edit_and_what_was_not_tracked(desk, tmp_path):
    terms = (
        "仓储合同",
        "第一条 甲方应于收到发票后{}日内付清仓储费。",
        "第二条 货物毁损的，乙方应按进货价的{}%赔偿。",
        "第三条 乙方应提前{}日通知甲方盘点。",
        "第四条 争议提交{}的法院裁判。",
    )
    ours = ("", "[我:30|60]", "[我:80|100]", "[我:3|7]", "仓库所在地")
    theirs = ("", "60", "[彼:100|85]", "[彼:7|3]", "乙方住所地")
    jobs = [
        desk.submit(
            write_docx(tmp_path / name, "".join(map(tracked, map(str.format, terms, words))))
        )
        for name, words in (("ours.docx", ours), ("theirs.docx", theirs))
    ]
    desk.open(f"#/compare?job={jobs[0]}&job={jobs[1]}")
    page, entries = desk.page, desk.page.locator(".compare-change")
    expect(page.locator(".notice")).to_contain_text("1 change was made without tracking")
    expect(entries.locator(".badge")).to_have_text(["Changed", "Refused", "Taken"])
    expect(entries.first).to_contain_text("Now reads: 货物毁损的，乙方应按进货价的85%赔偿")
    entries.first.get_by_role("button").click()
    expect(page.locator("ins.compare-lit")).to_have_text("85")
    page.get_by_role("button", name="3 changes").click()
    expect(entries.filter(has_text="Not tracked")).to_contain_text("乙方住所")
