"""Charts whose labels line up as a table's cells do, and tables that look like charts."""

import pytest

from pincite.v1.content_pb2 import Rect
from tests.support.bodies import body_of_pages, line_at, page_of
from tests.support.pages import cells_at, grid_at, rows_of

SHARES = {"Spain": (25, 40, 35), "Malta": (31, 38, 31), "Italy": (28, 36, 36), "Chad": (34, 33, 33)}
ROWS = [[name, *map(str, shares)] for name, shares in SHARES.items()]
XS = [60, 150, 270, 390, 500]


def box(x0, y0, x1, y1):
    return Rect(x0=x0, y0=y0, x1=x1, y1=y1)


def tables_on(lines, **more):
    return [rows_of(table) for table in body_of_pages(page_of(lines, **more)).tables]


def test_labels_on_stacked_bars_are_no_table():
    bars = [
        box(
            120 + 3.5 * sum(shares[:n]),
            201 + 20 * row,
            120 + 3.5 * sum(shares[: n + 1]),
            216 + 20 * row,
        )
        for row, shares in enumerate(SHARES.values())
        for n in range(3)
    ]
    assert tables_on(cells_at(ROWS, XS)) == [ROWS]
    assert tables_on(cells_at(ROWS, XS), fills=bars) == []


def test_labels_on_standing_bars_are_no_table():
    bars = [
        box(x, 270 - 20 * shares[0] / 8, x + 40, 280)
        for x, shares in zip(XS, SHARES.values(), strict=False)
    ]
    figures = [["1", *row[1:]] for row in ROWS]
    assert tables_on(cells_at(figures, XS)) == [figures]
    assert tables_on(cells_at(figures, XS), fills=bars) == []


def test_shaded_rows_and_highlighted_names_are_no_bars():
    rows = [["Papua New Guinea", *ROWS[0][1:]], ["Ivory Coast", *ROWS[1][1:]], *ROWS[2:]]
    lines = cells_at(rows, XS)
    shading = [box(60, 200 + 20 * row, 500, 220 + 20 * row) for row in range(4)]
    highlights = [line.rect for line in lines if line.rect.x0 < XS[1]]
    assert tables_on(lines, fills=shading + highlights) == [rows]


@pytest.mark.parametrize(
    "ticks", [["$60m", "$40m", "$20m", "$0m"], ["1000", "100", "10", "1"], ["100", "50", "0"]]
)
def test_grid_beside_a_scale_is_no_table(ticks):
    step = 160 / (len(ticks) - 1)
    scale = [line_at(tick, 55 - 5 * len(tick), 195 + step * n) for n, tick in enumerate(ticks)]
    labels = cells_at(ROWS, XS, pitch=40)
    assert tables_on(labels + scale, rulings=grid_at(XS, 4, pitch=40)) == []


def test_labels_around_a_pie_are_no_table():
    rows = [
        ["Spain", "", "", "12%"],
        ["Malta", "31%", "", ""],
        ["Italy", "", "", "28%"],
        ["Chad", "9%", "", "20%"],
    ]
    assert len(tables_on(cells_at(rows, XS))) == 1
    assert tables_on(cells_at(rows, XS), figures=[box(220, 200, 310, 290)]) == []
