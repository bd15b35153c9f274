import pytest

from pincite.analysis.masking import masker
from pincite.v1.analysis_pb2 import Analysis

mask = masker(Analysis())


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("电话：13800138000。", "电话：13*******00。"),
        ("Tel.+8613800138000", "Tel.+8613*******00"),
        ("手机 138 0013 8000", "手机 13*********00"),
        ("卡号6222020200001234567", "卡号622*************567"),
        ("6222 0202 0000 1234", "622*************234"),
    ],
)
def test_mobile_numbers_and_bank_cards_are_masked(text, masked):
    assert mask(text) == masked


@pytest.mark.parametrize(
    "text",
    [
        "价款13800000000元",
        "¥13800000000",
        "13800000000.00",
        "发票号码26112000000138001380",
        "合同编号HT13800138000",
        "账号1202020109900012345",
        "电话0571-88001234",
    ],
)
def test_sums_and_a_companys_numbers_stay(text):
    assert mask(text) == text
