from pathlib import Path

import openpyxl
import pytest

from pincite_parser.reading import read
from pincite_structurer.analysis import analyze
from tests.support.forms import (
    fields,
    raised,
    records,
    review_printed,
    review_scanned,
    review_typed,
)

HARD_CASES = Path(__file__).parents[2] / "data" / "hard-cases"
PRINTED = """
34 | 200*14 苏州松溪办公设备有限公司
58 | 262*16 报 价 单
84 | 40 客户名称：杭州澄湾医疗器械有限公司 | 380 报价单号：BJ-2026-017
100 | 40 联系人：顾青 | 380 报价日期：2026年3月17日
135 | 40 序号 | 90 产品名称 | 200 规格 | 280 单位 | 330 数量 | 390 单价（元） | 480 金额（元）
155 | 46 1 | 90 升降办公桌 | 200 1.6米 | 284 张 | 348> 12 | 435> 1,850.00 | 525> 22,200.00
175 | 46 2 | 90 人体工学椅 | 200 网布 | 284 把 | 348> 12 | 435> 920.00 | 525> 11,040.00
200 | 90 合计（大写）：叁万叁仟贰佰肆拾元整 | 525> ¥33,240.00
240 | 40 1、交货期：收到订单后15日内
256 | 40 2、付款方式：货到付款
272 | 40 3、报价有效期：30天"""


@pytest.mark.parametrize("review", [review_printed, review_scanned])
def test_quote_under_a_letterhead(review):
    analysis = review(PRINTED)
    assert analysis.type == "quote"
    assert fields(analysis) == {
        "quote_number": "BJ-2026-017",
        "issue_date": "2026-03-17",
        "validity": "30 days",
        "buyer": "杭州澄湾医疗器械有限公司",
        "seller": "苏州松溪办公设备有限公司",
        "total_amount": "33240.00",
        "payment_terms": "货到付款",
        "delivery_terms": "收到订单后15日内",
    }
    assert records(analysis, "item_name", "item_quantity", "item_amount") == [
        ("升降办公桌", "12", "22200.00"),
        ("人体工学椅", "12", "11040.00"),
    ]
    assert raised(analysis) == []


def test_quote_in_a_sheet_with_merged_cells():
    analysis = analyze(read(HARD_CASES / "quote_with_merged_cells.xlsx"))
    assert (fields(analysis)["total_amount"], fields(analysis)["validity"]) == (
        "72735.00",
        "30 days",
    )
    assert records(analysis, "item_name", "item_amount")[-1] == ("挡板", "25545.00")
    assert (analysis.type, raised(analysis)) == ("quote", [])


def test_english_quote_with_freight():
    analysis = review_typed("""
        Quotation
        Supplier: Nordlicht Studio GmbH
        Prepared for: Mara Ellery
        Quote No: Q-88
        This quote is valid until 30 April 2026.
        Description\tQty\tUnit price\tAmount
        Poster\t200\t$1.25\t$250.00
        \t\tSubtotal\t$250.00
        \t\tShipping\t$20.00
        \t\tTax\t$25.00
        \t\tTotal\t$295.00""")
    found = fields(analysis)
    assert (found["seller"], found["buyer"]) == ("Nordlicht Studio GmbH", "Mara Ellery")
    assert (found["validity"], found["total_amount"]) == ("2026-04-30", "295.00")
    assert (len(analysis.records), raised(analysis)) == (1, [])


def test_prices_in_ten_thousands_and_subtotals_by_section():
    analysis = review_typed("""
        设备报价表
        名称\t数量\t单价（万元）\t总价（万元）
        机床\t2\t12.5\t25
        小计\t\t\t25
        夹具\t4\t0.3\t1.2
        小计\t\t\t1.2
        合计\t\t\t26.2""")
    assert records(analysis, "item_name", "item_amount") == [
        ("机床", "250000.00"),
        ("夹具", "12000.00"),
    ]
    assert (fields(analysis)["total_amount"], raised(analysis)) == ("262000.00", [])


@pytest.mark.parametrize(
    ("right", "wrong", "rule"),
    [
        ("> 920.00", "> 290.00", "price_table_sum"),
        ("贰佰肆拾", "肆佰贰拾", "amount_words_mismatch"),
    ],
)
def test_fault_is_raised(right, wrong, rule):
    assert raised(review_printed(PRINTED.replace(right, wrong))) == [rule]


def test_second_sheet_does_not_join_the_last_row(tmp_path):
    book = openpyxl.Workbook()
    for row in (["报价单"], ["品名", "数量", "单价", "金额"], ["办公桌", 10, 1200, 12000]):
        book.active.append(row)
    book.create_sheet("说明").append(["以上价格不含安装"])
    book.save(tmp_path / "a.xlsx")
    (item,) = analyze(read(tmp_path / "a.xlsx")).records
    assert [field.value for field in item.fields if field.name == "item_name"] == ["办公桌"]
