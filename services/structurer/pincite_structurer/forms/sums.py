"""Reads the sums at the foot of an invoice or a quote."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations, product

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import NumericEntry, as_rate, as_sum, as_words
from pincite_structurer.forms.form import FormSlot, PrintedForm, value_of
from pincite_structurer.forms.items import is_header, sums_in_wan
from pincite_structurer.forms.rows import is_scanned
from pincite_structurer.forms.strips import TextStrip

_MAX_VAT_RATE = Decimal("0.17")  # the highest that China has had
_MAX_MARKED = 12  # amounts with a currency sign, among which a sum is looked for


@dataclass(frozen=True)
class Sums:
    net: NumericEntry | None
    tax: NumericEntry | None
    total: NumericEntry | None
    words: NumericEntry | None
    rate: NumericEntry | None
    extras: Sequence[NumericEntry]
    """Discounts, below 0, and charges such as freight, which lie between the net and the total."""


def read_sums(form: PrintedForm, context: ReviewContext) -> Sums:
    reader = _SumReader(form, context)
    words = reader.words()
    net, tax, total = _labelled(reader)
    if context.is_a("invoice") and not (net and total):
        net, tax, total = reader.adding_up(total or words) or (net, tax, total)
        # A ticket may show its fare with no label.
        if total is None and len(marked := reader.marked()) == 1:
            total = marked[0][1]
    if net and tax and total and is_scanned(context.body):
        net, tax, total = _without_misread_signs(net, tax, total)
    if words and (total is None or context.body.is_doubtful(total.start, total.end)):
        total = total if total and total.value == words.value else words
    return Sums(net, tax, total, words, next(reader.rates(), None), list(reader.extras()))


def _labelled(
    reader: "_SumReader",
) -> tuple[NumericEntry | None, NumericEntry | None, NumericEntry | None]:
    """The net amount, the tax and the total."""
    net, tax = reader.column_sums()
    total = reader.amount("gross") or reader.amount("total") or reader.figures_beside_words()
    # A lone sum under the columns is the total if there is no other. Else it may be the tax.
    if tax is None and total is None:
        net, total = None, net or reader.amount("sums")
    elif tax is None and net and total and _is_tax_on(net, total):
        net, tax = None, net
    if not reader.has_several("net"):
        net = reader.amount("net") or net
    return net, tax or reader.amount("tax"), total or reader.amount("due")


def _is_tax_on(tax: NumericEntry, base: NumericEntry) -> bool:
    return 0 < abs(tax.value) <= _MAX_VAT_RATE * abs(base.value)


def _without_misread_signs(*sums: NumericEntry) -> tuple[NumericEntry, ...]:
    """Drops a first digit if the sums agree only without it, since OCR reads "¥" as one."""
    readings = [
        [figure]
        if figure.attributes["currency"] or not figure.text[1].isdigit()
        else [figure, replace(figure, text=figure.text[1:], value=Decimal(figure.text[1:]))]
        for figure in sums
    ]
    agreeing = (way for way in product(*readings) if way[0].value + way[1].value == way[2].value)
    return next(agreeing, sums)


class _SumReader:
    def __init__(self, form: PrintedForm, context: ReviewContext) -> None:
        self._form = form
        self._context = context
        self._is_in_wan = sums_in_wan(form.lines, context.packs)

    def amount(self, meaning: str) -> NumericEntry | None:
        """The last amount with this meaning, since a running sum may come before it."""
        slots = self._slots(meaning)[::-1]
        beside = (figures[-1] for figures in map(self._figures, slots) if figures)
        return next(beside, None) or value_of(slots, self._parse)

    def figures_beside_words(self) -> NumericEntry | None:
        """The first 小写, which is the total's unless the net amount has it too."""
        figures = next(filter(None, map(self._figures, self._slots("figures"))), None)
        return figures[-1] if figures and figures[-1] != self.amount("net") else None

    def has_several(self, meaning: str) -> bool:
        """Whether a quote has several such amounts, which are then subtotals of its sections."""
        sums = (figures[-1] for figures in map(self._figures, self._slots(meaning)) if figures)
        return len({figure.value for figure in sums}) > 1 and self._context.is_a("quote")

    def marked(self) -> list[tuple[TextStrip, NumericEntry]]:
        """The amounts that are marked as yuan."""
        pieces = (piece for line in self._form.lines for piece in line.pieces)
        found = ((piece, self._parse(piece)) for piece in pieces)
        return [(piece, x) for piece, x in found if x and x.attributes["currency"] == "CNY"]

    def column_sums(self) -> tuple[NumericEntry | None, NumericEntry | None]:
        """Reads the net amount and then the tax from the 合计 row."""
        for slot in self._slots("sums"):
            figures = self._figures(slot)
            marked = [figure for figure in figures if figure.attributes["currency"]]
            if len(marked) > 1 or (len(figures) > 1 and self._context.is_a("invoice")):
                net, tax = (marked if len(marked) > 1 else figures)[-2:]
                return net, tax
            if figures:
                return figures[-1], None
        return None, None

    def words(self) -> NumericEntry | None:
        slots = self._slots("words", "gross", "total", "sums")
        pieces = (piece for slot in slots for piece in slot.beside() or slot.slipped())
        # Where pieces stand as they do in the text, one scan of it tells whether to try each.
        context = self._context
        may_have = context.body.frames or any(each.in_words for each in context.values.amounts)
        everywhere = (piece for line in self._form.lines if may_have for piece in line.pieces)
        found = (as_words(piece) for group in (pieces, everywhere) for piece in group)
        return next(filter(None, found), None)

    def adding_up(
        self, total: NumericEntry | None
    ) -> tuple[NumericEntry, NumericEntry, NumericEntry] | None:
        """Finds two amounts side by side and their sum after them, for when labels were lost."""
        for (left, net), (right, tax), (_, gross) in combinations(self.marked()[-_MAX_MARKED:], 3):
            is_level = abs(left.y - right.y) < left.height
            is_total = total is None or total.value == gross.value
            if is_level and is_total and net.value + tax.value == gross.value:
                return (net, tax, gross) if _is_tax_on(tax, gross) else None
        return None

    def rates(self) -> Iterator[NumericEntry]:
        """The labelled tax rate, and those in the tax's own label, as in "VAT (20%)"."""
        yield from filter(None, [value_of(self._slots("rate"), as_rate)])
        for slot in self._slots("tax"):
            yield from filter(None, map(as_rate, [slot.label.strip, *slot.beside()[:1]]))

    def extras(self) -> Iterator[NumericEntry]:
        for slot in self._slots("discount", "charge", "levy"):
            for figure in self._figures(slot)[-1:]:
                is_discount = slot.label.meaning == "discount"
                yield replace(figure, value=-abs(figure.value)) if is_discount else figure

    def _slots(self, *meanings: str) -> list[FormSlot]:
        """The slots with these meanings, less those that are column headings."""
        slots, packs = self._form.slots(*meanings), self._context.packs
        return [slot for slot in slots if not is_header(slot.lines[slot.line], packs)]

    def _figures(self, slot: FormSlot) -> list[NumericEntry]:
        beside = list(filter(None, map(self._parse, slot.beside())))
        beside = beside or list(filter(None, map(self._parse, slot.slipped())))
        following = slot.following()
        is_restated = following and following.label.meaning in ("words", "figures")
        return self._figures(following) if following and is_restated and not beside else beside

    def _parse(self, strip: TextStrip) -> NumericEntry | None:
        figure = as_sum(strip)
        if figure is None or figure.end > len(self._context.body.text):
            return None
        return figure.from_wan() if self._is_in_wan else figure
