import pytest

from pincite.errors import Reason
from pincite.runtime import page_tokens
from tests.support.failures import refusal


@pytest.mark.parametrize("position", ["", "7", "采购 合同", "1.5 ab"])
def test_a_token_gives_back_its_position(position):
    assert page_tokens.decode(page_tokens.encode(position, b"query"), str, b"query") == position


@pytest.mark.parametrize(
    "token",
    [
        "7",
        "字",
        page_tokens.encode("7")[:-4],
        page_tokens.encode("7", b"another query"),
        *map(page_tokens.encode, ["seven", "-1", "9" * 30]),
    ],
)
def test_a_damaged_or_foreign_token_is_refused(token):
    assert refusal(page_tokens.decode, token, page_tokens.count).reason == Reason.INVALID_REQUEST
