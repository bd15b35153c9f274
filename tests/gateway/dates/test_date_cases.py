"""The written cases of key dates."""

import pytest

from tests.support.dates import CASES, DatedReview, answers, brief


@pytest.mark.parametrize("name", CASES)
def test_a_case_gives_its_dates_and_no_others(name):
    for found, right in answers(CASES[name]):
        assert found == right


@pytest.mark.parametrize(
    ("words", "right"),
    [
        ("This Agreement will terminate two (2) years from the date hereof.", "2022-03-02"),
        (
            "This Agreement shall continue until one year subsequent to the date hereof.",
            "2021-03-02",
        ),
        ("The term of this Agreement will be extended for up to an additional four months.", "?"),
        (
            "The term of this Agreement is twelve (12) months from the date hereof, and will be "
            "automatically renewed for one (1) additional twelve month period.",
            "2022-03-01",
        ),
    ],
)
def test_english_terms(words, right):
    text = f"This Agreement is made as of March 2, 2020.\n1. Term. {words}"
    assert brief(DatedReview("SERVICES AGREEMENT", text).dates()) == [f"expiry {right}"]
