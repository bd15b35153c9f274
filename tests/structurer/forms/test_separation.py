"""Files that hold several documents."""

import openpyxl
import pytest

from pincite_parser.reading import read
from pincite_structurer.analysis import analyze
from tests.structurer.forms.test_invoices import DIGITAL, NUMBER, with_code
from tests.support.forms import fields, raised, records, review_printed, review_typed

FIRST, SECOND = ("Ashgrove Timber Ltd", "771", "300.00"), ("Kiln Lane Ltd", "802", "950.00")


def form(title, seller, number, total, y=0, x=0, numbered=True):
    label = f"| {x + 170} {title.title()} No: A-{number}" if numbered else ""
    return f"""
        {y + 30} | {x + 20} {seller}
        {y + 44} | {x + 20} 9 Kiln Road
        {y + 62} | {x + 20}*14 {title} {label}
        {y + 90} | {x + 20} Description | {x + 160}> Qty | {x + 270}> Amount
        {y + 104} | {x + 20} Boards {number} | {x + 160}> 1 | {x + 270}> {total}
        {y + 124} | {x + 140} Total | {x + 270}> {total}
        {y + 150} | {x + 20} Thank you"""


def starts(analysis):
    found = (finding for finding in analysis.findings if finding.rule == "further_documents")
    return [quote.quote for finding in found for quote in finding.evidence]


@pytest.mark.parametrize("title", ["INVOICE", "QUOTE"])
@pytest.mark.parametrize("place", ["page", "below", "beside", "unnumbered"])
def test_fields_are_the_first_forms_and_the_second_is_named(title, place):
    more = {"below": {"y": 200}, "beside": {"x": 297}}.get(place, {})
    numbered = place != "unnumbered"
    pages = [
        form(title, *FIRST, numbered=numbered),
        form(title, *SECOND, numbered=numbered, **more),
    ]
    analysis = review_printed(*(["".join(pages)] if more else pages))
    assert (fields(analysis)["seller"], fields(analysis)["total_amount"]) == (FIRST[0], "300.00")
    assert records(analysis, "item_name") == [("Boards 771",)]
    assert (raised(analysis), starts(analysis)) == (["further_documents"], [SECOND[0]])


def test_quotes_on_one_sheet_are_told_apart_by_their_sellers():
    quote = "报价单\n报价单位：{}\n品名\t数量\t单价\t金额\n办公桌\t1\t{price}\t{price}\n"
    sellers = ["松溪家具有限公司", "澄湾家具有限公司", "望舒家具有限公司"]
    analysis = review_typed("".join(quote.format(s, price=900 + n) for n, s in enumerate(sellers)))
    assert (fields(analysis)["seller"], starts(analysis)) == (sellers[0], ["报价单", "报价单"])
    assert records(analysis, "item_amount") == [("900.00",)]


def test_quotes_side_by_side_on_a_sheet(tmp_path):
    book = openpyxl.Workbook()
    halves = [
        [
            ["Quotation"],
            [f"Quote No: {number}"],
            ["Item", "Qty", "Price", "Amount"],
            [item, 2, price, 2 * price],
            ["Total", None, None, 2 * price],
        ]
        for number, item, price in (("Q-71", "Pump", 500), ("Q-72", "Valve", 40))
    ]
    for left, right in zip(*halves, strict=True):
        book.active.append([*left, *[None] * (5 - len(left)), *right])
    book.save(tmp_path / "quotes.xlsx")
    analysis = analyze(read(tmp_path / "quotes.xlsx"))
    assert fields(analysis) == {"quote_number": "Q-71", "total_amount": "1000.00"}
    assert records(analysis, "item_name", "item_amount") == [("Pump", "1000.00")]
    assert raised(analysis) == ["further_documents"]


def test_invoices_in_plain_text_are_each_listed():
    invoice = "TAX INVOICE\nInvoice #: {}\nBill to: Beta Ltd\nTotal: ${}\n"
    analysis = review_typed(invoice.format("71", "10.00") + invoice.format("72", "25.00"))
    assert fields(analysis)["total_amount"] == "10.00"
    assert records(analysis, "invoice_number", "total_amount") == [("71", "10.00"), ("72", "25.00")]


def test_qr_code_is_not_set_against_another_invoice():
    other = DIGITAL.replace(NUMBER, NUMBER[:-1] + "9")
    code = with_code(f"01,31,,{NUMBER},3842.00,20260317,,1A2B")
    assert raised(review_printed(DIGITAL, other, change=code)) == ["further_documents"]


@pytest.mark.parametrize(
    "rest",
    [
        "Remittance slip\nInvoice No: 71\nAmount due: $10.00",
        "INVOICE\nInvoice No: 71\nTerms of sale",
        "Replaces our earlier bill\nInvoice No: 64",
        "INVOICE\nPage 2\nDate: 9 May 2026\nGoods remain ours until paid.",
    ],
)
def test_slip_reference_or_further_page_is_no_other_invoice(rest):
    analysis = review_typed(f"INVOICE\nInvoice No: 71\nDate: 2 May 2026\nTotal: $10.00\n{rest}")
    assert starts(analysis) == []


def test_breakdown_of_a_quote_is_no_other_quote():
    analysis = review_typed("""
        报价单
        报价单位：松溪家具有限公司
        项目\t金额
        家具\t900
        安装\t100
        合计\t1000
        家具报价清单
        品名\t金额
        办公桌\t900
        合计\t900""")
    assert starts(analysis) == []


ZH = """{title}
{number}
甲方：澄湾医疗器械有限公司
乙方：{seller}
第一条 乙方向甲方供应办公桌。
第二条 合同总价为人民币9,000元。
甲方（盖章）：
乙方（盖章）：
"""
EN = """{title}
{number}
This agreement is made between Penhallow Joinery Ltd and {seller}.
1. The Supplier shall deliver the goods.
2. The Buyer shall pay £900.
Signed for Penhallow Joinery Ltd
"""
SALE = ZH.format(title="采购合同", number="合同编号：A-01", seller="松溪家具有限公司")
SUPPLY = EN.format(title="SUPPLY AGREEMENT", number="", seller="Ashgrove Timber Ltd")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (SALE + SALE.replace("A-01", "A-02"), ["采购合同"]),
        (SALE + ZH.format(title="维修协议", number="", seller="望舒机电有限公司"), ["维修协议"]),
        (SUPPLY + SUPPLY.replace("Ashgrove", "Kiln"), ["SUPPLY AGREEMENT"]),
        (SALE + "附件一\n一、桌面厚度\n" + SALE.replace("A-01", "A-02"), ["采购合同"]),
        (SALE + ZH.format(title="维修合同", number="", seller="松溪家具有限公司"), ["维修合同"]),
        (SALE + SALE, []),
        (SALE + SUPPLY, []),
        (SALE + ZH.format(title="安全协议", number="协议编号：S-9", seller="松溪家具有限公司"), []),
        (SALE + ZH.format(title="运输合同", number="主合同见前", seller="望舒物流有限公司"), []),
        (SALE + ZH.format(title="廉洁协议", number="", seller="松溪家具有限公司"), []),
        (SALE + "附件一\n" + SALE.replace("A-01", "B-07"), []),
        (SALE + SALE.replace("A-01", "A-01-1"), []),
        ("采购合同\n合同编号：Z-99\n甲方：澄湾公司\n乙方：松溪公司\n" + SALE, []),
        (SUPPLY + "Exhibit A\n" + SUPPLY.replace("Ashgrove", "Kiln"), []),
    ],
)
def test_second_contract_is_named_but_an_annex_or_a_cover_is_not(text, expected):
    assert starts(review_typed(text, type_hint="contract")) == expected
