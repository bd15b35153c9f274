import pytest

from pincite.text.sentences import SentenceIndex, sentences
from pincite.text.spans import Span


@pytest.mark.parametrize(
    "expected",
    [
        ["Acme Pte. Ltd. (Singapore) pays under Art. 5 and Sec. A of the U.S. Code.", "It is due."],
        ["He said “Pay now.”", "Nobody did;", "so interest ran."],
        ["1. The price is 3.50 a unit.", "2. Tax is extra."],
        ["甲方应付款；", "乙方称“已收到。”", "双方无异议。"],
    ],
)
def test_text_is_cut_only_where_a_sentence_ends(expected):
    text = " ".join(expected)
    assert [span.of(text) for span in sentences(text, Span(0, len(text)))] == expected


def test_index_gives_the_sentence_around_an_offset():
    text = "甲方应付款。乙方应交货。"
    assert SentenceIndex(text).around(8, 8).of(text) == "乙方应交货"
    assert SentenceIndex(text).whole(8, 8).of(text) == "乙方应交货。"
