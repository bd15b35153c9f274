import random
from decimal import Decimal

import pytest

from pincite.text.counters import capitals
from pincite.values import Values
from pincite_structurer.contracts.edits.accepting import AmendedText
from pincite_structurer.contracts.edits.figures import restated_money
from tests.support.edits import PARTIES, cured


def bounded(text, standard):
    word = "notice" if text.isascii() else "通知"
    position = {"title": "Bound", "says": word, "max": standard, "edit": "value"}
    return cured(text, "bound", bound=position)


@pytest.mark.parametrize(
    ("text", "standard", "expected"),
    [
        ("应于九十日内通知。", "30 days", "应于三十日内通知。"),
        ("应于九十（90）日内通知。", "30日", "应于三十（30）日内通知。"),
        ("应于９０天内通知。", "30日", "应于３０天内通知。"),
        ("应于三个月内通知。", "15 days", "应于十五日内通知。"),
        ("应于三年内通知。", "24 months", "应于两年内通知。"),
        ("通知费为万分之八。", "0.05%", "通知费为万分之五。"),
        ("通知费为百分之五十（50%）。", "30%", "通知费为百分之三十（30%）。"),
        ("通知费为12.5万元。", "80,000元", "通知费为8万元。"),
        ("Give notice in Ninety (90) days.", "45 days", "Give notice in Forty-Five (45) days."),
        ("Give notice in three (3) years.", "1 year", "Give notice in one (1) year."),
        (
            "Give notice in six (6) months.",
            "120 days",
            "Give notice in one hundred twenty (120) days.",
        ),
        ("The notice fee is ten percent (10%).", "2.5%", "The notice fee is 2.5%."),
        ("The notice fee is $12,000.00.", "USD 5,000", "The notice fee is $5,000.00."),
    ],
)
def test_figure_is_restated_in_the_contracts_own_numerals(text, standard, expected):
    assert bounded(text, standard) == expected


def test_words_and_figures_of_an_amount_always_agree_afterwards():
    rng = random.Random(17)
    for _ in range(200):
        old, new = rng.randrange(1, 10**8), Decimal(rng.randrange(100, 10**10)) / 100
        values = Values(f"人民币{capitals(old)}元整（¥{old:,}.00）")
        text = AmendedText(values.text, restated_money(values, values.money[0], new)).text
        (money,) = Values(text).money
        assert (money.words.value, money.figures.value) == (new, new), text


def test_next_instalment_takes_up_what_a_deposit_loses():
    terms = (
        "合同总价为100,000元。\n签约后甲方支付总价的{}作为定金。\n"
        "验收后甲方支付总价的{}。\n质保期满后支付10%作为质保金。"
    )
    before = PARTIES + terms.format("30%即叁万元整（30,000元）", "60%即60,000元")
    after = PARTIES + terms.format("20%即贰万元整（20,000元）", "70%即70,000元")
    assert cured(before, "deposit_over_limit") == after


def test_term_and_its_end_date_change_together():
    lease = "租赁合同\n租赁期限为{}年，自2026年7月1日起至{}年6月30日止。"
    assert cured(lease.format("二十五", 2051), "lease_over_20_years") == lease.format("二十", 2046)


def test_rate_changes_where_it_is_restated_too():
    loan = "借款合同\n利息按月息{}分（即月利率{}%）计算。\n签订日期：2025年6月3日"
    assert cured(loan.format("二", 2), "loan_interest_high") == loan.format("一", 1)


def test_one_end_of_a_range_is_left_alone():
    assert bounded("通知费为40%至60%。", "30%") == "通知费为40%至60%。"
