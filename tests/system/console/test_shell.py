from playwright.sync_api import expect

from pincite.v1.gateway_pb2 import ROLE_REVIEW


def test_wrong_key_is_refused_and_a_link_survives_signing_in(open_desk, server):
    desk = open_desk(server.address, locale="zh-CN")
    desk.open("#/operations")
    page = desk.page
    page.get_by_label("API 密钥").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("密钥不存在或已被吊销。")
    page.get_by_label("API 密钥").fill(server.key)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("运行状况")
    kept = page.evaluate("JSON.stringify([document.cookie, localStorage, sessionStorage])")
    assert kept == '["",{},{}]'
    page.get_by_role("button", name="English").click()
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("Operations")


def test_revoked_key_and_signing_out_both_end_at_the_sign_in_page(desk, open_desk, server):
    key = server.client.create_key(ROLE_REVIEW)
    revoked = open_desk(server.address).sign_in(key.secret).page
    server.client.delete_key(key.id)
    expect(revoked.get_by_label("API key")).to_be_visible()
    desk.page.get_by_role("button", name="operator").click()
    desk.page.get_by_role("menuitem", name="Sign out").click()
    expect(desk.page.get_by_label("API key")).to_be_visible()
    desk.page.reload()
    expect(desk.page.get_by_label("API key")).to_be_visible()


def test_every_screen_fits_a_phone_in_both_languages(open_desk, server):
    for locale in ("en-GB", "zh-CN"):
        phone = {"width": 390, "height": 780}
        page = open_desk(server.address, locale=locale, viewport=phone).sign_in(server.key).page
        for tab in page.get_by_role("navigation").get_by_role("link").all():
            tab.click()
            expect(page.get_by_role("heading", level=1)).to_have_text(tab.inner_text())
            expect(page.locator(".loading")).to_have_count(0)
            assert page.get_by_role("main").evaluate("main => main.scrollWidth") == phone["width"]


def test_job_that_does_not_exist_says_so(desk):
    desk.open("#/jobs/nothing")
    expect(desk.page.get_by_role("alert")).to_contain_text("Not found")


def test_a_tab_signs_out_when_its_session_becomes_another_persons(open_desk, server):
    ours, theirs = (server.client.create_key(ROLE_REVIEW).secret for _ in range(2))
    page = open_desk(server.address).sign_in(ours).page
    call = (
        "import('/console/core/api.js').then((api) => api.get('/v1/jobs')).then(() => 1, () => 0)"
    )
    page.request.post("/v1/session", data={"key": ours})  # as another tab would, but silently
    assert page.evaluate(call) == 1
    page.request.post("/v1/session", data={"key": theirs})
    assert page.evaluate(call) == 0
    expect(page.get_by_label("API key")).to_be_visible()
