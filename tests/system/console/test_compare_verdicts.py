"""The compare screen says "the same" and "lowest" only when that is known."""

from pathlib import Path

import pymupdf
from playwright.sync_api import expect

from tests.support.office import para, run, write_docx

CONTRACT = Path(__file__).parents[2] / "data" / "risks" / "equipment_clean.pdf"
CLAUSES = {
    "终止": "承租人违反第三条的，出租人可以解除合同。",
    "租金": "租金于每月首日支付。",
    "维修": "承租人负责房屋的日常维修。",
    "通知": "通知应以书面形式作出。",
}


def lease(path, *, version=3, struck="", dropped="", white="", comment=""):
    kept = [title for title in CLAUSES if title != dropped]
    body = para("房屋租赁合同")
    for number, title in zip("一二三四", kept, strict=False):
        body += para(f"第{number}条 {title}") + para(
            run(CLAUSES[title], "<w:strike/>" * (title == struck))
        )
    body += para(run(white, '<w:color w:val="FFFFFF"/>'))
    body += '<w:sectPr><w:headerReference r:id="header"/></w:sectPr>'
    comments = f"<w:comment>{para(comment)}</w:comment>"
    return write_docx(path, body, header=para(f"标准文本 Version {version}"), comments=comments)


def open_comparison(desk, *jobs):
    desk.open("#/compare?" + "&".join(f"job={job}" for job in jobs))
    return desk.page


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    return download.value.path().read_text()


def test_only_what_was_all_compared_is_the_same(desk, tmp_path):
    approved = desk.submit(lease(tmp_path / "approved.docx"))
    page = open_comparison(desk, approved, desk.submit(lease(tmp_path / "copy.docx")))
    expect(page.get_by_text("The two say the same.")).to_be_visible()

    open_comparison(desk, approved, desk.submit(lease(tmp_path / "noted.docx", comment="租金另议")))
    expect(page.get_by_role("heading", name="Not fully compared")).to_be_visible()
    page.get_by_role("button", name="1 to check").click()
    expect(page.locator(".compare-change")).to_contain_text("租金另议")
    assert "Could not be compared: 1 (comment 1)" in downloaded(page)

    edits = {"version": 5, "struck": "通知", "dropped": "租金", "white": "出租人可单方调价。"}
    open_comparison(desk, approved, desk.submit(lease(tmp_path / "signed.docx", **edits)))
    for badge, words in {
        "Hidden text": "出租人可单方调价",
        "Header": "Version",
        "Reference": "第三条 维修 → 第三条 通知",
        "Struck through": "通知应以书面形式作出",
    }.items():
        expect(page.locator(".compare-change", has_text=badge)).to_contain_text(words)


def test_a_reviewers_reading_of_a_scan_is_compared(desk, tmp_path):
    with pymupdf.open(CONTRACT) as original, pymupdf.open() as scan:
        sheet = scan.new_page(width=original[0].rect.width, height=original[0].rect.height)
        sheet.insert_image(sheet.rect, pixmap=original[0].get_pixmap(dpi=150))
        scan.ez_save(tmp_path / "scan.pdf")
        original.select([0])
        original.save(tmp_path / "approved.pdf")
    jobs = [desk.submit(tmp_path / name) for name in ("approved.pdf", "scan.pdf")]
    fields = desk.client.review(jobs[1]).analysis.fields
    total = next(each for each in fields if each.name == "total_amount")
    desk.client.decide(jobs[1], total, "correct", "999000", misread=True)
    entry = open_comparison(desk, *jobs).locator(".compare-change", has_text="Corrected by a")
    expect(entry).to_contain_text("→ 999000.00")


def test_the_buyer_settles_tax_unit_and_specification(desk, tmp_path):
    quotes = {
        "松溪": ("YJV-4×35,米,500,96,48000", "以上报价含13%增值税。"),
        "远帆": ("YJV-4×35,米,500,88,44000", ""),
        "青禾": ("YJLV-4×35,卷,5,2200,11000", "以上价格含税。"),
    }
    jobs = []
    for seller, (row, note) in quotes.items():
        head = f"报价单\n报价单位：{seller}有限公司\n品名,规格,单位,数量,单价,金额"
        (path := tmp_path / f"{seller}.csv").write_text(
            f"{head}\n电力电缆,{row}\n线槽,PVC,根,5,8,40\n{note}\n"
        )
        jobs.append(desk.submit(path))
    page = open_comparison(desk, *jobs)
    cells, lowest = (
        page.get_by_role("row", name="电力电缆").locator("td"),
        page.get_by_role("row", name="电力电缆").locator(".compare-lowest"),
    )
    expect(cells.nth(1)).to_contain_text("Not known whether tax is included")
    expect(lowest).to_have_count(0)

    cells.nth(1).get_by_role("button", name="Settle").click()
    page.get_by_label("Tax in its prices").select_option("excluded")
    page.get_by_label("Tax rate").fill("13")
    page.get_by_role("button", name="Rank again").click()
    expect(cells.nth(1)).to_contain_text("Ranked as 99.44/米")
    expect(lowest).to_contain_text("96.00")

    cells.nth(2).get_by_role("button", name="Settle").click()
    page.get_by_label("The price is for").fill("100米")
    page.get_by_label("Accept").check()
    page.get_by_role("button", name="Rank again").click()
    expect(lowest).to_contain_text("Ranked as 22.00/米")
    assert "settled by the buyer" in downloaded(page)
    page.get_by_role("link", name="Use only what the quotes say").click()
    expect(cells.nth(2)).to_contain_text("Another unit")
