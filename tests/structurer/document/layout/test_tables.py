import pytest

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Rect
from tests.support.bodies import body_of_pages, line_at, page_of
from tests.support.pages import (
    blocks_of,
    cells_at,
    grid_at,
    levels_at,
    noise_of,
    rows_of,
    spans_of,
    uprights_at,
    wrapped,
)

XS = [60, 200, 300, 400, 520]
YS = [200, 220, 240, 260, 280, 300]
GOODS = [
    ["品名", "数量", "单价", "金额"],
    ["货架", "2", "500.00", "1,000.00"],
    ["托盘", "10", "80.00", "800.00"],
    ["叉车电池", "1", "3,200.00", "3,200.00"],
    ["合计", "", "", "5,000.00"],
]
PROSE = [
    "卖方应当按照下表所列的品名、数量和价格供货，运费和保险费已经包含在价格之内，买方不再另行支付其他费用："
]


def only_table(lines, rulings=(), **more):
    [table] = body_of_pages(page_of(lines, rulings=rulings, **more)).tables
    return table


@pytest.mark.parametrize(
    "rulings",
    [
        grid_at(XS, 5),
        [],
        levels_at(XS, YS),
        levels_at(XS, [200, 220, 300]),
        levels_at(XS, [200, 220, 300]) + uprights_at(XS, YS),
        levels_at(XS, YS) + uprights_at(XS[1:-1], YS),
        levels_at(XS, YS) + uprights_at([60, 200, 520], YS),
        levels_at(XS, YS) + uprights_at(XS, YS[:2]),
        grid_at(XS, 5) + [(x0 + 2, y0 + 2, x1 + 2, y1 + 2) for x0, y0, x1, y1 in grid_at(XS, 5)],
    ],
    ids=["grid", "none", "levels", "three", "columns", "open", "one wall", "header", "double"],
)
def test_same_table_however_it_is_ruled(rulings):
    lines = [*wrapped(PROSE, y=160), *cells_at(GOODS, XS), *wrapped(["以上价格含税。"], y=310)]
    body = body_of_pages(page_of(lines, rulings=rulings))
    filled = [[text for text in row if text] for row in rows_of(body.tables[0])]
    assert filled == [[text for text in row if text] for row in GOODS]
    assert blocks_of(body)[::2] == [*PROSE, "以上价格含税。"]


def test_each_cell_has_its_box_and_its_offsets():
    body = body_of_pages(page_of(cells_at(GOODS, XS), rulings=grid_at(XS, 5)))
    cell = next(cell for cell in body.tables[0].cells if cell.text == "800.00")
    [box] = cell.boxes
    assert (box.x0, box.y0, box.x1) == pytest.approx((400 / 595, 240 / 842, 520 / 595))
    assert body.evidence(cell.start, cell.end).quote == "800.00"
    assert body.text.splitlines()[2] == "托盘\t10\t80.00\t800.00"


def test_merged_cells_stand_once():
    rows = [GOODS[0], ["货架", "2", "500.00", "1,000.00"], ["", "1", "450.00", "450.00"]]
    lines = [*cells_at(rows, XS), line_at("合    计", 150, 263), line_at("1,450.00", 404, 263)]
    rulings = [
        *levels_at(XS, [200, 220, 260, 280]),
        (200, 240, 520, 240),
        *uprights_at([60, 400, 520], [200, 280]),
        *uprights_at([200, 300], [200, 260]),
    ]
    assert spans_of(only_table(lines, rulings)) == {"货架": (2, 1), "合 计": (1, 3)}


def test_wrapped_cell_is_one_text():
    rows = [["项目", "说明"], ["保修", "自验收合格之日起十二个月内免\n费修理"]]
    table = only_table(cells_at(rows, [60, 200], pitch=30), grid_at([60, 200, 350], 2, pitch=30))
    assert rows_of(table)[1] == ["保修", "自验收合格之日起十二个月内免费修理"]


def test_line_that_ocr_read_across_a_wall_is_cut_there():
    lines = [
        *cells_at([["品名", "数量"]], [60, 100]),
        line_at("不锈钢架12台", 60, 223, confidence=0.98),
    ]
    assert rows_of(only_table(lines, grid_at([58, 100, 160], 2)))[1] == ["不锈钢架", "12台"]


def test_blank_form_is_a_table():
    assert len(rows_of(only_table(cells_at(GOODS[:1], XS), grid_at(XS, 5)))) == 5


def test_caption_and_notes_inside_the_frame_are_not_cells():
    lines = [
        line_at("Table 2. Goods", 64, 183),
        *cells_at(GOODS, XS),
        line_at("Note: net.", 64, 303),
    ]
    rulings = [*grid_at(XS, 5), *levels_at(XS, [180, 320]), *uprights_at([60, 520], [180, 320])]
    body = body_of_pages(page_of(lines, rulings=rulings))
    assert blocks_of(body)[::2] == ["Table 2. Goods", "Note: net."]
    assert rows_of(body.tables[0]) == GOODS


def test_heading_over_several_columns_and_stacked_headings():
    rows = [["", "Units", "Net", "Gross"], ["Region", "sold", "value", "value"]]
    data = [
        ["North", "12", "1,200", "1,440"],
        ["South", "7", "700", "840"],
        ["West", "3", "300", "360"],
    ]
    lines = [
        line_at("Revenue", 350, 183),
        *cells_at(rows, XS, pitch=12),
        *cells_at(data, XS, y=230),
    ]
    rulings = [*levels_at(XS, [178, 228, 290]), (300, 197, 450, 197)]
    table = only_table(lines, rulings)
    assert spans_of(table) == {"Region": (2, 1), "Units sold": (2, 1), "Revenue": (1, 2)}
    assert rows_of(table)[1:] == [["Net value", "Gross value"], *data]


def test_wrapped_names_and_groups_without_rulings():
    rows = [
        ["Item", "2025", "2026"],
        ["Assets:"],
        ["Cash held at banks and", "", ""],
        ["in hand", "1,200", "1,350"],
        ["Amounts owed by trade", "300", "(280)"],
        ["customers"],
        ["Stock", "95", "–"],
    ]
    assert [row[0] for row in rows_of(only_table(cells_at(rows, XS, pitch=12)))] == [
        *("Item", "Assets:", "Cash held at banks and in hand"),
        *("Amounts owed by trade customers", "Stock"),
    ]


def test_currency_signs_stay_with_their_amounts():
    rows = [["Rent", "$", "1,200"], ["Power", "$", "300"], ["Total", "$", "1,500"]]
    assert rows_of(only_table(cells_at(rows, [60, 250, 290])))[0] == ["Rent", "$ 1,200"]


def test_leaders_and_typed_rulings_are_kept_as_noise():
    texts = [
        "Fee          Year 1   Year 2",
        "-" * 28,
        "Rent .......  1,200    1,250",
        "Power ......    300      310",
    ]
    body = body_of_pages([line_at(text, 60, 200 + 12 * row) for row, text in enumerate(texts)])
    assert rows_of(body.tables[0])[1:] == [["Rent", "1,200", "1,250"], ["Power", "300", "310"]]
    assert len(noise_of(body, pb.NOISE_KIND_FILLER)) == 3


def test_shaded_bands_part_the_rows_of_a_table_of_words():
    rows = [
        ["Term", "Meaning"],
        ["Site", "The land.\nIt is fenced."],
        ["Works", "The building."],
        ["Fee", "The price."],
    ]
    fills = [Rect(x0=60, y0=y, x1=290, y1=y + 28) for y in (200, 256)]
    table = only_table(cells_at(rows, XS, pitch=28), fills=fills)
    assert [row[0] for row in rows_of(table)] == ["Term", "Site", "Works", "Fee"]


def long_table(*parts, ruled=True, extras=()):
    pages = []
    for number, rows in enumerate(parts, 1):
        y = 760 - 20 * len(rows) if number == 1 else 80
        lines = [*cells_at(rows, XS, y=y), line_at(f"第{number}页", 280, 800)]
        lines += extras if number > 1 else wrapped(PROSE)
        pages.append(page_of(lines, number, grid_at(XS, len(rows), y=y) if ruled else ()))
    return body_of_pages(*pages)


@pytest.mark.parametrize("ruled", [True, False])
@pytest.mark.parametrize("header", [GOODS[:1], []], ids=["repeated", "once"])
def test_table_over_pages_is_one_with_its_header_once(ruled, header):
    more = [[f"零件{n}号", str(n), "10.00", f"{n}0.00"] for n in range(1, 7)]
    body = long_table(GOODS[:4], header + more[:3], header + more[3:], ruled=ruled)
    [table] = body.tables
    assert rows_of(table) == GOODS[:4] + more
    assert table.cells[-1].boxes[0].page == 3
    assert len(noise_of(body, pb.NOISE_KIND_HEADER)) == 2 * len(header)


def test_line_that_says_continued_does_not_part_a_table():
    body = long_table(GOODS[:3], [GOODS[0], *GOODS[3:]], extras=[line_at("续表1", 470, 62)])
    assert [rows_of(table) for table in body.tables] == [GOODS]
    assert "续表1" in noise_of(body)


def test_new_caption_starts_a_new_table():
    body = long_table(GOODS, GOODS, extras=[line_at("表2 备件", 270, 62)])
    assert [rows_of(table) for table in body.tables] == [GOODS, GOODS]


def test_row_that_a_page_break_cuts_is_one():
    first = [GOODS[0], ["重型货架及其配套的立柱和安装", "2", "500.00", "1,000.00"]]
    [table] = long_table(first, [["配件", "", "", ""], GOODS[2]]).tables
    assert rows_of(table)[1:] == [["重型货架及其配套的立柱和安装配件", *first[1][1:]], GOODS[2]]
    assert [box.page for box in table.cells[4].boxes] == [1, 2]


@pytest.mark.parametrize(
    "rows",
    [
        [["第一章", "总则", "1"], ["第二章", "价款", "3"], ["第三章", "违约责任", "8"]],
        [["Terms ......", "", "2"], ["Rent .......", "", "4"], ["Notices ....", "", "9"]],
        [["(a)", "the rent;"], ["(b)", "the rates; and"], ["(c)", "the insurance."]],
        [
            ["租金为", "元，押金为", "元；"],
            ["水费为", "元，电费为", "元；"],
            ["其他为", "元，合计为", "元。"],
        ],
        [
            ["姓名：张某", "性别：男", "年龄：30"],
            ["科室：内科", "床号：12", "病区：三"],
            ["医师：李某", "日期：3日", "编号：7"],
        ],
    ],
    ids=["contents", "leaders", "list", "blanks", "labels"],
)
def test_aligned_text_that_is_no_table(rows):
    assert not body_of_pages(cells_at(rows, XS)).tables


def test_justified_typewriting_is_no_table():
    texts = [
        "The Lessee    shall keep the    premises in good",
        "repair and    shall insure     them against fire",
        "and flood,    with an insurer   of good standing",
        "and shall     show the policy   to the Lessor.",
    ]
    body = body_of_pages([line_at(text, 60, 200 + 12 * row) for row, text in enumerate(texts)])
    assert blocks_of(body) == [" ".join(" ".join(texts).split())]


def test_frame_of_a_page_is_no_table():
    lines = [
        line_at("附件", 64, 83),
        line_at("第二版", 404, 83),
        *wrapped(PROSE * 8, y=120, width=440),
    ]
    rulings = [
        *levels_at(XS, [80, 100, 760]),
        *uprights_at([60, 520], [80, 760]),
        (400, 80, 400, 100),
    ]
    assert not body_of_pages(page_of(lines, rulings=rulings)).tables


def test_chart_is_no_table():
    scale = [
        line_at(str(value), 55 - 5 * len(str(value)), 295 - value) for value in range(0, 101, 20)
    ]
    lines = [*scale, *cells_at([["31", "44", "52", "60"], ["12", "15", "19", "22"]] * 2, XS)]
    assert not body_of_pages(page_of(lines, rulings=grid_at(XS, 5))).tables


@pytest.mark.parametrize(
    ("cell", "text"),
    [
        ("193,000.0\n0", "193,000.00"),
        ("91320505M\nA1X7", "91320505MA1X7"),
        ("12.5\n13.2", "12.5\n13.2"),
    ],
)
def test_number_too_long_for_its_cell_is_whole(cell, text):
    xs = [60, 120, 172]
    table = only_table(
        cells_at([["品名", "金额"], ["电缆", cell]], xs, pitch=30), grid_at(xs, 2, pitch=30)
    )
    assert table.cells[-1].text == text


def test_rows_of_words_parted_only_by_white_inside_one_box():
    rows = [["Fire", "Damage by flame\nor smoke"], ["Flood", "Damage by rising\nwater"]]
    xs = XS[:3]
    lines = [*cells_at([["Risk", "Meaning"]], xs), *cells_at(rows, xs, y=220, pitch=36)]
    table = only_table(lines, levels_at(xs, [200, 220, 300]) + uprights_at(xs, [200, 300]))
    assert [row[0] for row in rows_of(table)] == ["Risk", "Fire", "Flood"]


def test_graph_paper_is_no_table():
    stops = range(0, 2400, 4)
    rulings = levels_at(stops, stops) + uprights_at(stops, stops)
    assert not body_of_pages(page_of(wrapped(PROSE), rulings=rulings)).tables


def turned(rect, angle):
    """A quarter turn about the middle of the page."""
    x0, y0, x1, y1 = rect
    return (y0, 720 - x1, y1, 720 - x0) if angle > 0 else (595 - y1, x0 + 200, 595 - y0, x1 + 200)


@pytest.mark.parametrize("angle", [90, -90])
@pytest.mark.parametrize("is_ruled", [True, False])
def test_table_on_its_side_is_read_level_and_boxed_where_it_shows(angle, is_ruled):
    lines = cells_at(GOODS, XS)
    for line in lines:
        x0, y0, x1, y1 = turned((line.rect.x0, line.rect.y0, line.rect.x1, line.rect.y1), angle)
        line.rect.CopyFrom(Rect(x0=x0, y0=y0, x1=x1, y1=y1))
        line.angle, line.edges[:] = angle, []
    rulings = [turned(each, angle) for each in grid_at(XS, len(GOODS))] if is_ruled else []
    body = body_of_pages(page_of([line_at("供货明细如下。", 70, 120), *lines], rulings=rulings))
    [table] = body.tables
    assert rows_of(table) == GOODS
    assert body.text.count(GOODS[1][0]) == 1
    cell, shown = table.cells[4], lines[4].rect
    for box in (*cell.boxes, *body.evidence(cell.start, cell.end).boxes):
        assert box.x0 < (shown.x0 + shown.x1) / 2 / 595 < box.x1
        assert box.y0 < (shown.y0 + shown.y1) / 2 / 842 < box.y1


DUTIES = [
    ["Party", "Duty", "Remedy"],
    *(
        [
            party,
            "Keeps the goods dry and\ncool until they have been\nsigned for",
            "Pays for all that is lost\nor spoiled on the way to\nthe warehouse",
        ]
        for party in ("Seller", "Carrier", "Broker", "Agent", "Buyer")
    ),
]


@pytest.mark.parametrize("has_walls", [True, False])
def test_rows_of_wrapped_text_are_parted_by_a_little_white(has_walls):
    xs = [60, 140, 330, 520]
    lines = cells_at(DUTIES[:1], xs, y=180) + cells_at(DUTIES[1:], xs, pitch=37)
    ys = [180, 200, 390]
    rulings = levels_at(xs, ys) + uprights_at(xs, ys) if has_walls else []
    [table] = body_of_pages(page_of(lines, rulings=rulings)).tables
    assert rows_of(table) == [[cell.replace("\n", " ") for cell in row] for row in DUTIES]


@pytest.mark.parametrize("drop", [0, 6, 12], ids=["top", "middle", "bottom"])
@pytest.mark.parametrize(
    ("first", "second", "space"),
    [("不锈钢立式多级离心泵含安", "装底座", ""), ("Stainless centrifugal pump", "with frame", " ")],
)
def test_cell_that_wraps_without_rulings_keeps_its_second_line(first, second, space, drop):
    xs = [60, 130, 330, 420]
    lines = cells_at([["序号", "名称", "数量", "金额"]], xs)
    for y, number in ((222, "1"), (278, "3")):
        lines += cells_at([[number, "", "2", "1,400.00"]], xs, y + drop)
        lines += [line_at(first, 134, y + 3), line_at(second, 134, y + 15)]
    lines += cells_at([["2", "Seal kit", "5", "250.00"]], xs, 256)
    (table,) = body_of_pages(lines).tables
    name = first + space + second
    assert [row[1] for row in rows_of(table)] == ["名称", name, "Seal kit", name]
