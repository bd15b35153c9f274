"""Reads the sums at the foot of an invoice or a quote."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import combinations, product

from pincite_structurer.document.context import ReviewContext
from pincite_structurer.forms.entries import (
    NumericEntry,
    as_rate,
    as_sum,
    as_words,
)
from pincite_structurer.forms.form import FormSlot, PrintedForm, value_of
from pincite_structurer.forms.item_tables import is_header
from pincite_structurer.forms.items import sums_in_wan
from pincite_structurer.forms.rows import is_scanned
from pincite_structurer.forms.strips import TextStrip
from pincite_structurer.forms.totals import (
    StatedTotal,
    TaxLine,
    charged_taxes,
    explains,
    own_net,
    own_total,
    partial_sums,
    tax_of,
)

_MAX_VAT_RATE = Decimal("0.17")  # the highest that China has had
_MAX_MARKED = 12  # amounts with a currency sign, among which a sum is looked for
_MAX_COMPARED = 6  # net amounts, and totals, that are set against one another
_TAX_BASE = re.compile(r"(?:\bon|\bof|%\)? ?[x×]) (?P<base>[^()]*[0-9])")


@dataclass(frozen=True)
class Sums:
    net: NumericEntry | None
    tax: NumericEntry | None
    total: NumericEntry | None
    words: NumericEntry | None
    rate: NumericEntry | None
    extras: Sequence[NumericEntry]
    """Discounts, below 0, and charges such as freight, which lie between the net and the total."""
    tax_lines: Sequence[TaxLine] = ()
    """Those that are charged. With several, `tax` is given only if their sum is printed."""
    subtotals: Sequence[NumericEntry] = ()
    """Every amount that is labelled as before tax."""

    @property
    def all_tax(self) -> Decimal:
        return self.tax.value if self.tax else tax_of(self.tax_lines)


def read_sums(form: PrintedForm, context: ReviewContext) -> Sums:
    reader = _SumReader(form, context)
    words = reader.words()
    sums = _labelled(reader)
    net, tax, total = sums.net, sums.tax, sums.total
    if context.is_a("invoice") and not (net and total):
        net, tax, total = reader.adding_up(total or words) or (net, tax, total)
        # A ticket may show its fare with no label.
        if total is None and not reader.account() and len(marked := reader.marked()) == 1:
            total = marked[0][1]
    if net and tax and total and is_scanned(context.body):
        net, tax, total = _without_misread_signs(net, tax, total)
    if words and (total is None or context.body.is_doubtful(total.start, total.end)):
        total = total if total and total.value == words.value else words
    return replace(sums, net=net, tax=tax, total=total, words=words)


def _labelled(reader: "_SumReader") -> Sums:
    net, tax = reader.column_sums()
    extras, account, stated = list(reader.extras()), reader.account(), reader.totals()
    subtotals, printed = reader.amounts("net"), list(reader.tax_lines())
    nets = [] if reader.has_several("net") else subtotals[-_MAX_COMPARED:]
    between = set(partial_sums(extras))
    gaps = [x.amount.value - n.value - extra for x in stated for n in nets for extra in between]
    lines = [] if tax else charged_taxes(printed, gaps)
    charged = tax.value if tax else tax_of(lines)
    dues = [each.value + due for each in nets for due in (charged, 0)[: 1 + _is_included(lines)]]
    own = own_total(stated, dues, extras, account)
    carried = reader.amounts("carried")[-1:]
    if own is None and charged:
        dues = dues or [each.value + charged for each in carried]
        # Whatever its words, the line that the net amount and the tax add up to is the total.
        unnamed = reader.amounts("unnamed")
        own = next((x for x in unnamed if any(explains(x.value - d, extras) for d in dues)), None)
    is_named = any(each.meaning in ("total", "own_total") for each in stated)
    total = reader.amount("gross") or (own if is_named else None) or reader.figures_beside_words()
    # A lone sum under the columns is the total if there is no other. Else it may be the tax.
    if tax is None and total is None:
        net, total = None, net or reader.amount("sums")
    elif tax is None and net and total and _is_tax_on(net, total):
        net, tax = None, net
    # A receipt may show nothing but what was paid.
    total = total or own or (None if stated else reader.amount("paid"))
    net = own_net(nets, total.value - charged if total else None, extras) or net
    if net is None and total and charged:
        # 小计 is a page's sum, unless it is all that the tax is added to.
        net = next((x for x in carried if explains(total.value - charged - x.value, extras)), None)
    if (
        _is_included(lines)
        and net
        and total
        and not explains(total.value - charged - net.value, extras)
    ):
        net = None
    if tax is None and len(lines) == 1:
        tax = lines[0].amount
    rates = {x.rate.value: x.rate for x in reversed(printed) if x.rate and x.amount.value}
    rate = None if len(rates) > 1 or len(lines) > 1 else next(reader.rates(), None)
    if len(lines) == 1 and len(rates) == 1:
        lines = [x for x in printed if x.rate and x.amount.value == charged][:1] or lines
        rate = lines[0].rate or rate
    return Sums(net, tax, total, None, rate, extras, lines, subtotals)


def _is_included(lines: Sequence[TaxLine]) -> bool:
    return any(line.is_included for line in lines)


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
        self._has_decimal_commas = form.has_decimal_commas

    def amounts(self, meaning: str) -> list[NumericEntry]:
        return [figure for _, figure in self._valued(meaning)]

    def totals(self) -> list[StatedTotal]:
        first = min((slot.line for slot, _ in self._account()), default=len(self._form.lines))
        valued = (
            pair
            for meaning in ("own_total", "total", "due", "any_total")
            for pair in self._valued(meaning)[-_MAX_COMPARED:]
        )
        return [StatedTotal(x, slot.label.meaning, slot.line > first) for slot, x in valued]

    def account(self) -> list[NumericEntry]:
        """Earlier balances, and payments below 0. They change what is owed, but not the total."""
        return [figure for _, figure in self._account()]

    def _account(self) -> list[tuple[FormSlot, NumericEntry]]:
        # What one page carries forward, the next brings forward.
        carried = {0, *(figure.value for figure in self.amounts("carried"))}
        earlier = [(slot, x) for slot, x in self._valued("account") if x.value not in carried]
        paid = [(s, replace(x, value=-abs(x.value))) for s, x in self._valued("paid") if x.value]
        return earlier + paid

    def tax_lines(self) -> Iterator[TaxLine]:
        for slot, amount in self._valued("tax", "included_tax", "levy")[-_MAX_MARKED:]:
            label = slot.label.strip
            rate = next(filter(None, map(as_rate, [label, *slot.beside()[:1]])), None)
            named = _TAX_BASE.search(label.folded)
            bases = [self._parse(label.cut(*named.span("base")))] if named else []
            base = next(filter(None, [*bases, *self._figures(slot)[-2:-1]]), None)
            yield TaxLine(label.folded, amount, rate, base, slot.label.meaning == "included_tax")

    def _valued(self, *meanings: str) -> list[tuple[FormSlot, NumericEntry]]:
        """The slots that have an amount beside them or, if none has, the last with one below."""
        slots = self._slots(*meanings)
        if beside := [(slot, x) for slot in slots for x in self._figures(slot)[-1:]]:
            return beside
        return [(slot, x) for slot in slots if (x := value_of([slot], self._parse))][-1:]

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
        pieces = (piece for line in self._form.lines if not line.row.cells for piece in line.pieces)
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
        lines = (line for line in self._form.lines if not line.row.cells)
        everywhere = (piece for line in lines for piece in line.pieces)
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
        last = max((slot.line for slot in self._slots("own_total", "total", "due")), default=0)
        unnamed = [slot for slot in self._slots("unnamed") if slot.line < last]
        for slot in [*self._slots("discount", "charge"), *unnamed]:
            for figure in self._figures(slot)[-1:]:
                is_discount = slot.label.meaning == "discount"
                yield replace(figure, value=-abs(figure.value)) if is_discount else figure
        yield from self._discounts_by_rate()

    def _discounts_by_rate(self) -> Iterator[NumericEntry]:
        """What the discounts that print only a rate take off the subtotal above them."""
        for slot in self._slots("discount")[-_MAX_COMPARED:]:
            rate = next(filter(None, map(as_rate, [slot.label.strip, *slot.beside()[:1]])), None)
            if rate and not self._figures(slot):
                above = [x for at, x in self._valued("net", "carried") if at.line < slot.line]
                yield from (replace(rate, value=-rate.value * net.value) for net in above[-1:])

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
        figure = as_sum(strip, self._has_decimal_commas)
        if figure is None or figure.end > len(self._context.body.text):
            return None
        return figure.from_wan() if self._is_in_wan else figure
