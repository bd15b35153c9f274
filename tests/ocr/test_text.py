import cv2
import numpy as np
import pytest

from pincite.v1.document_pb2 import PAGE_SOURCE_DEGRADED_OCR, PAGE_SOURCE_OCR, Box
from pincite_ocr.lines import lines_of
from pincite_ocr.networks import Glyph
from pincite_ocr.recognition import FULL, LineRecognizer, text_of
from pincite_ocr.strips import LineStrip
from tests.support.scans import (
    CHINESE,
    ENGLISH,
    HEIGHT,
    LEADING,
    LEFT,
    SIZE,
    TOP,
    WIDTH,
    Sheet,
    body,
    line_with,
    middle,
    press,
    read,
    worn,
)


@pytest.fixture(scope="module")
def mixed():
    return worn(Sheet(CHINESE + ENGLISH).pixels())


@pytest.fixture(scope="module")
def page(mixed):
    return read(mixed)


def test_chinese_and_english_are_read_exactly_with_their_spaces(page):
    assert body(page) == [*CHINESE, *ENGLISH]
    assert (page.number, page.source) == (1, PAGE_SOURCE_OCR)


def test_upright_page_needs_no_view(page):
    assert not page.HasField("view")
    assert (page.width, page.height) == pytest.approx((WIDTH, HEIGHT), abs=0.5)


def test_each_character_has_its_own_edges(page):
    line = line_with(page, "按季度")
    starts = [LEFT + SIZE * index for index in range(len(line.text))]
    assert list(line.edges[::2]) == pytest.approx(starts, abs=SIZE / 4)
    assert all(len(each.edges) == 2 * len(each.text) for each in page.lines)
    assert all(list(each.edges) == sorted(each.edges) for each in page.lines)


def test_size_is_the_font_size_and_alike_for_all_lines_of_it(page):
    sizes = {line_with(page, text).size for text in CHINESE}
    assert len(sizes) == 1
    assert [line.size for line in page.lines] == pytest.approx([SIZE] * 8, rel=0.12)


def test_black_print_is_confident_and_has_no_colour(page):
    assert min(line.confidence for line in page.lines) > 0.95
    assert {(line.color, line.transparency, line.angle) for line in page.lines} == {(0, 0, 0)}


def test_wavering_between_two_widths_of_a_sign_is_no_doubt():
    amounts = ["总价为￥1,582,000.00元，含税", "单价为¥395,500元:不含运费"]
    page = read(worn(Sheet(amounts).pixels()), degraded=True)
    assert [list(line.doubtful) for line in page.lines] == [[], []]


def test_smudged_digit_is_doubtful():
    pixels = Sheet(CHINESE).pixels()
    smudge = np.s_[380:410, 362:402]  # the 86, of the amount
    pixels[smudge] = cv2.GaussianBlur(pixels[smudge], (0, 0), 4)
    line = line_with(read(worn(pixels)), "年租金")
    assert any(7 <= index <= 11 for index in line.doubtful)


def test_degraded_reading_spends_full_quality_on_numbers_and_names_only(mixed, monkeypatch):
    in_full = []
    real = LineRecognizer.read

    def watched(recognizer, pixels, quality=FULL):
        glyphs = real(recognizer, pixels, quality)
        in_full.append(text_of(glyphs) if quality == FULL else "")
        return glyphs

    monkeypatch.setattr(LineRecognizer, "read", watched)
    page = read(mixed, degraded=True)
    assert page.source == PAGE_SOURCE_DEGRADED_OCR
    for exact in (
        "长沙望麓置业有限公司",
        "186,400.50",
        "2027年3月9日",
        "4,815.90",
        "Harlow Estates",
    ):
        assert exact in "\n".join(in_full) and exact in "\n".join(body(page))
    for prose in ("友好协商", "written notice"):
        assert prose not in "\n".join(in_full) and prose in "\n".join(body(page))


@pytest.mark.parametrize("size", [8, 6.5], ids=["merged", "unseen"])
def test_degraded_reading_looks_again_at_small_close_lines(size):
    sheet = Sheet(width=595, height=842)
    for row in range(40):
        text = f"{ENGLISH[0]} {ENGLISH[2]}" if row % 8 < 6 else "Notices." * (row % 8 == 6)
        sheet.write(LEFT, TOP + 1.07 * size * row, text or " ", size=size)
    lines = body(read(worn(sheet.pixels(), skew=1), degraded=True))
    assert sum("premises" in line for line in lines) == 30


def test_chinese_comma_keeps_its_ink_and_makes_no_space_before_it():
    ink = np.zeros((30, 160), bool)
    for start, end in ((0, 27), (31, 57), (62, 86), (90, 98), (122, 150)):
        ink[:, start:end] = True
    strip = LineStrip(np.uint8(~ink) * 255, ink, np.arange(160.0), np.zeros(160))
    places = zip("区订立，经", (13, 44, 79, 106, 139), strict=True)
    (line,) = lines_of(strip, [Glyph(text, x, 1.0) for text, x in places], 31)
    assert line.text == "区订立，经" and 86 <= line.edges[6] <= 90


def test_underlined_blank_parts_a_line_and_adds_no_characters():
    sheet = Sheet(CHINESE).write(LEFT, 230, "租期自").write(170, 230, "起至")
    sheet.write(280, 230, "止。").page.draw_line((88, 232), (168, 232), width=0.6)
    sheet.page.draw_line((196, 232), (278, 232), width=0.6)
    page = read(worn(sheet.pixels()))
    assert body(page)[5:] == ["租期自", "起至", "止。"]
    assert len(page.rulings) == 2


def test_faint_small_and_lone_print_is_not_lost():
    sheet = Sheet(CHINESE).write(LEFT, 40, "内部编号查询专用", color=(0.85, 0.85, 0.85))
    sheet.write(LEFT, 300, "注：本页数据未经审计", size=6.5).write(205, 560, "7")
    assert body(read(worn(sheet.pixels()))) == [
        "内部编号查询专用",
        *CHINESE,
        "注：本页数据未经审计",
        "7",
    ]


def test_print_that_shows_through_from_the_other_side_is_left_out():
    back = cv2.GaussianBlur(Sheet(CHINESE * 3).pixels()[:, ::-1], (0, 0), 1)
    through = (255 - (255 - back) * 0.18).astype(np.uint8)
    assert body(read(worn(press(Sheet(CHINESE).pixels(), through)))) == list(CHINESE)


def test_page_numbers_of_a_table_of_contents_survive_their_leaders():
    sheet = Sheet()
    for row, title in enumerate(("总则", "租金与押金", "违约责任")):
        sheet.write(LEFT, TOP + row * LEADING, title)
        sheet.write(120, TOP + row * LEADING, "." * 80 + str(row + 1))
    text = "".join(body(read(worn(sheet.pixels()))))
    assert "".join(filter(str.isalnum, text)) == "总则1租金与押金2违约责任3"


def test_column_of_chinese_and_sideways_english_are_read():
    sheet = Sheet(CHINESE).write(390, 450, "Archive copy number 5521", angle=90)
    for index, character in enumerate("购买方信息"):
        sheet.write(LEFT, 300 + 13 * index, character)
    page = read(worn(sheet.pixels()))
    assert line_with(page, "Archive copy number 5521").angle == pytest.approx(90, abs=2)
    assert "购买方信息" in "".join(body(page)).replace("Archive copy number 5521", "")


def test_only_the_regions_asked_for_are_read_in_the_viewers_frame(mixed):
    top, bottom = TOP + 2.3 * LEADING, TOP + 3.3 * LEADING
    page = read(mixed, [Box(x0=0.05, y0=top / HEIGHT, x1=0.98, y1=bottom / HEIGHT)])
    assert body(page) == [CHINESE[3]]
    assert not page.HasField("view")
    assert page.lines[0].edges[0] == pytest.approx(LEFT, abs=2)
    assert middle(page.lines[0].rect)[1] == pytest.approx(TOP + 3 * LEADING - SIZE / 3, abs=2)


@pytest.mark.parametrize(
    "pixels",
    [
        np.full((600, 400), 255, np.uint8),
        np.zeros((600, 400, 3), np.uint8),
        np.zeros((1, 1), np.uint8),
        np.full((2, 3000, 3), 200, np.uint8),
        np.random.default_rng(1).integers(0, 256, (300, 200, 3), np.uint8),
    ],
    ids=["white", "black", "one pixel", "sliver", "noise"],
)
def test_picture_without_text_gives_a_page_without_lines(pixels):
    page = read(pixels, degraded=True)
    assert not page.lines and not page.seals and page.width > 0


def test_region_outside_the_page_reads_nothing(mixed):
    assert not read(mixed, [Box(x0=1.2, y0=1.2, x1=1.5, y1=0.1)]).lines


def test_comma_at_a_columns_end_does_not_reach_over_the_gutter():
    sheet = Sheet(CHINESE).write(LEFT, 240, "承租人应当按季度支付租金，")
    page = read(sheet.write(LEFT + 13.85 * SIZE, 240, "逾期按日计收违约金").pixels())
    assert " ".join(body(page)[5:]) == "承租人应当按季度支付租金， 逾期按日计收违约金"
