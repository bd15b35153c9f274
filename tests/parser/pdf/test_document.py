import random
import re
import zlib

import pymupdf
import pytest
from PIL import Image

from pincite.errors import REFUSALS, PinciteError, Reason
from pincite.runtime.settings import Limits
from pincite.v1.document_pb2 import FORMAT_PDF, PAGE_SOURCE_TEXT_LAYER, PAGE_SOURCE_UNREAD
from pincite_parser.reading import read, render
from tests.support.failures import refusal
from tests.support.pdfs import CLAUSES, Pdf, fill, paragraph, place, text, texts


def three_pages():
    return Pdf(*(paragraph() + text(f"Page {number}", y=800) for number in (1, 2, 3)))


def edited(path, change):
    path.write_bytes(change(path.read_bytes()))
    return path


def sources(content):
    return [page.source for page in content.pages]


@pytest.mark.parametrize("cipher", [pymupdf.PDF_ENCRYPT_RC4_128, pymupdf.PDF_ENCRYPT_AES_256])
def test_locked_file_opens_with_either_password_and_no_other(cipher, tmp_path):
    path = three_pages().save(tmp_path, encryption=cipher, user_pw="reader", owner_pw="writer")
    for password in ("reader", "writer"):
        assert texts(read(path, password).pages[0])[:4] == CLAUSES
    missing, wrong = refusal(read, path), refusal(read, path, "guess")
    assert missing.reason == wrong.reason == Reason.PASSWORD_REQUIRED
    assert "--password" in missing.message and "does not open" in wrong.message


def test_chinese_password_opens_a_file(tmp_path):
    path = three_pages().save(tmp_path, encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="口令")
    assert len(read(path, "口令").pages) == 3


@pytest.mark.parametrize("password", ["", "meant for another file"])
def test_file_that_only_forbids_copying_is_read(password, tmp_path):
    cipher = pymupdf.PDF_ENCRYPT_AES_128
    path = three_pages().save(tmp_path, encryption=cipher, owner_pw="writer", permissions=0)
    assert texts(read(path, password).pages[0])[:4] == CLAUSES


@pytest.mark.parametrize("share", [0.01, 0.3, 0.6, 0.9])
@pytest.mark.parametrize("packed", [False, True])
def test_file_that_is_cut_short_is_refused(share, packed, tmp_path):
    path = three_pages().save(tmp_path, deflate=packed, use_objstms=packed)
    error = refusal(read, edited(path, lambda data: data[: int(len(data) * share)]))
    assert error.reason == Reason.DOCUMENT_CORRUPT


def test_file_whose_last_change_is_cut_short_is_not_read_as_its_older_self(tmp_path):
    path = three_pages().save(tmp_path)
    with pymupdf.open(path) as document:
        document[0].insert_text((72, 300), "Amended")
        document.saveIncr()
    edited(path, lambda data: data[: data.rindex(b"endobj")])
    assert refusal(read, path).reason == Reason.DOCUMENT_CORRUPT


BLEMISHES = {
    "mail headers before it": lambda data: b"Content-Type: application/pdf\r\n\r\n" + data,
    "padding after it": lambda data: data + b"\0" * 5000,
    "a web page after it": lambda data: data + b"<html><body>Done</body></html>",
    "no end mark": lambda data: data[: data.rindex(b"%%EOF")],
    "a wrong index": lambda data: re.sub(rb"startxref\s+\d+", b"startxref\n7", data),
    "wrong stream lengths": lambda data: re.sub(rb"/Length \d+", b"/Length 9", data),
    "a wrong page count": lambda data: data.replace(b"/Count 3", b"/Count 2"),
    "too high a page count": lambda data: data.replace(b"/Count 3", b"/Count 5"),
}


@pytest.mark.parametrize("change", BLEMISHES.values(), ids=BLEMISHES)
def test_blemish_that_loses_nothing_is_passed_over(change, tmp_path):
    content = read(edited(three_pages().save(tmp_path), change))
    assert (content.format, sources(content)) == (FORMAT_PDF, [PAGE_SOURCE_TEXT_LAYER] * 3)
    assert texts(content.pages[2]) == [*CLAUSES, "Page 3"]


def test_fallback_reader_finds_pages_that_no_tree_lists(tmp_path):
    pdf = three_pages()
    pdf.page(
        text("Unseen", state="1 g")
        + fill(60, 190, 200, 210, state="0 g")
        + text("Seen", y=204, state="1 g")
    )
    path = edited(pdf.save(tmp_path), lambda data: data.replace(b"/Pages 2 0 R", b"/Leafs 2 0 R"))
    pages = read(path).pages
    assert [texts(page)[-1] for page in pages] == ["Page 1", "Page 2", "Page 3", "Seen"]
    assert texts(pages[0])[:4] == CLAUSES and len(texts(pages[3])) == 1
    assert len(pages[0].lines[0].edges) == 2 * len(pages[0].lines[0].text)


def lose_stream(pdf, page):
    pdf.document.xref_set_key(page.xref, "Contents", "9999 0 R")


def spoil_stream(pdf, page, spoil):
    (number,) = page.get_contents()
    packed = zlib.compress(paragraph([f"Line {n} of {n * n}" for n in range(40)]).encode())
    pdf.document.update_stream(number, spoil(packed), compress=False)
    pdf.document.xref_set_key(number, "Filter", "/FlateDecode")


def lose_from(pdf, page, content):
    pdf.document.update_stream(page.get_contents()[0], (paragraph() + content).encode())


def lose_font(pdf, page):
    pdf.resource("Font/Gone", "null")
    lose_from(pdf, page, text("价款".encode("utf-16-be"), y=400, font="Gone"))


LOSSES = {
    "its content": lose_stream,
    "half its content": lambda *at: spoil_stream(*at, lambda data: data[: len(data) // 2]),
    "bytes of its content": lambda *at: spoil_stream(*at, lambda d: d[:200] + bytes(40) + d[240:]),
    "a picture": lambda *at: lose_from(*at, place("Gone", 0, 300, 595, 842)),
    "a font": lose_font,
    "itself": lambda pdf, page: pdf.document.update_object(page.xref, "null"),
}


@pytest.mark.parametrize("lose", LOSSES.values(), ids=LOSSES)
def test_page_that_lost_something_is_named_and_the_others_are_read(lose, tmp_path):
    pdf = three_pages()
    lose(pdf, pdf.document[1])
    content = read(pdf.save(tmp_path))
    assert sources(content) == [PAGE_SOURCE_TEXT_LAYER, PAGE_SOURCE_UNREAD, PAGE_SOURCE_TEXT_LAYER]
    assert content.pages[1].unread_reason or content.pages[1].HasField("ocr_need")


def test_file_whose_only_page_is_lost_is_corrupt_and_a_blank_one_is_empty(tmp_path):
    pdf = Pdf("")
    assert refusal(read, pdf.save(tmp_path)).reason == Reason.DOCUMENT_EMPTY
    lose_stream(pdf, pdf.document[0])
    assert refusal(read, pdf.save(tmp_path)).reason == Reason.DOCUMENT_CORRUPT


def test_blank_page_among_others_counts_as_read(tmp_path):
    assert sources(read(Pdf(paragraph(), "").save(tmp_path))) == [PAGE_SOURCE_TEXT_LAYER] * 2


@pytest.mark.parametrize(
    ("key", "value"), [("NeedsRendering", "true"), ("Collection", "<</View /D>>")]
)
def test_file_whose_pages_only_ask_for_acrobat_is_refused(key, value, tmp_path):
    pdf = Pdf(text("Please wait..."))
    pdf.document.xref_set_key(pdf.document.pdf_catalog(), key, value)
    assert refusal(read, pdf.save(tmp_path)).reason == Reason.FORMAT_UNSUPPORTED


@pytest.mark.parametrize(
    "limit", [{"max_pages": 2}, {"max_file_bytes": 99}, {"max_image_pixels": 99}]
)
def test_file_past_a_limit_is_refused_and_the_setting_is_named(limit, tmp_path):
    pdf = three_pages()
    pdf.page(place("Picture", 0, 0, 100, 100))
    pdf.picture("Picture", Image.new("RGB", (10, 10)))
    error = refusal(read, pdf.save(tmp_path), limits=Limits(**limit))
    assert error.reason == Reason.LIMIT_EXCEEDED
    assert f"PINCITE_{next(iter(limit)).upper()}" in error.message


def test_page_that_the_file_lacks_is_not_drawn(tmp_path):
    assert refusal(render, three_pages().save(tmp_path), 4).reason == Reason.INVALID_REQUEST


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        at = chance.randrange(len(data))
        number = re.compile(rb"[\d.]+").search(data, at)
        if number and chance.random() < 0.5:
            data[number.start() : number.end()] = chance.choice(
                [b"0", b"-1", b"1e9", b"9" * 12, b"9" * 40]
            )
        else:
            data[at : at + chance.randint(0, 30)] = chance.randbytes(chance.randint(0, 8))
    return bytes(data)


def test_mutated_file_gives_content_or_a_refusal(tmp_path):
    pdf = Pdf(
        paragraph() + fill(60, 90, 200, 110) + "9 9 m 90 70 20 30 70 90 c S" + text("价款", y=300)
    )
    pdf.page(place("Picture", 100, 100, 400, 400), Rotate=90).add_text_annot((50, 50), "Note")
    pdf.picture("Picture", Image.linear_gradient("L").resize((8, 8)))
    path = pdf.save(tmp_path)
    original, chance, read_whole = path.read_bytes(), random.Random(7), 0
    for _ in range(120):
        path.write_bytes(mutated(original, chance))
        try:
            content = read(path)
        except PinciteError as error:
            assert error.reason in REFUSALS
            continue
        read_whole += 1
        for line in (line for page in content.pages for line in page.lines):
            assert len(line.edges) in (0, 2 * len(line.text))
    assert read_whole > 60
