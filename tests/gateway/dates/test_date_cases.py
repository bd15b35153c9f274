"""The written cases of key dates."""

import pytest

from tests.support.dates import CASES, answers


@pytest.mark.parametrize("name", CASES)
def test_a_case_gives_its_dates_and_no_others(name):
    for found, right in answers(CASES[name]):
        assert found == right
