import pytest

from pincite.v1 import document_pb2 as pb
from pincite_structurer.analysis import analyze
from tests.support.office import noise, read

INVOICE = """<EInvoice><Header><EIid>26342000000418263957</EIid></Header><EInvoiceData>
<SellerInformation><SellerName>芜湖青崖渡办公用品有限公司</SellerName></SellerInformation>
<BuyerInformation><BuyerName>合肥鹿鸣涧文化传播有限公司</BuyerName></BuyerInformation>
<BasicInformation><TotalAmWithoutTax>{sign}2400.00</TotalAmWithoutTax>
<TotalTaxAm>{sign}312.00</TotalTaxAm>
<TotalTax-includedAmount>{sign}2712.00</TotalTax-includedAmount></BasicInformation>
<IssuItemInformation><ItemName>*纸制品*复印纸</ItemName><Quantity>{sign}100</Quantity>
<UnPrice>24</UnPrice><Amount>{sign}2400.00</Amount><TaxRate>0.130000</TaxRate>
<ComTaxAm>{sign}312.00</ComTaxAm></IssuItemInformation>
<SpecificInformation><PlateNumber>皖B00001</PlateNumber></SpecificInformation></EInvoiceData>
<TaxSupervisionInfo><InvoiceNumber>26342000000418263957</InvoiceNumber>
<IssueTime>2026-05-12 09:30:00</IssueTime></TaxSupervisionInfo></EInvoice>"""


@pytest.mark.parametrize("sign", ["", "-"])
@pytest.mark.parametrize(
    ("declaration", "encoding"),
    [("", "utf-8-sig"), ('<?xml version="1.0" encoding="GBK"?>', "gbk")],
)
def test_invoice_gives_the_fields_of_the_printed_one(tmp_path, declaration, encoding, sign):
    (tmp_path / "a").write_bytes((declaration + INVOICE.format(sign=sign)).encode(encoding))
    content = read(tmp_path / "a")
    analysis = analyze(content)
    assert (analysis.type, list(analysis.findings)) == ("invoice", [])
    assert {field.name: field.value for field in analysis.fields}.items() >= {
        "invoice_number": "26342000000418263957",
        "issue_date": "2026-05-12",
        "buyer": "合肥鹿鸣涧文化传播有限公司",
        "seller": "芜湖青崖渡办公用品有限公司",
        "net_amount": f"{sign}2400.00",
        "tax_amount": f"{sign}312.00",
        "total_amount": f"{sign}2712.00",
    }.items()
    assert "\t13%\t" in analysis.document.text
    assert "PlateNumber: 皖B00001" in noise(content, pb.NOISE_KIND_COMMENT)[0]
