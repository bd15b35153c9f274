from playwright.sync_api import expect

PROCEDURE = """胸腔穿刺操作规程
文件编号：HX-012
适应证：胸腔积液；气胸。
相对禁忌证：<b>出血倾向</b>；PE。
操作步骤
1. 患者取坐位，消毒。
2. 以2%利多卡因5 ml局部浸润麻醉。
3. 穿刺，用注射器抽液。
"""


def test_the_graph_is_shown_and_a_reviewer_chooses_what_a_term_means(desk, tmp_path):
    path = tmp_path / "procedure.txt"
    path.write_text(PROCEDURE, encoding="utf-8")
    job, page = desk.submit(path), desk.page
    desk.open(f"#/jobs/{job}")
    page.get_by_role("tab", name="Clinical").click()
    expect(page.locator(".doses .item-title")).to_have_text("利多卡因 2% 5 ml")
    expect(page.locator(".clinical-row", has_text="<b>出血倾向</b>")).to_contain_text("Relative")
    page.get_by_role("button", name="Graph", exact=True).click()
    expect(page.locator(".clinical-arcs .CLINICAL_RELATION_NEXT")).to_have_count(2)

    page.get_by_role("tab", name="Terms").click()
    page.locator(".choices .item-title").click()
    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Meaning").select_option(label="子痫前期")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".choices .item-summary")).to_have_text("子痫前期")
    links = desk.client.review(job).analysis.terminology.links
    assert next(link.entry for link in links if link.text == "PE") == "starter:子痫前期"
