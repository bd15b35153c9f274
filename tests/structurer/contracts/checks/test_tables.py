import pytest

from pincite.v1 import analysis_pb2 as pb
from tests.support.forms import fields, raised, review_typed
from tests.support.reviews import check_of

OPENING = "采购合同\n甲方：临江远帆贸易有限公司\n乙方：松原启明机电有限公司\n"
LINES = "水泵\t4\t2.5\t10\n阀门\t10\t0.3\t3\n合计\t\t\t13"


@pytest.mark.parametrize(
    "table",
    [
        "品名\t数量\t单价（万元）\t金额（万元）\n" + LINES,
        "单位：万元\n品名\t数量\t单价\t金额\n" + LINES,
        "品名\t数量\t单价（万元）\t金额\n" + LINES,
        "品名\t数量\t单价（万元）\t金额\n水泵\t4\t2.5\t100000\n阀门\t10\t0.3\t30000\n合计\t\t\t130000",
        "品名\t数量\t单价（万元）\t金额（元）\n水泵\t4\t2.5\t100000\n阀门\t10\t0.3\t30000\n合计\t\t\t130000",
        "单位：万元\n品名\t数量\t单价（元）\t金额（元）\n水泵\t4\t32500\t130000\n合计\t\t\t130000",
    ],
)
def test_price_and_check_read_a_table_in_the_same_unit(table):
    assert fields(review_typed(OPENING + table))["total_amount"] == "130000.00"
    assert check_of("price_table_sum", OPENING + table).verdict == pb.VERDICT_PASS


def test_total_of_the_quantities_is_not_the_price():
    table = "品名\t数量\t单价\t金额\n水泵\t4\t待定\t待定\n阀门\t10\t\t\n合计\t14\t待定\t待定"
    assert "total_amount" not in fields(review_typed(OPENING + table))


def test_goods_far_down_a_table_are_checked():
    above = "项目\t泵房改造\n地点\t临江\n联系人\t顾青\n交货\t送货上门\n验收\t到场验收\n"
    table = above + "品名\t数量\t单价\t金额\n水泵\t4\t2,500\t11,000"
    assert check_of("price_table_sum", OPENING + table).verdict == pb.VERDICT_FAIL


@pytest.mark.parametrize(("last", "verdict"), [("7", pb.VERDICT_PASS), ("6", pb.VERDICT_FAIL)])
@pytest.mark.parametrize("caption", ["单位：万元", "付款计划（万元）\t\t"])
def test_instalments_are_in_the_unit_of_their_caption_or_title_row(caption, last, verdict):
    table = f"{caption}\n期次\t付款条件\t金额\n第一期\t签约\t3\n第二期\t验收\t{last}"
    text = OPENING + "合同总价为100,000元。\n" + table
    assert check_of("instalments_sum", text).verdict == verdict


@pytest.mark.parametrize("title", ["采购合同", "报价单"])
@pytest.mark.parametrize(
    ("quantity", "price", "amount", "is_wrong"),
    [
        ("3", "33.33", "100.00", False),
        ("1000", "100.00", "100,004.00", False),
        ("1000", "100", "100,004.00", True),
        ("2.3", "33", "76", False),
        ("2.3", "33", "75", False),
        ("2.3", "33", "76.00", True),
        ("4", "25", "101", True),
    ],
)
def test_contract_and_quote_allow_a_line_the_same_rounding(
    title, quantity, price, amount, is_wrong
):
    table = f"品名\t数量\t单价\t金额\n水泥\t{quantity}\t{price}\t{amount}"
    analysis = review_typed(OPENING.replace("采购合同", title) + table)
    assert analysis.type == ("quote" if title == "报价单" else "contract")
    assert ("price_table_sum" in raised(analysis)) == is_wrong
