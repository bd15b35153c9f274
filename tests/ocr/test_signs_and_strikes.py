import pytest

from pincite.v1.content_pb2 import Content, Page
from pincite.v1.document_pb2 import FORMAT_PDF, NOISE_KIND_STRUCK
from pincite_structurer.document.layout import lay_out
from tests.support.pages import noise_of
from tests.support.scans import CHINESE, ENGLISH, LEADING, LEFT, SIZE, TOP, Sheet, read, worn


def laid_out(sheet):
    page = read(worn(sheet.pixels(), skew=0.6))
    return lay_out(Content(format=FORMAT_PDF, pages=[Page(number=1)]), [page])


@pytest.mark.parametrize("is_ruled", [True, False])
def test_lone_signs_keep_their_rows(is_ruled):
    rows = [("项目", "结果"), ("尿蛋白", "+"), ("葡萄糖", "-"), ("管型", "0"), ("比重", "1.020")]
    sheet = Sheet()
    for index, (name, value) in enumerate(rows):
        y = TOP + index * LEADING
        sheet.write(LEFT, y, name).write(170, y, value).write(270, y, "干化学法")
    if is_ruled:
        sheet.grid([45, 150, 260, 340], [TOP - 16 + LEADING * row for row in range(6)])
    assert [tuple(line.split("\t")[:2]) for line in laid_out(sheet).text.splitlines()] == rows


def test_struck_amount_leaves_its_sentence_and_the_rest_stays():
    sheet = Sheet([*CHINESE[:3], "押金为 9600 7200 元，退租时返还。", *ENGLISH])
    (old,) = sheet.page.search_for("9600")
    y = TOP + 3 * LEADING - SIZE / 3
    sheet.page.draw_line((old.x0, y), (old.x1, y), width=0.7)
    body = laid_out(sheet)
    assert len(noise_of(body, NOISE_KIND_STRUCK)) == 1
    assert "押金为7200元" in body.text.replace(" ", "")
    assert all(line in body.text for line in (CHINESE[0], *ENGLISH))


def test_lone_signs_do_not_turn_the_page():
    sheet = Sheet()
    rows = [("项目", "结果", "参考"), ("蛋白", "++", "-"), ("潜血", "±", "-"), ("酮体", "-", "-")]
    cells = ("".join(f'<td style="padding:5px 30px">{c}</td>' for c in row) for row in rows)
    table = "".join(f"<tr>{row}</tr>" for row in cells)
    sheet.page.insert_htmlbox((30, 40, 400, 500), f"<table>{table}</table>")
    assert laid_out(sheet).text.startswith("项目\t结果\t参考\n")
