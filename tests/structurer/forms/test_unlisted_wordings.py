"""Invoices and quotes whose words no list of labels holds, or whose pages recur."""

import pytest

from pincite.reports.terminal import to_text
from pincite.v1.analysis_pb2 import VERDICT_CANNOT_TELL, VERDICT_FAIL, VERDICT_PASS
from tests.support.forms import fields, raised, records, review_printed, review_typed

LINES = ["Description;Qty;Price;Amount", "Boards;10;60.00;600.00", "Fitting;4;100.00;400.00"]
TAXED = "Subtotal=1,000.00/VAT 20%=200.00"
TAXED_ZH = "不含税金额=1,000.00/税额（13%）=130.00"


def page(foot, lines=LINES, title="INVOICE", number="Invoice No: HL-2031", head="", tail=""):
    rows = [f"40 | 400*16 {title}", f"60 | 400 {number}"]
    rows += [f"40 | 40 {head}"] * bool(head) + [f"330 | 40 {tail}"] * bool(tail)
    for index, line in enumerate(lines):
        name, *figures = line.split(";")
        placed = [f"40 {name}"] * bool(name)
        placed += [f"{415 + 70 * n}> {text}" for n, text in enumerate(figures) if text]
        rows.append(" | ".join([str(110 + 15 * index), *placed]))
    for index, line in enumerate(foot.split("/")):
        rows.append("{} | 470> {} | 555> {}".format(200 + 15 * index, *line.split("=")))
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("foot", "expected"),
    [
        (f"{TAXED}/Invoice value including VAT=1,200.00", ("1000.00", "200.00", "1200.00")),
        (f"{TAXED}/Unpaid as at last statement=75.50/Total=1,275.50", ("1000.00", "200.00", None)),
        (f"{TAXED_ZH}/请于6月30日前支付=1,130.00", ("1000.00", "130.00", "1130.00")),
        (f"{TAXED_ZH}/历史欠款=200.00/应付合计=1,330.00", ("1000.00", "130.00", None)),
        (
            f"{TAXED_ZH}/本期应付=1,130.00/上期未付=70.00/总计=1,200.00",
            ("1000.00", "130.00", "1130.00"),
        ),
        ("小计=1,000.00/13%税额=78.00/6%税额=24.00/总计=1,102.00", ("1000.00", None, "1102.00")),
        (
            "Subtotal=1,000.00/Discount=10%/Tax 20%=180.00/Total=1,080.00",
            ("1000.00", "180.00", "1080.00"),
        ),
        (
            "Goods=1,000.00/Less 5%=50.00/Net=950.00/VAT=190.00/Total=1,140.00",
            ("950.00", "190.00", "1140.00"),
        ),
        (
            "Zero-rated=400.00/Standard-rated=600.00/VAT=120.00/Total=1,120.00",
            (None, "120.00", "1120.00"),
        ),
    ],
)
def test_sums_are_told_by_what_they_add_up_to(foot, expected):
    analysis = review_printed(page(foot))
    assert (
        tuple(map(fields(analysis).get, ["net_amount", "tax_amount", "total_amount"])) == expected
    )
    assert (records(analysis, "item_amount"), raised(analysis)) == ([("600.00",), ("400.00",)], [])


def test_amount_may_be_marked_as_taxable():
    lines = [LINES[0], f"{LINES[1]}T", LINES[2]]
    analysis = review_printed(page("Subtotal=1,000.00/Tax 7%=42.00/Total=1,042.00", lines))
    assert (records(analysis, "item_amount"), raised(analysis)) == ([("600.00",), ("400.00",)], [])


def test_credit_note_does_not_take_the_number_of_the_invoice_that_it_corrects():
    note = page(TAXED, title="CREDIT NOTE", number="No: CM-77", head="Original invoice no: HL-19")
    assert fields(review_printed(note))["invoice_number"] == "CM-77"


@pytest.mark.parametrize(
    ("head", "tail", "seller"),
    [
        ("The Friendly Timber Company", "Remit to: Wren Timber Inc.", "Wren Timber Inc."),
        ("", "Questions? Contact Wren Timber Ltd on 0117 496 0000.", "Wren Timber Ltd"),
        ("松溪家具厂", "", "松溪家具厂"),
        ("", "请将货款汇至松溪家具有限公司账户。", "松溪家具有限公司"),
    ],
)
def test_seller_with_no_label(head, tail, seller):
    assert fields(review_printed(page(TAXED, head=head, tail=tail)))["seller"] == seller


@pytest.mark.parametrize("titles", [("INVOICE", "INVOICE"), ("报价单", "QUOTATION")])
def test_copy_or_translation_counts_once(titles):
    analysis = review_printed(*(page("Total=1,000.00", title=x, number="Tel: 1") for x in titles))
    assert (records(analysis, "item_name"), raised(analysis)) == ([("Boards",), ("Fitting",)], [])


def test_like_pages_that_the_total_counts_are_both_items():
    analysis = review_printed(page("Carried forward=1,000.00"), page("Total=2,000.00"))
    assert (len(records(analysis, "item_name")), raised(analysis)) == (4, [])


def test_covering_letter_with_the_total_is_no_other_quote():
    letter = "报价函\n报价总额：900元\n日期：2026年5月13日\n"
    table = "分项报价表\n日期：2026年5月12日\n品名\t金额\n办公桌\t900\n合计\t900"
    assert raised(review_typed(letter + table)) == []


def test_table_of_another_kind_gives_no_items():
    offer = "Quotation\nItem\tQty\tPrice\tAmount\nPump\t2\t500\t1000\n"
    contacts = "Contacts\nName\tExt\tRoom\tFloor\nSales desk\t201\t14\t2"
    assert records(review_typed(offer + contacts), "item_name") == [("Pump",)]


@pytest.mark.parametrize("amount", ["21.00", "22.00"])
def test_long_list_is_read_and_checked_like_a_short_one(amount):
    rows = [f"Bolt M{n}\t2\t10.50\t21.00" for n in range(60)]
    rows[30] = f"Wing nut, long\t2\t10.50\t{amount}"
    rows[20] = "Subtotal\t40\t\t420.00"
    text = "\n".join(["Quotation", "Item\tQty\tPrice\tAmount", *rows, "Total\t\t\t1,239.00"])
    analysis = review_typed(text)
    items = records(analysis, "item_name", "item_quantity", "item_amount")
    assert (len(items), items[29]) == (59, ("Wing nut, long", "2", amount))
    assert fields(analysis)["total_amount"] == "1239.00"
    assert raised(analysis) == ([] if amount == "21.00" else ["price_table_sum"])


@pytest.mark.parametrize(
    ("note", "total", "currency"),
    [
        ("Thank you", "$90.00", "USD"),
        ("ABN 51 824 753 556", "$90.00", "AUD"),
        ("All amounts are in Canadian dollars", "$90.00", "CAD"),
        ("ABN 51 824 753 556", "US$90.00", "USD"),
        ("We take HKD or USD", "$90.00", ""),
    ],
)
def test_bare_dollar_sign_goes_by_the_rest_of_the_form(note, total, currency):
    analysis = review_typed(f"INVOICE\nInvoice No: 71\n{note}\nTotal: {total}")
    [field] = (field for field in analysis.fields if field.name == "total_amount")
    assert field.attributes.get("currency", "") == currency


@pytest.mark.parametrize(
    ("tax", "verdict"), [(180, VERDICT_PASS), (260, VERDICT_FAIL), (150, VERDICT_CANNOT_TELL)]
)
def test_tax_after_a_discount_is_checked_against_its_rate(tax, verdict):
    foot = f"Subtotal=1,000.00/Discount=100.00/VAT 20%={tax}.00/Total={900 + tax}.00"
    checks = review_printed(page(foot)).validation.checks
    assert [check.verdict for check in checks if check.rule == "tax_arithmetic"] == [verdict]


def test_credit_may_show_its_sign_on_the_sums_alone():
    note = page("Net=1,000.00 CR/VAT=200.00 CR/Total=1,200.00 CR", title="CREDIT NOTE")
    assert raised(review_printed(note)) == []


def test_terminal_counts_the_rows_that_it_leaves_out():
    rows = (f"Bolt M{n}x\t2\t10.50\t21.00" for n in range(503))
    text = to_text(review_typed("\n".join(["Quotation", "Item\tQty\tPrice\tAmount", *rows])))
    assert "M499x" in text and "M500x" not in text and "and 3 more" in text
