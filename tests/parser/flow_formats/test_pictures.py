"""Pictures among the text of a Word file, a workbook or a web page."""

import base64
import io
from email.message import EmailMessage

import openpyxl
import pytest
from docx import Document
from docx.oxml import OxmlElement
from docx.shared import Cm
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

from pincite.v1.document_pb2 import PAGE_SOURCE_UNREAD
from pincite_parser import probing, reading
from tests.support.office import read, texts
from tests.support.pdfs import CHINESE_CLAUSES, paragraph, photograph

TERMS = "双方约定的其余事项见下面的附件，附件与正文具有同等效力，未尽事宜另行协商解决。"


def png(picture):
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


ANNEX = png(photograph(paragraph(CHINESE_CLAUSES)))
PHOTO = png(Image.radial_gradient("L").resize((800, 600)))


def in_word(folder, data, centimetres=15, **crop):
    document = Document()
    document.add_paragraph(TERMS)
    shape = document.add_picture(io.BytesIO(data), width=Cm(centimetres))
    shape._inline.xpath(".//a:blip")[0].addnext(OxmlElement("a:srcRect", crop))
    document.save(folder / "a")
    return folder / "a"


def in_workbook(folder, data):
    book = openpyxl.Workbook()
    book.active["A1"] = TERMS
    book.active.add_image(SheetImage(io.BytesIO(data)), "A3")
    book.save(folder / "a")
    return folder / "a"


def in_page(folder, data):
    source = f"data:image/png;base64,{base64.b64encode(data).decode()}"
    (folder / "a").write_bytes(f'<html><p>{TERMS}</p><img src="{source}"></html>'.encode())
    return folder / "a"


def in_web_archive(folder, data):
    message = EmailMessage()
    message.set_content(f'<html><p>{TERMS}</p><img src="cid:one"></html>', subtype="html")
    message.add_related(data, "image", "png", cid="<one>")
    (folder / "a").write_bytes(message.as_bytes())
    return folder / "a"


CARRIERS = [in_word, in_workbook, in_page, in_web_archive]


@pytest.mark.parametrize("save", CARRIERS)
def test_scanned_annex_goes_to_ocr_and_the_typed_text_stays(save, tmp_path):
    path = save(tmp_path, ANNEX)
    content = read(path)
    assert [(block.text, block.page) for block in content.flow] == [(TERMS, 0), ("", 1)]
    assert [page.HasField("ocr_need") for page in content.pages] == [True]
    shown = Image.open(io.BytesIO(reading.render(path, 1)[1]))
    assert shown.size == Image.open(io.BytesIO(ANNEX)).size


@pytest.mark.parametrize("save", CARRIERS)
def test_photo_costs_no_ocr(save, tmp_path):
    [page] = read(save(tmp_path, PHOTO)).pages
    assert not page.HasField("ocr_need")
    assert page.source != PAGE_SOURCE_UNREAD


def test_small_picture_is_only_a_figure(tmp_path):
    assert not read(in_word(tmp_path, ANNEX, centimetres=3)).pages


def test_words_that_are_cropped_away_are_not_read(tmp_path):
    [page] = read(in_word(tmp_path, ANNEX, t="50000")).pages
    assert not page.HasField("ocr_need")


def test_damaged_picture_is_unread_and_the_file_is_not_refused(tmp_path):
    content = read(in_page(tmp_path, ANNEX[:3000]))
    assert texts(content) == [TERMS]
    assert "damaged picture" in content.pages[0].unread_reason


def test_linked_picture_of_a_page_is_unread_and_a_linked_banner_is_not(tmp_path):
    sizes = ('width="900" height="120"', 'width="700" height="990"')
    pictures = "".join(f'<img src="a.jpg" {size}>' for size in sizes)
    (tmp_path / "a").write_bytes(f"<html><p>{TERMS}</p>{pictures}</html>".encode())
    [page] = read(tmp_path / "a").pages
    assert "only links to" in page.unread_reason


def test_probe_counts_the_annex_and_gives_the_typed_text(tmp_path):
    content = read(in_word(tmp_path, ANNEX))
    found = probing.probe(content, 1, list(content.pages))
    assert (found.page_count, found.ocr_page_count, found.opening_text.strip()) == (2, 1, TERMS)
