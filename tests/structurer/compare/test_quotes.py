import pytest

from pincite.errors import Reason
from pincite_structurer.compare import compare
from tests.support.failures import refusal
from tests.support.subjects import subject_of


def quote(seller, *rows, price="含税单价", note=""):
    """A row is "name, spec, unit, quantity, price"."""
    cells = [row.split(", ") for row in rows]
    amounts = [float(row[3]) * float(row[4]) for row in cells]
    lines = [
        "报价单",
        f"报价单位：{seller}有限公司",
        f"名称\t规格\t单位\t数量\t{price}\t金额",
        *("\t".join([*row, f"{amount:.2f}"]) for row, amount in zip(cells, amounts, strict=True)),
        f"合计\t\t\t\t\t{sum(amounts):.2f}",
        note,
    ]
    return subject_of("\n".join(lines), "quote")


def lowest(item):
    return [offer.supplier for offer in item.offers if offer.lowest]


def only_item(*quotes):
    (item,) = compare(quotes).quotes.items
    return item


def test_items_line_up_in_any_order_with_the_lowest_marked():
    comparison = compare(
        [
            quote("松溪", "办公椅, 网布, 把, 10, 360", "白板, , 块, 2, 200"),
            quote("远帆", "白板, , 个, 2, 180", "网布办公椅, , 张, 10, 365"),
            quote("青禾", "白板, , 块, 2, 180", "文件柜, , 个, 1, 90"),
        ]
    )
    table = comparison.quotes
    assert [each.name for each in table.suppliers] == [
        "松溪有限公司",
        "远帆有限公司",
        "青禾有限公司",
    ]
    assert [(item.name, lowest(item)) for item in table.items] == [
        ("办公椅", [0]),
        ("白板", [1, 2]),
        ("文件柜", []),
    ]
    assert table.items[0].offers[1].evidence.quote == "365"
    assert (lowest(table.total), table.total.obstacle) == ([0], "scope")
    assert not comparison.has_versions


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("A4复印纸, 70g", "复印纸 A4, 70克", True),
        ("激光打印机, HP M405d", "惠普激光打印机M405d, ", True),
        ("电力电缆, YJV-4×35", "电缆, YJV 4*35", True),
        ("Office chairs, black", "Black office chair, ", True),
        ("办公桌, ", "办公椅, ", False),
        ("打印机, ", "打印机硒鼓, ", False),
        ("黑色墨盒, ", "彩色墨盒, ", False),
        ("Laptop, ", "Laptop bag, ", False),
    ],
)
def test_names_may_differ_a_little(one, other, is_same):
    table = compare([quote("松溪", f"{one}, 个, 1, 5"), quote("远帆", f"{other}, 个, 1, 6")]).quotes
    assert len(table.items) == (1 if is_same else 2)


def test_sizes_of_one_item_are_not_mixed_up():
    first = quote("松溪", "螺栓, M8, 个, 9, 1", "螺栓, M10, 个, 9, 3")
    second = quote("远帆", "螺栓, M10, 个, 9, 2", "螺栓, M8, 个, 9, 1.5")
    items = compare([first, second]).quotes.items
    assert [(item.spec, lowest(item)) for item in items] == [("M8", [0]), ("M10", [1])]


def test_units_and_tax_are_brought_to_one_footing():
    item = only_item(
        quote("松溪", "圆钢, , 千克, 2000, 4.4", price="含税单价"),
        quote("远帆", "圆钢, , 吨, 2, 4000", price="单价", note="以上报价不含税，增值税税率13%。"),
    )
    assert [(offer.price, offer.comparable) for offer in item.offers] == [
        ("4.40", "4.40"),
        ("4000.00", "4.52"),
    ]
    assert (item.unit, lowest(item)) == ("千克", [0])


@pytest.mark.parametrize(
    ("row", "terms", "obstacle"),
    [
        ("复印纸, 70g, 箱, 5, 20", {"price": "含税单价（美元）"}, "currency"),
        ("复印纸, 70g, 包, 5, 20", {}, "unit"),
        ("复印纸, 70g, 箱, 5, 20", {"price": "不含税单价"}, "tax"),
        ("复印纸, 80g, 箱, 5, 20", {}, "spec"),
    ],
)
def test_an_offer_on_other_terms_is_not_ranked_and_the_rest_are(row, terms, obstacle):
    odd = quote("青禾", row, **terms)
    first, second = (
        quote(seller, f"复印纸, 70g, 箱, 5, {price}", price="含税单价")
        for seller, price in (("松溪", 118), ("远帆", 112))
    )
    assert (lowest(item := only_item(first, odd)), item.obstacle) == ([], obstacle)
    assert (lowest(item := only_item(odd, first, second)), item.obstacle) == ([2], obstacle)


def test_english_sums_tell_whether_prices_have_tax():
    def english(seller, price, *sums):
        lines = ["Quotation", f"Supplier: {seller} Ltd", "Description\tQty\tUnit price\tAmount"]
        lines += [f"Desk lamp\t10\t${price}\t${price}0", *sums]
        return subject_of("\n".join(lines), "quote")

    table = compare(
        [
            english("Alder", 50, "\t\tSubtotal\t$500", "\t\tVAT 20%\t$100", "\t\tTotal\t$600"),
            english("Birch", 58, "\t\tTotal\t$580", "All prices include VAT."),
        ]
    ).quotes
    assert [(each.currency, each.tax_basis) for each in table.suppliers] == [
        ("USD", "excluded"),
        ("USD", "included"),
    ]
    assert lowest(table.items[0]) == lowest(table.total) == [1]


def test_one_suppliers_two_quotes_are_versions_too():
    comparison = compare([quote("松溪", f"白板, , 块, 1, {price}") for price in (200, 190)])
    assert {change.kind for change in comparison.changes} == {"amount"}
    assert lowest(comparison.quotes.items[0]) == [1]


def test_three_documents_with_no_prices_are_refused():
    error = refusal(compare, [subject_of("第一条 乙方保管货物。")] * 3)
    assert (error.reason, "two at a time" in error.message) == (Reason.INVALID_REQUEST, True)


@pytest.mark.parametrize("unpriced", ["不报价\t", "/\t/", "\t", "\t0.00"])
@pytest.mark.parametrize("spec", ["规格型号", "规格"])
def test_an_item_that_a_supplier_does_not_price_is_no_offer(spec, unpriced):
    rows = [
        f"序号\t品名\t{spec}\t单位\t数量\t含税单价\t金额",
        "1\t复印纸\tA4\t箱\t20\t106\t2120",
        f"2\t订书机\t12号\t个\t10\t{unpriced}",
        "3\t白板\t大\t块\t1\t90\t90",
    ]
    partial = subject_of("\n".join(["报价单", "报价单位：远帆有限公司", *rows]), "quote")
    whole = quote("松溪", "复印纸, A4, 箱, 20, 118", "订书机, 12号, 个, 10, 15")
    paper, stapler, _ = compare([whole, partial]).quotes.items
    assert [(offer.name, offer.spec) for offer in paper.offers] == [("复印纸", "A4")] * 2
    assert (lowest(paper), len(stapler.offers)) == ([1], 1)
