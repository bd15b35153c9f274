"""Cutting a file's documents apart."""

import io

import openpyxl
import pytest
from PIL import Image

from pincite.v1.analysis_pb2 import ReviewOptions
from pincite_parser import reading
from pincite_structurer.analysis import analyze
from pincite_structurer.document.clauses import Outline
from pincite_structurer.document.context import ReviewContext
from pincite_structurer.document.cropping import cropped
from pincite_structurer.document.layout import lay_out
from pincite_structurer.packs import builtin_packs
from pincite_structurer.portions import portions_of
from tests.structurer.forms.test_separation import FIRST, SALE, SECOND, form
from tests.support.forms import _reader, fields, printed, raised

THIRD = ("Marl Pit Ltd", "903", "12.00")


def divided(path, type, most=9, scans=()):
    """Each document's analysis. Together they must have every character of the file once."""
    content = reading.read(path)
    body = lay_out(content, scans)
    context = ReviewContext(body, Outline(), type, "en", ReviewOptions(), builtin_packs())
    found = [analyze(*cropped(content, scans, {}, each)) for each in portions_of(context, most)]

    def characters(documents):
        texts = (each.text for document in documents for each in (document, *document.noise))
        return sorted("".join("".join(texts).split()))

    assert not found or characters(each.document for each in found) == characters([body])
    return found


def totals(analyses):
    return [(fields(each).get("seller"), fields(each)["total_amount"]) for each in analyses]


@pytest.mark.parametrize("title", ["INVOICE", "QUOTE"])
@pytest.mark.parametrize("second", [{"y": 200}, {"x": 297}])
def test_forms_that_share_a_page_each_keep_their_own_values(tmp_path, title, second):
    pages = form(title, *FIRST) + form(title, *SECOND, **second), form(title, *THIRD)
    printed(*pages).save(path := tmp_path / "a.pdf")
    found = divided(path, title.lower())
    assert totals(found) == [(seller, total) for seller, _, total in (FIRST, SECOND, THIRD)]
    assert [raised(each) for each in found] == [[]] * 3
    box = next(f for f in found[1].fields if f.name == "total_amount").evidence[0].boxes[0]
    assert (box.page, box.y0 > 0.5 or box.x0 > 0.5) == (1, True)


def test_invoices_on_a_skewed_scan_are_cut_apart(tmp_path):
    page = printed(form("INVOICE", *FIRST) + form("INVOICE", *SECOND, y=200))[0]
    picture = Image.open(io.BytesIO(page.get_pixmap(dpi=150).tobytes()))
    picture.rotate(1.5, Image.Resampling.BICUBIC, fillcolor="white").save(
        path := tmp_path / "a.png"
    )
    found = divided(path, "invoice", scans=[_reader().read(*reading.render(path, 1))])
    assert [total for _, total in totals(found)] == ["300.00", "950.00"]


def test_last_portion_takes_what_is_past_the_limit_and_says_so(tmp_path):
    printed(*(form("INVOICE", *each) for each in (FIRST, SECOND, THIRD))).save(tmp_path / "a.pdf")
    found = divided(tmp_path / "a.pdf", "invoice", most=2)
    assert [raised(each) for each in found] == [[], ["further_documents"]]


@pytest.mark.parametrize(("rows", "columns"), [(6, 0), (9, 0), (0, 5)])
def test_quotes_on_one_sheet_are_cut_apart_unless_side_by_side(tmp_path, rows, columns):
    book = openpyxl.Workbook()
    for n, (seller, price) in enumerate([("松溪家具有限公司", 900), ("澄湾家具有限公司", 750)]):
        table = [["报价单"], [f"报价单号：Q-10{n}"], [f"报价单位：{seller}"]]
        table += [
            ["品名", "数量", "单价", "金额"],
            ["办公桌", 1, price, price],
            ["合计", None, None, price],
        ]
        for y, row in enumerate(table, 1 + n * rows):
            for x, value in enumerate(row, 1 + n * columns):
                book.active.cell(y, x, value)
    book.save(path := tmp_path / "a.xlsx")
    found = divided(path, "quote")
    if columns:  # their titles share a paragraph, which has no columns to cut by
        assert (found, raised(analyze(reading.read(path)))) == ([], ["further_documents"])
    else:
        assert totals(found) == [("松溪家具有限公司", "900.00"), ("澄湾家具有限公司", "750.00")]


@pytest.mark.parametrize("suffix", [".txt", ".pdf"])
def test_second_contract_may_start_in_the_middle_of_a_page(tmp_path, suffix):
    text = SALE + SALE.replace("A-01", "A-02").replace("9,000", "4,500")
    if (path := tmp_path / f"a{suffix}").suffix == ".txt":
        path.write_text(text)
    else:
        lines = (f"{30 + 22 * n} | 40 {line}" for n, line in enumerate(text.splitlines()))
        printed("\n".join(lines)).save(path)
    assert [total for _, total in totals(divided(path, "contract"))] == ["9000.00", "4500.00"]
