"""Whatever the page holds, each character ends up in the body or in the noise, once."""

import random
from collections import Counter

import pytest

from pincite.v1.content_pb2 import Rect
from tests.support.bodies import body_of_pages, line_at, page_of

PHRASES = [
    *(
        "第一条 付款",
        "甲方：",
        "乙方（盖章）",
        "合计",
        "数",
        "量",
        "续表",
        "机密",
        "第1页",
        "表1 明细",
    ),
    *("买方应在收货后付清货款，逾期的按日计", "付违约金。", "1.1", "(a)", "•", "$", "Total", "Yes"),
    *("the Supplier shall deliver the goods to the", "By:", "Notes: none", "......", "======"),
    *("0", "12", "100", "1,250.00", "2026", "15%", "(3.1)", "Net  of   tax", "3 4 5"),
]


def scattered(dice):
    for _ in range(dice.randint(0, 25)):
        style = dice.choice([{}, {}, {}, {"transparency": 0.5}, {"angle": 45}, {"angle": 90}])
        size = dice.choice([1, 7, 10, 10, 10, 24])
        place = dice.uniform(0, 560), dice.uniform(0, 830)
        yield line_at(dice.choice(PHRASES), *place, size, **style)


def grid(dice):
    xs = sorted(dice.sample(range(40, 560, 40), dice.randint(3, 7)))
    top, pitch = dice.randrange(30, 600), dice.choice([11, 14, 22])
    ys = [top + pitch * row for row in range(dice.randint(3, 12))]
    words = dice.choice([PHRASES, PHRASES[-9:]])
    filled, across, down = dice.choice([0.5, 1]), dice.choice([0, 0.6, 1]), dice.choice([0, 0.6, 1])
    lines = [
        line_at(dice.choice(words), x + 2, y + 1)
        for x in xs[:-1]
        for y in ys[:-1]
        if dice.random() < filled
    ]
    rulings = [(dice.choice(xs[:2]), y, xs[-1], y) for y in ys if dice.random() < across]
    rulings += [(x, dice.choice(ys[:2]), x, ys[-1]) for x in xs if dice.random() < down]
    return lines, rulings


def prose(dice):
    top = dice.randrange(40, 500)
    return [
        line_at(dice.choice(PHRASES[10:12] + PHRASES[18:19]), x, top + 14 * row)
        for x in dice.choice([[60], [60, 310]])
        for row in range(dice.randint(0, 15))
    ]


def pages_for(seed):
    dice = random.Random(seed)
    recurring = grid(dice)
    pages = []
    for number in range(1, dice.randint(2, 5)):
        lines, rulings = dice.choice([recurring, grid(dice), ([], [])])
        lines = [*lines, *dice.choice([[], prose(dice), list(scattered(dice))])]
        figures = [Rect(x0=100, y0=100, x1=300, y1=dice.randrange(110, 800))][: dice.randint(0, 1)]
        pages.append(page_of(dice.sample(lines, len(lines)), number, rulings, figures=figures))
    return pages


def ink(texts):
    """Underscores are left out, because an underlined blank is written as some."""
    return Counter(c for text in texts for c in text if not c.isspace() and c != "_")


@pytest.mark.parametrize("batch", range(4))
def test_nothing_is_dropped_doubled_or_misplaced(batch):
    tables = 0
    for seed in range(100 * batch, 100 * batch + 100):
        pages = pages_for(seed)
        body = body_of_pages(*pages)
        given = ink(line.text for page in pages for line in page.lines)
        assert ink([body.text, *(item.text for item in body.noise)]) == given, seed
        assert all(body.text[f.start : f.end] == f.text for f in body.placed), seed
        for table in body.to_document().tables:
            tables += 1
            squares = Counter(
                (row, col)
                for cell in table.cells
                for row in range(cell.row, cell.row + cell.row_span)
                for col in range(cell.col, cell.col + cell.col_span)
            )
            assert set(squares.values()) == {1}, seed
            assert all(body.text[c.start : c.end] == c.text and c.boxes for c in table.cells), seed
    assert tables > 20
