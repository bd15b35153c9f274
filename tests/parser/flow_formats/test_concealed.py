"""What conditional formats, missing stylesheets and small pictures would hide from a review."""

import io

import docx
import openpyxl
import pytest
from docx.shared import Pt
from openpyxl.formatting.rule import CellIsRule, FormulaRule
from openpyxl.styles import Font
from PIL import Image, ImageDraw, ImageFont

from pincite.v1.document_pb2 import NOISE_KIND_HIDDEN, NOISE_KIND_STRUCK
from pincite_parser.flow_formats.tables import plain_text
from pincite_parser.reading import read

STRIKE = Font(strike=True)


def sheet_with(rule, path, cells="A2:C3"):
    book = openpyxl.Workbook()
    for row in (["Item", "Price", "State"], ["Pump", 500, "Void"], ["Valve", 80]):
        book.active.append(row)
    book.active.conditional_formatting.add(cells, rule)
    book.save(path / "offer.xlsx")
    return read(path / "offer.xlsx")


@pytest.mark.parametrize(
    "formula", ['$C2="void"', '$C2<>""', "$B2>100", 'NOT(ISERROR(SEARCH("oi",$C2)))']
)
def test_row_that_a_conditional_format_strikes_leaves_the_body(formula, tmp_path):
    content = sheet_with(FormulaRule([formula], font=STRIKE), tmp_path)
    assert [(x.kind, x.text) for x in content.noise] == [(NOISE_KIND_STRUCK, "Pump 500 Void")]
    assert plain_text(content.flow[0]) == "Item Price State\nValve 80"
    assert not content.unread_parts


def test_cell_that_a_conditional_format_whitens_is_hidden(tmp_path):
    rule = CellIsRule("lessThan", ["100"], font=Font(color="FFFFFF"))
    content = sheet_with(rule, tmp_path, "B2:B3")
    assert [(x.kind, x.text) for x in content.noise] == [(NOISE_KIND_HIDDEN, "80")]


@pytest.mark.parametrize(("font", "named"), [(STRIKE, ["Sheet"]), (Font(bold=True), [])])
def test_rule_that_needs_calculating_is_named_if_it_strikes(font, named, tmp_path):
    content = sheet_with(FormulaRule(["$B2>AVERAGE($B$2:$B$3)"], font=font), tmp_path)
    assert ([part.name for part in content.unread_parts], list(content.noise)) == (named, [])


@pytest.mark.parametrize(
    ("address", "name", "named"),
    [
        ("./Offer_files/site.css", "c3", ["site.css"]),
        ("/site.css?v=2", "old-price", ["site.css"]),
        ("/site.css", "price", []),
    ],
)
def test_missing_stylesheet_is_named_where_it_may_conceal_words(address, name, named, tmp_path):
    head = f'<head><link rel="stylesheet" href="{address}"></head>'
    page = f'<html>{head}<body><p>Price: <span class="{name}">$900</span> $700</p></body></html>'
    (tmp_path / "offer.html").write_text(page)
    assert [part.name for part in read(tmp_path / "offer.html").unread_parts] == named


@pytest.mark.parametrize(("ink", "for_ocr"), [("black", [True]), ("red", [])])
def test_small_picture_of_words_goes_to_ocr_and_a_logo_does_not(ink, for_ocr, tmp_path):
    picture, data = Image.new("RGB", (400, 60), "white"), io.BytesIO()
    ImageDraw.Draw(picture).text((8, 10), "USD 48,500.00 net 30", ink, ImageFont.load_default(34))
    picture.save(data, "PNG")
    document = docx.Document()
    paragraph = document.add_paragraph("The Buyer shall pay the Supplier the following price: ")
    paragraph.add_run().add_picture(data, width=Pt(130))
    document.save(tmp_path / "contract.docx")
    assert [x.HasField("ocr_need") for x in read(tmp_path / "contract.docx").pages] == for_ocr
