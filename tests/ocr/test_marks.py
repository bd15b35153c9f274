"""What a page holds besides plain lines: rules, seals, watermarks, codes and figures."""

import cv2
import numpy as np
import pytest

from pincite.v1.document_pb2 import NOISE_KIND_WATERMARK, PAGE_SOURCE_UNREAD
from pincite_ocr.recognition import RecognitionQuality
from tests.support.scans import (
    CHINESE,
    ENGLISH,
    LEFT,
    SCALE,
    Sheet,
    body,
    line_with,
    middle,
    press,
    read,
    seal,
    seen_at,
    worn,
)

RED, BLUE, BLACK, WHITE = (0.86, 0.14, 0.16), (0.2, 0.24, 0.75), (0.15, 0.15, 0.15), (1, 1, 1)
COMPANY = "长沙望江置业有限公司"
XS, YS = (50, 112, 150, 230), (240, 262, 284, 306)


def table(header_colour=(0, 0, 0)):
    sheet = Sheet(CHINESE)
    if header_colour == WHITE:
        sheet.page.draw_rect((XS[0], YS[0], XS[-1], YS[1]), color=None, fill=(0.1, 0.2, 0.4))
    sheet.grid(XS, YS)
    rows = [
        ("项目名称", "数量", "金额"),
        ("物业管理费", "1", "9,600.00"),
        ("停车位租金", "-", "350.00"),
    ]
    for y, row in zip(YS, rows, strict=False):
        for x, cell in zip(XS, row, strict=False):
            sheet.write(x + 2, y + 15, cell, 11.5, header_colour if y == YS[0] else (0, 0, 0))
    return sheet.pixels()


def test_table_gives_its_rules_and_one_line_for_each_cell():
    page = read(worn(table(), 0.8))
    cells = ["项目名称", "数量", "金额", "物业管理费", "1", "9,600.00", "停车位租金", "-", "350.00"]
    assert [text.replace("—", "-") for text in body(page)[5:]] == cells
    upright = [rule for rule in page.rulings if rule.x1 - rule.x0 < 2]
    level = [rule for rule in page.rulings if rule.y1 - rule.y0 < 2]
    assert (len(upright), len(level), len(page.rulings)) == (4, 4, 8)
    assert np.diff(sorted(rule.x0 for rule in upright)) == pytest.approx(np.diff(XS), abs=1)
    assert all(rule.x0 <= min(each.x0 for each in upright) for rule in level)


def test_lone_stroke_above_a_two_is_a_one_and_no_dash():
    sheet = Sheet(CHINESE).grid(XS[:3], YS)
    for y, (number, name) in zip(
        YS, (("一", "租金"), ("二", "押金"), ("三", "水电")), strict=False
    ):
        sheet.write(75, y + 15, number).write(118, y + 15, name)
    assert "".join(body(read(worn(sheet.pixels())))[5:]) == "一租金二押金三水电"


def test_entries_of_a_ruled_form_read_the_same_under_load(monkeypatch):
    entry = "名称：望江县青石桥种养专业合作社"
    pixels = worn(Sheet().grid((40, 260, 380), (70, 100, 130)).write(LEFT, 90, entry).pixels())
    monkeypatch.setattr(
        "pincite_ocr.degraded.SKIM_CHINESE", RecognitionQuality(8, 0.3)
    )  # which reads nothing right
    monkeypatch.setattr("pincite_ocr.degraded._POOR", 0)
    assert body(read(pixels, degraded=True)) == [entry]


def test_white_header_on_a_dark_fill_is_read():
    page = read(worn(table(WHITE)))
    assert "".join(body(page)[5:]).startswith("项目名称数量金额物业管理费")
    assert (len(page.fills), page.unread_reason) == (1, "")


def test_strokes_of_a_large_title_and_a_scanners_edge_are_no_rules():
    pixels = Sheet(CHINESE).write(LEFT, 330, "工程合同书", size=48).pixels()
    pixels[:, :5] = 0
    page = read(worn(pixels))
    assert body(page) == [*CHINESE, "工程合同书"]
    assert not page.rulings


@pytest.mark.parametrize(("colour", "turn"), [(RED, 0), (BLUE, -35)])
def test_seal_is_reported_apart_and_the_name_and_date_under_it_are_read(colour, turn):
    under = [f"出租人：{COMPANY}", "签订日期：2027年2月18日"]
    sheet = Sheet(CHINESE).write(160, 390, under[0]).write(160, 420, under[1])
    page = read(worn(press(sheet.pixels(), seal(270, 400, COMPANY, colour, turn))))
    assert body(page) == [*CHINESE, *under]
    (found,) = page.seals
    assert found.text == COMPANY
    assert seen_at(page, *middle(found.rect)) == pytest.approx((270, 400), abs=3)


def test_black_seal_of_a_photocopy_leaves_no_scraps_in_the_body():
    pixels = press(Sheet(CHINESE).pixels(), seal(270, 400, COMPANY, BLACK))
    page = read(worn(pixels)[:, :, 1])
    assert body(page) == list(CHINESE)
    assert [found.text for found in page.seals] == [COMPANY]


def test_red_heading_is_no_seal_and_keeps_its_colour():
    page = read(worn(Sheet(CHINESE).write(LEFT, 330, "国家园林局文件", 44, RED).pixels()))
    red, green, _ = line_with(page, "国家园林局文件").color.to_bytes(3)
    assert red > 2 * green
    assert not page.seals


@pytest.mark.parametrize(
    ("words", "x", "y", "size", "colour", "angle"),
    [
        ("仅供内部使用", 70, 290, 56, (0, 0, 0), 35),
        ("DRAFT COPY", 50, 260, 56, RED, 30),
        ("禁止复制", 50, 175, 80, (0, 0, 0), 0),
    ],
)
def test_watermark_is_marked_and_the_lines_under_it_are_read(words, x, y, size, colour, angle):
    sheet = Sheet(CHINESE + ENGLISH).write(x, y, words, size, colour, angle, opacity=0.25)
    page = read(worn(sheet.pixels()))
    assert body(page) == [*CHINESE, *ENGLISH]
    (mark,) = [line for line in page.lines if line.noise == NOISE_KIND_WATERMARK]
    assert (mark.text, mark.angle) == (words, pytest.approx(angle, abs=4))


def test_watermark_on_a_black_band_is_noise_and_the_page_says_that_it_hides_print():
    sheet = Sheet(CHINESE)
    sheet.page.draw_rect((40, 240, 390, 300), fill=(0, 0, 0))
    page = read(worn(sheet.write(50, 288, "li 2027-01-15", 54, (0.38, 0.38, 0.38)).pixels()))
    assert body(page) == list(CHINESE)
    assert page.source == PAGE_SOURCE_UNREAD and "hides" in page.unread_reason


def test_qr_code_is_decoded_and_a_drawing_is_a_figure():
    text = "01,32,,27432000000012345678,186400.50,20270309"
    code = cv2.resize(cv2.QRCodeEncoder.create().encode(text), None, fx=5, fy=5, interpolation=0)
    sheet = Sheet(CHINESE)
    sheet.page.draw_sector((280, 420), (340, 420), 250, fill=(0.4, 0.5, 0.4))
    pixels = sheet.pixels()
    pixels[800 : 800 + len(code), 125 : 125 + len(code)] = code[:, :, None]
    page = read(worn(pixels))
    assert body(page) == list(CHINESE)
    assert [found.text for found in page.codes] == [text]
    centre = (125 + len(code) / 2) / SCALE, (800 + len(code) / 2) / SCALE
    assert middle(page.codes[0].rect) == pytest.approx(centre, abs=3)
    (figure,) = page.figures
    assert middle(figure) == pytest.approx((280, 420), abs=6)


def test_heavy_black_print_is_no_dark_fill():
    grey = cv2.cvtColor(Sheet(CHINESE).pixels(), cv2.COLOR_RGB2GRAY)
    heavy = cv2.erode(cv2.threshold(grey, 150, 255, cv2.THRESH_BINARY)[1], np.ones((2, 2)))
    page = read(heavy)
    assert not page.fills
    assert line_with(page, "季度").text == CHINESE[2]


@pytest.mark.parametrize("bar", [(134, 150, 254, 165), (48, 102, 380, 166)], ids=["words", "lines"])
def test_black_bar_makes_the_page_unread_and_keeps_the_rest(bar):
    sheet = Sheet(CHINESE)
    sheet.page.draw_rect(bar, fill=(0, 0, 0))
    page = read(worn(sheet.pixels()))
    assert (page.source, "black bar" in page.unread_reason) == (PAGE_SOURCE_UNREAD, True)
    assert CHINESE[4] in body(page)


def test_line_upside_down_among_upright_ones_is_read():
    page = read(worn(Sheet(CHINESE).write(330, 300, CHINESE[1], angle=180).pixels()))
    assert [abs(line.angle) for line in page.lines if line.text == CHINESE[1]] == [0, 180]
