"""Extracts the whole price of a contract, and its tax."""

from collections.abc import Iterator

from pincite.text.spans import Found, Span
from pincite.values import Money
from pincite_structurer.contracts.facts.model import Party, Price
from pincite_structurer.contracts.facts.price_tables import (
    from_summary_table,
    is_in_other_table,
    single_items,
    table_totals,
)
from pincite_structurer.contracts.facts.tax import with_tax
from pincite_structurer.contracts.facts.tax_parts import is_net, is_tax_rate
from pincite_structurer.document.prose import Prose
from pincite_structurer.document.units import bare_money, scale_in

_CUE_REACH = 70  # characters between a label and its amount
# By the kind of label: 合同总价; then 费用合计; then a table's 合计; then a plain 服务费; and last
# the one sum of a clause on the price, or of a table of goods.
_CONFIDENCE = {"whole": 0.95, "sum": 0.85, "row": 0.8, "plain": 0.7, "implied": 0.6}
_CLAUSE_REACH = 200  # characters of its clause, on either side, that may qualify a sum
_LABELS = ("whole", "sum", "row", "plain")
_DISAGREEING = 0.5  # words and figures differ, and the figures are given


def read_price(prose: Prose, parties: tuple[Party, ...], title: Span | None) -> Price:
    found = _by_label(prose, parties, title)
    kind = next((kind for kind in _CONFIDENCE if found[kind]), None)
    if kind is None:
        return from_summary_table(prose, _CONFIDENCE["row"])
    statements = [money for money in found[kind] if not prose.is_aside(money.start)] or found[kind]
    gross = [money for money in statements if not is_net(prose, money)]
    statements = gross or _gross_after(prose, statements[0]) or statements
    if kind == "whole":
        statements = _without_subtotals(prose, statements)
    total = statements[0]
    confidence = _CONFIDENCE[kind] if total.agrees else _DISAGREEING
    return with_tax(prose, Price(total, confidence, tuple(statements)))


def _gross_after(prose: Prose, net: Money) -> list[Money]:
    """The sum with tax, where the sentence that gives the price before tax goes on to it."""
    later = prose.sentence_at(net.start).after(net).money
    return [m for m in later if m.value > net.value and prose.before("tax.gross", m)][:1]


def _without_subtotals(prose: Prose, sums: list[Money]) -> list[Money]:
    """Drops subtotals, such as a 设备总价 in the clause of 合同总价, and puts the total first."""
    if whole := _unless_parts(sums):
        return whole
    own = [money for money in sums if prose.before("price.of_contract", money, _CUE_REACH)]
    if not own:
        return sums
    clause, named = prose.top_clause_at(own[0].start), set(own)
    return own + [m for m in sums if m not in named and prose.top_clause_at(m.start) != clause]


def _by_label(
    prose: Prose, parties: tuple[Party, ...], title: Span | None
) -> dict[str, list[Money]]:
    """The sums that may be the price, by the strength of their label."""
    may_be_loan = title is None or _is_about(prose, parties, title, "price.loan")
    is_lease = title is not None and prose.has("price.lease", title)
    found: dict[str, list[Money]] = {kind: [] for kind in _CONFIDENCE}
    for money in Found([*prose.values.money, *_myriads(prose)]):
        if kind := _label_kind(prose, money, may_be_loan, is_lease):
            found[kind].append(money)
    found["whole"] = list(Found([*found["whole"], *_unsigned(prose)]))
    rows = [money for money in found["row"] if not is_in_other_table(prose, money)]
    found["row"] = rows or list(table_totals(prose))
    if prose.has_chinese and not _is_about(prose, parties, title, "price.periodic"):
        implied = [money for money in prose.values.money if _is_implied(prose, money)]
        found["implied"] = implied or list(single_items(prose))
    is_employment = _is_about(prose, parties, title, "price.employment")
    for kind in ("sum", "row", "plain", "implied"):
        found[kind] = [] if is_employment else _unless_parts(found[kind])
    return found


def _label_kind(prose: Prose, money: Money, may_be_loan: bool, is_lease: bool) -> str | None:
    if not money.value or prose.after("price.per_unit", money):
        return None
    label = prose.before("price.label", money, _CUE_REACH)
    if label is None:
        return "plain" if prose.before("price.row_label", money, _CUE_REACH) else None
    start = max(prose.sentence_at(label.start()).start, label.start() - _CUE_REACH)
    if pause := prose.last("price.pause", start, label.start()):
        start = pause.end()
    kind = next(kind for kind in _LABELS if label[kind])
    if not may_be_loan and prose.has("price.loan", Span(*label.span(kind))):
        return None  # a loan on the side of a lease is not its price
    lead = Span(start, label.end(kind))
    if is_lease and kind == "whole" and not prose.has("price.of_lease", lead):
        return None  # the worth of what is let
    if prose.has("price.part", lead) or _has_share(prose, Span(start, money.start)):
        return None
    sentence = Span(prose.sentence_at(start).start, money.start)
    if kind != "whole" and (
        prose.has("price.not_the_price", sentence) or _has_share(prose, sentence)
    ):
        return None
    return kind


def _is_implied(prose: Prose, money: Money) -> bool:
    """Whether a sum is the price by where it stands, whatever the fee is called."""
    sentence = prose.sentence_at(money.start)
    lead = Span(sentence.start, money.start)
    if not money.value or prose.is_aside(money.start) or "\t" in sentence.of(prose.text):
        return False
    titles = " ".join(clause.title for clause in prose.outline.path_at(money.start))
    clause = prose.top_clause_at(money.start)
    start, end = money.start - _CLAUSE_REACH, money.end + _CLAUSE_REACH
    is_open = prose.search("price.open", max(clause.start, start), min(clause.end, end))
    if is_open or prose.pattern("price.other_clause").search(titles):
        return False
    is_named = prose.has("price.subject", lead) or prose.after("price.named_after", money)
    if not (is_named or prose.pattern("price.clause").search(titles)):
        return False
    is_part = prose.has("price.part", lead) or prose.has("price.not_the_price", lead)
    is_held = prose.has("deposit.word", sentence)
    is_recurring = prose.has("price.recurring", sentence)
    return not (is_part or is_held or is_recurring or _has_share(prose, sentence))


def _has_share(prose: Prose, span: Span) -> bool:
    rates = prose.values.rates.within(span.start, span.end)
    return any(
        not (rate.value == 1 or is_tax_rate(prose, rate) or prose.after("price.stake", rate))
        for rate in rates
    )


def _unless_parts(sums: list[Money]) -> list[Money]:
    """The sums if all are equal, or the one that totals the rest. Otherwise they are only parts."""
    values = {money.value for money in sums}
    if len(values) <= 1:
        return sums
    largest = max(values)
    return [money for money in sums if money.value == largest] if sum(values) == 2 * largest else []


def _is_about(prose: Prose, parties: tuple[Party, ...], title: Span | None, name: str) -> bool:
    """Whether the title or the parties' roles show the kind of contract."""
    roles = " ".join(role.lower() for party in parties for role in party.roles)
    return bool(prose.pattern(name).search(roles) or (title and prose.has(name, title)))


def _myriads(prose: Prose) -> Iterator[Money]:
    """Reads colloquial sums in 万 with no 元: 共40万."""
    for match in prose.find_all("price.myriads") if prose.has_chinese else ():
        number = prose.values.numbers.at(match.start())
        is_new = number and not prose.values.money.at(match.start())
        if number and is_new and (money := _bare_figures(prose, number, "")):
            yield money


def _unsigned(prose: Prose) -> Iterator[Money]:
    """Reads totals with no currency beside them: 合同金额（万元）⇥ 12.5."""
    for label in prose.find_all("price.unsigned") if prose.has_chinese else ():
        if money := _bare_figures(prose, Span(label.end(), label.end() + 1), label[0]):
            is_plain = not prose.after("price.not_money", money)
            if is_plain and not prose.values.money.at(money.start):
                yield money


def _bare_figures(prose: Prose, place: Span, label: str) -> Money | None:
    """The first figures in a place, in the unit that their label names."""
    number = prose.values.numbers.first(place.start, place.end)
    if number is None or number.in_words or not number.value:
        return None
    return bare_money(number, number.value * (scale_in(label) or 1), label)
