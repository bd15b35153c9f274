import pytest

from pincite.v1 import document_pb2 as pb
from tests.support.bodies import body_of_pages, line_at, page_of
from tests.support.pages import blocks_of, cells_at, grid_at, noise_of, wrapped

TOPICS = ["交付", "验收", "付款", "保修", "保密", "解除"]


def text_of(page):
    topic = TOPICS[page % len(TOPICS)]
    return [
        f"关于{topic}的第{n}项安排，双方应当按照附件的约定执行，任何一方不得单方面变更，否则应当赔偿对方的{topic}损失。"
        for n in range(3)
    ]


def body_with(extras, pages=3):
    """Pages of text, each with the lines that `extras` makes from its number."""
    return body_of_pages(*([*wrapped(text_of(n), y=150), *extras(n)] for n in range(1, pages + 1)))


@pytest.mark.parametrize(
    "form", ["第{}页 共9页", "共 9 页 第 {} 页", "— {} —", "-{}-", "Page {} of 9", "{}/9", "{}"]
)
@pytest.mark.parametrize("pages", [1, 3])
def test_page_numbers(form, pages):
    body = body_with(lambda n: [line_at(form.format(n), 270, 790)], pages)
    assert noise_of(body, pb.NOISE_KIND_PAGE_NUMBER) == [form.format(n + 1) for n in range(pages)]


def test_running_header_leaves_and_the_title_that_it_repeats_stays():
    def extras(n):
        title = [line_at("仓储服务协议", 240, 100, size=18)] if n == 1 else []
        return [line_at("仓储服务协议", 70, 40), line_at("编号：CC-07", 440, 40), *title]

    body = body_with(extras, pages=2)
    assert noise_of(body, pb.NOISE_KIND_HEADER) == ["仓储服务协议", "编号：CC-07"] * 2
    assert body.text.count("仓储服务协议") == 1


def test_quote_from_noise_has_a_box_and_no_offsets():
    body = body_with(lambda n: [line_at("编号：CC-07", 440, 40)])
    evidence = body.noise_evidence(body.noise[1], 3, 8)
    assert (evidence.quote, evidence.HasField("start")) == ("CC-07", False)
    assert (evidence.boxes[0].page, evidence.boxes[0].x0) == (2, pytest.approx(470 / 595))


def test_headers_that_alternate_and_footers_that_count_pages():
    def extras(n):
        return [
            line_at(["年度报告", "河西公司"][n % 2], 70, 40),
            line_at(f"HX-7 / {n + 10}", 70, 790),
        ]

    assert len(body_with(extras, pages=4).noise) == 8


@pytest.mark.parametrize(
    "line",
    [
        line_at("逾期交货的，另付违约金500元。", 70, 800, size=8),
        line_at("开票人：王某", 70, 800, size=8),
        line_at("河西仓储有限公司", 70, 40),
        line_at("2026", 285, 790),
    ],
    ids=lambda line: line.text,
)
def test_standing_in_a_margin_is_not_enough(line):
    body = body_with(lambda n: [line] if n == 1 else [])
    assert line.text in body.text
    assert not body.noise


def test_sentence_beside_a_footer_stays():
    def extras(n):
        sentence = [line_at("逾期另付违约金500元。", 70, 800)] if n == 2 else []
        return [line_at(f"第{n}页", 480, 800), *sentence]

    assert "逾期另付违约金500元。" in body_with(extras).text


def test_headings_that_open_page_after_page_stay():
    body = body_with(lambda n: [line_at(f"附件{n}", 70, 60)], pages=4)
    assert not body.noise


@pytest.mark.parametrize(
    "line",
    [
        line_at("机密 · 内部资料", 420, 40),
        line_at("Privileged and Confidential", 70, 800),
        line_at("www.example.com", 420, 800),
        line_at("河西公司年度报告", 250, 40, size=8),
    ],
    ids=lambda line: line.text,
)
def test_single_page_has_noise_by_its_words_or_style(line):
    assert noise_of(body_with(lambda n: [line], pages=1)) == [line.text]


def test_rows_of_a_table_that_repeat_near_the_edge_stay_in_it():
    xs = [70, 200, 330]
    rows = [["仓库", "面积"], *[["甲库", "100"]] * 8]
    pages = [
        page_of([*cells_at(rows, xs, y=40), *wrapped(text_of(n), y=300)], n, grid_at(xs, 9, y=40))
        for n in (1, 2, 3)
    ]
    body = body_of_pages(*pages)
    assert (len(body.tables), len(body.noise)) == (3, 0)


@pytest.mark.parametrize(
    "marks",
    [
        [line_at("王某 0711", x, y, size=14, angle=30) for x in (80, 300) for y in (140, 500)],
        [line_at("河西公司", 100, 160, size=60, angle=45)],
        [line_at("河西公司", 100, 160, size=60, color=0xD0D0D0)],
        [line_at("DRAFT", 150, 500, size=80)],
        [line_at("样本", 300, 500, transparency=0.7)],
        [line_at("wang 2026-03-01 09:30", 70, 205, size=40, confidence=0.9)],
        [line_at("x7Gq2Lr9", 5, 5, size=1)],
    ],
    ids=lambda marks: marks[0].text,
)
def test_watermarks_on_a_single_page(marks):
    text = [*wrapped(text_of(1)[:2], y=140), *wrapped(text_of(2), y=260)]
    body = body_of_pages([*text, *marks])
    assert noise_of(body, pb.NOISE_KIND_WATERMARK) == [mark.text for mark in marks]
    assert blocks_of(body) == [*text_of(1)[:2], *text_of(2)]


@pytest.mark.parametrize(
    "line",
    [
        line_at("年度报告", 200, 60, size=36),
        line_at("年度报告", 200, 60, size=36, color=0xC0C0C0),
        line_at("此处留空", 70, 400, color=0xB0B0B0),
        line_at("一月", 100, 500, angle=45),
    ],
)
def test_large_grey_or_slanted_text_alone_is_no_watermark(line):
    assert not body_with(lambda n: [line], pages=1).noise


def test_old_page_numbers_and_footers_in_a_reprinted_filing():
    lines, y = [], 60
    for number in (2, 3, 4):
        sentence = (
            f"the parties agree on point {number} and on everything else that is set out here"
        )
        lines += [line_at(sentence, 70, y + 12 * row) for row in range(12)]
        lines += [line_at(f"-{number}-", 280, y + 170), line_at("Form of Lease", 250, y + 195)]
        y += 225
    body = body_of_pages([*lines, line_at("and so it ends.", 70, y)])
    assert noise_of(body, pb.NOISE_KIND_PAGE_NUMBER) == ["-2-", "-3-", "-4-"]
    assert len(body.blocks) == 1
    assert "Form of Lease" not in body.text


def test_sentence_that_ends_page_after_page_stays():
    last = "否则应当承担违约责任。"
    body = body_with(lambda n: [line_at(last, 70, 246)], pages=4)
    assert body.text.count(last) == 4


def test_header_in_a_box_of_its_own():
    xs = [70, 220, 370, 520]
    rows = [["河西公司", "采购管理制度", "版本：B"], ["编号：HX-3", "", "第{}页"]]
    pages = [
        page_of(
            [
                *cells_at([[c.format(n) for c in row] for row in rows], xs, y=40),
                *wrapped(text_of(n), y=150),
            ],
            n,
            grid_at(xs, 2, y=40),
        )
        for n in (1, 2, 3)
    ]
    assert blocks_of(body_of_pages(*pages)) == [text for n in (1, 2, 3) for text in text_of(n)]


def test_large_letterhead_stays_once_and_a_forms_title_on_every_copy():
    body = body_with(
        lambda n: [line_at("河西仓储", 70, 40, size=16), line_at("入库单", 270, 90, size=18)]
    )
    assert (body.text.count("河西仓储"), body.text.count("入库单")) == (1, 3)


def test_large_header_with_the_number_at_alternate_ends_is_no_title():
    def extras(n):
        text = f"{n + 27} ● 诊疗规范 ●" if n % 2 else f"● 诊疗规范 ● {n + 27}"
        return [line_at(text, 70 if n % 2 else 400, 40, size=15)]

    assert "诊疗规范" not in body_with(extras, pages=4).text


def test_title_with_a_rising_number_stays():
    body = body_with(lambda n: [line_at(f"INVOICE {1000 + n}", 250, 40, size=18)])
    assert body.text.count("INVOICE") == 3


def test_header_is_one_on_printed_and_on_scanned_pages():
    pages = [
        page_of([*wrapped(text_of(n), y=115), line_at(header, 70, 100)], n, source=source)
        for n, header, source in [
            (1, "《药讯》No.4", pb.PAGE_SOURCE_TEXT_LAYER),
            (2, "〈药讯》NO 4", pb.PAGE_SOURCE_OCR),
            (3, "《药讯》No.4", pb.PAGE_SOURCE_TEXT_LAYER),
        ]
    ]
    assert "药讯" not in body_of_pages(*pages).text


@pytest.mark.parametrize(
    "stamp",
    [
        "万方数据",
        "WS 320—2010",
        "标准下载网 www. example. com 免费下载",
        "(C)1994-2020 Journal House",
        "·692",
    ],
)
def test_stamp_on_a_single_page_leaves_the_body(stamp):
    assert noise_of(body_with(lambda _: [line_at(stamp, 70, 800)], pages=1)) == [stamp]


def test_outer_line_of_a_recurring_header_goes_with_it():
    def extras(n):
        return [line_at(TOPICS[n] + "学报", 70, 30), line_at("Eye Science Quarterly", 70, 43)]

    assert "学报" not in body_with(extras).text


def test_site_stamp_beside_the_body_and_a_page_number_of_four_digits_leave_it():
    lines = [line_at("万方数据", 70, 790), *wrapped(text_of(2)[:1], 300, 758, width=220)]
    body = body_with(lambda _: [*lines, line_at("1085", 500, 820)], pages=1)
    assert sorted(noise_of(body)) == ["1085", "万方数据"]
