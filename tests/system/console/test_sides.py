"""Reviewing for a side: grouped findings, positions, edits and the redline."""

import zipfile
from textwrap import dedent

import docx
from playwright.sync_api import expect

from pincite.v1.analysis_pb2 import ReviewOptions
from tests.gateway.reviews.test_rechecks import invoice
from tests.support.office import para, write_docx

LINES = [
    "设备采购合同",
    "甲方（买方）：北辰机械有限公司",
    "乙方（卖方）：苏州松溪办公设备有限公司",
    "第一条 价款",
    "合同总价为人民币200,000.00元，含13%增值税。",
    "第二条 付款",
    "甲方应在收到发票后120日内支付货款。",
    "第三条 解除",
    "乙方可以随时解除本合同。",
    "第四条 争议解决",
    "因本合同发生的争议，提交杭州仲裁委员会仲裁。",
]
PLAYBOOK = """
title: Selling
standalone: true
protects: payee
positions:
  pay_soon:
    title: Slow payment
    term: payment_period
    max: 30 days
    fallbacks: [{value: 60 days, note: Ask the director.}]
    note: Finance insists.
    edit: value
    wording: "{them}应在收到发票后{standard}内付款。"
    comment: 请缩短付款期限。
  arbitrate: {title: Arbitration, term: dispute_method, one_of: [arbitration]}
"""


def opened(desk, tmp_path, **options):
    path = write_docx(tmp_path / "sale.docx", "".join(map(para, LINES)))
    options = ReviewOptions(playbooks=[{"name": "selling", "text": PLAYBOOK}], **options)
    desk.open(f"#/jobs/{desk.submit(path, options=options)}")
    return desk.page


def group(page, title):
    return page.locator(".panel-section", has=page.get_by_role("heading", name=title))


def test_findings_are_grouped_and_a_side_is_chosen_with_decisions_kept(desk, tmp_path):
    page = opened(desk, tmp_path)
    expect(group(page, "Against 甲方")).to_contain_text("解除")
    group(page, "Against 乙方").get_by_role("button", name="Slow payment").click()
    page.keyboard.press("a")
    expect(page.locator(".item.open .badge", has_text="Accepted")).to_be_visible()

    page.get_by_label("Acting for").select_option(label="乙方 · 苏州松溪办公设备有限公司")
    expect(group(page, "Points to raise for 乙方")).to_contain_text("Slow paymentAccepted")
    expect(group(page, "In favour of 乙方")).to_contain_text("解除")
    expect(page.locator(".panel-section h2").first).to_have_text("Points to raise for 乙方")
    expect(page.locator(".review-head")).to_contain_text("acting for 乙方")

    page.get_by_role("tab", name="Positions").click()
    expect(group(page, "For 乙方").locator(".item-head")).to_have_text(
        ["OffSlow paymentAccepted", "StandardArbitration"]
    )


def downloaded(page, item, fill):
    page.get_by_role("button", name="Download").click()
    page.get_by_role("menuitem", name=item).click()
    fill()
    with page.expect_download() as download:
        page.get_by_role("dialog").get_by_role("button", name="Download").click()
    return download.value


def test_an_edit_is_swapped_dropped_and_rewritten_and_so_enters_the_redline(desk, tmp_path):
    page = opened(desk, tmp_path, side="乙方")
    page.get_by_role("button", name="Slow payment").click()
    edit = page.locator(".edit")
    expect(edit.locator("del")).to_contain_text("120")
    expect(edit.locator("ins")).to_contain_text("30")
    expect(page.locator(".item.open")).to_contain_text("Finance insists.")
    page.get_by_label("Wording").select_option(index=1)
    expect(edit.locator("ins")).to_contain_text("60")
    expect(page.locator(".proposals")).to_contain_text("Ask the director.")
    edit.get_by_role("button", name="Drop").click()
    expect(edit).to_contain_text("Dropped")
    edit.get_by_role("button", name="Rewrite").click()
    page.get_by_label("New words").fill("45")
    page.get_by_role("button", name="Save").click()
    expect(edit).to_contain_text("Rewritten")
    page.get_by_role("button", name="Reword").click()
    page.get_by_role("textbox").fill("<b>四十五日</b>为宜。")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(".outward")).to_contain_text("<b>四十五日</b>为宜。")

    author = page.get_by_label("Author's name")
    redline = downloaded(page, "Redline", lambda: author.fill("林 & Co"))
    with zipfile.ZipFile(redline.path()) as package:
        body, comments = (package.read(f"word/{n}.xml").decode() for n in ("document", "comments"))
    assert ">45</w:t>" in body and 'w:author="林 &amp; Co"' in body
    assert "四十五日" in comments and "请缩短" not in comments

    letterhead = docx.Document()
    letterhead.add_paragraph("林氏律师事务所")
    letterhead.save(template := tmp_path / "letterhead.docx")
    opinion = downloaded(
        page, "Opinion", lambda: page.get_by_label("template").set_input_files(template)
    )
    with zipfile.ZipFile(opinion.path()) as package:
        body = package.read("word/document.xml").decode()
    assert "林氏律师事务所" in body and "林 &amp; Co" in body
    as_pdf = downloaded(page, "Opinion", lambda: page.get_by_label("Format").select_option("PDF"))
    assert as_pdf.path().read_bytes().startswith(b"%PDF")


def test_with_nothing_raised_it_says_what_was_checked_and_what_was_not(desk, tmp_path):
    (path := tmp_path / "invoice.txt").write_text(dedent(invoice()))
    desk.open(f"#/jobs/{desk.submit(path)}")
    page = desk.page
    page.get_by_role("tab", name="Risks").click()
    expect(page.get_by_text("The checks listed below raised nothing")).to_be_visible()
    scope = group(page, "What was checked")
    expect(scope).to_contain_text("checks passed")
    expect(scope).to_contain_text("Not checked:")
