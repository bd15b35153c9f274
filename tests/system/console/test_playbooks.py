"""A lawyer makes, tries, changes and restores a playbook, and reviews a contract against it."""

import json

from playwright.sync_api import expect

CONTRACT = """设备采购合同
甲方（买方）：杭州青禾食品有限公司
乙方（卖方）：苏州远川机械有限公司
第一条 价款
合同总价为人民币100万元。甲方应于合同签订后10日内支付合同总价的30%作为预付款，余款于验收合格后60日内支付。
第二条 争议解决
因本合同发生的争议，由甲方住所地人民法院管辖。
"""
TITLE = "<img src=x onerror=alert(1)> Advance"


def test_from_an_empty_form_to_a_review(desk, tmp_path):
    (contract := tmp_path / "采购.txt").write_text(CONTRACT)
    desk.submit(contract)
    page, client = desk.page, desk.client

    def press(name, within=page):
        within.get_by_role("button", name=name, exact=True).click()

    page.get_by_role("link", name="Playbooks").click()
    page.get_by_label("Our companies").fill("杭州青禾食品有限公司\n")
    press("Save settings")
    expect(page.locator("#toasts")).to_contain_text("Saved")
    press("New playbook")
    press("Start")
    page.get_by_label("Name").first.fill("采购")
    press("Add a position")
    position = page.locator(".playbook-position")
    position.get_by_label("About").select_option(label=advance_label(page))
    position.get_by_label("Title (English)").fill(TITLE)
    position.get_by_label("Title (中文)").fill("")
    position.get_by_label("At most").fill("soon")
    press("Save")
    expect(page.get_by_role("alert")).to_contain_text(f"{TITLE} · At most: soon is not one value")

    position.get_by_label("At most").fill("20%")
    press("Add a fallback")
    position.get_by_role("group", name="Fallback 1").get_by_label("Value").fill("30%")
    page.get_by_label("采购.txt").check()
    press("Try it")
    result = page.locator(".playbook-result")
    expect(result).to_contain_text("Acting for 杭州青禾食品有限公司")
    expect(result.locator("li")).to_contain_text(f"Fallback{TITLE}")
    expect(result.locator("blockquote")).to_contain_text("30%作为预付款")
    assert client.list_playbooks() == []
    press("中文")
    position.locator("summary").first.click()
    expect(position.get_by_label("不高于")).to_have_value("20%")
    press("保存")
    expect(page.locator(".page-head")).to_contain_text("第 1 版")
    press("English")

    position.locator("summary").first.click()
    position.get_by_label("At most").fill("10%")
    client.save_playbook("采购", "title: A colleague's", 1)
    press("Save")
    press("Save mine")
    expect(page.locator(".page-head")).to_contain_text("Version 3")
    press("Restore", page.locator(".playbook-versions li").last)
    press("Restore", page.get_by_role("dialog"))
    expect(page.locator(".page-head")).to_contain_text("Version 4")
    (stored,) = json.loads(client.playbook("采购").json)["positions"].values()
    assert stored == {"title": TITLE, "term": "advance_share", "max": "20%", "fallbacks": ["30%"]}

    press("Export and more")
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="Excel").click()
    download.value.save_as(workbook := tmp_path / "copy.xlsx")
    page.get_by_role("link", name="Playbooks").click()
    expect(page.get_by_role("link", name="采购")).to_be_visible()
    page.locator("input[type=file]").set_input_files(workbook)
    press("Save")
    expect(page.locator(".page-head")).to_contain_text("Version 1")
    assert client.playbook("copy").json == client.playbook("采购").json

    page.get_by_role("link", name="Playbooks").click()
    press("New playbook")
    page.get_by_label("Start from").select_option("commercial")
    press("Start")
    page.get_by_label("Name").first.fill("general")
    position.first.locator("summary").first.click()
    position.first.get_by_label("In use").uncheck()
    press("Save")
    expect(page.locator(".page-head")).to_contain_text("Version 1")
    first, second, *_ = json.loads(client.playbook("general").json)["positions"].values()
    assert (first["enabled"], second.get("enabled", True)) == (False, True)

    page.get_by_role("link", name="Inbox").click()
    page.get_by_role("button", name="Options").click()
    page.get_by_label("Playbook").select_option("采购")
    with page.expect_response(lambda each: each.request.method == "POST") as upload:
        page.locator("input[type=file]").set_input_files(contract)
    analysis = client.analysis(client.wait(upload.value.json()["id"]).id)
    assert [each.title for each in analysis.positions if each.playbook == "采购@4"] == [TITLE]


def advance_label(page):
    subjects = page.request.get("/v1/playbook-choices").json()["subjects"]
    return next(each["label"] for each in subjects if each["name"] == "advance_share")
