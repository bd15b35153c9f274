import pytest

from pincite.v1 import document_pb2 as pb
from tests.support.bodies import body_of_pages, line_at, page_of
from tests.support.pages import cells_at, grid_at, noise_of, wrapped

TERM = "Pay within 3060 days of the old new date."
PROSE = [
    f"The {party} shall keep the goods dry and insured from the day on which they leave the works "
    "until the day on which they are accepted, and shall pay 1,200 for each day of delay after it."
    for party in ("Seller", "Carrier", "Buyer", "Agent")
]


def stroke(start, end, y=105.5):
    """Over the characters of a Latin line at x = 70."""
    return 70 + 5 * start, y, 70 + 5 * end, y


def body_with(lines, *rulings):
    return body_of_pages(page_of(lines, rulings=rulings))


def test_struck_words_leave_their_line():
    body = body_with([line_at(TERM, 70, 100)], stroke(11, 13), stroke(28, 31))
    assert body.text == "Pay within 60 days of the new date.\n"
    assert noise_of(body, pb.NOISE_KIND_STRUCK) == ["30", "old"]


def test_paragraph_goes_on_over_a_struck_end_of_line():
    lines = wrapped(PROSE[:2])
    start, end = lines[0].text.index("from"), lines[0].rect.x1
    body = body_with(lines, (90 + 5 * start, 105, end, 105), stroke(0, 9, 121))
    assert len(body.blocks) == 2
    assert len(noise_of(body, pb.NOISE_KIND_STRUCK)) == 1


@pytest.mark.parametrize(
    "rulings",
    [
        [stroke(11, 13, 109.5)],
        [(20, 105, 560, 105)],
        [(68, 105, 280, 105), (68, 80, 68, 140), (280, 80, 280, 140)],
    ],
    ids=["underline", "ruling of a form", "border of a cell"],
)
def test_other_rulings_strike_nothing(rulings):
    body = body_with([line_at(TERM, 70, 100)], *rulings)
    assert TERM in body.text


def test_struck_row_leaves_its_table():
    xs, rows = [70, 170, 220], [["Item", "Price"], ["Bolts", "120"], ["Nuts", "80"]]
    body = body_with(cells_at(rows, xs), *grid_at(xs, 3), (73, 228, 190, 228))
    assert "120" not in body.text
    assert "Nuts\t80" in body.text


@pytest.mark.parametrize(
    ("form", "x", "value", "whole"),
    [
        ("The price is $__________ in all.", 145, "4,800", "The price is $4,800 in all."),
        ("It ends on__________at noon.", 125, "May 4", "It ends on May 4 at noon."),
        ("租金为＿＿＿＿＿元。", 110, "4,800", "租金为4,800元。"),
    ],
)
@pytest.mark.parametrize("rise", [0, 5])
def test_value_over_a_blank_stands_in_it(form, x, value, whole, rise):
    assert body_with([line_at(form, 70, 100), line_at(value, x, 100 - rise)]).text == f"{whole}\n"


def test_caption_under_a_blank_does_not_fill_it():
    assert "____" in body_with([line_at("By: ________", 70, 100), line_at("Name", 95, 110)]).text


@pytest.mark.parametrize(("y", "read"), [(98.5, "$7250¹"), (103, "$72501")])
def test_raised_mark_that_is_drawn_apart_is_no_digit(y, read):
    assert body_with([line_at("$7250", 70, 100), line_at("1", 95, y, 6)]).text == f"{read}\n"


@pytest.mark.parametrize("x", [40, 545])
@pytest.mark.parametrize("step", [1, 5])
def test_line_numbers_leave_the_text(x, step):
    lines = wrapped(PROSE * 2)
    numbers = [line_at(str(n), x, line.rect.y0) for n, line in enumerate(lines, 1) if not n % step]
    body = body_with([*lines, *numbers])
    assert body.text == body_with(lines).text
    assert noise_of(body, pb.NOISE_KIND_LINE_NUMBER)


@pytest.mark.parametrize("items", [PROSE * 2, [f"Box of {n} bolts" for n in "ABCDEFGHI"]])
def test_numbers_of_paragraphs_and_items_stay(items):
    lines = wrapped(items, indent=0)
    firsts = [line for line in lines if line.text.startswith(("The", "Box"))]
    numbers = [line_at(str(n), 40, line.rect.y0) for n, line in enumerate(firsts, 1)]
    assert not noise_of(body_with([*lines, *numbers]), pb.NOISE_KIND_LINE_NUMBER)


@pytest.mark.parametrize("blank", ["-" * 13, ". . . . . . ."])
def test_dashes_and_spaced_dots_are_blanks(blank):
    lines = [line_at(f"Pay {blank} at once.", 70, 100), line_at("$8,450", 95, 97)]
    assert body_with(lines).text == "Pay $8,450 at once.\n"
