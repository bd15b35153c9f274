import pytest

from pincite.v1 import document_pb2 as pb
from pincite.v1.content_pb2 import Rect
from tests.support.bodies import body_of_pages, line_at, page_of
from tests.support.pages import blocks_of, wrapped

CHINESE = [
    "第一条 租赁物",
    "出租人将位于河西路的仓库交给承租人使用，承租人应当按照约定的用途使用仓库，不得存放易燃易爆物品，"
    "也不得擅自改变建筑结构，否则出租人有权收回仓库。",
    "第二条 租金",
    "租金每季度支付一次，承租人应在每季度开始前十日内付至出租人指定的账户，逾期按日加收万分之三的违约金，"
    "逾期超过三十日的，出租人可以解除合同。",
]
ENGLISH = [
    "1. The Lessee shall keep the warehouse in good repair, shall insure it against fire and flood "
    "with an insurer of good standing, and shall show the policy to the Lessor on request.",
    "2. Either party may end this lease by giving notice under Section 9 at least ninety days "
    "before the end of a year of the term, and the Lessee shall then remove its goods.",
]


def after_full_line(first, second, x=70, **style):
    """Two lines, the first of which reaches the margin that some wrapped text above shows."""
    above = wrapped(CHINESE if not first.isascii() else ENGLISH, y=100, space=0)
    last = line_at(first, 0, 0).rect.x1
    return body_of_pages(
        [*above, line_at(first, 520 - last, 300), line_at(second, x, 316, **style)]
    )


@pytest.mark.parametrize("width", [300, 380, 450])
def test_wrapped_chinese_is_joined_without_spaces(width):
    assert blocks_of(body_of_pages(wrapped(CHINESE, width=width))) == CHINESE


@pytest.mark.parametrize("width", [250, 330, 450])
@pytest.mark.parametrize(("indent", "space"), [(0, 10), (30, 0)])
def test_wrapped_english_is_joined_with_spaces(width, indent, space):
    lines = wrapped(ENGLISH, width=width, indent=indent, space=space)
    assert blocks_of(body_of_pages(lines)) == ENGLISH


def test_paragraph_goes_on_over_a_page_break_and_its_page_numbers():
    lines = wrapped(CHINESE)
    first = [*lines[:2], line_at("第1页", 280, 800)]
    second = [line_at(n.text, n.rect.x0, n.rect.y0 - 40) for n in lines[2:]]
    body = body_of_pages(first, [*second, line_at("第2页", 280, 800)])
    assert blocks_of(body) == CHINESE
    assert [box.page for box in body.to_document().blocks[1].boxes] == [1, 2]


LEAD_IN = {
    "zh": "双方已经逐项核对了设备的型号和数量，并且确认不再调整，",
    "en": "The Buyer shall pay for all the goods and all the charges ",
}


@pytest.mark.parametrize(
    ("language", "first", "second", "joined"),
    [
        ("zh", "合同总价为人民币2,345,", "600.00元。", "2,345,600.00元"),
        ("zh", "退货的具体办法按照", "第九条执行。", "按照第九条"),
        ("zh", "总价为八万元（大", "写：捌万元整）。", "（大写：捌万"),
        ("en", "within thirty", "(30) days.", "thirty (30)"),
        ("en", "the sum of $2,345,", "600.00 in cash.", "$2,345,600.00"),
        ("en", "on or before May 5,", "2026 in cash.", "May 5, 2026"),
        ("en", "for a right that is non-", "exclusive.", "non-exclusive"),
        ("en", "for the ware-", "house too.", "the warehouse too"),
    ],
)
def test_line_break_leaves_numbers_and_words_whole(language, first, second, joined):
    assert joined in after_full_line(LEAD_IN[language] + first, second).text


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (LEAD_IN["zh"] + "也不再另行计取费用。", "第三条 验收"),
        (LEAD_IN["zh"] + "也不再另行计取费用", "三、验收"),
        ("住所：某省某市某区河西路一百八十八号；信用代码：91000000MA00000000", "承租人：某公司"),
        (LEAD_IN["en"] + "on time; and", "(b) the rest."),
        (LEAD_IN["en"] + "on time.", "Attention: Legal"),
    ],
)
def test_clause_or_label_after_a_full_line_starts_a_block(first, second):
    assert blocks_of(after_full_line(first, second))[-1] == second


def test_number_set_at_the_right_margin_is_no_wrapped_line():
    body = body_of_pages([line_at("合同号：AB-2026-07", 430, 84), *wrapped(CHINESE[1:], indent=0)])
    assert blocks_of(body)[0] == "合同号：AB-2026-07"


def test_number_and_text_set_apart_are_one_paragraph():
    body = body_of_pages([line_at("4.2", 70, 100), line_at("Notices are in writing.", 130, 100)])
    assert body.text == "4.2 Notices are in writing.\n"


def test_subscript_drawn_apart_stays_in_its_line():
    lines = [line_at("Emissions of CO fell.", 70, 100), line_at("2", 145.5, 105, size=6)]
    assert body_of_pages(lines).text == "Emissions of CO2 fell.\n"


def test_kinds_and_styles_of_blocks():
    lines = [
        line_at("仓库租赁合同", 241, 50, size=18),
        *wrapped(CHINESE),
        line_at("第三条 其他", 70, 220, bold_length=6),
        line_at("• 钥匙两把", 90, 240),
    ]
    title, *_, heading, item = body_of_pages(lines).blocks
    assert (title.kind, title.size, title.centered) == (pb.BLOCK_KIND_HEADING, 18, True)
    assert (heading.kind, heading.bold_length) == (pb.BLOCK_KIND_HEADING, 6)
    assert (item.kind, item.indent) == (pb.BLOCK_KIND_LIST_ITEM, 20)


def test_footnote_and_figure_wait_for_the_paragraph_that_they_interrupt():
    lines = wrapped(ENGLISH[:1], y=600, width=300, indent=0)
    note = line_at("1 As amended in May.", 70, 740, size=8)
    figure = Rect(x0=70, y0=640, x1=300, y1=700)
    first = page_of([*lines[:2], note], rulings=[(70, 732, 200, 732)], figures=[figure])
    second = [line_at(n.text, 70, n.rect.y0 - 500) for n in lines[2:]]
    body = body_of_pages(first, second)
    assert blocks_of(body) == [ENGLISH[0], "", "1 As amended in May."]
    assert [b.kind for b in body.blocks[1:]] == [pb.BLOCK_KIND_FIGURE, pb.BLOCK_KIND_FOOTNOTE]


def test_empty_underline_is_a_blank_and_a_filled_one_is_not():
    lines = [
        *(line_at("租金为", 70, 100), line_at("元，押金为", 160, 100), line_at("800", 245, 100)),
        line_at("元。", 300, 100),
    ]
    body = body_of_pages(page_of(lines, rulings=[(100, 110, 160, 110), (210, 110, 300, 110)]))
    assert body.text == "租金为____元，押金为 800 元。\n"


def test_form_lines_that_end_in_blanks_stay_apart():
    labels = ["开户银行：", "账号：", "联系人："]
    lines = [line_at(label, 70, 300 + 16 * row) for row, label in enumerate(labels)]
    rulings = [(line.rect.x1, line.rect.y1, 520, line.rect.y1) for line in lines]
    body = body_of_pages(page_of([*wrapped(CHINESE), *lines], rulings=rulings))
    assert blocks_of(body)[-3:] == [label + "____" for label in labels]


def test_very_loose_line_spacing_is_still_one_paragraph():
    assert blocks_of(body_of_pages(wrapped(CHINESE, width=300, pitch=39))) == CHINESE


def test_number_alone_on_its_line_goes_with_its_text():
    lines = [line_at("4.1", 70, 184), *wrapped(CHINESE[1:2], y=200, indent=0)]
    assert blocks_of(body_of_pages(lines)) == ["4.1" + CHINESE[1]]
