import random

from pincite.v1.content_pb2 import Line, Rect
from tests.support.bodies import body_of_pages, line_at, page_of
from tests.support.pages import blocks_of, cells_at, grid_at, rows_of, wrapped

CHINESE = [
    f"第{n}批货物由卖方送到买方的仓库，买方应在到货当天清点数量，发现短缺的，应在三日内书面提出，卖方负责补齐。"
    for n in "一二三四五六"
]
ENGLISH = [
    f"The {n} shipment is carried by the seller to the warehouse of the buyer, who counts the "
    "goods on the day they arrive and reports any shortage in writing within three days."
    for n in ("first", "second", "third", "fourth", "fifth", "sixth")
]


def shuffled(lines):
    return random.Random(1).sample(lines, len(lines))


def test_two_columns_between_a_title_and_signatures():
    lines = [
        line_at("货物供应协议", 240, 50, size=18),
        *wrapped(CHINESE[:4], x=60, width=220),
        *wrapped(CHINESE[4:], x=310, width=220),
        *(line_at("买方（盖章）", 60, 340), line_at("卖方（盖章）", 220, 340)),
    ]
    expected = ["货物供应协议", *CHINESE, "买方（盖章）", "卖方（盖章）"]
    assert blocks_of(body_of_pages(shuffled(lines))) == expected


def test_three_columns():
    lines = [
        line
        for column, x in enumerate((40, 220, 400))
        for line in wrapped(ENGLISH[2 * column : 2 * column + 2], x=x, width=160)
    ]
    assert blocks_of(body_of_pages(shuffled(lines))) == ENGLISH


def test_paragraph_goes_on_in_the_next_column():
    lines = wrapped(ENGLISH, x=60, width=220)
    half = len(lines) // 2 + 1
    moved = [line_at(n.text, n.rect.x0 + 250, n.rect.y0 - 16 * half) for n in lines[half:]]
    assert blocks_of(body_of_pages([*lines[:half], *moved])) == ENGLISH


def test_table_across_the_page_parts_the_columns_above_it_from_those_below():
    rows = [["批次", "数量", "金额"], ["一", "10", "500.00"]]
    xs = [60, 200, 380, 530]
    lines = [
        *wrapped(CHINESE[:2], x=60, width=220),
        *wrapped(CHINESE[2:4], x=310, width=220),
        *cells_at(rows, xs, y=230),
        *wrapped(CHINESE[4:], x=60, y=300, width=220),
        *wrapped(CHINESE[:2], x=310, y=300, width=220),
    ]
    body = body_of_pages(page_of(lines, rulings=grid_at(xs, 2, y=230)))
    assert blocks_of(body)[:4] == CHINESE[:4]
    assert blocks_of(body)[5:] == [*CHINESE[4:], *CHINESE[:2]]
    assert rows_of(body.tables[0]) == rows


def test_sidebar_is_read_after_the_text_beside_it():
    notes = [
        "Rating: hold",
        "Target price",
        "Close of day",
        "Market value in all",
        "Shares in issue",
        "Analyst",
    ]
    side = [line_at(note, 420, 105 + 23 * row, size=8) for row, note in enumerate(notes)]
    body = body_of_pages([*wrapped(ENGLISH[:4], x=60, width=330), *side])
    assert blocks_of(body) == [*ENGLISH[:4], *notes]


def test_hanging_numbers_are_no_column():
    lines = wrapped(ENGLISH[:3], x=170, width=330, indent=0, space=8)
    firsts = [line for line in lines if line.text.startswith("The ")]
    numbers = [line_at(f"{n}.1", 60, line.rect.y0) for n, line in enumerate(firsts, 1)]
    expected = [f"{n}.1 {text}" for n, text in enumerate(ENGLISH[:3], 1)]
    assert blocks_of(body_of_pages([*lines, *numbers])) == expected


def test_parties_side_by_side_are_read_one_after_the_other():
    left = ["出租方（盖章）：河西仓储有限公司", "代表人：张某", "电话：010-1111", "传真：010-3333"]
    right = ["承租方（盖章）：东岸商贸有限公司", "代表人：李某", "电话：010-2222"]
    lines = cells_at([*zip(left, [*right, ""], strict=True)], [60, 320], y=400)
    assert blocks_of(body_of_pages([*wrapped(CHINESE[:2]), *lines]))[2:] == left + right


def test_english_signature_blocks_keep_their_company_names():
    left = ["NORTH STORAGE LTD", "By: /s/ A. Smith", "Title: Director"]
    right = ["EAST TRADING INC.", "By: /s/ B. Jones", "Title: President"]
    lines = cells_at([*zip(left, right, strict=True)], [60, 320], y=400)
    assert blocks_of(body_of_pages([*wrapped(ENGLISH[:2]), *lines]))[2:] == left + right


def test_party_blocks_stay_apart_over_a_page_break():
    first = cells_at(
        [["甲方：河西公司", "乙方：东岸公司"], ["地址：河西路", "地址：东岸路"]], [60, 320], y=700
    )
    second = cells_at([["电话：1111", "电话：2222"]], [60, 320], y=150)
    body = body_of_pages([*wrapped(CHINESE[:2]), *first], second)
    assert blocks_of(body)[2:] == [
        *("甲方：河西公司", "地址：河西路", "电话：1111"),
        *("乙方：东岸公司", "地址：东岸路", "电话：2222"),
    ]


def test_labels_keep_their_values():
    rows = [["Name:", "A. Smith"], ["Address:", "1 Quay Road"], ["Country:", "Ireland"]]
    body = body_of_pages(cells_at(rows, [60, 300]))
    assert blocks_of(body) == [" ".join(row) for row in rows]


def test_vertical_writing_is_read_from_the_right():
    lines = [
        Line(
            text=text,
            rect=Rect(x0=x, y0=200, x1=x + 10, y1=200 + 10 * len(text)),
            size=10,
            angle=-90,
        )
        for text, x in (("承租人应付租金", 280), ("出租人应交付房屋并保修", 300))
    ]
    assert blocks_of(body_of_pages(lines)) == ["出租人应交付房屋并保修", "承租人应付租金"]


def test_river_in_justified_text_is_no_gutter():
    texts = [
        "the Lessee  shall keep the whole  of the premises  in repair and",
        "shall insure  them against fires  with an insurer  of good name",
        "and shall show  the policy to us  whenever we ask  for it and so",
        "long as this  lease is in force,  the Lessee shall  pay the rent",
        "on the first day of every month,  without any set-off.",
    ]
    body = body_of_pages([line_at(text, 60, 200 + 12 * row) for row, text in enumerate(texts)])
    assert blocks_of(body) == [" ".join(" ".join(texts).split())]


def test_blank_in_a_sentence_that_names_both_parties_is_no_seam():
    lines = [line_at("第六条 甲方于每月", 80, 300), line_at("日前向乙方支付工资；", 220, 300)]
    assert blocks_of(body_of_pages([*wrapped(CHINESE[:2]), *lines]))[-1].startswith(
        "第六条 甲方于每月\t日"
    )


def test_bracket_that_hangs_into_the_gutter_does_not_break_it():
    def column(word, x):
        text = f"{word}方应当按照附件的约定，执行各项安排并且承担"
        return [line_at(text, x, 100 + 16 * row) for row in range(12)]

    right = column("乙", 302)
    right[5] = line_at("（乙方应当按照附件的约定，执行各项安排并且", 297, 180)
    text = body_of_pages([*column("甲", 70), *right]).text
    assert text.rindex("甲") < text.index("乙")
