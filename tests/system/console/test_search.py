from pathlib import Path

from playwright.sync_api import expect

from tests.support.backings import eventually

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


def contract(folder, name, more="", signed="2026年3月17日"):
    clauses = "".join(
        f"第{n}条 事项{n}\n{more or '乙方应当妥善保管货物'}，第{n * 7}批。\n" for n in range(1, 4)
    )
    text = (
        f"采购合同\n甲方：松原商贸有限公司\n乙方：启明机电有限公司\n{clauses}签订日期：{signed}\n"
    )
    (folder / name).write_text(text)
    return folder / name


def test_typed_limit_becomes_filters_that_can_be_changed(desk, tmp_path):
    page = desk.page
    desk.submit(contract(tmp_path, "steep.txt", "乙方违约的，应按合同总价的30%支付违约金"))
    desk.open("#/search")
    for typed in ("Penalty over 10%", "违约金超过10%"):
        page.get_by_role("searchbox").fill(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_text(f"“{typed}” was read as")).to_be_visible()
        expect(page.get_by_label("Its rate is over")).to_have_value("10%")
        expect(page.get_by_role("searchbox")).to_have_value("")
        expect(page.locator(".search-hit")).to_contain_text("steep.txt")
    page.get_by_label("Its rate is over").fill("50%")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Nothing was found")).to_be_visible()
    page.get_by_role("searchbox").fill("penalty under 1%")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Its rate is under")).to_have_value("1%")
    expect(page.get_by_label("Its rate is over")).to_have_value("")
    page.get_by_role("button", name="Search for these words instead").click()
    expect(page.get_by_role("searchbox")).to_have_value("penalty under 1%")


def test_hit_on_a_date_or_a_party_shows_it_as_corrected(desk, tmp_path):
    page, client = desk.page, desk.client
    job = desk.submit(contract(tmp_path, "dated.txt", signed="2019年5月6日"))
    desk.open("#/search?filter.date.at_most=2019-12-31&filter.parties=启明")
    expect(page.locator(".search-fact")).to_have_text(["Date2019-05-06", "Party启明机电有限公司"])
    expect(page.locator("blockquote mark", has_text="2019年5月6日")).to_be_visible()
    [date] = (each for each in client.review(job).analysis.fields if each.name == "signing_date")
    client.decide(job, date, "correct", value="2018-05-06")
    eventually(lambda: client.search(filter={"date": {"at_most": "2018"}}).hits)
    page.reload()
    expect(page.locator(".search-fact").first).to_have_text("Date2018-05-06Corrected by a reviewer")
    page.locator(".search-hit a").first.click()
    expect(page.locator("mark", has_text="2019年5月6日").first).to_be_in_viewport()


def test_link_to_a_missing_collection_searches_nothing(desk):
    for query in ("&query=违约金", ""):
        desk.open(f"#/search?collection=gone{query}")
        expect(desk.page.get_by_role("alert")).to_contain_text("There is no such collection.")
        expect(desk.page.locator(".search-hit")).to_have_count(0)


def test_back_returns_to_the_same_place_in_the_results(desk, tmp_path):
    page = desk.page
    duties = (f"第{n}号冷库的温度记录应当每日留存。" * 8 for n in range(1, 31))
    clauses = (f"第{n}条 仓储\n{duty}\n" for n, duty in enumerate(duties, 1))
    (tmp_path / "long.txt").write_text("仓储合同\n" + "".join(clauses))
    desk.submit(tmp_path / "long.txt")
    desk.open("#/search?query=温度记录")
    page.get_by_role("button", name="Show more").click()
    link = page.locator(".search-hit a").nth(24)
    link.click()
    expect(page.get_by_role("heading", name="long.txt")).to_be_visible()
    page.go_back()
    expect(link).to_be_in_viewport()


def test_search_during_a_rebuild_says_that_documents_wait(desk, tmp_path):
    page = desk.page
    desk.submit(contract(tmp_path, "rebuilt.txt"), filing={"collection": "rebuilt"})
    desk.open("#/search?collection=rebuilt&query=保管货物")
    expect(page.locator(".search-hit").first).to_be_visible()

    def rebuild_first(route):
        desk.client.rebuild_index()
        route.continue_()

    page.route("**/v1/search?*", rebuild_first)

    def is_waiting():
        """The index may be quicker than the search, but it is never empty and silent."""
        with page.expect_response("**/v1/search?*"):
            page.get_by_role("searchbox").press("Enter")
        waiting = page.get_by_text("Documents are waiting")
        expect(waiting.or_(page.locator(".search-hit")).first).to_be_visible()
        return waiting.count()

    eventually(is_waiting)
    page.unroute("**/v1/search?*")
    eventually(lambda: desk.client.search("保管货物", collection="rebuilt").hits)
    page.get_by_role("button", name="Search again").click()
    expect(page.locator(".search-hit").first).to_be_visible()
