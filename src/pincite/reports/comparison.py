"""What the reports of a comparison say, in English and Chinese, with personal data masked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pincite.analysis.masking import masker, printable
from pincite.analysis.remarks import fields_of
from pincite.messages.wording import Wording
from pincite.v1 import comparison_pb2 as pb
from pincite.v1.analysis_pb2 import Analysis

_WORDS = {
    "comparison": ("Comparison", "比对结果"),
    "changes": ("Changes", "改动"),
    "change_count_0": ("No change.", "未发现改动。"),
    "change_count_1": ("1 change", "共1处改动"),
    "change_count": ("{count} changes", "共{count}处改动"),
    "none_in_part": ("No change on the pages that were read.", "已读取的页面中未发现改动。"),
    "set_aside": ("Set aside", "已排除的差异"),
    "set_aside_count": (
        "Differences set aside as not being changes: {count} ({reasons}).",
        "另有{count}处差异不属于改动，已排除（{reasons}）。",
    ),
    "not_compared": ("Not compared", "未比对"),
    "unread": ("{name}, page {page}: {reason}", "{name}第{page}页：{reason}"),
    "side_by_side": ("Side by side", "全文对照"),
    "look": ("OCR is unsure here: check the page", "此处识别存疑，请核对原件"),
    "nothing": ("(none)", "（无）"),
    "kind_amount": ("Amount", "金额"),
    "kind_date": ("Date", "日期"),
    "kind_party": ("Party", "当事方"),
    "kind_rate": ("Rate", "比例"),
    "kind_period": ("Period", "期限"),
    "kind_number": ("Number", "数字"),
    "kind_negation": ("Negation", "否定词"),
    "kind_removed": ("Removed", "删除"),
    "kind_added": ("Added", "新增"),
    "kind_wording": ("Wording", "措辞"),
    "kind_moved": ("Moved", "移动"),
    "kind_renumbered": ("Renumbered", "编号"),
    "kind_layout": ("Layout", "版式"),
    "kind_margin": ("Header or footer", "页眉页脚"),
    "kind_punctuation": ("Punctuation", "标点"),
    "kind_lookalike": ("Look-alike", "形近字"),
    "kind_unsure": ("OCR unsure", "识别存疑"),
    "kind_seal": ("Under a seal", "印章遮挡"),
    "quotes": ("Quotes", "比价"),
    "total": ("Total", "合计"),
    "lowest": ("lowest", "最低"),
    "no_items": ("no items found", "未找到报价明细"),
    "tax": ("Tax", "税"),
    "included": ("included", "含税"),
    "excluded": ("excluded", "不含税"),
    "unstated": ("not stated", "未注明"),
    "currency": ("Currency", "币种"),
    "validity": ("Validity", "有效期"),
    "delivery_terms": ("Delivery", "交货期"),
    "payment_terms": ("Payment", "付款方式"),
    "unranked": ("not ranked", "未参与比较"),
    "comes_to": ("ranked as {price}", "折算 {price}"),
    "obstacle_currency": ("currencies differ", "币种不同"),
    "obstacle_unit": ("units differ", "单位不同"),
    "obstacle_tax": ("a tax rate is missing", "缺少税率"),
    "obstacle_spec": ("specifications differ", "规格不同"),
    "obstacle_scope": ("items or quantities differ", "项目或数量不同"),
}
_MARKS = {mark: name.removeprefix("REDLINE_MARK_").lower() for name, mark in pb.RedlineMark.items()}
_CELL_WALL = " │ "
_TERMS = ("currency", "validity", "delivery_terms", "payment_terms")


class Run(NamedTuple):
    text: str
    mark: str
    """A `RedlineMark` in lower case, such as "removed"."""
    change: int | None = None


class QuoteCell(NamedTuple):
    text: str
    notes: Sequence[str] = ()
    is_lowest: bool = False


class Account(Wording):
    """A comparison in words. Calling it gives a phrase, as `Wording` does."""

    def __init__(self, comparison: pb.Comparison, analyses: Sequence[Analysis]) -> None:
        super().__init__(comparison.language)
        self.comparison = comparison
        self.clean = masker(Analysis(fields=[f for each in analyses for f in fields_of(each)]))
        self.names = [self.clean(document.file_name) for document in comparison.documents]

    def __call__(self, name: str, /, **values: object) -> str:
        if name not in _WORDS:
            return super().__call__(name, **values)
        return _WORDS[name][self.language == "zh"].format(**values)

    @property
    def title(self) -> str:
        return (" → " if self.comparison.has_versions else " · ").join(self.names)

    @property
    def tally(self) -> str:
        changes = self.comparison.changes
        if not changes:
            return self("none_in_part" if self.comparison.not_compared else "change_count_0")
        count = self("change_count_1" if len(changes) == 1 else "change_count", count=len(changes))
        return self("labelled", label=count, text=self._counted(changes))

    @property
    def aside_tally(self) -> str:
        asides = self.comparison.set_aside
        return self("set_aside_count", count=len(asides), reasons=self._counted(asides))

    def unread(self, page: pb.NotCompared) -> str:
        name = self.names[page.document]
        return self("unread", name=name, page=page.page, reason=printable(page.reason))

    def place(self, change: pb.Change) -> str:
        if change.kind == "moved":
            return self.clean(f"{change.before_place} → {change.after_place}")
        return self.clean(change.after_place if change.after.quote else change.before_place)

    def values(self, change: pb.Change) -> str:
        nothing = self("nothing")
        pairs = (f"{v.before or nothing} → {v.after or nothing}" for v in change.values)
        return self.clean("; ".join(pairs)) if change.before.quote and change.after.quote else ""

    def runs(self, redline: Sequence[pb.Redline]) -> list[Run]:
        """Masks each version's text whole, since an edit may part a number. Masks keep lengths."""
        texts = [run.text for run in redline]
        for left_out in (pb.REDLINE_MARK_ADDED, pb.REDLINE_MARK_REMOVED):
            shown = [index for index, run in enumerate(redline) if run.mark != left_out]
            masked, at = self.clean("".join(redline[index].text for index in shown)), 0
            for index in shown:
                text = redline[index].text
                own, at = masked[at : at + len(text)], at + len(text)
                texts[index] = texts[index] if own == text else _overlaid(texts[index], own, text)
        return [
            Run(
                text.replace("\t", _CELL_WALL),
                _MARKS[run.mark],
                run.change if run.HasField("change") else None,
            )
            for text, run in zip(texts, redline, strict=True)
        ]

    def quote_rows(self) -> Iterator[list[QuoteCell]]:
        """The header, a row for each item, the totals, and the suppliers' terms."""
        table = self.comparison.quotes
        quoting = {offer.supplier for item in table.items for offer in item.offers}
        yield [
            QuoteCell(self("item")),
            *(
                QuoteCell(self.clean(each.name) or name, [self("no_items")] * (n not in quoting))
                for n, (each, name) in enumerate(zip(table.suppliers, self.names, strict=True))
            ),
        ]
        yield from (
            self._quote_row(item, f"{item.name} {item.spec}".strip()) for item in table.items
        )
        if table.HasField("total"):
            yield self._quote_row(table.total, self("total"))
        taxes = (f"{self(s.tax_basis or 'unstated')} {s.tax_rate}".strip() for s in table.suppliers)
        yield [QuoteCell(text) for text in (self("tax"), *taxes)]
        for term in _TERMS:
            stated = [self.clean(getattr(each, term)) for each in table.suppliers]
            if any(stated):
                yield [QuoteCell(text) for text in (self(term), *stated)]

    def _quote_row(self, item: pb.QuotedItem, label: str) -> list[QuoteCell]:
        offers = {offer.supplier: self._offer(offer, item) for offer in item.offers}
        notes = [self(f"obstacle_{item.obstacle}")] if item.obstacle else []
        cells = (offers.get(place, QuoteCell("—")) for place in range(len(self.names)))
        return [QuoteCell(self.clean(label), notes), *cells]

    def _offer(self, offer: pb.Offer, item: pb.QuotedItem) -> QuoteCell:
        notes = []
        if item.obstacle and not offer.comparable:
            notes.append(self("unranked"))
        elif offer.comparable not in ("", offer.price):
            notes.append(self("comes_to", price=_per(offer.comparable, item.unit)))
        if (offer.name, offer.spec) != (item.name, item.spec):
            notes.append(f"{offer.name} {offer.spec}".strip())
        if offer.doubtful:
            notes.append(self("doubtful"))
        price = _per(offer.price, offer.unit) + f" × {offer.quantity}" * bool(offer.quantity)
        return QuoteCell(self.clean(price), list(map(self.clean, notes)), offer.lowest)

    def _counted(self, changes: Sequence[pb.Change]) -> str:
        kinds = Counter(change.kind for change in changes)
        return self.listed(f"{self(f'kind_{kind}').lower()} {n}" for kind, n in kinds.items())


def _per(price: str, unit: str) -> str:
    whole, point, fraction = price.partition(".")
    return f"{int(whole):,}{point}{fraction}" + f"/{unit}" * bool(unit)


def _overlaid(under: str, over: str, original: str) -> str:
    """Masked wherever either is."""
    return "".join(b if b != c else a for a, b, c in zip(under, over, original, strict=True))
