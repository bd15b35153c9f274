"""A correction changes a fact, and never what the document says."""

from pathlib import Path

import pymupdf
import pytest
from playwright.sync_api import expect

from pincite.client import Client
from pincite.v1.gateway_pb2 import ROLE_REVIEW
from tests.support.office import para, write_docx

RISKS = Path(__file__).parents[2] / "data" / "risks"
CONTRACT = Path(__file__).parents[3] / "examples" / "purchase_contract_zh.pdf"


@pytest.fixture(scope="module")
def colleague(server):
    key = server.client.create_key(ROLE_REVIEW, name="Wen").secret
    with Client(server.grpc_address, key) as client:
        yield client


def opened(desk, path):
    job = desk.submit(path)
    desk.open(f"#/jobs/{job}")
    return job, desk.page


def item(page, tab, title):
    page.get_by_role("tab", name=tab).click()
    page.get_by_role("button", name=title).first.click()
    return page.locator(".item.open")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def save(page, button="Save"):
    page.get_by_role("dialog").get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def correct(page, label, value):
    item(page, "Facts", label)
    press(page, "Correct")
    page.get_by_label("Value").fill(value)


def supply(page, name, value):
    page.get_by_role("tab", name="Facts").click()
    press(page, "Add a fact")
    page.get_by_role("combobox", name="Fact").select_option(name)
    page.get_by_label("Value").fill(value)
    save(page, "Add")


def downloaded(page, name):
    press(page, "Download")
    with page.expect_download() as download:
        page.get_by_role("menuitem", name=name).first.click()
    return download.value.path()


def report(desk, job):
    return desk.page.request.get(f"/v1/jobs/{job}/report?format=markdown").text()


def test_a_corrected_total_leaves_the_words_and_figures_at_odds(desk):
    job, page = opened(desk, RISKS / "goods_flawed.docx")
    correct(page, "总金额", "-5")
    expect(page.get_by_label("OCR misread")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("cannot be negative")
    page.get_by_label("Value").fill("393,000")
    save(page)
    expect(page.locator(".item.open .value")).to_contain_text("393,000")
    expect(item(page, "Risks", "大小写金额不一致")).not_to_have_class("faded")
    expect(page.get_by_text("Withdrawn after a correction")).to_have_count(0)
    text = report(desk, job)
    assert "大小写金额不一致" in text and "不再提示" not in text


def test_an_impossible_date_stays_when_an_expiry_date_is_supplied(desk):
    job, page = opened(desk, RISKS / "loan_flawed.docx")
    supply(page, "expiry_date", "2027-02-28")
    page.get_by_role("tab", name="Risks").click()
    expect(page.locator(".findings .item-summary", has_text="2月30日")).to_have_count(1)
    assert not desk.client.review(job).analysis.withdrawn


def test_a_rejected_risk_keeps_its_ruling_and_the_annotated_pdf_has_it_all(desk):
    job, page = opened(desk, RISKS / "equipment_flawed.pdf")
    findings = desk.client.review(job).analysis.findings
    deposit, tax = (
        next(each for each in findings if each.rule == rule)
        for rule in ("deposit_over_limit", "tax_arithmetic")
    )
    risk = item(page, "Risks", deposit.title)
    press(page, "Reject")
    expect(risk).to_contain_text("Rejected")
    press(page, "Comment")
    page.get_by_role("textbox", name="Comment").fill("客户已同意")
    save(page)
    correct(page, "总金额", "1,555,264.20")
    save(page)
    supply(page, "interest_rate", "3.45%")

    expect(item(page, "Risks", tax.title)).to_contain_text("文档原文仍是如此")
    expect(page.get_by_role("button", name=deposit.title)).to_have_count(1)
    item(page, "Risks", deposit.title)
    for words in ("Rejected", "Look again", "客户已同意", deposit.message):
        expect(risk).to_contain_text(words)
    with pymupdf.open(downloaded(page, "Original with annotations"), filetype="pdf") as annotated:
        notes = [note.info["content"] for sheet in annotated for note in sheet.annots()]
    for words in (("总金额", "人工更正"), ("3.45%", "补充"), (deposit.title, "驳回", "客户已同意")):
        assert any(all(word in note for word in words) for note in notes), (words, notes)

    press(page, "Undo")
    expect(risk.locator(".comment")).to_have_count(0)
    press(page, "Reject")
    expect(risk).not_to_contain_text("Look again")


def test_only_a_misreading_withdraws_a_fault_in_the_words(desk, tmp_path):
    with pymupdf.open(CONTRACT) as original, pymupdf.open() as scan:
        sheet = scan.new_page(width=original[0].rect.width, height=original[0].rect.height)
        sheet.insert_image(sheet.rect, pixmap=original[0].get_pixmap(dpi=150))
        scan.ez_save(tmp_path / "scan.pdf")
    job, page = opened(desk, tmp_path / "scan.pdf")
    correct(page, "总金额", "468,000")
    save(page)
    assert not desk.client.review(job).analysis.withdrawn
    press(page, "Correct")
    page.get_by_label("OCR misread").check()
    save(page)
    expect(page.locator(".item.open")).to_contain_text("OCR had misread")
    page.get_by_role("tab", name="Risks").click()
    expect(page.locator(".withdrawn")).to_contain_text("大小写金额不一致")


def test_supplied_dates_are_shown_as_they_were_given(desk, tmp_path):
    lines = ["SERVICES AGREEMENT", "1. Fees", "The Customer shall pay the Supplier $9,000."]
    lines.insert(1, 'This Agreement is between Harrow Ltd ("Customer") and Pell Ltd ("Supplier").')
    _, page = opened(desk, write_docx(tmp_path / "short.docx", "".join(map(para, lines))))
    supply(page, "start_date", "1 May 2026")
    supply(page, "expiry_date", "1 May 2025")
    supply(page, "term", "3 years")
    page.get_by_role("tab", name="Risks").click()
    said = page.locator(".item-summary", has_text="2025-05-01")
    expect(said).to_contain_text("2026-05-01")
    expect(said).not_to_contain_text("3 years")


def test_a_cell_of_the_price_table_is_corrected_and_checked(desk):
    _, page = opened(desk, CONTRACT)
    page.get_by_role("tab", name="Facts").click()
    page.locator("section.panel-section", has_text="价格表").locator(".record-head").first.click()
    page.get_by_role("button", name="数量", exact=True).click()
    press(page, "Correct")
    page.get_by_label("Value").fill("77")
    save(page)
    expect(page.locator(".item.open .value")).to_have_text("77")
    page.get_by_role("tab", name="Risks").click()
    expect(page.locator(".item-summary", has_text="77")).to_contain_text("人工修改")


def test_a_colleagues_comment_appears_and_outlasts_an_undo(desk, colleague):
    job, page = opened(desk, CONTRACT)
    correct(page, "合同编号", "A-1")
    save(page)
    number = next(f for f in colleague.review(job).analysis.fields if f.name == "contract_number")
    colleague.decide(job, number, "comment", comment="Is that the draft's?")
    fact = page.locator(".item.open")
    expect(fact.locator(".comment")).to_contain_text("Is that the draft's?")
    press(page, "Undo")
    expect(page.get_by_role("dialog")).to_contain_text("made by Wen")
    save(page, "Undo")
    expect(fact.locator(".value")).to_have_text("HX-2026-0412")
    expect(fact.locator(".comment")).to_have_count(1)


def test_a_comment_whose_answer_was_lost_is_kept_once(desk):
    _, page = opened(desk, CONTRACT)
    fact = item(page, "Facts", "合同编号")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/review/decisions", lose_the_answer, times=1)
    press(page, "Comment")
    page.get_by_role("textbox", name="Comment").fill("Asked the seller.")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_be_visible()
    save(page)
    expect(fact.locator(".comment")).to_have_count(1)
