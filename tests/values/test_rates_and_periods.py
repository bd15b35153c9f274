import pytest

from pincite.values import Values


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("３０％", ["30%"]),
        ("0.5‰", ["0.05%"]),
        ("百分之三十（30%）", ["30%"]),
        ("百分之零点五", ["0.5%"]),
        ("万分之2.1", ["0.021%"]),
        ("thirty (30) percent", ["30%"]),
        ("25 basis points", ["0.25%"]),
        ("one-half of one percent", ["0.5%"]),
        ("付三成", ["30%"]),
        ("一成不变", []),
        ("统一成交", []),
        ("每逾期一日，按合同总价的万分之五支付，累计不超过5%", ["0.05% per day", "5%"]),
        ("逾期超过30日的，支付总价20%的违约金", ["20%"]),
        ("按日万分之五", ["0.05% per day"]),
        ("每停一天按月服务费的3%", ["3% per day"]),
        ("按月租金的10%", ["10%"]),
        ("于合同签订之日30%", ["30%"]),
        ("每月5日前支付总价的10%", ["10% per month"]),
        ("0.1%/天", ["0.1% per day"]),
        ("年化利率为14.6%", ["14.6% per year"]),
        ("月息二分", ["2% per month"]),
        ("月息八厘", ["0.8% per month"]),
        ("eight percent (8%) per annum", ["8% per year"]),
        ("0.5% of the Fees for each day of delay", ["0.5% per day"]),
        ("10% of the price within a month", ["10%"]),
    ],
)
def test_rate_with_what_it_accrues_by(text, expected):
    assert [str(rate) for rate in Values(text).rates] == expected


def test_daily_rate_is_annualised_simply():
    [rate] = Values("日利率万分之五").rates
    assert str(rate.annual) == "0.1825"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("十五个工作日内", ["15 working days"]),
        ("三十（30）日", ["30 days"]),
        ("半年", ["6 months"]),
        ("一年半", ["1.5 years"]),
        ("一个半月", ["1.5 months"]),
        ("一年零六个月", ["18 months"]),
        ("两周", ["2 weeks"]),
        ("48小时", ["48 hours"]),
        ("thirty (30) business days", ["30 working days"]),
        ("a three-year term", ["3 years"]),
        ("twelve (12) consecutive months", ["12 months"]),
        ("2026年3月17日", []),
        ("2026年度", []),
        ("每月5日前", []),
        ("第三年", []),
        ("上半年", []),
        ("年满18周岁", []),
        ("____年3月__日", []),
    ],
)
def test_period(text, expected):
    assert [str(period) for period in Values(text).periods] == expected


def test_periods_compare_across_units():
    year, months, working = Values("1年，12个月，10个工作日").periods
    assert (year.months, months.months, working.days) == (12, 12, 14)


@pytest.mark.parametrize(
    ("text", "periods"),
    [("Terms are net 45.", ["45 days"]), ("Net-30", ["30 days"]), ("net 30 kg", [])],
)
def test_net_terms_are_days(text, periods):
    assert list(map(str, Values(text).periods)) == periods
