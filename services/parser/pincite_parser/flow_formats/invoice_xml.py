"""Sets out the XML form of a 数电票 with the labels and the order of the printed invoice."""

import re
from collections.abc import Iterator
from decimal import Decimal

from pincite.v1.content_pb2 import Content, FlowBlock
from pincite.v1.document_pb2 import BlockKind, NoiseKind
from pincite.v1.signature_pb2 import SIGNATURE_STATUS_UNVERIFIED
from pincite_parser.flow_formats.archive import Element, local_name
from pincite_parser.flow_formats.tables import GridCell, paragraph, table_blocks
from pincite_parser.refusals import unsupported

_PARTIES = {"Buyer": "购买方", "Seller": "销售方"}
_PARTICULARS = {
    "Name": "名称", "IdNum": "纳税人识别号", "Addr": "地址", "TelNum": "电话",
    "BankName": "开户银行", "BankAccNum": "银行账号",
}  # fmt: skip
_COLUMNS = {
    "ItemName": "项目名称", "SpecMod": "规格型号", "MeaUnits": "单位", "Quantity": "数量",
    "UnPrice": "单价", "Amount": "金额", "TaxRate": "税率/征收率", "ComTaxAm": "税额",
}  # fmt: skip
_SUMS = {"Amount": "TotalAmWithoutTax", "ComTaxAm": "TotalTaxAm"}
_CLOSING = {"Remark": "备注", "Drawer": "开票人"}
_RATE = re.compile(r"[01](?:\.\d{1,12})?")
_MAX_VALUE_LENGTH = 500  # characters; anything longer is a signature or a certificate


def read_invoice(root: Element) -> Content:
    if sum(1 for _ in root.iter("{*}EInvoiceData")) != 1:
        raise unsupported("an XML file that holds several invoices, or none")
    invoice = _Invoice(root)
    content = Content(flow=invoice.blocks())
    # The printed invoice shows none of the rest, such as codes and times, or shows it as a remark.
    if rest := "\n".join(invoice.rest()):
        content.noise.add(kind=NoiseKind.NOISE_KIND_COMMENT, text=rest)
    if root.find(".//{*}SignatureValue") is not None:
        signer = root.findtext(".//{*}TaxBureauName", "")
        content.signatures.add(signer=signer, status=SIGNATURE_STATUS_UNVERIFIED)
    return content


class _Invoice:
    def __init__(self, root: Element) -> None:
        self._root = root
        self._used: set[Element] = set()

    def blocks(self) -> Iterator[FlowBlock]:
        kind = self._value("GeneralOrSpecialVAT/LabelName")
        title = f"电子发票（{kind}）" if kind else "电子发票"
        yield FlowBlock(kind=BlockKind.BLOCK_KIND_HEADING, text=title, centered=True)
        number = self._value("TaxSupervisionInfo/InvoiceNumber") or self._value("EIid")
        yield from _labelled("发票号码", number)
        yield from _labelled("开票日期", self._value("TaxSupervisionInfo/IssueTime"))
        for party, role in _PARTIES.items():
            for name, label in _PARTICULARS.items():
                yield from _labelled(role + label, self._value(f"{party}Information/{party}{name}"))
        yield from self._items()
        words = self._value("BasicInformation/TotalTax-includedAmountInChinese")
        figures = _money(self._value("BasicInformation/TotalTax-includedAmount"))
        yield paragraph(f"价税合计{f'（大写）{words} ' if words else ''}（小写）{figures}")
        for name, label in _CLOSING.items():
            yield from _labelled(label, self._value(name))

    def rest(self) -> Iterator[str]:
        for leaf in self._root.iter():
            text = (leaf.text or "").strip()
            if leaf not in self._used and 0 < len(text) <= _MAX_VALUE_LENGTH:
                yield f"{local_name(leaf)}: {text}"

    def _items(self) -> list[FlowBlock]:
        rows = [_COLUMNS]
        for item in self._root.iter("{*}IssuItemInformation"):
            row = {name: self._value(name, item) for name in _COLUMNS}
            rows.append(row | {"TaxRate": _percentage(row["TaxRate"])})
        sums = {name: _money(self._value(f"BasicInformation/{tag}")) for name, tag in _SUMS.items()}
        rows.append({"ItemName": "合计", **sums})
        return table_blocks(
            [
                GridCell(number, col, [paragraph(row.get(name, ""))])
                for number, row in enumerate(rows)
                for col, name in enumerate(_COLUMNS)
            ]
        )

    def _value(self, path: str, within: Element | None = None) -> str:
        steps = "/".join(f"{{*}}{step}" for step in path.split("/"))
        found = (self._root if within is None else within).find(f".//{steps}")
        if found is None:
            return ""
        self._used.add(found)
        return " ".join((found.text or "").split())


def _labelled(label: str, value: str) -> Iterator[FlowBlock]:
    if value:
        yield paragraph(f"{label}：{value}")


def _money(amount: str) -> str:
    return f"¥{amount}" if amount else ""


def _percentage(rate: str) -> str:
    """0.13 as 13%. Words such as 免税 stay."""
    return f"{(Decimal(rate) * 100).normalize():f}%" if _RATE.fullmatch(rate) else rate
