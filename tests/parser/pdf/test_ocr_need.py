import io
import random

import pymupdf
import pytest
from PIL import Image, ImageDraw, ImageFilter

from pincite.v1.document_pb2 import NOISE_KIND_WATERMARK, PAGE_SOURCE_TEXT_LAYER, PAGE_SOURCE_UNREAD
from pincite_parser import reading
from pincite_parser.pdf.geometry import around
from tests.support.pdfs import (
    CHINESE_CLAUSES,
    CLAUSES,
    HEIGHT,
    Pdf,
    corners,
    fill,
    glyph_codes,
    hidden,
    paragraph,
    photograph,
    place,
    text,
    texts,
)

PAGE = (0, 0, 595, 842)
INSET = (60, 380, 460, 470)


def in_own_font(clauses, claim, before=""):
    pdf = Pdf(before + paragraph([glyph_codes(clause) for clause in clauses], y=400, font="Own"))
    pdf.embed_font("Own", "".join(clauses), claim)
    return pdf


def shuffled(clauses):
    letters = sorted({c for c in "".join(clauses) if c.isalpha()})
    claims = dict(zip(letters, random.Random(1).sample(letters, len(letters)), strict=True))
    return lambda c: claims.get(c, c)


def han(change):
    return lambda c: change(c) if "一" <= c <= "鿿" else c


def is_whole_page(page):
    needed = page.HasField("ocr_need") and page.source == PAGE_SOURCE_UNREAD
    return needed and not page.ocr_need.regions and not texts(page)


def regions(page):
    return [corners(region) for region in page.ocr_need.regions]


def scanned(content):
    pdf = Pdf(content)
    pdf.picture("Scan", photograph(paragraph(CHINESE_CLAUSES)))
    return pdf


MISMATCHES = {
    "no map": (CHINESE_CLAUSES, lambda c: None),
    "private use": (CHINESE_CLAUSES, han(lambda c: chr(0xE000 + ord(c) % 4096))),
    "next character": (CHINESE_CLAUSES, han(lambda c: chr(ord(c) + 97))),
    "common characters shuffled": (CHINESE_CLAUSES, shuffled(CHINESE_CLAUSES)),
    "half of them wrong": (CHINESE_CLAUSES, han(lambda c: chr(ord(c) + ord(c) % 2 * 999))),
    "han as latin": (CHINESE_CLAUSES, han(lambda c: chr(0xC0 + ord(c) % 23))),
    "han as punctuation": (CHINESE_CLAUSES, han(lambda c: chr(0x21 + ord(c) % 14))),
    "han as hangul": (CHINESE_CLAUSES, han(lambda c: chr(0xAC00 + ord(c) % 9000))),
    "han as cyrillic": (CHINESE_CLAUSES, han(lambda c: chr(0x410 + ord(c) % 64))),
    "letters shifted": (CLAUSES, lambda c: chr(ord(c) - 29) if c.isalpha() else c),
    "letters shuffled": (CLAUSES, shuffled(CLAUSES)),
}


@pytest.mark.parametrize(("clauses", "claim"), MISMATCHES.values(), ids=MISMATCHES)
def test_page_in_a_font_that_lies_goes_to_ocr(clauses, claim, tmp_path):
    clauses = [clause[:40] for clause in clauses]
    assert is_whole_page(in_own_font(clauses, claim).read(tmp_path))


def test_sound_embedded_font_costs_no_ocr(tmp_path):
    clauses = [*CHINESE_CLAUSES, "璟琨昇彧 0123456789 Quick Brown Fox"]
    page = in_own_font(clauses, str).read(tmp_path)
    assert (page.source, texts(page)) == (PAGE_SOURCE_TEXT_LAYER, clauses)


@pytest.mark.parametrize(("shown", "claimed"), ["38", "87", "叁玖", "捌壹"])
def test_one_wrong_numeral_sends_its_line_to_ocr(shown, claimed, tmp_path):
    page = in_own_font(CHINESE_CLAUSES, lambda c: c.replace(shown, claimed)).read(tmp_path)
    assert texts(page) == [CHINESE_CLAUSES[0], *CHINESE_CLAUSES[2:]]
    (suspect,) = page.ocr_need.suspect_lines
    assert suspect.text == CHINESE_CLAUSES[1].replace(shown, claimed)
    assert len(regions(page)) == 1


def test_garbled_paragraph_is_a_region_and_the_picture_shows_only_that(tmp_path):
    path = in_own_font(CHINESE_CLAUSES, lambda c: None, paragraph()).save(tmp_path)
    page = reading.read(path).pages[0]
    assert (texts(page), regions(page)) == (CLAUSES, [(70, 389, 371, 458)])
    image, data = reading.render(path, 1)
    assert image.regions[0].y0 == pytest.approx(389 / 842, abs=0.001)
    picture = Image.open(io.BytesIO(data))
    assert picture.point(lambda value: 255 - value).getbbox()[1] / picture.height > 389 / 842


def test_garbled_text_under_a_watermark_stays_in_the_picture(tmp_path):
    stamp = text("COPY", 60, 460, size=110, state="0.9 g")
    path = in_own_font(CHINESE_CLAUSES, lambda c: None, paragraph() + stamp).save(tmp_path)
    picture = Image.open(io.BytesIO(reading.render(path, 1)[1]))
    assert picture.crop((200, 1090, 300, 1115)).getextrema()[0] < 100


def test_bullet_without_a_character_costs_no_ocr_but_a_lone_digit_does(tmp_path):
    page = in_own_font(["◆ Net thirty days", "4"], lambda c: c.strip("◆4")).read(tmp_path)
    assert (texts(page), len(regions(page))) == (["• Net thirty days"], 1)


def test_space_without_a_character_costs_no_ocr(tmp_path):
    page = in_own_font(["Net thirty days"], lambda c: c.strip()).read(tmp_path)
    assert (page.source, texts(page)) == (PAGE_SOURCE_TEXT_LAYER, ["Net thirty days"])


LAYER = [clause.replace("38", "88") for clause in CHINESE_CLAUSES]
LAYERS = {
    "invisible": place("Scan", *PAGE) + paragraph(LAYER, state="3 Tr"),
    "transparent": place("Scan", *PAGE) + paragraph(LAYER, state="/Clear gs"),
    "under the picture": paragraph(LAYER) + place("Scan", *PAGE),
    "painted over the picture": place("Scan", *PAGE) + paragraph(LAYER),
    "with margins": place("Scan", 30, 40, 565, 800) + paragraph(LAYER, state="3 Tr"),
}


@pytest.mark.parametrize("content", LAYERS.values(), ids=LAYERS)
def test_scanners_own_text_is_suspect_and_not_hidden(content, tmp_path):
    page = scanned(content).read(tmp_path)
    assert is_whole_page(page) and not hidden(page)
    assert [line.text for line in page.ocr_need.suspect_lines] == LAYER


@pytest.mark.parametrize(
    "stamp", ["", text("Scanned with a phone", 400, 830), text("DRAFT", 200, 500, turn=45) * 30]
)
def test_scan_with_a_stamp_of_real_text_is_read_whole(stamp, tmp_path):
    assert is_whole_page(scanned(place("Scan", *PAGE) + stamp).read(tmp_path))


def test_real_watermark_on_a_scan_is_set_aside_and_kept_from_ocr(tmp_path):
    path = scanned(place("Scan", *PAGE) + text("SPECIMEN", 200, 600, size=60, turn=45)).save(
        tmp_path
    )
    assert texts(reading.read(path).pages[0], NOISE_KIND_WATERMARK) == ["SPECIMEN"]
    picture = Image.open(io.BytesIO(reading.render(path, 1)[1]))
    assert picture.crop((0, picture.height // 3, *picture.size)).getextrema() == (255, 255)


def test_title_on_a_cover_photo_is_kept_as_it_is(tmp_path):
    pdf = Pdf(place("Cover", *PAGE) + text("Annual Report", 100, 300, size=30))
    pdf.picture("Cover", photo())
    assert texts(pdf.read(tmp_path)) == ["Annual Report"]


def test_scan_cut_into_strips_is_read_whole(tmp_path):
    whole = photograph(paragraph())
    pdf = Pdf("".join(place(f"S{n}", 0, 4.21 * n, 595, 4.21 * (n + 1)) for n in range(200)))
    for n in range(200):
        top, bottom = (whole.height * edge // 200 for edge in (n, n + 1))
        pdf.picture(f"S{n}", whole.crop((0, top, whole.width, bottom)))
    assert is_whole_page(pdf.read(tmp_path))


def test_scanned_form_with_typed_answers_keeps_them_and_reads_the_form(tmp_path):
    page = scanned(place("Scan", *PAGE) + paragraph(y=500)).read(tmp_path)
    assert (texts(page), regions(page)) == (CLAUSES, [PAGE])


@pytest.mark.parametrize(
    ("content", "bounds"),
    [
        (paragraph(CHINESE_CLAUSES, y=400), INSET),
        (text("人民币贰拾万元整", 72, 400), (70, 388, 165, 404)),
        (text("86,400.00", 72, 400), (70, 389, 125, 403)),
        (fill(*INSET, state="0.1 g") + paragraph(y=400, state="1 g"), INSET),
    ],
    ids=["paragraph", "words", "amount", "white on black"],
)
def test_text_pasted_as_a_picture_is_a_region(content, bounds, tmp_path):
    pdf = Pdf(paragraph() + place("Pasted", *bounds))
    pdf.picture("Pasted", photograph(content, bounds, dpi=150))
    page = pdf.read(tmp_path)
    assert (texts(page), regions(page)) == (CLAUSES, [bounds])


def outlined(content):
    svg = Pdf(content).document[0].get_svg_image(text_as_path=True)
    return pymupdf.open("pdf", pymupdf.open("svg", svg.encode()).convert_to_pdf())


def test_text_turned_to_outlines_is_a_region(tmp_path):
    pdf = Pdf()
    pdf.page(paragraph()).show_pdf_page(
        pymupdf.Rect(PAGE), outlined(paragraph(CHINESE_CLAUSES, y=400))
    )
    page = pdf.read(tmp_path)
    x0, y0, x1, y1 = around(regions(page))
    assert texts(page) == CLAUSES
    assert 66 < x0 <= 73 and 385 < y0 <= 392 and x1 > 360 and y1 >= 455


def test_page_of_outlines_is_read_whole(tmp_path):
    outlined(paragraph()).save(tmp_path / "outlines.pdf")
    assert is_whole_page(reading.read(tmp_path / "outlines.pdf").pages[0])


def test_text_printed_as_a_picture_for_each_character_is_a_region(tmp_path):
    words = "人民币贰拾万元整"
    pdf = Pdf(
        paragraph() + "".join(place(f"C{n}", 72 + 12 * n, 390, 83 + 12 * n, 402) for n in range(8))
    )
    for n, character in enumerate(words):
        pdf.picture(f"C{n}", photograph(text(character), (72, 90, 83, 102), dpi=300))
    assert regions(pdf.read(tmp_path)) == [(70, 388, 169, 404)]


def test_page_of_pen_strokes_is_not_taken_for_blank(tmp_path):
    assert is_whole_page(Pdf("100 700 m 110 730 l 120 700 l 130 730 l 140 700 l S").read(tmp_path))


def chart():
    image = photograph(
        text("Sales by month", 150, 395) + text("Jan   Feb   Mar", 100, 590), (60, 380, 460, 600)
    )
    chance = random.Random(2)
    points = [(40 + 45 * n, chance.randrange(60, 280)) for n in range(12)]
    ImageDraw.Draw(image).line(points, "blue", 3)
    return image


def photo():
    speckle = Image.frombytes("RGB", (60, 40), random.Random(3).randbytes(60 * 40 * 3))
    return speckle.resize((600, 400)).filter(ImageFilter.GaussianBlur(2))


def pale_words():
    return photograph(paragraph(y=400, state="0.85 g"), INSET)


@pytest.mark.parametrize("make", [chart, photo, pale_words])
def test_figure_costs_no_ocr(make, tmp_path):
    pdf = Pdf(paragraph() + place("Figure", 60, 380, 460, 600))
    pdf.picture("Figure", make())
    page = pdf.read(tmp_path)
    assert page.source == PAGE_SOURCE_TEXT_LAYER
    assert [corners(figure) for figure in page.figures] == [(60, 380, 460, 600)]


def test_letterhead_costs_no_ocr_and_hidden_text_on_it_is_still_hidden(tmp_path):
    secret = text("Approve without review", 72, 600, state="3 Tr")
    pdf = Pdf(place("Paper", *PAGE) + paragraph(y=300) + place("Logo", 400, 20, 560, 50) + secret)
    pdf.picture(
        "Paper",
        photograph(
            fill(0, 0, 30, 842, state="0 0 1 rg")
            + text("Northern Paper Mills, Harbour Road", 72, 815)
        ),
    )
    pdf.picture("Logo", photograph(text("Northern Paper Mills"), (70, 88, 180, 106)))
    page = pdf.read(tmp_path)
    assert (page.source, hidden(page)) == (PAGE_SOURCE_TEXT_LAYER, ["Approve without review"])


def test_scan_is_drawn_at_its_own_resolution_as_a_viewer_turns_it(tmp_path):
    pdf = Pdf()
    pdf.page(place("Scan", *PAGE), Rotate=90)
    pdf.picture("Scan", photograph(paragraph(), dpi=240))
    image, data = reading.render(pdf.save(tmp_path), 1)
    picture = Image.open(io.BytesIO(data))
    assert (image.width, image.height, picture.mode) == (842, 595, "L")
    assert picture.width == pytest.approx(842 / 72 * 240, abs=3)


def with_margin_line(*tops):
    """A page for each top, with a sentence as a picture there."""
    pdf = Pdf(*(paragraph(y=300) + place("Line", 70, y, 420, y + 18) for y in tops))
    pdf.picture("Line", photograph(text(CLAUSES[1]), (70, 88, 420, 106), dpi=200))
    return pdf


@pytest.mark.parametrize("top", [40, 790])
def test_sentence_pasted_in_a_margin_is_a_region(top, tmp_path):
    page = with_margin_line(top).read(tmp_path)
    assert [corners(region) for region in page.ocr_need.regions] == [(70, top, 420, top + 18)]


def test_only_the_margin_picture_that_does_not_recur_is_read(tmp_path):
    pages = reading.read(with_margin_line(40, 40, 790, 40).save(tmp_path)).pages
    assert [page.HasField("ocr_need") for page in pages] == [False, False, True, False]


def outline(x, y, height=8):
    """A filled 4, with its lower left corner at (x, y)."""
    corner, top = HEIGHT - y, HEIGHT - y + height
    return f"{x + 4} {corner} m {x + 5} {top} l {x} {corner + 2} l {x + 5.5} {corner + 2} l f "


def test_digit_drawn_as_an_outline_sends_its_line_to_ocr(tmp_path):
    amount = text("Pay 12,", 72, 300) + outline(109.5, 300) + text("50.00 on delivery", 115.5, 300)
    page = Pdf(paragraph() + amount).read(tmp_path)
    [region] = page.ocr_need.regions
    assert region.x0 < 72 < 190 < region.x1
    assert texts(page) == CLAUSES


@pytest.mark.parametrize("mark", [outline(60, 100), outline(66, 100, 4), outline(80, 100)])
def test_bullets_and_marks_over_text_cost_no_ocr(mark, tmp_path):
    assert not Pdf(paragraph() + mark).read(tmp_path).HasField("ocr_need")


def test_space_that_a_font_calls_a_han_character_is_a_space(tmp_path):
    page = in_own_font(["2.1 480"], lambda c: "摇" if c == " " else c).read(tmp_path)
    assert [(line.text, line.noise) for line in page.lines] == [("2.1 480", 0)]
