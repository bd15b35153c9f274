import pytest

from pincite.v1.document_pb2 import NOISE_KIND_STRUCK, PART_KIND_ATTACHMENT
from pincite_parser.reading import read
from pincite_structurer.document.layout import lay_out
from tests.support.pages import noise_of
from tests.support.pdfs import Pdf, paragraph

MARKS = {
    "strike-out": lambda page, box: page.add_strikeout_annot(box),
    "line": lambda page, box: page.add_line_annot((box.x0, 113), (box.x1, 116)),
    "pen": lambda page, box: page.add_ink_annot(
        [[(box.x0, 114), (box.x0 + 9, 116), (box.x1, 113)]]
    ),
    "slash": lambda page, box: page.draw_line(box.bl, box.tr),
    "cross": lambda page, box: [page.draw_line(box.bl, box.tr), page.draw_line(box.tl, box.br)],
    "underline": lambda page, box: page.add_underline_annot(box),
    "highlight": lambda page, box: page.add_highlight_annot(box),
}


@pytest.mark.parametrize("mark", MARKS)
def test_only_a_line_through_words_strikes_them(mark, tmp_path):
    pdf = Pdf()
    page = pdf.page(paragraph())
    MARKS[mark](page, page.search_for("12,450.00")[0])
    body = lay_out(read(pdf.save(tmp_path)))
    struck = [] if mark in ("underline", "highlight") else ["12,450.00"]
    assert noise_of(body, NOISE_KIND_STRUCK) == struck
    assert ("12,450.00" in body.text) == (not struck)


def test_attachments_are_named_as_unread(tmp_path):
    pdf = Pdf()
    pdf.page(paragraph()).add_file_annot((300, 300), b"New price", "补充协议.txt")
    pdf.document.embfile_add("a", b"Prices", filename="prices.csv")
    pdf.document.embfile_add("b", b"Settings", filename="Press.joboptions")
    parts = lay_out(read(pdf.save(tmp_path))).unread_parts
    assert [(part.kind, part.name, part.page) for part in parts] == [
        (PART_KIND_ATTACHMENT, "prices.csv", 0),
        (PART_KIND_ATTACHMENT, "补充协议.txt", 1),
    ]


@pytest.mark.parametrize("drawn", ["cross", "slash", "divided cell"])
def test_only_a_cross_strikes_several_lines(drawn, tmp_path):
    pdf = Pdf()
    page = pdf.page(paragraph(["Rent is due monthly.", "It rises yearly.", "No pets.", "Signed"]))
    box = page.search_for("Rent is due monthly.")[0] | page.search_for("No pets.")[0]
    page.draw_line(box.tl, box.br)
    if drawn != "slash":
        page.draw_line(box.bl, box.tr)
    if drawn == "divided cell":
        page.draw_rect(box)
    text = lay_out(read(pdf.save(tmp_path))).text
    assert (text == "Signed\n") if drawn == "cross" else ("rises" in text)
