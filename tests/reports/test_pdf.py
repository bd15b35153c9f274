import pymupdf
import pytest

from pincite.reports.pagination import BODY
from pincite.reports.pdf import to_pdf
from pincite.v1.analysis_pb2 import Analysis

RISKS, ROWS = 45, 90


@pytest.fixture(scope="module")
def document():
    findings = [
        {
            "title": f"风险{n}号",
            "message": f"说明{n}号" + "很长" * 9 * n,
            "severity": "SEVERITY_LOW",
        }
        for n in range(RISKS)
    ]
    findings[3]["message"] = "说明3号" + "".join(f"第{n}句。" for n in range(1200))
    records = [
        {"label": "明细", "fields": [{"name": "品名", "value": f"货物{n}号"}]} for n in range(ROWS)
    ]
    records[7]["fields"][0]["value"] += "高" * 5000
    analysis = Analysis(file_name="𠮷野家.pdf", language="zh", findings=findings, records=records)
    return pymupdf.open("pdf", to_pdf(analysis))


@pytest.fixture(scope="module")
def texts(document):
    return ["".join(page.get_text(clip=BODY).split()) for page in document]


def test_contents_links_and_bookmarks_name_the_page_that_each_heading_is_on(document, texts):
    bookmarks = document.get_toc()
    links = [(page, link) for page in document for link in page.get_links()]
    assert len(bookmarks) == RISKS + 3
    assert len({page.number for page, _ in links}) > 1
    for (_, title, number), (page, link) in zip(bookmarks, links, strict=True):
        assert page.get_textbox(link["from"]).split()[-1] == str(number)
        assert link["page"] == number - 1
        top = link["to"].y
        there = document[number - 1].get_textbox((0, top, BODY.x1, top + 25))
        assert title.split()[-1] in there


def test_nothing_is_lost_or_repeated_where_a_block_runs_over_pages(texts):
    whole = "".join(texts)
    assert all(whole.count(f"第{n}句。") == 1 for n in range(1200))
    assert all(whole.count(f"货物{n}号") == 1 for n in range(ROWS))
    assert whole.count("高") == 5000 + 1  # the other is in the count of high risks
    assert whole.count("很长") == 9 * (sum(range(RISKS)) - 3)


def test_heading_stays_with_its_text_and_a_table_repeats_its_header(texts):
    assert all(any(f"风险{n}号说明{n}号" in text for text in texts) for n in range(RISKS))
    with_rows = [text for text in texts if "货物" in text]
    assert len(with_rows) > 2
    assert all("品名" in text for text in with_rows)


def test_fonts_are_embedded_and_cut_down(document):
    fonts = {font[0]: font[3] for page in document for font in page.get_fonts()}
    assert all(name[6] == "+" for name in fonts.values())
    assert all(document.extract_font(xref)[3] for xref in fonts)
    assert len(document.tobytes()) < len(pymupdf.Font("cjk").buffer) / 10


def test_character_that_no_font_has_is_spelt_out(texts):
    assert "[U+20BB7]野家.pdf" in texts[0]
