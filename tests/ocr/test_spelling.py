import pytest

from pincite_ocr.networks import Glyph
from pincite_ocr.recognition import text_of
from pincite_ocr.spelling import as_punctuation, in_page_script, respelt


def glyphs(text):
    return [Glyph(character, 10.0 * index, 1.0) for index, character in enumerate(text)]


@pytest.mark.parametrize(
    ("seen", "typed"),
    [
        ("金额500, 000. 00元", "金额500,000.00元"),
        ("1.2027年3月交付", "1. 2027年3月交付"),
        ("2. 30日内付清", "2. 30日内付清"),
        ("3. 2 交付", "3.2交付"),
        ("Sections 3. 2 copies of 12, 100 each", "Sections 3. 2 copies of 12, 100 each"),
        ("dated May 20,2014", "dated May 20, 2014"),
        ("甲方(盖章):", "甲方（盖章）："),
        ("上午9:30,地点", "上午9:30，地点"),
        ("see (a), below", "see (a), below"),
        ("一4一", "—4—"),
        ("一、4台", "一、4台"),
        ("损失以“一”号填列", "损失以“－”号填列"),
        ("每日按1%0支付", "每日按1‰支付"),
        ("13%0.50", "13%0.50"),
        ("1.582,000.00", "1,582,000.00"),
        ("1,582,000,00", "1,582,000.00"),
        ("1.582.000,00", "1.582.000,00"),
        ("192.168.100.10", "192.168.100.10"),
    ],
)
def test_line_is_spelt_as_it_was_typed(seen, typed):
    assert text_of(respelt(glyphs(seen))) == typed


@pytest.mark.parametrize(("room", "expected"), [(0, "395,500元"), (10, "395，500元")])
def test_comma_is_a_thousands_separator_only_if_it_is_narrow(room, expected):
    seen = [g._replace(x=g.x + room * (g.x > 30)) for g in glyphs("395，500元")]
    assert text_of(respelt(seen)) == expected


def test_mended_separator_stays_doubtful():
    assert [glyph.confidence for glyph in respelt(glyphs("1.582,000.00"))[:3]] == [1, 0.5, 1]


@pytest.mark.parametrize(("confidence", "expected"), [(0.6, "2027"), (0.99, "2O27")])
def test_letter_in_a_number_yields_to_a_digit_only_in_a_close_call(confidence, expected):
    seen = glyphs("2O27")
    seen[1] = Glyph("O", 10, confidence, "0")
    assert text_of(respelt(seen)) == expected


@pytest.mark.parametrize(
    ("page", "expected"), [("货物名称数量" * 4, "额"), ("貨物名稱數量" * 4, "額")]
)
def test_close_call_follows_the_script_of_the_page(page, expected):
    assert text_of(in_page_script([glyphs(page), [Glyph("額", 0, 0.6, "额")]])[1]) == expected


@pytest.mark.parametrize(
    ("seen", "flat", "expected"), [("o", False, "。"), ("一", True, "—"), ("7", False, "")]
)
def test_lone_low_mark_is_never_a_letter(seen, flat, expected):
    assert text_of(as_punctuation(Glyph(seen, 0, 1.0), flat, 1.0)) == expected
