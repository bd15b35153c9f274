"""An offer is ranked only on terms that are known. Each rival asks 113 a box, with tax."""

import pytest

from pincite.errors import Reason
from pincite_structurer.compare import compare
from tests.support.failures import refusal
from tests.support.subjects import subject_of

HEAD, ROW = "品名|规格|单位|数量|单价|金额", "复印纸|A4 70g|箱|10|105|1050"
TAXED = "以上报价含13%增值税。"


def quote(seller, *lines):
    text = "\n".join(["报价单", f"报价单位：{seller}有限公司", *lines])
    return subject_of(text.replace("|", "\t"), "quote")


def table(*lines, settled=()):
    rival = quote("松溪", HEAD, "复印纸|A4 70g|箱|10|113|1130", TAXED)
    return compare([rival, quote("远帆", *lines)], settled=settled).quotes


def ranked_as(*lines, settled=()):
    """The second quote's comparable price, or why it has none, or None if it makes no offer."""
    offers = [x for item in table(*lines, settled=settled).items for x in item.offers if x.supplier]
    return (offers[0].comparable or " ".join(offers[0].obstacles)) if offers else None


@pytest.mark.parametrize(
    ("note", "expected"),
    [
        ("是否含税：否\n税率：13%", "118.65"),
        ("是否含税：是", "105.00"),
        ("是否含税：", "tax_unknown"),
        ("以上单价为除税价，税率13%。", "118.65"),
        ("本报价含运费不含税，税率13%。", "118.65"),
        ("本报价含税不含运费。", "105.00"),
        ("以上为裸价，需要专票加收13个点。", "118.65"),
        ("税金由需方承担。", "tax_rate_unknown"),
        ("报价已包含运输、保险及增值税。", "105.00"),
        ("可开13%增值税专用发票。", "tax_unknown"),
        ("以上报价含税。部分产品税费另议。", "tax_unknown"),
        ("运费含税。", "tax_unknown"),
        ("以上价格非含税价，税率13%。", "118.65"),
        ("", "tax_unknown"),
        ("以上报价含运费，税金待定。", "tax_unknown"),
        ("以上报价不含税，含税价另加13%。", "118.65"),
        ("以上价格不含发票，开票另加13个点。", "118.65"),
        ("Includes delivery and VAT will be charged at the usual rate.", "tax_unknown"),
        ("Prices include VAT only for large orders.", "tax_unknown"),
        ("本报价没有含税。", "tax_unknown"),
        ("Prices never include VAT.", "tax_unknown"),
        ("VAT not included. VAT rate: 13%.", "118.65"),
        ("All prices are ex VAT (13%).", "118.65"),
        ("Prices do not include delivery or VAT.", "tax_rate_unknown"),
        ("Prices include delivery but not VAT.", "tax_rate_unknown"),
        ("VAT included: No", "tax_rate_unknown"),
        ("Prices exclude delivery and include VAT.", "105.00"),
        ("VAT as applicable.", "tax_unknown"),
        (f"{TAXED}整单再打95折。", "price_unknown"),
    ],
)
def test_notes_settle_the_terms_only_if_they_are_understood(note, expected):
    assert ranked_as(HEAD, ROW, note) == expected


@pytest.mark.parametrize(
    ("head", "row", "expected"),
    [
        ("品名|规格|数量|单价|金额", "复印纸|A4 70g|80包|14元/包|1120", "unit_differs"),
        ("品名|规格|数量|单价（元/箱）|金额", "复印纸|A4 70g|10|105|1050", "105.00"),
        ("品名|规格|数量（包）|单价|金额", "复印纸|A4 70g|80|14|1120", "unit_differs"),
        ("品名|规格|数量|单价|金额", "复印纸|A4 70g|10|105|1050", "unit_unknown"),
        ("品名|规格|单位|数量|单价|优惠价|金额", "复印纸|A4 70g|箱|10|130|104|1040", "104.00"),
        ("品名|规格|单位|数量|单价|折扣|金额", "复印纸|A4 70g|箱|10|130|8折|1040", "104.00"),
        ("品名|规格|单位|数量|原价|现价|金额", "复印纸|A4 70g|箱|10|130|104|1040", "104.00"),
        ("品名|规格|单位|单价|折扣", "复印纸|A4 70g|箱|130|8折", "price_unknown"),
        (
            "品名|规格|单位|数量|不含税单价|含税单价|金额",
            "复印纸|A4 70g|箱|10|100|113|1130",
            "113.00",
        ),
        (HEAD, "复印纸|A4 70g|箱|10|10.5|1050", "price_unknown"),
        (HEAD, "复印纸|A4 70g|箱|10|0.00|0.00", None),
        (f"{HEAD}|备注", f"{ROW}|暂时缺货", None),
        (f"{HEAD}|备注", f"{ROW}|此项不含税", "118.65"),
        (f"{HEAD}|等级", f"{ROW}|二等品", "spec_differs"),
        (HEAD, "再生复印纸|A4 70g|箱|10|105|1050", "spec_differs"),
        (HEAD, "复印纸|B4 70g|箱|10|105|1050", "spec_differs"),
        (HEAD, "复印纸|A4|箱|10|105|1050", "spec_differs"),
        (HEAD, "A4复印纸|70克|箱|10|105|1050", "105.00"),
    ],
)
def test_a_line_is_ranked_by_what_is_paid_for_the_same_thing(head, row, expected):
    assert ranked_as(head, row, TAXED) == expected


@pytest.mark.parametrize(
    ("lines", "settled", "expected"),
    [
        ((HEAD, ROW), ["2:tax=excluded"], "tax_rate_unknown"),
        ((HEAD, ROW), ["2:tax=included", "2:tax=excluded", "2:rate=13%"], "118.65"),
        ((HEAD, "复印纸|A4 70g|包|80|14|1120", TAXED), ["2.1:unit=1/8箱"], "112.00"),
        ((HEAD, "复印纸|A4 80g|箱|10|105|1050", TAXED), ["2.1:spec=same"], "105.00"),
        ((HEAD, "复印纸|A4 70g|箱|10|10.5|1050", TAXED), ["2.1:price=105"], "105.00"),
    ],
)
def test_the_buyer_settles_what_is_unknown(lines, settled, expected):
    assert ranked_as(*lines, settled=settled) == expected


@pytest.mark.parametrize("text", ["3:tax=included", "2.2:spec=same", "2:tax=maybe", "2.1:price=0"])
def test_a_settlement_that_fits_nothing_is_refused(text):
    error = refusal(lambda: table(HEAD, ROW, settled=[text]))
    assert (error.reason, text in error.message) == (Reason.INVALID_REQUEST, True)


def test_quotes_that_all_leave_tax_unsaid_are_not_ranked():
    (item,) = compare([quote(seller, HEAD, ROW) for seller in ("松溪", "远帆")]).quotes.items
    assert [(offer.lowest, *offer.obstacles) for offer in item.offers] == [
        (False, "tax_unknown")
    ] * 2
