"""The pages of key dates and of parties."""

from datetime import date, timedelta

from icalendar import Calendar
from playwright.sync_api import expect

from tests.support.dates import CODE, ENGLISH, SUPPLIER, purchase, supplement


def test_a_reviewer_dates_an_event_exports_the_calendar_and_reads_a_party(desk, tmp_path):
    texts = {"<b>main": purchase(1), "copy": purchase(1) + "\n", "later": supplement(1)}
    for name, text in (texts | {"dollars": purchase(2, "5,000美元"), "en": ENGLISH}).items():
        (path := tmp_path / f"{name}.txt").write_text(text)
        desk.submit(path)
    page, accepted = desk.page, date.today() - timedelta(days=350)
    page.get_by_role("link", name="Dates").click()
    page.get_by_role("button", name="Show them").click()
    expect(page.locator(".key-date")).to_have_count(2)
    warranty = page.locator(".key-date", has_text="<b>main.txt").filter(has_text="warranty")
    expect(warranty).to_contain_text("Waits on: 设备验收合格")
    warranty.get_by_role("button", name="Give its date").click()
    page.get_by_label("The day of").fill(accepted.isoformat())
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".key-date")).to_have_count(1)

    page.get_by_role("button", name="Next 90 days").click()
    expect(warranty).to_contain_text(f"{accepted} + 12 months")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Export to calendar").click()
    events = Calendar.from_ical(saved.value.path().read_bytes()).walk("VEVENT")
    assert sum("End of the warranty" in event["summary"] for event in events) == 1
    warranty.locator("blockquote a").first.click()
    expect(page.locator("mark").first).to_contain_text("质保期为12个月")

    page.get_by_role("link", name="Parties").first.click()
    page.get_by_role("searchbox").fill(CODE)
    expect(page.locator("tbody tr")).to_have_count(1)
    page.get_by_role("link", name=SUPPLIER).click()
    expect(page.locator(".party-sums strong")).to_have_text(["CNY 120,000.00", "USD 5,000.00"])
    expect(page.get_by_role("row", name="copy.txt")).to_contain_text("Second copy, not counted")
    expect(page.get_by_role("region", name="Open risks").locator("li").first).to_be_visible()
    page.get_by_role("button", name="中文").click()
    expect(page.get_by_role("region", name="关键日期")).to_contain_text("经 later.txt 变更")
