import io
import json
import re
from pathlib import Path

import pymupdf
from PIL import Image
from playwright.sync_api import expect

from pincite.v1.gateway_pb2 import ROLE_REVIEW, ROLE_SUBMIT
from tests.support.office import para, write_docx
from tests.support.pdfs import Pdf, text

HARD_CASES = Path(__file__).parents[2] / "data" / "hard-cases"
CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"
MARKUP = "<img src=x onerror=alert(1)>"


def review(desk, job, tab=None):
    desk.open(f"#/jobs/{job}")
    if tab:
        desk.page.get_by_role("tab", name=tab).click()
    return desk.page


def correct(page, label, value):
    page.get_by_role("button", name=label).click()
    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Value").fill(value)


def lease(path, *middle):
    opening = [
        "房屋租赁合同",
        "出租方（甲方）：杭州青石置业有限公司",
        "承租方（乙方）：宁波白帆贸易有限公司",
    ]
    closing = [
        "第二条 租金",
        "𠮷😀本合同总价为人民币96,000.00元。",
        "第三条 其他",
        "本合同一式两份。",
    ]
    return write_docx(path, "".join(map(para, [*opening, "第一条 房屋", *middle, *closing])))


def test_turned_scan_stands_upright_with_the_highlight_on_its_words(desk):
    truth = json.loads((HARD_CASES / "pixels_turned.truth.json").read_text())
    _, x, y = truth["points"]["total_amount"]
    page = review(desk, desk.submit(HARD_CASES / "pixels_turned.pdf"), "Facts")
    page.get_by_role("button", name="总金额").click()

    def covers(x, y):
        lit, sheet = (page.locator(part).bounding_box() for part in (".highlight", ".sheet"))
        across = sheet["x"] + x * sheet["width"] - lit["x"]
        down = sheet["y"] + y * sheet["height"] - lit["y"]
        return 0 < across < lit["width"] and 0 < down < lit["height"]

    assert covers(1 - x, 1 - y)  # the file has it upside down
    page.get_by_role("button", name="Turn this page").click()
    assert covers(y, 1 - x)


def test_text_view_counts_code_points_and_fetches_only_what_is_near(desk, tmp_path):
    filler = [
        f"𠮷野第{number}间房屋的门窗完好，{'附属设施齐全，' * 20}交付时点验。"
        for number in range(500)
    ]
    job = desk.submit(lease(tmp_path / "long.docx", *filler))
    page = review(desk, job, "Facts")
    expect(page.get_by_text("𠮷野第0间")).to_be_attached()
    expect(page.get_by_text("𠮷野第499间")).not_to_be_attached()
    page.get_by_role("button", name="总金额").click()
    expect(page.locator("mark.highlight")).to_have_text("人民币96,000.00元")
    expect(page.locator("mark.highlight")).to_be_in_viewport()

    paragraphs = page.locator(".flowing p")
    while (first := paragraphs.first.inner_text()) != "房屋租赁合同":
        paragraphs.first.scroll_into_view_if_needed()
        expect(paragraphs.first).not_to_have_text(first)
    assert paragraphs.all_inner_texts() == desk.client.analysis(job).document.text.splitlines()


def test_added_fact_cites_the_words_that_were_selected(desk, tmp_path):
    job = desk.submit(lease(tmp_path / "short.docx", "😀😀档案记作QS-77，请查收。"))
    page = review(desk, job, "Facts")
    page.get_by_text("档案记作").evaluate(
        "({ firstChild: words }) => getSelection().setBaseAndExtent(words, 8, words, 13)"
    )
    page.get_by_role("button", name="Add a fact").click()
    page.get_by_role("combobox", name="Fact").select_option("contract_number")
    page.get_by_label("Value").fill("QS-77")
    page.get_by_role("button", name="Add", exact=True).click()
    page.get_by_role("button", name="合同编号").click()
    expect(page.locator("mark.highlight")).to_have_text("QS-77")


def test_names_text_and_comments_stay_text(desk, tmp_path):
    escaped = MARKUP.replace("<", "&lt;")
    path = lease(tmp_path / f"""{MARKUP}"'.docx""", f"{escaped}&lt;script>alert(2)&lt;/script>")
    job = desk.submit(path, filing={"collection": MARKUP})
    desk.page.get_by_role("link", name=path.name).click()
    page = desk.page
    expect(page.get_by_role("heading", level=1)).to_have_text(path.name)
    expect(page.locator(".flowing")).to_contain_text(f"{MARKUP}<script>alert(2)</script>")
    page.get_by_role("tab", name="Facts").click()
    correct(page, "标题", MARKUP)
    page.get_by_label("Comment (optional)").fill(MARKUP)
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".item.open .value")).to_have_text(MARKUP)
    expect(page.locator(".comment")).to_contain_text(MARKUP)
    expect(page.locator("main img, main script")).to_have_count(0)
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as download:
        page.get_by_role("menuitem", name="Original file").click()
    assert download.value.path().read_bytes() == path.read_bytes()
    for fragment in (f"#/operations/{job}", "#/operations", "#/inbox"):
        desk.open(fragment)
        expect(page.get_by_text(path.name).first).to_be_visible()
        expect(page.locator("main img, main script")).to_have_count(0)


def test_second_reviewer_is_told_of_the_first_and_overwrites_nothing(desk, open_desk, server):
    key = server.client.create_key(ROLE_REVIEW, name="second desk").secret
    job = desk.submit(CONTRACT)
    first = review(open_desk(server.address).sign_in(key), job, "Facts")
    second = review(desk, job, "Facts")
    correct(first, "合同编号", "A-1")
    correct(second, "合同编号", "B-2")

    def stored():
        fields = desk.client.review(job).analysis.fields
        return next(field.value for field in fields if field.name == "contract_number")

    first.get_by_role("button", name="Save").click()
    expect(first.locator(".item.open .value")).to_have_text("A-1")
    second.get_by_role("button", name="Save").click()
    expect(second.get_by_role("alert")).to_contain_text("Corrected by second desk: A-1")
    expect(second.get_by_label("Value")).to_have_value("B-2")
    assert stored() == "A-1"
    second.get_by_role("button", name="Save").click()
    expect(second.get_by_role("dialog")).to_have_count(0)
    assert stored() == "B-2"


def test_review_by_keyboard_alone(desk):
    job = desk.submit(CONTRACT)
    page, count = review(desk, job), len(desk.client.analysis(job).findings)
    risks = page.get_by_role("tab", name="Risks")
    expect(risks).to_have_text(f"Risks {count}")
    item = page.locator(".item.open")
    page.keyboard.type("je")
    expect(item.locator(".quote").nth(1)).to_have_attribute("aria-current", "true")
    page.keyboard.type("a")
    expect(item).to_contain_text("Accepted")
    page.keyboard.type("jr")
    expect(risks).to_have_text(f"Risks {count - 1}")
    page.keyboard.type("u")
    expect(risks).to_have_text(f"Risks {count}")
    page.keyboard.type("mjust a remark")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(item.locator(".comment")).to_contain_text("just a remark")
    expect(item.locator(".item-title")).to_be_focused()
    page.get_by_role("tab", name="Deal terms").press("ArrowRight")
    expect(page.get_by_role("tab", name="Facts")).to_be_focused()
    expect(page.get_by_role("tabpanel")).to_contain_text("HX-2026-0412")


def test_clause_and_noise_are_shown_on_the_page(desk):
    page = review(desk, desk.submit(CONTRACT), "Outline")
    page.get_by_role("button", name="第六条").last.click()
    expect(page.locator(".box.highlight")).to_be_in_viewport()
    expect(page.get_by_label("Page number")).to_have_value("2")
    expect(page.get_by_role("button", name=re.compile(r"^6\.1 .{20}"))).to_be_visible()
    expect(page.locator(".box.noise").first).to_be_hidden()
    page.get_by_role("button", name="Set aside").click()
    expect(page.locator(".box.noise").first).to_be_visible()
    expect(page.get_by_role("button", name="内部资料")).to_contain_text("Header")


def test_long_file_fetches_only_the_pages_in_view(desk, tmp_path):
    pages = (
        text(f"Crate {number * 7919} holds the parts of lot {number}.") for number in range(500)
    )
    job = desk.submit(Pdf(*pages).save(tmp_path))
    asked = set()
    desk.page.on("request", lambda call: asked.update(re.findall(r"/pages/(\d+)", call.url)))
    page = review(desk, job)
    expect(page.get_by_role("img", name="Page 1", exact=True)).to_be_in_viewport()
    page.get_by_label("Page number").fill("４００")
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="Page 400")).to_be_in_viewport()
    expect(page.get_by_role("img", name="Page 1", exact=True)).not_to_be_attached()
    assert asked <= {"1", "2", "3", "398", "399", "400", "401", "402"}


def test_locked_file_is_read_and_shown_once_its_password_is_given(desk, tmp_path):
    with pymupdf.open(CONTRACT) as document:
        lock = {"encryption": pymupdf.PDF_ENCRYPT_AES_256, "user_pw": "口令", "owner_pw": "other"}
        document.save(path := tmp_path / "locked.pdf", **lock)
    page = review(desk, desk.submit(path))

    def unlock(password):
        page.get_by_role("dialog").get_by_label("Password").fill(password)
        page.keyboard.press("Enter")

    page.get_by_role("button", name="Enter password").click()
    unlock("口令")
    expect(page.get_by_role("button", name="或裁或审")).to_be_visible()
    page.get_by_role("button", name="Enter password").first.click()
    unlock("wrong")
    expect(page.get_by_role("alert")).to_contain_text("password")
    unlock("口令")
    picture = Image.open(io.BytesIO(page.get_by_role("img", name="Page 1").screenshot()))
    assert picture.convert("L").getextrema()[0] < 60


def test_newer_analysis_is_offered_and_keeps_the_correction(desk):
    page = review(desk, desk.submit(CONTRACT), "Facts")
    correct(page, "合同编号", "A-1")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="More actions").click()
    page.get_by_role("menuitem", name="Analyse again").click()
    page.get_by_role("button", name="Show it").click()
    expect(page.get_by_text("analysis 2")).to_be_visible()
    page.get_by_role("tab", name="Facts").click()
    expect(page.locator(".item", has_text="合同编号")).to_contain_text("A-1")


def test_submitter_reads_its_review_and_cannot_rule(open_desk, server):
    key = server.client.create_key(ROLE_SUBMIT).secret
    page = open_desk(server.address).sign_in(key).page
    page.locator("input[type=file]").set_input_files(CONTRACT)
    page.get_by_role("link", name=CONTRACT.name).click()
    page.get_by_role("button", name="或裁或审").click()
    expect(page.locator(".box.highlight").first).to_be_in_viewport()
    expect(page.get_by_role("button", name="Accept")).to_have_count(0)
    expect(page.get_by_role("tab", name="History")).to_have_count(0)


def test_abridged_list_says_so_and_gives_the_rest(desk, tmp_path):
    clauses = [
        f"第{n}条 保密 双方应对第{n}批资料所含商业秘密承担保密义务，不得向第三方披露。"
        for n in range(1, 31)
    ]
    path = write_docx(tmp_path / "secrets.docx", "".join(map(para, ["技术服务合同", *clauses])))
    page = review(desk, desk.submit(path, options={"type_hint": "contract"}), "Provisions")
    page.get_by_role("button", name="19+ more passages").click()
    page.get_by_role("button", name="Show all").click()
    expect(page.get_by_role("button", name="29 more passages")).to_be_visible()
