# Each list of spellings is kept together.
# ruff: noqa: E501
import pytest

from pincite.values.typed import read_typed

READ = {
    "amount": {
        "128000.00": [
            "128000", "128,000", "128,000.00", " １２８，０００．００ ", "128 000", "128'000", "12.8万",
            "12.8万元", "12万8", "12万8千", "12.8w", "128k", "¥128,000", "￥ 128000 元", "RMB128,000.00",
            "人民币壹拾贰万捌仟元整", "十二万八千", "十二万八", "壹拾貳萬捌仟圓整", "128.000,00", "128000。00",
            "128000块", "1,28,000", "壹拾贰万捌仟元整（¥128,000.00）", "\u200e128,000\u00a0",
            "one hundred and twenty-eight thousand dollars", "128000.0", "128000元整。",
        ],
        "12.50": ["12.5", "12,5", "12,50 €", "十二元五角", "12.50元"],
        "1234500.00": ["123.45万", "1.2345 million", "$1.2345m"],
        "-442.00": ["-442", "−442.00", "(442.00)", "¥-442", "-¥442", "负肆佰肆拾贰元"],
        "0.00": ["0", "-0", "零元"],
        "3500.00": ["3千5", "三千五", "3.5k", "3.5千"],
    },
    "number": {"1500": ["1,500", "一千五百"], "0.125": ["0.125"], "-2": ["-2"], "25.5": ["25.5元"], "4197.16981132075": []},
    "date": {
        "2026-03-17": [
            "2026-03-17", "2026/3/17", "2026.3.17", "20260317", "2026 3 17", "2026年3月17日",
            "2026年03月17号", "2026年3月17", "二〇二六年三月十七日", "二零二六年三月十七", "２０２６－０３－１７",
            "17 March 2026", "March 17th, 2026", "17/03/2026", "3/17/2026", "17-Mar-2026",
            "Tuesday, March 17, 2026", "2026年3月17日（星期二）", "2026-03-17 00:00:00",
        ],
    },
    "percent": {
        "13%": ["13%", "13", "１３％", "百分之十三", "13 percent", "13.00%"],
        "0.05% per day": ["日万分之五", "每日0.5‰", "0.05% per day", "0.05%/天"],
        "3.45% per year": ["年利率3.45%", "3.45% per annum"],
        "0%": ["0"],
    },
    "period": {
        "3 years": ["3年", "三年", "3 years", "three (3) years"],
        "18 months": ["18个月", "18月"],
        "10 working days": ["10个工作日内", "10 business days"],
        "indefinite": ["长期", "无固定期限", "Indefinite"],
    },
}  # fmt: skip
REFUSED = {
    "amount": [
        "", "  ", "abc", "12a", "1O5,000", "100 200 300.5.5", "100或200", "1.234", "12.345", "13%",
        "1e9", "NaN", "1,2,3", ".5", "9" * 40, "约10万", "10万/月", "2026-03-17", "100.5.5", "--5",
    ],
    "date": ["2026-03", "3月17日", "tomorrow", "2026-03-17 to 2026-04-01", "26/3/17", "99999999"],
    "percent": ["high", "13% or 6%", "13元", "-13%"],
    "period": ["3", "a while", "2026-03-17"],
}  # fmt: skip


@pytest.mark.parametrize("kind", READ)
def test_a_value_is_read_as_people_type_it(kind):
    wanted = {typed: normal for normal, forms in READ[kind].items() for typed in forms}
    assert {typed: _read(typed, kind) for typed in wanted} == wanted


@pytest.mark.parametrize("kind", READ)
def test_a_normal_form_reads_as_itself(kind):
    assert [read_typed(normal, kind).text for normal in READ[kind]] == list(READ[kind])


@pytest.mark.parametrize("kind", REFUSED)
def test_nothing_is_guessed_or_left_over(kind):
    assert {typed: _read(typed, kind) for typed in REFUSED[kind]} == dict.fromkeys(REFUSED[kind])


@pytest.mark.parametrize(
    ("typed", "kind", "cause"),
    [
        ("03/04/2026", "date", "2026-03-04 or 2026-04-03"),
        ("2026年2月30日", "date", "no such day"),
        ("壹万元整（¥11,000.00）", "amount", "disagree"),
        ("0.13", "percent", "0.13% or 13%"),
    ],
)
def test_a_refusal_names_its_cause(typed, kind, cause):
    with pytest.raises(ValueError, match=cause):
        read_typed(typed, kind)


def test_a_currency_is_kept_only_if_it_was_named():
    named = [read_typed(text, "amount").currency for text in ("US$5", "5欧元", "5", "五万")]
    assert named == ["USD", "EUR", "", ""]


def test_a_rate_keeps_its_period():
    assert read_typed("0.05%", "percent", current="0.5% per day").text == "0.05% per day"


def test_text_is_tidied_and_codes_are_closed_up():
    assert read_typed(" Acme\n Tools  Ltd. ", "text", name="seller").text == "Acme Tools Ltd."
    assert read_typed("9133 0100 ｍａ2k", "text", name="buyer_tax_id").text == "91330100MA2K"
    assert read_typed("女", "text", name="sex").text == "female"


def test_a_cap_is_a_share_or_a_sum():
    read = [read_typed(t, "text", name="cap", current="10%").text for t in ("百分之五", "5万")]
    assert read == ["5%", "50000.00"]
    with pytest.raises(ValueError, match="could not be read"):
        read_typed("none", "text", name="cap")


def test_free_text_that_held_a_value_still_takes_any_text():
    read = [read_typed(t, "text", current="2036-01-05").text for t in ("2037.1.5", "长期")]
    assert read == ["2037-01-05", "长期"]


def _read(typed, kind):
    try:
        return read_typed(typed, kind).text
    except ValueError:
        return None
