"""The sums of invoices as accounting programs print them. A right invoice raises nothing."""

import pytest

from tests.support.forms import fields, raised, records, review_printed, review_typed

HEAD = """Ashgrove Timber Ltd|INVOICE
Invoice No: 5521
Bill To: Penhallow Joinery Ltd
"""
GOODS = """Description|Qty|Unit price|Amount
Oak boards|6|50.00|300.00
Brass hinges|20|10.00|200.00
"""
SUMS = ("net_amount", "tax_amount", "total_amount")


def as_print(text):
    """The first part of a line stands at the left, and the others in columns from the right."""
    lines = []
    for number, line in enumerate(text.splitlines()):
        first, *rest = line.split("|")
        parts = [f"{560 - 70 * n}> {part}" for n, part in enumerate(rest[::-1]) if part][::-1]
        lines.append(" | ".join([str(40 + 18 * number), *[f"40 {first}"][: len(first)], *parts]))
    return review_printed("\n".join(lines))


def as_sheet(text):
    rows = [line.split("|") for line in text.splitlines()]
    width = max(map(len, rows))
    padded = ([row[0], *[""] * (width - len(row)), *row[1:]] for row in rows)
    return review_typed("\n".join("\t".join(row) for row in padded))


def invoice(foot, goods=GOODS):
    return HEAD + goods + foot.replace("; ", "\n")


def sums(analysis):
    return " ".join(fields(analysis).get(name, "-").removesuffix(".00") for name in SUMS)


NET = "Subtotal|500.00; "
TAXED = NET + "VAT 20%|100.00; "
FEET = [
    # Longer labels
    (TAXED + "Total payable by 30 June 2026|£600.00", "500 100 600"),
    (TAXED + "Amount due (by 14/07/2026)|600.00", "500 100 600"),
    (TAXED + "TOTAL GBP|600.00", "500 100 600"),
    (TAXED + "Please pay this amount: £600.00", "500 100 600"),
    (TAXED + "Total for timber supplied in May|600.00", "500 100 600"),
    ("Total (excl. VAT)|500.00; VAT @ 20%|100.00; Total (incl. VAT)|600.00", "500 100 600"),
    ("Invoice total due on receipt|$500.00", "- - 500"),
    # An account
    (TAXED + "Invoice total|600.00; Previous balance|250.00; Total|850.00", "500 100 600"),
    (TAXED + "Current charges|600.00; Arrears|75.00; Amount payable|675.00", "500 100 600"),
    (TAXED + "Balance b/f|250.00; Total due|850.00", "500 100 -"),
    (TAXED + "Total|600.00; Unpaid from April|90.00; Grand total|690.00", "500 100 600"),
    (TAXED + "Less deposit paid|200.00; Balance due|400.00", "500 100 -"),
    (TAXED + "Total|600.00; Payments received|-600.00; Balance due|0.00", "500 100 600"),
    ("Total|500.00; Prior balance|120.00; Total amount|620.00", "- - 500"),
    (TAXED + "Previous balance|0.00; Total due|600.00", "500 100 600"),
    # Several taxes
    (NET + "State tax 6%|30.00; County tax 1.5%|7.50; Total|537.50", "500 - 537.50"),
    (NET + "GST 5%|25.00; PST 7%|35.00; Total|560.00", "500 - 560"),
    (NET + "CGST 9%|45.00; SGST 9%|45.00; Total|590.00", "500 - 590"),
    (NET + "VAT 20%|60.00; VAT 5%|10.00; Total VAT|70.00; Total|570.00", "500 70 570"),
    (NET + "VAT 20%|300.00|60.00; VAT 5%|200.00|10.00; Total|570.00", "500 - 570"),
    (NET + "VAT 20%|60.00; VAT 0%|0.00; Total|560.00", "500 60 560"),
    (TAXED + "Total VAT|100.00; Total|600.00", "500 100 600"),
    # Discounts and charges
    (NET + "Trade discount 10%|(50.00); VAT 20%|90.00; Total|540.00", "500 90 540"),
    (NET + "Discount|50.00; Net total|450.00; VAT 20%|90.00; Total|540.00", "450 90 540"),
    (NET + "Carriage|15.00; Pallet fee|5.00; VAT 20%|104.00; Total|624.00", "500 104 624"),
    (NET + "Sales tax (8%)|40.00; Coupon SPRING|-25.00; Total|515.00", "500 40 515"),
    (NET + "VAT 17.5%|87.50; Rounding|0.50; Total|588.00", "500 87.50 588"),
    # Tax on a part, or within the prices
    (NET + "Tax (10% of $200.00)|20.00; Total|520.00", "500 20 520"),
    (NET + "Taxable amount|300.00; Sales tax 7%|21.00; Total|521.00", "500 21 521"),
    (NET + "Sales tax 7%|14.00; Total|514.00", "500 14 514"),
    (NET + "Total|500.00; Includes VAT at 25%|100.00", "- 100 500"),
]
CREDIT = "Description|Qty|Unit price|Amount\nOak boards|6|50.00|{0}\n"
TABLES = [
    "Item|Qty|Price|Discount %|Total\nOak boards|5|125.00|20|500.00\n",
    "Item|Qty|Price|Rabatt|Total\nOak boards|5|125.00|20|500.00\n",
    "Item|Qty|Price|Tax|Amount\nOak boards|5|100.00|100.00|600.00\n",
    "Item|Qty|Price|VAT rate|VAT|Total\nOak boards|5|100.00|20%|100.00|600.00\n",
    "Item|Qty|Price|Net|VAT|Gross\nOak boards|5|100.00|500.00|100.00|600.00\n",
    "Item|Qty|Price|Total inc VAT\nOak boards|5|100.00|600.00\n",
]
both = pytest.mark.parametrize("review", [as_print, as_sheet])


@both
@pytest.mark.parametrize(("foot", "expected"), FEET)
def test_sums_are_the_invoices_own(review, foot, expected):
    analysis = review(invoice(foot))
    assert (sums(analysis), raised(analysis)) == (expected, [])
    assert records(analysis, "item_name") == [("Oak boards",), ("Brass hinges",)]


@both
@pytest.mark.parametrize("sign", ["{} CR", "{}Cr", "${}-", "CR {}", "£({})", "{}- EUR", "–{}"])
def test_credit_is_negative_wherever_its_sign_stands(review, sign):
    net, tax, total = map(sign.format, ("300.00", "60.00", "360.00"))
    analysis = review(invoice(f"Subtotal|{net}; VAT|{tax}; Total|{total}", CREDIT.format(net)))
    assert (sums(analysis), raised(analysis)) == ("-300 -60 -360", [])


@both
def test_credit_mark_in_a_column_of_its_own(review):
    goods = "Description|Qty|Unit price|Amount|\nOak boards|6|50.00|300.00|CR\n"
    analysis = review(invoice("Total|300.00|CR", goods))
    assert (sums(analysis), records(analysis, "item_amount")) == ("- - -300", [("-300.00",)])


@pytest.mark.parametrize("title", ["CREDIT MEMO", "Credit Memorandum", "Adjustment Note"])
def test_credit_memo_is_an_invoice(title):
    head = f"{title}\nCredit Memo #: 88-C\nOriginal Invoice No: 5521\n"
    analysis = as_print(head + CREDIT.format("(300.00)") + "Total credit|(300.00)")
    assert (analysis.type, fields(analysis)["invoice_number"]) == ("invoice", "88-C")
    assert sums(analysis) == "- - -300"


@both
@pytest.mark.parametrize("goods", TABLES)
def test_line_may_hold_a_discount_or_its_tax(review, goods):
    analysis = review(invoice(TAXED + "Total|600.00", goods))
    assert (sums(analysis), raised(analysis)) == ("500 100 600", [])


@both
@pytest.mark.parametrize(
    "foot",
    [
        TAXED + "Total for this invoice|660.00",
        TAXED + "Total|650.00; Previous balance|250.00; Total due|900.00",
        NET + "VAT 20% on 300.00|66.00; Total|566.00",
        NET + "State tax 6%|30.00; County tax 1.5%|7.50; Total|547.50",
        NET + "Trade discount|50.00; VAT 20%|90.00; Total|560.00",
        NET + "VAT 20%|110.00; Total|610.00",
    ],
)
def test_wrong_sum_is_still_raised(review, foot):
    assert raised(review(invoice(foot))) == ["tax_arithmetic"]


def test_item_that_is_named_like_a_sum_stays_an_item():
    goods = "Description|Amount\nRoad tax|200.00\nTotal station hire|300.00\n"
    analysis = as_print(invoice("Total|500.00", goods))
    assert records(analysis, "item_name") == [("Road tax",), ("Total station hire",)]
    assert (sums(analysis), raised(analysis)) == ("- - 500", [])


@both
@pytest.mark.parametrize(
    ("other", "lathe", "expected"),
    [
        ("450,50|9.010,00", "1.200|2.400", ("1200", "2400.00")),
        ("450|9.000,00", "1.200|2.400", ("1200", "2400.00")),
        ("450,50|9.010,00", "1,250|2,50", ("1.250", "2.50")),
        ("450.50|9,010.00", "1.200|2.40", ("1.200", "2.40")),
    ],
)
def test_decimal_commas_are_settled_for_a_whole_column(review, other, lathe, expected):
    analysis = review(f"QUOTATION\nItem|Qty|Unit price|Amount\nTable|20|{other}\nLathe|2|{lathe}")
    assert (records(analysis, "item_price", "item_amount")[1], raised(analysis)) == (expected, [])


@both
@pytest.mark.parametrize(
    ("top", "bottom", "seller"),
    [
        ("Quality you can build on\nAshgrove Timber\n9 Kiln Road", "", "Ashgrove Timber"),
        ("Ashgrove Timber\nSawn in Devon since then\n9 Kiln Road", "", "Ashgrove Timber"),
        ("Fine Hardwoods\nAshgrove & Sons\nPO Box 12, Exeter", "", "Ashgrove & Sons"),
        ("Built to last!", "", None),
        ("", "Cheques payable to Ashgrove Timber Ltd", "Ashgrove Timber Ltd"),
        ("", "GOODS REMAIN THE PROPERTY OF ASHGROVE LTD UNTIL PAID", "ASHGROVE LTD"),
        ("", "Thank you for choosing Ashgrove Timber LLC", "Ashgrove Timber LLC"),
        ("", "Parcels are carried by Swiftvan Ltd", None),
        ("", "", None),
    ],
)
def test_seller_is_a_name(review, top, bottom, seller):
    analysis = review(f"{top}\nQUOTATION\n{GOODS}Total|500.00\n{bottom}".strip())
    assert fields(analysis).get("seller") == seller


def test_column_of_suppliers_names_no_seller():
    analysis = as_sheet("QUOTATION\nSupplier|Item|Qty|Amount\nAshgrove|Oak boards|6|300.00")
    assert "seller" not in fields(analysis)
